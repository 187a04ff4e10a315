use std::collections::BTreeSet;

use table::msg;

use crate::ability::{Ability, Effect, Trigger};
use crate::basics::limits;
use crate::pack::{Entry, Pack};
use crate::sheet::{Flaw, Flaws};

type Exists<'a> = &'a dyn Fn(&String) -> bool;

impl Pack {
    /// Everything that is wrong with the pack. It may name whatever the core pack has.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Flaws::default();
        flaws.note("name", limits::name(&self.name));
        flaws.short("edition", &self.edition);
        if let Err(refusal) = limits::at_most(self.contents().count(), limits::PACK_ENTRIES) {
            return vec![Flaw { field: String::new(), problem: refusal.into_reason() }];
        }
        let (all, mut learnable) = (Self::core().with(self), BTreeSet::new());
        for found in self.contents() {
            let is_slug = |letter: char| letter == '-' || (letter.is_alphanumeric() && !letter.is_uppercase());
            let plain = (1..=limits::NAME).contains(&found.key.len()) && found.key.chars().all(is_slug);
            flaws.require(&format!("{}.{}", found.shelf.key(), found.key), plain, || msg!("pack-bad-key"));
        }
        for (key, class) in &self.classes {
            flaws.note(&format!("classes.{key}.name"), limits::name(&class.name));
            flaws.modifiers(&format!("classes.{key}.modifiers"), &class.modifiers, limits::EFFECTS);
        }
        for (shelf, key, entry) in self.entries() {
            let at = format!("{}.{key}", shelf.key());
            let elsewhere = Self::core().entries().any(|(other, same, _)| same == key && other != shelf);
            flaws.require(&at, learnable.insert(key) && !elsewhere, || msg!("pack-twice"));
            flaws.entry(&at, entry, &all);
        }
        self.items.iter().for_each(|(key, item)| flaws.item(&format!("items.{key}"), item, 0));
        for (key, foe) in &self.foes {
            flaws.require(&format!("foes.{key}.sheet.role"), foe.sheet.foe().is_some(), || msg!("pack-not-a-foe"));
            let mut sheet = foe.sheet.clone();
            flaws.note(&format!("foes.{key}.learns"), limits::at_most(foe.learns.len(), limits::LIST));
            for (index, lesson) in foe.learns.iter().enumerate().take(limits::LIST) {
                flaws.note(&format!("foes.{key}.learns[{index}]"), all.learn(&mut sheet, lesson));
            }
            let own = sheet.flaws().into_iter();
            flaws.0.extend(own.map(|flaw| Flaw { field: format!("foes.{key}.sheet.{}", flaw.field), ..flaw }));
        }
        flaws.0
    }
}

impl Flaws {
    fn entry(&mut self, at: &str, entry: &Entry, all: &Pack) {
        self.note(&format!("{at}.name"), limits::name(&entry.name));
        self.note(&format!("{at}.text"), limits::text(&entry.text, limits::TEXT));
        self.note(&format!("{at}.max_level"), limits::within(entry.max_level, 1..=limits::LEVEL.into()));
        self.note(&format!("{at}.picks"), limits::within(entry.picks, 1..=limits::EFFECTS as i32));
        let is_class = |key: &String| all.classes.contains_key(key);
        let is_entry = |key: &String| all.entry(key).is_some();
        let is_list = |key: &String| all.entries().any(|(.., listed)| listed.list.as_ref() == Some(key));
        let named: [(_, &[_], Exists); 4] = [
            ("class", entry.class.as_slice(), &is_class),
            ("mastery", &entry.mastery, &is_class),
            ("requires", &entry.requires, &is_entry),
            ("teaches", &entry.teaches, &is_list),
        ];
        for (field, keys, exists) in named {
            self.note(&format!("{at}.{field}"), limits::at_most(keys.len(), limits::EFFECTS));
            for key in keys.iter().take(limits::EFFECTS) {
                self.require(&format!("{at}.{field}"), exists(key), || msg!("pack-unknown-key", key = key.as_str()));
            }
        }
        self.note(&format!("{at}.abilities"), limits::at_most(entry.abilities.len(), limits::EFFECTS));
        for (index, ability) in entry.abilities.iter().enumerate().take(limits::EFFECTS) {
            let at = format!("{at}.abilities[{index}]");
            self.unnamed_ability(&at, ability, 0);
            if !(entry.attaches && index == 0) {
                self.unusable_effects(&at, ability);
            }
        }
    }

    /// Reports the effects that can never apply with the ability's trigger.
    fn unusable_effects(&mut self, at: &str, ability: &Ability) {
        use Trigger::*;

        for (index, effect) in ability.effects.iter().enumerate() {
            let fits = match effect {
                _ if ability.trigger == Passive => matches!(effect, Effect::Grant { .. }),
                Effect::Boost { .. } | Effect::ForgoDamage => ability.is_rider(),
                Effect::Channel { .. } | Effect::RollAgainst { .. } => ability.trigger == Declaring,
                Effect::Foil | Effect::Reroll { .. } | Effect::InvokeBond | Effect::SwapLuck { .. } => {
                    matches!(ability.trigger, Rolled | SeeingRoll)
                }
                Effect::Intercept => ability.trigger == AllyThreatened,
                Effect::Reflect => ability.trigger == Targeted,
                Effect::PushClock { .. } => ability.trigger == MovedClock,
                Effect::Mimic { .. } => ability.trigger == SeeingSpell,
                _ => true,
            };
            self.require(&format!("{at}.effects[{index}]"), fits, || {
                msg!("pack-idle-effect", trigger = ability.trigger)
            });
        }
    }
}
