use dice::Face;
use table::Ruleset;

use crate::kit::*;

fn set_out(table: &mut Fixture, distance: u8, way: Value) {
    table.step("travel", "set_out", json!({"to": "Emberfall", "distance": distance, "threat": "low", "way": way}));
}

fn walking(mut table: Fixture, days: u8) -> Fixture {
    set_out(&mut table, days, json!({"type": "on_foot"}));
    table
}

fn journey(table: &Fixture) -> &Journey {
    table.state.journey.as_ref().unwrap()
}

fn day(table: &mut Fixture, threat: &str, sides: u32, shows: u32) -> TravelEvent {
    let day = json!({"journey": journey(table).id, "threat": threat});
    table.dice([Face { sides, shows }]).step("travel", "day", day);
    journey(table).days.last().unwrap().event
}

/// TRV-3: each day rolls its own threat's die, once.
#[test]
fn each_threat_has_its_die() {
    let mut table = walking(Fixture::party(&["Aria"]), 5);
    for (threat, sides) in [("minimal", 6), ("low", 8), ("medium", 10), ("high", 12), ("very_high", 20)] {
        day(&mut table, threat, sides, 3);
    }
    assert!(journey(&table).is_over());
}

/// TRV-4, TRV-5, DIF-28: 1 is a discovery, 6 or more a danger, and the rest nothing.
#[test]
fn the_face_says_what_the_day_brings() {
    use TravelEvent::{Danger, Discovery, Quiet};
    let mut table = walking(Fixture::party(&["Aria"]), 8);
    let events = [1, 2, 3, 4, 5, 6, 7, 8].map(|face| day(&mut table, "low", 8, face));
    assert_eq!(events, [Discovery, Quiet, Quiet, Quiet, Quiet, Danger, Danger, Danger]);
}

/// DIF-28: skills shrink the die, down to a d6, and widen discovery.
#[test]
fn skills_ease_the_road() {
    let guide = |hero: Build| hero.bonus("safer_travel", 1).bonus("discovery", 2);
    let mut table = walking(Fixture::new().hero("Aria", guide).hero("Bo", guide), 3);
    assert_eq!(day(&mut table, "very_high", 12, 3), TravelEvent::Discovery);
    assert_eq!(day(&mut table, "minimal", 6, 4), TravelEvent::Quiet);

    let smaller =
        json!({"type": "travel", "step": "day", "journey": journey(&table).id, "threat": "high", "smaller": true});
    assert_eq!(table.working(smaller), "d8 · Danger 3 in 8 · Discovery 3 in 8");
}

#[test]
fn a_real_die_counts_and_a_day_is_rolled_once() {
    let mut table = walking(Fixture::party(&["Aria"]), 2);
    let id = journey(&table).id;
    let typed = |face| json!({"journey": id, "threat": "low", "face": face});
    assert_eq!(table.refusal(|table| table.step("travel", "day", typed(9))).ground, Ground::Invalid);

    table.step("travel", "day", typed(7));
    assert_says(table.told(&Seat::Screen), "Day 1 of 2\n[7] Danger");
    assert_eq!(table.refusal(|table| table.step("travel", "day", typed(7))).ground, Ground::Stale);
}

/// TRV-6: the days go on until the party arrives, or is stopped.
#[test]
fn a_journey_ends_by_arriving_or_stopping() {
    let end = |table: &mut Fixture| table.step("travel", "end", json!({"journey": journey(table).id}));
    let mut table = walking(Fixture::party(&["Aria"]), 1);
    assert_eq!(table.state.scene.kind, SceneKind::Interlude);
    day(&mut table, "low", 8, 2);
    let another = json!({"journey": journey(&table).id, "threat": "low"});
    assert_eq!(table.rule_against(|table| table.step("travel", "day", another)), "TRV-6");
    end(&mut table);
    assert_eq!(table.view(&Seat::Screen).scene, "Emberfall");

    let mut table = walking(table, 3);
    day(&mut table, "low", 8, 8);
    end(&mut table);
    assert_eq!(
        (table.told(&Seat::Screen).as_str(), &table.state.journey),
        ("The journey stops after day 1 of 3.", &None)
    );
}

/// TRV-7: a rest between days leaves the journey where it was.
#[test]
fn the_party_may_rest_on_the_road() {
    let mut table = walking(Fixture::new().hero("Aria", |hero| hero.hp(9)), 2);
    day(&mut table, "low", 8, 2);
    table.rest(json!({"type": "tent", "payer": table.id("Aria")}));
    day(&mut table, "low", 8, 2);

    assert_eq!((table.hp("Aria"), journey(&table).is_over(), table.state.scene.kind), (45, true, SceneKind::Interlude));
}

/// ADD-17, ECO-1: seven days on foot are three by air, at 40 zenit a head for each.
#[test]
fn passage_is_quicker_and_days_round_up() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.zenit(250)).hero("Bo", |hero| hero);
    let by_air = json!({"type": "passage", "medium": "air", "payer": table.id("Aria")});
    set_out(&mut table, 7, by_air);
    assert_eq!((journey(&table).length, table.get("Aria").zenit()), (3, 10));
}

/// ECO-1: a horse costs 200 zenit, carries two and goes twice as far.
#[test]
fn mounts_must_carry_everyone() {
    let mut table = Fixture::party(&["Bo", "Cai"]).hero("Aria", |hero| hero.zenit(400));
    let horse = json!({"carrier": "mount", "medium": "land"});
    let (buy, ride) =
        (json!({"hero": table.id("Aria"), "ware": {"transport": horse}}), json!({"type": "own", "transport": horse}));
    table.step("money", "buy", buy.clone());
    assert_eq!(table.rule_against(|table| set_out(table, 5, ride.clone())), "ECO-1");

    table.step("money", "buy", buy);
    set_out(&mut table, 5, ride);
    assert_eq!((journey(&table).length, table.get("Aria").zenit()), (3, 0));
}

#[test]
fn the_partys_mounts_are_on_every_heros_sheet() {
    let mut table = Fixture::party(&["Bo"]).hero("Aria", |hero| hero.zenit(400));
    let buy = json!({"hero": table.id("Aria"), "ware": {"transport": {"carrier": "mount", "medium": "land"}}});
    table.step("money", "buy", buy.clone());
    table.step("money", "buy", buy);

    let sheet = Fabula::sheet(&table.state, &Seat::Gm, table.id("Bo"), english()).unwrap();
    assert!(json!(sheet).to_string().contains("Mount (land) · Mount (land)"));
}

#[test]
fn a_danger_offers_improvised_damage_for_the_partys_level() {
    for (level, amounts) in [(19, [10, 30, 40]), (20, [20, 40, 60]), (40, [30, 50, 80])] {
        let mut table = walking(Fixture::new().hero("Aria", |hero| hero.level(level)), 1);
        day(&mut table, "low", 8, 6);
        let offer = table.view(&Seat::Gm).campaign.journey.unwrap().tools.remove(0).offers.remove(0);
        let table::Input::One { choices } = &offer.slots[1].input else { panic!("{offer:?}") };
        assert_eq!(choices.iter().map(|choice| choice.value.clone()).collect::<Vec<_>>(), amounts);
    }
}
