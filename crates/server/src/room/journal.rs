//! The journal as its readers get it.

use locale::{Catalog, Missing, ShownCard, Span};
use store::{Cursor, KeptCard, Told};
use table::{Card, Lang, Message};

use super::Room;
use crate::fault::Fault;
use crate::games::Game;
use crate::limits::PAGE;
use crate::protocol::{JournalEntry, Mark, Page, SeatId};

pub fn keep(card: Card, private: bool) -> KeptCard {
    let english = Catalog::of(Lang::English).show(&card).map(|shown| shown.text());
    debug_assert!(english.is_ok(), "{english:?} in {card:?}");
    KeptCard { english: english.unwrap_or_else(|Missing(id)| id), card, private }
}

pub fn show(kept: &KeptCard, book: &Catalog) -> ShownCard {
    book.show(&kept.card).unwrap_or_else(|_| {
        let mut lines = kept.english.lines().map(str::to_owned);
        let headline = lines.next().map(|text| Span { text, is_name: false }).into_iter().collect();
        let (style, working) = (kept.card.style, lines.collect());
        ShownCard { style, headline, dice: Vec::new(), total: None, badge: None, working }
    })
}

/// A card's headline, for another entry to quote.
pub fn quote(kept: &KeptCard) -> Message {
    match Catalog::of(Lang::English).try_say(&kept.card.headline) {
        Ok(_) => kept.card.headline.clone(),
        Err(_) => Message::plain(kept.english.lines().next().unwrap_or_default()),
    }
}

pub fn entries(events: &[Told], book: &Catalog) -> Vec<JournalEntry> {
    let parts = events.iter().flat_map(|told| told.cards.iter().enumerate().map(move |part| (told, part)));
    let entry = |(told, (part, kept)): (&Told, _)| {
        let card = show(kept, book);
        let Told { seq, at, undone, .. } = *told;
        JournalEntry { seq, part, at, undone, private: kept.private, text: card.text(), card }
    };
    parts.map(entry).collect()
}

/// The marks in the order that they were made, so the last on any `seq` is the one that stands.
pub fn marks(events: &[Told]) -> Vec<Mark> {
    events.iter().filter_map(|told| told.mark).map(|store::Mark { seq, undone }| Mark { seq, undone }).collect()
}

impl<G: Game> Room<'_, G> {
    pub(super) async fn page(&self, seat: SeatId, cursor: Cursor, book: &Catalog) -> Result<Page, Fault> {
        let (events, more) = self.events(seat, cursor).await?;
        Ok(Page { entries: entries(&events, book), more })
    }

    /// A page of events, oldest first, and whether there are more beyond it.
    pub(super) async fn events(&self, seat: SeatId, cursor: Cursor) -> Result<(Vec<Told>, bool), Fault> {
        let mut events = self.hall.store.journal(&self.table.id, seat, cursor, PAGE + 1).await?;
        let more = events.len() > PAGE;
        events.truncate(PAGE);
        events.sort_by_key(|told| told.seq);
        Ok((events, more))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_outlives_its_message() {
        let card = Card::new(Message::new("retired"));
        let kept = KeptCard { card, english: "Bo hits\n[7] [5] = 12".into(), private: false };
        assert_eq!(quote(&kept), Message::plain("Bo hits"));
        assert_eq!(show(&kept, Catalog::of(Lang::Japanese)).text(), kept.english);
    }
}
