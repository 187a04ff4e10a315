use std::iter;
use std::sync::atomic::Ordering;
use std::sync::mpsc::Receiver;

use rusqlite::{Connection, Params, TransactionBehavior, params};
use serde::Serialize;

use crate::json::Json;
use crate::worker::Reply;
use crate::{Change, Error, Event, SeatId, Store, Write, checkpoint, documents};

/// How many of a table's latest states are kept for undo.
pub const STATES_KEPT: u64 = 1000;

const LARGEST_GROUP: usize = 256;

pub struct Job {
    work: Work,
    reply: Reply<()>,
}

enum Work {
    Change(Change),
    Setting { name: &'static str, json: String },
    SeatDraft { table: String, seat: SeatId, key: String, json: Option<String> },
    SetDeleted { table: String, deleted: bool },
    Erase { table: String },
}

impl Store {
    pub async fn commit(&self, change: Change) -> Result<(), Error> {
        if self.changes.fetch_add(1, Ordering::Relaxed).is_multiple_of(checkpoint::EVERY) {
            self.checkpointer.tell(())?;
        }
        self.writer.ask(|reply| Job { work: Work::Change(change), reply }).await
    }

    /// Saves or removes a seat's unfinished work. This is no change to its table.
    pub async fn set_seat_draft(
        &self,
        table: &str,
        seat: SeatId,
        key: &str,
        json: Option<String>,
    ) -> Result<(), Error> {
        let work = Work::SeatDraft { table: table.to_owned(), seat, key: key.to_owned(), json };
        self.writer.ask(|reply| Job { work, reply }).await
    }

    /// A deleted table is not listed, and nothing else about it changes.
    pub async fn set_deleted(&self, table: &str, deleted: bool) -> Result<(), Error> {
        self.writer.ask(|reply| Job { work: Work::SetDeleted { table: table.to_owned(), deleted }, reply }).await
    }

    /// Removes a table for good, if it has been deleted.
    pub async fn erase(&self, table: &str) -> Result<(), Error> {
        self.writer.ask(|reply| Job { work: Work::Erase { table: table.to_owned() }, reply }).await
    }

    pub async fn set_setting(&self, name: &'static str, value: &impl Serialize) -> Result<(), Error> {
        let json = serde_json::to_string(value)?;
        self.writer.ask(|reply| Job { work: Work::Setting { name, json }, reply }).await
    }
}

pub fn run(mut db: Connection, queue: Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let group: Vec<_> = iter::once(first).chain(queue.try_iter()).take(LARGEST_GROUP).collect();
        let together = group.len() > 1 && commit(&mut db, group.iter().map(|job| &job.work)).is_ok();
        for Job { work, reply } in group {
            // When a group fails, each goes alone, so that one table's trouble is not another's.
            let _ = reply.send(if together { Ok(()) } else { commit(&mut db, [&work]) });
        }
    }
}

fn commit<'a>(db: &mut Connection, group: impl IntoIterator<Item = &'a Work>) -> Result<(), Error> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for work in group {
        match work {
            Work::Change(change) => apply(&transaction, change)?,
            Work::Setting { name, json } => execute(&transaction, "REPLACE INTO settings VALUES (?, ?)", (name, json))?,
            Work::SeatDraft { table, seat, key, json } => seat_draft(&transaction, table, *seat, key, json.as_deref())?,
            Work::SetDeleted { table, deleted } => {
                execute(&transaction, "UPDATE tables SET deleted = ? WHERE id = ?", (deleted, table))?;
            }
            Work::Erase { table } => erase(&transaction, table)?,
        }
    }
    Ok(transaction.commit()?)
}

fn apply(db: &Connection, Change { listing, head, writes }: &Change) -> rusqlite::Result<()> {
    execute(
        db,
        "INSERT INTO tables (id, name, rules, gm_token, played_at, head) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET name = ?2, gm_token = ?4, played_at = ?5, head = ?6",
        params![listing.id, listing.name, listing.rules, listing.gm_token, listing.played_at, head],
    )?;
    writes.iter().try_for_each(|one| write(db, &listing.id, listing.played_at, one))
}

fn erase(db: &Connection, table: &str) -> rusqlite::Result<()> {
    if db.execute("DELETE FROM tables WHERE id = ? AND deleted", [table])? == 0 {
        return Ok(());
    }
    let parts = [
        "states",
        "events",
        "readings",
        "receipts",
        "documents",
        "saved_lines",
        "pictures",
        "portraits",
        "earlier_revisions",
        "seat_drafts",
    ];
    parts.iter().try_for_each(|part| execute(db, &format!("DELETE FROM {part} WHERE table_id = ?"), [table]))
}

fn write(db: &Connection, table: &str, now: i64, write: &Write) -> rusqlite::Result<()> {
    match write {
        Write::State { depth, snapshot, step } => {
            execute(db, "DELETE FROM states WHERE table_id = ? AND depth >= ?", (table, depth))?;
            if let Some(too_old) = depth.checked_sub(STATES_KEPT) {
                execute(db, "DELETE FROM states WHERE table_id = ? AND depth <= ?", (table, too_old))?;
            }
            let row = (table, depth, step, snapshot.version, &snapshot.zstd);
            execute(db, "INSERT INTO states VALUES (?, ?, ?, ?, ?)", row)
        }
        Write::Event(event) => record(db, table, event),
        Write::Undone { event, undone } => {
            execute(db, "UPDATE events SET undone = ? WHERE table_id = ? AND number = ?", (undone, table, event))
        }
        Write::Receipt { seat, id, seq } => {
            execute(db, "INSERT INTO receipts VALUES (?, ?, ?, ?)", (table, seat, id, seq))
        }
        Write::CopyJournal { from, to } => execute(
            db,
            "INSERT INTO readings SELECT table_id, ?, seq, event, cards, mark FROM readings
             WHERE table_id = ? AND seat = ?",
            (to, table, from),
        ),
        Write::ForgetSeat(seat) => {
            execute(db, "DELETE FROM readings WHERE table_id = ? AND seat = ?", (table, seat))?;
            execute(db, "DELETE FROM seat_drafts WHERE table_id = ? AND seat = ?", (table, seat))?;
            execute(db, "DELETE FROM receipts WHERE table_id = ? AND seat = ?", (table, seat))
        }
        Write::Document { id, version, json } => documents::save(db, table, *id, *version, json, now),
        Write::DeleteDocument(id) => documents::delete(db, table, *id, now),
        Write::RestoredDocument(document) => documents::insert(db, table, document),
        Write::RestoredRevision(earlier) => documents::insert_earlier(db, table, earlier),
        Write::SeatDraft { seat, key, json } => seat_draft(db, table, *seat, key, json.as_deref()),
        Write::SavedLines { owner, text } => {
            execute(db, "REPLACE INTO saved_lines VALUES (?, ?, ?)", (table, owner.0, text))
        }
        Write::Picture { name, bytes } => execute(db, "INSERT INTO pictures VALUES (?, ?, ?)", (table, name, bytes)),
        Write::DeletePicture(name) => {
            execute(db, "DELETE FROM pictures WHERE table_id = ? AND name = ?", (table, name))
        }
        Write::Portrait { sitter, picture: Some(picture) } => {
            execute(db, "REPLACE INTO portraits VALUES (?, ?, ?)", (table, Json(sitter), picture))
        }
        Write::Portrait { sitter, picture: None } => {
            execute(db, "DELETE FROM portraits WHERE table_id = ? AND sitter = ?", (table, Json(sitter)))
        }
    }
}

fn seat_draft(db: &Connection, table: &str, seat: SeatId, key: &str, json: Option<&str>) -> rusqlite::Result<()> {
    match json {
        Some(json) => execute(db, "REPLACE INTO seat_drafts VALUES (?, ?, ?, ?)", (table, seat, key, json)),
        None => execute(db, "DELETE FROM seat_drafts WHERE table_id = ? AND seat = ? AND key = ?", (table, seat, key)),
    }
}

fn record(db: &Connection, table: &str, event: &Event) -> rusqlite::Result<()> {
    execute(
        db,
        "INSERT INTO events (table_id, number, at, sender, cards, draws, command) VALUES (?, ?, ?, ?, ?, ?, ?)",
        (table, event.number, event.at, event.sender, Json(&event.cards), Json(&event.draws), Json(&event.command)),
    )?;
    event.readings.iter().try_for_each(|reading| {
        let row = (table, reading.seat, reading.seq, event.number, Json(&reading.cards), reading.mark.map(Json));
        execute(db, "INSERT INTO readings VALUES (?, ?, ?, ?, ?, ?)", row)
    })
}

pub fn execute(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}
