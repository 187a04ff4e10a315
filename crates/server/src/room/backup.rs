//! A table as one file with no tokens in it, and back again with new ones.

use std::io::Read;

use locale::Catalog;
use store::backup::{Cover, Disarm, LARGEST_ROW, Restore, Rows, Unfit};
use store::{Cancel, Change, Listing, STATES_KEPT, Snapshot, Store, Write};
use table::{Lang, Refusal, Seat, msg};

use super::history::Step;
use super::roster::{GM, SCREEN};
use super::state::Head;
use crate::fault::Fault;
use crate::games::Game;
use crate::picture::Picture;
use crate::token::{Token, random_text};
use crate::world::World;

/// A backup whose cover has been read. Everything here blocks.
pub struct Unpacked {
    cover: Cover<Head>,
    rows: Rows<Box<dyn Read>>,
    cancel: Cancel,
}

pub fn disarm(host_token: Token) -> impl Disarm<Head> + Send {
    move |head: &mut Head| {
        let secrets = head.roster.secrets(&host_token);
        head.roster.replace_tokens(|| Token::from(String::new()));
        secrets
    }
}

impl Unpacked {
    pub fn open(file: Box<dyn Read>, cancel: &Cancel) -> Result<Self, Fault> {
        let (cover, rows) = store::backup::unpack(file)?;
        Ok(Self { cover, rows, cancel: cancel.clone() })
    }

    pub fn rules(&self) -> &str {
        &self.cover.rules
    }

    pub fn name(&self) -> &str {
        &self.cover.name
    }

    pub fn rename(&mut self, name: String) {
        self.cover.name = name;
    }

    pub fn unless_damaged(&mut self, unfit: Unfit) -> Unfit {
        self.rows.unless_damaged(unfit)
    }

    /// Saves it as a new table, which is listed once it is known to open, and gives its id.
    pub fn restore<G: Game>(mut self, store: &Store, world: &dyn World) -> Result<String, Fault> {
        let id = random_text::<6>(world);
        let mut restore = store.begin_restore(&id)?;
        let present = self.copy_rows::<G>(&mut restore)?;
        let state = G::upgrade(present.version, &present.json()?).map_err(|_| Unfit::Damaged)?;
        G::view(&state, &Seat::Gm, Catalog::of(Lang::default()));

        let Cover { name, mut head, .. } = self.cover;
        head.roster.replace_tokens(|| Token::fresh(world));
        let (Some(gm), true) = (head.roster.chairs.get(&GM), head.roster.chairs.contains_key(&SCREEN)) else {
            return Err(Unfit::Damaged.into());
        };
        let (name, gm_token) = (super::table_name(&name)?, gm.token.reveal().to_owned());
        let listing = Listing { id: id.clone(), name, rules: G::NAME.to_owned(), gm_token, played_at: world.now() };
        restore.finish(Change { listing, head: serde_json::to_string(&head)?, writes: Vec::new() }).map_err(blame)?;
        Ok(id)
    }

    /// Gives the state at which the table stands.
    fn copy_rows<G: Game>(&mut self, restore: &mut Restore) -> Result<Snapshot, Fault> {
        let (head, mut present) = (&self.cover.head, None);
        while let Some(row) = self.rows.next() {
            self.cancel.check()?;
            let (write, bytes) = row?;
            check::<G>(head, &write).map_err(|unfit| self.rows.unless_damaged(unfit))?;
            // Any state but one of those that redo leads to takes the present one's place, or drops it.
            if let Write::State { depth, snapshot, .. } = &write
                && !(1..STATES_KEPT).contains(&depth.saturating_sub(head.depth))
            {
                present = (*depth == head.depth).then(|| snapshot.clone());
            }
            restore.add(write, bytes).map_err(blame)?;
        }
        Ok(present.ok_or(Unfit::Damaged)?)
    }
}

/// Whatever the table would later trip over.
fn check<G: Game>(head: &Head, write: &Write) -> Result<(), Unfit> {
    let is_sound = match write {
        Write::State { snapshot, .. } if snapshot.version > G::VERSION => return Err(Unfit::TooNew),
        Write::RestoredDocument(document) if document.version > G::VERSION => return Err(Unfit::TooNew),
        Write::State { step: Some(step), .. } => serde_json::from_str::<Step>(step).is_ok(),
        Write::RestoredEvent { event, .. } => {
            let reached = |seat, seq| head.roster.chairs.get(&seat).is_some_and(|chair| seq <= chair.seq);
            event.number <= head.last_event && event.readings.iter().all(|read| reached(read.seat, read.seq))
        }
        Write::Picture { bytes, .. } => Picture::read(bytes.clone().into()).is_ok(),
        _ => true,
    };
    if is_sound { Ok(()) } else { Err(Unfit::Damaged) }
}

/// A row that the database will not take is the file's fault.
fn blame(error: store::Error) -> Fault {
    match error {
        store::Error::BadRow(_) => Unfit::Damaged.into(),
        store::Error::Full => Refusal::invalid(msg!("backup-no-room")).into(),
        _ => error.into(),
    }
}

impl From<Unfit> for Fault {
    fn from(unfit: Unfit) -> Self {
        let reason = match unfit {
            Unfit::NoBackup => msg!("backup-not-one"),
            Unfit::Damaged => msg!("backup-damaged"),
            Unfit::TooNew => msg!("backup-too-new"),
            Unfit::RowTooLarge => msg!("backup-too-large", row = LARGEST_ROW >> 20),
        };
        Refusal::invalid(reason).into()
    }
}
