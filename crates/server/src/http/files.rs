//! Recaps and backups. They are read from disk, and so pass the table's task by.

use std::io::{Cursor, Read, Seek};

use axum::Json;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::extract::{Caller, Params};
use super::spool;
use crate::fault::Fault;
use crate::protocol::{RecapFormat, RecapRequest, Session};
use crate::room::Chronicle;

pub const BACKUP: &str = "application/zstd";

pub async fn sessions(Caller { hall, table, token, lang }: Caller) -> Result<Json<Vec<Session>>, Fault> {
    let chronicle = Chronicle::open(&hall, &table, &token, lang).await?;
    hall.archive.jobs.run(&table, move |cancel| chronicle.sessions(cancel)).await.map(Json)
}

pub async fn recap(caller: Caller, Params(request): Params<RecapRequest>) -> Result<impl IntoResponse, Fault> {
    let Caller { hall, table, token, lang } = caller;
    let content_type = match request.format {
        RecapFormat::Markdown => "text/markdown; charset=utf-8",
        RecapFormat::Html => "text/html; charset=utf-8",
    };
    let chronicle = Chronicle::open(&hall, &table, &token, lang).await?;
    let text = hall.archive.jobs.run(&table, move |cancel| chronicle.recap(&request, cancel)).await?;
    file(content_type, Cursor::new(text))
}

pub async fn backup(Caller { hall, table, token, lang }: Caller) -> Result<impl IntoResponse, Fault> {
    Chronicle::open(&hall, &table, &token, lang).await?.must_be_gm()?;
    file(BACKUP, hall.archive.back_up(&table, spool::new(&hall)).await?)
}

fn file(content_type: &'static str, contents: impl Read + Seek + Send + 'static) -> Result<impl IntoResponse, Fault> {
    Ok(([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, "attachment")], spool::send(contents)?))
}
