//! Weapons, armor and the rest of what an actor carries.

use std::sync::Arc;

use fabula::{Ability, Defense, Effect, EquipSlot, Gear, Item, Modifier, Stat};
use table::{Label, Message, msg};

use super::effect::Effects;
use super::{Actor, has_trait, name, text, value};
use crate::attack::{Attack, Harm, assume_category};
use crate::draft::{Draft, MOST_ZENIT, bonus};
use crate::field::Field;
use crate::label::counted;
use crate::words;

const CARRIED: [&str; 6] = ["weapon", "customweapon", "shield", "armor", "accessory", "treasure"];

pub(super) fn gear(actor: &Actor, effects: &mut Effects, draft: &mut Draft) -> Result<(), Message> {
    let mut carried = Vec::new();
    for entry in actor.items(&CARRIED) {
        let forms = forms(entry, draft)?;
        if forms.is_empty() {
            continue;
        }
        carried.push((entry, draft.sheet.items.len()));
        let abilities: Vec<_> = effects.of_item(entry, draft)?.into_iter().map(Arc::new).collect();
        let price = value(entry, &["system.cost"]).within(0..=MOST_ZENIT)?.unwrap_or(0);
        draft.sheet.items.extend(forms.into_iter().map(|form| Item { abilities: abilities.clone(), price, ..form }));
        draft.within_limits(entry)?;
    }

    let slots = actor.system.get("equipped");
    for (slot, key) in words::SLOTS {
        let id = slots.get(key).line();
        if let Some(&(_, index)) = carried.iter().find(|(entry, _)| !id.is_empty() && entry.get("_id").line() == id) {
            draft.equip(index, Some(slot));
        }
    }
    if draft.sheet.equipped().next().is_none() {
        for (entry, index) in carried.into_iter().filter(|(entry, _)| value(entry, &["system.isEquipped"]).flag()) {
            let is_off_hand = entry.get("system.isEquipped.slot").key() == "offhand";
            draft.equip(index, is_off_hand.then_some(EquipSlot::OffHand));
        }
    }
    Ok(())
}

/// An item for each form that an entry has, the one in use first. What the table provides by itself has none.
fn forms(entry: &Field, draft: &mut Draft) -> Result<Vec<Item>, Message> {
    let system = entry.get("system");
    let gear = match &*entry.get("type").key() {
        "weapon" if is_provided(entry, draft)? => return Ok(Vec::new()),
        "weapon" => return Ok(vec![weapon(entry, &system, name(entry), draft)?]),
        "customweapon" => return custom_weapon(entry, draft),
        "shield" => Gear::Shield,
        "armor" => Gear::Armor,
        "accessory" => Gear::Accessory,
        _ => Gear::Other,
    };
    let mut item = Item {
        martial: value(&system, &["isMartial"]).flag(),
        text: text(entry).into(),
        ..Item::new(counted(name(entry), &value(&system, &["quantity"])), gear)
    };
    for (defense, stat, key, old) in [
        (Defense::Physical, Stat::Defense, "def", "primary"),
        (Defense::Magic, Stat::MagicDefense, "mdef", "secondary"),
    ] {
        let amount = value(&system, &[key]).number()?;
        let die = [format!("{key}.attribute"), format!("attributes.{old}")].map(|path| value(&system, &[&path]));
        let die = die.into_iter().find(Field::is_present);
        // Armor with no die has a fixed score. A file that says nothing of dice is read by the size of the number.
        let is_fixed = item.gear == Gear::Armor && die.map_or(amount >= 6, |die| die.is_blank() && amount > 0);
        let fixed = u16::try_from(amount).ok().filter(|_| is_fixed);
        item.modifiers.extend(fixed.map(|value| Modifier::BaseDefense { defense, value }).or(bonus(stat, amount)));
    }
    item.modifiers.extend(bonus(Stat::Initiative, value(&system, &["init"]).number()?));
    if !value(&system, &["quality"]).is_blank() && entry.get("effects").is_blank() {
        draft.text_only(&item.name);
    }
    if !system.get("items").is_blank() {
        draft.leave_out(&system.get("items"));
    }
    Ok(vec![item])
}

/// Every empty hand has an Unarmed Strike, and Twin Shields come with their skill.
fn is_provided(entry: &Field, draft: &Draft) -> Result<bool, Message> {
    Ok(match &*value(entry, &["system.fuid", "name"]).key() {
        "unarmedstrike" => value(entry, &["system.damage"]).number()? == 0,
        "twinshields" => draft.sheet.skill_level("dual-shieldbearer") > 0,
        _ => false,
    })
}

fn custom_weapon(entry: &Field, draft: &mut Draft) -> Result<Vec<Item>, Message> {
    let (system, first) = (entry.get("system"), name(entry));
    let mut forms = vec![weapon(entry, &system.get("primaryForm"), first.clone(), draft)?];
    if system.get("isTransforming").flag() {
        let own = Some(system.get("secondaryForm.name").line()).filter(|own| !own.is_empty());
        let second = first.map(|name| format!("{name} ({})", own.as_deref().unwrap_or("2")));
        draft.note(msg!("import-second-form", name = &first, second = &second));
        let second = weapon(entry, &system.get("secondaryForm"), second, draft)?;
        forms.insert(usize::from(system.get("activeForm").key() != "secondaryform"), second);
    }
    Ok(forms)
}

/// `numbers` is the item's `system`, or one form of a custom weapon.
fn weapon(entry: &Field, numbers: &Field, name: Label, draft: &mut Draft) -> Result<Item, Message> {
    let category =
        value(numbers, &["category"]).known(words::CATEGORIES).unwrap_or_else(|| assume_category(&name, draft));
    let is_custom = entry.get("type").key() == "customweapon";
    let two_handed = is_custom || value(numbers, &["hands"]).key() == "twohanded";
    // Project FU reads these on no other weapon.
    let defenses = [(Stat::Defense, "def"), (Stat::MagicDefense, "mdef")].into_iter().filter(|_| is_custom);
    let defenses = defenses.map(|(stat, key)| Ok(bonus(stat, value(numbers, &[key]).number()?)));
    Ok(Item {
        martial: value(entry, &["system.isMartial"]).flag(),
        modifiers: defenses.filter_map(Result::transpose).collect::<Result<_, Message>>()?,
        ..Item::weapon(category, two_handed, attack(entry, numbers, name, text(entry), draft)?)
    })
}

pub(super) fn attack(
    entry: &Field,
    numbers: &Field,
    name: Label,
    text: String,
    draft: &mut Draft,
) -> Result<Ability, Message> {
    let stored = Attack {
        range: value(numbers, &["type"]).word(words::RANGES)?,
        attributes: attributes(numbers)?,
        accuracy: value(numbers, &["accuracy"]).number()?,
        against: value(entry, &["system.defense"]).known(words::DEFENSES),
        damage: Some(value(numbers, &["damage"]).number()?),
        harm: Harm::read(&value(numbers, &["damageType", "damage.type"]))?,
        high_roll: !value(numbers, &["rollInfo.useWeapon.hrZero"]).flag(),
    };
    let mut attack = stored.into_ability(name, text, draft);
    pierce(entry, &mut attack)?;
    Ok(attack)
}

pub(super) fn attributes(holder: &Field) -> Result<Option<[fabula::Attribute; 2]>, Message> {
    let attribute = |path| value(holder, &[path]).word(words::ATTRIBUTES);
    Ok(attribute("attributes.primary")?.zip(attribute("attributes.secondary")?).map(Into::into))
}

pub(super) fn pierce(entry: &Field, ability: &mut Ability) -> Result<(), Message> {
    let pierces = has_trait(entry, "ignoreresistances")?;
    for effect in &mut ability.effects {
        if let Effect::Damage { ignores_resistance, .. } = effect {
            *ignores_resistance |= pierces;
        }
    }
    Ok(())
}
