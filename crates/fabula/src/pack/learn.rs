//! Copying from a pack to a sheet.

use std::collections::BTreeSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Message, Refusal, msg, same_name};
use ts_rs::TS;

use crate::ability::{Ability, AbilityKind, Effect, Origin, Targets, Trigger, Whom};
use crate::activation::Scope;
use crate::basics::{DamageType, Key, Verdict};
use crate::campaign::MASTERY;
use crate::creature::Character;
use crate::pack::{ClassEntry, Entry, Pack};
use crate::sheet::{Class, Role, Sheet};

/// One level of a skill, or a spell, an Arcanum or a gadget, with what is chosen for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub key: Key,
    #[serde(default)]
    pub picks: Vec<Pick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// The key of an entry that the skill teaches.
    Learn(Key),
    /// One of the ability's options, counted from 0. With a skill that teaches, the option is the taught entry's.
    Option(usize),
    /// One of the ability's damage types. With a skill that teaches, the type is the taught entry's.
    DamageType(DamageType),
    /// The attack or spell that the skill improves, by its place among the sheet's abilities.
    Ability(usize),
    /// A choice for just one of the things that the skill teaches.
    For { entry: Key, pick: Box<Pick> },
}

impl Lesson {
    pub fn new(key: impl Into<Key>, picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { key: key.into(), picks: picks.into_iter().collect() }
    }

    /// The picks for one taught entry: those made for that entry, or else those made for the whole lesson.
    pub(crate) fn picks_for(&self, taught: &str) -> Vec<Pick> {
        let own = self.picks.iter().filter_map(|pick| match pick {
            Pick::For { entry, pick } if entry == taught => Some(Pick::clone(pick)),
            _ => None,
        });
        Some(Vec::from_iter(own)).filter(|own| !own.is_empty()).unwrap_or_else(|| self.picks.clone())
    }

    pub(crate) fn taught(&self) -> impl Iterator<Item = &Key> {
        self.picks.iter().filter_map(|pick| if let Pick::Learn(key) = pick { Some(key) } else { None })
    }
}

impl Sheet {
    /// How often an entry has been taken.
    pub fn skill_level(&self, key: &str) -> u8 {
        self.origins().find(|origin| origin.key == key).map_or(0, |origin| origin.level)
    }

    /// The origins of the sheet's abilities. An entry with several abilities appears once for each.
    pub fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.abilities.iter().filter_map(|ability| ability.origin.as_ref())
    }

    pub fn class_level(&self, key: &str) -> u8 {
        let mut classes = self.hero().into_iter().flat_map(|hero| &hero.classes);
        classes.find(|class| class.key.as_deref() == Some(key)).map_or(0, |class| class.level)
    }
}

pub(super) fn unknown(key: &str) -> Refusal {
    Refusal::invalid(msg!("pack-unknown-key", key = key))
}

fn wrong_picks(entry: &Entry) -> Refusal {
    Refusal::invalid(msg!("pack-wrong-picks", name = &entry.name))
}

impl Pack {
    /// Adds a level in a class, with its free benefits if it is the first (LVL-16). The sheet's own level stays.
    pub fn add_class_level(&self, sheet: &mut Sheet, key: &str) -> Verdict {
        let (Some(entry), Role::Hero(hero)) = (self.classes.get(key).cloned(), &mut sheet.role) else {
            return Err(unknown(key));
        };
        match hero.classes.iter_mut().find(|class| class.key.as_deref() == Some(key)) {
            Some(class) => class.level = class.level.saturating_add(1),
            None => {
                let ClassEntry { name, hp, mp, ip, martial, modifiers } = entry;
                hero.classes.push(Class { key: Some(key.to_owned()), name, level: 1, hp, mp, ip, martial, modifiers });
            }
        }
        Ok(())
    }

    /// Whether an ability was typed in, or comes from a pack other than this.
    pub(crate) fn lacks(&self, ability: &Ability) -> bool {
        ability.origin.as_ref().is_none_or(|origin| self.entry(&origin.key).is_none())
    }

    /// The ability that was typed in under a class skill's name. The listed skill, once learned, takes over its SL.
    fn typed_as<'s>(&self, sheet: &'s Sheet, key: &str) -> Option<&'s Arc<Ability>> {
        let entry = self.skills.get(key).filter(|_| sheet.skill_level(key) == 0)?;
        let is_text = |own: &Ability| own.check.is_none() && own.effects.iter().all(|effect| *effect == Effect::ByHand);
        sheet.abilities.iter().find(|own| self.lacks(own) && is_text(own) && same_name(&own.name, &entry.name))
    }

    /// How often a sheet has taken an entry, typed in or not.
    pub(crate) fn level_held(&self, sheet: &Sheet, key: &str) -> u8 {
        self.typed_as(sheet, key).map_or_else(|| sheet.skill_level(key), |typed| typed.skill_level())
    }

    /// Whether the rules let a sheet take an entry once more (CRE-14, CRE-15).
    pub fn may_learn(&self, sheet: &Sheet, key: &str) -> Verdict {
        let entry = self.entry(key).ok_or_else(|| unknown(key))?;
        let has_room = Refusal::unless(self.level_held(sheet, key) < entry.max_level, "CRE-14", || {
            msg!("pack-at-most", name = &entry.name, most = entry.max_level)
        });
        let missing = entry.requires.iter().filter(|needed| self.level_held(sheet, needed) == 0).map(|missing| {
            let needed = self.entry(missing).ok_or_else(|| unknown(missing))?;
            Err(Refusal::rule("CRE-15", msg!("pack-requires", name = &entry.name, needed = &needed.name)))
        });
        let mastered =
            entry.mastery.is_empty() || entry.mastery.iter().any(|class| sheet.class_level(class) >= MASTERY);
        let mastered = Refusal::unless(mastered, "CRE-15", || {
            let classes = entry.mastery.iter().filter_map(|class| Some(&self.classes.get(class)?.name));
            msg!("pack-requires-mastery", name = &entry.name, classes = table::Arg::list(classes))
        });
        Refusal::all([has_room].into_iter().chain(missing).chain([mastered]))
    }

    /// What must be chosen to take an entry once more: so many different picks from each list.
    pub fn picks(&self, sheet: &Sheet, key: &str) -> Vec<(usize, Vec<(Pick, Message)>)> {
        let Some(entry) = self.entry(key) else { return Vec::new() };
        let taught = self.taught_by(entry).filter(|(key, _)| self.may_learn(sheet, key).is_ok());
        let taught = taught.map(|(key, taught)| (Pick::Learn(key.clone()), Message::plain(&taught.name)));
        // A choice that is fixed once holds for the later levels.
        let fixed = entry.abilities.first().filter(|_| entry.fixed && (entry.repeats() || sheet.skill_level(key) == 0));
        let described = |first: &Ability, option| first.describe_option(option, &Scope::default());
        let options =
            fixed.into_iter().flat_map(|first| first.options.iter().map(move |option| described(first, option)));
        let options = options.enumerate().map(|(at, option)| (Pick::Option(at), option));
        let types = fixed.into_iter().flat_map(|first| &first.damage_choices);
        let types = types.map(|&kind| (Pick::DamageType(kind), kind.message()));
        let improvable = |own: &Ability| {
            // Without a choice to make, attaching the same improvement twice would add nothing.
            let has_it = !entry.fixed && own.boosts.iter().any(|boost| boost.name == entry.name);
            entry.attaches && !has_it && matches!(own.kind, AbilityKind::Attack | AbilityKind::Spell)
        };
        let own = sheet.abilities.iter().enumerate().filter(|(_, own)| improvable(own));
        let own = own.map(|(at, own)| (Pick::Ability(at), Message::plain(&own.name)));

        let count = entry.picks.into();
        let lists: [(usize, Vec<_>); 4] =
            [(count, taught.collect()), (count, options.collect()), (count, types.collect()), (1, own.collect())];
        lists.into_iter().filter(|(_, list)| !list.is_empty()).collect()
    }

    /// Takes an entry, or raises its SL, if the rules allow. Class levels are counted apart.
    pub fn learn(&self, sheet: &mut Sheet, lesson: &Lesson) -> Verdict {
        self.may_learn(sheet, &lesson.key)?;
        for (count, list) in self.picks(sheet, &lesson.key) {
            if list.iter().filter(|(pick, _)| lesson.picks.contains(pick)).count() != count {
                return Err(self.entry(&lesson.key).map_or_else(Refusal::stale, wrong_picks));
            }
        }
        lesson.taught().try_for_each(|taught| self.may_learn(sheet, taught))?;
        self.may_teach_together(lesson)?;
        self.grant(sheet, lesson)
    }

    pub(crate) fn may_teach_together(&self, lesson: &Lesson) -> Verdict {
        let lists = BTreeSet::from_iter(lesson.taught().filter_map(|taught| self.list_of(taught)));
        let one_list = self.entry(&lesson.key).is_some_and(|entry| entry.one_list);
        Refusal::unless(!one_list || lists.len() <= 1, "CRE-15", || msg!("pack-one-list"))
    }

    /// Like [`learn`](Self::learn), whatever the rules say: for imports, and for the GM.
    /// A fixed choice that is left out defaults to its first option or, for an action, is made in play.
    pub fn grant(&self, sheet: &mut Sheet, lesson: &Lesson) -> Verdict {
        let entry = self.entry(&lesson.key).ok_or_else(|| unknown(&lesson.key))?;
        let mut changed = sheet.clone();
        let typed = self.typed_as(sheet, &lesson.key);
        changed.abilities.retain(|own| typed.is_none_or(|typed| !Arc::ptr_eq(own, typed)));
        let origin = |key: &Key, skill, level| Origin {
            key: key.clone(),
            class: entry.class.clone(),
            skill,
            level,
            species: None,
        };
        entry.copy_to(
            &mut changed,
            origin(&lesson.key, None, self.level_held(sheet, &lesson.key).saturating_add(1)),
            &lesson.picks,
        )?;
        if let Some(typed) = typed.filter(|typed| !typed.text.is_blank()) {
            let listed =
                changed.abilities.iter_mut().find(|own| own.origin.as_ref().is_some_and(|it| it.key == lesson.key));
            listed.into_iter().for_each(|listed| Arc::make_mut(listed).text = typed.text.clone());
        }
        for key in lesson.taught() {
            let (_, taught) =
                self.taught_by(entry).find(|(listed, _)| *listed == key).ok_or_else(|| wrong_picks(entry))?;
            taught.copy_to(&mut changed, origin(key, Some(lesson.key.clone()), 1), &lesson.picks_for(key))?;
        }
        *sheet = changed;
        Ok(())
    }

    /// A foe with its skills on its sheet.
    pub fn foe(&self, key: &str) -> Result<Character, Refusal> {
        let entry = self.foes.get(key).ok_or_else(|| unknown(key))?;
        let mut sheet = entry.sheet.clone();
        entry.learns.iter().try_for_each(|lesson| self.learn(&mut sheet, lesson))?;
        Ok(sheet.into())
    }
}

impl Entry {
    /// Whether each level of the entry makes its fixed choice anew, as a foe's Resistances do.
    fn repeats(&self) -> bool {
        self.class.is_none()
    }

    /// The entry's abilities as a sheet holds them. An entry with none gives a passive one that bears its name.
    pub fn copies(&self) -> Vec<Ability> {
        let marker = Ability {
            trigger: Trigger::Passive,
            targets: Targets { whom: Whom::User, up_to: 1 },
            ..Ability::default()
        };
        let mut copies = if self.abilities.is_empty() { vec![marker] } else { self.abilities.clone() };
        for copy in copies.iter_mut().filter(|copy| copy.name.is_blank()) {
            copy.name = self.name.clone();
        }
        if copies[0].text.is_blank() {
            copies[0].text = self.text.clone();
        }
        copies
    }

    fn copy_to(&self, sheet: &mut Sheet, origin: Origin, picks: &[Pick]) -> Verdict {
        let mut copies = self.copies();
        if self.fixed {
            copies[0] = copies[0].fixed_by(picks).ok_or_else(|| wrong_picks(self))?;
        }
        if self.attaches {
            let at = picks.iter().find_map(|pick| if let Pick::Ability(at) = pick { Some(*at) } else { None });
            let improved =
                Arc::make_mut(at.and_then(|at| sheet.abilities.get_mut(at)).ok_or_else(|| wrong_picks(self))?);
            improved.gain(&self.name, &std::mem::take(&mut copies[0].effects), &Scope::default().within(&copies[0]));
            improved.afterwards.append(&mut copies[0].afterwards);
        }
        let is_own = |own: &&mut Arc<Ability>| own.origin.as_ref().is_some_and(|own| own.key == origin.key);
        let mut held: Vec<_> = sheet.abilities.iter_mut().filter(is_own).map(Arc::make_mut).collect();
        held.iter_mut().filter_map(|own| own.origin.as_mut()).for_each(|own| own.level = origin.level);
        match held.first_mut() {
            Some(first) if self.fixed && self.repeats() => first.effects.append(&mut copies[0].effects),
            Some(_) => {}
            None => {
                let placed = |copy| Arc::new(Ability { id: None, origin: Some(origin.clone()), ..copy });
                sheet.abilities.extend(copies.into_iter().map(placed));
            }
        }
        Ok(())
    }
}

impl Ability {
    /// Adds 1 to the ability's SL. A typed-in ability gets an origin with an empty key, to hold the level.
    pub(crate) fn raise_level(&mut self) {
        let typed = Origin { key: Key::new(), class: None, skill: None, level: 1, species: None };
        let origin = self.origin.get_or_insert(typed);
        origin.level = origin.level.saturating_add(1);
    }

    /// The ability with these choices made for good, if they are among its own.
    fn fixed_by(&self, picks: &[Pick]) -> Option<Self> {
        let mut options = Vec::new();
        let mut types = Vec::new();
        for pick in picks {
            match *pick {
                Pick::Option(at) if !self.options.is_empty() => options.push(self.options.get(at)?),
                Pick::DamageType(kind) if !self.damage_choices.is_empty() => {
                    types.push(*self.damage_choices.iter().find(|&&choice| choice == kind)?);
                }
                _ => {}
            }
        }
        if self.trigger != Trigger::Action {
            options.extend(self.options.first().filter(|_| options.is_empty()));
            types.extend(self.damage_choices.first().filter(|_| types.is_empty()));
        }
        let mut fixed = options.into_iter().fold(self.clone(), |fixed, option| fixed.with(option));
        let untyped = fixed.clone();
        for (index, &kind) in types.iter().enumerate() {
            let mut typed = untyped.clone();
            typed.retype(kind);
            if index == 0 { fixed = typed } else { fixed.effects.append(&mut typed.effects) }
        }
        Some(fixed)
    }
}
