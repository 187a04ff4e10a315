//! Everything that bears on a creature, from its sheet, its equipment and its ongoing effects.

use std::sync::Arc;

use table::Label;

use super::filed::Topics;
use crate::ability::Scope;
use crate::{Ability, Creature, Modifier, Trigger, seldom};

/// Says whether a passive ability counts.
pub(super) type Works = fn(&Ability, &Scope) -> bool;

impl Creature {
    /// Its sheet's abilities, then those of what it wears, then those that ongoing effects lend it.
    pub fn abilities(&self) -> impl Iterator<Item = &Arc<Ability>> {
        self.sheet.abilities_at_hand().chain(self.lent())
    }

    fn lent(&self) -> impl Iterator<Item = &Arc<Ability>> {
        self.effects.iter().flat_map(|effect| &effect.abilities)
    }

    /// If not, it has no ability with this trigger. Nearly every event ends here.
    #[inline]
    pub(crate) fn may_answer(&self, trigger: Trigger) -> bool {
        seldom(self.sheet.triggers() & trigger.bit() != 0)
            || (seldom(!self.effects.is_empty()) && self.is_lent(trigger))
    }

    #[inline(never)]
    fn is_lent(&self, trigger: Trigger) -> bool {
        self.lent().any(|lent| lent.trigger == trigger)
    }

    /// Visits each modifier in force that is about one of some topics, with its number worked out and the name of the
    /// item, ability or effect that it comes from.
    #[inline(always)]
    pub(super) fn each_modifier<'a>(
        &'a self,
        about: Topics,
        scope: &Scope<'a>,
        visit: impl FnMut(Option<&'a Label>, Modifier),
    ) {
        self.each_modifier_if(about, scope, |passive, scope| scope.within(passive).meets(&passive.conditions), visit);
    }

    /// Most questions end at this test, so it is always inlined, and the scope is laid out only for a search.
    #[inline(always)]
    pub(super) fn each_modifier_if<'a>(
        &'a self,
        about: Topics,
        scope: &Scope<'a>,
        works: Works,
        visit: impl FnMut(Option<&'a Label>, Modifier),
    ) {
        let boosted = scope.ability.is_some_and(|ability| !ability.boosts.is_empty());
        let affected = || seldom(!self.effects.is_empty()) && self.effects_may_be_about(about);
        if seldom(self.sheet.may_be_about(about) || boosted || affected()) {
            self.search(about, *scope, works, visit);
        }
    }

    #[inline(never)]
    fn effects_may_be_about(&self, topics: Topics) -> bool {
        self.effects.iter().any(|effect| !effect.abilities.is_empty() || Topics::of(&effect.modifier).meets(topics))
    }

    /// Ongoing effects come late, oldest first, and the boosts of the ability concerned come last.
    #[inline(never)]
    fn search<'a>(
        &'a self,
        about: Topics,
        scope: Scope<'a>,
        works: Works,
        mut visit: impl FnMut(Option<&'a Label>, Modifier),
    ) {
        if self.sheet.may_be_about(about) {
            for listed in self.sheet.modifiers_listed().iter().filter(|listed| listed.topic.meets(about)) {
                let passive = listed.passive.as_deref();
                if passive.is_none_or(|passive| works(passive, &scope)) {
                    visit(listed.name.as_ref(), listed.modifier.at(passive.map_or(1, Ability::skill_level), &scope));
                }
            }
        }
        if seldom(!self.effects.is_empty() || scope.ability.is_some_and(|ability| !ability.boosts.is_empty())) {
            self.search_passing(about, &scope, works, &mut visit);
        }
    }

    /// What is not on the sheet.
    #[inline(never)]
    fn search_passing<'a>(
        &'a self,
        about: Topics,
        scope: &Scope<'a>,
        works: Works,
        visit: &mut dyn FnMut(Option<&'a Label>, Modifier),
    ) {
        let wanted = |modifier: &Modifier| Topics::of(modifier).meets(about);
        for effect in &self.effects {
            for lent in &effect.abilities {
                for granted in lent.passive_grants().filter(|granted| wanted(granted) && works(lent, scope)) {
                    visit(Some(&lent.name), granted.at(lent.skill_level(), scope));
                }
            }
        }
        for effect in self.effects.iter().filter(|effect| wanted(&effect.modifier)) {
            visit(Some(&effect.name), effect.modifier.at(1, scope));
        }
        let Some(ability) = scope.ability else { return };
        for boost in ability.boosts.iter().filter(|boost| wanted(&boost.modifier)) {
            let name = if boost.name.is_blank() { &ability.name } else { &boost.name };
            visit(Some(name), boost.modifier.at(ability.skill_level(), scope));
        }
    }
}
