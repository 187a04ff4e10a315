//! What a game makes of an imported file.

use table::{DocumentId, Label, Message};

use super::Game;
use crate::protocol::RevisionNumber;

/// A file's name, with its contents or the reason that it cannot be read.
pub type ParsedFile<G> = (String, Result<ParsedImport<G>, Message>);

pub struct ParsedImport<G: Game> {
    pub name: Label,
    pub notes: Vec<Message>,
    pub destination: Destination<G>,
}

pub enum Destination<G: Game> {
    /// A hero joins by this command.
    Party(G::Command),
    Library(G::Document),
    Packs(G::Document),
}

/// One way to import a file over a hero or document that the table already has.
pub struct Overwrite<G: Game> {
    /// The name of the existing hero or document.
    pub name: Label,
    /// Whether changes made at the table are discarded in favour of the file.
    pub file_wins: bool,
    pub changes: Vec<Message>,
    pub target: Target<G>,
}

pub enum Target<G: Game> {
    Hero(G::Command),
    Document { id: DocumentId, revision: RevisionNumber, document: G::Document },
}
