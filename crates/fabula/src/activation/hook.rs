//! Abilities that an event sets off, and the order in which they resolve (GEN-3 to GEN-5).

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use table::{Card, Id, Refusal, Seat, msg};
use ts_rs::TS;

use crate::ability::{Ability, Condition, Keyword, Trigger, Whom};
use crate::activation::{Activation, Aim, Numbers, Occasion, Picked, Scope};
use crate::basics::{Verdict, limits};
use crate::campaign::ids;
use crate::check::Stake;
use crate::creature::{Creature, Standing};
use crate::engine::{Game, Question, State, Step};
use crate::sheet::PartId;

/// What has happened, as far as the abilities that it sets off can ask.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub involved: SmallVec<[Id; 4]>,
    /// The creature that caused the event, with `ability`, on so many `targets`.
    pub source: Option<Id>,
    pub ability: Option<Arc<Ability>>,
    pub targets: usize,
    pub numbers: Numbers,
    /// The clock that a check has moved.
    pub stake: Option<Stake>,
}

/// An ability whose trigger has happened. Its conditions held then, and only those about targets are asked again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hook {
    pub owner: Id,
    pub ability: Arc<Ability>,
    pub event: Event,
    pub depth: u8,
    /// Whether the owner must resolve the ability, and cannot pass.
    pub forced: bool,
}

/// Simultaneous abilities. Each waits for its owner's tap, so the players pick the order by taking them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hooks {
    pub waiting: Vec<Hook>,
    /// The hero who goes next, as decided by drawing lots (GEN-4).
    pub drawn: Option<Id>,
}

/// Names one of the abilities that a prompt waits on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum HookRef {
    /// An index into the prompt's list, which cannot change while the prompt has its id.
    Place(usize),
    /// A reaction to a roll. Those are listed afresh from the sheets, so an index would not be stable.
    Ability { owner: Id, ability: Option<PartId> },
}

impl Event {
    /// Something that a creature did, which involves that creature.
    pub(crate) fn by(source: Id) -> Self {
        Self { source: Some(source), ..Self::default() }.involving(&[source])
    }

    pub(crate) fn of(activation: &Activation) -> Self {
        let ability = Some(Arc::clone(&activation.ability));
        Self { ability, targets: activation.targets.len(), numbers: activation.numbers, ..Self::by(activation.user) }
    }

    pub(crate) fn involving(self, involved: &[Id]) -> Self {
        Self { involved: involved.into(), ..self }
    }

    /// The scope `own`, with this event's source, ability, target count and numbers.
    pub(crate) fn scope<'a>(&'a self, state: &'a State, own: Scope<'a>) -> Scope<'a> {
        let source = self.source.and_then(|source| state.creature(source).ok());
        Scope { source, ability: self.ability.as_deref(), targets: self.targets, numbers: self.numbers, ..own }
    }
}

impl Hook {
    pub(crate) fn aim<'a>(&'a self, state: &'a State) -> Option<Aim<'a>> {
        Some(Aim {
            state,
            user: state.creature(self.owner).ok()?,
            ability: &self.ability,
            occasion: Occasion::Hook(self),
        })
    }

    /// Whether the hook can still be used. At 0 HP only `ZeroHp` abilities can, and those lapse if the owner is saved.
    pub(crate) fn is_live(&self, state: &State) -> bool {
        let able = if self.ability.trigger == Trigger::ZeroHp { Standing::Falling } else { Standing::Present };
        self.aim(state).is_some_and(|aim| aim.user.standing == able && aim.is_possible())
    }

    /// The hook's activation, if the ability is automatic and leaves nothing to choose.
    fn automatic_activation(&self, state: &State) -> Option<Activation> {
        let aim = self.aim(state).filter(|aim| aim.ability.automatic && aim.ability.damage_choices.is_empty())?;
        let activation = aim.variants().is_empty().then(|| aim.trial(None, &[]).ok())??;
        let whom = activation.ability.whom();
        let open = aim.among(whom).filter(|target| aim.reaches(&activation, target).is_ok()).count();
        (!whom.is_chosen() || (whom == Whom::OneInvolved && open == 1)).then_some(activation)
    }
}

impl State {
    /// The abilities of one creature that an event sets off, and that it could use.
    pub(crate) fn hooks(
        &self,
        owner: &Creature,
        trigger: Trigger,
        depth: u8,
        event: impl FnOnce(&Self) -> Event,
    ) -> Vec<Hook> {
        let mut with_trigger =
            owner.abilities().filter(|own| own.trigger == trigger && !own.is_automatic_rider()).peekable();
        let Some(event) = with_trigger.peek().map(|_| event(self)) else { return Vec::new() };
        let is_triggered = |own: &&Arc<Ability>| {
            let scope = event.scope(self, self.scope(owner).within(own));
            let (now, later): (Vec<_>, Vec<_>) =
                own.conditions.iter().partition(|condition| !condition.is_about_target());
            // A secret condition counts as met, or the offer would reveal it. An automatic ability makes no offer.
            let suits = |target: &Creature| {
                let scope = scope.on(target);
                later
                    .iter()
                    .all(|condition| (!own.automatic && condition.is_secret_in(&scope)) || condition.holds(&scope))
            };
            let of_involved = own.is_rider() || matches!(own.targets.whom, Whom::Involved | Whom::OneInvolved);
            now.iter().all(|condition| condition.holds(&scope))
                && (!of_involved || event.involved.iter().any(|&id| self.creature(id).is_ok_and(suits)))
        };
        let hook = |own: &Arc<Ability>| {
            let mut ability = Ability::clone(own);
            ability.conditions.retain(Condition::is_about_target);
            Hook { owner: owner.id, ability: Arc::new(ability), event: event.clone(), depth, forced: false }
        };
        with_trigger.filter(is_triggered).map(hook).filter(|hook| hook.is_live(self)).collect()
    }
}

impl Hooks {
    pub(crate) fn of(waiting: Vec<Hook>) -> Self {
        Self { waiting, drawn: None }
    }

    pub(crate) fn place_of(&self, hook: HookRef) -> Option<usize> {
        match hook {
            HookRef::Place(place) => (place < self.waiting.len()).then_some(place),
            HookRef::Ability { owner, ability } => {
                self.waiting.iter().position(|hook| hook.owner == owner && hook.ability.id == ability)
            }
        }
    }

    /// The heroes with an ability waiting.
    pub(crate) fn heroes(&self, state: &State) -> Vec<Id> {
        let waits = |id: Id| self.waiting.iter().any(|hook| hook.owner == id);
        state.creatures.iter().filter(|creature| creature.is_hero() && waits(creature.id)).map(|hero| hero.id).collect()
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

    /// Whose abilities a seat's one tap passes. The GM's passes the heroes' first, and keeps the foes'.
    pub(crate) fn passed_by(&self, state: &State, seat: &Seat) -> Vec<Id> {
        let heroes = self.heroes(state);
        let own = self.waiting.iter().filter(|hook| !hook.forced && seat.controls(hook.owner)).map(|hook| hook.owner);
        own.filter(|owner| heroes.is_empty() || heroes.contains(owner)).collect()
    }

    /// Keeps the hooks for which `waits` holds, and forgets a drawn hero who has none left.
    pub(crate) fn keep(&mut self, waits: impl Fn(&Hook) -> bool) {
        self.waiting.retain(waits);
        self.drawn = self.drawn.filter(|&drawn| self.waiting.iter().any(|hook| hook.owner == drawn));
    }
}

impl Game<'_, '_> {
    pub fn raise(&mut self, owner: Id, trigger: Trigger) {
        self.raise_with(owner, trigger, |_| Event::by(owner));
    }

    /// `event` is called only if the creature has an ability with this trigger.
    pub fn raise_with(&mut self, owner: Id, trigger: Trigger, event: impl FnOnce(&State) -> Event) {
        let Some(creature) = self.state.find(owner).filter(|owner| owner.has_trigger(trigger)) else { return };
        for hook in self.state.hooks(creature, trigger, self.depth.saturating_add(1), event) {
            if self.may_go_deeper(owner, hook.depth) {
                if self.state.has_secrets(owner) {
                    self.cx.reveal();
                }
                self.raised.push(hook);
            }
        }
    }

    /// Raises a trigger for everyone but one creature.
    pub fn raise_for_others(&mut self, except: Id, trigger: Trigger, event: impl Fn(&State, Id) -> Event) {
        let listeners = self.state.creatures.iter().filter(|other| other.id != except && other.has_trigger(trigger));
        for other in ids(listeners) {
            self.raise_with(other, trigger, |state| event(state, other));
        }
    }

    /// Counts a triggered ability, and returns whether the chain is still within its limits of depth and size.
    pub fn may_go_deeper(&mut self, owner: Id, depth: u8) -> bool {
        self.triggered_count += 1;
        let within = depth <= limits::DEPTH && self.triggered_count <= limits::WAITING;
        if !within && !std::mem::replace(&mut self.chain_stopped, true) {
            self.announce(|state| Card::new(msg!("journal-depth-cap", name = state.name(owner))));
        }
        within
    }

    /// Pushes the raised hooks, to resolve in this order: heroes' automatic ones, prompted ones, foes' automatic ones.
    pub fn stack_raised(&mut self) {
        let mut raised = std::mem::take(&mut self.raised);
        // Heroes' abilities go at the front, so that their places in the list tell nothing of the foes'.
        let is_foe = |hook: &Hook| self.state.creature(hook.owner).is_ok_and(|owner| !owner.is_hero());
        raised.sort_by_key(is_foe);
        let (automatic, asked): (Vec<_>, _) =
            raised.into_iter().partition(|hook| hook.automatic_activation(self.state).is_some());
        let (foes, heroes): (Vec<_>, _) = automatic.into_iter().partition(is_foe);
        let steps = |hooks: Vec<Hook>| hooks.into_iter().map(|hook| Step::Trigger(Box::new(hook)));
        let ask = Step::Ask(Box::new(Question::Hooks(Hooks::of(asked))));
        steps(heroes).chain([ask]).chain(steps(foes)).rev().for_each(|step| self.push(step));
    }

    pub fn trigger_automatically(&mut self, hook: &Hook) -> Verdict {
        let activation = hook.is_live(self.state).then(|| hook.automatic_activation(self.state)).flatten();
        activation.map_or(Ok(()), |activation| self.begin_use(activation))
    }

    /// Takes one ability off the list. The others are asked about again when it has resolved.
    pub fn trigger(&mut self, seat: &Seat, mut hooks: Hooks, hook: HookRef, picked: Picked) -> Verdict {
        let index = hooks.place_of(hook).ok_or_else(Refusal::stale)?;
        let hook = hooks.waiting.get(index).filter(|hook| seat.controls(hook.owner)).ok_or_else(Refusal::stale)?;
        self.cx.enforce(hooks.may_go_next(self.state, hook))?;
        let hook = hooks.waiting.remove(index);
        let activation = self.aim(hook.owner, &hook.ability, picked, Occasion::Hook(&hook))?;
        let infuses = |hook: &Hook| hook.ability.keywords.contains(&Keyword::Infusion);
        hooks.keep(|other| !(infuses(&hook) && infuses(other)));
        self.push(Step::Ask(Box::new(Question::Hooks(hooks))));
        self.push(Step::Use(Box::new(activation)));
        Ok(())
    }

    pub fn pass_hooks(&mut self, seat: &Seat, mut hooks: Hooks) -> Verdict {
        let passing = hooks.passed_by(self.state, seat);
        if passing.is_empty() {
            return Err(Refusal::invalid(msg!("refusal-not-an-answer")));
        }
        hooks.keep(|hook| hook.forced || !passing.contains(&hook.owner));
        self.push(Step::Ask(Box::new(Question::Hooks(hooks))));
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
