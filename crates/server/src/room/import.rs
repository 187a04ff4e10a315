//! Imported files: heroes to the party, and foes and packs to the library.

use axum::body::Bytes;
use locale::Catalog;
use serde_json::json;
use table::{Lang, Library, Phrasebook, msg};

use super::Room;
use super::draft::Draft;
use super::library::editable_json;
use super::roster::GM;
use crate::fault::{Fault, blocking};
use crate::games::{Game, Newcomer, Overwrite, Place, Target};
use crate::protocol::{ImportChoice, Imported, ImportedKind, Imports};

impl<G: Game> Room<'_, G> {
    /// Whatever can be read, and resembles nothing at the table, is saved together. A bad file stops no other.
    pub(super) async fn import(&mut self, file: String, bytes: Bytes, lang: Lang) -> Result<Imports, Fault> {
        let found = blocking(move || G::import(&file, &bytes)).await?;
        let (book, mut draft, mut files) = (Catalog::of(lang), self.draft(GM), Vec::new());
        for (file, newcomer) in found {
            let imported = match newcomer {
                Ok(newcomer) => self.import_one(&mut draft, &file, newcomer, book).await.map_err(|fault| {
                    msg!("import-failed", file = file.as_str(), problem = fault.refusal.into_reason())
                }),
                Err(problem) => Err(problem),
            };
            files.push(imported.unwrap_or_else(|problem| Imported::Failed { file, error: book.say(&problem) }));
        }
        if !draft.writes.is_empty() {
            self.commit(draft).await?;
        }
        Ok(Imports { files })
    }

    async fn import_one(
        &self,
        draft: &mut Draft<'_, G>,
        file: &str,
        Newcomer { name, notes, place }: Newcomer<G>,
        book: &Catalog,
    ) -> Result<Imported, Fault> {
        let (file, name) = (file.to_owned(), book.name(&name));
        let notes = notes.iter().map(|note| book.say(note)).collect();
        let (kind, library) = match &place {
            Place::Party(command) => editable_json(command).map(|_| (ImportedKind::Hero, Library::new()))?,
            Place::Library(_) => (ImportedKind::Foe, Library::new()),
            Place::Packs(_) => (ImportedKind::Pack, self.table.document_revisions(&self.hall.store).await?),
        };

        // Against the table as it was, so that namesakes in one zip all join.
        let overwrites = G::overwrites(self.table.state(), &library, &place);
        if overwrites.is_empty() {
            match place {
                Place::Party(command) => draft.play_as_gm(&command).await?,
                Place::Library(document) | Place::Packs(document) => draft.add_document(document)?,
            }
            return Ok(Imported::Read { file, name, kind, notes });
        }
        let command = match place {
            Place::Party(command) => json!(command),
            Place::Library(document) | Place::Packs(document) => {
                json!({ "type": "put_document", "document": document })
            }
        };
        let add = ImportChoice { kind, label: book.say(&msg!("import-add")), changes: Vec::new(), command };
        let choices = overwrites.into_iter().map(|overwrite| choice(overwrite, book)).chain([add]).collect();
        Ok(Imported::Undecided { file, name, notes, choices })
    }
}

fn choice<G: Game>(Overwrite { name, file_wins, changes, target }: Overwrite<G>, book: &Catalog) -> ImportChoice {
    let (kind, label) = if file_wins {
        (ImportedKind::Replaced, msg!("import-replace", name = name))
    } else {
        (ImportedKind::Updated, msg!("import-update", name = name))
    };
    let command = match target {
        Target::Hero(command) => json!(command),
        Target::Document { id, revision, document } => {
            json!({ "type": "replace_document", "id": id, "revision": revision, "document": document })
        }
    };
    ImportChoice {
        kind,
        label: book.say(&label),
        changes: changes.iter().map(|line| book.say(line)).collect(),
        command,
    }
}
