use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Objection;

/// The rules that the GM sets aside for one command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged, expecting = "expected true, false, or the `waive` list of a refusal")]
pub enum Waiver {
    /// Every rule, or none.
    All(bool),
    /// Only these reasons, as refusals and dimmed offers list them.
    Reasons(Vec<String>),
}

impl Waiver {
    pub const NONE: Self = Self::All(false);

    pub fn is_none(&self) -> bool {
        match self {
            Self::All(all) => !all,
            Self::Reasons(reasons) => reasons.is_empty(),
        }
    }

    pub fn covers(&self, objection: &Objection) -> bool {
        match self {
            Self::All(all) => *all && objection.waiver_key().is_some(),
            Self::Reasons(reasons) => objection.waiver_key().is_some_and(|key| reasons.contains(&key)),
        }
    }
}

impl Default for Waiver {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<bool> for Waiver {
    fn from(all: bool) -> Self {
        Self::All(all)
    }
}
