//! What each effect does to one target.

use std::sync::Arc;

use table::{Card, Id, Label, Message, Seat, msg};

use crate::ability::{
    Ability, AbilityKind, Duration, Effect, Keyword, Modifier, Pool, Property, Stat, Trigger, Variant,
};
use crate::activation::{AbilityRef, Activation, Event, FreeAction, Numbers, Scope};
use crate::basics::{DamageType, Source, Status, Sum, Verdict};
use crate::conflict::OutgoingDamage;
use crate::creature::{Creature, Fact, Ongoing};
use crate::engine::{Game, Question, State, Step};

/// Where an effect comes from.
#[derive(Clone, Copy)]
pub(crate) struct Cause<'a> {
    pub user: Option<Id>,
    pub ability: Option<&'a Ability>,
    pub name: &'a Label,
    pub high_roll: u8,
    pub activation: Option<&'a Activation>,
    /// Whom conditions and amounts take for the target, if not whoever the effect is applied to.
    pub about: Option<Id>,
}

impl<'a> Cause<'a> {
    /// A cause that is not an ability, such as an opportunity.
    pub fn named(user: Option<Id>, name: &'a Label) -> Self {
        Self { user, ability: None, name, high_roll: 0, activation: None, about: None }
    }

    pub fn user_and_ability(self, state: &'a State) -> Option<(&'a Creature, &'a Ability)> {
        Some((state.find(self.user?)?, self.ability?))
    }

    /// The scope for evaluating amounts and bonuses.
    pub fn scope(self, state: &'a State) -> Scope<'a> {
        if let Some(activation) = self.activation {
            return activation.scope(state);
        }
        self.user_and_ability(state).map_or_else(Scope::default, |(user, it)| state.scope(user).within(it).using(it, 0))
    }

    /// The scope for testing conditions. In a reaction it describes the triggering ability, not the reaction.
    pub fn context(self, state: &'a State) -> Scope<'a> {
        self.activation.map_or_else(|| self.scope(state), |activation| activation.context(state))
    }

    /// Whether a seat knows the ability, and so may read its name and numbers.
    pub fn is_shown(self, state: &State, seat: &Seat) -> bool {
        self.user_and_ability(state).is_none_or(|(user, ability)| user.shows_ability(ability, seat))
    }

    /// The name that players may read: the ability's if they know it, and otherwise its user's.
    pub fn public_name(self, state: &State) -> Label {
        let hidden = self.user_and_ability(state).filter(|_| !self.is_shown(state, &Seat::Screen));
        hidden.map_or(self.name, |(user, _)| &user.sheet.name).clone()
    }

    fn spell(self) -> Option<&'a Label> {
        self.ability.filter(|ability| ability.kind == AbilityKind::Spell).map(|spell| &spell.name)
    }
}

impl Activation {
    pub(crate) fn cause(&self) -> Cause<'_> {
        let high_roll = if self.no_high_roll { 0 } else { self.numbers.high_roll as u8 };
        let named = Cause::named(Some(self.user), &self.ability.name);
        Cause { ability: Some(&self.ability), high_roll, activation: Some(self), ..named }
    }
}

impl Game<'_, '_> {
    /// A spell replaces its own earlier casting on a target (SPL-10).
    pub fn replace_spell(&mut self, cause: Cause, target: Id) {
        if let Some(spell) = cause.spell() {
            self.end_effects(|bearer, effect| bearer == target && effect.spell.as_ref() == Some(spell));
        }
    }
    pub fn apply(&mut self, effect: &Effect, cause: Cause, target: Id) -> Verdict {
        // How an effect turns out tells something of whoever takes it, and of whoever causes it.
        if self.cx.is_recording() && cause.user.into_iter().chain([target]).any(|id| self.state.has_secrets(id)) {
            self.cx.reveal();
        }
        let subject = self.state.creature(cause.about.unwrap_or(target))?;
        let scope = cause.scope(self.state).on(subject);
        match *effect {
            Effect::Damage { .. } => {
                let dealt = Sum::new(self.cx.is_recording());
                let Some(outgoing) =
                    OutgoingDamage::summed(dealt, effect, cause.high_roll, &scope, self.state.settings)
                else {
                    return Ok(());
                };
                self.hurt(cause, target, true, |game| {
                    game.deal(&outgoing, target, |state, seat| cause.is_shown(state, seat))
                })
            }
            Effect::Recover { pool, amount } => self.restore(cause, target, pool, amount.of(&scope).max(0)),
            Effect::Lose { pool, amount } => {
                let amount = amount.of(&scope).max(0);
                self.hurt(cause, target, false, |game| game.gain_or_lose(target, pool, -amount))
            }
            Effect::Inflict { status } => self.inflict(target, status),
            Effect::Cure { status } => self.cure(target, status),
            Effect::Grant { modifier: Modifier::AttackType { damage_type, attack: None }, duration }
                if let Some(activation) = cause.activation.filter(|_| cause.spell().is_some()) =>
            {
                self.change_one_weapon(activation, target, damage_type, duration)
            }
            Effect::Grant { modifier, duration } => {
                let modifier = modifier.fixed(&scope);
                if modifier == Property::Provoked.into() {
                    self.end_effects(|bearer, effect| bearer == target && effect.modifier == modifier);
                }
                let effect = self.ongoing(cause, target, modifier, duration)?;
                self.grant(target, effect)
            }
            Effect::Bestow { ref abilities, duration, charges } => {
                let effect = self.ongoing(cause, target, Modifier::Reminder, duration)?;
                let lend = |lent: &Arc<Ability>| {
                    let name = if lent.name.is_blank() { &effect.name } else { &lent.name }.clone();
                    let origin = cause.ability.and_then(|lender| lender.origin.clone());
                    Arc::new(Ability { id: None, name, origin, ..Ability::clone(lent) })
                };
                self.grant(target, Ongoing { abilities: abilities.iter().map(lend).collect(), charges, ..effect })
            }
            Effect::FreeAttack { .. } | Effect::FreeAction { .. } => {
                let free = FreeAction::of(effect, cause, self.state, target);
                if let Some(free) = free.filter(|free| self.may_go_deeper(target, free.depth)) {
                    self.push(Step::Ask(Box::new(Question::FreeAction(free))));
                }
                Ok(())
            }
            Effect::If { ref conditions, ref effects, ref otherwise } => {
                let branch = if cause.context(self.state).on(subject).meets(conditions) { effects } else { otherwise };
                branch.iter().try_for_each(|effect| self.apply(effect, cause, target))
            }
            _ => self.apply_rare_effect(effect, cause, target),
        }
    }

    /// A spell changes the damage type of one of its target's attacks. With several, its caster picks (DMG-6).
    fn change_one_weapon(
        &mut self,
        activation: &Activation,
        target: Id,
        damage_type: DamageType,
        duration: Duration,
    ) -> Verdict {
        let bearer = self.state.creature(target)?;
        let is_armed = bearer.attacks().any(|attack| attack != AbilityRef::Unarmed);
        let attacks = bearer.attacks().filter(|attack| !is_armed || *attack != AbilityRef::Unarmed);
        let mut options = Vec::from_iter(attacks.filter_map(|attack| bearer.ability(&attack).ok()).map(|attack| {
            let modifier = Modifier::AttackType { damage_type, attack: attack.id };
            Variant {
                name: attack.name.clone(),
                effects: vec![Effect::Grant { modifier, duration }],
                ..Variant::default()
            }
        }));
        // A list of a foe's attacks would tell them to a player who has not studied it.
        if !self.state.has_secrets(activation.user) && !bearer.shows(Fact::Attacks, &Seat::Screen) {
            options.truncate(1);
        }
        match &options[..] {
            [only] => self.apply(&only.effects[0], activation.cause(), target),
            _ => {
                self.make_user_pick(activation, options, Some(target));
                Ok(())
            }
        }
    }

    /// Runs something that may cost a creature HP, and follows that up. Damage and loss are different events.
    fn hurt(&mut self, cause: Cause, target: Id, damage: bool, harm: impl FnOnce(&mut Self) -> Verdict) -> Verdict {
        let before = self.state.creature(target)?.hp;
        harm(self)?;
        let victim = self.state.creature_mut(target)?;
        let loss = before - victim.hp;
        if loss > 0 && victim.hp == 0 {
            victim.felled_by = cause.user;
        }
        let event = |_: &State| {
            let event = cause.activation.map(Event::of).or(cause.user.map(Event::by)).unwrap_or_default();
            Event { numbers: Numbers { loss, ..event.numbers }, ..event }
        };
        if loss > 0 && damage {
            self.raise_with(target, Trigger::TookDamage, event);
        }
        if loss > 0 && cause.user.is_some_and(|user| user != target) {
            self.raise_with(target, Trigger::LostHp, event);
        }
        Ok(())
    }

    /// Restores a pool, with the healer's bonuses, then `HalfRestoration`, then the target's own bonuses.
    fn restore(&mut self, cause: Cause, target: Id, pool: Pool, amount: i32) -> Verdict {
        let paid_in_hp = |activation: &Activation| {
            activation.price.hp > 0 && activation.user == target && activation.ability.kind == AbilityKind::Spell
        };
        if pool == Pool::Hp && cause.activation.is_some_and(paid_in_hp) {
            return Ok(());
        }
        let (scope, mut sum) = (cause.scope(self.state), Sum::default().plus(amount, Source::Base));
        if let Some(user) = scope.user.filter(|_| pool != Pool::Ip && amount > 0) {
            user.add_bonuses(&mut sum, &scope, &[Stat::Restoration]);
            if user.has_in(&scope, Property::HalfRestoration) {
                sum.add(sum.total() / 2 - sum.total(), || Source::Halved);
            }
        }
        let recipient = self.state.creature(target)?;
        if pool == Pool::Hp && amount > 0 {
            recipient.add_bonuses(&mut sum, &Scope::of(recipient), &[Stat::HpRecovered]);
        }
        let open = recipient.is_hero() && cause.is_shown(self.state, &Seat::Screen);
        let working =
            |seat: &Seat| (sum.total() != amount && (open || seat.is_gm())).then(|| Message::plain(sum.equation()));
        self.change_pool(target, pool, sum.total().max(0), working)
    }

    fn ongoing(
        &mut self,
        cause: Cause,
        target: Id,
        modifier: Modifier,
        duration: Duration,
    ) -> Result<Ongoing, table::Refusal> {
        let by_a_hero = cause.user.is_some_and(|user| self.state.creature(user).is_ok_and(Creature::is_hero));
        let secret = !self.state.creature(target)?.is_hero() && !by_a_hero;
        Ok(Ongoing {
            id: if secret { self.cx.new_secret_id() } else { self.cx.new_id() },
            name: if secret { cause.name.clone() } else { cause.public_name(self.state) },
            source: cause.user,
            spell: cause.spell().cloned(),
            modifier,
            duration,
            secret,
            bearer_turn_started: false,
            abilities: Vec::new(),
            charges: None,
            granted_in: self.state.turn().filter(|turn| turn.actor.is_none()).map(|turn| turn.id),
            arcanum: cause.ability.is_some_and(|ability| ability.keywords.contains(&Keyword::Summoning)),
        })
    }

    pub fn gain_or_lose(&mut self, target: Id, pool: Pool, by: i32) -> Verdict {
        self.change_pool(target, pool, by, |_| None)
    }

    fn change_pool(&mut self, target: Id, pool: Pool, by: i32, working: impl Fn(&Seat) -> Option<Message>) -> Verdict {
        let change = self.state.creature_mut(target)?.shift(pool, by);
        self.tell(|state, seat| {
            // Where the pool is hidden the full amount is told, since what it really gained would give its level away.
            let line = change.line(state, seat);
            let gained = if line.is_some() { change.after - change.before } else { by };
            let (name, amount) = (state.name(target), |amount: i32| msg!("pool-amount", amount = amount, pool = pool));
            if by > 0 && gained == 0 {
                return Card::new(msg!("journal-already-full", name = name, pool = pool));
            }
            let headline = match by {
                ..0 => msg!("journal-loses", name = name, amount = amount(-by)),
                _ => msg!("journal-recovers", name = name, amount = amount(gained)),
            };
            Card::new(headline).working(working(seat)).working(line)
        });
        self.after_pool_change(change)
    }

    /// A status does not stack with itself (STA-1).
    pub fn inflict(&mut self, target: Id, status: Status) -> Verdict {
        if self.state.has_secrets(target) {
            self.cx.reveal();
        }
        let creature = self.state.creature_mut(target)?;
        let immune = creature.is_immune(status);
        if immune {
            creature.known.immunities.insert(status);
        } else {
            creature.change_statuses(|statuses| statuses.insert(status));
        }
        self.announce(|state| {
            let name = state.name(target);
            if immune {
                Card::new(msg!("journal-immune", name = name, status = status))
            } else {
                Card::new(msg!("journal-suffers", name = name, status = status))
            }
        });
        Ok(())
    }

    pub fn cure(&mut self, target: Id, status: Option<Status>) -> Verdict {
        self.state
            .creature_mut(target)?
            .change_statuses(|statuses| statuses.retain(|&held| status.is_some_and(|cured| cured != held)));
        self.announce(|state| {
            Card::new(match status {
                Some(status) => msg!("journal-cured", name = state.name(target), status = status),
                None => msg!("journal-cured-all", name = state.name(target)),
            })
        });
        Ok(())
    }
}
