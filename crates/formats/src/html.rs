use std::sync::LazyLock;

use html5gum::{DefaultEmitter, Token, Tokenizer};
use regex::{Captures, Regex};

use crate::prose::pattern;
use crate::text::{lines, one_line};

/// Foundry's inline links and buttons: `@EFFECT[shaken]`, `@UUID[Item.x]{Lantern}`.
static ENRICHER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"@(?<kind>[A-Za-z]+)\[(?<target>[^\[\]]*)\](?:\{(?<label>[^{}]*)\})?"));
/// A function in a formula: `&step(10,20,30)`, `&sl('dodge')`.
static FUNCTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"~?&(?<name>[a-z]+)\((?<arguments>[^()]*)\)"));
/// A variable in a formula: `$sl`.
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$(?<name>[a-z]+)"));
/// A longer word is an id or an encoded effect, and means nothing to a reader.
const LONGEST_WORD: usize = 40;
/// Enrichers within enrichers.
const MOST_NESTED: usize = 4;

/// The words of some HTML, with a line for each paragraph, row and list item.
pub fn to_plain(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut plain, mut is_code) = (String::new(), false);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (tag, opens) = match token {
            Token::String(text) if !is_code => {
                plain += &String::from_utf8_lossy(&text.value).replace(['\r', '\n'], " ");
                continue;
            }
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            _ => continue,
        };
        match &tag[..] {
            b"script" | b"style" => is_code = opens,
            b"li" if opens => plain += "\n• ",
            // Foundry's editor wraps each item of a list in a paragraph.
            b"p" if plain.trim_end().ends_with('•') => {}
            b"td" | b"th" => plain.push(' '),
            b"p" | b"br" | b"hr" | b"div" | b"li" | b"tr" | b"blockquote" | [b'h', b'1'..=b'6'] => plain.push('\n'),
            _ => {}
        }
    }
    for _ in 0..MOST_NESTED {
        plain = ENRICHER.replace_all(&plain, enricher_in_words).into_owned();
    }
    lines(plain.lines().map(one_line))
}

fn enricher_in_words(found: &Captures) -> String {
    // What has a colon is an option, such as `e:eos`.
    let is_readable = |word: &&str| word.len() <= LONGEST_WORD && !word.contains(':');
    let readable = |target: &str| target.split_whitespace().filter(is_readable).collect::<Vec<_>>().join(" ");
    match (found.name("label"), &found["kind"], &found["target"]) {
        (Some(label), ..) => label.as_str().to_owned(),
        (None, "UUID" | "Compendium" | "ICON", _) => String::new(),
        (None, "DATA", path) => format!("the {}", path.trim().trim_end_matches("Local").replace('.', "'s ")),
        (None, "DMG", target) => readable(&formula_in_words(target)) + " damage",
        (None, _, target) => readable(&formula_in_words(target)),
    }
}

fn formula_in_words(formula: &str) -> String {
    let function = |found: &Captures| {
        let arguments = found["arguments"].replace(['"', '\'', '`'], "");
        match &found["name"] {
            "step" => format!("({} by level)", arguments.replace(',', "/")),
            "sl" => format!("SL in {arguments}"),
            _ => arguments,
        }
    };
    let variable = |found: &Captures| match &found["name"] {
        "cl" => "level".to_owned(),
        name => name.to_uppercase(),
    };
    VARIABLE.replace_all(&FUNCTION.replace_all(formula, function), variable).replace('*', " × ")
}
