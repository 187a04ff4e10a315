use serde_json::json;
use server::limits;

use crate::game;
use crate::kit::{Host, chat, each, list, ok, refused, text};

#[test]
fn a_retry_id_acts_once_for_its_seat_through_undo_and_restart() {
    let (mut host, mut gm) = game::table();
    let player = gm.seat(&[]);
    let arrival = game::arrival("Aoi");

    assert_eq!(ok(gm.send_as("tap", &arrival))["seq"], 1);
    assert_eq!(ok(gm.send_as("tap", &arrival))["seq"], 1);
    assert_eq!(list(&gm.view()["cast"]).len(), 1);
    assert_eq!(ok(player.send_as("tap", &chat("mine")))["seq"], 2);

    gm.press("undo");
    host.restart(&mut [&mut gm]);
    assert_eq!(ok(gm.send_as("tap", &arrival))["seq"], 1);
    assert_eq!(gm.view()["cast"], json!([]));
}

#[test]
fn a_rest_or_a_scenes_end_that_is_tapped_twice_happens_once() {
    let game::Fight { host: _host, gm, .. } = game::Fight::new();
    for kind in ["rest", "next_scene"] {
        let offered = crate::offers::commands(&gm.view()).into_iter().find(|command| command["type"] == kind).unwrap();
        gm.play(&offered);
        assert_eq!(gm.send(&offered).1["ground"], "stale");
    }
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let (_host, gm) = game::table();
    let (view, journal) = (gm.view(), gm.journal());

    for (command, reason) in [
        (chat(" \n"), "The message cannot be empty."),
        (chat(&"長".repeat(limits::CHAT_CHARS + 1)), "at most 2000 characters"),
        (json!({ "type": "chat", "text": 7 }), "text: invalid type"),
        (json!({ "type": "chat" }), "missing field `text`"),
        (json!({ "type": "dance" }), "unknown variant `dance`"),
        (game::roll(&json!(-1)), "who: invalid value"),
        (json!({ "type": "begin_scenario", "title": 7 }), "title: expected a text"),
        (json!(null), "invalid type: null"),
    ] {
        let given = refused(422, gm.send_as("again", &command));
        assert!(given.contains(reason), "{given}");
    }
    refused(422, gm.send(&game::arrival(" ")));
    refused(422, gm.upload("POST", "/commands", "[".repeat(100_000).into()));
    refused(413, gm.upload("POST", "/commands", vec![b' '; limits::MESSAGE_BYTES + 1]));
    refused(422, gm.get("/journal?after=-1"));

    assert_eq!((gm.view(), gm.journal()), (view, journal));
    assert_eq!(ok(gm.send_as("again", &chat(&"長".repeat(limits::CHAT_CHARS))))["seq"], 1);
}

#[test]
fn chat_stays_text_and_each_reader_has_their_own_language() {
    let (_host, gm) = game::table();
    let typed = "<script>{ $who }</script> **命運** '; --";
    gm.seat(&[]).play(&chat(typed));

    assert_eq!(gm.journal()[0]["text"], format!("Player 1: {typed}"));
    assert_eq!(gm.in_lang("it,ja;q=0.9").journal()[0]["text"], format!("プレイヤー1：{typed}"));
    assert_eq!(refused(422, gm.in_lang("zh-TW").send(&chat(""))), "訊息不能空白。");
}

#[test]
fn the_journal_is_paged_both_ways() {
    let (_host, gm) = game::table();
    let last = limits::PAGE + 5;
    (1..=last).for_each(|line| assert_eq!(gm.play(&chat("line")), line as u64));
    let page = |range: String| {
        let page = ok(gm.get(&format!("/journal?{range}")));
        (each(&page["entries"], "seq"), page["more"] == true)
    };

    assert_eq!(page("after=0".into()), ((1..=limits::PAGE).collect(), true));
    assert_eq!(page(format!("after={}", limits::PAGE)), ((limits::PAGE + 1..=last).collect(), false));
    assert_eq!(page(format!("after={last}")), (json!([]), false));
    assert_eq!(page(format!("before={}", u64::MAX)), ((6..=last).collect(), true));
    assert_eq!(page("before=6".into()), ((1..=5).collect(), false));

    let (_, too_far_behind) = gm.connect(Some(1));
    assert_eq!((&too_far_behind["reset"], &too_far_behind["more"]), (&json!(true), &json!(true)));
    assert_eq!(too_far_behind["entries"][0]["seq"], 6);
}

#[test]
fn a_preview_meets_the_same_refusals_and_rolls_nothing() {
    let (_host, gm) = game::table();
    let [aoi, ren] = ["Aoi", "Ren"].map(|name| game::add(&gm, name));
    let player = gm.seat(&[&aoi]);
    let (view, journal) = (gm.view(), gm.journal());
    let preview = |who| player.query(json!({ "type": "preview", "command": game::roll(who) }));

    assert!(ok(preview(&aoi))["chance"]["hits"].is_u64());
    assert_eq!(refused(403, preview(&ren)), refused(403, player.send(&game::roll(&ren))));
    assert!(ok(player.query(json!({ "type": "sheet", "character": aoi }))).to_string().contains("Aoi"));
    assert_eq!((gm.view(), gm.journal()), (view, journal));
}

#[test]
fn a_demo_is_created_in_one_request_and_cannot_be_undone() {
    let host = Host::start();
    for rules in ["fabula", "destiny"] {
        let view = host.create_table(json!({ "rules": rules, "demo": true })).view();

        assert_eq!(view["rules"], rules);
        assert!(view["name"] != "" && list(&view["cast"]).len() > 1, "{view}");
        assert!(view["undo"].is_null());
    }
    let japanese = host.me.in_lang("ja").call("POST", "/tables", &json!({ "rules": "fabula", "demo": true }));
    assert!(!text(&ok(japanese)["name"]).is_ascii());
}

#[test]
fn a_demo_is_named_in_each_readers_language_until_it_is_renamed() {
    let host = Host::start();
    let gm = host.create_table(json!({ "rules": "fabula", "demo": true })).in_lang("ja");
    assert_eq!(gm.view()["name"], "灰の街道");

    ok(host.me.call("PATCH", &gm.base.replace(&host.me.base, ""), &json!({ "name": "Friday" })));
    assert_eq!(gm.view()["name"], "Friday");
}
