use std::sync::LazyLock;

use html5gum::{DefaultEmitter, Token, Tokenizer};
use regex::{Captures, Regex};

use crate::text::{lines, one_line};

/// Foundry's inline links and buttons: `@EFFECT[shaken]`, `@UUID[Item.x]{Lantern}`.
static ENRICHER: LazyLock<Regex> =
    LazyLock::new(|| crate::prose::pattern(r"@(?<kind>[A-Za-z]+)\[(?<target>[^\[\]]*)\](?:\{(?<label>[^{}]*)\})?"));
/// A longer target is an id or an encoded effect, and means nothing to a reader.
const READABLE: usize = 40;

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
    lines(ENRICHER.replace_all(&plain, spelt_out).lines().map(one_line))
}

fn spelt_out(found: &Captures) -> String {
    match (found.name("label"), &found["kind"], &found["target"]) {
        (Some(label), ..) => label.as_str().to_owned(),
        (None, kind, target) if kind == "UUID" || target.len() > READABLE => String::new(),
        (None, "DMG", target) => format!("{target} damage"),
        (None, _, target) => target.to_owned(),
    }
}
