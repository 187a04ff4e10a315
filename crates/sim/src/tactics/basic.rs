//! The yardstick. `docs/simulator.md` defines it exactly.

use std::collections::BTreeSet;

use fabula::{Action, Answer, Creature, Question, State, Turn, Use};
use smallvec::smallvec;
use table::{Id, Label, Message, msg};

use super::{Move, Tactician, heroes, is_ready};

pub(crate) struct Basic {
    /// Each creature's first attack as the fight opens, with no target yet, in the order of the lineup.
    attacks: Vec<Option<Use>>,
    used: BTreeSet<(Id, Label)>,
    careful: bool,
}

impl Basic {
    pub fn new(state: &State) -> Self {
        let name = |creature: &Creature| Some(creature.ability(&first_attack(creature)?.ability).ok()?.name.clone());
        Self {
            attacks: state.creatures.iter().map(first_attack).collect(),
            used: state.creatures.iter().filter_map(|it| Some((it.id, name(it)?))).collect(),
            careful: false,
        }
    }

    pub fn described() -> Vec<Message> {
        vec![msg!("sim-basic-order"), msg!("sim-basic-nothing-else")]
    }

    /// The first enemy that the rules let it attack.
    #[inline(never)]
    fn aim_with_care(state: &State, turn: Turn, actor: &Creature) -> Option<Action> {
        let attack = first_attack(actor).filter(|_| turn.actions_taken == 0 && state.may_act(actor).is_ok())?;
        let mut attacks = state.present_on(actor.side.other()).map(|enemy| aimed(&attack, enemy));
        attacks.find(|attack| state.may_aim(actor, attack, None).is_ok())
    }
}

fn aimed(&Use { ref ability, damage_type, option, .. }: &Use, enemy: &Creature) -> Action {
    Action::Use(Use { ability: ability.clone(), targets: smallvec![enemy.id], damage_type, option, riders: Vec::new() })
}

fn first_attack(creature: &Creature) -> Option<Use> {
    let reference = creature.attacks().next()?;
    let attack = creature.ability(&reference).ok()?;
    let (damage_type, option) = (attack.damage_choices.first().copied(), (!attack.options.is_empty()).then_some(0));
    Some(Use { damage_type, option, ..Use::new(reference, Vec::new()) })
}

impl Tactician for Basic {
    fn leader(&self, state: &State) -> Option<Id> {
        heroes(state).next().map(|hero| hero.id)
    }

    #[inline]
    fn take_turn(&mut self, state: &State, turn: Turn) -> Option<Move> {
        let (actor, opening) = state.creatures.iter().zip(&self.attacks).find(|(it, _)| is_ready(it, turn))?;
        if let Some(attack) = opening.as_ref().filter(|_| !self.careful && turn.actor.is_none()) {
            return Some(Move::act(turn, actor.id, aimed(attack, state.present_on(turn.side.other()).next()?)));
        }
        Some(match Self::aim_with_care(state, turn, actor) {
            Some(attack) => Move::act(turn, actor.id, attack),
            None => Move::idle(turn, actor.id),
        })
    }

    fn take_care(&mut self, careful: bool) -> bool {
        std::mem::replace(&mut self.careful, careful) != careful
    }

    fn answer(&mut self, _: &State, _: Id, _: &Question) -> Option<(Id, Answer)> {
        None
    }

    fn used(self) -> BTreeSet<(Id, Label)> {
        self.used
    }
}
