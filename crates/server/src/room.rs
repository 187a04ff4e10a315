//! An open table: one task that takes its requests in turn.

pub mod backup;
mod chat;
mod command;
mod draft;
mod history;
mod import;
mod journal;
mod library;
mod listeners;
mod load;
mod mail;
mod pace;
mod play;
mod portraits;
mod query;
#[cfg(test)]
mod random_play;
mod recap;
mod reorder;
mod roster;
mod seat_drafts;
mod seating;
mod sockets;
mod state;
#[cfg(test)]
mod tests;
mod undo;
mod view;

use std::collections::BTreeMap;

use locale::Catalog;
pub use mail::{Arrival, Mail, Outbox, Reply, Request, SocketId, turn_away};
pub use play::lay;
pub use portraits::no_such_picture;
pub use recap::Chronicle;
pub use seating::relink_closed;
use store::{Listing, Store};
use table::{Lang, msg};

use self::draft::Draft;
use self::load::Load;
use self::pace::Pace;
use self::roster::GM;
use self::sockets::{News, Socket};
use self::state::{Head, Table};
use crate::fault::{Fault, contained};
use crate::games::Game;
use crate::hall::{Hall, Mailbox};
use crate::json::{self, Json};
use crate::limits;
use crate::protocol::{Menus, SeatId};
use crate::token::Token;

pub struct Room<'a, G: Game> {
    hall: &'a Hall,
    /// The table as it is on disk. Only [`commit`](Self::commit) changes it.
    table: Table<G>,
    sockets: BTreeMap<SocketId, Socket>,
    /// What the sockets will be sent, once the request in hand has had its answer.
    news: Vec<News>,
    paces: BTreeMap<SeatId, Pace>,
}

impl<'a, G: Game> Room<'a, G> {
    pub async fn host(hall: &'a Hall, listing: Listing, mailbox: &mut Mailbox) -> Result<(), Fault> {
        let mut load = Load::new();
        let mut room = load.run(false, Self::open(hall, listing)).await?;
        while let Some(mail) = mailbox.next().await {
            load.run(mail.is_query(), async { room.handle(mail).await.map(|()| room.spread_news()) }).await?;
        }
        Ok(())
    }

    async fn open(hall: &'a Hall, listing: Listing) -> Result<Self, Fault> {
        let table = Table::load(hall, listing).await?;
        Ok(Self { hall, table, sockets: BTreeMap::new(), news: Vec::new(), paces: BTreeMap::new() })
    }

    /// An error closes the table.
    async fn handle(&mut self, mail: Mail) -> Result<(), Fault> {
        match mail {
            Mail::Call { token, lang, request, reply } => {
                let _ = reply.send(contained(self.call(&token, lang, request)).await);
            }
            Mail::Rename { name, reply } => {
                let _ = reply.send(contained(self.rename(&name)).await);
            }
            Mail::Relink(reply) => {
                let _ = reply.send(contained(self.relink()).await);
            }
            Mail::Connect(id, arrival) => self.connect(id, arrival).await,
            Mail::Frame { id, frame } => self.hear(id, frame).await,
            Mail::Disconnect(id) => self.disconnect(id).await,
            Mail::Deleted(reply) => {
                self.dismiss_everyone();
                let _ = reply.send(Ok(()));
                return Err(Fault::unknown_link());
            }
        }
        Ok(())
    }

    async fn call(&mut self, token: &Token, lang: Lang, request: Request) -> Result<Json, Fault> {
        let (roster, book) = (&self.table.head.roster, Catalog::of(lang));
        let (seat, invited) = (roster.seat_of(token), roster.check_invite(token));
        match request {
            Request::Invitation => invited.and_then(|()| json::write(&self.table.invitation(lang))),
            Request::SitDown(guest) => {
                invited?;
                json::write(&self.sit_down(guest).await?)
            }
            Request::View => json::write(&self.view(&self.table, seat?, book, &Menus::Whole)),
            Request::Journal(cursor) => json::write(&self.page(seat?, cursor, book).await?),
            Request::Command(envelope) => json::write(&self.command(seat?, envelope).await?),
            Request::Query(query) => self.query(seat?, query, book, &Menus::Whole).await,
            Request::SetPortrait { sitter, bytes } => json::write(&self.set_portrait(seat?, sitter, bytes).await?),
            Request::MaySee { picture } => json::write(&self.table.may_see(token, &picture)?),
            Request::MayImport => json::write(&self.table.seat(seat?).must_be_gm()?),
            Request::Import { file, bytes } => {
                self.table.seat(seat?).must_be_gm()?;
                json::write(&self.import(file, bytes, lang).await?)
            }
        }
    }

    async fn rename(&mut self, name: &str) -> Result<(), Fault> {
        let mut draft = self.draft(GM);
        (draft.table.name, draft.table.head.title) = (table_name(name)?, None);
        self.commit(draft).await
    }

    fn draft(&self, sender: SeatId) -> Draft<'a, G> {
        Draft::new(&self.hall.store, &*self.hall.world, self.table.clone(), sender)
    }

    /// Saves a draft and makes it the table. Views are built first, so that a state which the rules cannot show is
    /// refused while it can still be dropped.
    async fn commit(&mut self, draft: Draft<'_, G>) -> Result<(), Fault> {
        let news = self.news_of(&draft)?;
        if news.is_empty() {
            self.view(&draft.table, GM, Catalog::of(Lang::default()), &Menus::Folded);
        }
        self.table = draft.save().await?;
        self.news = news;
        Ok(())
    }
}

/// A table's invitation, read without opening the table.
pub async fn invite_of(store: &Store, table: &str) -> Result<Token, store::Error> {
    Ok(store.head::<Head>(table).await?.roster.invite)
}

fn table_name(typed: &str) -> Result<String, Fault> {
    Ok(limits::filled(typed, msg!("server-a-name"), limits::NAME_CHARS)?.to_owned())
}
