use locale::{ShownCard, Span};
use table::{Phrasebook, ShownDie, Style, msg};

use super::{Passage, Recap};
use crate::escape::{inline, lines};

impl Recap {
    pub fn markdown(&self, book: &dyn Phrasebook) -> String {
        let mut blocks = vec![format!("# {}", inline(&self.title()))];
        blocks.extend(self.caveat().map(|caveat| format!("*{}*", book.say(&caveat))));
        let is_heading = |passage: &Passage| passage.card.style == Style::Heading;
        for run in self.passages.chunk_by(|one, next| !is_heading(one) && !is_heading(next)) {
            blocks.push(run.iter().map(|passage| passage.markdown(book)).collect::<Vec<_>>().join("\n"));
        }
        blocks.join("\n\n") + "\n"
    }
}

impl Passage {
    fn markdown(&self, book: &dyn Phrasebook) -> String {
        let card = &self.card;
        let marks: String = self.marks().map(|mark| format!("*{}* · ", book.say(&mark))).collect();
        let (opener, between, indent) =
            if card.style == Style::Heading { ("##", "\n\n", "") } else { ("-", "  \n  ", "  ") };
        let first = format!("{opener} {marks}{}", headline(&card.headline));
        let secret_line = |line: &String| format!("*{}* · {}", book.say(&msg!("recap-secret")), inline(line));
        let working = card.working.iter().map(|line| lines(line, indent));
        let rest = [roll(card)].into_iter().chain(working).chain(self.secret_lines.iter().map(secret_line));
        [first].into_iter().chain(rest.filter(|line| !line.is_empty())).collect::<Vec<_>>().join(between)
    }
}

fn headline(spans: &[Span]) -> String {
    let mut line = String::new();
    for Span { text, is_name } in spans {
        // Next to a letter, as in Japanese, CommonMark sees no bold around a name that ends in a bracket.
        let bold = if *is_name && text.starts_with(char::is_alphanumeric) && text.ends_with(char::is_alphanumeric) {
            "**"
        } else {
            ""
        };
        let before = if text.starts_with(' ') && !line.is_empty() { " " } else { "" };
        let after = if text.ends_with(' ') && !text.trim().is_empty() { " " } else { "" };
        line += &format!("{before}{bold}{}{bold}{after}", lines(text, "  "));
    }
    line
}

fn roll(card: &ShownCard) -> String {
    let die = |&ShownDie { shows, dropped, .. }: &ShownDie| {
        if dropped { format!("~~`{shows}`~~") } else { format!("`{shows}`") }
    };
    let badge = card.badge.iter().map(|(text, _)| format!("**{}**", inline(text)));
    card.dice.iter().map(die).chain(card.total.as_deref().map(inline)).chain(badge).collect::<Vec<_>>().join(" ")
}
