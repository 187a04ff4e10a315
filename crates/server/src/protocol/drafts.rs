use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Unfinished work that a page keeps with its seat. The server does not look inside.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct SeatDraft {
    pub key: String,
    pub revision: String,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct DraftChange {
    pub key: String,
    /// Chosen by the client, and new for each change.
    pub revision: String,
    /// The revisions that this change has seen. It replaces no other.
    pub replaces: Vec<String>,
    /// Without one, the draft is forgotten.
    #[ts(optional)]
    pub text: Option<String>,
}
