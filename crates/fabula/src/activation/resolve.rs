//! An ability from its cost to its last effect.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use table::{Card, Id, Message, Seat, msg};

use crate::ability::{AbilityKind, Effect, Limit, Trigger};
use crate::activation::{Activation, ByHand, Cause, Event, Hook, Hooks, Scope, UsedUp};
use crate::basics::Verdict;
use crate::check::{Outcome, Roll};
use crate::creature::Creature;
use crate::engine::{Game, Question, State, Step};

/// An ability whose check is settled. Reactions may yet change what it does, and to whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PendingHit {
    #[serde(rename = "usage")]
    pub activation: Activation,
    pub hits: Hits,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hits {
    /// The creatures hit. One that takes another's place may be listed twice.
    pub on: SmallVec<[Id; 4]>,
    pub roll: Option<Roll>,
    pub critical: bool,
}

impl Activation {
    /// "Aria attacks the drone with Sword", as far as the seat knows the ability.
    pub(crate) fn headline(&self, state: &State, seat: &Seat) -> Message {
        let (name, targets, ability) = (state.name(self.user), state.names(&self.targets), &self.ability.name);
        let alone = self.targets.iter().all(|&target| target == self.user);
        match (self.ability.kind, self.cause().is_shown(state, seat)) {
            (AbilityKind::Attack, true) => {
                msg!("journal-attacks-with", name = name, targets = targets, ability = ability)
            }
            (AbilityKind::Attack, false) => msg!("journal-attacks", name = name, targets = targets),
            (AbilityKind::Spell, true) => msg!("journal-casts", name = name, targets = targets, ability = ability),
            (AbilityKind::Spell, false) => msg!("journal-casts-unknown", name = name, targets = targets),
            (_, true) if alone => msg!("journal-uses", name = name, ability = ability),
            (_, true) => msg!("journal-uses-on", name = name, targets = targets, ability = ability),
            (_, false) => msg!("journal-uses-unknown", name = name),
        }
    }

    /// Journal lines for the riders and the ability's text, for a seat that knows them.
    pub(crate) fn reminder(&self, state: &State, seat: &Seat) -> Vec<Message> {
        let known = |rider: &&Arc<_>| state.creature(self.user).is_ok_and(|user| user.shows_ability(rider, seat));
        let riders = self.riders.iter().filter(known).map(|rider| msg!("journal-with-rider", ability = &rider.name));
        let shown = !self.ability.text.is_blank() && self.cause().is_shown(state, seat);
        riders.chain(shown.then(|| Message::plain(&self.ability.text))).collect()
    }
}

impl Hits {
    pub fn certain(activation: &Activation) -> Self {
        Self { on: activation.targets.clone(), ..Self::default() }
    }
}

impl PendingHit {
    /// Replaces one target with another, and returns whether the same roll hits the new one.
    fn redirect(&mut self, from: Id, to: &Creature) -> bool {
        let activation = &mut self.activation;
        let eased =
            if activation.ability.kind == AbilityKind::Attack { activation.options.situation.into() } else { 0 };
        let outcome = self
            .hits
            .roll
            .zip(activation.ability.check)
            .map(|(roll, check)| roll.outcome(activation.numbers.result, to.defense(check.against) - eased));
        let hits = self.hits.critical || outcome.is_none_or(Outcome::succeeds);
        activation.targets.iter_mut().find(|target| **target == from).into_iter().for_each(|target| *target = to.id);
        if let Some(place) = self.hits.on.iter().position(|&hit| hit == from) {
            self.hits.on.remove(place);
        }
        self.hits.on.extend(hits.then_some(to.id));
        hits
    }
}

impl Game<'_, '_> {
    /// Pays for an ability, so that a miss still costs (ADD-19), and then rolls its check.
    pub fn begin_use(&mut self, mut activation: Activation) -> Verdict {
        // The first of two weapons may have felled the target, or a reaction the attacker.
        let standing = |id: &Id| self.state.creature(*id).is_ok_and(Creature::is_present);
        if activation.no_high_roll && !(standing(&activation.user) && activation.targets.iter().any(standing)) {
            return Ok(());
        }
        if let Some(ability) = activation.again.take() {
            let event = activation.event.as_deref().cloned().unwrap_or_default();
            let again = Hook { owner: activation.user, ability, event, depth: activation.depth, forced: false };
            self.push(Step::Ask(Box::new(Question::Hooks(Hooks::of(vec![again])))));
        }
        let automatic = activation.add_automatic_riders(self.state, Trigger::Declaring);
        activation.riders.extend(automatic);
        activation.reaches_out =
            activation.targets.iter().any(|&id| !self.state.find(id).is_some_and(Creature::is_present));
        self.commit(&mut activation)?;
        match (activation.ability.check, activation.ability.contest) {
            (Some(check), _) => {
                let user = self.state.creature(activation.user)?;
                self.roll_check(activation.into_check(self.state, user, check))
            }
            (None, Some(attributes)) => self.contest(activation, attributes),
            (None, None) => self.resolve_without_roll(&mut activation),
        }
    }

    /// Pays for an activation and counts it against its limit. Journals the use, unless a check's card will.
    pub fn commit(&mut self, activation: &mut Activation) -> Verdict {
        self.depth = activation.depth;
        activation.paid = self.pay(activation.user, activation.price, |state, seat| {
            let card = || Card::new(activation.headline(state, seat)).working(activation.reminder(state, seat));
            activation.ability.check.is_none().then(card)
        })?;
        activation.riders.iter().try_for_each(|rider| self.use_up(activation.user, rider))?;
        self.use_up(activation.user, &activation.ability)
    }
    pub fn resolve_without_roll(&mut self, activation: &mut Activation) -> Verdict {
        self.resolve_hits(activation, &mut Hits::certain(activation))
    }

    /// Raises the triggers that may change a hit, and then applies the ability. A rider joins the pending hit instead.
    pub fn resolve_hits(&mut self, activation: &mut Activation, hits: &mut Hits) -> Verdict {
        let user = activation.user;
        self.depth = activation.depth;
        if activation.ability.is_rider() {
            let Some(pending_hit) = Self::pending_hit_in(&mut self.steps) else { return Ok(()) };
            if pending_hit
                .hits
                .on
                .iter()
                .filter_map(|&id| self.state.find(id))
                .any(|hit| activation.works_on(self.state, hit))
            {
                pending_hit.activation.add_rider(self.state, &activation.ability, activation.price.mp);
            } else {
                self.announce_no_effect();
            }
            return Ok(());
        }
        let before = self.raised.len();
        if hits.roll.is_some() && !hits.on.is_empty() {
            let riders = activation.add_automatic_riders(self.state, Trigger::Hitting);
            riders.iter().try_for_each(|rider| self.use_up(user, rider))?;
            self.raise_with(user, Trigger::Hitting, |_| Event::of(activation).involving(&hits.on));
        }
        if activation.ability.is_hostile() {
            for &target in activation.targets.iter().filter(|&&target| target != user) {
                self.raise_with(target, Trigger::Targeted, |_| Event::of(activation));
            }
            self.raise_for_others(user, Trigger::AllyThreatened, |state, guardian| {
                let side = |id| state.creature(id).ok().map(|creature| creature.side);
                // Only a guardian that reacts to being attacked gains from intercepting a miss.
                let reacts_to_attacks =
                    state.creature(guardian).is_ok_and(|guardian| guardian.has_trigger(Trigger::Attacked));
                let threatened = if reacts_to_attacks { &activation.targets[..] } else { &hits.on[..] };
                let allies = threatened.iter().copied().filter(|&id| id != guardian && side(id) == side(guardian));
                Event { involved: allies.filter(|&id| side(id) != side(user)).collect(), ..Event::of(activation) }
            });
        }
        if self.raised.len() == before {
            return self.take_effect(activation, hits);
        }
        self.push(Step::Land(Box::new(PendingHit { activation: activation.clone(), hits: hits.clone() })));
        Ok(())
    }

    /// The pending hit that the current reaction answers.
    fn pending_hit_in(steps: &mut [Step]) -> Option<&mut PendingHit> {
        steps
            .iter_mut()
            .rev()
            .find_map(|step| if let Step::Land(pending_hit) = step { Some(&mut **pending_hit) } else { None })
    }

    /// Redirects the pending hit from one creature to another or, with no `to`, to its own user.
    pub fn redirect(&mut self, from: Id, to: Option<Id>) -> Verdict {
        let Some(pending_hit) =
            Self::pending_hit_in(&mut self.steps).filter(|pending_hit| pending_hit.activation.targets.contains(&from))
        else {
            return Ok(());
        };
        let to = to.unwrap_or(pending_hit.activation.user);
        let hits = pending_hit.redirect(from, self.state.creature(to)?);
        self.announce(|state| {
            let card = Card::new(msg!("journal-redirected", name = state.name(to), from = state.name(from)));
            if hits {
                card.badge(msg!("check-hit"), table::Tone::Bad)
            } else {
                card.badge(msg!("check-miss"), table::Tone::Good)
            }
        });
        Ok(())
    }

    pub fn take_effect(&mut self, activation: &mut Activation, Hits { on: hit, critical, .. }: &mut Hits) -> Verdict {
        let user = activation.user;
        self.depth = activation.depth;
        if activation.event.is_none() {
            self.raise_with(user, Trigger::Used, |_| Event::of(activation).involving(&activation.targets));
        }
        self.roll_side_dice(activation)?;
        let has_left = |id: &Id| !activation.reaches_out && !self.state.find(*id).is_some_and(Creature::is_present);
        let gone = Vec::from_iter(hit.iter().copied().filter(has_left));
        hit.retain(|id| !gone.contains(id));
        for gone in gone {
            self.announce(|state| Card::new(msg!("pending-target-gone", name = state.name(gone))));
        }
        if !hit.is_empty() {
            let aimed_at = hit.len();
            hit.retain(|id| self.state.find(*id).is_some_and(|target| activation.works_on(self.state, target)));
            if hit.is_empty() {
                self.announce_no_effect();
            } else if hit.len() < aimed_at {
                self.cx.reveal();
            }
        }
        if !hit.is_empty() && activation.ability.effects.iter().any(|effect| matches!(effect, Effect::ByHand)) {
            let (ability, high_roll) = (Arc::clone(&activation.ability), activation.cause().high_roll);
            self.push(Step::Ask(Box::new(Question::ByHand(ByHand {
                user,
                ability,
                targets: hit.to_vec(),
                high_roll,
            }))));
        }
        let damaged = self.affect(activation, hit)?;
        if !activation.ability.afterwards.is_empty() && (!hit.is_empty() || activation.targets.is_empty()) {
            let cause = Cause { about: hit.first().copied(), ..activation.cause() };
            activation.ability.afterwards.iter().try_for_each(|effect| self.apply(effect, cause, user))?;
        }

        if !damaged.is_empty() {
            self.raise_with(user, Trigger::DealtDamage, |_| Event::of(activation).involving(&damaged));
        }
        match activation.ability.kind {
            AbilityKind::Attack => {
                activation
                    .targets
                    .iter()
                    .for_each(|&target| self.raise_with(target, Trigger::Attacked, |_| Event::of(activation)));
            }
            AbilityKind::Spell if activation.event.is_none() => self.raise_seeing_spell(activation),
            _ => {}
        }
        if !activation.ability.opportunity.is_empty() && *critical {
            self.attach_special_opportunity(Activation { targets: hit.clone(), ..activation.clone() });
        }
        Ok(())
    }

    /// Journals that the target failed a secret condition, which tells the players something of it.
    fn announce_no_effect(&mut self) {
        self.cx.reveal();
        self.announce(|_| Card::new(msg!("journal-no-effect")));
    }

    /// Applies the effects to each target, counts what they lose, and returns who took damage.
    fn affect(&mut self, activation: &mut Activation, hit: &[Id]) -> Result<SmallVec<[Id; 4]>, table::Refusal> {
        let (mut damaged, mut loss) = (SmallVec::new(), 0);
        for &target in hit {
            let before = self.state.creature(target).map(|target| (target.hp, target.mp))?;
            if !activation.continues {
                self.replace_spell(activation.cause(), target);
            }
            activation.ability.effects.iter().try_for_each(|effect| self.apply(effect, activation.cause(), target))?;
            let (hp, mp) = self.state.creature(target).map(|target| (before.0 - target.hp, before.1 - target.mp))?;
            loss += hp.max(0) + mp.max(0);
            if hp > 0 && activation.ability.deals_damage() {
                damaged.push(target);
            }
            if activation.ability.limit == Some(Limit::Target) {
                let spent = UsedUp { ability: activation.ability.id, limit: Limit::Target, target: Some(target) };
                self.state.creature_mut(activation.user)?.spent.push(spent);
            }
        }
        activation.numbers.loss = loss;
        Ok(damaged)
    }

    /// Raises `SeeingSpell` with the spell as its caster knows it, without this casting's choices and riders.
    fn raise_seeing_spell(&mut self, activation: &Activation) {
        self.raise_for_others(activation.user, Trigger::SeeingSpell, |state, _| {
            let mut known = state.creature(activation.user).into_iter().flat_map(Creature::abilities);
            Event { ability: known.find(|own| own.id == activation.ability.id).cloned(), ..Event::of(activation) }
        });
    }
}

impl Activation {
    /// Whether a target is what the ability needs, which a player may not have known when aiming.
    fn works_on(&self, state: &State, target: &Creature) -> bool {
        let scope = Scope { target: Some(target), ..self.context(state) };
        let mut secret = self.ability.conditions.iter().filter(|held| held.fact_needed().is_some());
        secret.all(|condition| condition.holds(&scope))
    }
}
