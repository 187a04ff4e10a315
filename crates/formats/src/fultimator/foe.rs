use fabula::ability::{Defense, Modifier, Stat};
use fabula::basics::Die;
use fabula::basics::limits::{AMOUNT, LEVEL};
use fabula::building::Design;
use fabula::sheet::{Companion, Foe, Gear, Item, Rank, Role};
use table::{Label, Message, msg};

use super::{attack, basics, description, gear, leave_out_effects, name, notes, passive, spell, statuses, written};
use crate::attack::Attack;
use crate::draft::{Draft, bonus};
use crate::field::Field;
use crate::label::{named, traits};
use crate::text::lines;
use crate::{suggest, words};

// What Fultimator's tick boxes and defaults stand for.
pub const BASIC_DAMAGE: i16 = Design::BASIC_DAMAGE as i16;
pub const EXTRA_DAMAGE: i16 = 5;
const VEHICLE_DAMAGE: i16 = 5;
pub const IMPROVED_INITIATIVE: i16 = 4;
pub const SPECIALIZED: i16 = 3;

/// What [`extras`] reads, or knows to change no number, under each field.
const KNOWN_EXTRAS: [(&str, &[&str]); 3] = [
    ("features", &["precision.enabled", "magic.enabled", "init.enabled"]),
    ("derived", &["def.bonus", "def.override", "mdef.bonus", "mdef.override", "init.bonus"]),
    (
        "extra",
        &[
            "hp",
            "mp",
            "def",
            "mDef",
            "defOverride",
            "mDefOverride",
            "init",
            "extrainit",
            "precision",
            "magic",
            "statusImmunity",
        ],
    ),
];

pub fn read(file: &Field) -> Result<Draft, Message> {
    let mut draft = basics(file, Role::Foe(role(file)?))?;
    draft.sheet.text = lines([file.get("description").text(), file.get("multipart").text(), notes(file)?]).into();
    draft.set_species(file.get("species").known(words::SPECIES));
    draft.leave_out_phases(&file.get("phases"));
    // A foe starts fresh. The pools that newer files store are often stale, so they get no note.
    if statuses(&file.get("statuses")).next().is_some() {
        draft.leave_out(&file.get("statuses"));
    }

    let is_vehicle = file.get("rank").key() == words::GROUP_VEHICLE;
    extras(file, is_vehicle, &mut draft)?;
    equipment(file, &mut draft)?;
    attacks(file, is_vehicle, &mut draft)?;
    other_abilities(file, &mut draft)?;
    Ok(draft)
}

fn role(file: &Field) -> Result<Foe, Message> {
    let usual = Foe::default().companion;
    let level = |key, usual| {
        let level = file.get(key).within(0..=LEVEL.into())?;
        Ok::<_, Message>(level.filter(|&level| level > 0).unwrap_or(usual))
    };
    Ok(Foe {
        rank: file.get("rank").word(words::RANKS)?.unwrap_or(Rank::Soldier),
        villain: file.get("villain").word(words::VILLAINS)?.flatten(),
        traits: traits(&file.get("traits").text()),
        companion: Companion {
            owner: None,
            skill_level: level("companionlvl", usual.skill_level)?,
            owner_level: level("companionpclvl", usual.owner_level)?,
        },
        ..Foe::default()
    })
}

fn extras(file: &Field, is_vehicle: bool, draft: &mut Draft) -> Result<(), Message> {
    let ticked = |paths, worth| if file.any(paths).flag() { worth } else { 0 };
    draft.bonus(Stat::MaxHp, file.any(&["resources.hp.bonus", "extra.hp"]).number()?);
    draft.bonus(Stat::MaxMp, file.any(&["resources.mp.bonus", "extra.mp"]).number()?);
    draft.bonus(Stat::Accuracy, ticked(&["features.precision.enabled", "extra.precision"], SPECIALIZED));
    draft.bonus(Stat::MagicChecks, ticked(&["features.magic.enabled", "extra.magic"], SPECIALIZED));
    if is_vehicle {
        draft.note(msg!("import-group-vehicle", damage = VEHICLE_DAMAGE));
        draft.bonus(Stat::Initiative, -(draft.creature().initiative().total() as i16));
    } else {
        let flat = file.any(&["derived.init.bonus", "extra.extrainit"]).number()?;
        draft.bonus(Stat::Initiative, flat + ticked(&["features.init.enabled", "extra.init"], IMPROVED_INITIATIVE));
    }

    for (defense, stat, new, old) in
        [(Defense::Physical, Stat::Defense, "def", "def"), (Defense::Magic, Stat::MagicDefense, "mdef", "mDef")]
    {
        let amount = file.any(&[&format!("derived.{new}.bonus"), &format!("extra.{old}")]);
        // The override is a tick, which makes the amount the whole score, or else is that score itself.
        let fixed = file.any(&[&format!("derived.{new}.override"), &format!("extra.{old}Override")]);
        let score = match fixed.flag() {
            true => amount.within(0..=AMOUNT)?.or(Some(0)),
            false if fixed.key() == "false" => None,
            false => fixed.within(0..=AMOUNT)?.filter(|&score| score > 0),
        };
        match score {
            Some(value) => draft.sheet.modifiers.push(Modifier::FixedDefense { defense, value }),
            None => draft.bonus(stat, amount.number()?),
        }
    }
    for (holder, known) in KNOWN_EXTRAS {
        draft.leave_out_unknown(&file.get(holder), known);
    }
    Ok(())
}

fn equipment(file: &Field, draft: &mut Draft) -> Result<(), Message> {
    for (entry, gear) in [(file.get("armor"), Gear::Armor), (file.any(&["shield", "sheild"]), Gear::Shield)] {
        // Newer files put a coat's +1 and plate's 11 in one field, and their `martial` cannot be trusted.
        // Fultimator takes a foe's initiative from its armor alone.
        let ignored: &[_] = if gear == Gear::Shield { &["init"] } else { &[] };
        ignored.iter().for_each(|key| draft.leave_out_unknown(&entry.get(key), &[]));
        let counted = entry.without(ignored);
        let mut item = gear::item(&entry.with_value(&counted), gear, |def| def >= Die::D6.size().into(), draft)?;
        if is_1x(file) && entry.get("def").number()? != 0 {
            item.modifiers.extend(bonus(Stat::Defense, entry.get("defbonus").number()?));
        }
        if !item.modifiers.is_empty() {
            draft.sheet.items.push(Item { slot: item.slots().first().copied(), ..item });
        } else if !entry.get("name").is_blank() && !entry.get("def").is_present() {
            // "No Armor" is an entry of zeros. This one has a name and no numbers at all.
            draft.text_only(&item.name);
            draft.sheet.items.push(item);
        }
    }
    for entry in written(file.any(&["raregear", "rareGear"]))? {
        draft.text_only(&name(&entry));
        draft.sheet.items.push(Item { text: description(&entry).into(), ..Item::new(name(&entry), Gear::Other) });
    }
    Ok(())
}

/// Whether the file has never been through 2.x, which gives it a version and then turns its attributes into objects.
fn is_1x(file: &Field) -> bool {
    !file.get("schemaVersion").is_present() && !file.get("attributes.might").is_record()
}

fn attacks(file: &Field, is_vehicle: bool, draft: &mut Draft) -> Result<(), Message> {
    for (list, is_basic) in [("attacks", true), ("weaponattacks", false)] {
        for entry in file.get(list).records()? {
            // Our exports have the fields of both versions, and each version edits only its own.
            let has_both = entry.get("attr1").is_present() && entry.get("damage").is_record();
            let stale: &[_] = match (has_both, is_1x(file)) {
                (false, _) => &[],
                (true, true) => &["accuracy", "damage"],
                (true, false) => &["flathit", "flatdmg"],
            };
            let current = entry.without(stale);
            let (entry, name) = (entry.with_value(&current), named(entry.any(&["name", "weapon.name"]).line()));
            let mut attack = stored_attack(&entry, &name, draft)?;
            if is_basic && !has_both && attack.damage == Some(0) && attack.deals_damage() {
                draft.note(msg!("import-basic-damage-restored", name = &name, damage = BASIC_DAMAGE));
                attack.damage = None;
            }

            // 2.x keeps the flat bonuses of 1.x in the file, and no longer adds them.
            let mut flat = |key, is_replaced: bool| {
                let (field, amount) = (entry.get(key), entry.get(key).number()?);
                if is_replaced && amount != 0 {
                    draft.leave_out(&field);
                }
                Ok::<_, Message>(if is_replaced { 0 } else { amount })
            };
            attack.accuracy += flat("flathit", !entry.get("accuracy.value").is_blank())?;
            let extra = flat("flatdmg", attack.damage.is_some() && !entry.get("damage.value").is_blank())?
                + if entry.get("extraDamage").flag() { EXTRA_DAMAGE } else { 0 }
                + if is_vehicle { VEHICLE_DAMAGE } else { 0 };
            attack.damage = Some(attack.damage.unwrap_or(BASIC_DAMAGE) + extra);
            let ability = attack.into_ability(name, description(&entry), draft);
            draft.add(ability);
            leave_out_effects(&entry, draft)?;
        }
    }
    Ok(())
}

/// An attack's own numbers, or else those of the weapon in it.
fn stored_attack(entry: &Field, name: &Label, draft: &mut Draft) -> Result<Attack, Message> {
    let mut attack = attack::read(entry)?;
    if attack.attributes.is_none() && entry.get("weapon").is_present() {
        let weapon = attack::read(&entry.get("weapon"))?;
        attack = Attack { harm: attack.harm.or(weapon.harm), range: weapon.range.or(attack.range), ..weapon };
    }
    let category = entry.any(&["category", "weapon.category"]).known(words::CATEGORIES);
    Ok(Attack { range: attack.range.or_else(|| Some(attack::usual_range(category, name, draft))), ..attack })
}

fn other_abilities(file: &Field, draft: &mut Draft) -> Result<(), Message> {
    for entry in file.get("spells").records()? {
        // Our exports have a `cost` for 2.x beside the `mp` that 1.x edits.
        let current = entry.without(if is_1x(file) && entry.get("mp").is_present() { &["cost"] } else { &[] });
        spell::add(&entry.with_value(&current), draft)?;
    }
    for entry in written(file.get("actions"))? {
        let action = suggest::action(name(&entry), description(&entry), draft);
        draft.add(action);
        leave_out_effects(&entry, draft)?;
    }
    for entry in written(file.get("special"))? {
        let rule = suggest::rule(passive(&entry), draft);
        draft.add(rule);
        leave_out_effects(&entry, draft)?;
    }
    Ok(())
}
