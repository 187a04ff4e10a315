//! The journal cut into sessions, and told again. It is read straight from disk, so the table never waits for it.

use std::ops::Range;
use std::sync::Arc;

use formats::recap::{Passage, Recap};
use locale::Catalog;
use store::backup::redact;
use store::{Cancel, KeptCard, Listing, Store, Told};
use table::{Card, Lang, Phrasebook, Refusal, SessionEdge, msg};

use super::journal;
use super::roster::{GM, SCREEN};
use super::state::{Head, seat_with};
use crate::fault::Fault;
use crate::games;
use crate::hall::Hall;
use crate::protocol::{RecapFormat, RecapRequest, SeatId, Session};
use crate::token::Token;

/// Outside a session that the game has opened, a silence this long begins another.
const PAUSE_MS: i64 = 6 * 60 * 60 * 1000;

/// A table's journal, for someone who has a seat at it. Reading it blocks.
pub struct Chronicle {
    store: Arc<Store>,
    listing: Listing,
    seat: SeatId,
    secrets: Vec<String>,
    lang: Lang,
}

/// Cuts the public journal into sessions as it goes by.
#[derive(Default)]
struct Cutter {
    /// Each session, with the time from which the GM's secret entries belong to it.
    sessions: Vec<(Session, i64)>,
    open: bool,
}

impl Chronicle {
    pub async fn open(hall: &Hall, table: &str, token: &Token, lang: Lang) -> Result<Self, Fault> {
        let listing = hall.listing(table).await?;
        let Head { roster, .. } = hall.store.head(table).await?;
        let (seat, secrets) = (roster.seat_of(token)?, roster.secrets(&*hall.host_token.read().await));
        Ok(Self { store: hall.store.clone(), listing, seat, secrets, lang })
    }

    pub fn must_be_gm(&self) -> Result<(), Refusal> {
        seat_with(self.seat, Vec::new()).must_be_gm()
    }

    pub fn sessions(&self, cancel: &Cancel) -> Result<Vec<Session>, Fault> {
        Ok(self.cut(cancel)?.sessions.into_iter().map(|(session, _)| session).collect())
    }

    pub fn recap(&self, request: &RecapRequest, cancel: &Cancel) -> Result<String, Fault> {
        if request.secrets {
            self.must_be_gm()?;
        }
        let (session, times) = match request.session {
            Some(number) => self.cut(cancel)?.session(number)?,
            None => (None, i64::MIN..i64::MAX),
        };
        let mut passages = Vec::new();
        self.each_event(if request.secrets { GM } else { SCREEN }, cancel, |told, public| {
            if times.contains(&told.at) {
                let show = |cards: &[KeptCard]| {
                    Vec::from_iter(cards.iter().map(|kept| journal::show(kept, Catalog::of(self.lang))))
                };
                let read = show(&told.cards);
                let public = if public == told.cards { read.clone() } else { show(&public) };
                passages.extend(Passage::of_event(read, public));
            }
        })?;

        let recap = Recap { table: self.listing.name.clone(), session, passages };
        let recap = recap.map_text(|text| redact(text, &self.secrets));
        Ok(match request.format {
            RecapFormat::Markdown => recap.markdown(Catalog::of(self.lang)),
            RecapFormat::Html => recap.html(Catalog::of(self.lang)),
        })
    }

    fn cut(&self, cancel: &Cancel) -> Result<Cutter, Fault> {
        let (edge, book) = (games::session_edge(games::rules_of(&self.listing)?), Catalog::of(self.lang));
        let mut cutter = Cutter::default();
        let note = |told: Told, _| cutter.note(told.at, told.cards.iter().map(|kept| &kept.card), edge, book);
        self.each_event(SCREEN, cancel, note)?;
        Ok(cutter)
    }

    /// What stands of a seat's journal, which is neither what was undone nor the undoing, with what everyone read of it.
    fn each_event(
        &self,
        seat: SeatId,
        cancel: &Cancel,
        mut read: impl FnMut(Told, Vec<KeptCard>),
    ) -> Result<(), Fault> {
        Ok(self.store.each_event(&self.listing.id, [seat, SCREEN], cancel, |told, public| {
            if !told.undone && told.mark.is_none() {
                read(told, public);
            }
        })?)
    }
}

impl Cutter {
    fn note<'c>(
        &mut self,
        at: i64,
        cards: impl Iterator<Item = &'c Card>,
        edge: fn(&Card) -> Option<SessionEdge>,
        book: &dyn Phrasebook,
    ) {
        let last = self.sessions.last().map(|(session, _)| session.ended_at);
        let paused = !self.open && last.is_none_or(|last| at - last >= PAUSE_MS);
        let mut title = None;
        for (edge, card) in cards.filter_map(|card| Some((edge(card)?, card))) {
            self.open = edge == SessionEdge::Start;
            title = title.or(self.open.then(|| book.say(&card.headline)));
        }
        match self.sessions.last_mut() {
            // A demo is laid in one instant, and opens its session in that instant too.
            Some((session, _)) if !paused && (title.is_none() || session.started_at == at) => {
                session.ended_at = at;
                session.title = title.or(session.title.take());
            }
            _ => {
                let from = last.map_or(i64::MIN, |last| if paused { last.midpoint(at) } else { at });
                let number = self.sessions.len() + 1;
                self.sessions.push((Session { number, title, started_at: at, ended_at: at }, from));
            }
        }
    }

    fn session(self, number: usize) -> Result<(Option<String>, Range<i64>), Refusal> {
        let mut onwards = self.sessions.into_iter().skip_while(|(session, _)| session.number != number);
        let (session, from) = onwards.next().ok_or_else(|| Refusal::invalid(msg!("recap-no-such-session")))?;
        Ok((session.title, from..onwards.next().map_or(i64::MAX, |(_, next)| next)))
    }
}

#[cfg(test)]
mod tests {
    use table::Message;

    use super::*;

    const HOUR: i64 = 60 * 60 * 1000;

    fn cut(journal: &[(i64, &str)]) -> Cutter {
        let edge = |card: &Card| match card.headline {
            ref said if *said == Message::plain("start") => Some(SessionEdge::Start),
            ref said if *said == Message::plain("end") => Some(SessionEdge::End),
            _ => None,
        };
        let mut cutter = Cutter::default();
        for &(hour, said) in journal {
            cutter.note(hour * HOUR, [Card::new(Message::plain(said))].iter(), edge, Catalog::of(Lang::English));
        }
        cutter
    }

    fn hours(journal: &[(i64, &str)]) -> Vec<[i64; 2]> {
        cut(journal).sessions.iter().map(|(session, _)| [session.started_at / HOUR, session.ended_at / HOUR]).collect()
    }

    #[test]
    fn a_long_pause_begins_a_session_and_is_shared_between_the_two() {
        let evenings = [(1, "hi"), (4, "bye"), (170, "hi"), (173, "bye")];
        assert_eq!(hours(&evenings), [[1, 4], [170, 173]]);
        assert_eq!(cut(&evenings).session(2), Ok((None, 87 * HOUR..i64::MAX)));
    }

    #[test]
    fn a_session_that_the_game_has_opened_lasts_through_pauses() {
        let by_post = [(1, "hi"), (2, "start"), (50, "hi"), (99, "end"), (100, "bye"), (200, "hi")];
        assert_eq!(hours(&by_post), [[1, 1], [2, 100], [200, 200]]);
        assert_eq!(cut(&by_post).session(2), Ok((Some("start".into()), 2 * HOUR..150 * HOUR)));
    }
}
