use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Label, Lang, vocabulary};
use ts_rs::TS;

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
    /// A character's name, or a nation's, an organisation's or a faith's.
    pub towards: Label,
    pub emotions: BTreeSet<Emotion>,
}

impl Bond {
    /// BND-4.
    pub const MOST: usize = 6;

    /// One for each pair that it holds an emotion of (BND-2, BND-3).
    pub fn strength(&self) -> u8 {
        let pairs: BTreeSet<_> = self.emotions.iter().map(|&emotion| emotion.min(emotion.opposite())).collect();
        pairs.len() as u8
    }

    /// Whether it points at someone of this name. Players write "Aria" for "Aria Vale", in any letter case.
    pub fn is_towards(&self, name: &Label) -> bool {
        Lang::ALL.into_iter().any(|lang| {
            let [written, name] = [&self.towards, name].map(|label| label.in_lang(lang).trim().to_lowercase());
            written == name || name.split_whitespace().next() == Some(&written)
        })
    }
}
