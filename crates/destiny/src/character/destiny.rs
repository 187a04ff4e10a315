//! Destiny: points allocated to the people and things that have a hold on a character.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Message, Refusal, msg};
use ts_rs::TS;

use super::{Character, ItemKind, Nature, School, Skill, Subject};
use crate::basics::{DestinyBasis, Settings, limits};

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
    /// Those who bear its typed name, and whom it is not about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) turned_down: Vec<Subject>,
}

/// A Destiny's value, and how much of it is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub value: u16,
    pub marked: u16,
}

impl Kind {
    /// One line on what it does, for someone who is choosing a kind.
    pub(crate) fn summary(self) -> Message {
        match self {
            Self::Conviction => msg!("df-about-conviction"),
            Self::Initiation => msg!("df-about-initiation", needed = Character::CULT_THRESHOLD),
            Self::Phobia => msg!("df-about-phobia"),
            Self::Obsession => msg!("df-about-obsession"),
            Self::Trauma => msg!("df-about-trauma"),
            Self::Friendly => msg!("df-about-friendly"),
            Self::Hostile => msg!("df-about-hostile", needed = Character::HOSTILE_THRESHOLD),
            Self::LovedOne => msg!("df-about-loved-one"),
            Self::Mentor => msg!("df-about-mentor"),
            Self::Loss => msg!("df-about-loss"),
            Self::Fame => msg!("df-about-fame"),
            Self::Specialty => msg!("df-about-specialty"),
            Self::Weapon | Self::Tool => msg!("df-about-item"),
            Self::Armour => msg!("df-about-armour"),
            Self::Untouchable => msg!("df-about-untouchable"),
        }
    }

    /// Whether it is one of the three kinds that are a penalty on related checks (DES-18).
    pub fn is_restraint(self) -> bool {
        matches!(self, Self::Phobia | Self::Obsession | Self::Trauma)
    }

    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Friendly | Self::LovedOne | Self::Mentor)
    }

    /// Whether it is a friendly or hostile relationship with one person. Fame and Loss are neither.
    pub fn is_personal(self) -> bool {
        self.is_friendly() || self == Self::Hostile
    }

    pub fn is_about_someone(self) -> bool {
        self.is_personal() || self == Self::Loss
    }

    /// Whether its subject can be a person. A conviction or a phobia may be about someone, or about anything else.
    pub fn may_be_about_someone(self) -> bool {
        self.is_about_someone() || self.is_restraint() || matches!(self, Self::Conviction | Self::Untouchable)
    }

    /// Whether points can be allocated to a person under this kind. Loss comes only from losing a loved one.
    pub fn is_allocated_to_people(self) -> bool {
        self.may_be_about_someone() && self != Self::Loss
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

    pub(crate) fn new(id: Id, nature: Nature, value: u16) -> Self {
        Self { id, nature, value, marked: 0, turned_down: Vec::new() }
    }

    pub(crate) fn points(&self) -> Points {
        Points { value: self.value, marked: self.marked }
    }

    pub fn kind(&self) -> Kind {
        self.nature.kind
    }

    /// Whether its subject is a person, at the table or not.
    pub(crate) fn is_about_someone(&self) -> bool {
        self.kind().is_about_someone() || matches!(self.nature.subject, Subject::Person(_))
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

    /// The Destinies of any kind that are allocated to that individual. Fame and Loss are not (AMB-12).
    pub(crate) fn ties_to(&self, someone: &Subject) -> impl Iterator<Item = &Allocation> {
        self.destinies
            .iter()
            .filter(|destiny| destiny.kind().is_allocated_to_people() && destiny.nature.subject.is(someone))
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
