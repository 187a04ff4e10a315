//! The inputs for testing a condition or evaluating an amount.

use serde::{Deserialize, Serialize};

use crate::ability::Ability;
use crate::basics::Attribute;
use crate::creature::Creature;
use crate::sheet::Bond;

/// All that a condition or an amount may look at. A condition about something that is absent does not hold.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope<'a> {
    pub user: Option<&'a Creature>,
    /// The SL of the ability that the condition or amount belongs to.
    pub level: u8,
    /// The attack, spell, skill or item concerned, and how many targets it has.
    pub ability: Option<&'a Ability>,
    pub targets: usize,
    pub target: Option<&'a Creature>,
    /// Whoever set the ability off.
    pub source: Option<&'a Creature>,
    pub attributes: Option<[Attribute; 2]>,
    pub numbers: Numbers,
    /// The round of the conflict, where there is one and it is known.
    pub round: Option<u32>,
}

/// What an ability's resolution has counted so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Numbers {
    pub mp_spent: i32,
    pub result: i32,
    pub high_roll: i32,
    pub loss: i32,
    pub roll: i32,
}

impl<'a> Scope<'a> {
    pub fn of(user: &'a Creature) -> Self {
        Self { user: Some(user), level: 1, ..Self::default() }
    }

    /// The scope at `ability`'s SL.
    pub fn within(self, ability: &Ability) -> Self {
        Self { level: ability.skill_level(), ..self }
    }

    pub fn using(self, ability: &'a Ability, targets: usize) -> Self {
        Self { ability: Some(ability), targets, ..self }
    }

    pub fn on(self, target: &'a Creature) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The user's Bond towards the target.
    pub fn bond(&self) -> Option<&'a Bond> {
        self.user?.bond_with(self.target?.id)
    }
}
