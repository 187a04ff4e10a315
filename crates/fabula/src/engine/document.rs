use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::building::PreparedScene;
use crate::creature::Character;
use crate::pack::Pack;

/// Something in the GM's library. Players learn nothing of it until it enters the scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Document {
    Character(Character),
    Scene(PreparedScene),
    Pack(Pack),
}
