//! Statistics, derived each time from the sheet and the list of effects, and never overwritten.

use std::sync::Arc;

use table::Label;

use crate::ability::Scope;
use crate::sum::Source;
use crate::{
    Ability, AbilityCheck, AbilityKind, Affinity, Amount, Attribute, Circumstance, Condition, Creature, DamageType,
    Defense, Die, Discipline, Effect, Modifier, Pool, Property, Range, Rank, Role, Stat, Status, Sum, Trigger,
    WeaponCategory,
};

/// A modifier with its number worked out, and the name of the item, ability or effect that it comes from.
type Named<'a> = (Option<&'a Label>, Modifier);

impl Creature {
    /// Its sheet's abilities, then those of what it wears, then those that ongoing effects lend it.
    pub fn abilities(&self) -> impl Iterator<Item = &Arc<Ability>> {
        let worn = self.sheet.equipped().flat_map(|item| &item.abilities);
        self.sheet.abilities.iter().chain(worn).chain(self.effects.iter().flat_map(|effect| &effect.abilities))
    }

    /// Every modifier in force.
    fn modifiers(&self) -> impl Iterator<Item = Named<'_>> {
        self.modifiers_in(Scope::of(self))
    }

    pub(crate) fn modifiers_in<'a>(&'a self, scope: Scope<'a>) -> impl Iterator<Item = Named<'a>> {
        self.modifiers_with(scope, move |passive| scope.within(passive).meets(&passive.conditions))
    }

    /// Ongoing effects come late, oldest first, and the boosts of the ability concerned come last.
    fn modifiers_with<'a>(
        &'a self,
        scope: Scope<'a>,
        works: impl Fn(&Ability) -> bool,
    ) -> impl Iterator<Item = Named<'a>> {
        let classes = self.sheet.hero().into_iter().flat_map(|hero| &hero.classes).flat_map(|class| &class.modifiers);
        let own = self.sheet.modifiers.iter().chain(classes).map(|modifier| (None, modifier, 1));
        let worn =
            self.sheet.equipped().flat_map(|item| item.modifiers.iter().map(|grant| (Some(&item.name), grant, 1)));
        let passives = self.abilities().filter(move |own| own.trigger == Trigger::Passive && works(own));
        let granted = passives.flat_map(|passive| {
            passive.effects.iter().filter_map(|effect| match effect {
                Effect::Grant { modifier, .. } => Some((Some(&passive.name), modifier, passive.skill_level())),
                _ => None,
            })
        });
        let ongoing = self.effects.iter().map(|effect| (Some(&effect.name), &effect.modifier, 1));
        let boosts = scope.ability.into_iter().flat_map(|ability| {
            ability.boosts.iter().map(|boost| {
                let name = if boost.name.is_blank() { &ability.name } else { &boost.name };
                (Some(name), &boost.modifier, ability.skill_level())
            })
        });
        let all = own.chain(worn).chain(granted).chain(ongoing).chain(boosts);
        all.map(move |(name, modifier, level)| (name, modifier.fixed(&Scope { level, ..scope })))
    }

    pub fn bonuses(&self, stats: &[Stat]) -> Sum {
        self.bonuses_in(&Scope::of(self), stats)
    }

    /// With those that depend on the ability, the check or the target concerned.
    pub(crate) fn bonuses_in(&self, scope: &Scope, stats: &[Stat]) -> Sum {
        let mut sum = Sum::default();
        self.modifiers_in(*scope).for_each(|(name, modifier)| match modifier {
            Modifier::Bonus { stat, amount } if stats.contains(&stat) => sum.add(amount.of(scope), || source(name)),
            _ => {}
        });
        sum
    }

    /// What is added to the damage that it takes, before affinity (DIF-26).
    pub(crate) fn damage_taken(&self, kind: Option<DamageType>) -> Sum {
        let (mut sum, scope) = (Sum::default(), Scope::default());
        self.modifiers().for_each(|(name, modifier)| match modifier {
            Modifier::Bonus { stat: Stat::DamageTaken, amount } => sum.add(amount.of(&scope), || source(name)),
            Modifier::Exposed { damage_type, amount } if Some(damage_type) == kind => {
                sum.add(amount.of(&scope), || source(name));
            }
            _ => {}
        });
        sum
    }

    /// The disciplines whose rituals it may perform, with the dice of each (RIT-1).
    pub fn rituals(&self) -> impl Iterator<Item = (Discipline, [Attribute; 2])> {
        self.modifiers().filter_map(|(_, modifier)| match modifier {
            Modifier::Ritual { discipline, attributes } => Some((discipline, attributes)),
            _ => None,
        })
    }

    /// The category of the weapon behind an attack. A hero with none is brawling.
    pub(crate) fn category_of(&self, attack: &Ability) -> Option<WeaponCategory> {
        let weapon = self.sheet.items.iter().find(|item| item.attack().is_some_and(|own| own.name == attack.name));
        let bare = self.is_hero().then_some(WeaponCategory::Brawling);
        weapon.map_or(bare, |weapon| weapon.category()).filter(|_| attack.kind == AbilityKind::Attack)
    }

    /// The attributes that it rolls for one of its abilities.
    pub(crate) fn dice_for(&self, ability: &Ability, check: AbilityCheck) -> [Attribute; 2] {
        let mut attributes = check.attributes;
        if ability.kind == AbilityKind::Attack
            && self.has_in(&Scope::of(self).using(ability, 0), Property::InsightAccuracy)
        {
            let smaller = &mut attributes[usize::from(self.die(check.attributes[1]) < self.die(check.attributes[0]))];
            if self.die(*smaller) < self.die(Attribute::Ins) {
                *smaller = Attribute::Ins;
            }
        }
        attributes
    }

    /// The die as it is now. Steps up and down are summed before the result is held to d6..d12 (DIF-27).
    pub fn die(&self, attribute: Attribute) -> Die {
        let down = self.statuses.iter().filter(|status| status.lowers().contains(&attribute)).count() as i32;
        let steps = self.modifiers().map(|(_, modifier)| match modifier {
            Modifier::DieStep { attribute: stepped, steps } if stepped == attribute => i32::from(steps),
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
        let (scope, crisis) = (Scope::of(self), Condition::Is(Circumstance::InCrisis));
        let steady = |passive: &Ability| {
            passive.conditions.iter().all(|condition| *condition.core() != crisis && condition.holds(&scope))
        };
        let bonuses = self.modifiers_with(scope, steady).map(|(_, modifier)| match modifier {
            Modifier::Bonus { stat, amount } if stat == wanted => amount.of(&scope),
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
        let (mut base, mut fixed, mut floor) = (None, None, (None, i32::MIN));
        self.modifiers().for_each(|(name, modifier)| match modifier {
            Modifier::BaseDefense { defense, value } if defense == wanted => base = Some((name, value)),
            Modifier::FixedDefense { defense, value } if defense == wanted => fixed = Some((name, value)),
            Modifier::DefenseFloor { defense, amount: Amount::Flat(least) } if defense == wanted && least > floor.1 => {
                floor = (name, least);
            }
            _ => {}
        });
        let start = match fixed.or(base) {
            Some((name, value)) => Sum::default().plus(value, source(name)),
            None => Sum::default().plus(self.die(attribute).size(), Source::Die(attribute)),
        };
        let sum = if fixed.is_some() { start } else { start.and(self.bonuses(&[stat])) };
        if sum.total() < floor.1 { Sum::default().plus(floor.1, source(floor.0)) } else { sum }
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
        let scope = Scope::of(self).using(ability, 0);
        let stats: &[_] = match (ability.kind, ability.range) {
            (AbilityKind::Attack, Some(Range::Ranged)) => &[Stat::Checks, Stat::Accuracy, Stat::RangedAccuracy],
            (AbilityKind::Attack, _) => &[Stat::Checks, Stat::Accuracy, Stat::MeleeAccuracy],
            (AbilityKind::Spell, _) => &[Stat::Checks, Stat::MagicChecks],
            _ => return own.and(self.bonuses_in(&scope, &[Stat::Checks])),
        };
        let (level, skill) = self.sheet.foe().map_or((0, 0), |foe| {
            (self.sheet.level / 10, if foe.rank == Rank::Companion { foe.companion.skill_level } else { 0 })
        });
        own.plus(level, Source::Level).plus(skill, Source::Rank).and(self.bonuses_in(&scope, stats))
    }

    /// The extra damage of one of its abilities, whatever the target (NPC-10).
    pub fn extra_damage(&self, ability: &Ability) -> Sum {
        self.extra_damage_in(&Scope::of(self).using(ability, 0))
    }

    pub(crate) fn extra_damage_in(&self, scope: &Scope) -> Sum {
        let particular = match scope.ability.map(|ability| (ability.kind, ability.range)) {
            Some((AbilityKind::Attack, Some(Range::Ranged))) => Stat::RangedDamage,
            Some((AbilityKind::Attack, _)) => Stat::MeleeDamage,
            Some((AbilityKind::Spell, _)) => Stat::SpellDamage,
            _ => return self.bonuses_in(scope, &[Stat::AnyDamage]),
        };
        let level = if self.is_hero() { 0 } else { 5 * (self.sheet.level / 20) };
        let bonuses = self.bonuses_in(scope, &[Stat::AnyDamage, Stat::Damage, particular]);
        Sum::default().plus(level, Source::Level).and(bonuses)
    }

    /// The type of damage that an attack of its own deals. The newest change wins (DMG-6, DMG-7).
    pub(crate) fn attack_type(&self, scope: &Scope, usual: Option<DamageType>) -> Option<DamageType> {
        let (newest, untyped) =
            self.modifiers_in(*scope).fold((usual, false), |(newest, untyped), (_, modifier)| match modifier {
                Modifier::AttackType { damage_type } => (Some(damage_type), untyped),
                modifier => (newest, untyped || modifier == Property::UntypedAttacks.into()),
            });
        newest.filter(|_| !untyped)
    }

    /// Each affinity that it has to a type, before they are combined. Guard is not among them.
    pub(crate) fn affinities(&self, to: DamageType) -> impl Iterator<Item = Affinity> {
        let granted = self.modifiers().filter_map(move |(_, modifier)| match modifier {
            Modifier::Affinity { damage_type, affinity } if damage_type == to => Some(affinity),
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

    pub fn has(&self, wanted: impl Into<Modifier>) -> bool {
        self.has_in(&Scope::of(self), wanted)
    }

    pub(crate) fn has_in(&self, scope: &Scope, wanted: impl Into<Modifier>) -> bool {
        let wanted = wanted.into();
        self.modifiers_in(*scope).fold(false, |found, (_, modifier)| found | (modifier == wanted))
    }
}

fn source(name: Option<&Label>) -> Source {
    name.map_or(Source::Sheet, |name| Source::Named(name.clone()))
}
