use serde_json::{Value, json};
use server::limits;

use crate::game;
use crate::kit::{Client, Host, each, ok, refused, text};

fn put(name: &str) -> Value {
    json!({ "type": "put_document", "document": game::document(name) })
}

fn replace(id: u32, revision: u32, name: &str) -> Value {
    json!({ "type": "replace_document", "id": id, "revision": revision, "document": game::document(name) })
}

fn delete(id: u32, revision: u32) -> Value {
    json!({ "type": "delete_document", "id": id, "revision": revision })
}

fn names(gm: &Client) -> Value {
    each(&ok(gm.query(json!({ "type": "library" }))), "name")
}

fn open(gm: &Client, id: u32) -> Value {
    ok(gm.query(json!({ "type": "document_revision", "id": id })))
}

fn fabula_table() -> (Host, Client) {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Prep", "rules": "fabula" }));
    (host, gm)
}

fn foe(name: &str) -> Value {
    let dice = json!({ "dex": 8, "ins": 8, "mig": 8, "wlp": 8 });
    json!({ "sheet": { "name": name, "level": 5, "attributes": dice, "role": { "foe": {} } } })
}

#[test]
fn documents_are_checked_kept_and_left_alone_by_undo() {
    let (mut host, mut gm) = game::table();
    let revision = gm.view()["desk"]["library_revision"].take();

    game::add(&gm, "Aoi");
    gm.play(&put("Wolf"));
    gm.play(&put("Crow"));
    refused(422, gm.send(&put(" ")));
    gm.play(&replace(1, 1, "Dire Wolf"));
    gm.play(&delete(2, 1));
    gm.play(&put("Moth"));
    refused(422, gm.send(&replace(2, 1, "Raven")));
    gm.press("undo");
    host.restart(&mut [&mut gm]);

    assert_ne!(gm.view()["desk"]["library_revision"], revision);
    assert_eq!(names(&gm), json!(["Dire Wolf", "Moth"]));
    assert!(ok(gm.query(json!({ "type": "document", "id": 1 }))).to_string().contains("Dire Wolf"));
    refused(422, gm.query(json!({ "type": "document", "id": 2 })));
}

#[test]
fn a_command_that_has_not_seen_the_latest_revision_changes_nothing() {
    let (_host, gm) = game::table();
    gm.play(&put("Wolf"));
    gm.play(&replace(1, 1, "Dire Wolf"));
    let restore = |revision: Value| json!({ "type": "restore_document", "id": 1, "revision": revision, "to": 1 });

    for command in [replace(1, 1, "Pup"), delete(1, 1), restore(json!(1)), restore(Value::Null)] {
        assert_eq!(gm.send(&command).1["ground"], "stale", "{command}");
    }
    for mut command in [replace(1, 2, "Pup"), delete(1, 2)] {
        command.as_object_mut().unwrap().remove("revision");
        assert!(refused(422, gm.send(&command)).contains("missing field `revision`"));
    }
    assert_eq!((names(&gm), &open(&gm, 1)["revision"]), (json!(["Dire Wolf"]), &json!(2)));
}

#[test]
fn a_save_a_delete_and_a_restore_can_each_be_taken_back() {
    let (mut host, mut gm) = game::table();
    let history = |gm: &Client, id: Value| ok(gm.query(json!({ "type": "library_history", "id": id })));
    for command in [put("Wolf"), replace(1, 1, "Dire Wolf"), delete(1, 2)] {
        gm.play(&command);
    }
    host.restart(&mut [&mut gm]);
    assert_eq!(each(&history(&gm, Value::Null), "name"), json!(["Dire Wolf"]));
    refused(403, gm.seat(&[]).query(json!({ "type": "library_history" })));

    gm.play(&json!({ "type": "restore_document", "id": 1, "to": 2 }));
    assert_eq!((names(&gm), history(&gm, Value::Null)), (json!(["Dire Wolf"]), json!([])));
    gm.play(&json!({ "type": "restore_document", "id": 1, "revision": 3, "to": 1 }));
    assert_eq!(names(&gm), json!(["Wolf"]));
    assert_eq!(each(&history(&gm, json!(1)), "name"), json!(["Dire Wolf", "Dire Wolf", "Wolf"]));
    refused(422, gm.send(&json!({ "type": "restore_document", "id": 1, "revision": 4, "to": 9 })));
}

#[test]
fn two_tabs_that_change_different_parts_of_a_scene_keep_both_changes() {
    let (_host, gm) = fabula_table();
    let troops = ["Wolf", "Crow"].map(|name| json!({ "character": foe(name), "copies": 1 }));
    gm.play(&json!({ "type": "put_document", "document": { "scene": { "name": "Den", "foes": troops } } }));
    let base = open(&gm, 1)["document"].take();
    let save = |revision: u32, document: &Value| {
        gm.send(&json!({ "type": "replace_document", "id": 1, "revision": revision, "document": document }))
    };
    let (mut first, mut second) = (base.clone(), base.clone());
    first["scene"]["foes"].as_array_mut().unwrap().remove(0);
    first["scene"]["foes"][0]["character"]["sheet"]["name"] = "Raven".into();
    second["scene"]["foes"][1]["copies"] = 3.into();

    ok(save(1, &first));
    refused(422, save(1, &second));
    let edits = json!({ "base": base, "mine": second, "theirs": open(&gm, 1)["document"] });
    let merged = ok(gm.query(json!({ "type": "merge", "edits": edits })));
    ok(save(2, &merged["value"]));
    assert_eq!(merged["conflicts"], json!([]));
    assert_eq!(ok(gm.query(json!({ "type": "library" })))[0]["summary"], "Raven ×3");
}

#[test]
fn a_large_pack_can_be_edited_exported_and_loaded_again() {
    let (host, gm) = fabula_table();
    let effects = "{type='damage',amount=5,damage_type='ice'},".repeat(4);
    let skill =
        |key| format!("[skills.s{key}]\nname='S'\ntext='{}'\nabilities=[{{effects=[{effects}]}}]\n", "x".repeat(760));
    let file = format!("name='Vast'\n{}", String::from_iter((0..1000).map(skill)));
    assert_eq!(ok(gm.upload("POST", "/imports?name=vast.toml", file.into()))["files"][0]["kind"], "pack");

    let document = open(&gm, 1)["document"].take();
    assert!(document.to_string().len() > limits::MESSAGE_BYTES);
    let save = json!({ "type": "replace_document", "id": 1, "revision": 1, "document": document });
    refused(413, gm.seat(&[]).send(&save));
    gm.play(&save);
    let export = ok(gm.query(json!({ "type": "document_file", "id": 1 })));
    assert!(text(&export["text"]).len() > 1_000_000);
    let other = host.create_table(json!({ "name": "Other", "rules": "fabula" }));
    ok(other.upload("POST", "/imports?name=vast.toml", text(&export["text"]).into()));
    assert_eq!(open(&other, 1)["document"], document);
}

#[test]
fn a_large_foe_makes_the_round_trip_and_one_too_large_to_is_refused() {
    let (_host, gm) = fabula_table();
    let wordy = |abilities| {
        let mut character = foe("Sage");
        character["sheet"]["abilities"] =
            json!(vec![json!({ "name": "Lore", "text": "長".repeat(10_000) }); abilities]);
        character
    };
    for command in [
        json!({ "type": "put_document", "document": { "character": wordy(140) } }),
        json!({ "type": "add_character", "character": wordy(140) }),
    ] {
        assert!(refused(422, gm.send(&command)).contains("4 MB"));
    }

    gm.play(&json!({ "type": "put_document", "document": { "character": wordy(135) } }));
    let export = ok(gm.query(json!({ "type": "document_file", "id": 1 })));
    ok(gm.upload("POST", "/imports?name=sage.json", text(&export["text"]).into()));
    assert_eq!(open(&gm, 2), open(&gm, 1));
}
