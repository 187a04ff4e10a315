//! `fableloom tables`, `backup`, `restore` and `undelete`. They work whether or not the server is running.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;
use server::Archive;
use server::protocol::TableListing;
use table::{Message, Phrasebook, msg};

use crate::folder::{self, Folder};
use crate::help::said;
use crate::output;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = said(msg!("help-tables")))]
    #[command(after_help = "fableloom tables\nfableloom tables --data ./campaigns --json")]
    Tables(Folder),
    #[command(about = said(msg!("help-backup")))]
    #[command(after_help = "fableloom backup 'Friday night' friday.fableloom")]
    Backup {
        // An id may start with a hyphen.
        #[arg(help = said(msg!("help-table")))]
        #[arg(allow_hyphen_values = true)]
        table: String,
        #[arg(help = said(msg!("help-new-file")))]
        file: PathBuf,
        #[command(flatten)]
        folder: Folder,
    },
    #[command(about = said(msg!("help-restore")))]
    #[command(after_help = "fableloom restore friday.fableloom")]
    Restore {
        #[arg(help = said(msg!("help-backup-file")))]
        file: PathBuf,
        #[command(flatten)]
        folder: Folder,
    },
    #[command(about = said(msg!("help-undelete")))]
    #[command(after_help = "fableloom undelete 'Friday night'")]
    Undelete {
        // An id may start with a hyphen.
        #[arg(help = said(msg!("help-table")))]
        #[arg(allow_hyphen_values = true)]
        table: String,
        #[command(flatten)]
        folder: Folder,
    },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(command: Command, earlier: Folder, json: bool, book: &dyn Phrasebook) -> Result<ExitCode, Message> {
    use Command::*;

    let (Tables(folder) | Backup { folder, .. } | Restore { folder, .. } | Undelete { folder, .. }) = &command;
    let data = &folder.clone().or(earlier).path()?;
    let open = || Archive::open(data).map_err(|error| folder::explain(&error, data));
    let existing =
        || if data.is_dir() { open() } else { Err(msg!("tables-none", folder = data.display().to_string())) };
    let (table, done) = match command {
        Tables(_) => return list(existing()?.tables().await?, json, book).map(|()| ExitCode::SUCCESS),
        Backup { table, file, .. } => {
            let archive = existing()?;
            let table = find(archive.tables().await?.concat(), &table)?;
            save(&archive, &table.id, &file).await?;
            let done = msg!("tables-backed-up", name = &*table.name, file = file.display().to_string());
            (table, done)
        }
        Restore { file, .. } => {
            let opened = File::open(&file).map_err(|error| at(&file, &error))?;
            let table = open()?.restore(opened, book.lang()).await?;
            let done = msg!("tables-restored", name = &*table.name, id = &*table.id);
            (table, done)
        }
        Undelete { table, .. } => {
            let archive = existing()?;
            let [_, deleted] = archive.tables().await?;
            let table = archive.undelete(&find(deleted, &table)?.id).await?;
            let done = msg!("tables-brought-back", name = &*table.name);
            (table, done)
        }
    };
    output::print(if json { line(&table, None) } else { book.say(&done) })?;
    Ok(ExitCode::SUCCESS)
}

fn list([kept, deleted]: [Vec<TableListing>; 2], json: bool, book: &dyn Phrasebook) -> Result<(), Message> {
    let mut all = kept.iter().map(|table| (table, false)).chain(deleted.iter().map(|table| (table, true)));
    if json {
        return all.try_for_each(|(table, deleted)| output::print(line(table, Some(deleted))));
    }
    let titles = [msg!("tables-name"), msg!("tables-game"), msg!("tables-id"), Message::plain("")];
    let row = |(table, deleted): (&TableListing, bool)| {
        let note = if deleted { book.say(&msg!("tables-deleted")) } else { String::new() };
        let game = json!(table.rules).as_str().unwrap_or_default().to_owned();
        [table.name.replace(char::is_control, " "), game, table.id.clone(), note]
    };
    output::print(output::columns(
        &[titles.map(|title| book.say(&title))].into_iter().chain(all.map(row)).collect::<Vec<_>>(),
    ))
}

/// A listing as JSON, without its token, since output ends up in logs.
fn line(TableListing { id, name, rules, played_at, .. }: &TableListing, deleted: Option<bool>) -> String {
    let mut line = json!({ "id": id, "name": name, "rules": rules, "played_at": played_at });
    if let Some(deleted) = deleted {
        line["deleted"] = deleted.into();
    }
    line.to_string()
}

fn find(mut tables: Vec<TableListing>, wanted: &str) -> Result<TableListing, Message> {
    tables.retain(|table| table.id == wanted || table.name == wanted);
    match <[_; 1]>::try_from(tables) {
        Ok([table]) => Ok(table),
        Err(none) if none.is_empty() => Err(msg!("tables-not-found", name = wanted)),
        Err(_) => Err(msg!("tables-ambiguous", name = wanted)),
    }
}

/// Writes a backup to a new file. It never replaces a file, which may be the only good backup, or leaves a partial one.
async fn save(archive: &Archive, table: &str, path: &Path) -> Result<(), Message> {
    let file = File::create_new(path).map_err(|error| at(path, &error))?;
    let saved = async { archive.back_up(table, file).await?.sync_all().map_err(|error| at(path, &error)) };
    saved.await.inspect_err(|_| drop(fs::remove_file(path)))
}

fn at(path: &Path, error: &io::Error) -> Message {
    let problem = match error.kind() {
        io::ErrorKind::AlreadyExists => msg!("tables-file-exists"),
        _ => Message::plain(error.to_string()),
    };
    msg!("import-failed", file = path.display().to_string(), problem = problem)
}
