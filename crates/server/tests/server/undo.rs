use serde_json::json;

use crate::game::{self, Fight};
use crate::kit::{chat, each, list, refused, text};

#[test]
fn undo_and_redo_give_back_the_very_same_table_even_after_a_restart() {
    let (mut host, mut gm) = game::table();
    let aoi = game::add(&gm, "Aoi");
    let before = gm.view()["game"].take();
    game::add(&gm, "Ren");
    gm.play(&game::roll(&aoi));
    gm.play(&chat("undo leaves this"));
    let after = gm.view()["game"].take();

    gm.press("undo");
    gm.press("undo");
    host.restart(&mut [&mut gm]);
    assert_eq!(gm.view()["game"], before);
    let standing = |entry: &&serde_json::Value| entry["undone"] == false && !text(&entry["text"]).contains("undoes");
    assert_eq!(list(&gm.journal()).iter().filter(standing).map(|entry| &entry["seq"]).collect::<Vec<_>>(), [1, 4]);

    gm.press("redo");
    gm.press("redo");
    let view = gm.view();
    assert_eq!((&view["game"], &view["redo"], &view["desk"]["kept_faces"]), (&after, &json!(null), &json!(0)));
    assert!(!list(&each(&gm.journal(), "undone")).contains(&json!(true)));
}

#[test]
fn a_button_names_its_command_so_a_second_tap_is_stale() {
    let (_host, gm) = game::table();
    game::add(&gm, "Aoi");
    game::add(&gm, "Ren");

    let undo = gm.button("undo");
    gm.play(&undo);
    assert_eq!(gm.send(&undo).1["ground"], "stale");

    let redo = gm.button("redo");
    game::add(&gm, "Sora");
    assert_eq!(gm.send(&redo).1["ground"], "stale");
    assert_eq!(each(&gm.view()["cast"], "name"), json!(["Aoi", "Sora"]));
}

#[test]
fn a_player_undoes_only_their_own_command_that_rolled_no_dice() {
    let (_host, gm) = game::table();
    let (player, other) = (gm.seat(&[]), gm.seat(&[]));
    let aoi = game::add(&player, "Aoi");
    assert!(player.view()["undo"].is_object() && other.view()["undo"].is_null());
    refused(403, other.send(&player.button("undo")));

    let seq = player.play(&game::roll(&aoi));
    assert!(player.view()["undo"].is_null());
    refused(403, player.send(&json!({ "type": "undo", "seq": seq })));
}

#[test]
fn a_player_cannot_undo_what_showed_a_foes_affinity() {
    let Fight { host: _host, gm, player, hero, foes } = &Fight::new();
    let shard = json!({ "ability": { "inventory": "shard" }, "targets": [foes[0]], "damage_type": "fire" });
    let seq = player.play(&json!({ "type": "act", "actor": hero, "action": { "use": shard } }));

    assert!(player.view()["undo"].is_null() && gm.view()["undo"].is_object());
    refused(403, player.send(&json!({ "type": "undo", "seq": seq })));
}

#[test]
fn undo_is_no_free_reroll_until_the_gm_calls_for_new_dice() {
    let (mut host, mut gm) = game::table();
    let roll = game::roll(&game::add(&gm, "Aoi"));
    gm.play(&roll);
    let dice = game::last_dice(&gm);

    for _ in 0..3 {
        gm.press("undo");
        host.restart(&mut [&mut gm]);
        gm.play(&roll);
        assert_eq!(game::last_dice(&gm), dice);
    }
    gm.press("undo");
    assert_eq!(gm.view()["desk"]["kept_faces"], list(&dice).len());
    gm.play(&json!({ "type": "new_dice" }));
    assert_eq!(gm.view()["desk"]["kept_faces"], 0);
    assert_eq!(list(&gm.follow("/screen").journal()).last().unwrap()["card"]["style"], "ruling");
}

#[test]
fn a_wrong_target_undone_keeps_its_dice() {
    let Fight { host: _host, gm, player, hero, foes } = &Fight::new();
    let untouched = gm.view()["game"].take();
    player.play(&game::attack(hero, &foes[0]));
    let dice = game::last_dice(player);

    gm.press("undo");
    assert_eq!(gm.view()["game"], untouched);
    player.play(&game::attack(hero, &foes[1]));
    assert_eq!((game::last_dice(player), gm.view()["desk"]["kept_faces"].take()), (dice, json!(0)));
}

#[test]
fn a_settled_roll_is_reopened_by_its_roller_with_the_same_dice() {
    let mut fight = Fight::new();
    let untouched = fight.gm.view()["game"].take();
    fight.settled_attack();
    fight.host.restart(&mut [&mut fight.gm, &mut fight.player]);
    let Fight { gm, player, .. } = &fight;
    let (dice, reopen) = (game::last_dice(player), player.button("reopen"));
    assert!(game::open_dice(player).is_null() && gm.view()["reopen"].is_object());

    let seq = player.play(&reopen);
    assert_eq!(game::open_dice(player), dice);
    let texts = Vec::from_iter(list(&player.journal()).iter().map(|entry| entry["text"].to_string()));
    assert!(texts.iter().any(|text| text.contains("reopens the roll") && text.contains(" attacks ")), "{texts:?}");
    assert!(player.view()["reopen"].is_null() && player.view()["undo"].is_null());
    assert!(list(&player.journal()).iter().all(|entry| entry["seq"] != reopen["seq"] || entry["undone"] == true));
    assert_eq!(player.send(&reopen).1["ground"], "stale");
    refused(403, player.send(&json!({ "type": "reopen", "seq": seq })));

    gm.press("undo");
    assert_eq!(gm.view()["game"], untouched);
}

#[test]
fn nobody_else_reopens_it_and_a_later_command_ends_the_offer() {
    let fight = Fight::new();
    let Fight { gm, player, hero, .. } = &fight;
    let other = gm.seat(&[&gm.view()["cast"][1]["id"]]);
    fight.settled_attack();
    let reopen = player.button("reopen");

    assert!(other.view()["reopen"].is_null());
    refused(403, other.send(&reopen));
    player.play(&game::quiet_move(hero));
    assert!(player.view()["reopen"].is_null());
    assert_eq!(player.send(&reopen).1["ground"], "stale");
}
