use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::Bytes;
use locale::Catalog;
use store::{Cursor, Store};
use table::{Lang, Phrasebook, Sitter, msg};
use tokio::sync::{mpsc, oneshot};

use super::state::Head;
use crate::fault::Fault;
use crate::json::Json;
use crate::protocol::{ClientFrame, Envelope, Farewell, Menus, Query, Seq, ServerFrame, SitDown};
use crate::token::Token;

pub type Reply<T> = oneshot::Sender<Result<T, Fault>>;

/// Frames, as text, on their way to a socket. It closes when they run out and this has been dropped.
pub type Outbox = mpsc::Sender<String>;

/// What a table's task is sent.
pub enum Mail {
    Call {
        token: Token,
        lang: Lang,
        request: Request,
        reply: Reply<Json>,
    },
    /// From the host.
    Rename {
        name: String,
        reply: Reply<()>,
    },
    /// From the host: replaces every link.
    Relink(Reply<()>),
    /// From the host, once the table is off the list.
    Deleted(Reply<()>),
    Connect(SocketId, Arrival),
    /// A frame, or the refusal of one that could not be read.
    Frame {
        id: SocketId,
        frame: Result<ClientFrame, (String, Fault)>,
    },
    Disconnect(SocketId),
}

/// A socket that has said hello.
pub struct Arrival {
    pub token: Token,
    pub lang: Lang,
    pub after: Option<Seq>,
    pub menus: Menus,
    pub isolate: bool,
    pub outbox: Outbox,
}

pub enum Request {
    Invitation,
    SitDown(SitDown),
    View,
    Journal(Cursor),
    Command(Envelope),
    Query(Query),
    /// Asked before an upload is read, so that a stranger cannot fill memory with one.
    MayImport,
    Import {
        file: String,
        bytes: Bytes,
    },
    SetPortrait {
        sitter: Sitter,
        bytes: Option<Bytes>,
    },
    MaySee {
        picture: String,
    },
}

/// Later sockets have greater ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

impl SocketId {
    pub fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Mail {
    /// Whether it asks for something to be worked out. An import counts, since it too may cost anything.
    pub fn is_query(&self) -> bool {
        use ClientFrame::{Lang, Menus, Query};
        matches!(
            self,
            Self::Call {
                request: Request::View | Request::Journal(_) | Request::Query(_) | Request::Import { .. },
                ..
            } | Self::Frame { frame: Ok(Query { .. } | Menus { .. } | Lang { .. }), .. }
        )
    }

    /// Answers for a table that could not be opened.
    pub async fn turn_away(self, fault: &Fault, store: &Store, table: &str) {
        match self {
            Self::Call { reply, .. } => drop(reply.send(Err(fault.clone()))),
            Self::Rename { reply, .. } | Self::Relink(reply) => drop(reply.send(Err(fault.clone()))),
            Self::Deleted(reply) => drop(reply.send(Ok(()))),
            Self::Connect(_, Arrival { token, lang, outbox, .. }) => {
                // Only a seat's own link learns that the table was there.
                let head = store.head::<Head>(table).await;
                if fault.status.is_client_error() && head.is_ok_and(|head| head.roster.seat_of(&token).is_ok()) {
                    tell_deleted(&outbox, lang);
                } else {
                    turn_away(outbox, fault, lang);
                }
            }
            Self::Frame { .. } | Self::Disconnect(_) => {}
        }
    }
}

pub fn turn_away(outbox: Outbox, fault: &Fault, lang: Lang) {
    let why = if fault.status.is_server_error() { Farewell::Unreadable } else { Farewell::UnknownLink };
    send(&outbox, ServerFrame::Closed { why, reason: fault.shown(lang).reason });
}

pub fn tell_deleted(outbox: &Outbox, lang: Lang) {
    let reason = Catalog::of(lang).say(&msg!("backup-table-deleted"));
    send(outbox, ServerFrame::Closed { why: Farewell::Deleted, reason });
}

/// Queues a frame without waiting, and says whether there was room.
pub fn send(outbox: &Outbox, frame: ServerFrame<Json>) -> bool {
    serde_json::to_string(&frame).is_ok_and(|text| outbox.try_send(text).is_ok())
}
