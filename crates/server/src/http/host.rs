//! The host's routes.

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use locale::Catalog;
use table::{Phrasebook, msg};

use super::extract::{Host, Language, Sent};
use super::spool;
use crate::fault::{Fault, contained};
use crate::protocol::{
    AutomaticBackup, BackupChoice, HostLink, HostView, Network, NetworkChoice, NewTable, Rename, TableListing,
};
use crate::room::Mail;
use crate::{games, relink};

pub async fn view(Host(hall): Host, Language(lang): Language) -> Result<Json<HostView>, Fault> {
    let [tables, deleted] = hall.archive.tables().await?;
    Ok(Json(HostView {
        tables,
        deleted,
        network: hall.reach.network(None),
        data_folder: hall.store.folder().display().to_string(),
        backup_failure: hall.archive.backup_failure().map(|failure| Catalog::of(lang).say(&failure)),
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
    hall.archive.listing(&table).await.map(Json)
}

pub async fn rename_table(
    Host(hall): Host,
    Path(table): Path<String>,
    Sent(Rename { name }): Sent<Rename>,
) -> Result<Json<TableListing>, Fault> {
    hall.ask(&table, |reply| Mail::Rename { name, reply }).await?;
    hall.archive.listing(&table).await.map(Json)
}

pub async fn relink_table(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    relink::table(&hall, &table).await?;
    hall.archive.listing(&table).await.map(Json)
}

pub async fn relink_everything(Host(hall): Host) -> Result<Json<HostLink>, Fault> {
    // A task of its own finishes even if the page is closed halfway.
    let token = tokio::spawn(async move { relink::everything(&hall).await }).await;
    let token = token.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))??;
    Ok(Json(HostLink { host_token: token.reveal().to_owned() }))
}

pub async fn delete_table(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    let listing = hall.archive.listing(&table).await?;
    hall.store.set_deleted(&table, true).await?;
    hall.ask(&table, Mail::Deleted).await?;
    Ok(Json(listing))
}

pub async fn bring_back(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    hall.archive.bring_back(&table).await.map(Json)
}

pub async fn erase(Host(hall): Host, Path(table): Path<String>) -> Result<Json<TableListing>, Fault> {
    hall.archive.erase(&table).await.map(Json)
}

pub async fn restore(Host(hall): Host, Language(lang): Language, body: Body) -> Result<Json<TableListing>, Fault> {
    hall.archive.restore(spool::receive(&hall, body).await?, lang).await.map(Json)
}

pub async fn automatic_backups(Host(hall): Host) -> Result<Json<Vec<AutomaticBackup>>, Fault> {
    hall.archive.automatic_backups().await.map(Json)
}

pub async fn restore_automatic(
    Host(hall): Host,
    Language(lang): Language,
    Sent(BackupChoice { file }): Sent<BackupChoice>,
) -> Result<Json<TableListing>, Fault> {
    hall.archive.restore_automatic(file, lang).await.map(Json)
}
