use std::hash::{DefaultHasher, Hasher};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Names one version of something that can be edited. It is a hash and not a count, since undo would reuse a count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Revision(String);

impl Revision {
    pub fn of(content: &impl Serialize) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&serde_json::to_vec(content).unwrap_or_default());
        Self(format!("{:016x}", hasher.finish()))
    }
}
