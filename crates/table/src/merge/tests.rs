use dice::{Dice, Seeded};
use serde_json::{Value, json};

use super::*;

#[track_caller]
fn cleanly(base: Value, mine: Value, theirs: Value) -> Value {
    let Merged { value, conflicts } = Edits { base, mine, theirs }.merge(&[]);
    assert_eq!(conflicts, []);
    value
}

const NEW: u32 = 0;

fn item(key: u32, name: &str, price: u32) -> Value {
    json!({ "key": key, "name": name, "price": price })
}

#[test]
fn entries_go_by_id_whatever_their_place_or_name() {
    let base = json!([item(1, "Rope", 5), item(2, "Lamp", 5), item(3, "Key", 5)]);
    let mine = json!([item(1, "Rope", 5), item(2, "Key", 5), item(3, "Key", 5), item(NEW, "Net", 5)]);
    let theirs = json!([item(3, "Key", 5), item(2, "Lamp", 9), item(4, "Map", 5)]);

    assert_eq!(
        cleanly(base, mine, theirs),
        json!([item(3, "Key", 5), item(NEW, "Net", 5), item(2, "Key", 9), item(4, "Map", 5)])
    );
}

#[test]
fn a_new_entry_is_never_taken_for_one_that_was_removed() {
    let (base, mine, theirs) =
        (json!([item(1, "Rope", 5)]), json!([item(NEW, "Lamp", 5)]), json!([item(1, "Rope", 9)]));
    let edits = Edits { base, mine, theirs };
    let path = vec![PathStep::Entry { place: 1, name: "Rope".into() }];

    assert_eq!(edits.merge(&[]).conflicts, [Conflict { path, mine: Value::Null, theirs: item(1, "Rope", 9) }]);
    assert_eq!(edits.merge(&[Resolution::Mine]).value, json!([item(NEW, "Lamp", 5)]));
    assert_eq!(edits.merge(&[Resolution::Theirs]).value, json!([item(NEW, "Lamp", 5), item(1, "Rope", 9)]));
}

#[test]
fn an_entry_with_no_id_is_followed_by_its_content() {
    let bond = |towards, emotions: &[&str]| json!({ "towards": towards, "emotions": emotions });
    let base = json!([bond("Bo", &["hatred"]), bond("Cai", &["loyalty"])]);
    let mine = json!([bond("Cai", &["loyalty", "affection"])]);
    let theirs = json!([bond("Bo", &["hatred"]), bond("Cai", &["admiration", "loyalty"])]);

    assert_eq!(cleanly(base, mine, theirs), json!([bond("Cai", &["admiration", "loyalty", "affection"])]));
}

#[test]
fn what_both_added_is_added_once() {
    assert_eq!(cleanly(json!([]), json!(["slow", "weak"]), json!(["weak"])), json!(["weak", "slow"]));
}

#[test]
fn a_pair_stays_a_pair_and_a_variant_stays_whole() {
    assert_eq!(cleanly(json!(["dex", "dex"]), json!(["ins", "dex"]), json!(["dex", "mig"])), json!(["ins", "mig"]));
    for [base, mine, theirs] in [
        [json!({ "type": "damage", "amount": 5 }), json!({ "type": "cure" }), json!({ "type": "damage", "amount": 9 })],
        [json!({ "wielding": [] }), json!({ "not": "melee" }), json!({ "using": [] })],
    ] {
        let conflict = Conflict { path: Vec::new(), mine: mine.clone(), theirs: theirs.clone() };
        assert_eq!(Edits { base, mine, theirs }.merge(&[]).conflicts, [conflict]);
    }
}

#[test]
fn each_conflict_is_settled_by_itself() {
    let sheet = |level, name, notes| json!({ "level": level, "name": name, "notes": notes });
    let edits = Edits { base: sheet(5, "A", ""), mine: sheet(6, "B", "Mine"), theirs: sheet(7, "C", "Theirs") };

    assert_eq!(edits.merge(&[]).conflicts.len(), 3);
    assert_eq!(
        edits.merge(&[Resolution::Theirs, Resolution::Mine, Resolution::Both]).value,
        sheet(7, "B", "Theirs\nMine")
    );
}

/// Each entry is renamed or removed by one side, and repriced by the other. Both add, and one shuffles.
#[test]
fn random_edits_to_different_parts_all_survive() {
    let mut dice = Seeded::new(14);
    for _ in 0..500 {
        let [mut base, mut mine, mut theirs, mut expected] = [(); 4].map(|()| Vec::new());
        for id in 1..=dice.roll(8) {
            let (fate, name, price) = (dice.roll(5), ["Old", "New"][dice.roll(2) as usize - 1], dice.roll(2));
            let (name, price) = if fate <= 2 { ("Old", 1) } else { (name, price) };
            base.push(item(id, "Old", 1));
            mine.extend((fate != 1).then(|| item(id, name, 1)));
            theirs.extend((fate != 2).then(|| item(id, "Old", price)));
            expected.extend((fate > 2).then(|| item(id, name, price)));
        }
        for (side, added) in [(&mut mine, item(20, "Mine", 1)), (&mut theirs, item(21, "Theirs", 1))] {
            side.insert(dice.roll(9) as usize % (side.len() + 1), added.clone());
            expected.push(added);
        }
        let shuffled = if dice.roll(2) == 1 { &mut mine } else { &mut theirs };
        shuffled.sort_by_cached_key(|_| dice.roll(20));

        let Value::Array(mut merged) = cleanly(base.into(), mine.into(), theirs.into()) else { panic!("no list") };
        merged.sort_by_key(|entry| entry["key"].as_u64());
        assert_eq!(merged, expected);
    }
}
