//! An ability's description, made from its data.

use table::{Arg, Message, msg};

use crate::damage::Blow;
use crate::{Ability, AbilityKind, Attribute, Creature, Defense, Effect, Modifier, Settings, Trigger, Whom};

/// "DEX + MIG +1".
pub(crate) fn formula([first, second]: [Attribute; 2], bonus: i32) -> Arg {
    let pair = [first.into(), "+".into(), second.into()];
    Arg::run(pair.into_iter().chain((bonus != 0).then(|| Arg::signed(bonus))))
}

impl Ability {
    /// Its numbers in `user`'s hands: "10 MP each · INS + WLP · up to 3 targets · HR + 15 ice".
    pub(crate) fn describe(&self, user: &Creature) -> Message {
        let mut facts: Vec<Arg> = Vec::new();
        facts.extend((self.trigger != Trigger::Action).then(|| self.trigger.into()));
        facts.extend(self.conditions.iter().map(|&condition| condition.into()));
        facts.extend(self.describe_cost());
        if let Some(check) = self.check {
            facts.push(formula(check.attributes, user.accuracy(self).total()));
            let usual = if self.kind == AbilityKind::Spell { Defense::Magic } else { Defense::Physical };
            facts.extend((check.against != usual).then(|| msg!("describe-against", defense = check.against).into()));
        }
        facts.extend(self.effects.iter().filter_map(|&effect| self.describe_effect(effect, user)).map(Arg::from));
        if !self.damage_choices.is_empty() {
            facts.push(msg!("describe-choice", choices = Arg::list(self.damage_choices.iter().copied())).into());
        }
        facts.extend(self.range.filter(|_| self.kind == AbilityKind::Attack).map(Arg::from));
        match (self.targets.whom, user.most_targets(self)) {
            _ if self.trigger == Trigger::Passive => {}
            (Whom::User, _) => facts.push(Whom::User.into()),
            (_, 1) => {}
            (_, most) if self.kind == AbilityKind::Attack => facts.push(msg!("describe-multi", most = most).into()),
            (_, most) => facts.push(msg!("describe-up-to", most = most).into()),
        }
        Message::plain(Arg::facts(facts))
    }

    fn describe_cost(&self) -> impl Iterator<Item = Arg> {
        let mp = match self.cost.per_target {
            true => msg!("describe-mp-each", amount = self.cost.mp),
            false => msg!("pool-amount", amount = self.cost.mp, pool = crate::Pool::Mp),
        };
        let ip = msg!("pool-amount", amount = self.cost.ip, pool = crate::Pool::Ip);
        [(self.cost.mp, mp), (self.cost.ip, ip)].into_iter().filter(|(cost, _)| *cost > 0).map(|(_, cost)| cost.into())
    }

    fn describe_effect(&self, effect: Effect, user: &Creature) -> Option<Message> {
        match effect {
            Effect::Damage { high_roll, ignores_resistance, .. } => {
                let blow = Blow::of(effect, 1, Some((user, self)), Settings::default())?;
                let amount = (blow.dealt.total() - i32::from(high_roll)).clamp(0, u16::MAX.into()) as u16;
                let damage_type = blow.damage_type;
                let effect = Effect::Damage { amount, high_roll, damage_type, ignores_resistance };
                Some(effect.describe_with(self.damage_choices.is_empty()))
            }
            Effect::Grant { modifier, .. } if self.trigger == Trigger::Passive => Some(modifier.describe()),
            Effect::ByHand => None,
            effect => Some(effect.describe()),
        }
    }

    /// What it adds to HR in `user`'s hands.
    pub(crate) fn damage_bonus(&self, user: &Creature) -> i32 {
        let own = self.effects.iter().find_map(|effect| match effect {
            Effect::Damage { amount, .. } => Some(i32::from(*amount)),
            _ => None,
        });
        own.map_or(0, |own| own + user.extra_damage(self).total())
    }
}

impl Effect {
    pub(crate) fn describe(self) -> Message {
        self.describe_with(true)
    }

    /// A damage type is left unsaid unless it is `settled`.
    fn describe_with(self, settled: bool) -> Message {
        match self {
            Self::Damage { amount, high_roll, damage_type, ignores_resistance } => {
                let amount: Arg =
                    if high_roll { msg!("describe-high-roll", amount = amount).into() } else { amount.into() };
                let damage = match damage_type {
                    _ if !settled => msg!("describe-damage-chosen", amount = amount),
                    Some(kind) => msg!("describe-damage", amount = amount, kind = kind),
                    None => msg!("describe-damage", amount = amount, kind = msg!("damage-untyped")),
                };
                if ignores_resistance { msg!("describe-piercing", damage = damage) } else { damage }
            }
            Self::Recover { pool, amount } => msg!("describe-recover", amount = amount, pool = pool),
            Self::Lose { pool, amount } => msg!("describe-lose", amount = amount, pool = pool),
            Self::Inflict { status } => msg!("describe-inflict", status = status),
            Self::Cure { status: Some(status) } => msg!("describe-cure", status = status),
            Self::Cure { status: None } => msg!("describe-cure-all"),
            Self::Grant { modifier: Modifier::Reminder, duration } => duration.message(),
            Self::Grant { modifier, duration } => {
                msg!("describe-grant", what = modifier.describe(), duration = duration)
            }
            Self::FreeAttack { no_high_roll: false, .. } => msg!("describe-free-attack"),
            Self::FreeAttack { no_high_roll: true, .. } => msg!("describe-free-attack-no-high-roll"),
            Self::ByHand => msg!("describe-by-hand"),
        }
    }
}

impl Modifier {
    pub(crate) fn describe(self) -> Message {
        match self {
            Self::Bonus { stat, amount } => msg!("describe-bonus", stat = stat, amount = Arg::signed(amount)),
            Self::DieStep { attribute, steps } => {
                msg!("describe-die-step", attribute = attribute, steps = Arg::signed(steps))
            }
            Self::BaseDefense { defense, value } => msg!("describe-bonus", stat = defense, amount = value),
            Self::FixedDefense { defense, value } => msg!("describe-fixed", defense = defense, value = value),
            Self::Affinity { damage_type, affinity } => {
                msg!("describe-affinity", affinity = affinity, kind = damage_type)
            }
            Self::StatusImmunity { status } => msg!("describe-status-immunity", status = status),
            Self::AttackType { damage_type } => msg!("describe-attack-type", kind = damage_type),
            Self::Flying => msg!("tag-flying"),
            Self::Reminder => msg!("describe-reminder"),
        }
    }
}
