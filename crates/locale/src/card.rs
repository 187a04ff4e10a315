//! Journal cards, translated for one reader.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Message, ShownDie, Style, Tone};
use ts_rs::TS;

use crate::catalog::NAME_FENCE;
use crate::{Catalog, Missing};

/// A journal card in one language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ShownCard {
    pub style: Style,
    pub headline: Vec<Span>,
    pub dice: Vec<ShownDie>,
    pub total: Option<String>,
    pub badge: Option<(String, Tone)>,
    pub working: Vec<String>,
}

/// A run of plain text. It is never markup, whatever it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Span {
    pub text: String,
    pub is_name: bool,
}

impl Catalog {
    pub fn show(&self, card: &Card) -> Result<ShownCard, Missing> {
        Ok(ShownCard {
            style: card.style,
            headline: self.spans(&card.headline)?,
            dice: card.dice.clone(),
            total: card.total.as_ref().map(|total| self.try_say(total)).transpose()?,
            badge: card.badge.as_ref().map(|badge| Ok((self.try_say(&badge.text)?, badge.tone))).transpose()?,
            working: card.working.iter().map(|line| self.try_say(line)).collect::<Result<_, _>>()?,
        })
    }

    fn spans(&self, message: &Message) -> Result<Vec<Span>, Missing> {
        let sentence = self.fenced(message)?;
        let runs = sentence.split(NAME_FENCE).enumerate().filter(|(_, text)| !text.is_empty());
        Ok(runs.map(|(index, text)| Span { text: text.to_owned(), is_name: index % 2 == 1 }).collect())
    }
}

impl ShownCard {
    /// The whole card as plain text, a line for each part.
    pub fn text(&self) -> String {
        let face = |die: &ShownDie| if die.dropped { format!("({})", die.shows) } else { format!("[{}]", die.shows) };
        let badge = self.badge.iter().map(|(text, _)| text.clone());
        let roll: Vec<_> = self.dice.iter().map(face).chain(self.total.clone()).chain(badge).collect();
        let headline = self.headline.iter().map(|span| span.text.as_str()).collect();
        let lines = [headline, roll.join(" ")].into_iter().chain(self.working.iter().cloned());
        lines.filter(|line: &String| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use table::{Arg, Lang};

    use super::*;

    #[test]
    fn users_text_stays_text() {
        let typed = format!("{{ $x }} <b>{NAME_FENCE}</b>");
        let card = Card::new(Message::plain(Arg::list([Arg::name(&"Bo".into()), typed.into()])));
        let shown = Catalog::of(Lang::English).show(&card).unwrap();

        let spans: Vec<_> = shown.headline.iter().map(|span| (span.text.as_str(), span.is_name)).collect();
        assert_eq!(spans, [("Bo", true), (", { $x } <b></b>", false)]);
    }

    #[test]
    fn an_unknown_message_is_reported() {
        let card = Card::new(Message::new("from-a-later-release"));
        assert_eq!(Catalog::of(Lang::Japanese).show(&card), Err(Missing("from-a-later-release".into())));
    }
}
