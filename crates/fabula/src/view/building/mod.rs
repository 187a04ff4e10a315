//! The server's half of the builders: a draft comes in, and its numbers, choices and problems go out.

mod library;

use serde::{Deserialize, Serialize};
use table::Refusal;
use ts_rs::TS;

pub use library::ScenePlan;

use super::Lens;
use crate::PreparedScene;

/// A question about a draft. Each gets the [`Reply`] of the same name.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Inquiry {
    Scene(PreparedScene),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Scene(ScenePlan),
}

impl Lens<'_> {
    pub fn consult(self, inquiry: &Inquiry) -> Result<Reply, Refusal> {
        self.seat.must_be_gm()?;
        Ok(match inquiry {
            Inquiry::Scene(scene) => Reply::Scene(self.scene_plan(scene)?),
        })
    }
}
