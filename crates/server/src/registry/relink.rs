//! Replacing leaked links. The host's link reveals every GM's, and a GM's reveals the table's others, so those are
//! replaced too.

use std::sync::Arc;

use super::TableRegistry;
use crate::room::message::RoomMessage;
use crate::room::seats::seating::relink_unopened;
use crate::support::fault::Fault;
use crate::support::token::Token;

/// Replaces every link to a table.
pub async fn table(registry: &Arc<TableRegistry>, table: &str) -> Result<(), Fault> {
    registry.ask(table, RoomMessage::Relink).await
}

/// Replaces every link to every table, deleted ones too, and then the host's.
pub async fn everything(registry: &Arc<TableRegistry>) -> Result<Token, Fault> {
    // The lock blocks the host's requests, so the old link cannot be used to read a new one.
    let mut host_token = registry.host_token.write().await;
    for listing in [registry.store.listings().await?, registry.store.deleted_listings().await?].concat() {
        if table(registry, &listing.id).await.is_err() {
            relink_unopened(&registry.store, &*registry.env, listing).await?;
        }
    }
    *host_token = Token::new_for_host(&registry.store, &*registry.env).await?;
    Ok(host_token.clone())
}
