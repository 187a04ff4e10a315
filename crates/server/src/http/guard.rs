//! Middleware for every request: checks where it comes from, translates faults, and adds security headers.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use table::{Refusal, msg};

use super::extract::{Language, header};
use crate::net::public_url::PublicUrl;
use crate::registry::TableRegistry;
use crate::support::fault::Fault;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// A fault is attached to the response untranslated, and [`guard`] renders it in the request's language.
impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

pub async fn guard(
    State(registry): State<Arc<TableRegistry>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Language(lang): Language,
    request: Request,
    next: Next,
) -> Response {
    let access = &registry.access;
    let mut response = if access.admits(peer.ip()) && is_from_our_page(request.headers(), access.public_url.as_ref()) {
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

/// Whether a request names this server, and comes from one of its own pages or from no page at all.
fn is_from_our_page(headers: &HeaderMap, public_url: Option<&PublicUrl>) -> bool {
    let Some(host) = header(headers, HOST).and_then(|host| host.parse::<Authority>().ok()) else { return false };
    let is_named = |name: &str| host.host().eq_ignore_ascii_case(name);
    let comes_from = |ours: &str| headers.get(ORIGIN).is_none_or(|origin| origin == ours);

    // Another site can point a name of its own at this computer, but it cannot own an address or `localhost`.
    let is_local = is_named("localhost") || host.host().parse::<Ipv4Addr>().is_ok();
    // A proxy connects from this computer whoever its client is, so a proxied request must name the public URL.
    let is_proxied = PROXY_HEADERS.iter().any(|&name| headers.contains_key(name));
    public_url.is_some_and(|url| is_named(url.name()) && comes_from(url.origin()))
        || (is_local && !is_proxied && comes_from(&format!("http://{host}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxied_request_is_served_under_the_public_url_and_never_as_a_local_one() {
        let url: PublicUrl = "https://table.example.org:8443".parse().unwrap();
        let (ours, forwarded) = (("origin", url.origin()), ("x-forwarded-for", "192.0.2.7"));
        for (host, more, [without, with]) in [
            ("127.0.0.1:32253", &[("origin", "http://127.0.0.1:32253")][..], [true, true]),
            ("127.0.0.1:32253", &[forwarded], [false, false]),
            ("localhost", &[("origin", "http://localhost"), ("forwarded", "for=192.0.2.7")], [false, false]),
            ("127.0.0.1:32253", &[ours], [false, false]),
            ("Table.example.org", &[forwarded], [false, true]),
            ("table.example.org:8443", &[ours, forwarded], [false, true]),
            ("table.example.org:8443", &[("origin", "http://table.example.org:8443")], [false, false]),
            ("table.example.org", &[("origin", "https://table.example.org")], [false, false]),
            ("elsewhere.example", &[ours, ("x-forwarded-host", "table.example.org")], [false, false]),
        ] {
            let pairs = more.iter().copied().chain([("host", host)]);
            let headers = pairs.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
            let served = [None, Some(&url)].map(|url| is_from_our_page(&headers, url));
            assert_eq!(served, [without, with], "{headers:?}");
        }
    }
}
