//! `fableloom odds` and `fableloom sim`, as a script or a person runs them.
#![cfg(test)]

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fableloom"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/fixtures"));
    command.args(line.split(' ')).output().unwrap()
}

fn object(line: &str) -> Value {
    serde_json::from_slice(&run(&format!("{line} --json")).stdout).unwrap()
}

#[test]
fn each_kind_of_question_has_its_fraction() {
    for (question, fraction) in [
        ("fabula d8 d10 --mod -1 --dl 9", "11/20"),
        ("fabula d6 d6 --dl 99 --points 1", "5/54"),
        ("fabula d8 d8 --against d8+d8", "1/2"),
        ("fabula d6 d6 --dl 12 --support d6+d6-9:1", "41/1296"),
        ("destiny --target -5 --mode plain --rerolls 1", "199/10000"),
        ("destiny --power 1 --at-least 13", "1/36"),
        ("destiny --favour 3 --difficulty easy", "1/2"),
        ("dice -1d6<-4", "1/3"),
    ] {
        assert_eq!(object(&format!("odds {question}"))["success"], fraction, "{question}");
    }
    assert_eq!(object("odds dice 2d2")["distribution"], json!([[2, "1/4"], [3, "1/2"], [4, "1/4"]]));
}

#[test]
fn a_bad_question_says_what_is_wrong() {
    for (line, reason) in [
        ("odds fabula d7 d8 --dl 10", "not “d7”"),
        ("odds fabula d8 d8 --dl 10 --points -1", "from 0 to 15"),
        ("odds dice hello", "not a dice command"),
        ("sim --heroes nowhere.json --foes foe-1x.json", "no such file"),
        ("sim --heroes foe-1x.json --foes hero-1x.json", "at least one hero"),
    ] {
        let output = run(&format!("{line} --lang en"));
        assert!(!output.status.success() && String::from_utf8(output.stderr).unwrap().contains(reason), "{line}");
    }
}

#[test]
fn a_simulation_of_files_is_reported_in_every_language() {
    let line = "sim --heroes hero-1x.json hero-schema-12.json --foes foe-1x.json --runs 5 --seed -3";
    let report = object(line);

    assert_eq!(report["runs"], 5);
    assert!(report["turns"].as_u64() > Some(5) && report["ignored"][0]["reason"].is_string());
    for lang in ["en", "zh-TW", "ja"] {
        assert!(String::from_utf8(run(&format!("{line} --lang {lang}")).stdout).unwrap().contains('█'));
    }
}
