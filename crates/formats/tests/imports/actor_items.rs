//! The fields and traits of Project FU's spells, attacks, actions and armor.

use serde_json::json;

use crate::*;

fn merged(base: Value, changes: Value) -> Value {
    serde_json::from_str(&changed(&base.to_string(), changes)).unwrap()
}

fn roll(damage: Option<(u8, &str)>) -> Value {
    let damage = damage.map(|(amount, kind)| json!({"hasDamage": true, "value": amount, "type": kind}));
    json!({"attributes": {"primary": "ins", "secondary": "wlp"}, "damage": damage})
}

/// A hero with an offensive spell for 8 MP and HR + 12 fire, but for `changes`.
fn caster_of(name: &str, changes: Value) -> Character {
    let system = json!({"isOffensive": true, "cost": {"resource": "mp", "amount": 8},
        "targeting": {"rule": "single"}, "rollInfo": roll(Some((12, "fire")))});
    actor_with(json!([{"type": "spell", "name": name, "system": merged(system, changes)}]), json!({}))
}

fn spell(changes: Value) -> String {
    described(&caster_of("It", changes), "It")
}

/// A hero with a maul for HR + 9 earth, but for `changes`.
fn wielder(changes: Value, effects: Value) -> Character {
    let system = json!({"attributes": {"primary": "mig", "secondary": "mig"}, "accuracy": {"value": 0},
        "damage": {"value": 9}, "damageType": {"value": "earth"}, "type": "melee", "category": "heavy"});
    let maul =
        json!({"_id": "it", "type": "weapon", "name": "It", "system": merged(system, changes), "effects": effects});
    actor_with(json!([maul]), json!({"mainHand": "it"}))
}

#[test]
fn a_spell_may_take_mp_in_place_of_hp() {
    for word in ["mind-point-loss", "MindPointLoss"] {
        let changes = json!({"traits": [word], "rollInfo": roll(Some((12, "untyped")))});
        assert_eq!(spell(changes), "8 MP · INS + WLP · Lose [12 + HR] MP");
    }
    assert_noted(&caster_of("It", json!({"traits": ["mind-point-loss"]})).sheet, "no affinity changes such a loss");
}

#[test]
fn traits_change_damage() {
    for (traits, expected) in [
        (json!(["ignore-resistances"]), "HR + 12 fire, ignoring Resistance"),
        (json!(["ignore-affinities"]), "HR + 12 untyped"),
        (json!({"entries": ["high-roll-zero"]}), "WLP · 12 fire"),
        (json!(["absorb"]), "then the user: Recover [what the target lost] HP"),
        (json!(["absorb-half", "mind-point-absorption"]), "then the user: Recover [what the target lost ÷ 2] MP"),
    ] {
        let said = spell(json!({"traits": traits}));
        assert!(said.ends_with(expected), "{said}");
    }
    let maul = described(&wielder(json!({"traits": ["ignore-immunities"]}), json!([])), "It");
    assert_eq!(maul, "MIG + MIG · Ignores Immunity · HR + 9 earth · melee");
}

#[test]
fn any_other_trait_is_named_even_on_a_core_spell() {
    let traits = json!({"traits": ["non-lethal", "ignore-absorption", "from-next-year", "damage"]});
    for sheet in [
        caster_of("It", traits.clone()).sheet,
        caster_of("Ignis", traits.clone()).sheet,
        wielder(traits, json!([])).sheet,
    ] {
        assert_noted(&sheet, "these traits are left to the table: non-lethal, ignore-absorption, from-next-year.");
    }
}

#[test]
fn a_core_spell_keeps_the_files_traits() {
    let hero = caster_of("Ignis", json!({"traits": ["ignore-immunities"]}));
    assert!(described(&hero, "Ignis").contains("Ignores Immunity · HR + 12 fire"));
    assert_eq!(hero.sheet.skill_level("ignis"), 1);
}

#[test]
fn a_spell_gives_or_takes_a_resource() {
    let with = |amount| json!({"rollInfo": roll(None), "resource": {"enabled": true, "type": "mp", "amount": amount}});
    assert!(spell(with("&step(15,25)+$wlp")).ends_with("Recover 21 MP"));
    assert!(spell(with("-($hr+20)")).ends_with("Lose [20 + HR] MP"));
    assert_noted(&caster_of("It", with("$bc*5")).sheet, "what its targets gain or lose (“$bc*5”) is left to the table");
}

#[test]
fn a_spell_inflicts_its_stored_statuses_and_its_other_effects_are_named() {
    let with = |entries, prompt| json!({"effects": {"entries": entries, "prompt": prompt}});
    assert!(spell(with(json!(["slow", "weak"]), false)).ends_with("HR + 12 fire · Inflict Slow · Inflict Weak"));
    assert!(spell(with(json!(["slow", "weak"]), true)).ends_with("one of: Inflict Slow / Inflict Weak"));
    assert_noted(&caster_of("It", with(json!(["Compendium.x.Item.y"]), false)).sheet, "an effect that it applies");
}

#[test]
fn a_cost_is_taken_from_its_own_pool_or_named() {
    let cost = |resource, amount| json!({"cost": {"resource": resource, "amount": amount}});
    assert!(spell(cost("mp", "5+$cl")).starts_with("15 MP"));
    assert!(spell(cost("fp", "1")).starts_with("1 Fabula Point"));
    for unread in [cost("zenit", "100"), cost("mp", "5*$tc"), cost("fp", "2")] {
        let sheet = caster_of("It", unread).sheet;
        assert_eq!(ability(&sheet, "It").cost, <_>::default());
        assert_noted(&sheet, "It: its cost could not be read");
    }
}

#[test]
fn a_spell_that_rolls_has_a_check_whether_or_not_it_is_marked_offensive() {
    assert_eq!(spell(json!({"isOffensive": false, "hasRoll": true})), "8 MP · INS + WLP · HR + 12 fire");
}

#[test]
fn an_attack_may_deal_no_damage_and_inflict_a_stored_status() {
    let hero = wielder(json!({"hasDamage": false, "effects": {"entries": ["dazed"]}}), json!([]));
    assert_eq!(described(&hero, "It"), "MIG + MIG · Inflict Dazed · melee");
}

#[test]
fn an_items_effects_on_itself_change_its_numbers_or_are_named() {
    let change = |key, mode, value| json!([{"name": "Edge", "changes": [{"key": key, "mode": mode, "value": value}]}]);
    let maul = |effects| described(&wielder(json!({}), effects), "It");
    assert!(maul(change("system.damage.value", 2, "floor($cl/2)")).contains("HR + 14 earth"));
    assert!(maul(change("system.damageType.value", 5, "ice")).contains("HR + 9 ice"));
    assert_noted(&wielder(json!({}), change("system.hands.value", 5, "one-handed")).sheet, "It: an effect");
}

#[test]
fn an_action_has_its_stored_check_and_damage() {
    let system = json!({"hasRoll": {"value": true}, "attributes": {"primary": "dex", "secondary": "mig"}, "accuracy": "1",
        "defense": "mdef", "damage": {"hasDamage": true, "value": 7, "type": "bolt"}, "targeting": {"rule": "multiple", "max": 2}});
    let foe =
        |system| read_with(ACTOR_FOE, json!({"items": [{"type": "miscAbility", "name": "It", "system": system}]}));
    assert_eq!(
        described(&foe(system.clone()), "It"),
        "DEX + MIG +3 · against Magic Defense · HR + 7 bolt · up to 2 targets"
    );
    assert_noted(
        &foe(merged(system, json!({"useWeapon": {"damage": true}}))).sheet,
        "text only, for the table to apply: It.",
    );
}

#[test]
fn a_level_bonus_comes_off_an_attack_that_is_weaker_than_it() {
    let dice = json!({"primary": "dex", "secondary": "dex"});
    let nip = json!({"type": "basic", "name": "Nip", "system": {"attributes": dice, "damage": 2, "type": "melee"}});
    let mut file: Value = serde_json::from_str(&changed(ACTOR_FOE, json!({"items": [nip]}))).unwrap();
    file["system"]["bonuses"] = Value::Null;
    assert_eq!(block(&read(&file.to_string())).attacks[0].damage, 2);
}

#[test]
fn armor_gives_project_fus_defense_whatever_die_it_names() {
    let wearer = |martial, die| {
        let system = json!({"isMartial": {"value": martial}, "def": {"attribute": die, "value": 12}});
        actor_with(json!([{"_id": "it", "type": "armor", "name": "It", "system": system}]), json!({"armor": "it"}))
    };
    let defenses = [wearer(true, "dex"), wearer(false, "dex"), wearer(false, ""), wearer(false, "mig")];
    assert_eq!(defenses.each_ref().map(|hero| block(hero).defense), [12, 18, 12, 22]);
    assert_noted(&defenses[3].sheet, "It: its Defense follows MIG in the file");
}

#[test]
fn a_remedy_with_other_numbers_is_kept() {
    let remedy = json!({"type": "consumable", "name": "Remedy", "system": {"ipCost": {"value": 2}}});
    assert_eq!(ability(&actor_with(json!([remedy]), json!({})).sheet, "Remedy").cost.ip, 2);
}

#[test]
fn markup_within_markup_becomes_plain_words() {
    let html = "<p>@GAIN[($wlp*2)+&amp;step(10,20) @DATA[key.resource]]{Regain @DATA[key.resourceLocal]}</p>\
                <p>@DMG[$sl*5 @DATA[key.type]] @ICON[offensive]@EFFECT[slow e:eos i:1]</p>";
    let text = ability(&caster_of("It", json!({"description": html})).sheet, "It").text.clone();
    assert_eq!(text, "Regain the key's resource\nSL × 5 the key's type damage slow".into());
}
