//! Importing a Fabula Ultima file over the heroes and packs that it resembles.

use fabula::Fabula;
use fabula::building::{Reimport, Reimported};
use fabula::creature::Creature;
use fabula::engine::Command::{AddCharacter, EditSheet};
use fabula::engine::Document::Pack;
use fabula::engine::{Document, State};
use table::{Label, Library};

use crate::games::import::{Destination, Overwrite, Target};
use crate::protocol::DocumentRevision;

pub fn overwrites(
    state: &State,
    library: &Library<DocumentRevision<Document>>,
    destination: &Destination<Fabula>,
) -> Vec<Overwrite<Fabula>> {
    match destination {
        Destination::Party(AddCharacter { character, .. }) => {
            let over = |hero: &Creature| {
                let (creature, revision) = (hero.id, hero.sheet.revision());
                let edit =
                    |sheet| Target::Hero(EditSheet { creature, revision: revision.clone(), sheet: Box::new(sheet) });
                overwrites_of(&hero.sheet.name, hero.sheet.reimport(&character.sheet), edit)
            };
            state.heroes_resembling(&character.sheet).flat_map(over).collect()
        }
        Destination::Packs(Pack(file)) => {
            let over = |(&id, &DocumentRevision { revision, ref document })| match document {
                Pack(pack) if pack.resembles(file) => {
                    let replace = |pack| Target::Document { id, revision, document: Pack(pack) };
                    overwrites_of(&pack.name, pack.reimport(file), replace)
                }
                _ => Vec::new(),
            };
            library.iter().flat_map(over).collect()
        }
        _ => Vec::new(),
    }
}

fn overwrites_of<T>(
    name: &Label,
    reimport: Reimport<T>,
    target: impl Fn(T) -> Target<Fabula>,
) -> Vec<Overwrite<Fabula>> {
    let overwrite = |file_wins, Reimported { result, changes }| Overwrite {
        name: name.clone(),
        file_wins,
        changes,
        target: target(result),
    };
    [overwrite(false, reimport.update)].into_iter().chain(reimport.replacement.map(|it| overwrite(true, it))).collect()
}
