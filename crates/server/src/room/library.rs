//! The GM's documents. They stay on disk until a command or a query names them.

use store::{Document, Store, Write};
use table::{DocumentId, Library, Phrasebook, Refusal, Shelved, Sitter, UpgradeError, msg};

use super::draft::Draft;
use super::state::Table;
use crate::fault::Fault;
use crate::games::Game;
use crate::limits;
use crate::protocol::LibraryLine;

fn no_such_document() -> Refusal {
    Refusal::invalid(msg!("server-no-such-document"))
}

impl<G: Game> Table<G> {
    pub async fn document(&self, id: DocumentId, store: &Store) -> Result<G::Document, Fault> {
        let Document { version, json, .. } = store.document(&self.id, id).await?.ok_or_else(no_such_document)?;
        Ok(G::upgrade_document(version, json.as_bytes())?)
    }

    /// A document that cannot be read is listed as such, and does not hide the rest.
    pub async fn shelves(&self, store: &Store, book: &(impl Phrasebook + Sync)) -> Result<Vec<LibraryLine>, Fault> {
        let shelve = |Document { id, version, json, .. }| match G::upgrade_document(version, json.as_bytes()) {
            Ok(document) => G::shelve(id, &document, book),
            Err(error) => {
                let summary = match error {
                    UpgradeError::UnknownVersion(_) => book.say(&msg!("server-later-release")),
                    UpgradeError::Unreadable(error) => error.to_string(),
                };
                let name = book.say(&msg!("server-unreadable-document"));
                let (keywords, notes, offers) = Default::default();
                Shelved { id, kind: "unreadable", name, summary, keywords, notes, offers }
            }
        };
        let line = |shelved: Shelved| LibraryLine { portrait: self.portrait(Sitter::Document(shelved.id)), shelved };
        Ok(store.documents(&self.id).await?.into_iter().map(shelve).map(line).collect())
    }
}

impl<G: Game> Draft<'_, G> {
    /// Those that exist of the documents that a command names. The rules refuse it if one is missing.
    pub async fn named_by(&self, command: &G::Command) -> Result<Library<G::Document>, Fault> {
        self.documents(G::documents_named(command)).await
    }

    pub async fn documents(&self, ids: Vec<DocumentId>) -> Result<Library<G::Document>, Fault> {
        let mut library = Library::new();
        for id in ids {
            if let Some(document) = self.shelved.get(&id) {
                library.insert(id, document.clone());
            } else if self.table.head.documents.contains(&id) && !library.contains_key(&id) {
                library.insert(id, self.table.document(id, self.store).await?);
            }
        }
        Ok(library)
    }

    /// Adds a document, or replaces one. A refusal leaves the draft as it was.
    pub fn shelve(&mut self, replacing: Option<DocumentId>, document: G::Document) -> Result<(), Fault> {
        G::validate(&document)?;
        let head = &mut self.table.head;
        let id = match replacing {
            Some(id) => *head.documents.get(&id).ok_or_else(no_such_document)?,
            None if head.documents.len() >= limits::DOCUMENTS => {
                return Err(Refusal::invalid(msg!("server-library-full", most = limits::DOCUMENTS)).into());
            }
            // The revision only rises, so no id is given twice.
            None => DocumentId(head.library_revision + 1),
        };
        self.writes.push(Write::Document { id, version: G::VERSION, json: serde_json::to_string(&document)? });
        self.shelved.insert(id, document);
        head.documents.insert(id);
        head.library_revision += 1;
        Ok(())
    }

    pub fn unshelve(&mut self, id: DocumentId) -> Result<(), Refusal> {
        self.table.head.documents.take(&id).ok_or_else(no_such_document)?;
        self.table.head.library_revision += 1;
        self.writes.push(Write::DeleteDocument(id));
        self.portray(Sitter::Document(id), None);
        Ok(())
    }
}
