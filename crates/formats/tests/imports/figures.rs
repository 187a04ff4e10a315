//! What the engine makes of an imported sheet, against figures worked out from Fultimator's formulas.

use serde_json::json;

use crate::*;

/// HP, MP, initiative, Defense and Magic Defense.
fn figures(character: &Character) -> [i32; 5] {
    let block = block(character);
    [block.hp, block.mp, block.initiative, block.defense, block.magic_defense]
}

fn attacks(character: &Character) -> Vec<(i32, i32)> {
    block(character).attacks.iter().map(|attack| (attack.accuracy, attack.damage)).collect()
}

#[test]
fn a_foes_extras_go_in_before_its_rank_multiplies() {
    assert_eq!(figures(&read(OLD_FOE)), [220, 160, 12, 11, 11]);
    assert_eq!(attacks(&read(OLD_FOE)), [(6, 17), (6, 13)]);
}

#[test]
fn what_is_stored_in_two_places_counts_once() {
    assert_eq!(figures(&read(NEW_FOE)), [120, 50, 13, 11, 13]);
    assert_eq!(attacks(&read(NEW_FOE)), [(2, 7)]);
    assert_eq!(figures(&read(NEW_HERO)), [50, 55, -3, 13, 6]);
    assert!(notes(&read(NEW_HERO).sheet).iter().all(|note| !note.contains("maximum")));
}

#[test]
fn a_companions_numbers_come_from_its_owner() {
    let changes = json!({"rank": "companion", "lvl": 5, "companionlvl": "3", "companionpclvl": 11});
    let companion = read_with(OLD_FOE, changes);
    assert_eq!((block(&companion).hp, attacks(&companion)[1]), (3 * 12 + 5 + 10, (3 + 3 + 1, 8)));
}

#[test]
fn a_group_vehicle_hits_harder_and_has_only_its_armors_initiative() {
    let vehicle = read_with(OLD_FOE, json!({"rank": "groupvehicle"}));
    assert_eq!((figures(&vehicle), attacks(&vehicle)[1]), ([110, 80, -2, 11, 11], (6, 18)));
}

#[test]
fn dodge_fortress_and_gear_count_and_dodge_ends_with_a_shield() {
    assert_eq!(figures(&read(OLD_HERO)), [59, 43, -1, 13, 10]);

    let shield = |name| json!({"name": name, "def": 1, "isEquipped": true});
    assert_eq!(block(&read_with(OLD_HERO, json!({"shields": [shield("Lid")]}))).defense, 12);
    assert_eq!(block(&read_with(OLD_HERO, json!({"shields": [shield("Lid"), shield("Tray")]}))).defense, 13);
}

#[test]
fn mp_comes_from_level_and_willpower() {
    assert_eq!(block(&read(NEW_HERO)).mp, 5 + 5 * 10);
}

#[test]
fn a_stored_maximum_is_kept_with_a_note() {
    let hero = read_with(OLD_HERO, json!({"stats": {"hp": {"max": "70", "current": 90}}}));

    assert_eq!((block(&hero).hp, hero.start.hp), (70, Some(70)));
    assert_noted(&hero.sheet, "maximum HP is 70, where the rules give 59");
}

#[test]
fn a_counter_below_0_starts_at_0_with_a_note() {
    let hero = read_with(OLD_HERO, json!({"info": {"zenit": -20, "fabulapoints": "-1"}}));

    assert_eq!((hero.sheet.hero().unwrap().zenit, hero.start.fabula_points), (0, Some(0)));
    assert_noted(&hero.sheet, "Not carried over: info.fabulapoints, info.zenit.");
}
