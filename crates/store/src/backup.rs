//! A whole table as one file: lines of JSON in one zstd frame, whose checksum covers them all.
//!
//! The first line is the cover, and each other is a row. Retry ids are left out, since they belong to the old links.

use std::io::{self, BufRead, BufReader, Read, Write as _};

use base64::prelude::{BASE64_STANDARD, Engine};
use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use table::{DocumentId, Id, Sitter};

use crate::json::Json;
use crate::read::{all, one};
use crate::{Document, EarlierRevision, Error, Event, Reading, SeatId, Snapshot, Store, Write, documents, folder};

/// Rises whenever an earlier release would misread a backup.
const FORMAT: u32 = 2;
/// Bytes in a backup once it is unpacked.
pub const LARGEST: usize = 1 << 30;
/// Bytes in one of its rows, which is several times the largest state.
pub const LARGEST_ROW: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
pub struct Cover<Head> {
    fableloom_backup: u32,
    pub name: String,
    pub rules: String,
    pub head: Head,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Row {
    State { depth: u64, step: Option<Box<RawValue>>, version: u32, json: Box<RawValue> },
    Event { event: Event, undone: bool },
    Document { id: DocumentId, revision: Option<u32>, version: u32, json: Box<RawValue> },
    EarlierRevision { id: DocumentId, revision: u32, version: u32, json: Box<RawValue>, until: i64, deleted: bool },
    SeatDraft { seat: SeatId, key: String, json: String },
    SavedLines { owner: Id, text: String },
    Picture { name: String, base64: String },
    Portrait { sitter: Sitter, picture: String },
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NoBackup,
    Damaged,
    TooNew,
    TooLarge,
}

impl Store {
    /// Copies a table as it stood at one moment, while play goes on. This blocks, on a connection of its own.
    /// `disarm` takes the secrets out of the head, and they are then struck from the rest too.
    pub fn backup<Head: Serialize + DeserializeOwned>(
        &self,
        table: &str,
        disarm: impl FnOnce(&mut Head) -> Vec<String>,
    ) -> Result<Vec<u8>, Error> {
        let mut db = folder::open_to_read(&self.folder)?;
        let moment = db.transaction()?;
        let sql = "SELECT name, rules, head FROM tables WHERE id = ?";
        let (name, rules, Json(mut head)) = one(&moment, sql, [table], |row| row.try_into())?;
        let secrets = disarm(&mut head);

        let mut file = zstd::Encoder::new(Vec::new(), zstd::DEFAULT_COMPRESSION_LEVEL)?;
        file.include_checksum(true)?;
        let mut put = |line: String| Ok(writeln!(file, "{}", redact(line, &secrets))?);
        put(serde_json::to_string(&Cover { fableloom_backup: FORMAT, name, rules, head })?)?;
        each_row(&moment, table, |row| put(serde_json::to_string(&row)?))?;
        Ok(file.finish()?)
    }
}

/// Strikes secrets out of a text, such as a link that someone has pasted in chat.
pub fn redact(text: String, secrets: &[String]) -> String {
    secrets.iter().fold(text, |text, secret| if text.contains(secret) { text.replace(secret, "…") } else { text })
}

fn each_row(db: &Connection, table: &str, mut put: impl FnMut(Row) -> Result<(), Error>) -> Result<(), Error> {
    let mut each = |sql: &str, read: &dyn Fn(&rusqlite::Row) -> Result<Row, Error>| {
        db.prepare(sql)?.query_and_then([table], read)?.try_for_each(|row| put(row?))
    };
    each("SELECT depth, step, version, zstd FROM states WHERE table_id = ? ORDER BY depth", &|row| {
        let (depth, step, version, zstd) = row.try_into()?;
        let json = serde_json::from_slice(&Snapshot { version, zstd }.json()?)?;
        Ok(Row::State { depth, step: Option::map(step, |Json(step)| step), version, json })
    })?;
    let sql = "SELECT number, at, sender, undone, cards, draws, command FROM events WHERE table_id = ? ORDER BY number";
    each(sql, &|row| {
        let (number, at, sender, undone, Json(cards), Json(draws), Json(command)) = row.try_into()?;
        let readings = readings(db, table, number)?;
        Ok(Row::Event { event: Event { number, at, sender, command, draws, cards, readings }, undone })
    })?;
    each(&format!("{} ORDER BY id", documents::PRESENT), &|row| {
        let Document { id, revision, version, json } = documents::document(row)?;
        Ok(Row::Document { id, revision: Some(revision), version, json: RawValue::from_string(json)? })
    })?;
    each(&format!("{} ORDER BY rowid", documents::EARLIER), &|row| {
        let EarlierRevision { document: Document { id, revision, version, json }, until, deleted } =
            documents::earlier(row)?;
        Ok(Row::EarlierRevision { id, revision, version, json: RawValue::from_string(json)?, until, deleted })
    })?;
    each("SELECT seat, key, json FROM seat_drafts WHERE table_id = ? ORDER BY seat, key", &|row| {
        Ok(Row::SeatDraft { seat: row.get(0)?, key: row.get(1)?, json: row.get(2)? })
    })?;
    each("SELECT owner, text FROM saved_lines WHERE table_id = ? ORDER BY owner", &|row| {
        Ok(Row::SavedLines { owner: Id(row.get(0)?), text: row.get(1)? })
    })?;
    each("SELECT name, bytes FROM pictures WHERE table_id = ? ORDER BY name", &|row| {
        Ok(Row::Picture { name: row.get(0)?, base64: BASE64_STANDARD.encode(row.get::<_, Vec<u8>>(1)?) })
    })?;
    each("SELECT sitter, picture FROM portraits WHERE table_id = ? ORDER BY sitter", &|row| {
        let (Json(sitter), picture) = row.try_into()?;
        Ok(Row::Portrait { sitter, picture })
    })
}

fn readings(db: &Connection, table: &str, event: u64) -> rusqlite::Result<Vec<Reading>> {
    let sql =
        "SELECT seat, seq, cards, mark FROM readings INDEXED BY readings_by_event WHERE table_id = ? AND event = ?";
    all(db, sql, (table, event), |row| {
        let (seat, seq, Json(cards), mark) = row.try_into()?;
        Ok(Reading { seat, seq, cards, mark: Option::map(mark, |Json(mark)| mark) })
    })
}

/// Reads a backup to its end, and gives the writes that make its table again.
pub fn unpack<Head: DeserializeOwned>(file: &[u8]) -> Result<(Cover<Head>, Vec<Write>), Unfit> {
    #[derive(Deserialize)]
    struct Stamp {
        fableloom_backup: u32,
    }

    if !file.starts_with(&zstd::zstd_safe::MAGICNUMBER.to_le_bytes()) {
        return Err(Unfit::NoBackup);
    }
    measure(zstd::Decoder::new(file)?)?;
    let mut unpacked = BufReader::new(zstd::Decoder::new(file)?);
    let mut cover = Vec::new();
    unpacked.read_until(b'\n', &mut cover)?;
    let Ok(Stamp { fableloom_backup: 1..=FORMAT }) = serde_json::from_slice(&cover) else {
        return Err(if serde_json::from_slice::<Stamp>(&cover).is_ok() { Unfit::TooNew } else { Unfit::NoBackup });
    };

    let mut writes = Vec::new();
    for line in unpacked.lines() {
        match serde_json::from_str(&line?)? {
            Row::State { depth, step, version, json } => {
                let snapshot = Snapshot::of(version, json.get().as_bytes()).map_err(|_| Unfit::Damaged)?;
                writes.push(Write::State { depth, snapshot, step: step.map(|step| step.get().into()) });
            }
            Row::Event { event, undone } => {
                let mark = undone.then_some(Write::Undone { event: event.number, undone });
                writes.extend([Write::Event(event)].into_iter().chain(mark));
            }
            Row::Document { id, revision, version, json } => {
                let revision = revision.unwrap_or(1);
                writes.push(Write::RestoredDocument(Document { id, revision, version, json: json.get().into() }))
            }
            Row::EarlierRevision { id, revision, version, json, until, deleted } => {
                let document = Document { id, revision, version, json: json.get().into() };
                writes.push(Write::RestoredRevision(EarlierRevision { document, until, deleted }))
            }
            Row::SeatDraft { seat, key, json } => writes.push(Write::SeatDraft { seat, key, json: Some(json) }),
            Row::SavedLines { owner, text } => writes.push(Write::SavedLines { owner, text }),
            Row::Picture { name, base64 } => {
                writes.push(Write::Picture { name, bytes: BASE64_STANDARD.decode(base64).map_err(|_| Unfit::Damaged)? })
            }
            Row::Portrait { sitter, picture } => writes.push(Write::Portrait { sitter, picture: Some(picture) }),
        }
    }
    Ok((serde_json::from_slice(&cover)?, writes))
}

/// Reads to the checksum at the end and keeps nothing, since a small file can unpack to any size.
fn measure(unpacked: impl Read) -> Result<(), Unfit> {
    let (mut unpacked, mut total) = (BufReader::new(unpacked), 0);
    loop {
        let row = unpacked.by_ref().take(LARGEST_ROW as u64 + 1).skip_until(b'\n')?;
        total += row;
        if row > LARGEST_ROW || total > LARGEST {
            return Err(Unfit::TooLarge);
        }
        if row == 0 {
            return Ok(());
        }
    }
}

impl From<io::Error> for Unfit {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

impl From<serde_json::Error> for Unfit {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}
