use std::fmt::Display;
use std::panic::AssertUnwindSafe;

use axum::http::StatusCode;
use futures_util::FutureExt;
use locale::Catalog;
use table::{Blocked, Ground, Lang, Message, Refusal, UpgradeError, msg};

/// Why a request did nothing.
#[derive(Clone, Debug)]
pub struct Fault {
    pub status: StatusCode,
    pub refusal: Refusal,
}

impl Fault {
    pub fn new(status: StatusCode, reason: Message) -> Self {
        Self { status, refusal: Refusal::invalid(reason) }
    }

    /// A table that does not exist answers the same, so that its id tells a stranger nothing.
    pub fn unknown_link() -> Self {
        Self { status: StatusCode::UNAUTHORIZED, refusal: Refusal::forbidden(msg!("server-unknown-link")) }
    }

    pub fn too_large(most_bytes: usize) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, msg!("server-too-large", megabytes = most_bytes >> 20))
    }

    /// Something that is not the sender's doing. The cause may hold a table's secrets, so only the log has it.
    pub fn internal(reason: Message, cause: impl Display) -> Self {
        tracing::error!("{}: {cause}", reason.id);
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, reason)
    }

    pub fn shown(&self, lang: Lang) -> Blocked {
        self.refusal.shown(Catalog::of(lang))
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        let forbidden = refusal.ground == Ground::Forbidden;
        Self { status: if forbidden { StatusCode::FORBIDDEN } else { StatusCode::UNPROCESSABLE_ENTITY }, refusal }
    }
}

impl From<store::Error> for Fault {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Full => Self::internal(msg!("server-disk-full"), error),
            // Nobody is left to tell, and the log has no use for it.
            store::Error::Cancelled => Self::new(StatusCode::SERVICE_UNAVAILABLE, msg!("server-store-failed")),
            _ => Self::internal(msg!("server-store-failed"), error),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        store::Error::from(error).into()
    }
}

impl From<UpgradeError> for Fault {
    fn from(error: UpgradeError) -> Self {
        match error {
            UpgradeError::UnknownVersion(version) => Self::internal(msg!("server-later-release"), version),
            UpgradeError::Unreadable(error) => error.into(),
        }
    }
}

/// Turns a panic into a fault. The work must leave nothing half done, as play on a copy does not.
pub async fn contained<T>(work: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(Fault::internal(msg!("server-rules-failed"), "a panic was caught")))
}

/// Does slow work off the threads that serve the tables.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))
}
