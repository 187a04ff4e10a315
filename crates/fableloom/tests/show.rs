//! `fableloom show`, as a script or a person runs it.
#![cfg(test)]

use std::process::Command;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

fn show(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fableloom"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/fixtures")).arg("show").args(args);
    command
}

#[test]
fn json_has_a_line_for_each_good_file_and_a_bad_one_fails_the_run() {
    let output = show(&["foe-1x.json", "nowhere.json", "hero-1x.json", "--json", "--lang", "en"]).output().unwrap();
    let lines: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();

    assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), 2);
    assert_eq!((&lines[0]["kind"], &lines[0]["hp"], &lines[1]["kind"]), (&json!("npc"), &json!(220), &json!("pc")));
    assert_eq!(lines[0]["attacks"][1], json!({"name": "Poker", "accuracy": 6, "damage": 13}));
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "nowhere.json: There is no such file.\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn columns_line_up_across_wide_and_narrow_letters() {
    let output = show(&["foe-schema-15.json", "--lang", "ja"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let column_after = |name: &str| {
        let line = text.lines().find(|line| line.starts_with(&format!("  {name}  "))).unwrap();
        line.width() - line[2 + name.len()..].trim_start().width()
    };

    assert_eq!(column_after("くちばし"), column_after("Cold Fog"));
    assert_eq!(column_after("霧の鷺"), column_after("Down"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = show(&["foe-1x.json"]).stdout(writer).output().unwrap();

    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
