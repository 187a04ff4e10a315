//! Writes a table in small transactions, so that other tables' commands get in between them.

use std::mem;

use rusqlite::Connection;

use crate::read::{all, one};
use crate::write::{apply, execute, write};
use crate::{Change, Error, Store, Write};

const BATCH_BYTES: usize = 128 << 10;

/// A table being restored, which is unlisted until it is finished. Dropping this removes its rows. Its methods block.
pub struct Restore<'a> {
    store: &'a Store,
    table: String,
    batch: Vec<Write>,
    batch_bytes: usize,
    /// Bytes that the restore may still write. A small file can unpack to any size, and live tables need the disk too.
    bytes_left: u64,
    is_finished: bool,
}

impl Store {
    pub fn begin_restore(&self, table: &str) -> Result<Restore<'_>, Error> {
        let bytes_left = fs4::available_space(&self.folder).map_or(u64::MAX, |free| free / 2);
        let id = table.to_owned();
        self.write_blocking(move |db| execute(db, "INSERT INTO unfinished VALUES (?, 'restore')", [&id]))?;
        Ok(Restore {
            store: self,
            table: table.to_owned(),
            batch: Vec::new(),
            batch_bytes: 0,
            bytes_left,
            is_finished: false,
        })
    }

    /// The name of every table, deleted ones too. This blocks.
    pub fn table_names(&self) -> Result<Vec<String>, Error> {
        self.long_read(|db| Ok(all(db, "SELECT name FROM tables", [], |row| row.get(0))?))
    }
}

impl Restore<'_> {
    pub fn add(&mut self, write: Write, bytes: usize) -> Result<(), Error> {
        self.bytes_left = self.bytes_left.checked_sub(bytes as u64).ok_or(Error::Full)?;
        self.batch.push(write);
        self.batch_bytes += bytes;
        if self.batch_bytes >= BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    /// Writes the last rows, and adds the table to the list.
    pub fn finish(mut self, change: Change) -> Result<(), Error> {
        self.flush()?;
        self.store.write_blocking(move |db| {
            check_in_progress(db, &change.listing.id)?;
            execute(db, "DELETE FROM unfinished WHERE id = ?", [&change.listing.id])?;
            apply(db, &change)
        })?;
        self.is_finished = true;
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Error> {
        let (table, batch) = (self.table.clone(), mem::take(&mut self.batch));
        self.batch_bytes = 0;
        self.store.write_blocking(move |db| {
            check_in_progress(db, &table)?;
            batch.iter().try_for_each(|one| write(db, &table, 0, one))
        })?;
        self.store.checkpointer.send(())
    }
}

/// Fails if the restore was discarded, as a server that starts during a command-line restore does to it.
fn check_in_progress(db: &Connection, table: &str) -> rusqlite::Result<()> {
    one(db, "SELECT 1 FROM unfinished WHERE id = ? AND task = 'restore'", [table], |_| Ok(()))
}

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        if !self.is_finished {
            // If this fails, `Store::recover` removes the rows at the next start.
            let _ = self.store.discard(&self.table);
        }
    }
}
