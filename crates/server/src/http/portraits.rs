//! Portraits in and out. The table's task says who may, and the pictures are read past it.

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY};
use axum::response::IntoResponse;
use serde::Deserialize;
use table::{DocumentId, Id, Refusal, Sitter, msg};

use super::extract::{self, Answer, Caller, Params};
use crate::fault::Fault;
use crate::limits;
use crate::picture::Picture;
use crate::room::{self, Request};

/// `character=ID` or `document=ID`.
#[derive(Deserialize)]
pub struct Whose {
    character: Option<Id>,
    document: Option<DocumentId>,
}

#[derive(Deserialize)]
pub struct Named {
    picture: String,
}

impl Whose {
    fn sitter(self) -> Result<Sitter, Fault> {
        let sitter = self.character.map(Sitter::Character).xor(self.document.map(Sitter::Document));
        sitter.ok_or_else(|| Refusal::invalid(msg!("portrait-whose")).into())
    }
}

pub async fn set(caller: Caller, Params(whose): Params<Whose>, body: Body) -> Answer {
    let too_large = |_| Fault { status: StatusCode::PAYLOAD_TOO_LARGE, refusal: Picture::too_large() };
    let bytes = extract::bytes(body, limits::PICTURE_BYTES).await.map_err(too_large)?;
    caller.ask(Request::SetPortrait { sitter: whose.sitter()?, bytes: Some(bytes) }).await
}

pub async fn remove(caller: Caller, Params(whose): Params<Whose>) -> Answer {
    caller.ask(Request::SetPortrait { sitter: whose.sitter()?, bytes: None }).await
}

pub async fn picture(caller: Caller, Params(Named { picture }): Params<Named>) -> Result<impl IntoResponse, Fault> {
    let _ = caller.ask(Request::MaySee { picture: picture.clone() }).await?;
    let stored = caller.hall.store.picture(&caller.table, &picture).await?.ok_or_else(room::no_such_picture)?;
    let Picture { content_type, bytes } = Picture::read(stored.into())?;
    let headers = [
        (CONTENT_TYPE, content_type),
        // Whatever follows a picture's header, no browser will open it as a page.
        (CONTENT_DISPOSITION, "attachment"),
        (CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
        // A name is given to one picture only.
        (CACHE_CONTROL, "private, max-age=31536000, immutable"),
        (VARY, "authorization"),
    ];
    Ok((headers, bytes))
}
