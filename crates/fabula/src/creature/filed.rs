//! A sheet in play, and an index that lets most questions about it be answered "no" at a glance.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Effect, Modifier, Property, Sheet, Stat, Trigger};

/// A sheet that copies of a state share until one of them changes it.
#[derive(Clone, Debug)]
pub struct Filed(Arc<(Sheet, OnceLock<Index>)>);

/// What appears anywhere on a sheet, whether or not it is in force. It can only rule things out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Index {
    pub topics: Topics,
    triggers: u64,
}

/// A set of things that modifiers can be about: each statistic, each property, and each other kind of modifier.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Topics(u128);

impl Topics {
    pub const DIE: Self = Self(1);
    pub const DEFENSE: Self = Self(1 << 1);
    pub const AFFINITY: Self = Self(1 << 2);
    pub const DAMAGE: Self = Self(1 << 3);
    pub const RITUAL: Self = Self(1 << 4);
    const IMMUNITY: Self = Self(1 << 5);
    const FLIGHT: Self = Self(1 << 6);
    const OTHER: Self = Self(1 << 7);
    const FIRST_STAT: usize = 8;
    const FIRST_PROPERTY: usize = Self::FIRST_STAT + Stat::ALL.len();

    #[inline]
    pub fn stats(stats: &[Stat]) -> Self {
        Self(stats.iter().fold(0, |bits, &stat| bits | 1 << (Self::FIRST_STAT + stat as usize)))
    }

    #[inline]
    pub fn of(modifier: &Modifier) -> Self {
        const { assert!(Self::FIRST_PROPERTY + Property::ALL.len() <= u128::BITS as usize) };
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

impl Index {
    fn of(sheet: &Sheet) -> Self {
        let abilities = || sheet.abilities.iter().chain(sheet.items.iter().flat_map(|item| &item.abilities));
        let passive =
            abilities().filter(|ability| ability.trigger == Trigger::Passive).flat_map(|ability| &ability.effects);
        let granted =
            passive.filter_map(|it| if let Effect::Grant { modifier, .. } = it { Some(modifier) } else { None });
        let classes = sheet.hero().into_iter().flat_map(|hero| &hero.classes).flat_map(|class| &class.modifiers);
        let items = sheet.items.iter().flat_map(|item| &item.modifiers);
        let modifiers = sheet.modifiers.iter().chain(classes).chain(items).chain(granted);
        Self {
            topics: modifiers.map(Topics::of).fold(Topics::default(), Topics::and),
            triggers: abilities().fold(0, |bits, ability| bits | 1 << ability.trigger as u8),
        }
    }

    pub fn has(self, trigger: Trigger) -> bool {
        self.triggers & 1 << trigger as u8 != 0
    }
}

impl Filed {
    /// The sheet, to change. The index is made again when it is next wanted.
    pub fn edit(&mut self) -> &mut Sheet {
        let (sheet, index) = Arc::make_mut(&mut self.0);
        index.take();
        sheet
    }

    #[inline]
    pub(super) fn index(&self) -> &Index {
        self.0.1.get_or_init(|| Index::of(self))
    }
}

impl From<Sheet> for Filed {
    fn from(sheet: Sheet) -> Self {
        Self(Arc::new((sheet, OnceLock::new())))
    }
}

impl Deref for Filed {
    type Target = Sheet;

    fn deref(&self) -> &Sheet {
        &self.0.0
    }
}

impl PartialEq for Filed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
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
