//! The games that can be played, and the files that each imports. No other part of the server names a game.

mod reimport;

use destiny::Destiny;
use fabula::Fabula;
use formats::export::{self, Export};
use schemars::{Schema, SchemaGenerator};
use serde::Deserialize;
use serde_json::Value;
use store::{Listing, Store};
use table::chat::Chat;
use table::{
    Card, Id, Inquiry, Label, Lang, Library, LineInquiry, Message, Odds, Offer, Phrasebook, Refusal, Ruleset,
    SessionEdge, msg,
};

pub use self::reimport::{Overwrite, Target};
use crate::fault::Fault;
use crate::hall::{Hall, Mailbox};
use crate::json;
use crate::protocol::{DocumentRevision, NewTable, Rules, SavedFile};
use crate::room::backup::Unpacked;
use crate::room::{self, Room};
use crate::world::World;

/// The types of command and query that hold whole sheets, scenes or packs.
pub const CARRYING_DOCUMENTS: [&str; 7] =
    ["put_document", "replace_document", "add_character", "edit_sheet", "edit_belongings", "consult", "merge"];

pub trait Game: Chat + Sized {
    const RULES: Rules;

    fn exports(state: &Self::State, character: Id, book: &dyn Phrasebook) -> Result<Vec<Export>, Refusal>;

    fn document_exports(_document: &Self::Document, _book: &dyn Phrasebook) -> Vec<Export> {
        Vec::new()
    }

    /// Reads a file, or each file in a zip.
    fn import(file: &str, _bytes: &[u8]) -> Vec<Found<Self>> {
        vec![(file.to_owned(), Err(msg!("server-imports-nothing", file = file)))]
    }

    /// Who would fight, if the game has a simulator.
    fn lineup(_state: &Self::State) -> Option<sim::Lineup> {
        None
    }

    /// The ways to take a file in over each hero or document that it resembles.
    fn overwrites(
        _state: &Self::State,
        _library: &Library<DocumentRevision<Self::Document>>,
        _place: &Place<Self>,
    ) -> Vec<Overwrite<Self>> {
        Vec::new()
    }

    /// The document with an id on each entry of its lists, by which two edits of it are merged.
    /// No id of the revision that it replaces goes to something new.
    fn numbered(document: Self::Document, _replaced: Option<&Self::Document>) -> Self::Document {
        document
    }

    /// Whether [`import`](Self::import) would take its [`document_file`](Self::document_file).
    fn fits_a_file(_document: &Self::Document) -> bool {
        true
    }

    /// A file that [`import`](Self::import) reads this character from.
    fn character_file(_state: &Self::State, _character: Id, _lang: Lang) -> Option<SavedFile> {
        None
    }

    /// Likewise for a document of the library.
    fn document_file(_document: &Self::Document, _lang: Lang) -> Option<SavedFile> {
        None
    }
}

/// A file's name, and who is in it or what is wrong with it.
pub type Found<G> = (String, Result<Newcomer<G>, Message>);

pub struct Newcomer<G: Game> {
    pub name: Label,
    pub notes: Vec<Message>,
    pub place: Place<G>,
}

pub enum Place<G: Game> {
    /// A hero joins by this command.
    Party(G::Command),
    Library(G::Document),
    Packs(G::Document),
}

impl Game for Fabula {
    const RULES: Rules = Rules::Fabula;

    fn lineup(state: &Self::State) -> Option<sim::Lineup> {
        Some(sim::Lineup::present(state))
    }

    fn exports(state: &fabula::engine::State, character: Id, book: &dyn Phrasebook) -> Result<Vec<Export>, Refusal> {
        Ok(export::creature(state.creature(character)?, book))
    }

    fn document_exports(document: &fabula::engine::Document, book: &dyn Phrasebook) -> Vec<Export> {
        match document {
            fabula::engine::Document::Character(character) => export::character(character, book),
            _ => Vec::new(),
        }
    }

    fn import(file: &str, bytes: &[u8]) -> Vec<Found<Self>> {
        if formats::own::is_pack(file) {
            let newcomer = |pack: fabula::pack::Pack| Newcomer {
                name: pack.name.clone(),
                notes: Vec::new(),
                place: Place::Packs(fabula::engine::Document::Pack(pack)),
            };
            return vec![(file.to_owned(), formats::own::read_pack(file, bytes).map(newcomer))];
        }
        let newcomer = |character: fabula::creature::Character| Newcomer {
            name: character.sheet.name.clone(),
            notes: character.sheet.notes.clone(),
            place: if character.sheet.hero().is_some() {
                Place::Party(fabula::engine::Command::AddCharacter {
                    character: character.into(),
                    entrance: <_>::default(),
                })
            } else {
                Place::Library(fabula::engine::Document::Character(character))
            },
        };
        formats::read(file, bytes).into_iter().map(|read| (read.file_name, read.character.map(newcomer))).collect()
    }

    fn overwrites(
        state: &fabula::engine::State,
        library: &Library<DocumentRevision<fabula::engine::Document>>,
        place: &Place<Self>,
    ) -> Vec<Overwrite<Self>> {
        reimport::fabula_overwrites(state, library, place)
    }

    fn numbered(
        mut document: fabula::engine::Document,
        replaced: Option<&fabula::engine::Document>,
    ) -> fabula::engine::Document {
        use fabula::engine::Document::{Character, Pack, Scene};

        match (&mut document, replaced) {
            (Character(character), Some(Character(earlier))) => character.sheet.continue_ids(&earlier.sheet),
            (Character(character), _) => character.sheet.assign_ids(),
            (Scene(scene), _) => scene.assign_ids(),
            (Pack(_), _) => {}
        }
        document
    }

    fn fits_a_file(document: &fabula::engine::Document) -> bool {
        let most = match document {
            fabula::engine::Document::Pack(_) => fabula::basics::limits::PACK_BYTES,
            _ => formats::limits::FILE,
        };
        Self::document_file(document, Lang::default()).is_none_or(|file| file.text.len() <= most)
    }

    fn character_file(state: &fabula::engine::State, character: Id, lang: Lang) -> Option<SavedFile> {
        Some(own_file(&state.creature(character).ok()?.saved(), lang))
    }

    fn document_file(document: &fabula::engine::Document, lang: Lang) -> Option<SavedFile> {
        match document {
            fabula::engine::Document::Character(character) => Some(own_file(character, lang)),
            fabula::engine::Document::Pack(pack) => Some(SavedFile {
                name: format!("{}.toml", pack.name.in_lang(lang)),
                text: formats::own::write_pack(pack),
            }),
            _ => None,
        }
    }
}

fn own_file(character: &fabula::creature::Character, lang: Lang) -> SavedFile {
    let name = format!("{}.fableloom.json", character.sheet.name.in_lang(lang));
    SavedFile { name, text: formats::own::write(character) }
}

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

/// The version of each game's stored format.
pub const VERSIONS: [u32; 2] = [Fabula::VERSION, Destiny::VERSION];

pub fn rules_of(listing: &Listing) -> Result<Rules, Fault> {
    rules_named(&listing.rules).map_err(|error| Fault::internal(msg!("server-later-release"), error))
}

pub fn rules_named(name: &str) -> serde_json::Result<Rules> {
    Rules::deserialize(Value::from(name))
}

pub fn command_schemas(schemas: &mut SchemaGenerator) -> Vec<Schema> {
    vec![schemas.subschema_for::<fabula::engine::Command>(), schemas.subschema_for::<destiny::Command>()]
}

pub fn session_edge(rules: Rules) -> fn(&Card) -> Option<SessionEdge> {
    match rules {
        Rules::Fabula => Fabula::session_edge,
        Rules::Destiny => Destiny::session_edge,
    }
}

/// Makes a table from a backup, and gives its id.
pub fn restore(store: &Store, world: &dyn World, rules: Rules, backup: Unpacked) -> Result<String, Fault> {
    match rules {
        Rules::Fabula => backup.restore::<Fabula>(store, world),
        Rules::Destiny => backup.restore::<Destiny>(store, world),
    }
}

pub fn odds_forms(rules: Rules, book: &dyn Phrasebook) -> Vec<Offer> {
    let own = match rules {
        Rules::Fabula => fabula::odds::Inquiry::forms(book),
        Rules::Destiny => destiny::odds::Inquiry::forms(book),
    };
    [own, LineInquiry::forms(book)].concat()
}

pub fn odds(rules: Rules, inquiry: &Value, book: &dyn Phrasebook) -> Result<Odds, Refusal> {
    let odds = match rules {
        _ if inquiry["type"] == "dice" => json::read::<LineInquiry>(inquiry)?.odds(book),
        Rules::Fabula => json::read::<fabula::odds::Inquiry>(inquiry)?.odds(book),
        Rules::Destiny => json::read::<destiny::odds::Inquiry>(inquiry)?.odds(book),
    };
    odds.map_err(Refusal::invalid)
}

/// Makes a table, and gives its id.
pub async fn lay(hall: &Hall, new: &NewTable, lang: Lang) -> Result<String, Fault> {
    match new.rules {
        Rules::Fabula => room::lay::<Fabula>(hall, new, lang).await,
        Rules::Destiny => room::lay::<Destiny>(hall, new, lang).await,
    }
}

/// Opens a table, and answers its mail until it is deserted.
pub async fn host(hall: &Hall, listing: Listing, mailbox: &mut Mailbox) -> Result<(), Fault> {
    match rules_of(&listing)? {
        Rules::Fabula => Room::<Fabula>::host(hall, listing, mailbox).await,
        Rules::Destiny => Room::<Destiny>::host(hall, listing, mailbox).await,
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::json;

    use crate::protocol::TableCommand;

    fn knows<Command: DeserializeOwned>(name: &str) -> bool {
        !Command::deserialize(json!({ "type": name })).is_err_and(|error| error.to_string().contains("unknown variant"))
    }

    #[test]
    fn the_tables_commands_hide_none_of_a_games() {
        for name in TableCommand::TYPES {
            let known =
                [knows::<TableCommand>(name), knows::<fabula::engine::Command>(name), knows::<destiny::Command>(name)];
            assert_eq!(known, [true, false, false], "{name}");
        }
    }
}
