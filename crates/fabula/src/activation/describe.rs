//! An ability's description, made from its data.

use table::{Arg, Message, msg};

use crate::ability::{
    Ability, AbilityKind, Amount, Condition, Cost, Defense, Effect, Formula, Modifier, Pool, Quantity, Stat, Trigger,
    Variant, Whom,
};
use crate::activation::Scope;
use crate::basics::{Attribute, Reroll, Settings, limits};
use crate::conflict::OutgoingDamage;
use crate::creature::Creature;

/// "DEX + MIG +1".
pub(crate) fn formula([first, second]: [Attribute; 2], bonus: i32) -> Arg {
    let pair = [first.into(), "+".into(), second.into()];
    Arg::run(pair.into_iter().chain((bonus != 0).then(|| Arg::signed(bonus))))
}

impl Ability {
    /// Describes the ability with no user: "As an action · 5 MP · Recover SL × 10 HP".
    pub fn summary(&self) -> Message {
        self.describe_in(&Scope::default().within(self))
    }

    /// Describes the ability with `user`'s numbers: "10 MP each · INS + WLP · up to 3 targets · HR + 15 ice".
    pub fn describe(&self, user: &Creature) -> Message {
        self.describe_in(&Scope::of(user).within(self))
    }

    fn describe_in(&self, scope: &Scope) -> Message {
        let mut facts: Vec<Arg> = Vec::new();
        facts.extend(
            (self.skill_level() > 1).then(|| Arg::run([Arg::from(msg!("describe-skill-level")), scope.level.into()])),
        );
        facts.extend((self.trigger != Trigger::Action).then(|| self.trigger.into()));
        facts.extend(self.conditions.iter().map(|condition| condition.describe(scope).into()));
        facts.extend(self.limit.map(Arg::from));
        facts.extend(self.cost.describe(scope).map(Arg::from));
        if let Some(attributes) = self.contest {
            facts.push(msg!("describe-contest", dice = formula(attributes, 0)).into());
        }
        if let Some(check) = self.check {
            let bonus = scope.user.map_or(check.bonus.into(), |user| user.accuracy(self));
            facts.push(formula(scope.user.map_or(check.attributes, |user| user.dice_for(self, check)), bonus));
            let usual = if self.kind == AbilityKind::Spell { Defense::Magic } else { Defense::Physical };
            facts.extend((check.against != usual).then(|| msg!("describe-against", defense = check.against).into()));
        }
        // A user's check and damage have the bonuses in them already.
        let counted = |modifier| match modifier {
            Modifier::Bonus { stat: Stat::Damage | Stat::SpellDamage | Stat::AnyDamage, .. } if self.deals_damage() => {
                scope.user.is_some()
            }
            Modifier::Bonus { .. } => scope.user.is_some() && self.check.is_some(),
            _ => false,
        };
        let boosts = self.boosts.iter().filter(|boost| !counted(boost.modifier));
        facts.extend(boosts.map(|boost| boost.modifier.describe_in(scope).into()));
        facts.extend(self.effects.iter().filter_map(|effect| self.describe_effect(effect, scope)).map(Arg::from));
        if !self.options.is_empty() {
            let options =
                self.options.iter().flat_map(|option| ["/".into(), Arg::from(self.describe_option(option, scope))]);
            facts.push(msg!("describe-options", options = Arg::run(options.skip(1))).into());
        }
        if self.further_picks != Amount::ZERO {
            facts.push(msg!("describe-further-picks", amount = self.further_picks.describe(scope)).into());
        }
        if !self.damage_choices.is_empty() {
            facts.push(msg!("describe-choice", choices = Arg::list(self.damage_choices.iter().copied())).into());
        }
        facts.extend(self.range.filter(|_| self.kind == AbilityKind::Attack).map(Arg::from));
        facts.extend(self.describe_targets(scope).map(Arg::from));
        facts.extend(all(&self.afterwards, scope).map(|what| msg!("describe-afterwards", what = what).into()));
        facts.extend(all(&self.opportunity, scope).map(|what| msg!("describe-opportunity", what = what).into()));
        Message::plain(Arg::facts(facts))
    }

    /// Describes an option, leaving out durations if the ability is passive.
    pub(crate) fn describe_option(&self, option: &Variant, scope: &Scope) -> Message {
        if self.trigger != Trigger::Passive || !option.name.is_blank() || option.effects.is_empty() {
            return option.describe(scope);
        }
        Message::plain(Arg::list(option.effects.iter().filter_map(|effect| self.describe_effect(effect, scope))))
    }

    fn describe_targets(&self, scope: &Scope) -> Option<Message> {
        let most = scope.user.map_or(self.targets.up_to.into(), |user| user.most_targets(self));
        match self.targets.whom {
            _ if matches!(self.trigger, Trigger::Passive | Trigger::Declaring | Trigger::Hitting) => None,
            Whom::User if self.trigger != Trigger::Action || self.effects.is_empty() => None,
            Whom::Creatures if most >= limits::CREATURES => Some(msg!("describe-any-number")),
            Whom::Creatures if most > 1 && self.kind == AbilityKind::Attack => {
                Some(msg!("describe-multi", most = most))
            }
            Whom::Creatures if most > 1 => Some(msg!("describe-up-to", most = most)),
            Whom::Creatures | Whom::Involved | Whom::OneInvolved => None,
            whom => Some(whom.message()),
        }
    }

    fn describe_effect(&self, effect: &Effect, scope: &Scope) -> Option<Message> {
        let settled = self.damage_choices.is_empty();
        match *effect {
            Effect::Damage { amount, high_roll, ignores_resistance, .. }
                if scope.user.is_some() && amount.is_known() =>
            {
                let outgoing = OutgoingDamage::of(effect, 1, &scope.using(self, 0), Settings::default())?;
                let amount = (outgoing.dealt.total() - i32::from(high_roll)).max(0).into();
                let effect =
                    Effect::Damage { amount, high_roll, damage_type: outgoing.damage_type, ignores_resistance };
                Some(effect.describe_in(scope, settled))
            }
            Effect::Grant { modifier, .. } if self.trigger == Trigger::Passive => Some(modifier.describe_in(scope)),
            Effect::ByHand => None,
            _ => Some(effect.describe_in(scope, settled)),
        }
    }

    /// What the ability adds to HR when `user` uses it.
    pub(crate) fn damage_bonus(&self, user: &Creature) -> i32 {
        let scope = Scope::of(user).within(self).using(self, 0);
        let own = self.effects.iter().find_map(|effect| match effect {
            Effect::Damage { amount, .. } => Some(amount.of(&scope)),
            _ => None,
        });
        own.map_or(0, |own| own + user.extra_damage(self))
    }
}

/// Some effects as a list, if there are any.
fn all(effects: &[Effect], scope: &Scope) -> Option<Arg> {
    (!effects.is_empty()).then(|| Arg::list(effects.iter().map(|effect| effect.describe_in(scope, true))))
}

fn each(conditions: &[Condition], scope: &Scope) -> Arg {
    Arg::list(conditions.iter().map(|condition| condition.describe(scope)))
}

impl Variant {
    /// The option's name, or else a description of its effects.
    pub(crate) fn describe(&self, scope: &Scope) -> Message {
        let does = || all(&self.effects, scope).or(all(&self.afterwards, scope));
        let unnamed = self.name.is_blank().then(does).flatten();
        Message::plain(unnamed.unwrap_or_else(|| (&self.name).into()))
    }

    /// The option's effects, targets and conditions, where its label leaves them out.
    pub(crate) fn details(&self, scope: &Scope) -> Message {
        let does = all(&self.effects, scope).filter(|_| !self.name.is_blank());
        let aimed = self.targets.filter(|targets| targets.whom != Whom::User || !self.effects.is_empty());
        let whom = aimed.and_then(|targets| {
            Ability { targets, effects: self.effects.clone(), ..Ability::default() }.describe_targets(scope)
        });
        let conditions = self.conditions.iter().map(|condition| condition.describe(scope));
        Message::plain(Arg::facts(does.into_iter().chain(whom.into_iter().chain(conditions).map(Arg::from))))
    }
}

impl Cost {
    pub(crate) fn describe(self, scope: &Scope) -> impl Iterator<Item = Message> {
        let pools = [(Pool::Mp, self.mp), (Pool::Ip, self.ip.into()), (Pool::Hp, self.hp)];
        let said = move |(pool, amount): (Pool, Amount)| match (pool, amount.describe(scope)) {
            (Pool::Mp, amount) if self.per_target => msg!("describe-mp-each", amount = amount),
            (Pool::Mp, amount) if self.steps != Amount::ZERO => {
                msg!("describe-mp-steps", amount = amount, steps = self.steps.describe(scope))
            }
            (_, amount) => msg!("pool-amount", amount = amount, pool = pool),
        };
        let point = self.point.then(|| msg!("fabula-points", count = 1));
        pools.into_iter().filter(|(_, amount)| *amount != Amount::ZERO).map(said).chain(point)
    }
}

impl Amount {
    /// Whether the amount can be evaluated from its user alone.
    fn is_known(self) -> bool {
        !matches!(self, Self::Formula(Formula { plus: Some(quantity), .. }) if !quantity.depends_only_on_user())
    }

    /// The number where the user settles it, and otherwise the formula: "5 + SL × strongest Bond".
    fn describe(self, scope: &Scope) -> Arg {
        let mut formula = match self {
            Self::Formula(formula) if scope.user.is_none() || !self.is_known() => formula,
            _ => return self.of(scope).into(),
        };
        if scope.user.is_some() {
            let level = i16::from(scope.level);
            formula.base = formula.base.saturating_add(formula.per_sl.saturating_mul(level));
            formula.times = formula.times.saturating_mul(if formula.times_sl { level } else { 1 });
            (formula.per_sl, formula.times_sl) = (0, false);
        }
        let skill_level = || Arg::from(msg!("describe-skill-level"));
        let scaled = |what: Arg, by: i16| if by == 1 { what } else { Arg::run([what, "×".into(), by.into()]) };
        let counted = |quantity: Quantity| {
            let what = if formula.times_sl {
                Arg::run([skill_level(), "×".into(), quantity.into()])
            } else {
                quantity.into()
            };
            let what = scaled(what, formula.times);
            if formula.divided_by > 1 { Arg::run([what, "÷".into(), formula.divided_by.into()]) } else { what }
        };
        let terms = [
            (formula.base != 0).then(|| formula.base.into()),
            (formula.per_sl != 0).then(|| scaled(skill_level(), formula.per_sl)),
            formula.plus.map(counted),
        ];
        msg!(
            "describe-formula",
            terms = Arg::run(terms.into_iter().flatten().flat_map(|term| ["+".into(), term]).skip(1))
        )
        .into()
    }

    fn signed(self, scope: &Scope) -> Arg {
        match self.describe(scope) {
            Arg::Number(number) => Arg::signed(number),
            formula => match self.deducted() {
                Some(deducted) => Arg::run(["−".into(), deducted.describe(scope)]),
                None => Arg::run(["+".into(), formula]),
            },
        }
    }

    /// What a formula takes away, if each of its terms is negative.
    fn deducted(self) -> Option<Self> {
        let Self::Formula(formula) = self else { return None };
        let [base, per_sl, times] = [formula.base, formula.per_sl, formula.times].map(i16::saturating_neg);
        let deducts = base >= 0 && per_sl >= 0 && (formula.plus.is_none() || times > 0);
        deducts.then_some(Self::Formula(Formula { base, per_sl, times, ..formula }))
    }
}

impl Condition {
    pub(crate) fn describe(&self, scope: &Scope) -> Message {
        fn either(words: &[impl Copy + Into<Arg>]) -> Arg {
            Arg::run(words.iter().flat_map(|&word| ["/".into(), word.into()]).skip(1))
        }
        match self {
            Self::Wielding(categories) => msg!("describe-wielding", what = either(categories)),
            Self::Using(kinds) => msg!("describe-using", what = either(kinds)),
            Self::With(categories) => msg!("describe-with", what = either(categories)),
            Self::Keyword(keyword) => msg!("describe-using", what = *keyword),
            Self::CostAtMost(most) => msg!("describe-cost-at-most", amount = most.describe(scope)),
            Self::ResultAtLeast(least) => msg!("describe-result-at-least", amount = *least),
            Self::Rolling(attributes) => msg!("describe-rolling", dice = formula(*attributes, 0)),
            Self::TargetHas(status) => msg!("describe-target-is", what = *status),
            Self::TargetSpecies(species) => msg!("describe-target-is", what = either(species)),
            Self::TargetRank(ranks) => msg!("describe-target-is", what = either(ranks)),
            Self::Not(condition) => msg!("describe-not", what = condition.describe(scope)),
            Self::Is(circumstance) => circumstance.message(),
        }
    }
}

impl Effect {
    pub(crate) fn describe(&self) -> Message {
        self.describe_in(&Scope::default(), true)
    }

    /// Describes the effect. Its damage type is named only if `settled`, that is, not left to the user's choice.
    fn describe_in(&self, scope: &Scope, settled: bool) -> Message {
        match self {
            Self::Damage { amount, high_roll, damage_type, ignores_resistance } => {
                let amount = amount.describe(scope);
                let amount = if *high_roll { msg!("describe-high-roll", amount = amount).into() } else { amount };
                let damage = match *damage_type {
                    _ if !settled => msg!("describe-damage-chosen", amount = amount),
                    Some(kind) => msg!("describe-damage", amount = amount, kind = kind),
                    None => msg!("describe-damage", amount = amount, kind = msg!("damage-untyped")),
                };
                if *ignores_resistance { msg!("describe-piercing", damage = damage) } else { damage }
            }
            Self::Recover { pool, amount } => msg!("describe-recover", amount = amount.describe(scope), pool = *pool),
            Self::Lose { pool, amount } => msg!("describe-lose", amount = amount.describe(scope), pool = *pool),
            Self::Inflict { status } => msg!("describe-inflict", status = *status),
            Self::Cure { status: Some(status) } => msg!("describe-cure", status = *status),
            Self::Cure { status: None } => msg!("describe-cure-all"),
            Self::Grant { modifier: Modifier::Reminder, duration } => duration.message(),
            Self::Grant { modifier, duration } => {
                msg!("describe-grant", what = modifier.describe_in(scope), duration = *duration)
            }
            Self::Bestow { abilities, duration, charges } => {
                let lent = abilities.iter().map(|lent| msg!("describe-lent", what = lent.describe_in(scope)));
                let what = Arg::run(lent.chain(charges.map(|charges| msg!("describe-charges", charges = charges))));
                msg!("describe-grant", what = what, duration = *duration)
            }
            Self::FreeAttack { no_high_roll: false, .. } => msg!("describe-free-attack"),
            Self::FreeAttack { no_high_roll: true, .. } => msg!("describe-free-attack-no-high-roll"),
            Self::FreeAction { actions, no_high_roll, conditions, effects } => {
                let kinds =
                    actions.iter().map(|&kind| kind.message()).chain(actions.is_empty().then(|| msg!("describe-any")));
                let terms = conditions.iter().map(|condition| Arg::from(condition.describe(scope)));
                let terms =
                    terms.chain(no_high_roll.then(|| msg!("slot-no-high-roll").into())).chain(all(effects, scope));
                msg!("describe-free-action", what = Arg::list(kinds.map(Arg::from).chain(terms)))
            }
            Self::If { conditions, effects, otherwise } => {
                let branch = |when: Arg, what| msg!("describe-if", when = when, what = what);
                let first = all(effects, scope).map(|what| branch(each(conditions, scope), what));
                let second = all(otherwise, scope).map(|what| branch(msg!("describe-otherwise").into(), what));
                Message::plain(Arg::run(first.into_iter().chain(second)))
            }
            Self::Boost { modifier } => modifier.describe_in(scope),
            Self::ForgoDamage => msg!("describe-forgo-damage"),
            Self::RollAgainst { defense } => msg!("describe-against", defense = *defense),
            Self::Channel { amount } => msg!("describe-channel", amount = amount.signed(scope)),
            Self::Intercept => msg!("describe-intercept"),
            Self::Reflect => msg!("describe-reflect"),
            Self::Foil => msg!("describe-foil"),
            Self::Reroll { dice: Reroll::Both } => msg!("choice-reroll-both"),
            Self::Reroll { dice } => msg!("describe-reroll", which = dice.places().end),
            Self::InvokeBond => msg!("describe-invoke-bond"),
            Self::SwapLuck { second } => {
                let lucky = scope.user.map_or(Creature::LUCKY_NUMBER, |user| user.lucky_number);
                msg!("describe-swap-luck", which = 1 + u8::from(*second), lucky = lucky)
            }
            Self::PushClock { amount } => msg!("describe-push-clock", amount = amount.describe(scope)),
            Self::RollDie { attribute } => msg!("describe-roll-die", die = *attribute),
            Self::RollType { among } => msg!("describe-roll-type", among = Arg::list(among.iter().copied())),
            Self::RollTables { attribute, amount, .. } => {
                let die = attribute.map_or("d20".into(), Arg::from);
                msg!("describe-roll-tables", amount = amount.describe(scope), die = die)
            }
            Self::Endure => msg!("describe-endure"),
            Self::Dispel => msg!("describe-dispel"),
            Self::Dismiss => msg!("describe-dismiss"),
            Self::Ground => msg!("spend-ground"),
            Self::Leave => msg!("adjust-leave"),
            Self::GoNext => msg!("describe-go-next"),
            Self::Bond { emotion } => msg!("describe-bond", emotion = *emotion),
            Self::Reveal { secret, .. } => msg!("describe-reveal", what = *secret),
            Self::Ask { amount } => msg!("describe-ask", amount = amount.describe(scope)),
            Self::Mimic { forget: Some(spell), .. } => msg!("describe-mimic-instead", spell = spell),
            Self::Mimic { attributes, amount, .. } => {
                msg!("describe-mimic", dice = formula(*attributes, 0), amount = amount.describe(scope))
            }
            Self::Create { item } => msg!("describe-create", item = &item.name),
            Self::Loot { amount } => msg!("describe-loot", amount = amount.describe(scope)),
            Self::BreakShield => msg!("describe-break-shield"),
            Self::BreakArmor => msg!("describe-break-armor"),
            Self::ByHand => msg!("describe-by-hand"),
        }
    }
}

impl Modifier {
    pub fn describe(self) -> Message {
        self.describe_in(&Scope::default())
    }

    fn describe_in(self, scope: &Scope) -> Message {
        match self {
            Self::Bonus { stat, amount } => msg!("describe-bonus", stat = stat, amount = amount.signed(scope)),
            Self::DieStep { attribute, steps } => {
                msg!("describe-die-step", attribute = attribute, steps = Arg::signed(steps))
            }
            Self::BaseDefense { defense, value } => msg!("describe-bonus", stat = defense, amount = value),
            Self::FixedDefense { defense, value } => msg!("describe-fixed", defense = defense, value = value),
            Self::DefenseFloor { defense, amount } => {
                msg!("describe-floor", defense = defense, amount = amount.describe(scope))
            }
            Self::Affinity { damage_type, affinity } => {
                msg!("describe-affinity", affinity = affinity, kind = damage_type)
            }
            Self::Exposed { damage_type, amount } => {
                msg!("describe-exposed", kind = damage_type, amount = amount.signed(scope))
            }
            Self::Pierce { damage_type } => msg!("describe-pierce", kind = damage_type),
            Self::StatusImmunity { status } => msg!("describe-status-immunity", status = status),
            Self::AttackType { damage_type, attack: Some(_) } => msg!("describe-weapon-type", kind = damage_type),
            Self::AttackType { damage_type, .. } => msg!("describe-attack-type", kind = damage_type),
            Self::Ritual { discipline, attributes } => {
                msg!("describe-ritual", discipline = discipline, dice = formula(attributes, 0))
            }
            Self::Property { property } => property.message(),
            Self::Flying => msg!("tag-flying"),
            Self::Reminder => msg!("describe-reminder"),
        }
    }
}
