//! Destiny: points allocated to the people and things that have a hold on a character.

mod growth;
mod relationship;
mod starting;
mod subject;
mod uses;

pub use growth::{Direction, Growth, Target};
use serde::{Deserialize, Serialize};
pub use starting::StartingDestiny;
pub use subject::{Nature, Subject};
use table::{Id, Refusal, msg};
pub use uses::{Acquaintance, DestinyUse, Difficulty};

use crate::{Character, DestinyBasis, ItemKind, School, Settings, Skill, limits};

table::vocabulary! {
    /// The seven kinds of Destiny, spelt out into their subkinds.
    pub enum Kind: "df-kind" {
        Conviction = "conviction",
        Initiation = "initiation",
        Phobia = "phobia",
        Obsession = "obsession",
        Trauma = "trauma",
        Friendly = "friendly",
        Hostile = "hostile",
        LovedOne = "loved_one",
        Mentor = "mentor",
        Loss = "loss",
        Fame = "fame",
        Specialty = "specialty",
        Weapon = "weapon",
        Tool = "tool",
        Armour = "armour",
        Untouchable = "untouchable",
    }
}

/// One Destiny on a character's sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allocation {
    pub id: Id,
    pub nature: Nature,
    pub value: u16,
    /// Uses in this scenario, which settlement takes off the value.
    pub marked: u16,
}

impl Kind {
    pub fn is_restraint(self) -> bool {
        matches!(self, Self::Phobia | Self::Obsession | Self::Trauma)
    }

    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Friendly | Self::LovedOne | Self::Mentor)
    }

    /// Whether it is a living tie to one individual, as Fame and Loss are not.
    pub fn is_personal(self) -> bool {
        self.is_friendly() || self == Self::Hostile
    }

    pub fn is_about_someone(self) -> bool {
        self.is_personal() || self == Self::Loss
    }

    /// Whether its bonus comes with an extra power die.
    pub fn adds_die(self) -> bool {
        matches!(self, Self::Specialty | Self::Weapon | Self::Tool)
    }

    pub fn item(self) -> Option<ItemKind> {
        match self {
            Self::Weapon => Some(ItemKind::Weapon),
            Self::Tool => Some(ItemKind::Tool),
            Self::Armour => Some(ItemKind::Armour),
            _ => None,
        }
    }
}

impl Allocation {
    /// What each point adds to a related check (DES-10).
    pub(crate) const BONUS_PER_POINT: i32 = 2;

    pub fn kind(&self) -> Kind {
        self.nature.kind
    }

    pub fn uses_left(&self) -> u16 {
        self.value.saturating_sub(self.marked)
    }

    /// The number that its bonuses, penalties, rolls and thresholds go by.
    pub fn strength(&self, settings: Settings) -> u16 {
        match settings.destiny_basis {
            DestinyBasis::Allocated => self.value,
            DestinyBasis::Remaining => self.uses_left(),
        }
    }

    pub fn bonus(&self, settings: Settings) -> i32 {
        Self::BONUS_PER_POINT * i32::from(self.strength(settings))
    }

    pub fn penalty(&self, settings: Settings) -> i32 {
        -i32::from(self.strength(settings))
    }

    pub fn is_untouchable(&self) -> bool {
        self.nature.untouchable || self.kind() == Kind::Untouchable
    }
}

impl Character {
    pub(crate) const CULT_THRESHOLD: u16 = 10;

    pub fn destiny(&self, id: Id) -> Result<&Allocation, Refusal> {
        limits::found(self.destinies.iter().find(|destiny| destiny.id == id))
    }

    pub(crate) fn destiny_mut(&mut self, id: Id) -> Result<&mut Allocation, Refusal> {
        limits::found(self.destinies.iter_mut().find(|destiny| destiny.id == id))
    }

    pub(crate) fn destinies_of(&self, kind: Kind) -> impl Iterator<Item = &Allocation> {
        self.destinies.iter().filter(move |destiny| destiny.kind() == kind)
    }

    pub(crate) fn restraints(&self) -> impl Iterator<Item = &Allocation> {
        self.destinies.iter().filter(|destiny| destiny.kind().is_restraint())
    }

    /// The relationships, friendly or hostile, whose subject is that individual.
    pub(crate) fn ties_to(&self, someone: &Subject) -> impl Iterator<Item = &Allocation> {
        self.destinies.iter().filter(|destiny| destiny.kind().is_personal() && destiny.nature.subject.is(someone))
    }

    /// Cult magic needs an initiation into its own doctrine.
    pub(crate) fn may_cast(&self, skill: &Skill, settings: Settings) -> Result<(), Refusal> {
        if skill.school != Some(School::CultMagic) {
            return Ok(());
        }
        let doctrine = Subject::Named(skill.doctrine.clone());
        let opens = |initiation: &&Allocation| skill.doctrine.is_blank() || initiation.nature.subject.is(&doctrine);
        match self.destinies_of(Kind::Initiation).filter(opens).map(|it| it.strength(settings)).max() {
            None => Err(Refusal::rule("DES-16", msg!("df-not-initiated", skill = &skill.name))),
            Some(value) => Refusal::unless(value >= Self::CULT_THRESHOLD, "DES-17", || {
                msg!("df-initiation-too-low", value = value, needed = Self::CULT_THRESHOLD)
            }),
        }
    }
}
