//! Runs checkpoints, which copy SQLite's write-ahead log into the database, on their own thread. By default the commit
//! that fills the log runs one, and every table waits for it.

use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{io, thread};

use rusqlite::Connection;

/// Changes between two checkpoints. A commit's fsync waits behind a running checkpoint, so each is kept small.
pub const EVERY: u32 = 16;

/// The log's length, in pages, at which the writer runs a checkpoint itself. Under constant commits, the checkpoint
/// thread never catches up, so the log would never restart.
pub const LONGEST_LOG: u32 = 8000;

pub fn run(db: Connection, requests: Receiver<()>) {
    while requests.recv().is_ok() {
        requests.try_iter().for_each(drop);
        // The log restarts only once all of it is copied. Each pass copies what arrived during the previous one.
        for _ in 0..3 {
            // A failure loses nothing, since the log stays. If the disk is at fault, the next commit will say so.
            let _ = db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()));
        }
    }
}

/// Copies the whole log, and truncates its file. Commits wait during each attempt, so the attempts are short.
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
    fn a_checkpoint_moves_the_log_into_the_database_while_the_writer_stays_open() {
        let data = tempfile::tempdir().unwrap();
        let writer = folder::open_to_write(data.path()).unwrap();
        let size = || fs::metadata(data.path().join("fableloom.sqlite")).unwrap().len();
        writer.execute("INSERT INTO settings VALUES ('long', hex(zeroblob(3000000)))", []).unwrap();
        assert!(size() < 1_000_000);

        let (request, requests) = mpsc::channel();
        request.send(()).unwrap();
        drop(request);
        run(folder::open_to_checkpoint(data.path()).unwrap(), requests);
        assert!(size() > 6_000_000);
    }
}
