//! What is written and read.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use table::{Card, DocumentId, Draw, Id, Sitter};

use crate::{Document, EarlierRevision, Error};

/// A seat within its table.
pub type SeatId = u32;

/// A place in one seat's journal.
pub type Seq = u64;

/// A line in the list of tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub rules: String,
    pub gm_token: String,
    /// Milliseconds since 1970.
    pub played_at: i64,
}

/// Everything that one request does to one table. The first change to a table makes it.
#[derive(Debug)]
pub struct Change {
    /// Its `played_at` is the time of the change, which the table keeps only if there is an event among the writes.
    pub listing: Listing,
    /// The small things that are rewritten every time, such as seats and counters, as JSON.
    pub head: String,
    pub writes: Vec<Write>,
}

/// How a state came about, and how the one after it did.
#[derive(Debug, PartialEq, Eq)]
pub struct Steps<Step> {
    /// The latest first.
    pub done: Vec<Step>,
    pub next: Option<Step>,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// Puts a state at a depth, dropping any that lie deeper and any that are too old. `step` is JSON that says how it
    /// came about.
    State {
        depth: u64,
        snapshot: Snapshot,
        step: Option<String>,
    },
    Event(Event),
    /// Its command stays text, which takes a fraction of the memory.
    RestoredEvent {
        event: Event<Box<RawValue>>,
        undone: bool,
    },
    Undone {
        event: u64,
        undone: bool,
    },
    Receipt {
        seat: SeatId,
        id: String,
        seq: Seq,
    },
    /// Starts a seat's journal as a copy of another's.
    CopyJournal {
        from: SeatId,
        to: SeatId,
    },
    /// Drops a seat's readings, receipts and drafts. The events stay.
    ForgetSeat(SeatId),
    /// Saves a document's next revision.
    Document {
        id: DocumentId,
        version: u32,
        json: String,
    },
    DeleteDocument(DocumentId),
    RestoredDocument(Document),
    RestoredRevision(EarlierRevision),
    SeatDraft {
        seat: SeatId,
        key: String,
        json: Option<String>,
    },
    SavedLines {
        owner: Id,
        text: String,
    },
    Picture {
        name: String,
        bytes: Vec<u8>,
    },
    DeletePicture(String),
    /// Gives someone a picture by its name, or takes theirs away.
    Portrait {
        sitter: Sitter,
        picture: Option<String>,
    },
}

/// A game's state, as compressed JSON in one version of its format.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub version: u32,
    pub(crate) zstd: Vec<u8>,
}

impl Snapshot {
    pub fn of(version: u32, json: &[u8]) -> Result<Self, Error> {
        let mut zstd = zstd::bulk::compress(json, 1)?;
        // It comes with room for all of the JSON.
        zstd.shrink_to_fit();
        Ok(Self { version, zstd })
    }

    pub fn json(&self) -> Result<Vec<u8>, Error> {
        Ok(zstd::decode_all(self.zstd.as_slice())?)
    }
}

/// An accepted command, and who may read what of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event<Command = Value> {
    pub number: u64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub sender: SeatId,
    pub command: Command,
    pub draws: Vec<Draw>,
    pub cards: Vec<KeptCard>,
    pub readings: Vec<Reading>,
}

/// A card, with its text to fall back on should a later release lack one of its messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptCard {
    pub card: Card,
    pub english: String,
    /// Whether it was kept from the shared screen.
    #[serde(default)]
    pub private: bool,
}

/// One seat's share of an event.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub seat: SeatId,
    pub seq: Seq,
    /// Places in the event's cards.
    pub cards: Vec<usize>,
    pub mark: Option<Mark>,
}

/// What an undo or a redo did to an earlier place in the same seat's journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub seq: Seq,
    pub undone: bool,
}

/// An event as one seat knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    pub seat: SeatId,
    pub seq: Seq,
    pub at: i64,
    pub undone: bool,
    pub cards: Vec<KeptCard>,
    pub mark: Option<Mark>,
}

impl Reading {
    pub(crate) fn of(&self, at: i64, undone: bool, cards: &[KeptCard]) -> Told {
        let cards = self.cards.iter().filter_map(|&place| cards.get(place).cloned()).collect();
        Told { seat: self.seat, seq: self.seq, at, undone, cards, mark: self.mark }
    }
}

impl Event {
    pub fn told_to(&self, seat: SeatId) -> Option<Told> {
        let reading = self.readings.iter().find(|reading| reading.seat == seat)?;
        Some(reading.of(self.at, false, &self.cards))
    }
}

/// Where a page of the journal begins, and which way it runs.
#[derive(Clone, Copy, Debug)]
pub enum Cursor {
    After(Seq),
    Before(Seq),
}
