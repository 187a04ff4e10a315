//! Imported files: heroes to the party, and foes and packs to the library.

use axum::body::Bytes;
use locale::Catalog;
use serde_json::json;
use table::{Lang, Library, Phrasebook, msg};

use super::editable_json;
use crate::games::Game;
use crate::games::import::{Destination, Overwrite, ParsedImport, Target};
use crate::jobs::blocking;
use crate::protocol::{ImportChoice, Imported, ImportedKind, Imports};
use crate::room::Room;
use crate::room::draft::Draft;
use crate::room::seats::roster::GM;
use crate::support::fault::Fault;

impl<G: Game> Room<'_, G> {
    /// Saves, in one commit, each readable file that resembles nothing at the table. A bad file stops no other.
    pub(in crate::room) async fn import(&mut self, file: String, bytes: Bytes, lang: Lang) -> Result<Imports, Fault> {
        let found = blocking(move || Ok(G::import(&file, &bytes))).await?;
        let (book, mut draft, mut files) = (Catalog::of(lang), self.draft(GM), Vec::new());
        for (file, parsed) in found {
            let imported = match parsed {
                Ok(parsed) => self.import_one(&mut draft, &file, parsed, book).await.map_err(|fault| {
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
        ParsedImport { name, notes, destination }: ParsedImport<G>,
        book: &Catalog,
    ) -> Result<Imported, Fault> {
        let (file, name) = (file.to_owned(), book.name(&name));
        let notes = notes.iter().map(|note| book.say(note)).collect();
        let (kind, library) = match &destination {
            Destination::Party(command) => editable_json(command).map(|_| (ImportedKind::Hero, Library::new()))?,
            Destination::Library(_) => (ImportedKind::Foe, Library::new()),
            Destination::Packs(_) => (ImportedKind::Pack, self.table.document_revisions(self.services.store).await?),
        };

        // Compare with the table before the import, so that heroes with the same name in one zip all join.
        let overwrites = G::overwrites(self.table.state(), &library, &destination);
        if overwrites.is_empty() {
            match destination {
                Destination::Party(command) => draft.play_as_gm(&command).await?,
                Destination::Library(document) | Destination::Packs(document) => draft.add_document(document)?,
            }
            return Ok(Imported::Read { file, name, kind, notes });
        }
        let command = match destination {
            Destination::Party(command) => json!(command),
            Destination::Library(document) | Destination::Packs(document) => {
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
