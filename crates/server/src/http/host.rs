//! The host's routes.

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use locale::Catalog;
use table::{Refusal, msg};

use super::extract::{self, Host, Language, Sent};
use crate::fault::{Fault, contained};
use crate::protocol::{HostLink, HostView, Network, NetworkChoice, NewTable, Rename, TableListing};
use crate::room::Mail;
use crate::{archive, games, limits, relink};

pub async fn view(Host(hall): Host) -> Result<Json<HostView>, Fault> {
    let [tables, deleted] = archive::tables(&hall.store).await?;
    Ok(Json(HostView {
        tables,
        deleted,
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
    archive::listing(&hall.store, &table).await.map(Json)
}

pub async fn rename_table(
    Host(hall): Host,
    Path(table): Path<String>,
    Sent(Rename { name }): Sent<Rename>,
) -> Result<Json<TableListing>, Fault> {
    hall.ask(&table, |reply| Mail::Rename { name, reply }).await?;
    archive::listing(&hall.store, &table).await.map(Json)
}

pub async fn relink_table(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    relink::table(&hall, &table).await?;
    archive::listing(&hall.store, &table).await.map(Json)
}

pub async fn relink_everything(Host(hall): Host) -> Result<Json<HostLink>, Fault> {
    // A task of its own finishes even if the page is closed halfway.
    let token = tokio::spawn(async move { relink::everything(&hall).await }).await;
    let token = token.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))??;
    Ok(Json(HostLink { host_token: token.reveal().to_owned() }))
}

pub async fn delete_table(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    let listing = archive::listing(&hall.store, &table).await?;
    hall.store.set_deleted(&table, true).await?;
    hall.ask(&table, Mail::Deleted).await?;
    Ok(Json(listing))
}

pub async fn bring_back(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    archive::bring_back(&hall.store, &table).await.map(Json)
}

pub async fn erase(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    let [_, deleted] = archive::tables(&hall.store).await?;
    let listing = deleted.into_iter().find(|listing| listing.id == table);
    let listing = listing.ok_or_else(|| Refusal::invalid(msg!("backup-no-such-table")))?;
    hall.store.erase(&table).await?;
    Ok(Json(listing))
}

pub async fn restore(Host(hall): Host, Language(lang): Language, body: Body) -> Result<Json<TableListing>, Fault> {
    let file = extract::bytes(body, limits::BACKUP_BYTES).await?;
    archive::restore(&hall.store, &*hall.world, file, Catalog::of(lang)).await.map(Json)
}
