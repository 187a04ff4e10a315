use serde::{Deserialize, Serialize};
use table::{Blocked, Lang};
use ts_rs::TS;

use super::{DraftChange, Envelope, JournalEntry, Mark, Query, Seq, TableView};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientFrame {
    Hello {
        token: String,
        lang: Lang,
        /// The `seq` of the last update, to resume a journal that is held in this language.
        #[ts(optional)]
        after: Option<Seq>,
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        menus: Menus,
        /// Asks for Unicode isolates around each right-to-left name or text within a sentence.
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        isolate: bool,
    },
    /// Answered by `accepted` or `refused`. After reconnecting, send each unanswered command again with its id.
    Command(Envelope),
    /// Answered by `answer` or `refused`.
    Query { id: String, query: Query },
    /// Answered by `refused`, or by `answer`: with null, or with the `SeatDraft` that the change had not seen.
    SaveDraft { id: String, change: DraftChange },
    /// Answered by an update that resets the view and the journal, in that language.
    Lang { lang: Lang },
    /// Answered by an update. Ask again then for any sheet that is on screen.
    Menus { menus: Menus },
    /// Answered by a heartbeat at once: for a phone that has just woken.
    Ping,
}

/// How much a socket's views and sheets hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Menus {
    #[default]
    Whole,
    /// A menu that is shut on screen may come without its offers. Those that are not likely may not come at all.
    Folded,
    /// Folded, but for the likely menu with this key.
    Open(String),
}

impl Menus {
    pub fn open(&self) -> Option<&str> {
        match self {
            Self::Open(key) => Some(key),
            Self::Whole | Self::Folded => None,
        }
    }
}

/// `Game` is the game's `View`.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame<Game> {
    Update(Box<Update<Game>>),
    /// The command is on disk. The update that it caused comes next.
    Accepted {
        id: String,
        seq: Seq,
    },
    /// The `id` is empty when a frame was too broken to have one.
    Refused {
        id: String,
        blocked: Blocked,
    },
    Answer {
        id: String,
        #[ts(type = "unknown")]
        answer: Game,
    },
    /// Comes every 10 seconds. After 25 seconds with no frame, treat the connection as lost and reconnect.
    Heartbeat,
    /// The last frame. Connecting again will not help until the host acts. A socket that ends without this should be opened again.
    Closed {
        why: Farewell,
        /// `why`, as a sentence for the user.
        reason: String,
    },
}

/// Sent on `hello`, and then whenever there is something new for this seat.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Update<Game> {
    /// The last position in this seat's journal.
    pub seq: Seq,
    /// Null when it has not changed.
    pub view: Option<TableView<Game>>,
    /// Whether `entries` replace those that the client holds, rather than follow them.
    pub reset: bool,
    /// On a reset: whether there are older entries to ask for.
    pub more: bool,
    pub entries: Vec<JournalEntry>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// No seat at this table has that token.
    UnknownLink,
    /// The GM has just ended this seat, or its link has been replaced.
    Revoked,
    /// The host has deleted the table, and may bring it back.
    Deleted,
    /// The table cannot be read from disk.
    Unreadable,
}
