use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use store::{Listing, Store};
use table::msg;
use tokio::sync::{RwLock, mpsc, oneshot};

use crate::archive::Archive;
use crate::fault::{Fault, contained};
use crate::games;
use crate::network::Reach;
use crate::room::{Mail, Reply};
use crate::token::Token;
use crate::workshop::Workshop;
use crate::world::World;

/// How long a table stays in memory with nobody at it.
const IDLE: Duration = Duration::from_secs(120);

/// What all tables share, and the way to each one's task.
pub struct Hall {
    pub store: Arc<Store>,
    pub world: Arc<dyn World>,
    pub reach: Reach,
    pub host_token: RwLock<Token>,
    pub archive: Archive,
    pub workshop: Workshop,
    doors: Mutex<HashMap<String, Door>>,
    idle: Duration,
}

/// The way to a table's task, which stays in memory while anyone holds one.
pub type Door = mpsc::Sender<Mail>;

/// The other side of a [`Door`].
pub struct Mailbox {
    hall: Arc<Hall>,
    table: String,
    mail: mpsc::Receiver<Mail>,
}

impl Hall {
    pub fn new(store: Store, world: Arc<dyn World>, reach: Reach, host_token: Token) -> Arc<Self> {
        let store = Arc::new(store);
        Arc::new(Self {
            archive: Archive::new(store.clone(), world.clone()),
            store,
            world,
            reach,
            host_token: host_token.into(),
            workshop: Workshop::default(),
            doors: Mutex::default(),
            idle: IDLE,
        })
    }

    /// The door to a table, opening it if need be.
    pub fn door(self: &Arc<Self>, table: &str) -> Door {
        let mut doors = self.doors();
        if let Some(door) = doors.get(table).filter(|door| !door.is_closed()) {
            return door.clone();
        }
        let (door, mail) = mpsc::channel(32);
        doors.insert(table.to_owned(), door.clone());
        drop(doors);
        tokio::spawn(Mailbox { hall: self.clone(), table: table.to_owned(), mail }.keep());
        door
    }

    pub async fn ask<T>(self: &Arc<Self>, table: &str, mail: impl FnOnce(Reply<T>) -> Mail) -> Result<T, Fault> {
        let (reply, answer) = oneshot::channel();
        // Mail that cannot be sent is dropped, and its reply with it.
        let _ = self.door(table).send(mail(reply)).await;
        answer.await.map_err(|_| Fault::internal(msg!("server-rules-failed"), "a table's task has stopped"))?
    }

    pub async fn listing(&self, table: &str) -> Result<Listing, Fault> {
        self.store.listing(table).await?.ok_or_else(Fault::unknown_link)
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<String, Door>> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mailbox {
    /// The next mail, or nothing once the table has been left alone for a while.
    pub async fn next(&mut self) -> Option<Mail> {
        loop {
            match tokio::time::timeout(self.hall.idle, self.mail.recv()).await {
                Ok(mail) => return mail,
                Err(_) if self.close_if_deserted() => return None,
                Err(_) => {}
            }
        }
    }

    /// Doors are handed out under the same lock, so none can be taken between the count and the closing.
    fn close_if_deserted(&self) -> bool {
        let mut doors = self.hall.doors();
        self.mail.sender_strong_count() == 1 && self.mail.is_empty() && doors.remove(&self.table).is_some()
    }

    async fn keep(mut self) {
        let hall = self.hall.clone();
        let served = contained(async { games::host(&hall, hall.listing(&self.table).await?, &mut self).await }).await;
        if let Err(fault) = served {
            hall.doors().remove(&self.table);
            while let Some(mail) = self.mail.recv().await {
                mail.turn_away(&fault, &hall.store, &self.table).await;
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use table::Lang;
    use tempfile::TempDir;

    use super::*;
    use crate::protocol::{NewTable, Rules};
    use crate::room::Request;
    use crate::{Options, Server};

    pub async fn hall() -> (TempDir, Arc<Hall>) {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::bind(Options {
            data: folder.path().into(),
            port: 0,
            lan: false,
            public_url: None,
            pages: |_| None,
        })
        .await;
        (folder, server.unwrap().hall)
    }

    #[tokio::test]
    async fn a_table_leaves_memory_only_when_nobody_holds_its_door_and_no_mail_waits() {
        let (_folder, hall) = hall().await;
        let (door, mail) = mpsc::channel(1);
        hall.doors().insert("t".into(), door);
        let mut mailbox = Mailbox { hall: hall.clone(), table: "t".into(), mail };

        let door = hall.door("t");
        assert!(!mailbox.close_if_deserted());
        assert!(door.try_send(Mail::Disconnect(crate::room::SocketId::next())).is_ok());
        drop(door);
        assert!(!mailbox.close_if_deserted());
        assert!(mailbox.next().await.is_some());
        assert!(mailbox.close_if_deserted() && hall.doors().is_empty());
    }

    #[tokio::test]
    async fn an_idle_table_lets_go_of_everything_and_opens_again_as_it_was() {
        let (_folder, mut hall) = hall().await;
        Arc::get_mut(&mut hall).unwrap().idle = Duration::from_millis(1);
        let new = NewTable { name: "Friday".into(), rules: Rules::Destiny, demo: false };
        let table = games::lay(&hall, &new, Lang::English).await.unwrap();
        let gm = hall.listing(&table).await.unwrap().gm_token;
        let view = |reply| Mail::Call { token: gm.clone().into(), lang: Lang::English, request: Request::View, reply };
        let before = hall.ask(&table, view).await.unwrap();

        // A table's task holds the hall for as long as it holds the table.
        let left = async {
            while Arc::strong_count(&hall) > 1 {
                tokio::time::sleep(hall.idle).await;
            }
        };
        tokio::time::timeout(IDLE, left).await.unwrap();
        assert!(hall.doors().is_empty());
        assert_eq!(hall.ask(&table, view).await.unwrap().get(), before.get());
    }
}
