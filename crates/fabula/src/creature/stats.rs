//! Statistics, derived each time from the sheet and the list of effects, and never overwritten.

use table::Label;

use super::filed::{AtRest, Topics};
use super::modifiers::Works;
use crate::ability::Scope;
use crate::affinity::Affinities;
use crate::sum::Source;
use crate::{
    Ability, AbilityCheck, AbilityKind, Amount, Attribute, Circumstance, Condition, Creature, DamageType, Defense, Die,
    Discipline, Modifier, Pool, Property, Range, Rank, Role, Stat, Status, Sum, WeaponCategory, seldom,
};

impl Creature {
    #[inline(always)]
    pub fn bonus(&self, stat: Stat) -> i32 {
        self.bonus_in(&Scope::of(self), &[stat])
    }

    /// With what depends on the ability, the check or the target concerned.
    #[inline(always)]
    pub(crate) fn bonus_in(&self, scope: &Scope, stats: &[Stat]) -> i32 {
        let mut bonus = 0;
        self.each_bonus(scope, stats, |_, amount| bonus += amount);
        bonus
    }

    #[inline(always)]
    pub(crate) fn add_bonuses(&self, sum: &mut Sum, scope: &Scope, stats: &[Stat]) {
        self.each_bonus(scope, stats, |name, amount| sum.add(amount, || source(name)));
    }

    #[inline(always)]
    fn each_bonus(&self, scope: &Scope, stats: &[Stat], mut visit: impl FnMut(Option<&Label>, i32)) {
        self.each_modifier(Topics::stats(stats), scope, move |name, modifier| {
            if let Modifier::Bonus { amount: Amount::Flat(amount), .. } = modifier {
                visit(name, amount);
            }
        });
    }

    /// What is added to the damage that it takes, before affinity (DIF-26).
    #[inline]
    pub(crate) fn add_damage_taken(&self, sum: &mut Sum, kind: Option<DamageType>) {
        let about = Topics::stats(&[Stat::DamageTaken]).and(Topics::DAMAGE);
        self.each_modifier(about, &Scope::of(self), |name, modifier| match modifier {
            Modifier::Bonus { amount: Amount::Flat(amount), .. } => sum.add(amount, || source(name)),
            Modifier::Exposed { damage_type, amount: Amount::Flat(amount) } if Some(damage_type) == kind => {
                sum.add(amount, || source(name));
            }
            _ => {}
        });
    }

    /// The disciplines whose rituals it may perform, with the dice of each (RIT-1).
    pub fn rituals(&self) -> impl Iterator<Item = (Discipline, [Attribute; 2])> {
        let mut rituals = Vec::new();
        self.each_modifier(Topics::RITUAL, &Scope::of(self), |_, modifier| {
            if let Modifier::Ritual { discipline, attributes } = modifier {
                rituals.push((discipline, attributes));
            }
        });
        rituals.into_iter()
    }

    /// The category of the weapon behind an attack. A hero with none is brawling.
    pub(crate) fn category_of(&self, attack: &Ability) -> Option<WeaponCategory> {
        let weapon = self
            .sheet
            .items
            .iter()
            .find(|item| item.attack().is_some_and(|own| own.id.is_some() && own.id == attack.id));
        let bare = self.is_hero().then_some(WeaponCategory::Brawling);
        weapon.map_or(bare, |weapon| weapon.category()).filter(|_| attack.kind == AbilityKind::Attack)
    }

    /// The attributes that it rolls for one of its abilities.
    #[inline(always)]
    pub(crate) fn dice_for(&self, ability: &Ability, check: AbilityCheck) -> [Attribute; 2] {
        let mut attributes = check.attributes;
        if self.has_in(&Scope::of(self).using(ability, 0), Property::InsightAccuracy)
            && ability.kind == AbilityKind::Attack
        {
            let smaller = &mut attributes[usize::from(self.die(check.attributes[1]) < self.die(check.attributes[0]))];
            if self.die(*smaller) < self.die(Attribute::Ins) {
                *smaller = Attribute::Ins;
            }
        }
        attributes
    }

    /// The die as it is now. Steps up and down are summed before the result is held to d6..d12 (DIF-27).
    #[inline(always)]
    pub fn die(&self, attribute: Attribute) -> Die {
        let mut up = if seldom(!self.statuses.is_empty()) { -self.steps_lost(attribute) } else { 0 };
        self.each_modifier(Topics::DIE, &Scope::of(self), |_, modifier| match modifier {
            Modifier::DieStep { attribute: stepped, steps } if stepped == attribute => up += i32::from(steps),
            _ => {}
        });
        self.sheet.attributes[attribute].stepped(up)
    }

    #[inline(never)]
    fn steps_lost(&self, attribute: Attribute) -> i32 {
        self.statuses.iter().filter(|status| status.lowers().contains(&attribute)).count() as i32
    }

    #[inline]
    fn at_rest(&self) -> Option<&AtRest> {
        if seldom(!self.effects.is_empty() || !self.statuses.is_empty()) {
            return None;
        }
        self.sheet.at_rest(|| AtRest {
            defenses: Defense::ALL.map(|defense| self.work_out_defense(defense)),
            maxima: Pool::ALL.map(|pool| self.work_out_max(pool)),
        })
    }

    #[inline]
    pub fn max(&self, pool: Pool) -> i32 {
        self.at_rest().map_or_else(|| self.work_out_max(pool), |known| known.maxima[pool as usize])
    }

    /// LVL-10, LVL-11, CRE-7, NPC-5, NPC-6 and NPC-15. Base dice count, so a status never lowers a maximum.
    #[inline(never)]
    fn work_out_max(&self, pool: Pool) -> i32 {
        let wanted = match pool {
            Pool::Hp => Stat::MaxHp,
            Pool::Mp => Stat::MaxMp,
            Pool::Ip => Stat::MaxIp,
        };
        // Crisis is read from the maximum, so the maximum cannot depend on Crisis.
        let mut extra = 0;
        let steady: Works = |passive, scope| {
            let crisis = Condition::Is(Circumstance::InCrisis);
            passive.conditions.iter().all(|condition| *condition.core() != crisis && condition.holds(scope))
        };
        self.each_modifier_if(Topics::stats(&[wanted]), &Scope::of(self), steady, |_, modifier| {
            if let Modifier::Bonus { amount: Amount::Flat(amount), .. } = modifier {
                extra += amount;
            }
        });
        let extra = extra.clamp(-crate::limits::AMOUNT, crate::limits::AMOUNT);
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

    #[inline]
    pub fn defense(&self, defense: Defense) -> i32 {
        self.at_rest().map_or_else(|| self.work_out_defense(defense), |known| known.defenses[defense as usize])
    }

    #[inline(never)]
    fn work_out_defense(&self, defense: Defense) -> i32 {
        Sum::total_of(|sum| self.add_defense(sum, defense))
    }

    /// EQP-6, EQP-7.
    #[inline(always)]
    pub(crate) fn add_defense(&self, sum: &mut Sum, wanted: Defense) {
        let (attribute, stat) = match wanted {
            Defense::Physical => (Attribute::Dex, Stat::Defense),
            Defense::Magic => (Attribute::Ins, Stat::MagicDefense),
        };
        let (mut base, mut fixed, mut floor, mut bonuses) = (None, None, (None, i32::MIN), sum.fresh());
        self.each_modifier(Topics::DEFENSE.and(Topics::stats(&[stat])), &Scope::of(self), |name, modifier| {
            match modifier {
                Modifier::Bonus { amount: Amount::Flat(amount), .. } => bonuses.add(amount, || source(name)),
                Modifier::BaseDefense { defense, value } if defense == wanted => base = Some((name, value)),
                Modifier::FixedDefense { defense, value } if defense == wanted => fixed = Some((name, value)),
                Modifier::DefenseFloor { defense, amount: Amount::Flat(least) }
                    if defense == wanted && least > floor.1 =>
                {
                    floor = (name, least);
                }
                _ => {}
            }
        });
        match fixed.or(base) {
            Some((name, value)) => sum.add(value, || source(name)),
            None => sum.add(self.die(attribute).size(), || Source::Die(attribute)),
        }
        if fixed.is_none() {
            sum.append(bonuses);
        }
        if seldom(sum.total() < floor.1) {
            *sum = sum.fresh();
            sum.add(floor.1, || source(floor.0));
        }
    }

    /// A hero's initiative modifier (EQP-8), or a foe's Initiative score (NPC-7).
    pub fn initiative(&self) -> Sum {
        Sum::of(|sum| {
            if let Some(foe) = self.sheet.foe() {
                let dice = self.sheet.attributes;
                sum.add((dice.dex.size() + dice.ins.size()) / 2, || Source::Base);
                sum.add(foe.rank.initiative(), || Source::Rank);
            }
            self.add_bonuses(sum, &Scope::of(self), &[Stat::Initiative]);
        })
    }

    /// NPC-13.
    #[inline]
    pub fn turns_per_round(&self) -> u8 {
        if self.side == crate::Side::Neutral { 0 } else { self.sheet.foe().map_or(1, |foe| foe.rank.turns()) }
    }

    /// Everything added to the check of one of its abilities (NPC-9, NPC-15).
    pub fn accuracy(&self, ability: &Ability) -> i32 {
        Sum::total_of(|sum| self.add_accuracy(sum, ability))
    }

    #[inline(always)]
    pub(crate) fn add_accuracy(&self, sum: &mut Sum, ability: &Ability) {
        sum.add(ability.check.map_or(0, |check| check.bonus), || Source::Base);
        let scope = Scope::of(self).using(ability, 0);
        let stats: &[_] = match (ability.kind, ability.range) {
            (AbilityKind::Attack, Some(Range::Ranged)) => &[Stat::Checks, Stat::Accuracy, Stat::RangedAccuracy],
            (AbilityKind::Attack, _) => &[Stat::Checks, Stat::Accuracy, Stat::MeleeAccuracy],
            (AbilityKind::Spell, _) => &[Stat::Checks, Stat::MagicChecks],
            _ => return self.add_bonuses(sum, &scope, &[Stat::Checks]),
        };
        if let Some(foe) = self.sheet.foe() {
            sum.add(self.sheet.level / 10, || Source::Level);
            sum.add(if foe.rank == Rank::Companion { foe.companion.skill_level } else { 0 }, || Source::Rank);
        }
        self.add_bonuses(sum, &scope, stats);
    }

    /// The extra damage of one of its abilities, whatever the target (NPC-10).
    pub fn extra_damage(&self, ability: &Ability) -> i32 {
        Sum::total_of(|sum| self.add_extra_damage(sum, &Scope::of(self).using(ability, 0)))
    }

    #[inline]
    pub(crate) fn add_extra_damage(&self, sum: &mut Sum, scope: &Scope) {
        let particular = match scope.ability.map(|ability| (ability.kind, ability.range)) {
            Some((AbilityKind::Attack, Some(Range::Ranged))) => Stat::RangedDamage,
            Some((AbilityKind::Attack, _)) => Stat::MeleeDamage,
            Some((AbilityKind::Spell, _)) => Stat::SpellDamage,
            _ => return self.add_bonuses(sum, scope, &[Stat::AnyDamage]),
        };
        sum.add(if self.is_hero() { 0 } else { 5 * (self.sheet.level / 20) }, || Source::Level);
        self.add_bonuses(sum, scope, &[Stat::AnyDamage, Stat::Damage, particular]);
    }

    /// The type of damage that an attack of its own deals. The newest change wins (DMG-6, DMG-7).
    #[inline]
    pub(crate) fn attack_type(&self, scope: &Scope, usual: Option<DamageType>) -> Option<DamageType> {
        let mut newest = usual;
        self.each_modifier(Topics::DAMAGE, scope, |_, modifier| {
            if let Modifier::AttackType { damage_type, attack } = modifier
                && (attack.is_none() || attack == scope.ability.and_then(|used| used.id))
            {
                newest = Some(damage_type);
            }
        });
        newest.filter(|_| !self.has_in(scope, Property::UntypedAttacks))
    }

    /// The affinities that it has to a type, before they are combined. Guard is not among them.
    pub(crate) fn affinities(&self, to: DamageType) -> Affinities {
        let mut held = Affinities::default().with(self.sheet.affinities.get(&to).copied());
        self.each_modifier(Topics::AFFINITY, &Scope::of(self), |_, modifier| match modifier {
            Modifier::Affinity { damage_type, affinity } if damage_type == to => held = held.with(affinity),
            _ => {}
        });
        held
    }

    pub fn is_immune(&self, status: Status) -> bool {
        self.sheet.immunities.contains(&status) || self.has(Modifier::StatusImmunity { status })
    }

    /// A foe's flight fails in Crisis (NPC-17).
    #[inline(always)]
    pub fn is_flying(&self) -> bool {
        self.has(Modifier::Flying) && !self.grounded && (self.is_hero() || !self.in_crisis())
    }

    #[inline(always)]
    pub fn has(&self, wanted: impl Into<Modifier>) -> bool {
        self.has_in(&Scope::of(self), wanted)
    }

    #[inline(always)]
    pub(crate) fn has_in(&self, scope: &Scope, wanted: impl Into<Modifier>) -> bool {
        let (wanted, mut found) = (wanted.into(), false);
        self.each_modifier(Topics::of(&wanted), scope, |_, modifier| found |= modifier == wanted);
        found
    }
}

fn source(name: Option<&Label>) -> Source {
    name.map_or(Source::Sheet, |name| Source::Named(name.clone()))
}
