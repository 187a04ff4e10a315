//! Hosts tables over HTTP and WebSocket. It knows no rule: each game is a [`table::Ruleset`].
//!
//! Each open table is one task, which takes requests in turn. It plays a command on a copy of the table, saves that in
//! one transaction, acknowledges it, and then tells each seat what is new for it. [`protocol`] describes the wire.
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

mod archive;
mod fault;
mod games;
mod gate;
mod hall;
mod http;
mod json;
pub mod limits;
mod network;
mod openapi;
mod picture;
pub mod protocol;
mod public_url;
mod relink;
mod room;
mod token;
mod workshop;
mod world;

use std::fmt::Display;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use store::Store;

pub use crate::archive::Archive;
pub use crate::fault::Fault;
use crate::gate::Gate;
use crate::hall::Hall;
use crate::network::Reach;
pub use crate::public_url::PublicUrl;
use crate::token::Token;
use crate::world::Real;
pub use crate::world::World;

pub struct Options {
    /// The folder where everything is saved.
    pub data: PathBuf,
    /// 0 picks a free one.
    pub port: u16,
    /// Lets other devices connect, whatever the host last chose.
    pub lan: bool,
    /// Where a reverse proxy serves it. Without this, proxied requests are refused.
    pub public_url: Option<PublicUrl>,
    pub pages: Pages,
}

/// Finds one of the client's files by its path, giving its content type and its bytes.
pub type Pages = fn(&str) -> Option<(&'static str, &'static [u8])>;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Listen(io::Error),
}

/// A server that holds its data folder and its port.
pub struct Server {
    hall: Arc<Hall>,
    gate: Gate,
    pages: Pages,
    /// As it was at the start.
    host_token: Token,
}

impl Server {
    pub async fn bind(options: Options) -> Result<Self, StartError> {
        Self::bind_in(Arc::new(Real), options).await
    }

    /// Takes the time, dice and tokens from `world`.
    pub async fn bind_in(world: Arc<dyn World>, options: Options) -> Result<Self, StartError> {
        let store = Store::open(&options.data)?;
        let host_token = Token::of_host(&store, &*world).await?;
        let (gate, reach) = Reach::listen(&store, options.lan, options.port, options.public_url).await?;
        let hall = Hall::new(store, world, reach, host_token.clone());

        // Neither failure keeps anyone from playing. Each is in the log.
        let store = hall.store.clone();
        let _ = workshop::blocking(move || Ok(store.recover()?)).await;
        let _ = hall.archive.back_up_before_upgrade().await;
        Ok(Self { hall, gate, pages: options.pages, host_token })
    }

    /// Whether other devices are shut out because the host let them in on another network than this.
    pub fn is_allowed_elsewhere(&self) -> bool {
        self.hall.reach.network(None).allowed_elsewhere
    }

    /// Where this computer finds the server.
    pub fn url(&self) -> String {
        self.hall.reach.url(Ipv4Addr::LOCALHOST)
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

    /// Where other devices find the server, if they can.
    pub fn shared_url(&self) -> Option<String> {
        let network = self.hall.reach.network(None);
        (network.public_url.is_some() || !network.address.is_loopback()).then(|| self.hall.reach.shared_url(&network))
    }

    /// The name of the table that was played last, and its invitation at `url`. A table that cannot be read has none.
    pub async fn latest_invitation(&self, url: &str) -> Option<(String, String)> {
        let listing = self.hall.store.listings().await.ok()?.into_iter().next()?;
        let invite = room::invite_of(&self.hall.store, &listing.id).await.ok()?;
        Some((listing.name, network::route(url, "join", &listing.id, &invite)))
    }

    /// Serves for as long as it is polled. It may be dropped at any moment: whatever was acknowledged is on disk.
    /// Once its runtime has ended too, the database is one file.
    pub async fn run(self) -> io::Result<()> {
        // An update follows its acknowledgement at once, and must not wait for that packet to be confirmed.
        let gate = self.gate.tap_io(|stream| drop(stream.set_nodelay(true)));
        let routes = http::routes(self.hall.clone(), self.pages);
        tokio::select! {
            served = axum::serve(gate, routes.into_make_service_with_connect_info::<SocketAddr>()) => served,
            never = self.hall.archive.keep_backing_up() => match never {},
            never = self.hall.reach.follow_networks() => match never {},
        }
    }
}
