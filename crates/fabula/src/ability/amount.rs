//! Numbers that may depend on who uses an ability, and on what has happened (VOC-1).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::vocabulary;
use ts_rs::TS;

use super::Scope;
use crate::{Bond, Creature, limits};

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
    /// Something that the table counts. It is the user's unless it says otherwise.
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
    pub(crate) fn of(self, scope: &Scope) -> i32 {
        match self {
            Self::Flat(number) => number.clamp(-limits::AMOUNT, limits::AMOUNT),
            Self::Formula(formula) => formula.of(*scope),
        }
    }

    /// Puts in what is known already: the SL, and whatever does not depend on a target or on what follows.
    pub(crate) fn settled(self, scope: &Scope) -> Self {
        match self {
            Self::Formula(formula) if formula.plus.is_some_and(Quantity::is_open) => {
                let small = |number: i64| number.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                let times = small(i64::from(formula.times) * formula.multiplier(scope.level));
                let base = small(formula.fixed_part(scope.level));
                Self::Formula(Formula { base, per_sl: 0, times, times_sl: false, ..formula })
            }
            _ => Self::Flat(self.of(scope)),
        }
    }
}

impl Formula {
    fn of(self, scope: Scope) -> i32 {
        let counted = self.plus.map_or(0, |quantity| quantity.of(&scope));
        let value = self.fixed_part(scope.level) + self.scaled(counted, scope.level);
        value.clamp((-limits::AMOUNT).into(), limits::AMOUNT.into()) as i32
    }

    fn fixed_part(self, level: u8) -> i64 {
        i64::from(self.base) + i64::from(self.per_sl) * i64::from(level)
    }

    fn multiplier(self, level: u8) -> i64 {
        if self.times_sl { level.into() } else { 1 }
    }

    fn scaled(self, counted: i32, level: u8) -> i64 {
        i64::from(counted) * i64::from(self.times) * self.multiplier(level) / i64::from(self.divided_by.max(1))
    }
}

impl Quantity {
    /// Whether it is known only once an ability lands on a target.
    fn is_open(self) -> bool {
        let of_target = matches!(self, Self::BondWithTarget | Self::TargetLevel | Self::TargetStatuses);
        of_target || matches!(self, Self::Targets | Self::HighRoll | Self::Loss)
    }

    /// Whether the sheet and the creature's state alone tell it.
    pub(crate) fn is_standing(self) -> bool {
        !self.is_open() && !matches!(self, Self::MpSpent | Self::Result | Self::Roll)
    }

    fn of(self, scope: &Scope) -> i32 {
        let own = |count: fn(&Creature) -> i32| scope.user.map_or(0, count);
        let level = |creature: &Creature| creature.sheet.level.into();
        let statuses = |creature: &Creature| creature.statuses.len() as i32;
        match self {
            Self::Level => own(level),
            Self::Band => (own(level) / 20).min(2),
            Self::TwentyLevels => own(level) / 20,
            Self::Veteran => (own(level) >= 40).into(),
            Self::Hp => own(|user| user.hp),
            Self::Mp => own(|user| user.mp),
            Self::Statuses => own(statuses),
            Self::Bonds => own(|user| user.sheet.bonds.len() as i32),
            Self::StrongestBond => own(|user| user.sheet.bonds.iter().map(Bond::strength).max().unwrap_or(0).into()),
            Self::BondWithTarget => scope.bond().map_or(0, Bond::strength).into(),
            Self::TargetLevel => scope.target.map_or(0, level),
            Self::TargetStatuses => scope.target.map_or(0, statuses),
            Self::Targets => scope.targets as i32,
            Self::MpSpent => scope.numbers.mp_spent,
            Self::Result => scope.numbers.result,
            Self::HighRoll => scope.numbers.high_roll,
            Self::Loss => scope.numbers.loss,
            Self::Roll => scope.numbers.roll,
        }
    }
}
