use std::io::{Cursor, Write};

use serde_json::json;
use server::limits;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::game;
use crate::kit::{Client, Host, each, list, ok, refused, text};

const DICE: &str = r#""lvl": 5, "attributes": {"dexterity": 10, "insight": 8, "might": 6, "willpower": 8, "will": 8}"#;

fn zipped(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn heroes_join_foes_go_to_the_library_and_a_bad_file_stops_neither() {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Prep", "rules": "fabula" }));
    let player = gm.seat(&[]);
    let zip = zipped(&[
        ("a.json", format!(r#"{{"name": "Mud Imp", "species": "Demon", {DICE}}}"#)),
        ("b.json", "{".into()),
        ("c.json", format!(r#"{{"name": "Wren", "classes": [], "info": {{}}, {DICE}}}"#)),
    ]);
    refused(403, player.upload("POST", "/imports?name=all.zip", Vec::new()));

    let files = ok(gm.upload("POST", "/imports?name=%E5%85%A8.zip", zip))["files"].take();
    assert_eq!(each(&files, "kind"), json!(["foe", null, "hero"]));
    assert!(text(&files[1]["error"]).contains("全.zip/b.json"));
    let library = ok(gm.query(json!({ "type": "library" })));
    assert_eq!(each(&library, "name"), json!(["Mud Imp"]));
    assert_eq!(each(&player.view()["cast"], "name"), json!(["Wren"]));
    assert!(!json!([player.view(), player.journal()]).to_string().contains("Mud Imp"));

    gm.press("undo");
    assert!(list(&gm.view()["cast"]).is_empty());
    gm.play(&library[0]["offers"][0]["command"]);
    assert!(player.view().to_string().contains("Mud Imp"));
}

#[test]
fn what_cannot_be_imported_is_told_why() {
    let (_host, gm) = game::table();
    let answer = ok(gm.upload("POST", "/imports?name=aoi.json", "{}".into()));

    assert_eq!(answer["files"][0]["error"], "aoi.json: this game has no files to import.");
    assert!(refused(413, gm.upload("POST", "/imports?name=big", vec![0; limits::IMPORT_BYTES + 1])).contains("16 MB"));
    assert!(refused(422, gm.upload("POST", "/imports", Vec::new())).contains("missing field `name`"));
}

fn wren(level: u8, more: &str) -> Vec<u8> {
    let dice = DICE.replace("5", &level.to_string());
    format!(r#"{{"name": "Wren", "classes": [], {dice}, {more}}}"#).into()
}

#[test]
fn a_hero_imported_again_waits_for_the_gm_and_keeps_what_play_gave_them() {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Prep", "rules": "fabula" }));
    let played = r#""stats": {"hp": {"current": 12}}, "statuses": {"slow": true}, "items": [{"name": "Key"}],
        "quirk": {"name": "Stubborn"},
        "info": {"fabulapoints": 5, "exp": 7, "zenit": 90, "bonds": [{"name": "Osk", "hatred": true}]}"#;
    ok(gm.upload("POST", "/imports?name=wren.json", wren(5, played)));
    let id = gm.view()["cast"][0]["id"].take();
    let player = gm.seat(&[&id]);
    let saved = || {
        let file = ok(player.query(json!({ "type": "character_file", "character": id })));
        serde_json::from_str::<serde_json::Value>(text(&file["text"])).unwrap()
    };
    let before = saved();

    let newer = wren(6, r#""info": {"fabulapoints": 1, "exp": 0, "identity": "Pilot"}"#);
    let report = ok(gm.upload("POST", "/imports?name=wren.json", newer))["files"][0].take();
    let choices = &report["choices"];
    assert_eq!((each(choices, "kind"), saved()), (json!(["updated", "replaced", "hero"]), before.clone()));
    assert_eq!(choices[0]["changes"][0], "Level: 5 → 6");
    assert!(choices[1]["changes"].to_string().contains("Removed: Stubborn"));

    gm.play(&choices[0]["command"]);
    assert_eq!(gm.send(&choices[1]["command"]).1["ground"], "stale");
    let after = saved();
    let hero = &after["sheet"]["role"]["hero"];

    assert_eq!(list(&gm.view()["cast"]).len(), 1);
    assert_eq!(
        json!([after["sheet"]["level"], hero["identity"], hero["xp"], hero["zenit"]]),
        json!([6, "Pilot", 7, 90])
    );
    assert_eq!(
        json!([after["start"]["hp"], after["start"]["fabula_points"], after["start"]["statuses"]]),
        json!([12, 5, ["slow"]])
    );
    assert_eq!(
        json!([after["sheet"]["bonds"], after["sheet"]["items"]]),
        json!([before["sheet"]["bonds"], before["sheet"]["items"]])
    );
    assert_eq!(after["sheet"]["abilities"], before["sheet"]["abilities"]);

    gm.press("undo");
    gm.play(&choices[2]["command"]);
    assert_eq!((saved(), list(&gm.view()["cast"]).len()), (before, 2));
}

#[test]
fn a_pack_loaded_twice_waits_for_the_gm() {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Prep", "rules": "fabula" }));
    let load = |skill: &str| {
        let file = format!("name = 'Harbor'\n[skills.riposte]\nname = '{skill}'");
        ok(gm.upload("POST", "/imports?name=harbor.toml", file.into()))["files"][0].take()
    };
    let revisions = || each(&ok(gm.query(json!({ "type": "library" }))), "revision");
    load("Riposte");
    let choices = load("Parry")["choices"].take();

    assert_eq!((each(&choices, "label"), revisions()), (json!(["Update Harbor", "Add it separately"]), json!([1])));
    assert_eq!(choices[0]["changes"], json!(["Changed: Riposte"]));
    gm.play(&choices[0]["command"]);
    assert_eq!(revisions(), json!([2]));
    gm.play(&choices[1]["command"]);
    assert_eq!(revisions(), json!([2, 1]));
}

#[test]
fn a_saved_file_opens_at_another_table_and_only_its_owner_gets_it() {
    let host = Host::start();
    let [gm, other] = ["A", "B"].map(|name| host.create_table(json!({ "name": name, "rules": "fabula" })));
    ok(gm.upload("POST", "/imports?name=wren.json", wren(5, r#""info": {"exp": 3}"#)));
    ok(gm.upload("POST", "/imports?name=imp.json", format!(r#"{{"name": "Imp", "species": "Demon", {DICE}}}"#).into()));
    let queries = |at: &Client| {
        let (character, id) =
            (at.view()["cast"][0]["id"].take(), ok(at.query(json!({ "type": "library" })))[0]["id"].take());
        [json!({ "type": "character_file", "character": character }), json!({ "type": "document_file", "id": id })]
    };

    let files = queries(&gm).map(|query| ok(gm.query(query)));
    for file in &files {
        ok(other.upload("POST", "/imports?name=saved.json", text(&file["text"]).into()));
    }
    assert_eq!(files[0]["name"], "Wren.fableloom.json");
    assert_eq!(queries(&other).map(|query| ok(other.query(query))), files);
    let stranger = gm.seat(&[]);
    queries(&gm).into_iter().for_each(|query| drop(refused(403, stranger.query(query))));
}
