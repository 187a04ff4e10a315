use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A stretch of the journal, from one of the game's own sessions or a long pause to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct Session {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The session's title, if the game started it.
    pub title: Option<String>,
    /// Milliseconds since 1970.
    pub started_at: i64,
    pub ended_at: i64,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RecapRequest {
    #[serde(default)]
    pub format: RecapFormat,
    /// A session's `number`. Without one, the recap is of the whole journal.
    pub session: Option<usize>,
    /// GM: includes secrets and whispers. Otherwise it holds what the shared screen showed.
    #[serde(default)]
    pub secrets: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecapFormat {
    #[default]
    Markdown,
    Html,
}
