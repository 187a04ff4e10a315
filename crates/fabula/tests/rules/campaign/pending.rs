//! Nothing that has been begun or paid for goes without a line in the journal.

use crate::core_pack::plain;
use crate::kit::*;

/// Aria has cast Flare, missed, paid for a reroll, and left the roll open.
fn open_flare() -> Fixture {
    let table = Fixture::new().hero("Aria", |hero| hero.knows("flare", 1).fabula_points(2)).foe("Imp", plain);
    let mut table = table.fight(Side::Heroes);
    table.rolls(1, 2).uses("Aria", "Flare", &["Imp"]);
    table.rolls(2, 3).invoke_trait("Aria", Reroll::Both);
    assert_eq!((table.mp("Aria"), table.points("Aria")), (25, 1));
    table
}

fn open_attack() -> Fixture {
    let mut table = Fixture::new().hero("Aria", |hero| hero.fabula_points(1)).foe("Wolf", plain).foe("Imp", plain);
    table.rolls(1, 2).attack("Aria", "Wolf");
    table
}

#[test]
fn ending_a_conflict_warns_of_an_open_roll_and_gives_its_costs_back() {
    let mut table = open_flare();
    assert_says(table.working(json!({"type": "end_conflict"})), "calls off what is still open");
    table.play(Command::EndConflict);

    assert_says(table.told(&Seat::Screen), "Called off: Aria casts Flare");
    assert_says(table.told(&Seat::Screen), "Aria gets back 20 MP");
    assert_eq!((table.mp("Aria"), table.points("Aria"), table.state.counts().fabula), (45, 2, 0));
    table.assert_idle();
}

#[test]
fn cancelling_a_roll_gives_its_costs_back_too() {
    let mut table = open_flare();
    table.answer(json!("cancel"));
    assert_eq!((table.mp("Aria"), table.points("Aria"), table.side()), (45, 2, Side::Foes));
}

#[test]
fn every_end_of_a_scene_calls_off_checks_rituals_and_requests_aloud() {
    let ritual =
        json!({"type": "ritual", "goal": "Fog", "discipline": "ritualism", "potency": "minor", "area": "individual"});
    let endings: [fn(&mut Fixture); 3] = [
        |table| table.next_scene(json!({})),
        |table| table.rest(json!({"type": "haven"})),
        |table| table.step("travel", "set_out", json!({"distance": 1, "threat": "low", "way": {"type": "on_foot"}})),
    ];
    for end in endings {
        let ritualist = json!({"type": "ritual", "discipline": "ritualism", "attributes": ["ins", "wlp"]});
        let table = Fixture::new().hero("Aria", |hero| hero.modifier(ritualist));
        let mut table = table.hero("Bo", plain).hero("Cai", |hero| hero.fabula_points(1));
        table.wish("Aria", ritual.clone());
        table.call(json!({"type": "open"}), &["Bo"], [Dex, Ins]);
        table.by("Cai").alter("Cai");
        assert_eq!((table.state.prompts.len(), table.mp("Aria")), (3, 25));
        end(&mut table);

        let told = table.told(&Seat::Screen);
        assert_eq!(told.matches("Called off").count(), 3, "{told}");
        assert_says(told, "Aria gets back 20 MP");
        assert_eq!(table.mp("Aria"), 45);
    }
}

#[test]
fn an_unspent_opportunity_and_an_unchanged_bond_lapse_aloud() {
    let mut table = Fixture::party(&["Aria"]);
    table.rest(json!({"type": "haven"}));
    table.rolls(6, 6).check("Aria", [Dex, Ins], 10);
    table.next_scene(json!({}));
    assert_says(table.told(&Seat::Screen), "An opportunity goes unspent: Aria");
    assert_says(table.told(&Seat::Screen), "no change to these heroes' Bonds: Aria");
}

/// HP-10.
#[test]
fn a_roll_ends_when_its_roller_is_out() {
    let mut table = open_attack();
    table.damage("Aria", 99, Physical);
    let fall = table.state.prompts.last().unwrap().id;
    table.play(Command::answer(fall, Answer::Fall(FallChoice::Surrender)));

    assert_says(table.told(&Seat::Screen), "Called off: Aria attacks Wolf");
    table.assert_idle();
}

/// SCN-2.
#[test]
fn nothing_lands_on_someone_who_has_left() {
    let mut table = open_attack();
    table.leave("Wolf");
    table.rolls(5, 4).invoke_trait("Aria", Reroll::Both);

    assert_says(table.told(&Seat::Screen), "Wolf has left the scene");
    assert_eq!(table.hp("Wolf"), 50);
}

#[test]
fn a_group_check_goes_on_without_a_supporter_who_leaves() {
    let mut table = Fixture::party(&["Aria", "Bo"]);
    table.call(json!({"type": "group", "leader": table.id("Aria"), "difficulty": {"level": 10}}), &["Bo"], [Dex, Ins]);
    table.leave("Bo");
    assert_eq!((table.state.prompts.len(), table.open_check("Aria").is_some()), (1, true));
}

/// SCN-6, HP-10.
#[test]
fn the_end_of_a_conflict_ends_what_lasts_a_scene() {
    let mut table = Fixture::party(&["Aria", "Bo"]).foe("Imp", plain).fight(Side::Heroes);
    table.grant("Bo", json!({"type": "flying"}), "scene");
    table.damage("Aria", 99, Physical);
    table.answer(json!({"fall": "surrender"}));
    table.play(Command::EndConflict);

    assert!(table.get("Bo").effects.is_empty());
    assert_eq!((table.get("Aria").standing, table.hp("Aria")), (Standing::Present, 22));
}

/// HP-7.
#[test]
fn nobody_stays_in_at_0_hp() {
    let mut table = Fixture::duel();
    table.damage("Aria", 99, Physical);
    table.answer(json!("cancel"));
    assert_eq!((table.get("Aria").standing, table.hp("Aria")), (Standing::Present, 1));
}
