//! Every table in the data folder: finding or starting its task, and backing it up.

pub mod archive;
pub mod dispatch;
mod load;
pub mod relink;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use store::{Listing, Store};
use table::{Lang, msg};
use tokio::sync::{RwLock, mpsc, oneshot};

use self::archive::Archive;
use crate::jobs::BackgroundJobs;
use crate::net::access::NetworkAccess;
use crate::room::Services;
use crate::room::history::recap::JournalReader;
use crate::room::message::{Reply, RoomMessage};
use crate::support::environment::Environment;
use crate::support::fault::{Fault, catch_panic};
use crate::support::token::Token;

/// How long an unused table stays in memory.
const IDLE: Duration = Duration::from_secs(120);

/// Starts each table's task on demand, and holds the services that all tables share.
pub struct TableRegistry {
    pub store: Arc<Store>,
    pub env: Arc<dyn Environment>,
    pub access: NetworkAccess,
    pub host_token: RwLock<Token>,
    pub archive: Archive,
    pub jobs: BackgroundJobs,
    handles: Mutex<HashMap<String, TableHandle>>,
    idle: Duration,
}

/// Sends messages to a table's task. The table stays in memory while anyone holds a handle.
pub type TableHandle = mpsc::Sender<RoomMessage>;

/// The receiving end of a [`TableHandle`].
pub struct Inbox {
    registry: Arc<TableRegistry>,
    table: String,
    receiver: mpsc::Receiver<RoomMessage>,
}

impl TableRegistry {
    pub fn new(store: Store, env: Arc<dyn Environment>, access: NetworkAccess, host_token: Token) -> Arc<Self> {
        let store = Arc::new(store);
        Arc::new(Self {
            archive: Archive::new(store.clone(), env.clone()),
            store,
            env,
            access,
            host_token: host_token.into(),
            jobs: BackgroundJobs::default(),
            handles: Mutex::default(),
            idle: IDLE,
        })
    }

    /// A handle to a table's task, which is started if it is not running.
    pub fn handle(self: &Arc<Self>, table: &str) -> TableHandle {
        let mut handles = self.handles();
        if let Some(handle) = handles.get(table).filter(|handle| !handle.is_closed()) {
            return handle.clone();
        }
        let (handle, receiver) = mpsc::channel(32);
        handles.insert(table.to_owned(), handle.clone());
        drop(handles);
        tokio::spawn(Inbox { registry: self.clone(), table: table.to_owned(), receiver }.run());
        handle
    }

    pub async fn ask<T>(
        self: &Arc<Self>,
        table: &str,
        message: impl FnOnce(Reply<T>) -> RoomMessage,
    ) -> Result<T, Fault> {
        let (reply, answer) = oneshot::channel();
        // A failed send drops `reply`, which the next line reports.
        let _ = self.handle(table).send(message(reply)).await;
        answer.await.map_err(|_| Fault::internal(msg!("server-rules-failed"), "a table's task has stopped"))?
    }

    pub async fn listing(&self, table: &str) -> Result<Listing, Fault> {
        self.store.listing(table).await?.ok_or_else(Fault::unknown_link)
    }

    pub fn services(&self) -> Services<'_> {
        Services { store: &self.store, env: &*self.env, access: &self.access }
    }

    pub async fn journal_reader(&self, table: &str, token: &Token, lang: Lang) -> Result<JournalReader, Fault> {
        let host_token = self.host_token.read().await.clone();
        JournalReader::open(self.store.clone(), self.listing(table).await?, token, &host_token, lang).await
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<String, TableHandle>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inbox {
    /// The next message, or `None` once the table has been idle with no handles.
    pub async fn next(&mut self) -> Option<RoomMessage> {
        loop {
            match tokio::time::timeout(self.registry.idle, self.receiver.recv()).await {
                Ok(message) => return message,
                Err(_) if self.close_if_unused() => return None,
                Err(_) => {}
            }
        }
    }

    /// Holds the registry's lock, so nobody can get a handle between the count of handles and the table's removal.
    fn close_if_unused(&self) -> bool {
        let mut handles = self.registry.handles();
        self.receiver.sender_strong_count() == 1 && self.receiver.is_empty() && handles.remove(&self.table).is_some()
    }

    async fn run(mut self) {
        let registry = self.registry.clone();
        let served = catch_panic(async {
            dispatch::serve(registry.services(), registry.listing(&self.table).await?, &mut self).await
        })
        .await;
        if let Err(fault) = served {
            registry.handles().remove(&self.table);
            while let Some(message) = self.receiver.recv().await {
                message.reject(&fault, &registry.store, &self.table).await;
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::protocol::{NewTable, Rules};
    use crate::room::message::{Request, SocketId};
    use crate::support::environment::SystemEnvironment;

    pub async fn registry() -> (TempDir, Arc<TableRegistry>) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let (_, access) = NetworkAccess::listen(&store, false, 0, None).await.unwrap();
        (folder, TableRegistry::new(store, Arc::new(SystemEnvironment), access, Token::fresh(&SystemEnvironment)))
    }

    #[tokio::test]
    async fn a_table_leaves_memory_only_when_nobody_holds_a_handle_and_no_message_waits() {
        let (_folder, registry) = registry().await;
        let (handle, receiver) = mpsc::channel(1);
        registry.handles().insert("t".into(), handle);
        let mut inbox = Inbox { registry: registry.clone(), table: "t".into(), receiver };

        let handle = registry.handle("t");
        assert!(!inbox.close_if_unused());
        assert!(handle.try_send(RoomMessage::Disconnect(SocketId::next())).is_ok());
        drop(handle);
        assert!(!inbox.close_if_unused());
        assert!(inbox.next().await.is_some());
        assert!(inbox.close_if_unused() && registry.handles().is_empty());
    }

    #[tokio::test]
    async fn an_idle_table_lets_go_of_everything_and_opens_again_as_it_was() {
        let (_folder, mut registry) = registry().await;
        Arc::get_mut(&mut registry).unwrap().idle = Duration::from_millis(1);
        let new = NewTable { name: "Friday".into(), rules: Rules::Destiny, demo: false };
        let table = dispatch::create_table(registry.services(), &new, Lang::English).await.unwrap();
        let gm = registry.listing(&table).await.unwrap().gm_token;
        let view =
            |reply| RoomMessage::Call { token: gm.clone().into(), lang: Lang::English, request: Request::View, reply };
        let before = registry.ask(&table, view).await.unwrap();

        // A table's task holds a reference to the registry until it ends.
        let left = async {
            while Arc::strong_count(&registry) > 1 {
                tokio::time::sleep(registry.idle).await;
            }
        };
        tokio::time::timeout(IDLE, left).await.unwrap();
        assert!(registry.handles().is_empty());
        assert_eq!(registry.ask(&table, view).await.unwrap().get(), before.get());
    }
}
