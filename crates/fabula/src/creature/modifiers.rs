//! Everything that bears on a creature, from its sheet, its equipment and its ongoing effects.

use std::sync::Arc;

use table::Label;

use super::filed::Topics;
use crate::ability::Scope;
use crate::{Ability, Creature, Effect, Modifier, Trigger};

impl Creature {
    /// Its sheet's abilities, then those of what it wears, then those that ongoing effects lend it.
    pub fn abilities(&self) -> impl Iterator<Item = &Arc<Ability>> {
        let worn = self.sheet.equipped().flat_map(|item| &item.abilities);
        self.sheet.abilities.iter().chain(worn).chain(self.effects.iter().flat_map(|effect| &effect.abilities))
    }

    /// If not, it has no ability with this trigger. Nearly every event ends here.
    #[inline]
    pub(crate) fn may_answer(&self, trigger: Trigger) -> bool {
        self.sheet.index().has(trigger) || self.effects.iter().any(|effect| !effect.abilities.is_empty())
    }

    /// Visits each modifier in force that is about one of some topics, with its number worked out and the name of the
    /// item, ability or effect that it comes from.
    #[inline]
    pub(super) fn each_modifier<'a>(
        &'a self,
        about: Topics,
        scope: &Scope<'a>,
        visit: impl FnMut(Option<&'a Label>, Modifier),
    ) {
        self.each_modifier_if(about, scope, |passive| scope.within(passive).meets(&passive.conditions), visit);
    }

    /// The same, where `works` says which passive abilities count.
    #[inline]
    pub(super) fn each_modifier_if<'a>(
        &'a self,
        about: Topics,
        scope: &Scope<'a>,
        works: impl Fn(&Ability) -> bool,
        mut visit: impl FnMut(Option<&'a Label>, Modifier),
    ) {
        let boosted = scope.ability.is_some_and(|ability| !ability.boosts.is_empty());
        if self.sheet.index().topics.meets(about) || !self.effects.is_empty() || boosted {
            self.search(about, scope, &works, &mut visit);
        }
    }

    /// Ongoing effects come late, oldest first, and the boosts of the ability concerned come last.
    fn search<'a>(
        &'a self,
        about: Topics,
        scope: &Scope<'a>,
        works: &dyn Fn(&Ability) -> bool,
        visit: &mut dyn FnMut(Option<&'a Label>, Modifier),
    ) {
        let mut offer = |name: Option<&'a Label>, modifier: &Modifier, level: u8| {
            if Topics::of(modifier).meets(about) {
                visit(name, modifier.fixed(&Scope { level, ..*scope }));
            }
        };
        if self.sheet.index().topics.meets(about) {
            let classes =
                self.sheet.hero().into_iter().flat_map(|hero| &hero.classes).flat_map(|class| &class.modifiers);
            self.sheet.modifiers.iter().chain(classes).for_each(|modifier| offer(None, modifier, 1));
            for item in self.sheet.equipped() {
                item.modifiers.iter().for_each(|modifier| offer(Some(&item.name), modifier, 1));
            }
        }
        if self.may_answer(Trigger::Passive) {
            self.abilities().filter(|own| own.trigger == Trigger::Passive).for_each(|passive| {
                for effect in &passive.effects {
                    if let Effect::Grant { modifier, .. } = effect
                        && Topics::of(modifier).meets(about)
                        && works(passive)
                    {
                        offer(Some(&passive.name), modifier, passive.skill_level());
                    }
                }
            });
        }
        self.effects.iter().for_each(|effect| offer(Some(&effect.name), &effect.modifier, 1));
        let Some(ability) = scope.ability else { return };
        for boost in &ability.boosts {
            let name = if boost.name.is_blank() { &ability.name } else { &boost.name };
            offer(Some(name), &boost.modifier, ability.skill_level());
        }
    }
}
