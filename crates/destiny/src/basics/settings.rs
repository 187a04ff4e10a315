//! The readings that a table may choose between, where the rules can be read two ways.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Message, Refusal, msg};
use ts_rs::TS;

use super::{Mode, limits};

table::vocabulary! {
    /// Whether a Destiny works at its full value until settlement.
    pub enum DestinyBasis: "df-basis" { Allocated = "allocated", Remaining = "remaining" }
}

table::vocabulary! {
    pub enum CapCounts: "df-cap-counts" { Points = "points", Effects = "effects" }
}

table::vocabulary! {
    pub enum Rounding: "df-rounding" { Down = "down", Up = "up" }
}

table::vocabulary! {
    /// Whether being out of MP also stops Fate from restoring HP.
    pub enum RecoveryBlock: "df-recovery-block" { SamePool = "same_pool", EitherPool = "either_pool" }
}

table::vocabulary! {
    /// Whose awakening stage sets a skill's price.
    pub enum PriceStage: "df-price-stage" { Skill = "skill", Character = "character" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub default_check_mode: Mode,
    pub bonus_divisor: u16,
    pub scenario_fate_award: u16,
    pub destiny_basis: DestinyBasis,
    pub allow_overdraw: bool,
    pub peer_allocations_per_scenario: Option<u16>,
    pub cap_counts: CapCounts,
    pub halve_rounding: Rounding,
    pub halve_before_armour: bool,
    pub recovery_block: RecoveryBlock,
    pub skill_price_stage: PriceStage,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            default_check_mode: Mode::Swap,
            bonus_divisor: 10,
            scenario_fate_award: 0,
            destiny_basis: DestinyBasis::Allocated,
            allow_overdraw: false,
            peer_allocations_per_scenario: None,
            cap_counts: CapCounts::Points,
            halve_rounding: Rounding::Down,
            halve_before_armour: false,
            recovery_block: RecoveryBlock::SamePool,
            skill_price_stage: PriceStage::Skill,
        }
    }
}

impl Settings {
    pub(crate) fn validate(self) -> Result<(), Refusal> {
        limits::within(msg!("df-setting-divisor"), self.bonus_divisor, 1..=100)?;
        limits::within(msg!("df-setting-award"), self.scenario_fate_award, 0..=100)
    }

    /// One line for each setting.
    pub(crate) fn lines(self) -> Vec<Message> {
        let yes_or_no = |yes| if yes { msg!("df-yes") } else { msg!("df-no") };
        let lines = [
            (msg!("df-setting-mode"), self.default_check_mode.message()),
            (msg!("df-setting-divisor"), Message::plain(self.bonus_divisor)),
            (msg!("df-setting-award"), Message::plain(self.scenario_fate_award)),
            (msg!("df-setting-basis"), self.destiny_basis.message()),
            (msg!("df-setting-overdraw"), yes_or_no(self.allow_overdraw)),
            (msg!("df-setting-peers"), Self::peer_limit(self.peer_allocations_per_scenario)),
            (msg!("df-setting-cap"), self.cap_counts.message()),
            (msg!("df-setting-rounding"), self.halve_rounding.message()),
            (msg!("df-setting-before-armour"), yes_or_no(self.halve_before_armour)),
            (msg!("df-setting-recovery"), self.recovery_block.message()),
            (msg!("df-setting-price"), self.skill_price_stage.message()),
        ];
        lines.map(|(what, value)| msg!("df-pair", what = what, value = value)).into()
    }

    pub(crate) fn peer_limit(limit: Option<u16>) -> Message {
        limit.map_or_else(|| msg!("df-unlimited"), Message::plain)
    }
}

impl Rounding {
    pub(crate) fn half(self, amount: i32) -> i32 {
        match self {
            Self::Down => amount / 2,
            Self::Up => (amount + 1) / 2,
        }
    }
}
