use locale::{ShownCard, Span};
use table::{Phrasebook, ShownDie, Style, Tone, msg};

use super::{Passage, Recap};
use crate::escape::html;

impl Recap {
    /// One page that loads nothing and runs nothing.
    pub fn html(&self, book: &dyn Phrasebook) -> String {
        let (lang, title, style) = (book.lang().tag(), html(&self.title()), include_str!("page.css"));
        let caveat: String =
            self.caveat().iter().map(|said| format!("<p class=\"dim\">{}</p>", book.say(said))).collect();
        let passages: String = self.passages.iter().map(|passage| passage.html(book)).collect();
        format!(
            r#"<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>{caveat}
{passages}</main>
</body>
</html>
"#
        )
    }
}

impl Passage {
    fn html(&self, book: &dyn Phrasebook) -> String {
        let Self { card, secret, secret_lines } = self;
        let (class, tag) = match card.style {
            Style::Heading => ("heading", "h2"),
            Style::Chat => ("chat", "p"),
            Style::Event | Style::Ruling => ("event", "p"),
        };
        let marks: String = self.marks().map(|mark| format!("<i>{}</i> ", book.say(&mark))).collect();
        let span = |Span { text, is_name }: &Span| if *is_name { format!("<b>{}</b>", html(text)) } else { html(text) };
        let headline: String = card.headline.iter().map(span).collect();
        let working: String = card.working.iter().map(|line| format!("<p class=\"dim\">{}</p>", html(line))).collect();
        let secret_line = |line: &String| {
            format!("<p class=\"dim secret\"><i>{}</i> {}</p>", book.say(&msg!("recap-secret")), html(line))
        };
        let secret_lines: String = secret_lines.iter().map(secret_line).collect();
        let secret = if *secret { " secret" } else { "" };
        format!(
            "<div class=\"{class}{secret}\"><{tag}>{marks}{headline}</{tag}>{}{working}{secret_lines}</div>\n",
            roll(card)
        )
    }
}

fn roll(card: &ShownCard) -> String {
    let die = |&ShownDie { sides, shows, dropped }: &ShownDie| {
        let tag = if dropped { "s" } else { "span" };
        format!("<{tag} class=\"die\" title=\"d{sides}\">{shows}</{tag}>")
    };
    let badge = |(text, tone): &(String, Tone)| {
        let class = match tone {
            Tone::Plain => "plain",
            Tone::Good | Tone::Critical => "good",
            Tone::Bad | Tone::Fumble => "bad",
        };
        format!("<strong class=\"{class}\">{}</strong>", html(text))
    };
    let parts = card.dice.iter().map(die).chain(card.total.as_deref().map(html)).chain(card.badge.iter().map(badge));
    let parts = parts.collect::<Vec<_>>().join(" ");
    if parts.is_empty() { parts } else { format!("<p>{parts}</p>") }
}
