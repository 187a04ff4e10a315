use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use table::DocumentId;
use ts_rs::TS;

/// Counts the saves of one document, from 1.
pub type RevisionNumber = u32;

#[derive(Clone, Debug, Serialize, TS)]
pub struct DocumentRevision<Document> {
    pub revision: RevisionNumber,
    pub document: Document,
}

/// A revision that was saved over or deleted, which `restore_document` brings back.
#[derive(Clone, Debug, Serialize, TS)]
pub struct HistoryLine {
    pub id: DocumentId,
    pub revision: RevisionNumber,
    pub name: String,
    pub summary: String,
    /// When it was saved over or deleted, in milliseconds since 1970.
    pub until: i64,
}

/// What became of a file, or of each file in a zip.
#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
pub struct Imports {
    pub files: Vec<Imported>,
}

#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Imported {
    Read {
        file: String,
        name: String,
        kind: ImportedKind,
        /// What was guessed, or kept as text only.
        notes: Vec<String>,
    },
    /// The file resembles a hero or a pack of this table. Nothing changes until one choice's command is sent.
    Undecided {
        file: String,
        name: String,
        notes: Vec<String>,
        choices: Vec<ImportChoice>,
    },
    Failed {
        file: String,
        error: String,
    },
}

#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
pub struct ImportChoice {
    pub kind: ImportedKind,
    pub label: String,
    /// What this choice would change in the hero or the pack.
    pub changes: Vec<String>,
    #[ts(type = "unknown")]
    pub command: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImportedKind {
    /// A hero, who joins the party.
    Hero,
    /// A hero or a pack takes what is new in the file, and keeps what it gained at the table.
    Updated,
    /// A hero's build or a pack becomes the file's.
    Replaced,
    /// A foe, which goes to the library.
    Foe,
    /// A homebrew pack, which goes to the library.
    Pack,
}

/// A file for the browser to save, which an import reads back.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SavedFile {
    pub name: String,
    pub text: String,
}
