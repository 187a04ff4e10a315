use table::DocumentId;

use crate::kit::*;

/// Aria, and Villains of these names who have not been on stage for a scene.
fn waiting(names: &[&str]) -> Fixture {
    let mut table = Fixture::party(&["Aria"]);
    for name in names {
        table = table.foe(name, |foe| foe.villain(Tier::Minor));
    }
    table.next_scene(json!({}));
    table.next_scene(json!({}));
    table
}

/// FAB-3, FAB-5: each Villain gives a point once, and a scene gives three at most.
#[test]
fn entrances_give_three_points_at_most() {
    let mut table = waiting(&["A", "B", "C", "D"]);
    table.enter("A");
    table.leave("A");
    for (name, points) in [("A", 1), ("B", 2), ("C", 3), ("D", 3)] {
        table.enter(name);
        assert_eq!(table.points("Aria"), points);
    }
}

/// FAB-4, FAB-6: no point while a Villain goes from scene to scene, and one again after a scene without them.
#[test]
fn a_villain_gives_a_point_for_each_run_of_scenes() {
    let mut table = waiting(&["Regent"]);
    let with_him = json!({"cast": table.ids(&["Aria", "Regent"])});
    table.enter("Regent");
    table.next_scene(with_him.clone());
    table.next_scene(json!({}));
    table.enter("Regent");
    assert_eq!(table.points("Aria"), 1);

    table.next_scene(json!({}));
    table.next_scene(with_him);
    assert_eq!(table.points("Aria"), 2);
}

/// VIL-2: neither a rest, a scene nor a session gives Ultima Points back.
#[test]
fn ultima_points_do_not_come_back() {
    let mut table = waiting(&["Regent"]);
    table.enter("Regent");
    table.start_session();
    table.act("Regent", json!("recover"));
    table.rest(json!({"type": "haven"}));
    table.end_session();
    table.start_session();
    table.enter("Regent");

    assert_eq!(table.points("Regent"), 4);
}

/// VIL-4, DIF-12: a Villain may escalate unhurt and out of turn, and that point counts towards the scene's three.
#[test]
fn a_villain_may_escalate_at_any_time() {
    let mut table = waiting(&["Regent"]);
    table.enter("Regent");
    let mut table = table.fight(Side::Heroes);
    for (ultima, fabula) in [(10, 2), (15, 3), (15, 3)] {
        table.send(json!({"type": "escalate", "villain": table.id("Regent")}));
        assert_eq!([table.points("Regent"), table.points("Aria")], [ultima, fabula]);
    }
}

/// VIL-6, DIF-12: at 0 HP a Villain takes a form that the players knew nothing of, and the fight goes on.
#[test]
fn a_villain_escalates_into_a_prepared_form() {
    let mut table = waiting(&["Regent"]);
    let wyrm = Sheet::new("Ash Wyrm", 20, Attributes::default(), Role::Foe(Foe::default()));
    table.library.insert(DocumentId(7), Document::Character(wyrm.into()));
    table.step("form", "prepare", json!({"document": 7}));
    let player = table.player("Aria");
    assert!(table.told(&player).is_empty() && !table.seen_by(&player).contains("Wyrm"));

    table.enter("Regent");
    table.adjust("Regent", json!({"knowledge": {"facts": ["basics", "pools"], "names": []}}));
    let mut table = table.fight(Side::Heroes);
    table.damage("Regent", 99, Physical);
    table.step("form", "take", json!({"villain": table.id("Regent"), "form": table.state.forms[0].id}));

    let wyrm = table.get("Ash Wyrm");
    assert_eq!((wyrm.hp, wyrm.tier(), wyrm.points, wyrm.standing), (80, Some(Tier::Major), 10, Standing::Present));
    assert_eq!((table.points("Aria"), table.state.prompts.len(), table.state.forms.len()), (2, 0, 0));
    assert_eq!(table.view(&player).creatures[1].hp, None);
}
