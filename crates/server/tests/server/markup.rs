//! HTML, Markdown and Fluent in names, notes and chat, which must stay text in views, recaps and exports.

use pulldown_cmark::{Event, Options, Parser};
use serde_json::{Value, json};

use crate::kit::{Client, chat, list, ok, text};
use crate::script::{Script, ScriptedTable, each_leaf};

/// Hostile markup, short enough to append to any name. It begins and ends with a character found nowhere else.
const MARKUP: &str = "¤<ink a=\"'>&lt;*b*[c](d)`e`{ $name }{-f}\\¤";

#[track_caller]
fn assert_whole(shown: &str) -> usize {
    let broken = shown.replace(MARKUP, "");
    assert!(!broken.contains('¤'), "{broken}");
    shown.matches(MARKUP).count()
}

/// The text that Markdown renders to. Whatever is parsed as markup is missing from it.
fn rendered(markdown: &str) -> String {
    let words = |event| if let Event::Text(words) = event { words.into_string() } else { " ".to_owned() };
    Parser::new_ext(markdown, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES).map(words).collect()
}

fn displayed(html: &str) -> String {
    let words = |token| match token {
        html5gum::Token::String(words) => String::from_utf8(words.to_vec()).unwrap(),
        _ => " ".to_owned(),
    };
    html5gum::Tokenizer::new(html).flatten().map(words).collect()
}

fn strings(mut value: Value) -> String {
    let mut all = String::new();
    each_leaf(&mut value, &mut |leaf| all.extend([leaf.as_str().unwrap_or_default(), " "]));
    all
}

fn assert_story_is_text(gm: &Client) {
    let recap = |format| String::from_utf8(gm.download(&format!("/recap?secrets=true&format={format}"))).unwrap();
    let counts = [rendered(&recap("markdown")), displayed(&recap("html")), strings(gm.journal()), strings(gm.view())];
    assert!(!counts.map(|shown| assert_whole(&shown)).contains(&0));
}

fn assert_characters_are_text(gm: &Client) {
    for character in list(&ok(gm.query(json!({ "type": "chat" })))["speakers"]) {
        assert_whole(&strings(ok(gm.query(json!({ "type": "sheet", "character": character["id"] })))));
        for export in list(&ok(gm.query(json!({ "type": "exports", "character": character["id"] })))) {
            let shown = match (text(&export["format"]), text(&export["text"])) {
                // A gauge is named as in its palette, with round brackets for braces.
                ("markdown", markdown) => {
                    rendered(markdown).replace(&MARKUP.replace('{', "(").replace('}', ")"), MARKUP)
                }
                ("ccfolia", token) => {
                    let token: Value = serde_json::from_str(token).unwrap();
                    // In a palette, braces would refer to a value.
                    assert!(!text(&token["data"]["commands"]).contains("{ $name }"));
                    text(&token["data"]["name"]).to_owned()
                }
                (_, json) => text(&serde_json::from_str::<Value>(json).unwrap()["name"]).to_owned(),
            };
            assert!(assert_whole(&shown) > 0, "{export}");
        }
    }
}

/// A game's tour, with `MARKUP` after each string that starts with a capital, as only names and notes do.
pub fn tour_with_markup(rules: &'static str) -> Script {
    let mut script = Script::tour(rules);
    for line in script.lines() {
        each_leaf(&mut line.command, &mut |leaf| match leaf {
            Value::String(typed) if typed.starts_with(char::is_uppercase) => *typed += MARKUP,
            _ => {}
        });
    }
    script
}

/// Puts `MARKUP` in the table's name, a player's name and chat too, and then checks every output.
pub fn assert_markup_stays_text(ScriptedTable { host, gm, .. }: &ScriptedTable, lang: &'static str) {
    ok(host.me.call("PATCH", &gm.base.replace(&host.me.base, ""), &json!({ "name": MARKUP })));
    let seated = ok(gm.follow("/invite").call("POST", "/seats", &json!({ "name": MARKUP, "characters": [] })));
    gm.with_token(text(&seated["token"])).play(&chat(&format!(
        "{MARKUP}
# {MARKUP}

    {MARKUP}"
    )));

    assert_story_is_text(&gm.in_lang(lang));
    assert_characters_are_text(&gm.in_lang(lang));
}
