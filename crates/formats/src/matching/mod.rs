//! Finding a file's classes, skills and spells in the core pack, so that they work at once.

use std::sync::Arc;

use fabula::{
    Ability, AbilityKind, Amount, Class, DamageType, Effect, Entry, Found, Key, Lesson, Modifier, Pack, Pick, Shelf,
    Stat, Trigger, Variant,
};
use table::{Arg, Label, Message, msg};

use crate::draft::Draft;
use crate::prose;
use crate::text::lines;

/// A gadget's tiers, as the pack's keys begin.
const TIERS: [&str; 3] = ["basic", "advanced", "superior"];

/// How a file names something.
pub struct Title {
    pub name: String,
    /// The tool's own ids for it, which outlive a translation or a new name.
    pub ids: Vec<String>,
}

impl Title {
    fn on(&self, shelf: Shelf) -> Option<Found<'static>> {
        self.ids.iter().find_map(|id| find(shelf, id)).or_else(|| self.by_name(shelf))
    }

    /// People add their choice to a name: "Breath (fire)".
    fn by_name(&self, shelf: Shelf) -> Option<Found<'static>> {
        find(shelf, &self.name).or_else(|| find(shelf, prose::fold(&self.name).split('(').next()?))
    }

    /// The pack's name, which comes in every language, unless the file calls it something else.
    fn label(&self, found: Found) -> Label {
        let is_the_packs = self.name.is_empty() || find(found.shelf, &self.name) == Some(found);
        if is_the_packs { found.name.clone() } else { self.name.as_str().into() }
    }
}

fn find(shelf: Shelf, name: &str) -> Option<Found<'static>> {
    let (pack, name) = (Pack::core(), prose::fold(name));
    let short = || pack.named(shelf, &format!("arcanum of the {name}")).filter(|_| shelf == Shelf::Arcana);
    pack.named(shelf, &name).or_else(short)
}

/// A class with what the pack adds to it, such as leave to perform rituals. The file's benefits stand.
pub fn class(title: &Title, stated: Class) -> Class {
    let Some(found) = title.on(Shelf::Classes) else { return stated };
    let modifiers = Pack::core().classes[found.key].modifiers.clone();
    Class { key: Some(found.key.clone()), name: title.label(found), modifiers, ..stated }
}

impl Draft {
    /// Takes a skill, a Heroic Skill or an Arcanum from the pack, if it is there.
    pub fn learn(&mut self, shelf: Shelf, title: &Title, level: u8, text: &str) -> Option<&'static Key> {
        let found = title.on(shelf)?;
        let choices = self.lasting_choices(Pack::core().entry(found.key)?);
        let choice = match &choices {
            Some(possible) => Some(*possible.first()?),
            None => None,
        };
        self.take(found, title, level, Vec::from_iter(choice.map(Pick::Option)), text)?;
        if choices.is_some_and(|possible| possible.len() > 1) {
            self.note(msg!("import-choice-assumed", name = title.label(found)));
        }
        Some(found.key)
    }

    /// Takes a Tinkerer's `alchemy`, `infusion` or `magitech`, up to a tier that is counted from 1 or named.
    pub fn learn_gadget(&mut self, kind: &str, tier: &str) -> Option<&'static Key> {
        let named = TIERS.iter().position(|&name| name == tier).map(|below| below + 1);
        let tiers = TIERS.iter().take(named.or(tier.parse().ok()).unwrap_or(1));
        let title = |tier| Title { name: String::new(), ids: vec![format!("{tier}-{}", kind.trim_end_matches('s'))] };
        tiers.map(|tier| self.learn(Shelf::Gadgets, &title(tier), 1, "")).reduce(Option::or)?
    }

    /// Adds the pack's spell, unless the numbers that `read` finds in the file show this one to be another.
    pub fn add_spell(
        &mut self,
        title: &Title,
        text: &str,
        read: impl FnOnce(&mut Self) -> Result<Ability, Message>,
    ) -> Result<(), Message> {
        // Comet and its like come with their Heroic Skill, and a file lists them a second time as spells.
        let is_taught = |found: Found| {
            self.sheet.abilities.iter().any(|own| is_from(own, found.key) && own.kind == AbilityKind::Spell)
        };
        if title.on(Shelf::HeroicSkills).is_some_and(is_taught) {
            return Ok(());
        }
        let before = self.mark();
        let stated = read(self)?;
        let found = title.on(Shelf::Spells).filter(|found| self.sheet.skill_level(found.key) == 0);
        let usual = found.and_then(|found| Pack::core().entry(found.key)?.abilities.first());
        let Some((found, usual)) = found.zip(usual) else {
            self.add(stated);
            return Ok(());
        };
        if !self.is_same_spell(&stated, usual) {
            self.note(msg!("import-spell-differs", name = &stated.name));
            self.add(stated);
            return Ok(());
        }

        self.take_back(before);
        let at = self.sheet.abilities.len();
        self.take(found, title, 1, choices_in(&stated, usual), text);
        // The dice are the caster's own: a foe may roll MIG + WLP.
        if let Some(spell) = self.sheet.abilities.get_mut(at).filter(|_| stated.check.is_some()) {
            Arc::make_mut(spell).check = stated.check;
        }
        Ok(())
    }

    /// Where a tool does not count a skill, its player types the bonus in. Now that the skill works, that goes.
    pub fn uncount(&mut self, key: &str) {
        let with = self.creature();
        let mut without = with.clone();
        without.sheet.edit().abilities.retain(|own| !is_from(own, key));
        for stat in Stat::ALL {
            let worth = with.bonus(stat) - without.bonus(stat);
            let skill = with.sheet.abilities.iter().find(|own| is_from(own, key));
            if let Some(skill) = skill.filter(|_| worth > 0 && self.typed_bonus(stat) >= worth) {
                self.bonus(stat, -(worth as i16));
                self.note(msg!("import-counted-once", name = &skill.name, amount = Arg::signed(worth), stat = stat));
            }
        }
    }

    fn take(&mut self, found: Found, title: &Title, level: u8, picks: Vec<Pick>, text: &str) -> Option<()> {
        let (pack, at, name) = (Pack::core(), self.sheet.abilities.len(), title.label(found));
        let lesson = Lesson::new(found.key.clone(), picks);
        (0..level).try_for_each(|_| pack.grant(&mut self.sheet, &lesson)).ok()?;

        let teaches = |skill: &Entry| pack.taught_by(skill).any(|(key, _)| key == found.key);
        let teacher = self.sheet.origins().find(|origin| pack.entry(&origin.key).is_some_and(teaches)).cloned();
        for (index, ability) in self.sheet.abilities[at..].iter_mut().map(Arc::make_mut).enumerate() {
            if ability.name == *found.name {
                ability.name = name.clone();
            }
            if index == 0 && !text.is_empty() {
                ability.text = ability.text.map(|own| lines([text.to_owned(), own.to_owned()]));
            }
            if let Some((origin, teacher)) = ability.origin.as_mut().zip(teacher.clone()) {
                (origin.class, origin.skill) = (teacher.class, Some(teacher.key));
            }
        }
        let has_levels = pack.entry(found.key)?.max_level.max(level) > 1;
        self.matched(if has_levels { msg!("import-at-level", name = name, level = level).into() } else { name.into() });
        Some(())
    }

    /// For an entry with a choice that is made for good: the options that the sheet does not contradict.
    fn lasting_choices(&self, entry: &Entry) -> Option<Vec<usize>> {
        let first = entry.abilities.first().filter(|first| entry.fixed && first.trigger != Trigger::Action)?;
        let contradicts = |effect: &Effect| match effect {
            Effect::Grant { modifier: Modifier::StatusImmunity { status }, .. } => {
                !self.sheet.immunities.contains(status)
            }
            _ => false,
        };
        let possible = (0..first.options.len()).filter(|&at| !first.options[at].effects.iter().any(contradicts));
        (!first.options.is_empty()).then(|| possible.collect())
    }

    /// What a file leaves unsaid is no difference. A foe's text may count its level bonus, which the table adds itself.
    fn is_same_spell(&self, stated: &Ability, usual: &Ability) -> bool {
        let has_one_price = usual.cost.steps == Amount::ZERO && usual.options.iter().all(|it| it.cost.is_none());
        let same_cost = !has_one_price || [0, usual.mp_cost(1)].contains(&stated.mp_cost(1));
        let same_damage = match (rolled_damage(stated), rolled_damage(usual)) {
            (Some((amount, kind)), Some((usual_amount, usual_kind))) => {
                let with_level = usual_amount + self.level_bonuses().damage;
                // Project FU leaves a spell untyped until its type is chosen.
                let is_a_choice = |kind| usual.damage_choices.contains(&kind);
                let may_choose = kind.map_or(!usual.damage_choices.is_empty(), is_a_choice);
                [usual_amount, with_level].contains(&amount) && (kind == usual_kind || may_choose)
            }
            (stated, _) => stated.is_none(),
        };
        same_cost && same_damage && (stated.check.is_none() || usual.check.is_some())
    }
}

fn is_from(ability: &Ability, key: &str) -> bool {
    ability.origin.as_ref().is_some_and(|origin| origin.key == key)
}

fn rolled_damage(spell: &Ability) -> Option<(i32, Option<DamageType>)> {
    spell.effects.iter().find_map(|effect| match *effect {
        Effect::Damage { amount: Amount::Flat(amount), high_roll: true, damage_type, .. } => {
            Some((amount, damage_type))
        }
        _ => None,
    })
}

/// The damage type and the status that a file has settled on, where the pack's spell leaves them open.
fn choices_in(stated: &Ability, usual: &Ability) -> Vec<Pick> {
    let kinds = stated.effects.iter().filter_map(|effect| match effect {
        Effect::Damage { damage_type, .. } => damage_type.filter(|kind| usual.damage_choices.contains(kind)),
        _ => None,
    });
    let is_stated = |option: &Variant| option.effects.iter().all(|effect| stated.effects.contains(effect));
    let option = usual.options.iter().position(|option| !option.effects.is_empty() && is_stated(option));
    kinds.take(1).map(Pick::DamageType).chain(option.map(Pick::Option)).collect()
}
