//! Recaps and backups. They are read from disk, and so pass the table's task by.

use axum::Json;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::extract::{Caller, Params};
use crate::archive;
use crate::fault::Fault;
use crate::protocol::{RecapFormat, RecapRequest, Session};
use crate::room::Chronicle;

pub async fn sessions(Caller { hall, table, token, lang }: Caller) -> Result<Json<Vec<Session>>, Fault> {
    Chronicle::open(&hall, &table, &token, lang).await?.sessions().await.map(Json)
}

pub async fn recap(caller: Caller, Params(request): Params<RecapRequest>) -> Result<impl IntoResponse, Fault> {
    let Caller { hall, table, token, lang } = caller;
    let text = Chronicle::open(&hall, &table, &token, lang).await?.recap(&request).await?;
    Ok(match request.format {
        RecapFormat::Markdown => file("text/markdown; charset=utf-8", text.into()),
        RecapFormat::Html => file("text/html; charset=utf-8", text.into()),
    })
}

pub async fn backup(Caller { hall, table, token, lang }: Caller) -> Result<impl IntoResponse, Fault> {
    Chronicle::open(&hall, &table, &token, lang).await?.must_be_gm()?;
    Ok(file("application/zstd", archive::back_up(&hall.store, &*hall.world, &table).await?))
}

fn file(content_type: &'static str, bytes: Vec<u8>) -> impl IntoResponse {
    ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, "attachment")], bytes)
}
