//! A table's library. Replaced and deleted revisions are kept for a while, so that they can be restored.

use rusqlite::{Connection, OptionalExtension, Row};
use table::DocumentId;

use crate::read::{all, one};
use crate::write::execute;
use crate::{Error, Store};

/// How many earlier revisions one document keeps.
pub const REVISIONS_KEPT: u32 = 20;
/// How many earlier revisions a whole library keeps, and their total bytes.
const LIBRARY_REVISIONS: u32 = 2000;
const LIBRARY_REVISION_BYTES: u32 = 32 << 20;

pub(crate) const PRESENT: &str = "SELECT id, revision, version, json FROM documents WHERE table_id = ?1";
pub(crate) const EARLIER: &str =
    "SELECT id, revision, version, json, until, deleted FROM earlier_revisions e WHERE table_id = ?1";

/// Something in a table's library, as JSON in one version of its game's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub id: DocumentId,
    /// Starts at 1, and rises with each save.
    pub revision: u32,
    pub version: u32,
    pub json: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierRevision {
    pub document: Document,
    /// When it was replaced or deleted, in milliseconds since 1970.
    pub until: i64,
    pub deleted: bool,
}

impl Store {
    pub async fn document(&self, table: &str, id: DocumentId) -> Result<Option<Document>, Error> {
        let sql = format!("{PRESENT} AND id = ?2");
        self.read(table, move |db, table| one(db, &sql, (table, id.0), document).optional()).await
    }

    /// Every document, the oldest first.
    pub async fn documents(&self, table: &str) -> Result<Vec<Document>, Error> {
        self.read(table, |db, table| all(db, &format!("{PRESENT} ORDER BY id"), [table], document)).await
    }

    /// The present revision of a document, or an earlier one that is still kept.
    pub async fn document_at(&self, table: &str, id: DocumentId, revision: u32) -> Result<Option<Document>, Error> {
        self.read(table, move |db, table| {
            let find = |rows| {
                one(db, &format!("{rows} AND id = ?2 AND revision = ?3"), (table, id.0, revision), document).optional()
            };
            find(PRESENT)?.map_or_else(|| find(EARLIER), |present| Ok(Some(present)))
        })
        .await
    }

    /// A document's earlier revisions, newest first.
    pub async fn earlier_revisions(&self, table: &str, id: DocumentId) -> Result<Vec<EarlierRevision>, Error> {
        let sql = format!("{EARLIER} AND id = ?2 ORDER BY revision DESC");
        self.read(table, move |db, table| all(db, &sql, (table, id.0), earlier)).await
    }

    /// The last revision of each deleted document, most recently deleted first.
    pub async fn deleted_documents(&self, table: &str) -> Result<Vec<EarlierRevision>, Error> {
        let sql = format!(
            "{EARLIER} AND id NOT IN (SELECT id FROM documents WHERE table_id = ?1)
             AND revision = (SELECT max(revision) FROM earlier_revisions WHERE table_id = ?1 AND id = e.id)
             ORDER BY rowid DESC"
        );
        self.read(table, move |db, table| all(db, &sql, [table], earlier)).await
    }
}

pub(crate) fn save(
    db: &Connection,
    table: &str,
    id: DocumentId,
    version: u32,
    json: &str,
    now: i64,
) -> rusqlite::Result<()> {
    let replaced = retire(db, table, id, now, false)?;
    let sql = "SELECT coalesce(max(revision), 0) + 1 FROM earlier_revisions WHERE table_id = ? AND id = ?";
    let revision = one(db, sql, (table, id.0), |row| row.get(0))?;
    insert(db, table, &Document { id, revision, version, json: json.to_owned() })?;
    if replaced { prune(db, table, id) } else { Ok(()) }
}

pub(crate) fn delete(db: &Connection, table: &str, id: DocumentId, now: i64) -> rusqlite::Result<()> {
    retire(db, table, id, now, true)?;
    prune(db, table, id)
}

pub(crate) fn insert(db: &Connection, table: &str, document: &Document) -> rusqlite::Result<()> {
    let Document { id, revision, version, json } = document;
    let sql = "INSERT INTO documents (table_id, id, revision, version, json) VALUES (?, ?, ?, ?, ?)";
    execute(db, sql, (table, id.0, revision, version, json))
}

pub(crate) fn insert_earlier(db: &Connection, table: &str, earlier: &EarlierRevision) -> rusqlite::Result<()> {
    let EarlierRevision { document: Document { id, revision, version, json }, until, deleted } = earlier;
    let sql = "INSERT INTO earlier_revisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)";
    execute(db, sql, (table, id.0, revision, until, deleted, version, json))
}

/// Moves a document's current revision to the earlier ones. Returns whether it had one.
fn retire(db: &Connection, table: &str, id: DocumentId, until: i64, deleted: bool) -> rusqlite::Result<bool> {
    let sql = "DELETE FROM documents WHERE table_id = ? AND id = ? RETURNING id, revision, version, json";
    let Some(document) = one(db, sql, (table, id.0), document).optional()? else { return Ok(false) };
    insert_earlier(db, table, &EarlierRevision { document, until, deleted }).map(|()| true)
}

fn prune(db: &Connection, table: &str, id: DocumentId) -> rusqlite::Result<()> {
    let of_document = "DELETE FROM earlier_revisions WHERE rowid IN (
        SELECT rowid FROM earlier_revisions WHERE table_id = ? AND id = ? ORDER BY revision DESC LIMIT -1 OFFSET ?)";
    execute(db, of_document, (table, id.0, REVISIONS_KEPT))?;
    let of_library = "DELETE FROM earlier_revisions WHERE rowid IN (SELECT rowid FROM (
            SELECT rowid, count(*) OVER newer AS place, sum(octet_length(json)) OVER newer AS bytes
            FROM earlier_revisions WHERE table_id = ? WINDOW newer AS (ORDER BY rowid DESC))
        WHERE place > ? OR bytes > ?)";
    execute(db, of_library, (table, LIBRARY_REVISIONS, LIBRARY_REVISION_BYTES))
}

pub(crate) fn document(row: &Row) -> rusqlite::Result<Document> {
    Ok(Document { id: DocumentId(row.get(0)?), revision: row.get(1)?, version: row.get(2)?, json: row.get(3)? })
}

pub(crate) fn earlier(row: &Row) -> rusqlite::Result<EarlierRevision> {
    Ok(EarlierRevision { document: document(row)?, until: row.get(4)?, deleted: row.get(5)? })
}
