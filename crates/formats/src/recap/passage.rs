//! One card of a recap, with what was secret about it told apart from what everyone read.

use std::collections::VecDeque;

use locale::ShownCard;
use table::{Message, Style, msg};

pub struct Passage {
    pub card: ShownCard,
    /// Not everyone at the table read the card.
    pub secret: bool,
    /// What the GM read beyond a card that everyone did.
    pub secret_lines: Vec<String>,
}

impl Passage {
    pub fn public(card: ShownCard) -> Self {
        Self { card, secret: false, secret_lines: Vec::new() }
    }

    /// The passages of one command, from the cards that the recap's reader got and those that everyone did.
    ///
    /// Both are in the order that they were written. Each of the reader's cards is public, or has a vaguer form among
    /// the public ones, or is secret altogether.
    pub fn of_event(read: Vec<ShownCard>, public: Vec<ShownCard>) -> Vec<Self> {
        let (mut read, mut passages) = (VecDeque::from(read), Vec::new());
        for seen in public {
            let same = read.iter().position(|whole| *whole == seen);
            let fuller = || read.iter().position(|whole| whole.headline == seen.headline);
            let Some(place) = same.into_iter().chain(fuller()).min() else {
                passages.push(Self::public(seen));
                continue;
            };
            passages.extend(read.drain(..place).map(Self::secret));
            let secret_lines = read.pop_front().map(|whole| lines_beyond(&whole, &seen)).unwrap_or_default();
            passages.push(Self { secret_lines, ..Self::public(seen) });
        }
        passages.extend(read.into_iter().map(Self::secret));
        passages
    }

    fn secret(card: ShownCard) -> Self {
        Self { secret: true, ..Self::public(card) }
    }

    pub(super) fn holds_secrets(&self) -> bool {
        self.secret || !self.secret_lines.is_empty()
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = Message> {
        let ruling = (self.card.style == Style::Ruling).then(|| msg!("recap-ruling"));
        self.secret.then(|| msg!("recap-secret")).into_iter().chain(ruling)
    }
}

fn lines_beyond(whole: &ShownCard, seen: &ShownCard) -> Vec<String> {
    if whole == seen {
        return Vec::new();
    }
    let (whole, seen) = (whole.text(), seen.text());
    whole.lines().filter(|line| !seen.lines().any(|known| known == *line)).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use locale::Span;

    use super::*;

    fn card(text: &str) -> ShownCard {
        let mut lines = text.split('/').map(str::to_owned);
        let headline = Vec::from_iter(lines.next().map(|text| Span { text, is_name: false }));
        ShownCard {
            style: Style::Event,
            headline,
            dice: Vec::new(),
            total: None,
            badge: None,
            working: lines.collect(),
        }
    }

    #[test]
    fn only_what_the_table_did_not_read_is_secret() {
        let read = ["A trap is set", "Bo hits/12 vs 9/HR 7", "Imp loses 7/20 to 13", "Imp flees as Mara", "Round 2"];
        let public = ["Bo hits/12/HR 7", "Imp loses 7", "Imp flees", "Round 2"];
        let passages = Passage::of_event(read.map(card).into(), public.map(card).into());

        let told = |it: &Passage| format!("{} {} {:?}", it.card.headline[0].text, it.secret, it.secret_lines);
        assert_eq!(
            Vec::from_iter(passages.iter().map(told)),
            [
                "A trap is set true []",
                r#"Bo hits false ["12 vs 9"]"#,
                r#"Imp loses 7 false ["20 to 13"]"#,
                "Imp flees false []",
                "Imp flees as Mara true []",
                "Round 2 false []",
            ]
        );
    }
}
