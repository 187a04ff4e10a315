//! A creature's statistics, and what it adds to one check or one use of an ability.

use table::Label;

use crate::ability::{
    Ability, AbilityCheck, AbilityKind, Amount, Defense, Discipline, Modifier, Pool, Property, Range, Stat, Trigger,
};
use crate::activation::Scope;
use crate::basics::{Affinities, Attribute, DamageType, Die, Source, Status, Sum};
use crate::conflict::Side;
use crate::creature::Creature;
use crate::sheet::{Rank, WeaponCategory};

impl Creature {
    pub fn bonus(&self, stat: Stat) -> i32 {
        self.bonus_in(&Scope::of(self), &[stat])
    }

    /// The total bonus to some stats, including what depends on the scope's ability, check or target.
    pub(crate) fn bonus_in(&self, scope: &Scope, stats: &[Stat]) -> i32 {
        let mut bonus = 0;
        self.each_bonus(scope, stats, |_, amount| bonus += amount);
        bonus
    }
    pub(crate) fn add_bonuses(&self, sum: &mut Sum, scope: &Scope, stats: &[Stat]) {
        self.each_bonus(scope, stats, |name, amount| sum.add(amount, || source(name)));
    }
    fn each_bonus(&self, scope: &Scope, stats: &[Stat], mut visit: impl FnMut(Option<&Label>, i32)) {
        let wanted = |modifier: &Modifier| matches!(modifier, Modifier::Bonus { stat, .. } if stats.contains(stat));
        self.each_modifier(scope, wanted, |name, modifier| {
            if let Modifier::Bonus { amount: Amount::Flat(amount), .. } = modifier {
                visit(name, amount);
            }
        });
    }

    /// Adds the creature's modifiers to damage taken, which apply before affinity (DIF-26).
    pub(crate) fn add_damage_taken(&self, sum: &mut Sum, kind: Option<DamageType>) {
        let wanted = |modifier: &Modifier| {
            matches!(modifier, Modifier::Bonus { stat: Stat::DamageTaken, .. } | Modifier::Exposed { .. })
        };
        self.each_modifier(&Scope::of(self), wanted, |name, modifier| match modifier {
            Modifier::Bonus { amount: Amount::Flat(amount), .. } => sum.add(amount, || source(name)),
            Modifier::Exposed { damage_type, amount: Amount::Flat(amount) } if Some(damage_type) == kind => {
                sum.add(amount, || source(name));
            }
            _ => {}
        });
    }

    /// The disciplines whose rituals the creature may perform, with the dice of each (RIT-1).
    pub fn rituals(&self) -> impl Iterator<Item = (Discipline, [Attribute; 2])> {
        let mut rituals = Vec::new();
        self.each_modifier(
            &Scope::of(self),
            |modifier| matches!(modifier, Modifier::Ritual { .. }),
            |_, modifier| {
                if let Modifier::Ritual { discipline, attributes } = modifier {
                    rituals.push((discipline, attributes));
                }
            },
        );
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

    /// The attributes that the creature rolls for an ability, after `InsightAccuracy`.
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

    /// The die as it is now, after status effects and modifiers.
    pub fn die(&self, attribute: Attribute) -> Die {
        self.stats.dice[attribute]
    }

    pub fn max(&self, pool: Pool) -> i32 {
        self.stats.maxima[pool]
    }

    pub(crate) fn has_trigger(&self, trigger: Trigger) -> bool {
        self.stats.triggers[trigger]
    }

    pub fn crisis(&self) -> i32 {
        self.max(Pool::Hp) / 2
    }

    /// HP-1.
    pub fn in_crisis(&self) -> bool {
        self.hp <= self.crisis()
    }
    pub fn defense(&self, defense: Defense) -> i32 {
        self.stats.defenses[defense]
    }

    /// EQP-6, EQP-7.
    pub(crate) fn add_defense(&self, sum: &mut Sum, wanted: Defense) {
        let (attribute, stat) = match wanted {
            Defense::Physical => (Attribute::Dex, Stat::Defense),
            Defense::Magic => (Attribute::Ins, Stat::MagicDefense),
        };
        let (mut base, mut fixed, mut floor, mut bonuses) = (None, None, (None, i32::MIN), sum.fresh());
        let is_about_it = |modifier: &Modifier| match *modifier {
            Modifier::Bonus { stat: bonus_to, .. } => bonus_to == stat,
            Modifier::BaseDefense { defense, .. }
            | Modifier::FixedDefense { defense, .. }
            | Modifier::DefenseFloor { defense, .. } => defense == wanted,
            _ => false,
        };
        self.each_modifier(&Scope::of(self), is_about_it, |name, modifier| match modifier {
            Modifier::Bonus { amount: Amount::Flat(amount), .. } => bonuses.add(amount, || source(name)),
            Modifier::BaseDefense { value, .. } => base = Some((name, value)),
            Modifier::FixedDefense { value, .. } => fixed = Some((name, value)),
            Modifier::DefenseFloor { amount: Amount::Flat(least), .. } if least > floor.1 => {
                floor = (name, least);
            }
            _ => {}
        });
        match fixed.or(base) {
            Some((name, value)) => sum.add(value, || source(name)),
            None => sum.add(self.die(attribute).size(), || Source::Die(attribute)),
        }
        if fixed.is_none() {
            sum.append(bonuses);
        }
        if sum.total() < floor.1 {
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
    pub fn turns_per_round(&self) -> u8 {
        if self.side == Side::Neutral { 0 } else { self.sheet.foe().map_or(1, |foe| foe.rank.turns()) }
    }

    /// The total bonus to an ability's check (NPC-9, NPC-15).
    pub fn accuracy(&self, ability: &Ability) -> i32 {
        Sum::total_of(|sum| self.add_accuracy(sum, ability))
    }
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

    /// The creature's extra damage with an ability, whatever the target (NPC-10).
    pub fn extra_damage(&self, ability: &Ability) -> i32 {
        Sum::total_of(|sum| self.add_extra_damage(sum, &Scope::of(self).using(ability, 0)))
    }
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

    /// The damage type of an attack after modifiers. The newest change wins (DMG-6, DMG-7).
    pub(crate) fn attack_type(&self, scope: &Scope, usual: Option<DamageType>) -> Option<DamageType> {
        let mut newest = usual;
        self.each_modifier(
            scope,
            |modifier| matches!(modifier, Modifier::AttackType { .. }),
            |_, modifier| {
                if let Modifier::AttackType { damage_type, attack } = modifier
                    && (attack.is_none() || attack == scope.ability.and_then(|used| used.id))
                {
                    newest = Some(damage_type);
                }
            },
        );
        newest.filter(|_| !self.has_in(scope, Property::UntypedAttacks))
    }

    /// The creature's affinities to a type, before they are combined and without Guard.
    pub(crate) fn affinities(&self, to: DamageType) -> Affinities {
        self.stats.affinities[to]
    }

    pub fn is_immune(&self, status: Status) -> bool {
        self.stats.immunities[status]
    }

    /// A foe's flight fails in Crisis (NPC-17).
    pub fn is_flying(&self) -> bool {
        self.has(Modifier::Flying) && !self.grounded && (self.is_hero() || !self.in_crisis())
    }
    pub fn has(&self, wanted: impl Into<Modifier>) -> bool {
        self.has_in(&Scope::of(self), wanted)
    }
    pub(crate) fn has_in(&self, scope: &Scope, wanted: impl Into<Modifier>) -> bool {
        let (wanted, mut found) = (wanted.into(), false);
        self.each_modifier(scope, |modifier| *modifier == wanted, |_, _| found = true);
        found
    }
}

fn source(name: Option<&Label>) -> Source {
    name.map_or(Source::Sheet, |name| Source::Named(name.clone()))
}
