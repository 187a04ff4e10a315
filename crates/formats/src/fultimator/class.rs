//! A hero's classes, with their skills and spells.

use std::collections::BTreeSet;

use fabula::limits::LEVEL;
use fabula::{Ability, Circumstance, Class, Condition, Duration, Effect, Martial, Modifier, Stat, Trigger};
use table::Message;

use super::{description, is_translation_key, name, spell, words, written};
use crate::draft::{Draft, named};
use crate::field::{Field, Spellings, lines};

/// A skill that Fultimator counts in the figures on its card.
#[derive(Clone, Copy)]
struct Counted {
    stat: Stat,
    per_level: i16,
    condition: Option<Circumstance>,
}

const COUNTED: Spellings<Counted> = &[
    (Counted { stat: Stat::Defense, per_level: 1, condition: Some(Circumstance::NoShieldOrMartialArmor) }, &["dodge"]),
    (Counted { stat: Stat::MaxHp, per_level: 3, condition: None }, &["fortress"]),
    (Counted { stat: Stat::MaxMp, per_level: 3, condition: None }, &["focused"]),
    (Counted { stat: Stat::MeleeAccuracy, per_level: 1, condition: None }, &["meleeweaponmastery"]),
    (Counted { stat: Stat::RangedAccuracy, per_level: 1, condition: None }, &["rangedweaponmastery"]),
];

pub fn classes(file: &Field) -> Result<Vec<Class>, Message> {
    let class = |entry: &Field| {
        let benefits = entry.get("benefits");
        Ok(Class {
            name: name(entry),
            level: entry.get("lvl").within(0..=LEVEL.into())?.unwrap_or(0),
            hp: benefits.get("hpplus").number()?,
            mp: benefits.get("mpplus").number()?,
            ip: benefits.get("ipplus").number()?,
            martial: martial(&benefits),
            ..Class::default()
        })
    };
    let mut classes = file.get("classes").records()?.iter().map(class).collect::<Result<Vec<_>, Message>>()?;

    // Newer files can also allow martial gear outside any class, which a sheet cannot.
    let mut granted = martial(file);
    granted.retain(|permission| !classes.iter().any(|class| class.martial.contains(permission)));
    if let Some(first) = classes.first_mut() {
        first.martial.extend(granted);
    }
    Ok(classes)
}

fn martial(holder: &Field) -> BTreeSet<Martial> {
    let allowed = words::MARTIALS.into_iter().filter(|(_, key)| holder.get("martials").get(key).flag());
    allowed.map(|(martial, _)| martial).collect()
}

pub fn abilities(file: &Field, draft: &mut Draft) -> Result<(), Message> {
    for class in file.get("classes").records()? {
        for entry in class.get("skills").records()? {
            // Skills that are not learnt yet are listed too, at level 0.
            if let Some(level @ 1..) = entry.any(&["currentLvl", "currentSL"]).within(0..=LEVEL.into())? {
                draft.add(skill(&entry, level));
            }
        }
        for entry in written(class.get("heroic"))? {
            draft.add(Ability::by_hand(name(&entry), description(&entry)));
        }
        for entry in class.get("spells").records()? {
            let is_ordinary = matches!(&*entry.get("spellType").key(), "default" | "");
            let ability = if is_ordinary { spell::spell(&entry, draft)? } else { class_feature(&entry) };
            draft.add(ability);
        }
        draft.within_limits(&class)?;
    }
    Ok(())
}

fn skill(entry: &Field, level: i16) -> Ability {
    let title = named(entry.any(&["skillName", "name"]).line());
    let has_levels = level > 1 || !matches!(&*entry.get("maxLvl").line(), "1" | "");
    let title = if has_levels { title.map(|title| format!("{title} (SL {level})")) } else { title };
    let skill = Ability::by_hand(title, description(entry));

    match ["specialSkill", "fuid", "skillName", "name"].into_iter().find_map(|key| entry.get(key).known(COUNTED)) {
        None => skill,
        Some(Counted { stat, per_level, condition }) => {
            let modifier = Modifier::bonus(stat, per_level * level);
            let effects = vec![Effect::Grant { modifier, duration: Duration::Lasting }];
            Ability {
                trigger: Trigger::Passive,
                conditions: Vec::from_iter(condition.map(Condition::Is)),
                effects,
                ..skill
            }
        }
    }
}

/// An Arcanum, a dance, a vehicle and the like. Each has a shape of its own, so this keeps whatever reads as prose.
fn class_feature(entry: &Field) -> Ability {
    let is_prose = |leaf: &&Field| {
        let key = leaf.path().rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_title = leaf.path() == entry.get("name").path() || key == "spellname";
        !is_title && ["name", "desc", "effect", "domain", "merge", "dismiss"].iter().any(|part| key.contains(part))
    };
    let leaves = entry.leaves();
    let texts = leaves.iter().filter(is_prose).map(Field::text).filter(|text| !is_translation_key(text));
    Ability::by_hand(named(entry.any(&["name", "spellName", "spellType"]).line()), lines(texts))
}
