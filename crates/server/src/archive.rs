//! Backups and deleted tables, for the host's page and for the command line.

mod automatic;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use locale::Catalog;
use store::backup::Unfit;
use store::{Listing, Store};
use table::{Lang, Message, Phrasebook, Refusal, msg};

use crate::fault::Fault;
use crate::protocol::TableListing;
use crate::room::backup::{self, Unpacked};
use crate::token::Token;
use crate::workshop::{FileJobs, blocking};
use crate::world::{Real, World};
use crate::{games, limits};

/// Restores take turns, as the jobs of one table do. No table has this id.
const RESTORES: &str = "";

/// The tables in a data folder, whether or not a server is running there.
pub struct Archive {
    store: Arc<Store>,
    world: Arc<dyn World>,
    pub(crate) jobs: FileJobs,
    /// Why the latest automatic backups failed, if they did.
    failure: Mutex<Option<Message>>,
}

impl Archive {
    pub fn open(folder: &Path) -> Result<Self, store::Error> {
        Ok(Self::new(Arc::new(Store::visit(folder)?), Arc::new(Real)))
    }

    pub(crate) fn new(store: Arc<Store>, world: Arc<dyn World>) -> Self {
        Self { store, world, jobs: FileJobs::default(), failure: Mutex::default() }
    }

    /// The tables in use, and the deleted ones. One of a game that only a later release has stays on disk, unlisted.
    pub async fn tables(&self) -> Result<[Vec<TableListing>; 2], Fault> {
        let both = [self.store.listings().await?, self.store.deleted_listings().await?];
        Ok(both.map(|listings| listings.into_iter().flat_map(listed).collect()))
    }

    pub(crate) async fn listing(&self, table: &str) -> Result<TableListing, Fault> {
        listed(self.store.listing(table).await?.ok_or_else(no_such_table)?)
    }

    /// Writes a table's backup to a file, and hands that back.
    pub async fn back_up<W: Write + Send + 'static>(&self, table: &str, mut file: W) -> Result<W, Fault> {
        let (store, id, disarm) = (self.store.clone(), table.to_owned(), backup::disarm(self.host_token().await?));
        self.jobs.run(table, move |cancel| Ok(store.back_up(&id, disarm, &mut file, cancel).map(|()| file)?)).await
    }

    pub async fn restore(&self, file: impl Read + Send + 'static, lang: Lang) -> Result<TableListing, Fault> {
        let (store, world) = (self.store.clone(), self.world.clone());
        let restored = self.jobs.run(RESTORES, move |cancel| {
            let mut unpacked = Unpacked::open(Box::new(file), cancel)?;
            let rules = games::rules_named(unpacked.rules()).map_err(|_| unpacked.unless_damaged(Unfit::TooNew))?;
            unpacked.rename(free_name(unpacked.name(), &store.table_names()?, Catalog::of(lang)));
            games::restore(&store, &*world, rules, unpacked)
        });
        self.listing(&restored.await?).await
    }

    pub async fn bring_back(&self, table: &str) -> Result<TableListing, Fault> {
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
        // Every table waits for a part of this, so it does not run at a job's low priority.
        blocking(move || store.erase(&table).map_err(unfinished)).await?;
        Ok(listing)
    }

    async fn host_token(&self) -> Result<Token, store::Error> {
        Token::of_host(&self.store, &*self.world).await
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

fn listed(listing: Listing) -> Result<TableListing, Fault> {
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
        let room = limits::NAME_CHARS - marked("").chars().count();
        free = marked(&String::from_iter(name.chars().take(room)));
    }
    free
}
