//! New links, when the host's or a GM's has got out. Each of those shows the links below it, so they go too.

use crate::fault::Fault;
use crate::hall::Hall;
use crate::room::{self, Mail};
use crate::token::Token;
use std::sync::Arc;

/// Replaces every link to a table.
pub async fn table(hall: &Arc<Hall>, table: &str) -> Result<(), Fault> {
    hall.ask(table, Mail::Relink).await
}

/// Replaces every link to every table, deleted ones too, and then the host's.
pub async fn everything(hall: &Arc<Hall>) -> Result<Token, Fault> {
    // The host's requests wait for this, so the old link never reads a new one.
    let mut host_token = hall.host_token.write().await;
    for listing in [hall.store.listings().await?, hall.store.deleted_listings().await?].concat() {
        if table(hall, &listing.id).await.is_err() {
            room::relink_closed(&hall.store, &*hall.world, listing).await?;
        }
    }
    *host_token = Token::new_for_host(&hall.store, &*hall.world).await?;
    Ok(host_token.clone())
}
