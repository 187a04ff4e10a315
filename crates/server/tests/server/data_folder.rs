//! What the data folder holds after an upgrade and after an erasure, and what it gives back.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::kit::{Host, chat, each, list, ok, refused, text};

/// A server on a database that the first release wrote.
fn upgraded() -> Host {
    let folder = tempfile::tempdir().unwrap();
    let packed = include_bytes!("../stored/1/fableloom.sqlite.zst");
    fs::write(folder.path().join("fableloom.sqlite"), zstd::decode_all(&packed[..]).unwrap()).unwrap();
    Host::on(folder)
}

fn back_up_changes(host: &Host) {
    let archive = server::Archive::open(host.folder.path()).unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(archive.back_up_changes()).unwrap();
}

fn automatic_backups(host: &Host) -> Value {
    ok(host.me.get("/backups/automatic"))
}

/// The names of the files under a folder that hold some words, packed or not.
fn files_with(words: &str, folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            found.extend(files_with(words, &entry.path()));
        } else if entry.metadata().unwrap().len() > 0 {
            let bytes = fs::read(entry.path()).unwrap();
            if String::from_utf8_lossy(&zstd::decode_all(&*bytes).unwrap_or(bytes)).contains(words) {
                found.push(entry.file_name().into_string().unwrap());
            }
        }
    }
    found
}

#[test]
fn an_upgrade_backs_up_every_table_once_and_erasing_one_takes_it_out_of_every_file() {
    let mut host = upgraded();
    host.restart(&mut []);
    let (tables, backups) = (ok(host.me.get("/host"))["tables"].take(), automatic_backups(&host));
    assert_eq!(each(&backups, "before_upgrade"), json!(vec![true; list(&tables).len()]));

    let [doomed, kept, ..] = list(&tables) else { panic!("too few tables") };
    let (id, gm, other) = (text(&doomed["id"]), host.gm_of(doomed), host.gm_of(kept));
    // Two tables' rows share pages.
    for line in 0..30 {
        gm.play(&chat(&format!("The butler did it {line}")));
        other.play(&chat(&format!("Nothing to see {line}")));
    }
    back_up_changes(&host);
    let traces = || ["The butler did it", &gm.token].map(|words| files_with(words, host.folder.path()));
    let [line, token] = traces();
    assert!(
        line.iter().any(|file| file.ends_with(".fableloom")) && token.contains(&"fableloom-schema-3.sqlite".into())
    );

    let journal = other.journal();
    for list in ["tables", "deleted"] {
        ok(host.me.call("DELETE", &format!("/{list}/{id}"), &Value::Null));
    }
    assert_eq!(traces(), [[""; 0]; 2]);
    assert_eq!(other.journal(), journal);
    assert!(files_with(&other.token, host.folder.path()).contains(&"fableloom-schema-3.sqlite".into()));
    assert_eq!(list(&automatic_backups(&host)).len(), list(&tables).len());
}

#[test]
fn a_table_comes_back_from_its_automatic_backup_when_the_database_is_lost() {
    let mut host = Host::start();
    let gm = host.create_table(json!({ "name": "命運 / night", "rules": "destiny" }));
    gm.play(&chat("Worth keeping"));
    let journal = gm.journal();
    host.stop();
    back_up_changes(&host);
    fs::remove_file(host.folder.path().join("fableloom.sqlite")).unwrap();
    host.restart(&mut []);

    let backups = automatic_backups(&host);
    assert_eq!(each(&backups, "name"), json!(["命運 / night"]));
    let restore = |file: &Value| host.me.call("POST", "/backups/automatic", &json!({ "file": file }));
    assert_eq!(host.gm_of(&ok(restore(&backups[0]["file"]))).journal(), journal);
    assert!(refused(422, restore(&json!("../fableloom.sqlite"))).contains("no longer"));
}

#[test]
fn only_play_changes_when_a_table_was_last_played() {
    let mut host = Host::start();
    let [first, _] = ["First", "Second"].map(|name| host.create_table(json!({ "name": name, "rules": "destiny" })));
    let order = |host: &Host| ["id", "played_at"].map(|field| each(&ok(host.me.get("/host"))["tables"], field));
    let before = order(&host);

    let id = first.base.rsplit('/').next().unwrap();
    ok(host.me.call("PATCH", &format!("/tables/{id}"), &json!({ "name": "Renamed" })));
    host.me.token = text(&ok(host.me.call("POST", "/host/links", &Value::Null))["host_token"]).to_owned();
    assert_eq!(order(&host), before);

    host.gm_of(&ok(host.me.get("/host"))["tables"][1]).play(&chat("Good evening"));
    assert_eq!(order(&host)[0][0], id);
}
