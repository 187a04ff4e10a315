//! An ability from its cost to its effects.

use std::sync::Arc;

use table::{Card, Id, Label, Message, Seat, Tone, msg};

use super::Scope;
use crate::damage::Blow;
use crate::game::{Game, Step};
use crate::{
    Ability, AbilityKind, ByHand, Creature, Effect, FreeAttack, Ongoing, Pool, Question, State, Status, Usage, Verdict,
};

/// Where an effect comes from.
#[derive(Clone, Copy)]
pub(crate) struct Cause<'a> {
    pub user: Option<Id>,
    pub ability: Option<&'a Ability>,
    pub name: &'a Label,
    pub high_roll: u8,
}

impl<'a> Cause<'a> {
    pub fn wielder(self, state: &'a State) -> Option<(&'a Creature, &'a Ability)> {
        Some((state.creature(self.user?).ok()?, self.ability?))
    }

    pub fn scope(self, state: &'a State) -> Scope<'a> {
        self.wielder(state)
            .map_or_else(Scope::default, |(user, ability)| Scope::of(user).within(ability).using(ability, 0))
    }

    /// Whether a seat knows the ability, and so may read its name and numbers.
    pub fn is_shown(self, state: &State, seat: &Seat) -> bool {
        self.wielder(state).is_none_or(|(user, ability)| user.shows_ability(ability, seat))
    }

    fn spell(self) -> Option<&'a Label> {
        self.ability.filter(|ability| ability.kind == AbilityKind::Spell).map(|spell| &spell.name)
    }
}

impl Usage {
    pub(crate) fn cause(&self, high_roll: u8) -> Cause<'_> {
        let high_roll = if self.no_high_roll { 0 } else { high_roll };
        Cause { user: Some(self.user), ability: Some(&self.ability), name: &self.ability.name, high_roll }
    }

    /// "Aria attacks the drone with Sword", as far as the seat knows the ability.
    pub(crate) fn headline(&self, state: &State, seat: &Seat) -> Message {
        let (name, targets, ability) = (state.name(self.user), state.names(&self.targets), &self.ability.name);
        match (self.ability.kind, self.cause(0).is_shown(state, seat)) {
            (AbilityKind::Attack, true) => {
                msg!("journal-attacks-with", name = name, targets = targets, ability = ability)
            }
            (AbilityKind::Attack, false) => msg!("journal-attacks", name = name, targets = targets),
            (AbilityKind::Spell, true) => msg!("journal-casts", name = name, targets = targets, ability = ability),
            (AbilityKind::Spell, false) => msg!("journal-casts-unknown", name = name, targets = targets),
            (_, true) if self.targets[..] == [self.user] => msg!("journal-uses", name = name, ability = ability),
            (_, true) => msg!("journal-uses-on", name = name, targets = targets, ability = ability),
            (_, false) => msg!("journal-uses-unknown", name = name),
        }
    }

    /// The ability's own text, for a seat that knows it.
    pub(crate) fn reminder(&self, state: &State, seat: &Seat) -> Option<Message> {
        (!self.ability.text.is_blank() && self.cause(0).is_shown(state, seat))
            .then(|| Message::plain(&self.ability.text))
    }
}

impl Game<'_, '_> {
    /// Pays first, so a miss still costs (ADD-19), and then rolls.
    pub fn begin_use(&mut self, usage: Usage) -> Verdict {
        // The first of two weapons may have felled the target, or a reaction the attacker.
        let standing = |id: &Id| self.state.creature(*id).is_ok_and(Creature::is_present);
        if usage.no_high_roll && !(standing(&usage.user) && usage.targets.iter().any(standing)) {
            return Ok(());
        }
        let costs = [
            (Pool::Mp, self.state.creature(usage.user)?.mp_cost(&usage.ability, usage.targets.len())),
            (Pool::Ip, usage.ability.cost.ip.into()),
        ];
        self.pay(usage.user, costs, |state, seat| match usage.ability.check {
            Some(_) => None,
            None => Some(Card::new(usage.headline(state, seat)).working(usage.reminder(state, seat))),
        })?;
        match usage.check() {
            Some(check) => self.roll_check(check),
            None => self.land(&usage, &usage.targets, 0),
        }
    }

    /// Spends MP and IP. The cost is journalled under `card`, or on a card of its own.
    pub fn pay(&mut self, payer: Id, costs: [(Pool, i32); 2], card: impl Fn(&State, &Seat) -> Option<Card>) -> Verdict {
        let creature = self.state.creature_mut(payer)?;
        let paid = costs.map(|(pool, cost)| (cost > 0).then(|| (pool, creature.shift(pool, -cost))));
        self.tell_some(|state, seat| {
            let mut lines = paid.iter().flatten().filter_map(|&(pool, change)| {
                let cost = msg!("pool-amount", amount = change.before - change.after, pool = pool);
                Some((msg!("journal-pays", name = state.name(payer), cost = cost), change.line(state, seat)?))
            });
            let card =
                card(state, seat).or_else(|| lines.next().map(|(pays, line)| Card::new(pays).working([line])))?;
            Some(card.working(lines.map(|(_, line)| line)))
        });
        Ok(())
    }

    /// Applies the ability to those it hit.
    pub fn land(&mut self, usage: &Usage, hit: &[Id], high_roll: u8) -> Verdict {
        let cause = usage.cause(high_roll);
        if !hit.is_empty() && usage.ability.effects.contains(&Effect::ByHand) {
            let (ability, targets) = (Arc::clone(&usage.ability), hit.to_vec());
            let by_hand = ByHand { user: usage.user, ability, targets, high_roll: cause.high_roll };
            self.push(Step::Ask(Box::new(Question::ByHand(by_hand))));
        }
        for &target in hit {
            self.replace_spell(cause, target);
            for effect in &usage.ability.effects {
                let mut effect = effect.clone();
                usage.damage_type.into_iter().for_each(|chosen| effect.retype(chosen));
                self.apply(&effect, cause, target)?;
            }
        }
        Ok(())
    }

    /// A spell replaces its own earlier casting on a target (SPL-10).
    pub fn replace_spell(&mut self, cause: Cause, target: Id) {
        if let Some(spell) = cause.spell() {
            self.end_effects(|bearer, effect| bearer == target && effect.spell.as_ref() == Some(spell));
        }
    }

    pub fn apply(&mut self, effect: &Effect, cause: Cause, target: Id) -> Verdict {
        let scope = cause.scope(self.state).on(self.state.creature(target)?);
        match *effect {
            Effect::Damage { .. } => {
                let blow = Blow::of(effect, cause.high_roll, &scope, self.state.settings);
                blow.map_or(Ok(()), |blow| self.deal(&blow, target, |state, seat| cause.is_shown(state, seat)))
            }
            Effect::Recover { pool, amount } => self.gain_or_lose(target, pool, amount.of(&scope).max(0)),
            Effect::Lose { pool, amount } => self.gain_or_lose(target, pool, -amount.of(&scope).max(0)),
            Effect::Inflict { status } => self.inflict(target, status),
            Effect::Cure { status } => self.cure(target, status),
            Effect::Grant { modifier, duration } => {
                let modifier = modifier.fixed(&scope);
                let user = cause.user.and_then(|user| self.state.creature(user).ok());
                let secret = !self.state.creature(target)?.is_hero() && !user.is_some_and(Creature::is_hero);
                let name = match user {
                    Some(user) if !secret && !cause.is_shown(self.state, &Seat::Screen) => user.sheet.name.clone(),
                    _ => cause.name.clone(),
                };
                let id = if secret { self.cx.new_secret_id() } else { self.cx.new_id() };
                let (source, spell) = (cause.user, cause.spell().cloned());
                self.grant(
                    target,
                    Ongoing {
                        id,
                        name,
                        source,
                        spell,
                        modifier,
                        duration,
                        secret,
                        ripe: false,
                        abilities: Vec::new(),
                        charges: None,
                        arcanum: false,
                    },
                )
            }
            Effect::FreeAttack { no_high_roll, any_weapon } => {
                let free = FreeAttack { attacker: target, no_high_roll, any_weapon };
                self.push(Step::Ask(Box::new(Question::FreeAttack(free))));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub fn gain_or_lose(&mut self, target: Id, pool: Pool, by: i32) -> Verdict {
        let change = self.state.creature_mut(target)?.shift(pool, by);
        // The full amount is told, since what a hidden pool really gained would give its level away.
        self.tell(|state, seat| {
            let (name, amount) = (state.name(target), msg!("pool-amount", amount = by.abs(), pool = pool));
            let headline = if by < 0 {
                msg!("journal-loses", name = name, amount = amount)
            } else {
                msg!("journal-recovers", name = name, amount = amount)
            };
            Card::new(headline).working(change.line(state, seat))
        });
        self.feel(change)
    }

    /// A status does not stack with itself (STA-1).
    pub fn inflict(&mut self, target: Id, status: Status) -> Verdict {
        let creature = self.state.creature_mut(target)?;
        let immune = creature.is_immune(status);
        if immune { &mut creature.known.immunities } else { &mut creature.statuses }.insert(status);
        self.announce(|state| {
            let name = state.name(target);
            if immune {
                Card::new(msg!("journal-immune", name = name, status = status))
            } else {
                Card::new(msg!("journal-suffers", name = name, status = status)).badge(status.message(), Tone::Bad)
            }
        });
        Ok(())
    }

    pub fn cure(&mut self, target: Id, status: Option<Status>) -> Verdict {
        self.state.creature_mut(target)?.statuses.retain(|&held| status.is_some_and(|cured| cured != held));
        self.announce(|state| {
            Card::new(match status {
                Some(status) => msg!("journal-cured", name = state.name(target), status = status),
                None => msg!("journal-cured-all", name = state.name(target)),
            })
        });
        Ok(())
    }
}
