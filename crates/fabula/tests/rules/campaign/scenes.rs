//! Sessions, scenes and clocks.

use crate::kit::*;

/// FAB-1: only a hero with no points gains one.
#[test]
fn a_session_starts_with_a_point_for_whoever_has_none() {
    let mut table = Fixture::party(&["Bo"]).hero("Aria", |hero| hero.fabula_points(2));
    table.start_session();

    assert_eq!([table.points("Bo"), table.points("Aria")], [1, 2]);
    assert_eq!(table.refusal(Fixture::start_session).ground, Ground::Stale);
}

#[test]
fn an_absent_players_hero_sits_out_until_they_come() {
    let mut table = Fixture::party(&["Aria", "Bo"]);
    table.step("session", "start", json!({"present": table.ids(&["Aria"])}));
    table.next_scene(json!({}));
    assert_eq!((table.get("Bo").standing, table.points("Bo")), (Standing::Away, 0));

    table.step("session", "attend", json!({"present": table.ids(&["Aria", "Bo"])}));
    assert!(table.get("Bo").is_present());
}

/// SCN-2, SCN-4: a hero who has left can do nothing until they enter again.
#[test]
fn only_those_in_the_scene_affect_it() {
    let mut table = Fixture::duel();
    table.leave("Aria");
    assert_eq!(table.rule_against(|table| table.attack("Aria", "Imp")), "SCN-2");

    table.enter("Aria");
    table.rolls(5, 4).attack("Aria", "Imp");
    assert_eq!(table.hp("Imp"), 39);
}

/// SCN-6: people act freely until a conflict puts them under turns.
#[test]
fn a_conflict_scene_goes_by_turns() {
    let mut table = Fixture::duel();
    table.wait("Imp");

    let mut table = table.fight(Side::Heroes);
    assert_eq!(table.rule_against(|table| table.wait("Imp")), "CON-9");
    table.next_scene(json!({}));
    assert!(table.state.conflict.is_none());
}

/// SCN-8, FAB-3: the players watch a GM scene, their heroes are not in it, and its Villain still gives a point.
#[test]
fn a_gm_scene_has_no_heroes() {
    let mut table = Fixture::party(&["Aria"]).foe("Regent", |foe| foe.villain(Tier::Minor));
    table.next_scene(json!({}));
    table.next_scene(json!({"kind": "gm", "cast": table.ids(&["Aria", "Regent"])}));

    assert_eq!(table.rule_against(|table| table.wait("Aria")), "SCN-2");
    assert_says(table.told(&table.player("Aria")), "Regent enters the scene.");
    assert_eq!(table.points("Aria"), 1);

    table.next_scene(json!({}));
    assert!(table.get("Aria").is_present());
}

#[test]
fn effects_end_with_the_scene_unless_the_gm_keeps_them() {
    let mut table = Fixture::party(&["Aria"]);
    table.inflict("Aria", Status::Weak);
    for amount in [1, 2] {
        table.grant("Aria", json!({"type": "bonus", "stat": "defense", "amount": amount}), "scene");
    }
    table.next_scene(json!({"keep": [table.get("Aria").effects[1].id]}));

    assert_eq!(table.get("Aria").defense(Defense::Physical), 10);
    assert!(table.get("Aria").statuses.contains(&Status::Weak));
}

#[test]
fn the_gms_notes_reach_no_player() {
    let mut table = Fixture::party(&["Aria"]);
    table.next_scene(json!({"name": "The vault", "notes": "The butler lies"}));
    let player = table.player("Aria");

    assert_eq!(table.view(&Seat::Gm).campaign.notes.as_deref(), Some("The butler lies"));
    assert!(!table.seen_by(&player).contains("butler") && !table.told(&player).contains("butler"));
    table.send(json!({"type": "note_scene", "notes": "So does the cook"}));
    assert_eq!(table.told(&player), "");
}

/// CLK-1: the usual sizes are offered, and a clock stays between empty and full.
#[test]
fn a_clock_has_sections() {
    let mut table = Fixture::party(&["Aria"]);
    let offer =
        table.view(&Seat::Gm).tools.into_iter().find(|menu| menu.label == "New clock").unwrap().offers.remove(0);
    let table::Input::One { choices } = &offer.slots[1].input else { panic!("{offer:?}") };
    assert_eq!(choices.iter().map(|choice| &choice.label).collect::<Vec<_>>(), ["4", "6", "8", "10", "12"]);

    let clock = table.add_clock("Vault", 6);
    table.send(json!({"type": "move_clock", "clock": clock, "sections": 9}));
    assert_eq!(table.filled(), 6);
    table.send(json!({"type": "edit_clock", "clock": clock, "name": "Vault", "sections": 4, "difficulty": 13}));
    assert_eq!(table.filled(), 4);
    table.send(json!({"type": "move_clock", "clock": clock, "sections": -9}));
    assert_eq!(table.filled(), 0);
}

#[test]
fn a_new_table_asks_its_gm_for_the_reading_once() {
    let mut table = Fixture::new();
    assert_eq!(table.view(&Seat::Gm).campaign.setup.unwrap().differences.rows.len(), 10);
    assert!(table.view(&Seat::Screen).campaign.setup.is_none());

    table.send(json!({"type": "configure", "settings": {"reading": "core_rulebook"}}));
    assert!(table.view(&Seat::Gm).campaign.setup.is_none());
}

#[test]
fn the_gms_steps_are_closed_to_players() {
    let mut table = Fixture::party(&["Aria", "Bo"]);
    let (aria, bo) = (table.id("Aria"), table.id("Bo"));
    let commands = [
        json!({"type": "session", "step": "start", "present": [aria]}),
        json!({"type": "rest", "step": "take", "heroes": [aria], "shelter": {"type": "haven"}}),
        json!({"type": "travel", "step": "set_out", "distance": 1, "threat": "low", "way": {"type": "on_foot"}}),
        json!({"type": "money", "step": "give", "heroes": [aria], "zenit": 100}),
        json!({"type": "money", "step": "open_shops", "open": true}),
        json!({"type": "money", "step": "buy", "hero": aria, "ware": {"inventory_points": 1}, "price": 0}),
        json!({"type": "money", "step": "pay", "hero": bo, "to": aria, "zenit": 0}),
        json!({"type": "request", "step": "make", "hero": bo, "wish": {"type": "alteration"}}),
        json!({"type": "form", "step": "prepare", "document": 1}),
        json!({"type": "note_scene", "notes": "Mine"}),
    ];
    for command in commands {
        assert_eq!(
            table.refusal(|table| table.by("Aria").send(command.clone())).ground,
            Ground::Forbidden,
            "{command}"
        );
    }
}
