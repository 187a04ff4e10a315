//! Everything that modifies a creature, from its sheet, its equipment and its ongoing effects.

use std::sync::Arc;

use table::Label;

use crate::ability::{Ability, Effect, Modifier, Trigger};
use crate::activation::Scope;
use crate::creature::Creature;

/// A modifier that a creature has, whether or not it is in force just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct HeldModifier {
    pub modifier: Modifier,
    /// The name of the item, ability or effect that the modifier comes from.
    pub name: Option<Label>,
    /// The passive ability that grants the modifier, for as long as that ability's conditions hold.
    pub passive: Option<Arc<Ability>>,
}

impl HeldModifier {
    fn new(modifier: Modifier, name: Option<&Label>) -> Self {
        Self { modifier, name: name.cloned(), passive: None }
    }

    fn granted_by(ability: &Arc<Ability>) -> impl Iterator<Item = Self> {
        let effects = ability.effects.iter().filter(|_| ability.trigger == Trigger::Passive);
        effects.filter_map(|effect| match *effect {
            Effect::Grant { modifier, .. } => {
                Some(Self { passive: Some(Arc::clone(ability)), ..Self::new(modifier, Some(&ability.name)) })
            }
            _ => None,
        })
    }

    fn is_in_force(&self, scope: &Scope) -> bool {
        self.passive.as_ref().is_none_or(|passive| scope.within(passive).meets(&passive.conditions))
    }

    /// The modifier with its amount worked out.
    pub fn evaluated(&self, scope: &Scope) -> Modifier {
        self.modifier.at(self.passive.as_deref().map_or(1, Ability::skill_level), scope)
    }
}

impl Creature {
    /// The sheet's abilities, then those of equipped items, then those lent by ongoing effects.
    pub fn abilities(&self) -> impl Iterator<Item = &Arc<Ability>> {
        let equipped = self.sheet.equipped().flat_map(|item| &item.abilities);
        self.sheet.abilities.iter().chain(equipped).chain(self.effects.iter().flat_map(|effect| &effect.abilities))
    }

    /// All of the creature's modifiers. Ongoing effects come last, oldest first, since the newest wins (DMG-6).
    pub(super) fn list_modifiers(&self) -> Arc<[HeldModifier]> {
        let classes = self.sheet.hero().into_iter().flat_map(|hero| &hero.classes).flat_map(|class| &class.modifiers);
        let own = self.sheet.modifiers.iter().chain(classes).map(|&modifier| HeldModifier::new(modifier, None));
        let worn = self
            .sheet
            .equipped()
            .flat_map(|item| item.modifiers.iter().map(|&worn| HeldModifier::new(worn, Some(&item.name))));
        let passive = self.abilities().flat_map(HeldModifier::granted_by);
        let ongoing = self.effects.iter().map(|effect| HeldModifier::new(effect.modifier, Some(&effect.name)));
        own.chain(worn).chain(passive).chain(ongoing).collect()
    }

    /// Visits each `wanted` modifier that is in force, with its amount worked out and the name of its source.
    /// The boosts of the scope's ability come last.
    pub(super) fn each_modifier<'a>(
        &'a self,
        scope: &Scope<'a>,
        wanted: impl Fn(&Modifier) -> bool,
        mut visit: impl FnMut(Option<&'a Label>, Modifier),
    ) {
        for held in self.stats.modifiers.iter().filter(|held| wanted(&held.modifier) && held.is_in_force(scope)) {
            visit(held.name.as_ref(), held.evaluated(scope));
        }
        let Some(ability) = scope.ability else { return };
        for boost in ability.boosts.iter().filter(|boost| wanted(&boost.modifier)) {
            let name = if boost.name.is_blank() { &ability.name } else { &boost.name };
            visit(Some(name), boost.modifier.at(ability.skill_level(), scope));
        }
    }
}
