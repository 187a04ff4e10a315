use std::sync::Arc;

use super::*;

/// Aria at level 5, with a sword and two levels of Adrenaline.
fn fury() -> Sheet {
    let mut sheet = Sheet::clone(&Fixture::duel().get("Aria").sheet);
    (0..2).for_each(|_| train(&mut sheet, "fury", "adrenaline"));
    sheet.assign_ids();
    sheet
}

fn train(sheet: &mut Sheet, class: &str, skill: &str) {
    Pack::core().add_class_level(sheet, class).unwrap();
    Pack::core().grant(sheet, &Lesson::new(skill, [])).unwrap();
}

fn said<T>(reimported: &Reimported<T>) -> Vec<String> {
    reimported.changes.iter().map(|change| table::Phrasebook::say(english(), change)).collect()
}

#[test]
fn an_older_file_takes_nothing_that_was_earned() {
    let (file, mut played) = (fury(), fury());
    (played.level, played.text) = (6, "Owes Bo a drink".into());
    train(&mut played, "fury", "provoke");
    played.items[0].name = "Dawnbreaker".into();
    played.items[0].modifiers.push(Modifier::Flying);
    played.items.push(Item { slot: Some(EquipSlot::OffHand), ..sword("Dagger", 4) });
    played.assign_ids();
    let Reimport { update, replacement } = played.reimport(&file);

    assert_eq!(update.result, played);
    assert_eq!(said(&update)[0], "Nothing changes.");
    for kept in ["Level", "Fury", "Provoke", "Dawnbreaker", "Dagger"] {
        assert_says(&said(&update)[1], kept);
    }
    let replacement = replacement.unwrap();
    assert_eq!(
        said(&replacement),
        ["Level: 6 → 5", "Fury: 3 → 2", "Dagger: Off hand → Backpack", "Changed: Dawnbreaker", "Removed: Provoke"]
    );
    assert_eq!((&replacement.result.text, replacement.result.items.len()), (&played.text, 2));
}

#[test]
fn a_newer_file_brings_its_levels_items_and_notes() {
    let (mut file, mut played) = (fury(), fury());
    played.text = "From the hills.\nOwes Bo a drink".into();
    (file.level, file.text) = (6, "From the hills.\nHas a sister".into());
    train(&mut file, "fury", "adrenaline");
    file.items = vec![Item { slot: Some(EquipSlot::MainHand), ..bow() }];
    file.abilities.iter_mut().for_each(|ability| Arc::make_mut(ability).id = None);
    let update = played.reimport(&file).update;
    let sheet = &update.result;

    assert_eq!((sheet.level, sheet.class_level("fury"), sheet.skill_level("adrenaline")), (6, 3, 3));
    assert_eq!(sheet.abilities[0].id, played.abilities[0].id);
    assert_eq!(sheet.items, [played.items[0].clone(), bow()]);
    assert_eq!(sheet.text, "From the hills.\nOwes Bo a drink\n\nHas a sister".into());
    assert_eq!(said(&update)[..4], ["Level: 5 → 6", "Fury: 2 → 3", "Added: Bow", "Changed: Adrenaline, Notes"]);
}

#[test]
fn an_update_says_when_two_builds_add_up_to_too_many_levels() {
    let mut file = Sheet::clone(&Fixture::duel().get("Aria").sheet);
    (0..5).for_each(|_| train(&mut file, "orator", "encourage"));
    assert_says(said(&fury().reimport(&file).update).concat(), "add up to 7 levels");
}

#[test]
fn a_file_resembles_each_hero_with_its_name_or_part_of_it() {
    let table = ["Aria Vale", "Aria Holt", "艾莉亞・維爾", "Bo"]
        .into_iter()
        .fold(Fixture::new(), |table, name| table.hero(name, |hero| hero));
    let resembling = |name: &str| {
        let file = Sheet { name: name.into(), role: Role::Hero(Hero::default()), ..fury() };
        table.state.heroes_resembling(&file).count()
    };
    assert_eq!(["aria", "ARIA VALE", "艾莉亞", "Bob", "?"].map(resembling), [2, 1, 1, 0, 0]);
}

#[test]
fn a_pack_is_updated_by_key_and_keeps_what_was_made_at_the_table() {
    let pack = |name, skills| from::<Pack>(json!({"name": name, "skills": skills}));
    let held = pack("Harbor", json!({"a": {"name": "Riposte"}, "b": {"name": "Dive"}, "c": {"name": "Own"}}));
    let file = pack("Harbor 2", json!({"a": {"name": "Parry"}, "b": {"name": "Dive"}, "d": {"name": "Haul"}}));
    let Reimport { update, replacement } = held.reimport(&file);

    assert!(held.resembles(&file) && held.resembles(&pack("harbor", json!({}))));
    assert!(!held.resembles(&pack("Reef", json!({"a": {"name": "Riposte"}}))));
    assert_eq!(Vec::from_iter(update.result.skills.keys()), ["a", "b", "c", "d"]);
    assert_eq!(said(&update)[..3], ["Name: Harbor → Harbor 2", "Added: Haul", "Changed: Riposte"]);
    assert_eq!(said(&replacement.unwrap())[3], "Removed: Own");
}
