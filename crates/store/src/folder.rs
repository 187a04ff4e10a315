//! The files in a data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Error, checkpoint};

const DATABASE: &str = "fableloom.sqlite";
const LOCK: &str = "fableloom.lock";
const MIGRATIONS: &[M] = &[
    M::up(include_str!("../migrations/1-tables.sql")),
    M::up(include_str!("../migrations/2-deleted-tables-and-saved-lines.sql")),
    M::up(include_str!("../migrations/3-portraits.sql")),
    M::up(include_str!("../migrations/4-revisions-drafts-and-backups.sql")),
];

/// Takes the folder for this process. The system lets go of the lock however the process ends.
pub fn lock(folder: &Path) -> Result<File, Error> {
    fs::create_dir_all(folder)?;
    let file = private_file(&folder.join(LOCK))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub fn open_to_write(folder: &Path) -> Result<Connection, Error> {
    let mut db = connect(folder)?;
    migrate(&mut db, folder, MIGRATIONS)?;
    Ok(db)
}

/// Opens a database that another process holds, whose schema is therefore not ours to change.
pub fn open_beside(folder: &Path) -> Result<Connection, Error> {
    let db = connect(folder)?;
    if schema(&db)? == MIGRATIONS.len() { Ok(db) } else { Err(Error::InUse) }
}

fn schema(db: &Connection) -> rusqlite::Result<usize> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn connect(folder: &Path) -> Result<Connection, Error> {
    private_file(&folder.join(DATABASE))?;
    let db = Connection::open(folder.join(DATABASE))?;
    // A restore from the command line holds the write lock until all of its table is in.
    db.busy_timeout(Duration::from_secs(60))?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "wal_autocheckpoint", checkpoint::LONGEST_LOG)?;
    durable(db)
}

fn durable(db: Connection) -> Result<Connection, Error> {
    db.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    Ok(db)
}

pub fn open_to_checkpoint(folder: &Path) -> Result<Connection, Error> {
    durable(Connection::open(folder.join(DATABASE))?)
}

pub fn open_to_read(folder: &Path) -> Result<Connection, Error> {
    let db = Connection::open(folder.join(DATABASE))?;
    db.pragma_update(None, "query_only", true)?;
    Ok(db)
}

fn migrate(db: &mut Connection, folder: &Path, migrations: &[M]) -> Result<(), Error> {
    let version = schema(db)?;
    if version > migrations.len() {
        return Err(Error::TooNew);
    }
    if (1..migrations.len()).contains(&version) {
        let copy = folder.join(format!("fableloom-schema-{version}.sqlite"));
        private_file(&copy)?.set_len(0)?;
        db.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
    }
    Ok(Migrations::from_slice(migrations).to_latest(db)?)
}

/// Opens a file, making it for its owner's eyes alone, since the database holds every token.
fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_wait_for_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let full = 2;
        for db in [open_to_write, open_to_checkpoint].map(|open| open(folder.path()).unwrap()) {
            assert_eq!(db.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(full));
        }
    }

    #[test]
    fn the_database_is_copied_before_a_migration_and_refused_by_an_earlier_release() {
        let folder = tempfile::tempdir().unwrap();
        let mut db = open_to_write(folder.path()).unwrap();
        db.execute("INSERT INTO settings VALUES ('kept', '1')", []).unwrap();

        migrate(&mut db, folder.path(), &[MIGRATIONS, &[M::up("DROP TABLE settings")]].concat()).unwrap();

        let copy = folder.path().join(format!("fableloom-schema-{}.sqlite", MIGRATIONS.len()));
        let name = Connection::open(copy).unwrap().query_one("SELECT name FROM settings", [], |row| row.get(0));
        assert_eq!(name, Ok("kept".to_owned()));
        assert!(matches!(migrate(&mut db, folder.path(), MIGRATIONS), Err(Error::TooNew)));
    }
}
