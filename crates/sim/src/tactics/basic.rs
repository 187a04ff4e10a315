//! The yardstick. `docs/simulator.md` defines it exactly.

use std::collections::BTreeSet;

use fabula::{Action, Answer, Creature, Question, State, Turn, Use};
use table::{Id, Label, Message, msg};

use super::{Move, Tactician, heroes, ready};

pub(crate) struct Basic {
    /// Each creature's first attack.
    used: BTreeSet<(Id, Label)>,
}

impl Basic {
    pub fn new(state: &State) -> Self {
        let first =
            |creature: &Creature| Some((creature.id, creature.ability(&creature.attacks().next()?).ok()?.name.clone()));
        Self { used: state.creatures.iter().filter_map(first).collect() }
    }

    pub fn described() -> Vec<Message> {
        vec![msg!("sim-basic-order"), msg!("sim-basic-nothing-else")]
    }

    fn attack(state: &State, actor: &Creature) -> Option<Action> {
        let reference = actor.attacks().next()?;
        let attack = actor.ability(&reference).ok()?;
        let (damage_type, option) = (attack.damage_choices.first().copied(), (!attack.options.is_empty()).then_some(0));
        let at =
            |enemy: &Creature| Action::Use(Use { damage_type, option, ..Use::new(reference.clone(), vec![enemy.id]) });
        state.present_on(actor.side.other()).map(at).find(|attack| state.may_aim(actor, attack, None).is_ok())
    }
}

impl Tactician for Basic {
    fn leader(&self, state: &State) -> Option<Id> {
        heroes(state).next().map(|hero| hero.id)
    }

    fn take_turn(&mut self, state: &State, turn: Turn) -> Option<Move> {
        let actor = ready(state, turn).next()?;
        Some(match Self::attack(state, actor).filter(|_| turn.actions_taken == 0 && state.may_act(actor).is_ok()) {
            Some(attack) => Move::act(turn, actor.id, attack),
            None => Move::idle(turn, actor.id),
        })
    }

    fn answer(&mut self, _: &State, _: Id, _: &Question) -> Option<(Id, Answer)> {
        None
    }

    fn used(self) -> BTreeSet<(Id, Label)> {
        self.used
    }
}
