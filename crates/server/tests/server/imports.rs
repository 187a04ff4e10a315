use std::io::{Cursor, Write};

use serde_json::json;
use server::limits;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::game;
use crate::kit::{Host, each, list, ok, refused, text};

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
fn heroes_join_foes_are_shelved_and_a_bad_file_stops_neither() {
    let host = Host::start();
    let gm = host.lay(json!({ "name": "Prep", "rules": "fabula" }));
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
