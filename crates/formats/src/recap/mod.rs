//! A stretch of the journal, to post or to keep.

mod html;
mod markdown;

use locale::ShownCard;
use table::{Message, Style, msg};

pub struct Recap {
    pub table: String,
    pub session: Option<String>,
    pub passages: Vec<Passage>,
}

pub struct Passage {
    pub card: ShownCard,
    /// Not everyone at the table read it.
    pub secret: bool,
}

impl Passage {
    fn marks(&self) -> impl Iterator<Item = Message> {
        let ruling = (self.card.style == Style::Ruling).then(|| msg!("recap-ruling"));
        self.secret.then(|| msg!("recap-secret")).into_iter().chain(ruling)
    }
}

impl Recap {
    /// Rewrites everything that a user may have typed.
    pub fn map_text(mut self, rewrite: impl Fn(String) -> String) -> Self {
        let cards = self.passages.iter_mut().flat_map(|Passage { card, .. }| {
            card.headline.iter_mut().map(|span| &mut span.text).chain(&mut card.total).chain(&mut card.working)
        });
        for text in cards.chain([&mut self.table]) {
            *text = rewrite(std::mem::take(text));
        }
        self
    }

    fn title(&self) -> String {
        [&self.table].into_iter().chain(&self.session).cloned().collect::<Vec<_>>().join(" · ")
    }

    /// What the reader should know before they read on, or pass it on.
    fn caveat(&self) -> Option<Message> {
        if self.passages.is_empty() {
            return Some(msg!("recap-empty"));
        }
        self.passages.iter().any(|passage| passage.secret).then(|| msg!("recap-holds-secrets"))
    }
}
