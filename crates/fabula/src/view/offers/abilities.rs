//! Offers to use an ability, with each target's chance and damage.

use std::sync::Arc;

use table::{Arg, Choice, Id, Message, Offer, Slot, msg};

use crate::check::odds::rolls;
use crate::damage::Blow;
use crate::view::Lens;
use crate::{
    Ability, AbilityKind, AbilityRef, Action, Affinity, Answer, Command, Creature, DamageType, Effect, Fact,
    FreeAttack, Usage, Use, Whom,
};

/// An ability in someone's hands, about to be offered.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    user: &'a Creature,
    ability: &'a Arc<Ability>,
    no_high_roll: bool,
    /// Lists the user's own side, where it would list the other.
    at_allies: bool,
}

impl<'a> Aim<'a> {
    pub fn new(user: &'a Creature, ability: &'a Arc<Ability>) -> Self {
        Self { user, ability, no_high_roll: false, at_allies: false }
    }
}

impl<'a> Lens<'a> {
    /// One of a creature's abilities, as its action.
    pub(super) fn ability(self, user: &Creature, reference: AbilityRef, at_allies: bool) -> Option<Offer> {
        let ability = user.ability(&reference).ok()?;
        let offer = if ability.is_all_by_hand() && !ability.cost.per_target {
            self.skill_card(user, &reference, ability)
        } else {
            let command = |targets, damage_type| {
                self.act(user, Action::Use(Use { ability: reference.clone(), targets, damage_type }))
            };
            let offer = self.aimed(Aim { at_allies, ..Aim::new(user, ability) }, "/action/use", command);
            offer
                .slots(self.roll_options().filter(|_| ability.check.is_some()))
                .blocked(self.why_not(self.state.may_act(user)))
        };
        Some(Offer { key: format!("{reference:?}"), ..offer })
    }

    pub(super) fn two_weapons(self, user: &Creature) -> Option<Offer> {
        user.may_use_two_weapons().ok()?;
        let [Some(main), Some(off)] = user.hands() else { return None };
        // A foe that holds no weapon has its basic attacks, and may not even have fists.
        if !user.is_hero() && matches!(main, AbilityRef::Unarmed) {
            return None;
        }
        let mut first_targets = [Id::default(); 2];
        let (mut slots, mut costs) = (Vec::new(), Vec::new());
        for (place, hand) in [main, off].iter().enumerate() {
            let ability = user.ability(hand).ok()?;
            let choices = self.targets(Aim { no_high_roll: true, ..Aim::new(user, ability) });
            first_targets[place] = first_open(&choices).unwrap_or_default();
            let choices = choices.into_iter().map(|(_, choice)| choice);
            slots.push(Slot::one(
                format!("/action/two_weapons/targets/{place}"),
                self.book.name(&ability.name),
                choices,
            ));
            costs.push(user.may_use(ability, 1));
        }
        let action = Action::TwoWeapons { targets: first_targets, off_hand_first: false };
        let order = self.toggle("/action/two_weapons/off_hand_first", msg!("slot-off-hand-first")).minor();
        let offer =
            self.action(user, msg!("action-two-weapons"), action).blocked(self.why_not(costs.into_iter().collect()));
        Some(offer.detail(say!(self, "action-two-weapons-detail")).slots(slots).slot(order).slots(self.roll_options()))
    }

    pub(in crate::view) fn free_attacks(self, prompt: Id, attacker: &Creature, free: FreeAttack) -> Vec<Offer> {
        let packed = attacker.sheet.items.iter().enumerate().filter(|(_, item)| free.any_weapon && item.slot.is_none());
        let offer = |reference: AbilityRef| {
            let aim = Aim { no_high_roll: free.no_high_roll, ..Aim::new(attacker, attacker.ability(&reference).ok()?) };
            let offer = self.aimed(aim, "/answer/free_attack", |targets, damage_type| {
                let answer = Answer::FreeAttack(Use { ability: reference.clone(), targets, damage_type });
                Command::Answer { prompt, answer }
            });
            Some(Offer { key: format!("{reference:?}"), ..offer })
        };
        attacker.attacks().chain(packed.map(|(index, _)| AbilityRef::Weapon(index))).filter_map(offer).collect()
    }

    pub(in crate::view) fn trigger(self, prompt: Id, hook: usize, owner: &Creature, ability: &Arc<Ability>) -> Offer {
        let command =
            |targets, damage_type| Command::Answer { prompt, answer: Answer::Trigger { hook, targets, damage_type } };
        let label = say!(self, "named", name = owner.name(), what = &ability.name);
        Offer { key: format!("hook-{hook}"), label, ..self.aimed(Aim::new(owner, ability), "/answer/trigger", command) }
    }

    /// An offer whose command has `targets` and `damage_type` under the field `at`.
    fn aimed(self, aim: Aim, at: &str, command: impl Fn(Vec<Id>, Option<DamageType>) -> Command) -> Offer {
        let Aim { user, ability, .. } = aim;
        let affordable = 1..=user.most_targets(ability).min(self.state.creatures.len());
        let most = affordable.take_while(|&count| user.may_use(ability, count).is_ok()).last().unwrap_or(1);
        let choices = if ability.targets.whom == Whom::User { Vec::new() } else { self.targets(aim) };
        let first = first_open(&choices).filter(|_| most == 1);

        let command = command(first.into_iter().collect(), ability.damage_choices.first().copied());
        let targets = (ability.targets.whom == Whom::Creatures).then(|| {
            let choices = choices.into_iter().map(|(_, choice)| choice);
            Slot::many(format!("{at}/targets"), say!(self, "slot-targets", most = most), 1..=most, choices)
        });
        let damage_type = (!ability.damage_choices.is_empty()).then(|| {
            self.words(format!("{at}/damage_type"), msg!("slot-damage-type"), ability.damage_choices.iter().copied())
        });
        self.described(Offer::new("", String::new(), command), user, ability).slots(damage_type).slots(targets)
    }

    /// Gives an offer an ability's name, numbers and text, and dims it if the user cannot pay.
    pub(super) fn described(self, offer: Offer, user: &Creature, ability: &Ability) -> Offer {
        Offer { label: self.book.name(&ability.name), ..offer }
            .detail(Some(self.book.say(&ability.describe(user))).filter(|detail| !detail.is_empty()))
            .text((!ability.text.is_blank()).then(|| self.book.name(&ability.text)))
            .blocked(self.why_not(user.may_use(ability, 1)))
    }

    /// What rolls to hit lists one side. Anything else lists both, the likelier first.
    fn targets(self, aim: Aim) -> Vec<(Id, Choice)> {
        let Aim { user, ability, .. } = aim;
        let harms =
            |effect: &Effect| matches!(effect, Effect::Damage { .. } | Effect::Lose { .. } | Effect::Inflict { .. });
        let hostile = ability.check.is_some() || ability.effects.iter().any(harms);
        let likely = if hostile && !aim.at_allies { user.side.other() } else { user.side };
        let unlikely = self.state.present_on(likely.other()).filter(|_| ability.check.is_none());
        let targets = self.state.present_on(likely).chain(unlikely).filter(|target| !hostile || target.id != user.id);
        targets.map(|target| (target.id, self.target(aim, target))).collect()
    }

    fn target(self, aim: Aim, target: &Creature) -> Choice {
        let choice = self.pick(target).blocked(self.why_not(self.state.may_target(aim.user, aim.ability, target)));
        let usage =
            Usage { no_high_roll: aim.no_high_roll, ..Usage::new(aim.user.id, aim.ability.clone(), &[target.id]) };
        let Some(check) = usage.check() else {
            let hp = msg!("pool-of", pool = crate::Pool::Hp, now = target.hp, max = target.max(crate::Pool::Hp));
            return choice.detail(target.shows(Fact::Pools, self.seat).then(|| self.book.say(&hp)));
        };
        let difficulty = check.known_difficulty(self.state, self.seat);
        let modifier = check.modifiers(aim.user).total();
        let hits = rolls(check.dice(aim.user))
            .filter(|roll| roll.outcome(roll.sum() + modifier, difficulty.unwrap_or(0)).succeeds());
        let high_rolls = hits.fold((u8::MAX, 0), |(least, most), roll| (least.min(roll.high()), most.max(roll.high())));

        let defense = match (difficulty, aim.ability.check) {
            (Some(score), Some(check)) => msg!("describe-bonus", stat = check.against, amount = score),
            _ => msg!("studied-not"),
        };
        let damage = difficulty.and_then(|_| self.damage_range(&usage, target, high_rolls));
        choice
            .chance(check.chance(self.state, self.seat))
            .detail(self.text(Arg::facts([defense].into_iter().chain(damage))))
    }

    /// "Resistant: 8–9 damage", from the lowest and the highest HR that hit.
    fn damage_range(self, usage: &Usage, target: &Creature, (least, most): (u8, u8)) -> Option<Message> {
        let effect = usage.ability.effects.iter().find(|effect| matches!(effect, Effect::Damage { .. }))?;
        let impact = |high_roll| {
            let cause = usage.cause(high_roll);
            Some(
                Blow::of(effect, cause.high_roll, &cause.scope(self.state).on(target), self.state.settings)?
                    .on(target, self.seat),
            )
        };
        let (least, most) = (impact(least).filter(|_| usage.ability.damage_choices.is_empty())?, impact(most)?);
        let range = match (least.loss.abs(), most.loss.abs()) {
            (least, most) if least == most => msg!("offer-damage", amount = most),
            (least, most) => msg!("offer-damage", amount = format!("{least}–{most}")),
        };
        Some(if most.affinity == Affinity::None { range } else { msg!("named", name = most.affinity, what = range) })
    }

    /// Attacks and offensive spells, aimed at the user's own side.
    pub(super) fn friendly_fire(self, user: &Creature) -> Vec<Offer> {
        let offensive = |spell: &AbilityRef| user.ability(spell).is_ok_and(|spell| spell.check.is_some());
        let all = user.attacks().chain(user.actions(AbilityKind::Spell).filter(offensive));
        let has_allies = self.state.present_on(user.side).any(|ally| ally.id != user.id);
        all.filter(|_| has_allies).filter_map(|reference| self.ability(user, reference, true)).collect()
    }
}

fn first_open(choices: &[(Id, Choice)]) -> Option<Id> {
    choices.iter().find(|(_, choice)| choice.blocked.is_none()).map(|(id, _)| *id)
}
