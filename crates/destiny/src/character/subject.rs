//! What a Destiny is about: someone or something at the table, by id, or typed words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, same_name};
use ts_rs::TS;

use super::{Key, Kind};

/// Everything about a Destiny but its numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Nature {
    pub kind: Kind,
    pub subject: Subject,
    #[serde(default)]
    pub untouchable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// An idea, a doctrine, a reason for fame, or anyone and anything that is not at the table.
    Named(Label),
    Person(Id),
    Skill(Key),
    Item(Key),
}

impl Nature {
    pub(crate) fn blank(kind: Kind) -> Self {
        Self { kind, subject: Subject::Named(Label::default()), untouchable: false }
    }
}

impl Subject {
    pub(crate) fn is_typed(&self) -> bool {
        matches!(self, Self::Named(_))
    }

    /// Typed words have no id, so two of them are compared as text. They never equal anyone at the table.
    pub(crate) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Named(a), Self::Named(b)) => same_name(a, b),
            _ => self == other,
        }
    }
}
