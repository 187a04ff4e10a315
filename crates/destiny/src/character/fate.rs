//! Fate: how much the world needs a character, and what using it costs.

use serde::{Deserialize, Serialize};
use table::{Message, Refusal, msg};

use super::{Character, Kind, Subject, change};
use crate::basics::{CapCounts, Settings, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub total: u16,
    /// Points used in this scenario, which settlement takes off the total.
    pub marked: u16,
    /// How many effects those points bought.
    pub effects: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub points: u16,
    effects: u16,
}

table::vocabulary! {
    pub enum FateUse: "df-fate-use" {
        Reroll = "reroll",
        Bonus = "bonus",
        TurnToSix = "turn_to_six",
        Halve = "halve",
        Interrupt = "interrupt",
        IgnoreStatus = "ignore_status",
        RestoreHp = "restore_hp",
        RestoreMp = "restore_mp",
        /// Any of the above for someone else, when only the cost is to be marked.
        Help = "help",
        ForceReroll = "force_reroll",
        TurnToOne = "turn_to_one",
        CancelSideEffects = "cancel_side_effects",
    }
}

impl FateUse {
    pub(crate) fn is_hostile(self) -> bool {
        matches!(self, Self::ForceReroll | Self::TurnToOne | Self::CancelSideEffects)
    }
}

impl Cost {
    pub const HOSTILE: Self = Self { points: 2, effects: 1 };
    /// The points that one effect costs for someone to whom no Destiny is allocated (FAT-19).
    pub const FOR_A_STRANGER: u16 = 2;

    /// The cost of so many effects on oneself.
    pub fn own(effects: u16) -> Self {
        Self { points: effects, effects }
    }

    pub fn message(self) -> Message {
        msg!("df-costs-fate", points = self.points)
    }
}

impl Fate {
    /// The most that a character can use in one scenario.
    pub const CAP: u16 = 5;
    /// What one point adds to a series of checks, and what a forced reroll takes off one.
    pub const BONUS: i32 = 20;

    pub fn available(self) -> u16 {
        self.total.saturating_sub(self.marked)
    }

    /// How much of the cap is used.
    pub fn counted(self, settings: Settings) -> u16 {
        match settings.cap_counts {
            CapCounts::Points => self.marked,
            CapCounts::Effects => self.effects,
        }
    }

    /// The most points that could be marked for oneself.
    pub(crate) fn usable(self, settings: Settings) -> u16 {
        (1..=Self::CAP).take_while(|&points| self.may_mark(Cost::own(points), settings).is_ok()).last().unwrap_or(0)
    }

    pub(crate) fn may_mark(self, cost: Cost, settings: Settings) -> Result<(), Refusal> {
        let after = self.plus(cost);
        let (used, left) = (self.counted(settings), self.available());
        let (is_within_cap, is_held) =
            (after.counted(settings) <= Self::CAP, cost.points <= left || settings.allow_overdraw);
        Refusal::all([
            Refusal::unless(is_within_cap, "FAT-2", || msg!("df-over-cap", used = used, cap = Self::CAP)),
            Refusal::unless(is_held, "AMB-3", || msg!("df-short-of-fate", price = cost.points, left = left)),
        ])
    }

    /// Marks a cost, and gives the line that says so.
    pub(crate) fn mark(&mut self, cost: Cost, settings: Settings) -> Message {
        *self = self.plus(cost);
        msg!("df-fate-marked", points = cost.points, used = self.counted(settings), cap = Self::CAP)
    }

    pub(crate) fn unmark(&mut self, cost: Cost) {
        self.marked = self.marked.saturating_sub(cost.points);
        self.effects = self.effects.saturating_sub(cost.effects);
    }

    /// The GM corrects what is marked. Each point added or taken back counts as one effect.
    pub(crate) fn remark(&mut self, marked: u16) {
        self.effects = limits::shifted(self.effects, i32::from(marked) - i32::from(self.marked), marked);
        self.marked = marked;
    }

    /// Changes the total at once, and gives its before-and-after.
    pub(crate) fn shift(&mut self, by: i32) -> Message {
        let before = self.total;
        self.total = limits::shifted(before, by, limits::NUMBER);
        change(msg!("df-counter-fate"), before, self.total)
    }

    fn plus(self, cost: Cost) -> Self {
        Self {
            marked: self.marked.saturating_add(cost.points),
            effects: self.effects.saturating_add(cost.effects),
            ..self
        }
    }
}

impl Character {
    pub(crate) const HOSTILE_THRESHOLD: u16 = 5;

    /// Fate for someone else costs double, unless Destiny is allocated to them.
    pub(crate) fn cost_of(&self, effects: u16, on: &Subject) -> Cost {
        let is_close = *on == Subject::Person(self.id) || self.ties_to(on).any(|tie| tie.value > 0);
        Cost { points: effects.saturating_mul(if is_close { 1 } else { Cost::FOR_A_STRANGER }), effects }
    }

    /// The strength of this character's enmity towards someone, if there is any.
    pub(crate) fn enmity(&self, enemy: &Subject, settings: Settings) -> Option<u16> {
        self.ties_to(enemy).filter(|tie| tie.kind() == Kind::Hostile).map(|tie| tie.strength(settings)).max()
    }

    pub(crate) fn may_use_hostile_fate(&self, enemy: &Subject, settings: Settings) -> Result<(), Refusal> {
        let value = self.enmity(enemy, settings).unwrap_or(0);
        Refusal::unless(value >= Self::HOSTILE_THRESHOLD, "FAT-24", || {
            msg!("df-enmity-too-low", value = value, needed = Self::HOSTILE_THRESHOLD)
        })
    }

    pub(crate) fn cost_of_use(&self, purpose: FateUse, on: &Subject) -> Cost {
        if purpose.is_hostile() { Cost::HOSTILE } else { self.cost_of(1, on) }
    }
}
