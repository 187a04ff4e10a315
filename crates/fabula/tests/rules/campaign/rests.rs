//! Rests and Bonds.

use crate::kit::*;

fn haven() -> Value {
    json!({"type": "haven"})
}

fn reflect(table: &mut Fixture, change: Value) {
    let hero = table.id("Aria");
    table.by("Aria").step("rest", "reflect", json!({"hero": hero, "change": change}));
}

fn feel(towards: &str, emotion: &str) -> Value {
    json!({"type": "feel", "towards": towards, "emotion": emotion})
}

fn rested(build: impl FnOnce(Build) -> Build) -> Fixture {
    let mut table = Fixture::new().hero("Aria", build).hero("Bo", |hero| hero);
    table.rest(haven());
    table
}

/// RST-2, RST-3, ADD-15: HP and MP come back, statuses go, and IP stay as they were.
#[test]
fn a_rest_restores_all_but_ip() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.hp(12).mp(3).ip(1)).hero("Bo", |hero| hero.hp(5));
    table.inflict("Aria", Status::Poisoned);
    table.step("rest", "take", json!({"heroes": table.ids(&["Aria"]), "shelter": haven()}));

    let aria = table.get("Aria");
    assert_eq!((aria.hp, aria.mp, aria.ip, aria.statuses.len()), (45, 45, 1, 0));
    assert_says(table.told(&Seat::Screen), "Aria: HP 12 → 45 · MP 3 → 45 · no longer Poisoned");
    assert_eq!(table.hp("Bo"), 5);
}

/// Undo restores a stored state, so the state before a rest must owe nothing to the one after it.
#[test]
fn resting_twice_stacks_nothing_and_can_be_taken_back() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.level(20).hp(12));
    table.grant("Aria", json!({"type": "bonus", "stat": "defense", "amount": 1}), "lasting");
    let before = table.state.clone();
    for _ in 0..2 {
        table.rest(haven());
        assert_eq!((table.hp("Aria"), table.get("Aria").defense(Defense::Physical)), (60, 9));
    }

    table.state = before;
    assert_eq!((table.hp("Aria"), table.get("Aria").defense(Defense::Physical)), (12, 9));
}

#[test]
fn nobody_rests_in_a_conflict_and_the_fallen_wake_to_rest() {
    let mut table = Fixture::duel().fight(Side::Heroes);
    assert_eq!(table.rule_against(|table| table.rest(haven())), "RST-1");

    table.damage("Aria", 99, Physical);
    table.answer(json!({"fall": "surrender"}));
    table.waiving().rest(haven());
    assert_eq!((table.get("Aria").standing, table.hp("Aria")), (Standing::Present, 45));
}

/// ADD-14, ADD-16, INV-5: a rest names its shelter, and a tent's 4 IP all come from one hero.
#[test]
fn one_hero_pays_for_the_tent() {
    let mut table = Fixture::party(&["Cai"]).hero("Aria", |hero| hero.ip(3)).hero("Bo", |hero| hero.ip(3));
    let [aria, cai] = ["Aria", "Cai"].map(|name| json!({"type": "tent", "payer": table.id(name)}));
    assert!(serde_json::from_value::<Command>(json!({"type": "rest", "step": "take", "heroes": [1]})).is_err());
    assert_eq!(table.rule_against(|table| table.rest(aria)), "ACT-6");

    table.rest(cai);
    assert_eq!(["Aria", "Bo", "Cai"].map(|name| table.get(name).ip), [3, 3, 2]);
}

/// ADD-14, ECO-1: an inn charges for each bed.
#[test]
fn an_inn_charges_by_the_head() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.zenit(100)).hero("Bo", |hero| hero.zenit(12));
    let inn = |settlement, payer: Option<Id>| json!({"type": "inn", "settlement": settlement, "payer": payer});
    table.rest(inn("village", None));
    assert_eq!(table.rule_against(|table| table.rest(inn("town", None))), "ECO-1");
    table.rest(inn("city", Some(table.id("Aria"))));

    assert_eq!(["Aria", "Bo"].map(|name| table.get(name).zenit()), [55, 7]);
}

/// RST-4, DIF-17, BND-6, BND-9: one change a rest. A new Bond has one emotion, and goes one way.
#[test]
fn a_rest_allows_one_change_to_a_bond() {
    let mut table = rested(|hero| hero);
    reflect(&mut table, feel("Bo", "loyalty"));
    assert_eq!((table.get("Aria").sheet.bonds[0].strength(), table.get("Bo").sheet.bonds.len()), (1, 0));
    assert_eq!(table.rule_against(|table| reflect(table, feel("Bo", "hatred"))), "RST-4");

    table.rest(haven());
    reflect(&mut table, feel(" bo", "hatred"));
    assert_eq!(table.get("Aria").sheet.bonds[0].strength(), 2);

    table.rest(haven());
    table.next_scene(json!({}));
    assert_eq!(table.rule_against(|table| reflect(table, feel("Bo", "admiration"))), "RST-4");
}

/// RST-4, BND-1: an emotion shuts out the other of its pair, until it is swapped.
#[test]
fn emotions_come_in_pairs() {
    let mut table = rested(|hero| hero.bond("Bo", 3));
    for opposite in ["inferiority", "mistrust", "hatred"] {
        assert_eq!(table.rule_against(|table| reflect(table, feel("Bo", opposite))), "BND-2");
    }
    let swap = |to| json!({"type": "swap", "towards": "Bo", "from": "loyalty", "to": to});
    assert_eq!(table.rule_against(|table| reflect(table, swap("hatred"))), "BND-2");

    reflect(&mut table, swap("mistrust"));
    assert_eq!(
        table.get("Aria").sheet.bonds[0].emotions,
        [Emotion::Admiration, Emotion::Mistrust, Emotion::Affection].into()
    );
}

/// BND-4, BND-5: a seventh Bond takes the place of one of the six.
#[test]
fn six_bonds_is_the_most() {
    let mut table = rested(|hero| ["A", "B", "C", "D", "E", "F"].iter().fold(hero, |hero, name| hero.bond(name, 1)));
    assert_eq!(table.rule_against(|table| reflect(table, feel("Bo", "loyalty"))), "BND-4");

    reflect(&mut table, json!({"type": "feel", "towards": "Bo", "emotion": "loyalty", "erase": "C"}));
    let names: Vec<_> = table.get("Aria").sheet.bonds.iter().map(|bond| bond.towards.clone()).collect();
    assert_eq!(names, ["A", "B", "D", "E", "F", "Bo"].map(Into::into));
}

/// BND-7: a nation will do, and oneself will not.
#[test]
fn a_bond_points_at_anyone_else() {
    let mut table = rested(|hero| hero);
    assert_eq!(table.rule_against(|table| reflect(table, feel("aria", "admiration"))), "BND-7");
    reflect(&mut table, feel("The Salt Republic", "hatred"));
    assert_eq!(table.get("Aria").sheet.bonds.len(), 1);
}
