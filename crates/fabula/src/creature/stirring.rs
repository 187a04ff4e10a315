//! One look at the whole table, which saves a plain attack from asking each creature at each of its steps.

use table::Id;

use crate::game::Game;
use crate::{Creature, Trigger, seldom};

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
    fn among(creatures: &[Creature]) -> Self {
        let (triggers, lingering) = creatures.iter().fold((0, 0), |(triggers, lingering), creature| {
            (triggers | creature.sheet.triggers(), lingering | creature.effects.len() | creature.spent.len())
        });
        // An effect may lend any ability.
        if lingering == 0 { Self { triggers, lingering: false } } else { Self::ANYTHING }
    }

    fn covers(self, other: Self) -> bool {
        self.triggers | other.triggers == self.triggers && self.lingering >= other.lingering
    }
}

impl Game<'_, '_> {
    /// Notes what cannot happen. That holds while nothing is done but to roll and to deal damage.
    #[inline]
    pub fn take_stock(&mut self) {
        self.stirring = Stirring::among(&self.state.creatures);
    }

    /// Called before anything else is done.
    #[inline]
    pub fn stir(&mut self) {
        self.stirring = Stirring::ANYTHING;
    }

    #[inline]
    fn stirring(&self) -> Stirring {
        debug_assert!(self.stirring.covers(Stirring::among(&self.state.creatures)), "something did not stir the game");
        self.stirring
    }

    /// If not, nobody has an ability with this trigger.
    #[inline]
    pub fn anyone_may_answer(&self, trigger: Trigger) -> bool {
        seldom(self.stirring().triggers & trigger.bit() != 0)
    }

    #[inline]
    pub fn may_answer(&self, creature: Id, trigger: Trigger) -> bool {
        self.anyone_may_answer(trigger) && self.state.find(creature).is_some_and(|it| it.may_answer(trigger))
    }

    /// If not, nobody has an ongoing effect, or has used a limited ability.
    #[inline]
    pub fn anything_lingers(&self) -> bool {
        seldom(self.stirring().lingering)
    }
}
