//! The HTTP routes and the WebSocket. `openapi` describes them.

mod extract;
mod files;
mod guard;
mod host;
mod openapi;
mod portraits;
mod prep;
mod socket;
mod spool;
mod tables;

use std::sync::Arc;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use axum::routing::{get, patch, post, put};
use axum::{Router, middleware};
use table::msg;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::registry::TableRegistry;
use crate::support::fault::Fault;

/// Finds one of the client's files by its path, giving its content type and its bytes.
pub type Pages = fn(&str) -> Option<(&'static str, &'static [u8])>;

pub fn routes(registry: Arc<TableRegistry>, pages: Pages) -> Router {
    Router::new()
        .route("/api/openapi.json", get(async || axum::Json(openapi::document())))
        .route("/api/host", get(host::view))
        .route("/api/host/network", put(host::choose_network))
        .route("/api/host/links", post(host::relink_everything))
        .route("/api/tables", post(host::create_table))
        .route("/api/tables/{table}", patch(host::rename_table).delete(host::delete_table))
        .route("/api/tables/{table}/links", post(host::relink_table))
        .route("/api/deleted/{table}", post(host::undelete).delete(host::erase))
        .route("/api/backups", post(host::restore))
        .route("/api/backups/automatic", get(host::automatic_backups).post(host::restore_automatic))
        .route("/api/tables/{table}/backup", get(files::backup))
        .route("/api/tables/{table}/sessions", get(files::sessions))
        .route("/api/tables/{table}/recap", get(files::recap))
        .route("/api/tables/{table}/invitation", get(tables::invitation))
        .route("/api/tables/{table}/seats", post(tables::sit_down))
        .route("/api/tables/{table}/view", get(tables::view))
        .route("/api/tables/{table}/journal", get(tables::journal))
        .route("/api/tables/{table}/commands", post(tables::command))
        .route("/api/tables/{table}/queries", post(tables::query))
        .route("/api/tables/{table}/imports", post(tables::import))
        .route("/api/tables/{table}/portraits", get(portraits::picture).put(portraits::set).delete(portraits::remove))
        .route("/api/tables/{table}/odds", get(prep::odds_forms).post(prep::odds))
        .route("/api/tables/{table}/simulations", post(prep::simulate))
        .route("/api/tables/{table}/simulations/journal", post(prep::journal))
        .route("/api/tables/{table}/socket", get(socket::upgrade))
        .method_not_allowed_fallback(async || Fault::new(StatusCode::METHOD_NOT_ALLOWED, msg!("server-no-such-page")))
        .fallback(async move |uri: Uri| page(uri.path(), pages))
        .layer(middleware::from_fn_with_state(registry.clone(), guard::guard))
        .layer(
            CompressionLayer::new().compress_when(DefaultPredicate::new().and(NotForContentType::new(files::BACKUP))),
        )
        .with_state(registry)
}

fn page(path: &str, pages: Pages) -> Result<impl IntoResponse + use<>, Fault> {
    let file = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let not_found = || Fault::new(StatusCode::NOT_FOUND, msg!("server-no-such-page"));
    let (content_type, bytes) = pages(file).ok_or_else(not_found)?;
    // An asset's name holds a hash of its content, so it can be cached for ever.
    let caching = if file.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(CONTENT_TYPE, content_type), (CACHE_CONTROL, caching)], bytes))
}
