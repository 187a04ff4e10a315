//! Backups and deleted tables, for the host's page and for the command line.

use std::path::Path;
use std::sync::Arc;

use store::backup::Unfit;
use store::{Listing, Store};
use table::{Message, Phrasebook, Refusal, msg};

use crate::fault::{Fault, contained};
use crate::protocol::TableListing;
use crate::room::backup::{self, Unpacked};
use crate::token::Token;
use crate::world::{Real, World};
use crate::{games, limits};

/// The tables in a data folder, whether or not a server is running there.
pub struct Archive(Arc<Store>);

impl Archive {
    pub fn open(folder: &Path) -> Result<Self, store::Error> {
        Ok(Self(Arc::new(Store::visit(folder)?)))
    }

    /// The tables in use, and the deleted ones.
    pub async fn tables(&self) -> Result<[Vec<TableListing>; 2], Message> {
        Ok(tables(&self.0).await?)
    }

    pub async fn back_up(&self, table: &str) -> Result<Vec<u8>, Message> {
        Ok(back_up(&self.0, &Real, table).await?)
    }

    pub async fn restore(&self, file: Vec<u8>, book: &dyn Phrasebook) -> Result<TableListing, Message> {
        Ok(restore(&self.0, &Real, file, book).await?)
    }

    pub async fn bring_back(&self, table: &str) -> Result<TableListing, Message> {
        Ok(bring_back(&self.0, table).await?)
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        fault.refusal.into_reason()
    }
}

/// A table of a game that only a later release has stays on disk, unlisted.
pub(crate) async fn tables(store: &Store) -> Result<[Vec<TableListing>; 2], Fault> {
    let both = [store.listings().await?, store.deleted_listings().await?];
    Ok(both.map(|listings| listings.into_iter().flat_map(listed).collect()))
}

pub(crate) async fn listing(store: &Store, table: &str) -> Result<TableListing, Fault> {
    listed(store.listing(table).await?.ok_or_else(|| Refusal::invalid(msg!("backup-no-such-table")))?)
}

fn listed(listing: Listing) -> Result<TableListing, Fault> {
    let rules = games::rules_of(&listing)?;
    let Listing { id, name, gm_token, played_at, .. } = listing;
    Ok(TableListing { id, name, rules, gm_token, played_at })
}

pub(crate) async fn back_up(store: &Arc<Store>, world: &dyn World, table: &str) -> Result<Vec<u8>, Fault> {
    let (host_token, store, table) = (Token::of_host(store, world).await?, store.clone(), table.to_owned());
    blocking(move || backup::pack(&store, &table, &host_token)).await
}

pub(crate) async fn restore(
    store: &Store,
    world: &dyn World,
    file: impl AsRef<[u8]> + Send + 'static,
    book: &(impl Phrasebook + ?Sized),
) -> Result<TableListing, Fault> {
    let mut unpacked = blocking(move || Unpacked::from(file.as_ref())).await?;
    let rules = games::rules_named(unpacked.rules()).map_err(|_| Unfit::TooNew)?;
    unpacked.rename(free_name(unpacked.name(), &tables(store).await?.concat(), book));
    listing(store, &contained(games::restore(store, world, rules, unpacked)).await?).await
}

/// The name itself, or the first of "Name (restored)", "Name (restored 2)" and so on that no table has.
fn free_name(name: &str, tables: &[TableListing], book: &(impl Phrasebook + ?Sized)) -> String {
    let (mut free, mut copy) = (name.to_owned(), 0_usize);
    while tables.iter().any(|table| table.name == free) {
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

pub(crate) async fn bring_back(store: &Store, table: &str) -> Result<TableListing, Fault> {
    store.set_deleted(table, false).await?;
    listing(store, table).await
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Fault> + Send + 'static) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))?
}
