//! A table's sockets, and what each is sent. The table never waits for a socket: one that falls too far behind is
//! closed, and resumes from its `seq` when it reconnects.

use std::hash::{DefaultHasher, Hash, Hasher};

use locale::Catalog;
use store::{Cursor, SeatEvent, Write};
use table::{Lang, Phrasebook, Refusal, msg};

use crate::games::Game;
use crate::protocol::{ClientFrame, Farewell, Menus, Receipt, SeatId, Seq, ServerFrame, TableView, Update};
use crate::room::Room;
use crate::room::draft::Draft;
use crate::room::history::journal;
use crate::room::message::{NewSocket, Outbox, SocketId, reject, send, send_deleted};
use crate::room::seats::roster::GM;
use crate::room::state::Table;
use crate::support::fault::{Fault, catch_panic};
use crate::support::json::{self, Json};
use crate::support::limits::SOCKETS_PER_SEAT;
use crate::support::token::Token;

pub struct Socket {
    seat: SeatId,
    token: Token,
    lang: Lang,
    isolate: bool,
    menus: Menus,
    outbox: Outbox,
    /// The hash of the last view sent to this socket.
    view_hash: Option<ViewHash>,
}

pub struct PendingUpdate {
    to: SocketId,
    /// Holds a view only if that differs from the last one sent.
    update: Update<Json>,
    view_hash: ViewHash,
}

/// Tells whether a view has changed, without keeping a copy of it for each socket.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ViewHash {
    /// The hash of everything but the game's view.
    table: u64,
    game: u64,
}

fn hash(json: &Json) -> u64 {
    let mut hasher = DefaultHasher::new();
    json.get().hash(&mut hasher);
    hasher.finish()
}

impl Socket {
    fn book(&self) -> &'static Catalog {
        if self.isolate { Catalog::isolating(self.lang) } else { Catalog::of(self.lang) }
    }

    fn is_valid_at<G: Game>(&self, table: &Table<G>) -> bool {
        table.head.roster.seats.get(&self.seat).is_some_and(|record| record.token == self.token)
    }
}

impl<G: Game> Room<'_, G> {
    pub(in crate::room) fn is_connected(&self, table: &Table<G>, seat: SeatId) -> bool {
        self.sockets.values().any(|socket| socket.seat == seat && socket.is_valid_at(table))
    }

    pub(in crate::room) async fn connect(&mut self, id: SocketId, new_socket: NewSocket) {
        let NewSocket { token, lang, after, menus, isolate, outbox } = new_socket;
        let seat = match self.table.head.roster.seat_of(&token) {
            Ok(seat) => seat,
            Err(fault) => return reject(outbox, &fault, lang),
        };
        self.sockets.insert(id, Socket { seat, token, lang, isolate, menus, outbox, view_hash: None });
        let of_seat = self.sockets.iter().filter(|(_, socket)| socket.seat == seat);
        if let Some((&oldest, _)) = of_seat.rev().nth(SOCKETS_PER_SEAT) {
            self.sockets.remove(&oldest);
        }
        self.queue_first_update(id, after).await;
        self.send_updates();
        self.show_presence().await;
    }

    pub(in crate::room) async fn disconnect(&mut self, id: SocketId) {
        self.sockets.remove(&id);
        self.show_presence().await;
    }

    pub(in crate::room) async fn handle_frame(&mut self, from: SocketId, frame: Result<ClientFrame, (String, Fault)>) {
        let Some(socket) = self.sockets.get_mut(&from) else { return };
        let (seat, book, menus) = (socket.seat, socket.book(), socket.menus.clone());
        let refused = |id, fault: Fault| ServerFrame::Refused { id, blocked: fault.refusal.shown(book) };
        let answer = match frame {
            Ok(ClientFrame::Command(envelope)) => {
                let id = envelope.id.clone();
                match catch_panic(self.command(seat, envelope)).await {
                    Ok(Receipt { seq }) => ServerFrame::Accepted { id, seq },
                    Err(fault) => refused(id, fault),
                }
            }
            Ok(ClientFrame::Query { id, query }) => match catch_panic(self.query(seat, query, book, &menus)).await {
                Ok(answer) => ServerFrame::Answer { id, answer },
                Err(fault) => refused(id, fault),
            },
            Ok(ClientFrame::SaveDraft { id, change }) => {
                match catch_panic(self.save_seat_draft(seat, change)).await.and_then(|rival| json::write(&rival)) {
                    Ok(answer) => ServerFrame::Answer { id, answer },
                    Err(fault) => refused(id, fault),
                }
            }
            Ok(ClientFrame::Lang { lang }) => {
                (socket.lang, socket.view_hash) = (lang, None);
                return self.queue_first_update(from, None).await;
            }
            // Send the view now. If it waited for the next command, its arrival could reveal a hidden one.
            Ok(ClientFrame::Menus { menus }) => {
                (socket.menus, socket.view_hash) = (menus, None);
                return self.refresh(|id, _| id == from).await;
            }
            Ok(ClientFrame::Ping) => ServerFrame::Heartbeat,
            Ok(ClientFrame::Hello { .. }) => refused(String::new(), Refusal::stale().into()),
            Err((id, fault)) => refused(id, fault),
        };
        self.send(from, answer);
    }

    /// The update that each socket needs if this draft is saved.
    pub(in crate::room) fn updates_for_draft(&self, draft: &Draft<G>) -> Result<Vec<PendingUpdate>, Fault> {
        let staying = self.sockets.iter().filter(|(_, socket)| socket.is_valid_at(&draft.table));
        let pending = staying.map(|(&id, socket)| {
            let events = draft.writes.iter().filter_map(|write| match write {
                Write::Event(event) => event.for_seat(socket.seat),
                _ => None,
            });
            self.update_for(id, &draft.table, &events.collect::<Vec<_>>())
        });
        pending.collect()
    }

    /// Sends the pending updates that are not empty, and closes the sockets whose token has been revoked.
    pub(in crate::room) fn send_updates(&mut self) {
        for PendingUpdate { to, update, view_hash } in std::mem::take(&mut self.pending) {
            let is_new = update.view.is_some() || !update.entries.is_empty();
            let Some(socket) = self.sockets.get_mut(&to).filter(|_| is_new) else { continue };
            socket.view_hash = Some(view_hash);
            self.send(to, ServerFrame::Update(update.into()));
        }
        for (_, socket) in self.sockets.extract_if(.., |_, socket| !socket.is_valid_at(&self.table)) {
            let reason = Catalog::of(socket.lang).say(&msg!("server-revoked"));
            send(&socket.outbox, ServerFrame::Closed { why: Farewell::Revoked, reason });
        }
    }

    pub(in crate::room) fn close_sockets_as_deleted(&mut self) {
        for socket in std::mem::take(&mut self.sockets).into_values() {
            send_deleted(&socket.outbox, socket.lang);
        }
    }

    fn update_for(&self, to: SocketId, table: &Table<G>, events: &[SeatEvent]) -> Result<PendingUpdate, Fault> {
        let socket = &self.sockets[&to];
        let (view, view_hash) = self.changed_view(socket, table)?;
        let update = Update {
            seq: table.head.roster.seats[&socket.seat].seq,
            view,
            reset: false,
            more: false,
            entries: journal::entries(events, socket.book()),
            marks: journal::marks(events),
        };
        Ok(PendingUpdate { to, update, view_hash })
    }

    /// A socket's view of `table` if it differs from the last one sent, and the view's hash either way.
    fn changed_view(&self, socket: &Socket, table: &Table<G>) -> Result<(Option<TableView<Json>>, ViewHash), Fault> {
        let mut view = self.view_without_game(table, socket.seat, socket.book());
        let table_hash = hash(&json::write(&view)?);
        // The game's view depends on the state, on the seat's characters, which `table_hash` covers, and on the
        // socket's language and menus, whose change clears `view_hash`.
        if let Some(sent) = socket.view_hash
            && sent.table == table_hash
            && table.has_same_state(&self.table)
        {
            return Ok((None, sent));
        }
        view.game = table.game_view(socket.seat, socket.book(), &socket.menus)?;
        let view_hash = ViewHash { table: table_hash, game: hash(&view.game) };
        Ok(((socket.view_hash != Some(view_hash)).then_some(view), view_hash))
    }

    async fn queue_first_update(&mut self, id: SocketId, after: Option<Seq>) {
        match catch_panic(self.catch_up(id, after)).await {
            Ok(pending) => self.pending.push(pending),
            Err(fault) => {
                if let Some(socket) = self.sockets.remove(&id) {
                    reject(socket.outbox, &fault, socket.lang);
                }
            }
        }
    }

    /// The update for a socket that last saw `after`. Without `after`, or after a gap of more than a page, its journal
    /// is reset to the latest page.
    async fn catch_up(&self, id: SocketId, after: Option<Seq>) -> Result<PendingUpdate, Fault> {
        let seat = self.sockets[&id].seat;
        if let Some(after) = after.filter(|&after| after <= self.table.head.roster.seats[&seat].seq)
            && let (missed, false) = self.events(seat, Cursor::After(after)).await?
        {
            return self.update_for(id, &self.table, &missed);
        }
        let (latest, more) = self.events(seat, Cursor::Before(Seq::MAX)).await?;
        let pending = self.update_for(id, &self.table, &latest)?;
        Ok(PendingUpdate { update: Update { reset: true, more, marks: Vec::new(), ..pending.update }, ..pending })
    }

    async fn show_presence(&mut self) {
        self.refresh(|_, socket| socket.seat == GM).await;
    }

    /// Queues a view for each wanted socket whose view has changed.
    async fn refresh(&mut self, wanted: impl Fn(SocketId, &Socket) -> bool) {
        let sockets = self.sockets.iter().filter(|&(&id, socket)| wanted(id, socket));
        let pending =
            catch_panic(async { sockets.map(|(&id, _)| self.update_for(id, &self.table, &[])).collect() }).await;
        self.pending = pending.unwrap_or_default();
    }

    fn send(&mut self, to: SocketId, frame: ServerFrame<Json>) {
        if self.sockets.get(&to).is_some_and(|socket| !send(&socket.outbox, frame)) {
            self.sockets.remove(&to);
        }
    }
}
