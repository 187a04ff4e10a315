//! What one ability gains from another that is added to it.

use table::Label;

use crate::ability::{Ability, AbilityCheck, Amount, Boost, Condition, Effect, Modifier, Stat};
use crate::activation::Scope;
use crate::basics::{Attribute, Source, Sum};
use crate::sheet::WeaponCategory;

impl Ability {
    /// Adds another ability's effects, for one use or for good. `scope` is the other ability's.
    pub(crate) fn gain(&mut self, name: &Label, effects: &[Effect], scope: &Scope) {
        for effect in effects {
            match effect.settled(scope) {
                Effect::Boost { modifier } => self.boosts.push(Boost { name: name.clone(), modifier }),
                Effect::ForgoDamage => self.effects.retain(|effect| !effect.deals_damage()),
                Effect::RollAgainst { defense } => self.check.iter_mut().for_each(|check| check.against = defense),
                Effect::Channel { amount } => self.channel(name, amount, scope),
                Effect::If { conditions, effects, otherwise } if !conditions.iter().any(Condition::is_about_target) => {
                    self.gain(name, if scope.meets(&conditions) { &effects } else { &otherwise }, scope);
                }
                effect => self.effects.push(effect),
            }
        }
    }

    fn channel(&mut self, name: &Label, bonus: Amount, scope: &Scope) {
        let worn = scope.user.into_iter().flat_map(|user| user.sheet.equipped());
        let mut weapons = worn.filter(|item| item.category() != Some(WeaponCategory::Arcane));
        let (Some(own), Some(weapon)) = (&mut self.check, weapons.find_map(|item| item.attack()?.check)) else {
            return;
        };
        *own = AbilityCheck { against: own.against, ..weapon };
        if weapon.attributes.contains(&Attribute::Dex) {
            self.boosts.push(Boost { name: name.clone(), modifier: Modifier::bonus(Stat::Checks, bonus) });
        }
    }

    /// What the ability's boosts add to its Opposed Check.
    pub(crate) fn check_boosts(&self) -> Sum {
        let scope = Scope::default().within(self);
        self.boosts.iter().fold(Sum::default(), |sum, boost| match boost.modifier {
            Modifier::Bonus { stat: Stat::Checks | Stat::OpposedChecks, amount } => {
                sum.plus(amount.of(&scope), Source::Named(self.name.clone()))
            }
            _ => sum,
        })
    }
}
