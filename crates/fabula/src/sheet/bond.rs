use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, vocabulary};
use ts_rs::TS;

use crate::sheet::PartId;

vocabulary! {
    pub enum Emotion: "emotion" {
        Admiration = "admiration",
        Inferiority = "inferiority",
        Loyalty = "loyalty",
        Mistrust = "mistrust",
        Affection = "affection",
        Hatred = "hatred",
    }
}

impl Emotion {
    /// The other half of its pair (BND-1).
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Bond {
    /// Absent until a sheet numbers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<PartId>,
    /// A character's name, or a nation's, an organisation's or a faith's.
    pub towards: Label,
    /// The character at the table whom it is towards. The rules go by this, and never by the name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub who: Option<Id>,
    pub emotions: BTreeSet<Emotion>,
}

impl Bond {
    /// BND-4.
    pub const MOST: usize = 6;

    pub fn new(towards: impl Into<Label>, emotions: impl IntoIterator<Item = Emotion>) -> Self {
        Self { id: None, towards: towards.into(), who: None, emotions: emotions.into_iter().collect() }
    }

    /// One for each pair that it holds an emotion of (BND-2, BND-3).
    pub fn strength(&self) -> u8 {
        let pairs: BTreeSet<_> = self.emotions.iter().map(|&emotion| emotion.min(emotion.opposite())).collect();
        pairs.len() as u8
    }
}
