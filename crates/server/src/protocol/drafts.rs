use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An unfinished edit that a client stores under its seat. The server does not parse `text`.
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
    /// The new text. Without it, the draft is deleted.
    #[ts(optional)]
    pub text: Option<String>,
}
