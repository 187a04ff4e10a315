use serde_json::{Value, json};

use crate::game::{Fight, open_dice};
use crate::kit::{Client, Host, chat, list, ok, refused, text};

fn last(seat: &Client) -> Value {
    list(&seat.journal()).last().unwrap().clone()
}

/// The last line of the entry that a chat line makes.
fn says(seat: &Client, line: &str) -> String {
    seat.play(&chat(line));
    text(&last(seat)["text"]).lines().last().unwrap().to_owned()
}

fn hears(seat: &Client, words: &str) -> bool {
    seat.journal().to_string().contains(words)
}

#[test]
fn a_command_is_rolled_and_told_in_each_readers_language() {
    let Fight { host: _host, gm, player, .. } = Fight::new();
    player.play(&chat("２ｄ１＋３＞＝５　to climb"));

    let told = "Aria: ２ｄ１＋３＞＝５　to climb\n[1] [1] = 5 Success\n(2D1+3>=5) ＞ 2[1,1]+3 ＞ 5 ＞ Success";
    assert_eq!(last(&gm)["text"], told);
    assert_eq!(last(&gm.in_lang("ja"))["card"]["working"], json!(["(2D1+3>=5) ＞ 2[1,1]+3 ＞ 5 ＞ 成功"]));
    assert_eq!(says(&player, "x2 1D1"), "#2 (1D1) ＞ 1");
    assert_eq!(says(&player, "2d6ish, I think"), "Aria: 2d6ish, I think");
}

#[test]
fn a_line_with_no_true_answer_is_refused_and_leaves_no_entry() {
    let Fight { host: _host, gm, player, .. } = Fight::new();
    let before = gm.journal();

    assert_eq!(refused(422, player.send(&chat("500D6"))), "Roll from 1 to 200 dice at a time.");
    assert_eq!(refused(422, player.send(&chat("6/(1D1-1)"))), "That divides by zero.");
    assert_eq!(refused(422, player.send(&chat("1D{Luck}"))), "The sheet has no value called “Luck”.");
    assert_eq!(gm.journal(), before);
}

#[test]
fn a_name_takes_its_value_from_the_speakers_sheet_in_any_language() {
    let Fight { host: _host, gm, player, hero, foes } = Fight::new();
    gm.play(&json!({ "type": "adjust", "creature": hero, "adjustment": { "points": 7 } }));
    assert_eq!(says(&player, "C({fp}*100+{レベル})"), "c(7*100+10) ＞ 710");

    let as_wolf = json!({ "type": "chat", "text": "I am level {Level}", "speaker": foes[0] });
    gm.play(&as_wolf);
    assert_eq!(last(&player)["text"], "Wolf: I am level 20");
    refused(403, player.send(&as_wolf));
    refused(403, player.query(json!({ "type": "chat", "speaker": foes[0] })));
    assert_eq!(ok(player.query(json!({ "type": "chat" })))["speakers"], json!([{ "id": hero, "name": "Aria" }]));
}

#[test]
fn a_typed_check_is_a_real_one_that_waits_to_be_invoked_on() {
    let Fight { host: _host, gm, player, hero, .. } = Fight::new();
    gm.play(&json!({ "type": "adjust", "creature": hero, "adjustment": { "points": 3 } }));
    // A fumble closes at once.
    while open_dice(&player).is_null() {
        player.play(&chat("【敏捷 + INS】+1 to sneak"));
    }
    assert!(player.view()["game"]["prompts"][0].to_string().contains("invoke"));
    assert!(refused(422, player.send(&chat("/w gm DEX+INS"))).contains("cannot be secret or whispered"));
    assert!(refused(422, gm.send(&chat("DEX+INS"))).contains("Speak as a character"));
}

#[test]
fn a_destiny_table_reads_a_percentile_roll_in_three_ways() {
    let host = Host::start();
    let gm = host.create_table(json!({ "rules": "destiny", "demo": true }));
    let line = says(&gm.seat(&[&gm.view()["cast"][0]["id"]]).in_lang("ja"), "1D100<={強さ}+{信念：誰も見捨てない}*2");
    assert!(line.starts_with("(1D100<=48) ＞ ") && line.contains("／逆スワップ("), "{line}");
}

#[test]
fn secret_rolls_and_whispers_reach_only_their_readers_and_the_gm() {
    let Fight { host: _host, gm, player: aria, .. } = Fight::new();
    let ids = [1, 2, 3].map(|place| gm.view()["cast"][place]["id"].take());
    let (bo, cai, guest, screen) = (gm.seat(&[&ids[0]]), gm.seat(&[&ids[1]]), gm.seat(&[]), gm.follow("/screen"));
    let (mut eavesdropper, _) = cai.connect(None);
    let hearers = |words| [&gm, &aria, &bo, &cai, &guest, &screen].map(|seat| u8::from(hears(seat, words)));

    aria.play(&chat("S1D6 lockpick"));
    aria.play(&json!({ "type": "chat", "text": "1D6 the key", "whisper": [ids[0]] }));
    gm.play(&chat("・ｗ　ボー　a shadow moves"));
    guest.play(&chat("/w gm may I join"));

    assert_eq!(hearers("Aria, in secret: S1D6 lockpick"), [1, 1, 0, 0, 0, 0]);
    assert_eq!(hearers("Aria whispers to Bo: 1D6 the key"), [1, 1, 1, 0, 0, 0]);
    assert_eq!(hearers("GM whispers to Bo: a shadow moves"), [1, 0, 1, 0, 0, 0]);
    assert_eq!(hearers("whispers to GM: may I join"), [1, 0, 0, 0, 1, 0]);
    assert_eq!(eavesdropper.drain(), Vec::<Value>::new());

    assert!(refused(422, aria.send(&chat("/w Boo it was me"))).starts_with("Nothing was sent."));
    let unplayed = json!({ "type": "chat", "text": "psst", "whisper": [ids[2]] });
    assert!(refused(422, aria.send(&unplayed)).starts_with("Nobody is playing"));
}

#[test]
fn saved_lines_belong_to_the_character_and_outlive_a_restart() {
    let Fight { mut host, mut gm, mut player, hero, foes } = Fight::new();
    player.play(&json!({ "type": "save_lines", "text": "DEX+MIG leap\n2D6" }));
    gm.play(&json!({ "type": "save_lines", "text": "S1D20" }));
    host.restart(&mut [&mut gm, &mut player]);

    let saved =
        |seat: &Client, speaker: &Value| ok(seat.query(json!({ "type": "chat", "speaker": speaker })))["saved"].take();
    assert_eq!([saved(&player, &Value::Null), saved(&gm, &hero)], ["DEX+MIG leap\n2D6"; 2]);
    assert_eq!([saved(&gm, &Value::Null), saved(&gm, &foes[0])], ["S1D20"; 2]);
    assert_eq!(saved(&gm.seat(&[]), &Value::Null), Value::Null);
    refused(403, gm.seat(&[]).send(&json!({ "type": "save_lines", "speaker": hero, "text": "" })));
}

#[test]
fn no_slip_in_a_whisper_or_a_secret_roll_is_said_aloud() {
    let Fight { host: _host, gm, player, .. } = Fight::new();
    for line in ["/wアリア psst", "/wGM psst", "/w: GM psst", "/gm psst", "／ｇｍ　psst"] {
        gm.play(&chat(line));
        assert!(text(&last(&gm)["text"]).starts_with("GM whispers to "), "{line}");
    }
    for line in ["S2D6+ psst", "S2D6,psst", "S 2D6 psst", "ｓ２ｄ６、psst", "/x psst", "SDEX+INS,psst", "S敏捷+ psst"]
    {
        refused(422, player.send(&chat(line)));
    }
    assert!(!hears(&gm.follow("/screen"), "psst"));
}

#[test]
fn a_player_can_take_a_name_later_and_be_whispered_to_by_it() {
    let Fight { host: _host, gm, player: aria, .. } = Fight::new();
    let guest = gm.seat(&[]);
    aria.play(&json!({ "type": "set_name", "name": " Mei " }));
    guest.play(&json!({ "type": "set_name", "name": "Ken" }));
    assert_eq!(aria.view()["player_name"], "Mei");

    let guests = ok(aria.query(json!({ "type": "chat" })))["guests"].take();
    assert_eq!(guests, json!([{ "seat": 2, "name": "Ken" }]));
    gm.play(&chat("/w mei first"));
    gm.play(&chat("/w Ken second"));
    gm.play(&json!({ "type": "chat", "text": "third", "whisper_seat": 2 }));
    let heard = |seat| ["first", "to Ken: second", "to Ken: third"].map(|words| hears(seat, words));
    assert_eq!([heard(&aria), heard(&guest)], [[true, false, false], [false, true, true]]);

    gm.play(&json!({ "type": "revoke_seat", "seat": 2 }));
    for seat in [2, u32::MAX] {
        refused(422, gm.send(&json!({ "type": "chat", "text": "fourth", "whisper_seat": seat })));
    }
}

#[test]
fn no_player_passes_for_the_gm() {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Friday", "rules": "destiny" }));
    refused(422, gm.follow("/invite").call("POST", "/seats", &json!({ "name": "ｇｍ", "characters": [] })));

    let hero = crate::game::add(&gm, "GM");
    let player = gm.seat(&[&hero]);
    refused(422, player.send(&json!({ "type": "set_name", "name": "G.M." })));
    assert_eq!(says(&player, "Rocks fall"), "GM (player): Rocks fall");
    player.play(&json!({ "type": "chat", "text": "Again", "speaker": hero }));
    assert_eq!(last(&gm)["text"], "GM (player): Again");
}

#[test]
fn a_pasted_palette_has_variables_and_headings() {
    let Fight { host: _host, player, .. } = Fight::new();
    let palette = "//bonus=3\n//total={bonus}+{Level}\n### Attacks\n2D1+{bonus} sword\nWho goes there?";
    player.play(&json!({ "type": "save_lines", "text": palette }));

    assert_eq!(says(&player, "2D1+{total} sword"), "(2D1+3+10) ＞ 2[1,1]+3+10 ＞ 15");
    let lines = json!([
        { "text": "2D1+{bonus} sword", "label": "sword", "roll": "2D1+{bonus}" },
        { "text": "Who goes there?", "label": "Who goes there?", "roll": null },
    ]);
    let aids = ok(player.query(json!({ "type": "chat" })));
    assert_eq!(aids["saved_groups"], json!([{ "heading": "Attacks", "lines": lines }]));
}

#[test]
fn saved_lines_are_not_replaced_by_an_edit_that_has_not_seen_them() {
    let Fight { host: _host, gm, player, hero, .. } = Fight::new();
    let save = |text, was| json!({ "type": "save_lines", "speaker": hero, "text": text, "was": was });
    gm.play(&save("1D6", ""));
    assert_eq!(player.send(&save("2D6", "")).1["ground"], "stale");
    assert_eq!(player.send(&json!({ "type": "save_lines", "speaker": hero, "text": "2D6" })).1["ground"], "stale");
    player.play(&save("1D6\n2D6", "1D6"));
}
