//! A sheet in play, and an index that lets most questions about it be answered "no" at a glance.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use table::Label;

use crate::{Ability, Amount, Effect, Formula, Modifier, Property, Sheet, Stat, Trigger};

/// A sheet that copies of a state share until one of them changes it.
#[derive(Clone, Debug)]
pub struct Filed {
    shared: Arc<Shared>,
    /// What its modifiers are about and which triggers it has. These can only rule things out.
    topics: Topics,
    triggers: u64,
}

#[derive(Clone, Debug)]
struct Shared {
    sheet: Sheet,
    modifiers: OnceLock<Vec<Listed>>,
    /// None, if a condition or a formula bears on them.
    at_rest: OnceLock<Option<AtRest>>,
}

/// The statistics that are asked for most, as they are with no status and no ongoing effect.
#[derive(Clone, Copy, Debug)]
pub(super) struct AtRest {
    pub defenses: [i32; 2],
    pub maxima: [i32; 3],
}

/// One of the modifiers on a sheet or on what is equipped.
#[derive(Clone, Debug)]
pub(super) struct Listed {
    pub topic: Topics,
    pub modifier: Modifier,
    /// Of the item or ability that it comes from.
    pub name: Option<Label>,
    /// The passive ability that grants it, if that one's conditions hold.
    pub passive: Option<Arc<Ability>>,
}

/// A set of things that modifiers can be about: each statistic, each property, and each other kind of modifier.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Topics(u64);

impl Topics {
    pub const DIE: Self = Self(1);
    pub const DEFENSE: Self = Self(1 << 1);
    pub const AFFINITY: Self = Self(1 << 2);
    pub const DAMAGE: Self = Self(1 << 3);
    pub const RITUAL: Self = Self(1 << 4);
    const IMMUNITY: Self = Self(1 << 5);
    const FLIGHT: Self = Self(1 << 6);
    const OTHER: Self = Self(1 << 7);
    const ANY: Self = Self(u64::MAX);
    const FIRST_STAT: usize = 8;
    const FIRST_PROPERTY: usize = Self::FIRST_STAT + Stat::ALL.len();

    #[inline(always)]
    pub fn stats(stats: &[Stat]) -> Self {
        Self(stats.iter().fold(0, |bits, &stat| bits | 1 << (Self::FIRST_STAT + stat as usize)))
    }

    #[inline(always)]
    pub fn of(modifier: &Modifier) -> Self {
        const { assert!(Self::FIRST_PROPERTY + Property::ALL.len() <= u64::BITS as usize) };
        match *modifier {
            Modifier::Bonus { stat, .. } => Self::stats(&[stat]),
            Modifier::Property { property } => Self(1 << (Self::FIRST_PROPERTY + property as usize)),
            Modifier::DieStep { .. } => Self::DIE,
            Modifier::BaseDefense { .. } | Modifier::FixedDefense { .. } | Modifier::DefenseFloor { .. } => {
                Self::DEFENSE
            }
            Modifier::Affinity { .. } => Self::AFFINITY,
            Modifier::Exposed { .. } | Modifier::Pierce { .. } | Modifier::AttackType { .. } => Self::DAMAGE,
            Modifier::Ritual { .. } => Self::RITUAL,
            Modifier::StatusImmunity { .. } => Self::IMMUNITY,
            Modifier::Flying => Self::FLIGHT,
            Modifier::Reminder => Self::OTHER,
        }
    }

    pub fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Listed {
    fn is_steady(&self) -> bool {
        let steady = |amount: &mut Amount| !matches!(amount, Amount::Formula(Formula { plus: Some(_), .. }));
        { self.modifier }.amount_mut().is_none_or(steady)
            && self.passive.as_ref().is_none_or(|it| it.conditions.is_empty())
    }
}

impl Trigger {
    pub(super) fn bit(self) -> u64 {
        1 << self as u8
    }
}

impl Ability {
    /// What it grants its owner, if it is passive.
    pub(super) fn passive_grants(&self) -> impl Iterator<Item = &Modifier> {
        let effects = if self.trigger == Trigger::Passive { &self.effects[..] } else { &[] };
        effects.iter().filter_map(|it| if let Effect::Grant { modifier, .. } = it { Some(modifier) } else { None })
    }
}

impl Sheet {
    /// Its own abilities, then those of what is equipped.
    pub(super) fn abilities_at_hand(&self) -> impl Iterator<Item = &Arc<Ability>> {
        self.abilities.iter().chain(self.equipped().flat_map(|item| &item.abilities))
    }

    fn list_modifiers(&self) -> Vec<Listed> {
        let listed = |&modifier: &Modifier, name: Option<&Label>, passive: Option<&Arc<Ability>>| Listed {
            topic: Topics::of(&modifier),
            modifier,
            name: name.cloned(),
            passive: passive.cloned(),
        };
        let classes = self.hero().into_iter().flat_map(|hero| &hero.classes).flat_map(|class| &class.modifiers);
        let mut list: Vec<_> = self.modifiers.iter().chain(classes).map(|own| listed(own, None, None)).collect();
        for item in self.equipped() {
            list.extend(item.modifiers.iter().map(|worn| listed(worn, Some(&item.name), None)));
        }
        for ability in self.abilities_at_hand() {
            list.extend(ability.passive_grants().map(|granted| listed(granted, Some(&ability.name), Some(ability))));
        }
        list
    }
}

impl Filed {
    /// The sheet, to change. Nothing is ruled out until it is [indexed](Self::index) again.
    pub fn edit(&mut self) -> &mut Sheet {
        (self.topics, self.triggers) = (Topics::ANY, u64::MAX);
        let Shared { sheet, modifiers, at_rest } = Arc::make_mut(&mut self.shared);
        modifiers.take();
        at_rest.take();
        sheet
    }

    pub fn index(&mut self) {
        if self.topics == Topics::ANY {
            Arc::make_mut(&mut self.shared).sheet.assign_ids();
            self.topics = self.modifiers_listed().iter().fold(Topics::default(), |all, listed| all.and(listed.topic));
            self.triggers = self.abilities_at_hand().fold(0, |bits, ability| bits | ability.trigger.bit());
        }
    }

    #[inline]
    pub(super) fn modifiers_listed(&self) -> &[Listed] {
        self.shared.modifiers.get_or_init(|| self.list_modifiers())
    }

    /// Remembers what the rules `work_out`, if only the sheet can change that.
    #[inline]
    pub(super) fn at_rest(&self, work_out: impl FnOnce() -> AtRest) -> Option<&AtRest> {
        let stats = [Stat::Defense, Stat::MagicDefense, Stat::MaxHp, Stat::MaxMp, Stat::MaxIp];
        let varies = |listed: &Listed| {
            listed.topic.meets(Topics::stats(&stats).and(Topics::DEFENSE).and(Topics::DIE)) && !listed.is_steady()
        };
        self.shared.at_rest.get_or_init(|| (!self.modifiers_listed().iter().any(varies)).then(work_out)).as_ref()
    }

    #[inline]
    pub(super) fn may_be_about(&self, topics: Topics) -> bool {
        self.topics.meets(topics)
    }

    #[inline]
    pub(super) fn triggers(&self) -> u64 {
        self.triggers
    }
}

impl From<Sheet> for Filed {
    fn from(sheet: Sheet) -> Self {
        let shared = Arc::new(Shared { sheet, modifiers: OnceLock::new(), at_rest: OnceLock::new() });
        let mut filed = Self { shared, topics: Topics::ANY, triggers: u64::MAX };
        filed.index();
        filed
    }
}

impl Deref for Filed {
    type Target = Sheet;

    fn deref(&self) -> &Sheet {
        &self.shared.sheet
    }
}

impl PartialEq for Filed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared) || **self == **other
    }
}

impl Eq for Filed {}

impl Serialize for Filed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Sheet::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Filed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Sheet::deserialize(deserializer).map(Self::from)
    }
}
