//! A table's state in memory, and loading it from the store.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use locale::Catalog;
use serde::{Deserialize, Serialize};
use store::{Listing, Snapshot, Store};
use table::{Arg, DocumentId, Id, Label, Lang, Memory, Playable, Seat, msg};

use super::Services;
use super::draft::Draft;
use super::history::History;
use super::portraits::Portraits;
use super::seats::roster::{GM, Roster, SCREEN};
use crate::games::Game;
use crate::protocol::SeatId;
use crate::support::environment::Environment;
use crate::support::fault::Fault;
use crate::support::token::random_text;

/// The part of a table that is held in memory. Cloning it is cheap.
pub struct Table<G: Game> {
    pub id: String,
    pub name: String,
    pub head: Head,
    pub history: History,
    pub portraits: Portraits,
    cached: Arc<CachedState<G>>,
}

/// A game's state, with its playable characters cached for each language.
struct CachedState<G: Game> {
    state: G::State,
    playable: [OnceLock<Vec<Playable>>; Lang::ALL.len()],
}

impl<G: Game> CachedState<G> {
    fn of(state: G::State) -> Arc<Self> {
        Arc::new(Self { state, playable: Default::default() })
    }
}

/// A table's data outside the game's state. It is saved whole with every change.
#[derive(Clone, Serialize, Deserialize)]
pub struct Head {
    pub roster: Roster,
    pub memory: Memory,
    /// The depth of the current state among the stored ones. Undo lowers it.
    pub depth: u64,
    pub last_event: u64,
    pub documents: BTreeSet<DocumentId>,
    pub library_revision: u32,
    /// A demo's name in every language, until the table is renamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Label>,
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        let Self { id, name, head, history, portraits, cached } = self;
        let (id, name, head, history) = (id.clone(), name.clone(), head.clone(), history.clone());
        Self { id, name, head, history, portraits: portraits.clone(), cached: cached.clone() }
    }
}

impl<G: Game> Table<G> {
    pub fn new(name: String, env: &dyn Environment) -> Self {
        let (roster, memory, documents) = (Roster::new(env), Memory::default(), BTreeSet::new());
        let head = Head { roster, memory, depth: 0, last_event: 0, documents, library_revision: 0, title: None };
        Self::of(random_text::<6>(env), name, head, History::default(), G::State::default())
    }

    pub async fn load(
        Services { store, env, .. }: Services<'_>,
        Listing { id, name, .. }: Listing,
    ) -> Result<Self, Fault> {
        let head: Head = store.head(&id).await?;
        let snapshot = store.snapshot(&id, head.depth).await?;
        let history = History::load(store, &id, head.depth).await?;
        let portraits = Arc::new(store.portraits(&id).await?.into_iter().collect());
        let mut table = Self { portraits, ..Self::of(id, name, head, history, read::<G>(&snapshot)?) };
        table.sync_players();
        if snapshot.version == G::VERSION {
            return Ok(table);
        }
        let mut upgraded = Draft::new(store, env, table, GM);
        upgraded.start_history()?;
        upgraded.save().await
    }

    fn of(id: String, name: String, head: Head, history: History, state: G::State) -> Self {
        Self { id, name, head, history, portraits: Portraits::default(), cached: CachedState::of(state) }
    }

    pub fn name_in(&self, lang: Lang) -> String {
        self.head.title.as_ref().map_or(&*self.name, |title| title.in_lang(lang)).to_owned()
    }

    pub fn state(&self) -> &G::State {
        &self.cached.state
    }

    pub fn has_same_state(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cached, &other.cached) || self.state() == other.state()
    }

    pub fn set_state(&mut self, state: G::State) {
        self.cached = CachedState::of(state);
        self.sync_players();
    }

    /// Tells the game which characters each player has.
    pub fn sync_players(&mut self) {
        let players = self.head.roster.seats.values().map(|record| record.characters.clone());
        let players = Vec::from_iter(players.filter(|characters| !characters.is_empty()));
        if let Some(state) = G::with_players(self.state(), &players) {
            self.cached = CachedState::of(state);
        }
    }

    /// Loads the stored state at `depth`, and makes it the current one.
    pub async fn load_depth(&mut self, depth: u64, store: &Store) -> Result<(), Fault> {
        let snapshot = store.snapshot(&self.id, depth).await?;
        self.set_state(read::<G>(&snapshot)?);
        (self.head.depth, self.history) = (depth, History::load(store, &self.id, depth).await?);
        Ok(())
    }

    pub fn playable(&self, lang: Lang) -> &[Playable] {
        self.cached.playable[lang as usize].get_or_init(|| G::playable(self.state(), Catalog::of(lang)))
    }

    /// The characters that a player can play.
    pub fn cast(&self) -> impl Iterator<Item = Id> + Clone {
        self.playable(Lang::default()).iter().map(|playable| playable.id)
    }

    pub fn is_cast(&self, character: Id) -> bool {
        self.cast().any(|id| id == character)
    }

    /// A seat's characters that are in play.
    pub fn characters(&self, seat: SeatId) -> Vec<Id> {
        let held = self.head.roster.seats.get(&seat).into_iter().flat_map(|record| &record.characters);
        held.copied().filter(|&character| self.is_cast(character)).collect()
    }

    /// A seat as the rules know it.
    pub fn seat(&self, seat: SeatId) -> Seat {
        seat_with(seat, self.characters(seat))
    }

    /// What a seat is called: its player's name, or else its characters'.
    pub fn name_of(&self, seat: SeatId) -> Arg {
        let typed = self.head.roster.seats.get(&seat).map_or("", |record| &record.name);
        let characters = self.characters(seat);
        match seat {
            GM => msg!("server-gm").into(),
            SCREEN => msg!("server-screen").into(),
            _ if !typed.is_empty() => typed.into(),
            _ if characters.is_empty() => msg!("server-player", number = seat).into(),
            _ => {
                let names = BTreeMap::from_iter(G::speakers(self.state()));
                Arg::list(characters.iter().filter_map(|character| names.get(character)))
            }
        }
    }
}

pub fn seat_with(seat: SeatId, characters: Vec<Id>) -> Seat {
    match seat {
        GM => Seat::Gm,
        SCREEN => Seat::Screen,
        _ => Seat::Player(characters),
    }
}

fn read<G: Game>(snapshot: &Snapshot) -> Result<G::State, Fault> {
    Ok(G::upgrade(snapshot.version, &snapshot.json()?)?)
}
