//! Character files: heroes to the party, and foes to the library.

use axum::body::Bytes;
use locale::Catalog;
use table::{Lang, Message, Phrasebook, msg};

use super::Room;
use super::draft::Draft;
use super::roster::GM;
use crate::fault::Fault;
use crate::games::{Game, Newcomer, Place};
use crate::protocol::{Imported, ImportedKind, Imports};

impl<G: Game> Room<'_, G> {
    /// Whatever can be read is saved together. A bad file stops no other.
    pub(super) async fn import(&mut self, file: String, bytes: Bytes, lang: Lang) -> Result<Imports, Fault> {
        let found = tokio::task::spawn_blocking(move || G::import(&file, &bytes)).await;
        let found = found.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))?;

        let (book, mut draft, mut files) = (Catalog::of(lang), self.draft(GM), Vec::new());
        for (file, newcomer) in found {
            let imported = match newcomer {
                // Against the party as it was, so that namesakes in one zip do not overwrite each other.
                Ok(newcomer) => draft.welcome(&file, G::recognize(self.table.state(), newcomer), book).await,
                Err(problem) => Err(problem),
            };
            files.push(imported.unwrap_or_else(|problem| Imported::Failed { file, error: book.say(&problem) }));
        }
        self.commit(draft).await?;
        Ok(Imports { files })
    }
}

impl<G: Game> Draft<'_, G> {
    async fn welcome(&mut self, file: &str, newcomer: Newcomer<G>, book: &Catalog) -> Result<Imported, Message> {
        let (kind, placed) = match newcomer.place {
            Place::Party(command) => (ImportedKind::Hero, self.play_as_gm(&command).await),
            Place::Update(command) => (ImportedKind::Updated, self.play_as_gm(&command).await),
            Place::Packs(document) => (ImportedKind::Pack, self.shelve(None, document)),
            Place::Library(document) => (ImportedKind::Foe, self.shelve(None, document)),
        };
        placed.map_err(|fault| msg!("import-failed", file = file, problem = fault.refusal.into_reason()))?;
        let notes = newcomer.notes.iter().map(|note| book.say(note)).collect();
        Ok(Imported::Read { file: file.to_owned(), name: book.name(&newcomer.name), kind, notes })
    }
}
