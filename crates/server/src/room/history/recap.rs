//! Sessions and recaps. They are read straight from the store, so the table never waits for them.

use std::ops::Range;
use std::sync::Arc;

use formats::recap::{Passage, Recap};
use locale::Catalog;
use store::backup::redact;
use store::{Cancel, Listing, SeatEvent, Store, StoredCard};
use table::{Card, Lang, Phrasebook, Refusal, SessionEdge, msg};

use super::journal;
use crate::games;
use crate::protocol::{RecapFormat, RecapRequest, SeatId, Session};
use crate::room::seats::roster::{GM, SCREEN};
use crate::room::state::{Head, seat_with};
use crate::support::fault::Fault;
use crate::support::token::Token;

/// Outside a session that the game has started, a pause this long begins a new session.
const PAUSE_MS: i64 = 6 * 60 * 60 * 1000;

/// Reads a table's journal for one of its seats. Reading blocks.
pub struct JournalReader {
    store: Arc<Store>,
    listing: Listing,
    seat: SeatId,
    secrets: Vec<String>,
    lang: Lang,
}

/// Splits the public journal into sessions, one event at a time.
#[derive(Default)]
struct SessionSplitter {
    /// Each session, with the time from which the GM's secret entries belong to it.
    sessions: Vec<(Session, i64)>,
    open: bool,
}

impl JournalReader {
    /// Fails unless `token` is a seat's. The host's token is needed only to redact it.
    pub async fn open(
        store: Arc<Store>,
        listing: Listing,
        token: &Token,
        host_token: &Token,
        lang: Lang,
    ) -> Result<Self, Fault> {
        let Head { roster, .. } = store.head(&listing.id).await?;
        let (seat, secrets) = (roster.seat_of(token)?, roster.secrets(host_token));
        Ok(Self { store, listing, seat, secrets, lang })
    }

    pub fn must_be_gm(&self) -> Result<(), Refusal> {
        seat_with(self.seat, Vec::new()).must_be_gm()
    }

    pub fn sessions(&self, cancel: &Cancel) -> Result<Vec<Session>, Fault> {
        Ok(self.split(cancel)?.sessions.into_iter().map(|(session, _)| session).collect())
    }

    pub fn recap(&self, request: &RecapRequest, cancel: &Cancel) -> Result<String, Fault> {
        if request.secrets {
            self.must_be_gm()?;
        }
        let (session, times) = match request.session {
            Some(number) => self.split(cancel)?.session(number)?,
            None => (None, i64::MIN..i64::MAX),
        };
        let mut passages = Vec::new();
        self.each_event(if request.secrets { GM } else { SCREEN }, cancel, |event, public| {
            if times.contains(&event.at) {
                let show = |cards: &[StoredCard]| {
                    Vec::from_iter(cards.iter().map(|stored| journal::show(stored, Catalog::of(self.lang))))
                };
                let read = show(&event.cards);
                let public = if public == event.cards { read.clone() } else { show(&public) };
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

    fn split(&self, cancel: &Cancel) -> Result<SessionSplitter, Fault> {
        let (edge, book) = (games::session_edge(games::rules_of(&self.listing)?), Catalog::of(self.lang));
        let mut splitter = SessionSplitter::default();
        let add =
            |event: SeatEvent, _| splitter.add(event.at, event.cards.iter().map(|stored| &stored.card), edge, book);
        self.each_event(SCREEN, cancel, add)?;
        Ok(splitter)
    }

    /// Visits each event of a seat's journal with its public cards. Undone events, undos and redos are skipped.
    fn each_event(
        &self,
        seat: SeatId,
        cancel: &Cancel,
        mut read: impl FnMut(SeatEvent, Vec<StoredCard>),
    ) -> Result<(), Fault> {
        Ok(self.store.each_event(&self.listing.id, [seat, SCREEN], cancel, |event, public| {
            if !event.undone && event.mark.is_none() {
                read(event, public);
            }
        })?)
    }
}

impl SessionSplitter {
    fn add<'c>(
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
            // A demo's setup and the start of its session have the same timestamp, and are one session.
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

    fn split(journal: &[(i64, &str)]) -> SessionSplitter {
        let edge = |card: &Card| match card.headline {
            ref said if *said == Message::plain("start") => Some(SessionEdge::Start),
            ref said if *said == Message::plain("end") => Some(SessionEdge::End),
            _ => None,
        };
        let mut splitter = SessionSplitter::default();
        for &(hour, said) in journal {
            splitter.add(hour * HOUR, [Card::new(Message::plain(said))].iter(), edge, Catalog::of(Lang::English));
        }
        splitter
    }

    fn hours(journal: &[(i64, &str)]) -> Vec<[i64; 2]> {
        split(journal)
            .sessions
            .iter()
            .map(|(session, _)| [session.started_at / HOUR, session.ended_at / HOUR])
            .collect()
    }

    #[test]
    fn a_long_pause_begins_a_session_and_is_shared_between_the_two() {
        let evenings = [(1, "hi"), (4, "bye"), (170, "hi"), (173, "bye")];
        assert_eq!(hours(&evenings), [[1, 4], [170, 173]]);
        assert_eq!(split(&evenings).session(2), Ok((None, 87 * HOUR..i64::MAX)));
    }

    #[test]
    fn a_session_that_the_game_has_opened_lasts_through_pauses() {
        let by_post = [(1, "hi"), (2, "start"), (50, "hi"), (99, "end"), (100, "bye"), (200, "hi")];
        assert_eq!(hours(&by_post), [[1, 1], [2, 100], [200, 200]]);
        assert_eq!(split(&by_post).session(2), Ok((Some("start".into()), 2 * HOUR..150 * HOUR)));
    }
}
