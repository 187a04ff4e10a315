//! The Arcana: what merging gives, and what dismissal does.

use fabula::basics::Status::*;

use super::*;

/// Aria, of level 20, has summoned an Arcanum. The Imp resists `kind`.
fn merged(name: &str, words: &[&str], kind: DamageType) -> Fixture {
    let key = format!("arcanum-of-the-{}", name.to_lowercase());
    let mut table = party_against(&key, 1, |aria| aria.level(20), |imp| imp.affinity(kind, Affinity::Resistant));
    table.taps("Aria", &format!("Arcanum of the {name}"), words);
    table
}

/// 40 damage at level 20, whatever the Resistance, and the merging is over.
fn assert_blasts(mut table: Fixture, name: &str) {
    let before = table.hp("Imp");
    table.taps("Aria", "Dismiss the Arcanum", &[name, "Imp", "Orc"]);
    assert_eq!((table.hp("Imp"), table.hp("Orc")), ((before - 40).max(0), 10));
    assert!(table.state.creatures.iter().all(|creature| creature.effects.is_empty()));
}

#[test]
fn arcanum_of_the_forge() {
    let mut table = merged("Forge", &[], Fire);
    table.taps("Aria", "Elemental Shard", &["fire", "Imp"]);
    assert_eq!((table.toll("Aria", Fire), table.hp("Imp")), (5, 40));
    assert_blasts(table, "Inferno");
}

#[test]
fn arcanum_of_the_frost() {
    let mut table = merged("Frost", &[], Ice);
    assert_eq!((table.toll("Aria", Ice), table.get("Aria").is_immune(Enraged)), (5, true));
    assert_blasts(table, "Ice Age");
}

#[test]
fn arcanum_of_the_gate() {
    let mut table = merged("Gate", &[], Dark);
    assert_eq!((table.toll("Aria", Dark), table.get("Aria").defense(Defense::Magic)), (5, 9));
    assert_blasts(table, "Oblivion");
}

#[test]
fn arcanum_of_the_grimoire() {
    let mut table = merged("Grimoire", &[], Fire);
    assert_eq!(table.get("Aria").die(Ins), Die::D10);
    table.taps("Aria", "Dismiss the Arcanum", &["Oracle"]);
    assert_says(table.told(&Seat::Screen), "may ask the GM: 1");
}

#[test]
fn arcanum_of_the_oak() {
    let mut table = merged("Oak", &[], Fire);
    table.damage("Aria", 59, Fire);
    table.inflict("Bo", Poisoned);
    table.taps("Aria", "Dismiss the Arcanum", &["Blossom", "Aria", "Bo"]);
    assert_eq!((table.hp("Aria"), table.hp("Bo"), table.statuses("Bo")), (56, 45, vec![]));
}

#[test]
fn arcanum_of_the_sky() {
    let mut table = merged("Sky", &[], Bolt);
    assert_eq!([Air, Bolt].map(|kind| table.toll("Aria", kind)), [5, 5]);
    assert_blasts(table, "Thunderstorm");
}

#[test]
fn arcanum_of_the_sword() {
    let mut table = merged("Sword", &[], Physical);
    table.hits().attack("Aria", "Imp");
    table.hits().taps("Aria", "Sword", &["Arcanum", "Imp", "Orc"]);
    assert_eq!((table.hp("Imp"), table.hp("Orc"), table.get("Aria").effects.len()), (18, 34, 0));
}

#[test]
fn arcanum_of_the_tower() {
    let mut table = merged("Tower", &["earth"], Light);
    assert_eq!(["Aria", "Bo"].map(|name| table.toll(name, Earth)), [10, 5]);
    assert_blasts(table, "Judgment");
}

#[test]
fn arcanum_of_the_wheel() {
    let mut table = merged("Wheel", &[], Fire);
    assert_eq!((table.get("Aria").defense(Defense::Physical), table.get("Aria").is_immune(Slow)), (9, true));
    table.inflict("Imp", Slow);
    table.taps("Aria", "Dismiss the Arcanum", &["Time Freeze", "Imp", "Orc"]);
    assert_eq!(["Imp", "Orc"].map(|name| table.get(name).bonus(Stat::Actions)), [-1, 0]);
    assert_eq!(table.statuses("Orc"), [Slow]);
}
