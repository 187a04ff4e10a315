//! Sheets and journals on their way out.

use formats::recap::{Passage, Recap};
use pulldown_cmark::{Event, Parser, Tag};
use serde_json::json;
use table::{Arg, Card, msg};

use crate::*;

const TRICKY: &str = "<script>&amp; **b** _i_ `c` [l](x) ![i](x) ~~s~~ ||p|| \\\n# h\n- a\n1. b\n> q\n===\n\n    code";

fn book() -> &'static Catalog {
    Catalog::of(Lang::English)
}

/// The words that a reader of this Markdown sees. It may have no markup but the export's own.
fn as_rendered(markdown: &str) -> String {
    let word = |event| match event {
        Event::Text(text) => text.into_string(),
        Event::HardBreak => "\n".to_owned(),
        Event::Start(Tag::Heading { .. } | Tag::List(None) | Tag::Item | Tag::Strong | Tag::Paragraph) => String::new(),
        Event::End(_) => String::new(),
        other => panic!("{other:?} in {markdown}"),
    };
    Parser::new(markdown).map(word).collect()
}

fn tricky_lines() -> String {
    TRICKY.replace("\n\n    ", "\n")
}

#[test]
fn a_token_has_the_fields_and_types_that_ccfolia_documents() {
    let token: Value = serde_json::from_str(&exported(&read(OLD_FOE), ExportFormat::Ccfolia, Lang::English)).unwrap();
    let data = &token["data"];

    assert_eq!(
        (&token["kind"], &data["name"], &data["initiative"]),
        (&json!("character"), &json!("Kiln Warden"), &json!(12))
    );
    assert_eq!(data["status"][0], json!({ "label": "HP", "value": 220, "max": 220 }));
    assert_eq!(data["params"][2], json!({ "label": "MIG", "value": "12" }));
    assert_eq!(data["commands"].as_str().unwrap().lines().next(), Some("1D{DEX}+1D{WLP}+6 Cinder Spray · HR + 17"));
}

#[test]
fn users_text_stays_text_in_a_stat_block() {
    let mut foe = read(OLD_FOE);
    (foe.sheet.name, foe.sheet.text) = ("*Kiln* <b>".into(), TRICKY.into());
    let words = as_rendered(&exported(&foe, ExportFormat::Markdown, Lang::English));
    assert!(words.starts_with("*Kiln* <b>") && words.contains(&tricky_lines()) && words.contains("220 HP"), "{words}");
}

#[test]
fn users_text_stays_text_in_a_recap() {
    let said = Card::new(msg!("server-chat", who = Arg::name(&"Wolf <A>".into()), text = TRICKY));
    let cards = [said.working([Message::plain("@everyone")]), Card::heading(Message::plain("Scene #2 <hr>"))];
    let passages = cards.map(|card| Passage::public(book().show(&card).unwrap())).into();
    let recap = Recap { table: "</title><img>".into(), session: None, passages };

    let words = format!("</title><img>Wolf <A>: {}\n@\u{200B}everyoneScene #2 <hr>", tricky_lines());
    assert_eq!(as_rendered(&recap.markdown(book())), words);

    let page = recap.html(book());
    assert!(["<script", "<img", "<A", "<hr", "http:", "https:"].iter().all(|markup| !page.contains(markup)), "{page}");
    assert!(page.contains("<b>Wolf &lt;A&gt;</b>: &lt;script&gt;&amp;amp; **b**"));
}
