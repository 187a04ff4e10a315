//! Orderly stops.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Running, Table, lines, serve, under};

fn signal(server: &Running, name: &str) {
    let script = format!("kill -s {name} {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

fn files(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(names);
    names.sort();
    names
}

#[test]
fn every_orderly_stop_leaves_one_whole_file_and_a_backup() {
    for name in ["INT", "TERM", "HUP"] {
        let [data, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut server = Running::start(data.path());
        let table = Table::create(&server);
        assert_eq!(table.say(&server.url, 1), Some(true));
        signal(&server, name);
        assert!(server.process.wait().unwrap().success(), "{name}");

        assert_eq!(files(data.path()), ["backups", "fableloom.lock", "fableloom.sqlite"]);
        let [backup] = &files(&data.path().join("backups"))[..] else { panic!("{name} left no backup, or several") };
        let rows = zstd::decode_all(&*fs::read(data.path().join("backups").join(backup)).unwrap()).unwrap();
        assert!(String::from_utf8(rows).unwrap().contains(&lines(1..2)[0]));

        fs::copy(data.path().join("fableloom.sqlite"), elsewhere.path().join("fableloom.sqlite")).unwrap();
        assert_eq!(table.lines_before(&Running::start(elsewhere.path()).url, 9), lines(1..2));
    }
}

#[test]
fn under_nohup_the_server_outlives_its_terminal() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::by(&mut under(r#"trap "" HUP"#, &serve(data.path(), "0")));
    signal(&server, "HUP");
    let table = Table::create(&server);
    assert!((1..=5).all(|line| table.say(&server.url, line) == Some(true)));
}
