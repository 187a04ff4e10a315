//! Numbers that may depend on who uses an ability, and on what has happened (VOC-1).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::vocabulary;
use ts_rs::TS;

/// A plain number, or a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a whole number, or a formula of base, per_sl, plus, times, times_sl and divided_by"
)]
pub enum Amount {
    Flat(i32),
    Formula(Formula),
}

/// `base + per_sl × SL + plus × times ÷ divided_by`. With `times_sl`, `plus` is multiplied by SL too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Formula {
    pub base: i16,
    pub per_sl: i16,
    pub plus: Option<Quantity>,
    pub times: i16,
    pub times_sl: bool,
    pub divided_by: u8,
}

vocabulary! {
    /// A number that a formula can read. Levels, pools, statuses and Bonds are the user's unless named as the target's.
    pub enum Quantity: "quantity" {
        Level = "level",
        /// 1 from level 20, and 2 from level 40.
        Band = "band",
        /// 1 for each 20 levels, without end.
        TwentyLevels = "twenty_levels",
        /// 1 from level 40.
        Veteran = "veteran",
        Hp = "hp",
        Mp = "mp",
        Statuses = "statuses",
        Bonds = "bonds",
        StrongestBond = "strongest_bond",
        BondWithTarget = "bond_with_target",
        TargetLevel = "target_level",
        TargetStatuses = "target_statuses",
        Targets = "targets",
        MpSpent = "mp_spent",
        /// The Result of the check concerned.
        Result = "result",
        HighRoll = "high_roll",
        /// The HP or MP that the targets really lost.
        Loss = "loss",
        /// The face of the ability's own die.
        Roll = "roll",
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self { base: 0, per_sl: 0, plus: None, times: 1, times_sl: false, divided_by: 1 }
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::Flat(0)
    }
}

impl<Number: Into<i32>> From<Number> for Amount {
    fn from(number: Number) -> Self {
        Self::Flat(number.into())
    }
}

impl Amount {
    pub const ZERO: Self = Self::Flat(0);
}
