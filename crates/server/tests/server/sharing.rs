//! Exports and recaps.

use dice::notation::Line;
use serde_json::{Value, json};

use crate::game::{Fight, secret};
use crate::kit::{Client, Host, chat, each, list, ok, refused, text};

fn recap(seat: &Client, query: &str) -> String {
    String::from_utf8(seat.download(&format!("/recap?{query}"))).unwrap()
}

#[test]
fn every_line_of_every_demo_token_is_a_command_once_ccfolia_has_filled_it_in() {
    let host = Host::start();
    for (rules, lang) in ["fabula", "destiny"].into_iter().flat_map(|rules| ["en", "zh-TW", "ja"].map(|it| (rules, it)))
    {
        let gm = host.create_table(json!({ "rules": rules, "demo": true })).in_lang(lang);
        for speaker in list(&ok(gm.query(json!({ "type": "chat" })))["speakers"]) {
            let exports = ok(gm.query(json!({ "type": "exports", "character": speaker["id"] })));
            let token = &serde_json::from_str::<Value>(text(&exports[0]["text"])).unwrap()["data"];
            assert_eq!(token["name"], speaker["name"]);
            assert!(token["status"][0]["max"].as_i64() > Some(0));

            let fill =
                |lines: String, it: &Value| lines.replace(&format!("{{{}}}", text(&it["label"])), text(&it["value"]));
            let lines = list(&token["params"]).iter().fold(text(&token["commands"]).to_owned(), fill);
            assert!(lines.lines().count() >= 10);
            lines.lines().for_each(|line| assert!(matches!(Line::parse(line), Ok(Some(_))), "{line}"));
        }
    }
}

#[test]
fn a_seat_exports_only_what_it_controls() {
    let Fight { host: _host, gm, player, hero, foes } = Fight::new();
    let exports = |id: &Value| json!({ "type": "exports", "character": id });
    let shelved = json!({ "type": "document_exports", "id": 1 });

    assert_eq!(each(&ok(player.query(exports(&hero))), "format"), json!(["ccfolia", "markdown"]));
    assert_eq!(each(&ok(gm.query(exports(&foes[0]))), "format"), json!(["ccfolia", "markdown", "fultimator"]));
    assert_eq!(list(&ok(gm.query(shelved.clone()))).len(), 3);
    refused(403, player.query(exports(&foes[0])));
    refused(403, player.query(shelved));
}

#[test]
fn only_the_gms_own_recap_holds_secrets_and_none_holds_a_link_or_what_was_undone() {
    let Fight { host: _host, gm, player, .. } = Fight::new();
    gm.play(&secret("The moon falls"));
    player.play(&chat("/w gm I pocket the gem"));
    gm.play(&chat(&format!("Your link ends in {}", player.token)));
    gm.play(&json!({ "type": "improvise_foe", "name": "Mistake", "level": 5, "rank": "soldier" }));
    gm.press("undo");

    for format in ["format=markdown", "format=html"] {
        let (public, whole) = (recap(&gm, format), recap(&gm, &format!("{format}&secrets=true")));
        let holds = |words| [&public, &whole].map(|recap| recap.contains(words));
        assert_eq!(recap(&player, format), public);
        assert_eq!(["Wolf", "Your link ends in …"].map(holds), [[true, true]; 2]);
        assert_eq!(["The moon falls", "pocket the gem"].map(holds), [[false, true]; 2]);
        assert_eq!(["Mistake", &player.token].map(holds), [[false, false]; 2]);
    }
    refused(403, player.get("/recap?secrets=true"));
    refused(401, gm.follow("/invite").get("/recap"));
    assert!(recap(&gm.in_lang("ja"), "format=html").contains("アリア"));
}

#[test]
fn the_gms_recap_marks_only_the_secret_part_of_an_attack() {
    let fight = Fight::new();
    fight.settled_attack();
    let (public, whole) = (recap(&fight.gm, "secrets=false"), recap(&fight.gm, "secrets=true"));

    let attack = public.lines().rfind(|line| line.starts_with("- ") && line.contains("attacks")).unwrap();
    let (_, from_attack) = whole.split_once(attack).unwrap_or_else(|| panic!("{attack} is not as it was in {whole}"));
    assert!(from_attack.lines().any(|line| line.starts_with("  *secret* · ")), "{whole}");
    let unmarked = whole.lines().filter(|line| line.starts_with("- ") && !line.contains("*secret*"));
    assert!(unmarked.eq(public.lines().filter(|line| line.starts_with("- "))));
}

#[test]
fn each_of_a_games_sessions_has_a_recap_of_its_own() {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Campaign", "rules": "fabula" }));
    gm.play(&chat("small talk"));
    let dice = json!({ "dex": 8, "ins": 8, "mig": 8, "wlp": 8 });
    let sheet = json!({ "name": "Eve", "level": 5, "attributes": dice, "role": { "hero": {} } });
    gm.play(&json!({ "type": "add_character", "character": { "sheet": sheet } }));
    gm.play(&json!({ "type": "session", "step": "start", "present": each(&gm.view()["cast"], "id") }));
    gm.play(&chat("roll call"));

    assert_eq!(each(&ok(gm.get("/sessions")), "title"), json!([null, "Session 1"]));
    let recap = recap(&gm, "session=2");
    assert!(
        recap.starts_with("# Campaign · Session 1") && recap.contains("roll call") && !recap.contains("small talk")
    );
}

#[test]
fn a_journal_with_no_sessions_is_one_until_a_long_pause() {
    let (_host, gm) = crate::game::table();
    assert_eq!(ok(gm.get("/sessions")), json!([]));
    gm.play(&chat("good evening"));

    assert_eq!(each(&ok(gm.get("/sessions")), "number"), json!([1]));
    assert_eq!(recap(&gm, "session=1"), "# 命運\n\n- **GM**: good evening\n");
    refused(422, gm.get("/recap?session=2"));
}
