use serde_json::{Value, json};

use crate::game::{Fight, open_dice, secret};
use crate::kit::{Client, Host, chat, each, list, ok, refused};

fn restore(host: &Host, file: &[u8]) -> (u16, Value) {
    host.me.upload("POST", "/backups", file.to_vec())
}

fn unpacked(file: &[u8]) -> String {
    String::from_utf8(zstd::decode_all(file).unwrap()).unwrap()
}

/// Restores a table on another machine, and gives its GM and its first player there.
fn moved(gm: &Client, player: &Client, elsewhere: &Host) -> [Client; 2] {
    let new_gm = elsewhere.gm_of(&ok(restore(elsewhere, &gm.download("/backup"))));
    let new_player = new_gm.follow("/seats/0/link");
    for (old, new) in [(gm, &new_gm), (player, &new_player)] {
        assert_eq!((old.view(), old.journal()), (new.view(), new.journal()));
        refused(401, new.with_token(&old.token).get("/view"));
    }
    for query in [json!({ "type": "library" }), json!({ "type": "chat" })] {
        assert_eq!(gm.query(query.clone()), new_gm.query(query));
    }
    [new_gm, new_player]
}

#[test]
fn a_fabula_table_moves_in_the_middle_of_a_roll() {
    let (Fight { host: _host, gm, player, hero, .. }, elsewhere) = (Fight::new(), Host::start());
    gm.play(&secret("Undone"));
    gm.press("undo");
    gm.play(&json!({ "type": "save_lines", "text": "S1D20" }));
    gm.play(&json!({ "type": "adjust", "creature": hero, "adjustment": { "points": 3 } }));
    while open_dice(&player).is_null() {
        player.play(&chat("DEX+INS"));
    }

    let [gm, player] = moved(&gm, &player, &elsewhere);
    let (faces, offers) = (open_dice(&player), player.view()["game"]["prompts"][0]["offers"].take());
    player.play(list(&each(&offers, "command")).iter().find(|offered| offered["answer"]["check"] == "accept").unwrap());
    assert_eq!(open_dice(&player), Value::Null);
    gm.press("undo");
    gm.press("undo");
    player.play(&chat("DEX+INS"));
    assert_eq!(open_dice(&player), faces);
}

#[test]
fn a_destiny_table_moves_in_the_middle_of_a_roll() {
    let (host, elsewhere) = (Host::start(), Host::start());
    let gm = host.create_table(json!({ "rules": "destiny", "demo": true }));
    let who = gm.view()["cast"][0]["id"].take();
    let (player, prompts) = (gm.seat(&[&who]), |seat: &Client| seat.view()["game"]["prompts"].take());
    // Only 00 succeeds, and any other roll waits to see whether Fate will reroll it.
    while list(&prompts(&player)).is_empty() {
        player.play(&json!({ "type": "check", "who": who, "rating": { "typed": 0 } }));
    }

    let [_, player] = moved(&gm, &player, &elsewhere);
    player.play(&prompts(&player)[0]["offers"][0]["command"]);
    assert_eq!(prompts(&player), json!([]));
}

#[test]
fn a_copy_beside_its_original_gets_a_name_of_its_own() {
    let (host, name) = (Host::start(), "夜".repeat(80));
    let file = host.create_table(json!({ "rules": "destiny", "name": name })).download("/backup");
    let restored = |lang| ok(host.me.with_token(&host.me.token).in_lang(lang).upload("POST", "/backups", file.clone()));

    for (lang, kept, mark) in [("en", 69, " (restored)"), ("en", 67, " (restored 2)"), ("zh-TW", 76, "（還原）")] {
        assert_eq!(restored(lang)["name"], "夜".repeat(kept) + mark);
    }
    assert_eq!(ok(restore(&Host::start(), &file))["name"], name);
}

#[test]
fn a_backup_is_for_the_gm_and_holds_no_token() {
    let Fight { host, gm, player, .. } = Fight::new();
    let (invite, retry_id) = (gm.follow("/invite"), "a retry id is worth a seat");
    ok(invite.call("POST", "/seats", &json!({ "characters": [], "id": retry_id })));
    gm.play(&chat(&format!("/w Aria {} or {}", player.token, host.me.token)));

    let file = unpacked(&gm.download("/backup"));
    assert!(file.contains("… or …") && !file.contains(retry_id));
    for seat in [&host.me, &gm, &player, &invite, &gm.follow("/screen")] {
        assert!(!file.contains(&seat.token));
    }
    refused(403, player.get("/backup"));
    refused(401, host.me.with_token(&gm.token).upload("POST", "/backups", Vec::new()));
}

#[test]
fn a_bad_file_is_refused_and_changes_nothing() {
    let Fight { host, gm, .. } = Fight::new();
    let (file, before) = (gm.download("/backup"), ok(host.me.get("/host")));
    let edited = |from: &str, to: &str| {
        assert!(unpacked(&file).contains(from), "{from}");
        zstd::encode_all(unpacked(&file).replacen(from, to, 1).as_bytes(), 1).unwrap()
    };
    let flipped = |at: usize| [&file[..at], &[!file[at]], &file[at + 1..]].concat();

    let others = [Vec::new(), b"{}".to_vec(), zstd::encode_all(&b"hello\n"[..], 1).unwrap()];
    let damaged = (1..20).flat_map(|part| [flipped(file.len() * part / 20), file[..file.len() * part / 20].to_vec()]);
    let damaged = damaged.chain([flipped(file.len() - 1), file[..file.len() - 1].to_vec()]);
    let unsound = [edited(r#""last_event":"#, r#""last_event":0,"x":"#), edited(r#""depth":"#, r#""depth":999"#)];
    let event = unpacked(&file).lines().find(|row| row.starts_with(r#"{"event""#)).unwrap().to_owned();
    let unsound = unsound.into_iter().chain([edited(&event, &format!("{event}\n{event}"))]);
    let newer = [
        ("\"fableloom_backup\":", "\"fableloom_backup\":9"),
        ("\"version\":", "\"version\":9"),
        ("\"fabula\"", "\"chess\""),
    ];
    for (files, reason) in [
        (others.to_vec(), "not a Fableloom backup"),
        (damaged.chain(unsound).collect(), "damaged"),
        (newer.map(|(from, to)| edited(from, to)).to_vec(), "later release"),
    ] {
        files.iter().for_each(|bad| assert!(refused(422, restore(&host, bad)).contains(reason), "{reason}"));
    }
    assert_eq!(ok(host.me.get("/host")), before);
}

#[test]
fn a_deleted_table_is_shut_until_it_is_brought_back_or_erased() {
    let Fight { host, gm, player, .. } = Fight::new();
    let (view, id) = (player.view(), gm.base.rsplit('/').next().unwrap());
    let call = |method, list| host.me.call(method, &format!("/{list}/{id}"), &Value::Null);
    let listed = || ["tables", "deleted"].map(|list| each(&ok(host.me.get("/host"))[list], "id"));
    let (mut socket, _) = player.connect(None);

    refused(422, call("DELETE", "deleted"));
    ok(call("DELETE", "tables"));
    assert_eq!(socket.next().unwrap()["why"], "deleted");
    assert_eq!(listed(), [json!([]), json!([id])]);
    for path in ["/view", "/recap", "/backup"] {
        refused(401, gm.get(path));
    }

    ok(call("POST", "deleted"));
    assert_eq!((player.view(), listed()), (view, [json!([id]), json!([])]));

    ok(call("DELETE", "tables"));
    ok(call("DELETE", "deleted"));
    assert_eq!(listed(), [json!([]), json!([])]);
    refused(422, call("POST", "deleted"));
}
