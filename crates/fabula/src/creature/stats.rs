//! Statistics, derived each time from the sheet and the list of effects, and never overwritten.

use table::Label;

use crate::sum::Source;
use crate::{
    Ability, AbilityKind, Affinity, Attribute, Condition, Creature, DamageType, Defense, Die, Effect, Gear, Modifier,
    Pool, Range, Rank, Role, Stat, Status, Sum, Trigger,
};

/// A modifier, with the name of the item, ability or effect that it comes from.
type Named<'a> = (Option<&'a Label>, &'a Modifier);

impl Creature {
    /// Every modifier in force, with ongoing effects last and the newest of them at the end.
    fn modifiers(&self) -> impl Iterator<Item = Named<'_>> {
        self.modifiers_with(|passive| self.meets(&passive.conditions))
    }

    fn modifiers_with(&self, works: impl Fn(&Ability) -> bool) -> impl Iterator<Item = Named<'_>> {
        let own = self.sheet.modifiers.iter().map(|modifier| (None, modifier));
        let worn = self.sheet.equipped().flat_map(|item| item.modifiers.iter().map(|grant| (Some(&item.name), grant)));
        let passives = self.sheet.abilities.iter().filter(move |own| own.trigger == Trigger::Passive && works(own));
        let granted = passives.flat_map(|passive| {
            passive.effects.iter().filter_map(|effect| match effect {
                Effect::Grant { modifier, .. } => Some((Some(&passive.name), modifier)),
                _ => None,
            })
        });
        let ongoing = self.effects.iter().map(|effect| (Some(&effect.name), &effect.modifier));
        own.chain(worn).chain(granted).chain(ongoing)
    }

    pub(crate) fn meets(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| match condition {
            Condition::InCrisis => self.in_crisis(),
            Condition::NoShieldOrMartialArmor => {
                !self.sheet.equipped().any(|item| item.gear == Gear::Shield || item.gear == Gear::Armor && item.martial)
            }
        })
    }

    pub(crate) fn bonuses(&self, stats: &[Stat]) -> Sum {
        let mut sum = Sum::default();
        self.modifiers().for_each(|(name, modifier)| match modifier {
            Modifier::Bonus { stat, amount } if stats.contains(stat) => sum.add(*amount, || source(name)),
            _ => {}
        });
        sum
    }

    /// The die as it is now. Steps up and down are summed before the result is held to d6..d12 (DIF-27).
    pub fn die(&self, attribute: Attribute) -> Die {
        let down = self.statuses.iter().filter(|status| status.lowers().contains(&attribute)).count() as i32;
        let steps = self.modifiers().map(|(_, modifier)| match modifier {
            Modifier::DieStep { attribute: stepped, steps } if *stepped == attribute => i32::from(*steps),
            _ => 0,
        });
        self.sheet.attributes[attribute].stepped(steps.sum::<i32>() - down)
    }

    /// LVL-10, LVL-11, CRE-7, NPC-5, NPC-6 and NPC-15. Base dice count, so a status never lowers a maximum.
    pub fn max(&self, pool: Pool) -> i32 {
        let wanted = match pool {
            Pool::Hp => Stat::MaxHp,
            Pool::Mp => Stat::MaxMp,
            Pool::Ip => Stat::MaxIp,
        };
        // Crisis is read from the maximum, so the maximum cannot depend on Crisis.
        let steady =
            |passive: &Ability| !passive.conditions.contains(&Condition::InCrisis) && self.meets(&passive.conditions);
        let bonuses = self.modifiers_with(steady).map(|(_, modifier)| match modifier {
            Modifier::Bonus { stat, amount } if *stat == wanted => i32::from(*amount),
            _ => 0,
        });
        let extra = bonuses.sum::<i32>().clamp(-crate::limits::AMOUNT, crate::limits::AMOUNT);
        let level = i32::from(self.sheet.level);
        let [might, will] = [self.sheet.attributes.mig, self.sheet.attributes.wlp].map(|die| i32::from(die.size()));
        let max = match (&self.sheet.role, pool) {
            (Role::Hero(hero), _) => {
                let benefit = |of: fn(&crate::Class) -> i16| hero.classes.iter().map(of).map(i32::from).sum::<i32>();
                extra
                    + match pool {
                        Pool::Hp => level + 5 * might + benefit(|class| class.hp),
                        Pool::Mp => level + 5 * will + benefit(|class| class.mp),
                        Pool::Ip => 6 + benefit(|class| class.ip),
                    }
            }
            (Role::Foe(foe), Pool::Hp) if foe.rank == Rank::Companion => {
                i32::from(foe.companion.skill_level) * might + i32::from(foe.companion.owner_level) / 2 + extra
            }
            (Role::Foe(foe), Pool::Hp) => (2 * level + 5 * might + extra) * i32::from(foe.rank.worth()),
            (Role::Foe(foe), Pool::Mp) => (level + 5 * will + extra) * i32::from(foe.rank.mp_multiplier()),
            (Role::Foe(_), Pool::Ip) => extra,
        };
        max.max((pool == Pool::Hp).into())
    }

    pub fn crisis(&self) -> i32 {
        self.max(Pool::Hp) / 2
    }

    /// HP-1.
    pub fn in_crisis(&self) -> bool {
        self.hp <= self.crisis()
    }

    pub fn defense(&self, defense: Defense) -> i32 {
        self.defense_sum(defense).total()
    }

    /// EQP-6, EQP-7.
    pub(crate) fn defense_sum(&self, wanted: Defense) -> Sum {
        let (attribute, stat) = match wanted {
            Defense::Physical => (Attribute::Dex, Stat::Defense),
            Defense::Magic => (Attribute::Ins, Stat::MagicDefense),
        };
        let (mut base, mut fixed) = (None, None);
        self.modifiers().for_each(|(name, modifier)| match *modifier {
            Modifier::BaseDefense { defense, value } if defense == wanted => base = Some((name, value)),
            Modifier::FixedDefense { defense, value } if defense == wanted => fixed = Some((name, value)),
            _ => {}
        });
        let start = match fixed.or(base) {
            Some((name, value)) => Sum::default().plus(value, source(name)),
            None => Sum::default().plus(self.die(attribute).size(), Source::Die(attribute)),
        };
        if fixed.is_some() { start } else { start.and(self.bonuses(&[stat])) }
    }

    /// A hero's initiative modifier (EQP-8), or a foe's Initiative score (NPC-7).
    pub fn initiative(&self) -> Sum {
        let dice = self.sheet.attributes;
        let score = self.sheet.foe().map_or_else(Sum::default, |foe| {
            let half = (dice.dex.size() + dice.ins.size()) / 2;
            Sum::default().plus(half, Source::Base).plus(foe.rank.initiative(), Source::Rank)
        });
        score.and(self.bonuses(&[Stat::Initiative]))
    }

    /// NPC-13.
    pub fn turns_per_round(&self) -> u8 {
        self.sheet.foe().map_or(1, |foe| foe.rank.turns())
    }

    /// Everything added to the check of one of its abilities (NPC-9, NPC-15).
    pub fn accuracy(&self, ability: &Ability) -> Sum {
        let own = Sum::default().plus(ability.check.map_or(0, |check| check.bonus), Source::Base);
        let stats: &[_] = match (ability.kind, ability.range) {
            (AbilityKind::Attack, Some(Range::Ranged)) => &[Stat::Checks, Stat::Accuracy, Stat::RangedAccuracy],
            (AbilityKind::Attack, _) => &[Stat::Checks, Stat::Accuracy, Stat::MeleeAccuracy],
            (AbilityKind::Spell, _) => &[Stat::Checks, Stat::MagicChecks],
            _ => return own.and(self.bonuses(&[Stat::Checks])),
        };
        let (level, skill) = self.sheet.foe().map_or((0, 0), |foe| {
            (self.sheet.level / 10, if foe.rank == Rank::Companion { foe.companion.skill_level } else { 0 })
        });
        own.plus(level, Source::Level).plus(skill, Source::Rank).and(self.bonuses(stats))
    }

    /// The extra damage of one of its attacks or spells (NPC-10).
    pub fn extra_damage(&self, ability: &Ability) -> Sum {
        let particular = match (ability.kind, ability.range) {
            (AbilityKind::Attack, Some(Range::Ranged)) => Stat::RangedDamage,
            (AbilityKind::Attack, _) => Stat::MeleeDamage,
            (AbilityKind::Spell, _) => Stat::SpellDamage,
            _ => return Sum::default(),
        };
        let level = if self.is_hero() { 0 } else { 5 * (self.sheet.level / 20) };
        Sum::default().plus(level, Source::Level).and(self.bonuses(&[Stat::Damage, particular]))
    }

    /// The type of damage that its attacks are changed to. The newest change wins (DMG-6, DMG-7).
    pub(crate) fn attack_type(&self) -> Option<DamageType> {
        self.modifiers().fold(None, |newest, (_, modifier)| match modifier {
            Modifier::AttackType { damage_type } => Some(*damage_type),
            _ => newest,
        })
    }

    /// Each affinity that it has to a type, before they are combined. Guard is not among them.
    pub(crate) fn affinities(&self, to: DamageType) -> impl Iterator<Item = Affinity> {
        let granted = self.modifiers().filter_map(move |(_, modifier)| match modifier {
            Modifier::Affinity { damage_type, affinity } if *damage_type == to => Some(*affinity),
            _ => None,
        });
        self.sheet.affinities.get(&to).copied().into_iter().chain(granted)
    }

    pub fn is_immune(&self, status: Status) -> bool {
        self.sheet.immunities.contains(&status) || self.has(Modifier::StatusImmunity { status })
    }

    /// A foe's flight fails in Crisis (NPC-17).
    pub fn is_flying(&self) -> bool {
        self.has(Modifier::Flying) && !self.grounded && (self.is_hero() || !self.in_crisis())
    }

    fn has(&self, wanted: Modifier) -> bool {
        self.modifiers().any(|(_, modifier)| *modifier == wanted)
    }
}

fn source(name: Option<&Label>) -> Source {
    name.map_or(Source::Sheet, |name| Source::Named(name.clone()))
}
