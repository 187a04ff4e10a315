//! Hosts tables over HTTP and WebSocket. It knows no rule: each game is a [`table::Ruleset`].
//!
//! Each open table is one task, which handles requests in order. It plays a command on a copy of the table, saves that
//! in one transaction, acknowledges it, and then sends each seat its update. [`protocol`] describes the wire.
//!
//! A module imports from its own layer and lower ones, by path. A test holds to that.
//!
//! | Layer | Modules | Job |
//! |---|---|---|
//! | 1 | `protocol` | The types that go over the wire |
//! | 2 | `support` | Faults, JSON, limits, tokens, pictures, the clock and randomness |
//! | 3 | `jobs` | Slow work, on threads that never delay a command |
//! | 4 | `games`, `net` | Each game's files and odds. The port, and who may connect |
//! | 5 | `room` | One open table: commands, seats, history and updates |
//! | 6 | `registry` | Every table: its task, its game and its backups |
//! | 7 | `http` | Routes and WebSockets |
//!
//! ```
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use server::{Options, Server};
//!
//! let folder = tempfile::tempdir()?;
//! let options = Options { data: folder.path().into(), port: 0, lan: false, public_url: None, pages: |_| None };
//! let server = Server::bind(options).await?;
//! assert!(server.host_link().starts_with("http://127.0.0.1:"));
//! tokio::spawn(server.run());
//! # Ok(())
//! # }
//! ```

mod games;
mod http;
mod jobs;
mod net;
pub mod protocol;
mod registry;
mod room;
mod support;

use std::fmt::Display;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use store::Store;

pub use crate::http::Pages;
use crate::net::access::NetworkAccess;
use crate::net::links;
use crate::net::listener::RebindableListener;
pub use crate::net::public_url::PublicUrl;
use crate::registry::TableRegistry;
pub use crate::registry::archive::Archive;
use crate::room::seats::seating::invite_of;
pub use crate::support::environment::Environment;
use crate::support::environment::SystemEnvironment;
pub use crate::support::fault::{Fault, StartError};
pub use crate::support::limits;
use crate::support::token::Token;

pub struct Options {
    /// The folder where everything is saved.
    pub data: PathBuf,
    /// 0 picks a free port.
    pub port: u16,
    /// Lets other devices connect, whatever the host last chose.
    pub lan: bool,
    /// The URL at which a reverse proxy serves the tables. Without one, proxied requests are refused.
    pub public_url: Option<PublicUrl>,
    pub pages: Pages,
}

/// A server that holds its data folder and its port.
pub struct Server {
    registry: Arc<TableRegistry>,
    listener: RebindableListener,
    pages: Pages,
    /// The host's token when the server started. Replacing the links does not update this copy.
    host_token: Token,
}

impl Server {
    pub async fn bind(options: Options) -> Result<Self, StartError> {
        Self::bind_in(Arc::new(SystemEnvironment), options).await
    }

    /// Like [`bind`](Self::bind), with the clock, dice and tokens taken from `env`.
    pub async fn bind_in(env: Arc<dyn Environment>, options: Options) -> Result<Self, StartError> {
        let store = Store::open(&options.data)?;
        let host_token = Token::of_host(&store, &*env).await?;
        let (listener, access) = NetworkAccess::listen(&store, options.lan, options.port, options.public_url).await?;
        let registry = TableRegistry::new(store, env, access, host_token.clone());

        // A failed recovery or backup is logged, and does not stop the server from starting.
        let store = registry.store.clone();
        let _ = jobs::blocking(move || Ok(store.recover()?)).await;
        let _ = registry.archive.back_up_before_upgrade().await;
        Ok(Self { registry, listener, pages: options.pages, host_token })
    }

    /// Whether other devices are refused because the host allowed them only on a different network.
    pub fn is_allowed_elsewhere(&self) -> bool {
        self.registry.access.network(None).allowed_elsewhere
    }

    /// The server's URL on this computer.
    pub fn url(&self) -> String {
        self.registry.access.url(Ipv4Addr::LOCALHOST)
    }

    pub fn host_token(&self) -> &str {
        self.host_token.reveal()
    }

    pub fn host_link(&self) -> String {
        self.host_link_at(self.url())
    }

    pub fn host_link_at(&self, url: impl Display) -> String {
        format!("{url}/#/host/{}", self.host_token())
    }

    /// The server's URL for other devices, if they can connect.
    pub fn shared_url(&self) -> Option<String> {
        let network = self.registry.access.network(None);
        (network.public_url.is_some() || !network.address.is_loopback())
            .then(|| self.registry.access.shared_url(&network))
    }

    /// The name of the table that was played last, and its invitation at `url`. A table that cannot be read has none.
    pub async fn latest_invitation(&self, url: &str) -> Option<(String, String)> {
        let listing = self.registry.store.listings().await.ok()?.into_iter().next()?;
        let invite = invite_of(&self.registry.store, &listing.id).await.ok()?;
        Some((listing.name, links::route(url, "join", &listing.id, &invite)))
    }

    /// Serves for as long as it is polled. The future may be dropped at any moment: whatever was acknowledged is on
    /// disk. Once the runtime has shut down too, SQLite's log is merged into the database file.
    pub async fn run(self) -> io::Result<()> {
        // An update follows its acknowledgement at once, and must not wait for that packet to be confirmed.
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let routes = http::routes(self.registry.clone(), self.pages);
        tokio::select! {
            served = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()) => served,
            never = self.registry.archive.back_up_periodically() => match never {},
            never = self.registry.access.watch_networks() => match never {},
        }
    }
}
