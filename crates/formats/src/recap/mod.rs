//! A stretch of the journal, to post or to keep.

mod html;
mod markdown;
mod passage;

pub use passage::Passage;
use table::{Message, msg};

pub struct Recap {
    pub table: String,
    pub session: Option<String>,
    pub passages: Vec<Passage>,
}

impl Recap {
    /// Rewrites everything that a user may have typed.
    pub fn map_text(mut self, rewrite: impl Fn(String) -> String) -> Self {
        let cards = self.passages.iter_mut().flat_map(|Passage { card, secret_lines, .. }| {
            let headline = card.headline.iter_mut().map(|span| &mut span.text);
            headline.chain(&mut card.total).chain(&mut card.working).chain(secret_lines)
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
        self.passages.iter().any(Passage::holds_secrets).then(|| msg!("recap-holds-secrets"))
    }
}
