use serde::Serialize;
use ts_rs::TS;

/// One table of a game's quick reference, in its reader's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Topic {
    pub title: String,
    /// The id in the rules index, such as `TBL-13`.
    pub rule: &'static str,
    /// Empty where the rows need no headings.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}
