//! Whose portrait is whose. The pictures live beside the state, and no game sees one.

use serde::{Deserialize, Serialize};

use crate::{DocumentId, Id};

/// Someone who can have a portrait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PortraitOwner {
    /// A character at the table, or a shape that one may take.
    Character(Id),
    Document(DocumentId),
}

/// A character that a seat can see, and what it looks like now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    pub character: Id,
    /// The character's own id, unless it has changed shape. This may be a secret id, so it is never sent.
    pub shape: Id,
}
