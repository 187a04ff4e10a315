//! Abilities that an event sets off, and the order in which they resolve (GEN-3 to GEN-5).

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use table::{Card, Id, Refusal, Seat, msg};

use crate::game::{Game, Step};
use crate::{Ability, DamageType, Question, State, Trigger, Verdict};

/// An ability whose trigger has happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hook {
    pub owner: Id,
    pub ability: Arc<Ability>,
}

/// Simultaneous abilities. Each waits for its owner's tap, so the players pick the order by taking them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hooks {
    pub waiting: Vec<Hook>,
    /// The hero whom the lots put next.
    pub drawn: Option<Id>,
}

impl Hooks {
    /// The heroes with an ability waiting.
    pub(crate) fn heroes(&self, state: &State) -> Vec<Id> {
        let waits = |id: Id| self.waiting.iter().any(|hook| hook.owner == id);
        state.creatures.iter().filter(|creature| creature.is_hero() && waits(creature.id)).map(|hero| hero.id).collect()
    }

    pub(crate) fn involve_heroes(&self, state: &State) -> bool {
        !self.heroes(state).is_empty()
    }

    pub(crate) fn may_go_next(&self, state: &State, hook: &Hook) -> Verdict {
        let heroes = self.heroes(state);
        Refusal::unless(heroes.is_empty() || heroes.contains(&hook.owner), "GEN-5", || msg!("refusal-heroes-first"))?;
        match self.drawn {
            Some(drawn) if drawn != hook.owner => {
                Err(Refusal::rule("GEN-4", msg!("journal-lots", name = state.name(drawn))))
            }
            _ => Ok(()),
        }
    }
}

impl Game<'_, '_> {
    pub fn raise(&mut self, owner: Id, trigger: Trigger) {
        let Ok(creature) = self.state.creature(owner) else { return };
        let set_off = creature
            .sheet
            .abilities
            .iter()
            .filter(|own| own.trigger == trigger && super::Scope::of(creature).meets(&own.conditions));
        let hooks = set_off.map(|ability| Hook { owner, ability: Arc::clone(ability) });
        // Heroes' abilities go at the front, so that their places in the list tell nothing of the foes'.
        let place = |hook: &Hook| self.state.creature(hook.owner).is_ok_and(|owner| !owner.is_hero());
        self.raised.extend(hooks);
        self.raised.sort_by_key(place);
    }

    /// Takes one ability off the list. The others are asked about again when it has resolved.
    pub fn take_hook(&mut self, seat: &Seat, mut hooks: Hooks, index: usize) -> Result<Hook, Refusal> {
        let hook = hooks.waiting.get(index).filter(|hook| seat.controls(hook.owner)).ok_or_else(Refusal::stale)?;
        self.cx.enforce(hooks.may_go_next(self.state, hook))?;
        let hook = hooks.waiting.remove(index);
        hooks.drawn = hooks.drawn.filter(|&drawn| hooks.waiting.iter().any(|hook| hook.owner == drawn));
        self.push(Step::Ask(Box::new(Question::Hooks(hooks))));
        Ok(hook)
    }

    pub fn trigger(&mut self, hook: Hook, targets: &[Id], damage_type: Option<DamageType>) -> Verdict {
        let usage = self.aim(hook.owner, hook.ability, targets, damage_type)?;
        self.push(Step::Use(usage));
        Ok(())
    }

    pub fn draw_lots(&mut self, seat: &Seat, mut hooks: Hooks) -> Verdict {
        let heroes = hooks.heroes(self.state);
        if heroes.len() < 2 || hooks.drawn.is_some() || !heroes.iter().any(|&hero| seat.controls(hero)) {
            return Err(Refusal::invalid(msg!("refusal-not-an-answer")));
        }
        let drawn = heroes[self.cx.roll(heroes[0], "lots", heroes.len() as u32) as usize - 1];
        self.announce(|state| Card::new(msg!("journal-lots", name = state.name(drawn))));
        hooks.drawn = Some(drawn);
        self.ask(Question::Hooks(hooks)).map(drop)
    }
}
