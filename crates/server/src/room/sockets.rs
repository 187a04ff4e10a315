//! The sockets at a table, and what each is sent. The table never waits for one: a socket that falls too far behind
//! is let go, and resumes from its `seq` when it connects again.

use std::hash::{DefaultHasher, Hash, Hasher};

use locale::Catalog;
use store::{Cursor, Told, Write};
use table::{Lang, Phrasebook, Refusal, msg};

use super::draft::Draft;
use super::mail::{send, tell_deleted, turn_away};
use super::roster::GM;
use super::state::Table;
use super::{Arrival, Outbox, Room, SocketId, journal};
use crate::fault::{Fault, contained};
use crate::games::Game;
use crate::json::{self, Json};
use crate::limits::SOCKETS_PER_SEAT;
use crate::protocol::{ClientFrame, Farewell, Menus, Receipt, SeatId, Seq, ServerFrame, Update};
use crate::token::Token;

pub struct Socket {
    seat: SeatId,
    token: Token,
    lang: Lang,
    isolate: bool,
    menus: Menus,
    outbox: Outbox,
    /// A hash of the last view that it was sent.
    view: Option<u64>,
}

pub struct News {
    to: SocketId,
    /// All but the view.
    update: Update<()>,
    /// The view's hash and its JSON, if it has changed.
    view: Option<(u64, String)>,
}

impl News {
    /// The view was written out to be hashed, and is too large to write or check a second time. So it is set into the
    /// frame as it is. Its field comes before any that holds a user's text.
    fn frame(self) -> Option<String> {
        let frame = serde_json::to_string(&ServerFrame::Update(self.update.into())).ok()?;
        let Some((_, view)) = self.view else { return Some(frame) };
        let (before, after) = frame.split_once(r#""view":null"#)?;
        Some([before, r#""view":"#, &view, after].concat())
    }
}

impl Socket {
    fn book(&self) -> &'static Catalog {
        if self.isolate { Catalog::isolating(self.lang) } else { Catalog::of(self.lang) }
    }

    fn belongs_at<G: Game>(&self, table: &Table<G>) -> bool {
        table.head.roster.chairs.get(&self.seat).is_some_and(|chair| chair.token == self.token)
    }
}

impl<G: Game> Room<'_, G> {
    pub(super) fn is_connected(&self, table: &Table<G>, seat: SeatId) -> bool {
        self.sockets.values().any(|socket| socket.seat == seat && socket.belongs_at(table))
    }

    pub(super) async fn connect(&mut self, id: SocketId, arrival: Arrival) {
        let Arrival { token, lang, after, menus, isolate, outbox } = arrival;
        let seat = match self.table.head.roster.seat_of(&token) {
            Ok(seat) => seat,
            Err(fault) => return turn_away(outbox, &fault, lang),
        };
        self.sockets.insert(id, Socket { seat, token, lang, isolate, menus, outbox, view: None });
        let of_seat = self.sockets.iter().filter(|(_, socket)| socket.seat == seat);
        if let Some((&oldest, _)) = of_seat.rev().nth(SOCKETS_PER_SEAT) {
            self.sockets.remove(&oldest);
        }
        self.greet(id, after).await;
        self.spread_news();
        self.show_presence().await;
    }

    pub(super) async fn disconnect(&mut self, id: SocketId) {
        self.sockets.remove(&id);
        self.show_presence().await;
    }

    pub(super) async fn hear(&mut self, from: SocketId, frame: Result<ClientFrame, (String, Fault)>) {
        let Some(socket) = self.sockets.get_mut(&from) else { return };
        let (seat, book, menus) = (socket.seat, socket.book(), socket.menus.clone());
        let refused = |id, fault: Fault| ServerFrame::Refused { id, blocked: fault.refusal.shown(book) };
        let answer = match frame {
            Ok(ClientFrame::Command(envelope)) => {
                let id = envelope.id.clone();
                match contained(self.command(seat, envelope)).await {
                    Ok(Receipt { seq }) => ServerFrame::Accepted { id, seq },
                    Err(fault) => refused(id, fault),
                }
            }
            Ok(ClientFrame::Query { id, query }) => match contained(self.query(seat, query, book, &menus)).await {
                Ok(answer) => ServerFrame::Answer { id, answer },
                Err(fault) => refused(id, fault),
            },
            Ok(ClientFrame::SaveDraft { id, change }) => {
                match contained(self.save_seat_draft(seat, change)).await.and_then(|rival| json::write(&rival)) {
                    Ok(answer) => ServerFrame::Answer { id, answer },
                    Err(fault) => refused(id, fault),
                }
            }
            Ok(ClientFrame::Lang { lang }) => {
                (socket.lang, socket.view) = (lang, None);
                return self.greet(from, None).await;
            }
            // Folding sends a view too. Were it left for the next command, a hidden one would be seen to send it.
            Ok(ClientFrame::Menus { menus }) => {
                (socket.menus, socket.view) = (menus, None);
                return self.refresh(|id, _| id == from).await;
            }
            Ok(ClientFrame::Ping) => ServerFrame::Heartbeat,
            Ok(ClientFrame::Hello { .. }) => refused(String::new(), Refusal::stale().into()),
            Err((id, fault)) => refused(id, fault),
        };
        self.send(from, answer);
    }

    /// What each socket would need to hear, were this draft saved.
    pub(super) fn news_of(&self, draft: &Draft<G>) -> Result<Vec<News>, Fault> {
        let staying = self.sockets.iter().filter(|(_, socket)| socket.belongs_at(&draft.table));
        let news = staying.map(|(&id, socket)| {
            let events = draft.writes.iter().filter_map(|write| match write {
                Write::Event(event) => event.told_to(socket.seat),
                _ => None,
            });
            self.news_for(id, &draft.table, &events.collect::<Vec<_>>())
        });
        news.collect()
    }

    /// Sends the news to those for whom there is any, and closes the sockets whose link has stopped working.
    pub(super) fn spread_news(&mut self) {
        for news in std::mem::take(&mut self.news) {
            let (to, is_new) = (news.to, news.view.is_some() || !news.update.entries.is_empty());
            let Some(socket) = self.sockets.get_mut(&to).filter(|_| is_new) else { continue };
            socket.view = news.view.as_ref().map(|&(hash, _)| hash).or(socket.view);
            if news.frame().is_none_or(|frame| socket.outbox.try_send(frame).is_err()) {
                self.sockets.remove(&to);
            }
        }
        for (_, socket) in self.sockets.extract_if(.., |_, socket| !socket.belongs_at(&self.table)) {
            let reason = Catalog::of(socket.lang).say(&msg!("server-revoked"));
            send(&socket.outbox, ServerFrame::Closed { why: Farewell::Revoked, reason });
        }
    }

    pub(super) fn dismiss_everyone(&mut self) {
        for socket in std::mem::take(&mut self.sockets).into_values() {
            tell_deleted(&socket.outbox, socket.lang);
        }
    }

    fn news_for(&self, to: SocketId, table: &Table<G>, events: &[Told]) -> Result<News, Fault> {
        let socket = &self.sockets[&to];
        let view = serde_json::to_string(&self.view(table, socket.seat, socket.book(), &socket.menus))?;
        let mut hasher = DefaultHasher::new();
        view.hash(&mut hasher);
        let hash = hasher.finish();
        let update = Update {
            seq: table.head.roster.chairs[&socket.seat].seq,
            view: None,
            reset: false,
            more: false,
            entries: journal::entries(events, socket.book()),
            marks: journal::marks(events),
        };
        Ok(News { to, update, view: (socket.view != Some(hash)).then_some((hash, view)) })
    }

    async fn greet(&mut self, id: SocketId, after: Option<Seq>) {
        match contained(self.catch_up(id, after)).await {
            Ok(news) => self.news.push(news),
            Err(fault) => {
                if let Some(socket) = self.sockets.remove(&id) {
                    turn_away(socket.outbox, &fault, socket.lang);
                }
            }
        }
    }

    /// What a socket has missed. If that is over a page, or it holds nothing to go on from, it gets the latest page.
    async fn catch_up(&self, id: SocketId, after: Option<Seq>) -> Result<News, Fault> {
        let seat = self.sockets[&id].seat;
        if let Some(after) = after.filter(|&after| after <= self.table.head.roster.chairs[&seat].seq)
            && let (missed, false) = self.events(seat, Cursor::After(after)).await?
        {
            return self.news_for(id, &self.table, &missed);
        }
        let (latest, more) = self.events(seat, Cursor::Before(Seq::MAX)).await?;
        let news = self.news_for(id, &self.table, &latest)?;
        Ok(News { update: Update { reset: true, more, marks: Vec::new(), ..news.update }, ..news })
    }

    async fn show_presence(&mut self) {
        self.refresh(|_, socket| socket.seat == GM).await;
    }

    /// Gives some sockets their views again, where those have changed.
    async fn refresh(&mut self, wanted: impl Fn(SocketId, &Socket) -> bool) {
        let sockets = self.sockets.iter().filter(|&(&id, socket)| wanted(id, socket));
        let news = contained(async { sockets.map(|(&id, _)| self.news_for(id, &self.table, &[])).collect() }).await;
        self.news = news.unwrap_or_default();
    }

    fn send(&mut self, to: SocketId, frame: ServerFrame<Json>) {
        if self.sockets.get(&to).is_some_and(|socket| !send(&socket.outbox, frame)) {
            self.sockets.remove(&to);
        }
    }
}
