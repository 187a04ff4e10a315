//! What each kind of Destiny can be used for.

use table::{Refusal, msg};

use super::{Allocation, Kind};
use crate::basics::Settings;

table::vocabulary! {
    pub enum DestinyUse: "df-use" {
        Boost = "boost",
        Reroll = "reroll",
        IgnoreStatuses = "ignore_statuses",
        Cover = "cover",
        Favour = "favour",
        Duel = "duel",
        Postpone = "postpone",
        CallMentor = "call_mentor",
        /// A use of this Destiny's own, agreed with the GM.
        Other = "other",
    }
}

table::vocabulary! {
    /// How much a favour asks.
    pub enum Difficulty: "df-difficulty" { Easy = "easy", Hard = "hard", Deadly = "deadly" }
}

table::vocabulary! {
    /// How close someone stands to what a character is famous for.
    pub enum Acquaintance: "df-acquaintance" { SameTrade = "same_trade", Connected = "connected", Other = "other" }
}

impl Difficulty {
    pub(crate) fn dice(self) -> usize {
        self as usize + 1
    }
}

impl Acquaintance {
    pub(crate) fn dice(self) -> usize {
        self as usize + 1
    }
}

impl Kind {
    pub(crate) fn may(self, purpose: DestinyUse) -> Result<(), Refusal> {
        let (has_it, rule) = match purpose {
            _ if self == Self::Loss => (false, "AMB-16"),
            DestinyUse::Boost => (self != Self::Armour, "DES-55"),
            DestinyUse::Reroll => (self.adds_die() || self == Self::Armour, "DES-45"),
            DestinyUse::IgnoreStatuses => (true, "DES-11"),
            DestinyUse::Cover => (self.is_friendly(), "DES-26"),
            DestinyUse::Favour => (self.is_friendly(), "DES-28"),
            DestinyUse::Duel => (self == Self::Hostile, "DES-31"),
            DestinyUse::Postpone => (self == Self::Hostile, "DES-32"),
            DestinyUse::CallMentor => (self == Self::Mentor, "BASE-33"),
            DestinyUse::Other => (true, "DES-9"),
        };
        Refusal::unless(has_it, rule, || msg!("df-kind-cannot", kind = self, purpose = purpose))
    }
}

impl Allocation {
    pub(crate) fn may(&self, purpose: DestinyUse, settings: Settings) -> Result<(), Refusal> {
        Refusal::all([
            self.kind().may(purpose),
            Refusal::unless(!self.is_untouchable(), "DES-58", || msg!("df-is-untouchable")),
            Refusal::unless(self.uses_left() > 0 || settings.allow_overdraw, "AMB-3", || msg!("df-no-uses-left")),
        ])
    }
}
