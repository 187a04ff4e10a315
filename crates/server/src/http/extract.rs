//! Extractors for the parts of a request. Each rejects with a [`Fault`].

use std::convert::Infallible;
use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use futures_util::StreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use table::Lang;
use tokio::time::timeout;

use crate::games;
use crate::jobs::blocking;
use crate::registry::TableRegistry;
use crate::room::message::{self, RoomMessage};
use crate::support::fault::Fault;
use crate::support::json::{self, Json};
use crate::support::limits;
use crate::support::token::Token;

/// How long a body that is too large may go on arriving before it is refused.
const LINGER: Duration = Duration::from_secs(10);

pub fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn language(headers: &HeaderMap) -> Lang {
    let tags = header(headers, ACCEPT_LANGUAGE).unwrap_or_default();
    tags.split(',').find_map(Lang::from_tag).unwrap_or_default()
}

fn bearer(headers: &HeaderMap) -> Result<Token, Fault> {
    match header(headers, AUTHORIZATION).and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.to_owned().into()),
        _ => Err(Fault::unknown_link()),
    }
}

pub struct Language(pub Lang);

impl<S: Sync> FromRequestParts<S> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(language(&parts.headers)))
    }
}

/// The registry, for a request that carries the host's token.
pub struct Host(pub Arc<TableRegistry>);

impl FromRequestParts<Arc<TableRegistry>> for Host {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, registry: &Arc<TableRegistry>) -> Result<Self, Fault> {
        if bearer(&parts.headers)? == *registry.host_token.read().await {
            Ok(Self(registry.clone()))
        } else {
            Err(Fault::unknown_link())
        }
    }
}

/// A request with a token for the table in its path. The token is not checked until the table's task is asked.
pub struct Caller {
    pub registry: Arc<TableRegistry>,
    pub table: String,
    pub token: Token,
    pub lang: Lang,
}

impl FromRequestParts<Arc<TableRegistry>> for Caller {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, registry: &Arc<TableRegistry>) -> Result<Self, Fault> {
        let Path(table) = Path::from_request_parts(parts, registry).await.map_err(|_| Fault::unknown_link())?;
        Ok(Self { registry: registry.clone(), table, token: bearer(&parts.headers)?, lang: language(&parts.headers) })
    }
}

pub type Answer = Result<axum::Json<Json>, Fault>;

impl Caller {
    pub async fn ask(&self, request: message::Request) -> Answer {
        let call = |reply| RoomMessage::Call { token: self.token.clone(), lang: self.lang, request, reply };
        self.registry.ask(&self.table, call).await.map(axum::Json)
    }

    /// Reads a command or a query. The GM's may be larger than a message, if it is of a type that carries documents.
    pub async fn read_edit<T: DeserializeOwned + Send + 'static>(&self, body: Body) -> Result<T, Fault> {
        let may_be_large = body.size_hint().upper().is_none_or(|size| size > limits::MESSAGE_BYTES as u64);
        let is_allowed = may_be_large && self.ask(message::Request::RequireGm).await.is_ok();
        let bytes = bytes(body, if is_allowed { limits::EDIT_BYTES } else { limits::MESSAGE_BYTES }).await?;
        if bytes.len() <= limits::MESSAGE_BYTES {
            return Ok(json::read(&json::parse(&bytes)?)?);
        }
        let read = move || match serde_json::from_slice::<Tagged>(&bytes) {
            Ok(tagged) if tagged.carries_documents() => Ok(json::read(&json::parse(&bytes)?)?),
            _ => Err(Fault::too_large(limits::MESSAGE_BYTES)),
        };
        blocking(read).await
    }
}

/// The `type` of a query, or of an envelope's command. Reading this holds none of the rest in memory.
#[derive(Deserialize)]
struct Tagged {
    r#type: Option<String>,
    command: Option<Box<Self>>,
}

impl Tagged {
    fn carries_documents(&self) -> bool {
        let tagged = self.command.as_deref().unwrap_or(self);
        tagged.r#type.as_deref().is_some_and(|name| games::CARRYING_DOCUMENTS.contains(&name))
    }
}

/// A caller who is the table's GM. This is checked before the body is read, so a stranger cannot fill memory.
pub struct Gm(pub Caller);

impl FromRequestParts<Arc<TableRegistry>> for Gm {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, registry: &Arc<TableRegistry>) -> Result<Self, Fault> {
        let caller = Caller::from_request_parts(parts, registry).await?;
        let _ = caller.ask(message::Request::RequireGm).await?;
        Ok(Self(caller))
    }
}

/// The query string.
pub struct Params<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Fault> {
        let Query(params) = Query::try_from_uri(&parts.uri).map_err(|error| json::malformed(&error.body_text()))?;
        Ok(Self(params))
    }
}

/// A JSON body.
pub struct JsonBody<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, _: &S) -> Result<Self, Fault> {
        let bytes = bytes(request.into_body(), limits::MESSAGE_BYTES).await?;
        Ok(Self(json::read(&json::parse(&bytes)?)?))
    }
}

pub async fn bytes(body: Body, most: usize) -> Result<Bytes, Fault> {
    if body.size_hint().lower() > most as u64 {
        // Read and discard the body: a client that is cut off mid-upload reports a network error, not this refusal.
        let _ = timeout(LINGER, body.into_data_stream().take_while(|chunk| ready(chunk.is_ok())).count()).await;
        return Err(Fault::too_large(most));
    }
    axum::body::to_bytes(body, most).await.map_err(|_| Fault::too_large(most))
}
