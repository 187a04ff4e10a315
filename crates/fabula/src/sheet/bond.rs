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
    /// The other emotion of the same pair (BND-1).
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Bond {
    /// The Bond's id on its sheet. Absent until the sheet assigns one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<PartId>,
    /// A character's name, or a nation's, an organisation's or a faith's.
    pub towards: Label,
    /// The character at the table whom the Bond is towards. The rules use this id, never the name.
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

    /// The number of pairs in which the Bond has an emotion (BND-2, BND-3).
    pub fn strength(&self) -> u8 {
        let pairs: BTreeSet<_> = self.emotions.iter().map(|&emotion| emotion.min(emotion.opposite())).collect();
        pairs.len() as u8
    }
}
