//! Removes a table from every file in the data folder. Everything here blocks.

use std::sync::PoisonError;

use rusqlite::Connection;

use crate::read::all;
use crate::write::execute;
use crate::{Error, Store, checkpoint, folder};

impl Store {
    /// Removes a table for good, if it has been deleted. Commits wait while the database is rewritten.
    pub fn erase(&self, table: &str) -> Result<(), Error> {
        let id = table.to_owned();
        self.write_blocking(move |db| {
            execute(db, "INSERT INTO unfinished SELECT id, 'erase' FROM tables WHERE id = ? AND deleted", [&id])?;
            execute(db, "DELETE FROM tables WHERE id = ? AND deleted", [&id])
        })?;
        self.finish_erasing()
    }

    /// Clears up after a restore, a backup or an erasure that was cut off. Only the folder's owner may call this.
    pub fn recover(&self) -> Result<(), Error> {
        self.unfinished("task != 'erase'")?.iter().try_for_each(|table| self.discard(table))?;
        self.remove_partial_backups()?;
        self.finish_erasing()
    }

    /// Removes the rows of a restore that has failed.
    pub(crate) fn discard(&self, table: &str) -> Result<(), Error> {
        let id = table.to_owned();
        self.write_blocking(move |db| execute(db, "UPDATE unfinished SET task = 'discard' WHERE id = ?", [&id]))?;
        self.remove_rows(table)?;
        self.mark_finished(table)
    }

    fn finish_erasing(&self) -> Result<(), Error> {
        for table in self.unfinished("task = 'erase'")? {
            self.remove_rows(&table)?;
            // A long read holds on to the log, and may be writing a backup of this very table.
            let no_long_reads = self.long_reads.write().unwrap_or_else(PoisonError::into_inner);
            self.erase_backups(&table)?;
            // Deleted rows stay in free pages and in the gaps of others. Only a rewrite is sure to drop them.
            let db = folder::connect(&self.folder)?;
            db.execute_batch("VACUUM")?;
            checkpoint::empty_log(&db)?;
            drop(no_long_reads);
            for copy in folder::copies_before_upgrades(&self.folder)? {
                erase_from_copy(&Connection::open(copy)?, &table)?;
            }
            self.mark_finished(&table)?;
        }
        Ok(())
    }

    fn unfinished(&self, condition: &str) -> Result<Vec<String>, Error> {
        let sql = format!("SELECT id FROM unfinished WHERE {condition}");
        self.read_at_length(|db| Ok(all(db, &sql, [], |row| row.get(0))?))
    }

    /// Takes a transaction for each kind of row, and spares a table that is listed.
    fn remove_rows(&self, table: &str) -> Result<(), Error> {
        for part in self.read_at_length(|db| Ok(parts(db)?))? {
            let sql = format!("DELETE FROM {part} WHERE table_id = (SELECT id FROM unfinished WHERE id = ?)");
            let id = table.to_owned();
            self.write_blocking(move |db| execute(db, &sql, [&id]))?;
        }
        Ok(())
    }

    fn mark_finished(&self, table: &str) -> Result<(), Error> {
        let id = table.to_owned();
        self.write_blocking(move |db| execute(db, "DELETE FROM unfinished WHERE id = ?", [&id]))
    }
}

fn erase_from_copy(db: &Connection, table: &str) -> rusqlite::Result<()> {
    let parts = parts(db)?;
    // A copy that was cut off is empty.
    if parts.is_empty() {
        return Ok(());
    }
    execute(db, "DELETE FROM tables WHERE id = ?", [table])?;
    parts.iter().try_for_each(|part| execute(db, &format!("DELETE FROM \"{part}\" WHERE table_id = ?"), [table]))?;
    db.execute_batch("VACUUM")
}

/// The SQL tables that hold a table's rows, whichever schema the database has.
fn parts(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT s.name FROM sqlite_schema s, pragma_table_info(s.name) c
               WHERE s.type = 'table' AND c.name = 'table_id'";
    all(db, sql, [], |row| row.get(0))
}
