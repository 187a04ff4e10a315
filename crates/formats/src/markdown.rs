use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use crate::text::{lines, one_line};

/// Only tags that format are dropped: in `<target> falls`, the brackets are the writer's own.
static FORMATTING: LazyLock<Regex> =
    LazyLock::new(|| crate::prose::pattern(r"(?i)</?(b|i|u|s|em|strong|span|sub|sup)(\s[^<>]*)?>"));
static BREAK: LazyLock<Regex> = LazyLock::new(|| crate::prose::pattern(r"(?i)</?(br|p|div)\s*/?>"));

/// The words of some Markdown, with a line for each paragraph and list item.
pub fn to_plain(markdown: &str) -> String {
    let mut plain = String::new();
    let mut numbering = Vec::new();
    for event in Parser::new_ext(markdown, Options::empty()) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => plain += &text,
            Event::Start(Tag::List(first)) => numbering.push(first),
            Event::End(TagEnd::List(_)) => drop(numbering.pop()),
            Event::Start(Tag::Item) => match numbering.last_mut() {
                Some(Some(number)) => {
                    plain += &format!("\n{number}. ");
                    *number += 1;
                }
                _ => plain += "\n• ",
            },
            Event::SoftBreak | Event::HardBreak => plain.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock) => plain.push('\n'),
            _ => {}
        }
    }
    // CommonMark does not see the bold in `**【HR + 10】**damage`, though its writer meant it.
    let plain = plain.replace("**", "");
    lines(FORMATTING.replace_all(&BREAK.replace_all(&plain, "\n"), "").lines().map(one_line))
}
