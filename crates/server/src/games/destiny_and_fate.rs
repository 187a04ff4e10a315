//! Destiny & Fate's exports.

use destiny::Destiny;
use formats::export::{self, Export};
use table::{Id, Phrasebook, Refusal};

use super::Game;
use crate::protocol::Rules;

impl Game for Destiny {
    const RULES: Rules = Rules::Destiny;

    fn numbered(mut profile: destiny::Profile, replaced: Option<&destiny::Profile>) -> destiny::Profile {
        profile.assign_keys(replaced.unwrap_or(&destiny::Profile::default()), destiny::Key::default());
        profile
    }

    fn exports(state: &destiny::State, character: Id, book: &dyn Phrasebook) -> Result<Vec<Export>, Refusal> {
        export::destiny(state, character, book)
    }
}
