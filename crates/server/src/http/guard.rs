//! What every request and every answer passes through.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use table::{Refusal, msg};

use super::extract::{Language, header};
use crate::fault::Fault;
use crate::hall::Hall;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A fault travels out as it is, and [`guard`] words it in the request's language.
impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

pub async fn guard(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Language(lang): Language,
    request: Request,
    next: Next,
) -> Response {
    let mut response = if hall.reach.admits(peer.ip()) && is_from_our_page(request.headers()) {
        next.run(request).await
    } else {
        Fault::from(Refusal::forbidden(msg!("server-wrong-address"))).into_response()
    };
    if let Some(fault) = response.extensions_mut().remove::<Fault>() {
        response = (fault.status, Json(fault.shown(lang))).into_response();
    }
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Another site can point a name of its own at this computer, but it cannot own an address or `localhost`.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let Some(host) = header(headers, HOST) else { return false };
    let name = host.split_once(':').map_or(host, |(name, _port)| name);
    let is_ours = name.eq_ignore_ascii_case("localhost") || name.parse::<Ipv4Addr>().is_ok();
    is_ours && headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
