//! A table as one file with no tokens in it, and back again with new ones.

use locale::Catalog;
use store::backup::{Cover, LARGEST, LARGEST_ROW, Unfit};
use store::{Store, Write};
use table::{Lang, Refusal, Seat, msg};

use super::draft::Draft;
use super::history::Step;
use super::roster::{GM, SCREEN};
use super::state::{Head, Table};
use crate::fault::Fault;
use crate::games::Game;
use crate::picture::Picture;
use crate::token::Token;
use crate::world::World;

/// A backup whose checksum holds.
pub struct Unpacked {
    cover: Cover<Head>,
    writes: Vec<Write>,
}

/// This blocks.
pub fn pack(store: &Store, table: &str, host_token: &Token) -> Result<Vec<u8>, Fault> {
    Ok(store.backup(table, |head: &mut Head| {
        let secrets = head.roster.secrets(host_token);
        head.roster.replace_tokens(|| Token::from(String::new()));
        secrets
    })?)
}

impl Unpacked {
    /// This blocks.
    pub fn from(file: &[u8]) -> Result<Self, Fault> {
        let (cover, writes) = store::backup::unpack(file)?;
        Ok(Self { cover, writes })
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

    /// Saves it as a new table, once it is known to open, and gives its id.
    pub async fn restore<G: Game>(self, store: &Store, world: &dyn World) -> Result<String, Fault> {
        let Self { cover: Cover { name, mut head, .. }, writes } = self;
        check::<G>(&head, &writes)?;
        let present = writes.iter().find_map(|write| match write {
            Write::State { depth, snapshot, .. } if *depth == head.depth => Some(snapshot),
            _ => None,
        });
        let present = present.ok_or(Unfit::Damaged)?;
        let state = G::upgrade(present.version, &present.json()?).map_err(|_| Unfit::Damaged)?;
        G::view(&state, &Seat::Gm, Catalog::of(Lang::default()));

        head.roster.replace_tokens(|| Token::fresh(world));
        let mut table = Table::<G>::new(super::table_name(&name)?, world);
        table.head = head;
        let mut draft = Draft::new(store, world, table, GM);
        draft.writes = writes;
        Ok(draft.save().await?.id)
    }
}

/// Whatever the table would later trip over.
fn check<G: Game>(head: &Head, writes: &[Write]) -> Result<(), Unfit> {
    let chairs = &head.roster.chairs;
    let mut sound = chairs.contains_key(&GM) && chairs.contains_key(&SCREEN);
    for write in writes {
        sound &= match write {
            Write::State { snapshot, .. } if snapshot.version > G::VERSION => return Err(Unfit::TooNew),
            Write::RestoredDocument(document) if document.version > G::VERSION => return Err(Unfit::TooNew),
            Write::State { step: Some(step), .. } => serde_json::from_str::<Step>(step).is_ok(),
            Write::Event(event) => {
                let reached = |seat, seq| chairs.get(&seat).is_some_and(|chair| seq <= chair.seq);
                event.number <= head.last_event && event.readings.iter().all(|read| reached(read.seat, read.seq))
            }
            Write::Picture { bytes, .. } => Picture::read(bytes.clone().into()).is_ok(),
            _ => true,
        };
    }
    if sound { Ok(()) } else { Err(Unfit::Damaged) }
}

impl From<Unfit> for Fault {
    fn from(unfit: Unfit) -> Self {
        let reason = match unfit {
            Unfit::NoBackup => msg!("backup-not-one"),
            Unfit::Damaged => msg!("backup-damaged"),
            Unfit::TooNew => msg!("backup-too-new"),
            Unfit::TooLarge => msg!("backup-too-large", all = LARGEST >> 20, row = LARGEST_ROW >> 20),
        };
        Refusal::invalid(reason).into()
    }
}
