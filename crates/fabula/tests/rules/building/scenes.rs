use fabula::view::{Inquiry, Reply};
use table::{DocumentId, Ruleset};

use crate::kit::*;

fn troop(name: &str, rank: &str, copies: u8) -> Value {
    let role = json!({"foe": {"rank": rank}});
    let sheet = json!({"name": name, "level": 5, "attributes": Attributes::default(), "role": role});
    json!({"character": {"sheet": sheet}, "copies": copies})
}

fn vault() -> Fixture {
    let mut table = Fixture::duel();
    let scene = json!({
        "name": "The vault",
        "notes": "The key is a fake",
        "foes": [troop("Warden", "elite", 1), troop("Drone", "soldier", 2)],
        "clocks": [
            {"name": "Lock", "sections": 6, "difficulty": 10},
            {"name": "Alarm", "sections": 4, "difficulty": 10, "secret": true},
        ],
    });
    table.library.insert(DocumentId(1), Document::Scene(from(scene)));
    table
}

fn present(table: &Fixture) -> Vec<String> {
    table.view(&table.player("Aria")).creatures.into_iter().map(|creature| creature.name).collect()
}

#[test]
fn a_prepared_scene_opens_with_one_command_and_keeps_its_secrets() {
    let mut table = vault();
    let open = &Fabula::library_listing(DocumentId(1), &table.library[&DocumentId(1)], english()).offers[0];
    assert!(open.slots.is_empty());
    table.send(open.command.clone());

    let player = table.player("Aria");
    assert_eq!(table.view(&player).scene, "The vault");
    assert_eq!(present(&table), ["Aria", "Warden", "Drone", "Drone 2"]);
    let seen = json!([table.view(&player), table.told(&player)]).to_string();
    assert!(seen.contains("Lock") && !seen.contains("Alarm") && !seen.contains("fake"), "{seen}");
    assert_says(table.told(&Seat::Gm), "The key is a fake");
    assert_eq!(table.view(&Seat::Gm).clocks.len(), 2);
}

#[test]
fn a_prepared_scene_can_join_the_one_under_way() {
    let mut table = vault().fight(Side::Heroes);
    table.send(json!({"type": "open_prepared", "document": 1, "joins": true}));

    assert_eq!(present(&table), ["Aria", "Imp", "Warden", "Drone", "Drone 2"]);
    assert_eq!(table.round(), 1);
}

#[test]
fn only_the_gm_opens_or_plans_a_scene() {
    let mut table = vault();
    let refusal = table.refusal(|table| table.by("Aria").send(json!({"type": "open_prepared", "document": 1})));
    assert_eq!(refusal.ground, Ground::Forbidden);

    let inquiry = Inquiry::Scene(PreparedScene::default());
    assert!(Fabula::consult(&table.state, &table.player("Aria"), &inquiry, &table.library, english()).is_err());
}

/// NPC-14: as many soldiers as heroes is a normal fight, one fewer is easy and one more is hard.
#[test]
fn an_encounter_is_measured_in_soldiers() {
    let table = ["A", "B", "C", "D"].into_iter().fold(Fixture::new(), |table, name| table.hero(name, |hero| hero));
    let challenge = |foes: Value| {
        let inquiry = Inquiry::Scene(from(json!({"foes": foes})));
        let Ok(Reply::Scene(plan)) = Fabula::consult(&table.state, &Seat::Gm, &inquiry, &table.library, english())
        else {
            panic!("that is no scene")
        };
        plan.challenge.unwrap()
    };

    assert_says(challenge(json!([troop("Rat", "soldier", 3)])), "Easy");
    assert_says(challenge(json!([troop("Ogre", "elite", 2)])), "Normal");
    assert_says(challenge(json!([troop("Queen", "champion3", 1), troop("Rat", "soldier", 2)])), "Hard");
}

/// CHK-24: two d8 reach Defense 8 in 43 of 64 rolls, and a d8 with a d6 in 27 of 48.
#[test]
fn a_prepared_foes_odds_fall_with_a_status_effect() {
    let table = Fixture::duel();
    let foe = table.state.creatures.iter().find(|creature| !creature.is_hero()).unwrap();
    let inquiry = Inquiry::Scene(from(json!({"foes": [{"character": {"sheet": foe.sheet}, "copies": 1}]})));
    let Ok(Reply::Scene(plan)) = Fabula::consult(&table.state, &Seat::Gm, &inquiry, &table.library, english()) else {
        panic!("that is no scene")
    };
    let rows = &plan.odds[0].as_ref().unwrap().rows;
    assert_eq!([&rows[0][1], &rows[1][1]], ["67.2%", "56.3%"]);
}

#[test]
fn a_scene_that_could_not_open_is_not_stored() {
    let refused = |scene: Value| Fabula::validate(&Document::Scene(from(scene))).is_err();

    assert!(!refused(json!({"name": "Road", "foes": [troop("Rat", "soldier", 60)]})));
    assert!(refused(json!({"name": "Road", "foes": [troop("Rat", "soldier", 61)]})));
    assert!(refused(json!({"name": " "})));
    assert!(refused(json!({"name": "Road", "clocks": [{"name": "Dusk", "sections": 0, "difficulty": 10}]})));
}

#[test]
fn a_scene_with_no_name_goes_by_its_first_foes() {
    let mut table = Fixture::duel();
    let scene = Document::Scene(from(json!({"foes": [troop("Warden", "elite", 1), troop("Drone", "soldier", 2)]})));
    assert_eq!(Fabula::validate(&scene), Ok(()));
    table.library.insert(DocumentId(1), scene);
    table.send(json!({"type": "open_prepared", "document": 1}));

    assert_eq!(table.view(&Seat::Gm).scene, "Warden");
}
