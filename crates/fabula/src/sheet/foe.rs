use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, vocabulary};
use ts_rs::TS;

use crate::basics::{Attribute, Status};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Foe {
    pub species: Species,
    pub rank: Rank,
    pub villain: Option<Tier>,
    pub traits: Vec<Label>,
    /// Ignored unless the rank is `companion`.
    pub companion: Companion,
    /// Which die rises at levels 20, 40 and 60, once the foe has been rescaled across them (NPC-4).
    #[serde(skip_serializing_if = "none_grown")]
    #[ts(as = "Option<_>", optional)]
    pub grown: [Option<Attribute>; 3],
}

fn none_grown(grown: &[Option<Attribute>; 3]) -> bool {
    *grown == [None; 3]
}

/// What a companion's numbers come from (NPC-15).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    pub skill_level: u8,
    pub owner_level: u8,
    /// The hero whom the companion follows. The table then updates both levels from that hero's sheet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub owner: Option<Id>,
}

vocabulary! {
    pub enum Species: "species" {
        Beast = "beast",
        Construct = "construct",
        Demon = "demon",
        Elemental = "elemental",
        Humanoid = "humanoid",
        Monster = "monster",
        Plant = "plant",
        Undead = "undead",
    }
}

vocabulary! {
    pub enum Rank: "rank" {
        Soldier = "soldier",
        Elite = "elite",
        Champion1 = "champion1",
        Champion2 = "champion2",
        Champion3 = "champion3",
        Champion4 = "champion4",
        Champion5 = "champion5",
        Champion6 = "champion6",
        Companion = "companion",
    }
}

impl Default for Foe {
    fn default() -> Self {
        let companion = Companion { skill_level: 1, owner_level: 5, owner: None };
        Self {
            species: Species::Monster,
            rank: Rank::Soldier,
            villain: None,
            traits: Vec::new(),
            companion,
            grown: [None; 3],
        }
    }
}

impl Species {
    /// The status effects that every member is immune to (NPC-16).
    pub fn immunities(self) -> &'static [Status] {
        match self {
            Self::Construct | Self::Elemental | Self::Undead => &[Status::Poisoned],
            Self::Plant => &[Status::Dazed, Status::Shaken, Status::Enraged],
            Self::Beast | Self::Demon | Self::Humanoid | Self::Monster => &[],
        }
    }
}

/// NPC-13.
impl Rank {
    /// How many soldiers a foe of this rank counts as, which is also its HP multiplier.
    pub fn worth(self) -> u8 {
        match self {
            Self::Soldier | Self::Champion1 | Self::Companion => 1,
            Self::Elite | Self::Champion2 => 2,
            Self::Champion3 => 3,
            Self::Champion4 => 4,
            Self::Champion5 => 5,
            Self::Champion6 => 6,
        }
    }

    pub fn turns(self) -> u8 {
        if self == Self::Companion { 0 } else { self.worth() }
    }

    pub fn mp_multiplier(self) -> u8 {
        if matches!(self, Self::Soldier | Self::Elite | Self::Companion) { 1 } else { 2 }
    }

    pub fn initiative(self) -> u8 {
        if matches!(self, Self::Soldier | Self::Companion) { 0 } else { self.worth() }
    }
}

vocabulary! {
    pub enum Tier: "tier" { Minor = "minor", Major = "major", Supreme = "supreme" }
}
