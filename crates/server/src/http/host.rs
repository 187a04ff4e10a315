//! The host's routes.

use axum::Json;
use axum::extract::Path;
use store::Listing;

use super::extract::{Host, Language, Sent};
use crate::fault::{Fault, contained};
use crate::games;
use crate::protocol::{HostView, Network, NetworkChoice, NewTable, Rename, TableListing};
use crate::room::Mail;

pub async fn view(Host(hall): Host) -> Result<Json<HostView>, Fault> {
    Ok(Json(HostView {
        // A table of a game that only a later release has stays on disk, unlisted.
        tables: hall.store.listings().await?.into_iter().flat_map(listed).collect(),
        network: hall.reach.network(None),
        data_folder: hall.folder.display().to_string(),
        version: env!("CARGO_PKG_VERSION"),
    }))
}

pub async fn choose_network(Host(hall): Host, Sent(choice): Sent<NetworkChoice>) -> Result<Json<Network>, Fault> {
    hall.reach.choose(choice, &hall.store).await?;
    Ok(Json(hall.reach.network(None)))
}

pub async fn lay_table(
    Host(hall): Host,
    Language(lang): Language,
    Sent(new): Sent<NewTable>,
) -> Result<Json<TableListing>, Fault> {
    let table = contained(games::lay(&hall, &new, lang)).await?;
    listed(hall.listing(&table).await?).map(Json)
}

pub async fn rename_table(
    Host(hall): Host,
    Path(table): Path<String>,
    Sent(Rename { name }): Sent<Rename>,
) -> Result<Json<TableListing>, Fault> {
    hall.ask(&table, |reply| Mail::Rename { name, reply }).await?;
    listed(hall.listing(&table).await?).map(Json)
}

fn listed(listing: Listing) -> Result<TableListing, Fault> {
    let rules = games::rules_of(&listing)?;
    let Listing { id, name, gm_token, played_at, .. } = listing;
    Ok(TableListing { id, name, rules, gm_token, played_at })
}
