//! `roll`, and how every command behaves at a terminal or in a pipe.
#![cfg(test)]

use std::process::Command;

fn fableloom(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fableloom"));
    command.args(args);
    command
}

/// A command's output, or its error text if it exits with 1.
fn run(args: &[&str]) -> Result<String, String> {
    let output = fableloom(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1) if output.stdout.is_empty() => Err(text(output.stderr)),
        _ => panic!("{output:?}"),
    }
}

fn roll(line: &str, faces: &str, lang: &str, rules: &str) -> Result<String, String> {
    run(&["roll", "--dice", faces, "--lang", lang, "--rules", rules, "--", line])
}

#[test]
fn a_roll_is_bcdices_line_with_its_verdict_translated() {
    assert_eq!(roll("-2D6<-7", "6,2", "ja", "fabula").unwrap(), "(-2D6<-7) ＞ -8[6,2] ＞ -8 ＞ 成功");
    assert_eq!(roll("1U6[6]-9", "6,1", "en", "fabula").unwrap(), "(1U6[6]-9) ＞ 7[6,1]-9 ＞ -2/-2 (highest/total)");
    assert_eq!(
        roll("x2 1B4>2", "3,1", "zh-TW", "fabula").unwrap(),
        "#1\n(1B4>2) ＞ 3 ＞ 成功數1\n\n#2\n(1B4>2) ＞ 1 ＞ 成功數0"
    );
}

#[test]
fn only_destiny_reads_a_lone_d100_at_most_in_three_ways() {
    let verdict = |line, face, rules| roll(line, face, "ja", rules).unwrap().rsplit(" ＞ ").next().unwrap().to_owned();
    assert_eq!(verdict("1D100<=45", "72", "destiny"), "スワップ(27)成功／通常(72)失敗／逆スワップ(72)失敗");
    assert_eq!(verdict("1D100<=45", "5", "destiny"), "スワップ(05)成功／通常(05)成功／逆スワップ(50)失敗");
    assert_eq!(
        verdict("1D100<=45", "100", "destiny"),
        "スワップ(00)絶対成功／通常(00)絶対成功／逆スワップ(00)絶対成功"
    );
    assert_eq!(
        verdict("1D100+9<=45", "44", "destiny"),
        "スワップ(44)絶対成功／通常(53)絶対失敗／逆スワップ(44)絶対成功"
    );
    assert_eq!([verdict("1D100<=45", "72", "fabula"), verdict("1D100<45", "72", "destiny")], ["失敗"; 2]);
}

#[test]
fn a_roll_that_cannot_be_made_is_refused_with_the_reason() {
    for (line, faces, reason) in [
        ("hello", "1", "not a dice command"),
        ("1D6/0", "1", "divides by zero"),
        ("201D6", "1", "1 to 200 dice"),
        ("2D6", "1", "too few"),
        ("2D6", "1,2,3", "more faces"),
        ("2D6", "1,7", "gives 7 for a die of 6 sides"),
    ] {
        assert!(roll(line, faces, "en", "fabula").unwrap_err().contains(reason), "{line}");
    }
}

#[test]
fn every_command_has_examples_in_its_help_and_is_completed() {
    let help = run(&["--help"]).unwrap();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let (commands, script): (Vec<_>, _) =
        (listed.filter(|name| *name != "help").collect(), run(&["completions", "fish"]).unwrap());

    assert!(commands.contains(&"roll") && help.contains("Examples:"));
    for name in commands {
        assert!(run(&[name, "--help"]).unwrap().contains(&format!("fableloom {name}")), "{name}");
        assert!(run(&[name, "--help"]).unwrap().contains("\nExample"), "{name}");
        assert!(script.contains(&format!("-a \"{name}\"")), "{name}");
    }
}

#[test]
fn help_and_mistakes_are_in_the_readers_language() {
    for command in [&["odds", "fabula"][..], &["sim"], &[]] {
        let help = run(&[command, &["--help", "--lang=ja"]].concat()).unwrap();
        assert!(
            help.contains("使い方:") && help.contains("オプション:") && help.contains("ヘルプを表示する"),
            "{help}"
        );
        assert!(!["Usage", "Options", "Print", "default", "Example"].iter().any(|word| help.contains(word)), "{help}");
    }
    for (args, lang, said) in [
        ("sim --demo --journal 0", "en", "--journal <N> cannot be “0”. Give a number from 1 to 4294967295."),
        ("serve --port 70000", "zh-TW", "請輸入 0 到 65535 之間的數字。"),
        ("odds destiny --target 45 --mode swp", "zh-TW", "［可用的值：plain、swap、reverse］"),
        ("sim --dmo", "ja", "ここでは「--dmo」は使えません。 --demo のことですか？"),
        ("sim --demo --runs x", "ja", "整数を指定してください。"),
        ("--public-url https://a.example/b", "zh-TW", "請去掉後面的部分。"),
        ("shw", "en", "There is no “shw” here. Did you mean show?"),
        ("show", "zh-TW", "還需要：<FILE>..."),
        ("show a --as pdf", "en", "cannot be “pdf”. [one of: markdown, ccfolia, fultimator]"),
        ("show a --as markdown --json", "en", "--as <FORMAT> cannot be given along with --json."),
        ("serve --lan --lan", "en", "--lan can be given only once."),
        ("serve --port", "en", "--port <N> needs a value."),
    ] {
        let output = fableloom(&["--lang", lang]).args(args.split(' ')).output().unwrap();
        let error_output = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error_output.contains(said), "{error_output}");
    }
}

#[test]
fn no_color_wins_even_when_colour_is_forced() {
    let coloured = |no_color| {
        let output = fableloom(&["--help"]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output().unwrap();
        output.stdout.contains(&0x1B)
    };
    assert_eq!([coloured(""), coloured("1")], [true, false]);
}

#[test]
fn closed_pipes_cause_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    let tables = ["tables", "--data", folder.path().to_str().unwrap()];
    for (args, code) in [
        (&["roll", "2D6"][..], 0),
        (&["roll", "hello"], 1),
        (&["completions", "zsh"], 0),
        (&["--help"], 0),
        (&tables, 0),
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let status = fableloom(args).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(code), "{args:?}");
    }
}
