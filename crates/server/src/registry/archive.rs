//! Backups and deleted tables, for the host's page and for the command line.

mod automatic;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use locale::Catalog;
use store::backup::InvalidBackup;
use store::{Listing, Store};
use table::{Lang, Message, Phrasebook, Refusal, msg};

use super::dispatch;
use crate::games;
use crate::jobs::{FileJobs, blocking};
use crate::protocol::TableListing;
use crate::room::history::backup::{self, OpenBackup};
use crate::support::environment::{Environment, SystemEnvironment};
use crate::support::fault::Fault;
use crate::support::limits;
use crate::support::token::Token;

/// The job key that all restores share, so that they run one at a time. No table has this id.
const RESTORES: &str = "";

/// The tables in a data folder, whether or not a server is running there.
pub struct Archive {
    store: Arc<Store>,
    env: Arc<dyn Environment>,
    pub(crate) jobs: FileJobs,
    /// Why the latest automatic backups failed, if they did.
    failure: Mutex<Option<Message>>,
}

impl Archive {
    pub fn open(folder: &Path) -> Result<Self, store::Error> {
        Ok(Self::new(Arc::new(Store::open_shared(folder)?), Arc::new(SystemEnvironment)))
    }

    pub(crate) fn new(store: Arc<Store>, env: Arc<dyn Environment>) -> Self {
        Self { store, env, jobs: FileJobs::default(), failure: Mutex::default() }
    }

    /// The tables in use, and the deleted ones. A table whose game this release lacks is not listed.
    pub async fn tables(&self) -> Result<[Vec<TableListing>; 2], Fault> {
        let both = [self.store.listings().await?, self.store.deleted_listings().await?];
        Ok(both.map(|listings| listings.into_iter().flat_map(to_protocol).collect()))
    }

    pub(crate) async fn listing(&self, table: &str) -> Result<TableListing, Fault> {
        to_protocol(self.store.listing(table).await?.ok_or_else(no_such_table)?)
    }

    /// Writes a table's backup to `file`, and returns the file.
    pub async fn back_up<W: Write + Send + 'static>(&self, table: &str, mut file: W) -> Result<W, Fault> {
        let (store, id, strip_secrets) =
            (self.store.clone(), table.to_owned(), backup::strip_secrets(self.host_token().await?));
        self.jobs
            .run(table, move |cancel| Ok(store.back_up(&id, strip_secrets, &mut file, cancel).map(|()| file)?))
            .await
    }

    pub async fn restore(&self, file: impl Read + Send + 'static, lang: Lang) -> Result<TableListing, Fault> {
        let (store, env) = (self.store.clone(), self.env.clone());
        let restored = self.jobs.run(RESTORES, move |cancel| {
            let mut opened = OpenBackup::open(Box::new(file), cancel)?;
            let rules = games::rules_named(opened.rules()).map_err(|_| opened.unless_damaged(InvalidBackup::TooNew))?;
            opened.rename(free_name(opened.name(), &store.table_names()?, Catalog::of(lang)));
            dispatch::restore(&store, &*env, rules, opened)
        });
        self.listing(&restored.await?).await
    }

    pub async fn undelete(&self, table: &str) -> Result<TableListing, Fault> {
        self.store.set_deleted(table, false).await?;
        self.listing(table).await
    }

    /// Removes a deleted table from every file in the data folder.
    pub(crate) async fn erase(&self, table: &str) -> Result<TableListing, Fault> {
        let [_, deleted] = self.tables().await?;
        let listing = deleted.into_iter().find(|listing| listing.id == table).ok_or_else(no_such_table)?;
        let (store, table) = (self.store.clone(), table.to_owned());
        let unfinished =
            |error: store::Error| Fault::internal(msg!("backup-erase-unfinished", problem = error.to_string()), error);
        // Erasing blocks every table's commits for a while, so it must not run as a low-priority job.
        blocking(move || store.erase(&table).map_err(unfinished)).await?;
        Ok(listing)
    }

    async fn host_token(&self) -> Result<Token, store::Error> {
        Token::of_host(&self.store, &*self.env).await
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        fault.refusal.into_reason()
    }
}

fn no_such_table() -> Refusal {
    Refusal::invalid(msg!("backup-no-such-table"))
}

fn to_protocol(listing: Listing) -> Result<TableListing, Fault> {
    let rules = games::rules_of(&listing)?;
    let Listing { id, name, gm_token, played_at, .. } = listing;
    Ok(TableListing { id, name, rules, gm_token, played_at })
}

/// The name itself, or the first of "Name (restored)", "Name (restored 2)" and so on that is not taken.
fn free_name(name: &str, taken: &[String], book: &Catalog) -> String {
    let (mut free, mut copy) = (name.to_owned(), 0_usize);
    while taken.contains(&free) {
        copy += 1;
        let marked = |name: &str| match copy {
            1 => book.say(&msg!("backup-restored-name", name = name)),
            _ => book.say(&msg!("backup-restored-again-name", name = name, copy = copy)),
        };
        let chars_left = limits::NAME_CHARS - marked("").chars().count();
        free = marked(&String::from_iter(name.chars().take(chars_left)));
    }
    free
}
