//! Copies the log into the database on a thread of its own. Left to SQLite, that is done by whichever commit fills the
//! log, and every table waits for it.

use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{io, thread};

use rusqlite::Connection;

/// Changes between two checkpoints. A commit waits at the disk behind one that is under way, so each is kept small.
pub const EVERY: u32 = 16;

/// The length of the log, in pages, at which the writer does it after all. Commits that never pause leave no moment at
/// which the log can start again.
pub const LONGEST_LOG: u32 = 8000;

pub fn run(db: Connection, nudges: Receiver<()>) {
    while nudges.recv().is_ok() {
        nudges.try_iter().for_each(drop);
        // The log starts again only once all of it is copied. Each pass takes what came in during the one before.
        for _ in 0..3 {
            // A failure loses nothing, since the log stays. If the disk is at fault, the next commit will say so.
            let _ = db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()));
        }
    }
}

/// Copies the whole log, and cuts its file to nothing. Commits wait during each try, so the tries are short.
pub fn empty_log(db: &Connection) -> Result<(), crate::Error> {
    const PAUSE: Duration = Duration::from_millis(50);
    db.busy_timeout(PAUSE)?;
    for _ in 0..600 {
        let is_busy: bool = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if !is_busy {
            return Ok(());
        }
        thread::sleep(PAUSE);
    }
    Err(io::Error::new(io::ErrorKind::ResourceBusy, "another program is reading the database").into())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::mpsc;

    use super::*;
    use crate::folder;

    #[test]
    fn a_nudge_moves_the_log_into_the_database_while_the_writer_stays_open() {
        let data = tempfile::tempdir().unwrap();
        let writer = folder::open_to_write(data.path()).unwrap();
        let size = || fs::metadata(data.path().join("fableloom.sqlite")).unwrap().len();
        writer.execute("INSERT INTO settings VALUES ('long', hex(zeroblob(3000000)))", []).unwrap();
        assert!(size() < 1_000_000);

        let (nudge, nudges) = mpsc::channel();
        nudge.send(()).unwrap();
        drop(nudge);
        run(folder::open_to_checkpoint(data.path()).unwrap(), nudges);
        assert!(size() > 6_000_000);
    }
}
