//! One look at the whole table, which saves a plain attack from asking each creature at each of its steps.

use crate::{Creature, Trigger};

/// What could be going on among some creatures. It can only rule things out.
#[derive(Clone, Copy)]
pub(crate) struct Stirring {
    triggers: u64,
    /// Someone has an ongoing effect, or has used a limited ability.
    lingering: bool,
}

impl Stirring {
    pub const ANYTHING: Self = Self { triggers: u64::MAX, lingering: true };

    #[inline]
    pub fn among(creatures: &[Creature]) -> Self {
        let (triggers, lingering) = creatures.iter().fold((0, 0), |(triggers, lingering), creature| {
            (triggers | creature.sheet.triggers(), lingering | creature.effects.len() | creature.spent.len())
        });
        // An effect may lend any ability.
        if lingering == 0 { Self { triggers, lingering: false } } else { Self::ANYTHING }
    }

    #[inline]
    pub fn may_answer(self, trigger: Trigger) -> bool {
        self.triggers & trigger.bit() != 0
    }

    #[inline]
    pub fn may_linger(self) -> bool {
        self.lingering
    }

    pub fn covers(self, other: Self) -> bool {
        self.triggers | other.triggers == self.triggers && self.lingering >= other.lingering
    }
}
