use std::collections::BTreeMap;

use dice::Dice;
use serde_json::Value;
use store::{Change, Event, Listing, Mark, Reading, Snapshot, Store, Write};
use table::{Card, Draw, Entry, Library};

use super::history::{History, Step};
use super::journal;
use super::roster::{GM, SCREEN};
use super::state::{Table, seat_with};
use crate::fault::Fault;
use crate::games::Game;
use crate::protocol::{SeatId, Seq};
use crate::world::World;

/// A copy of a table with changes that are not saved yet. Dropping it drops them all.
pub struct Draft<'a, G: Game> {
    pub store: &'a Store,
    pub world: &'a dyn World,
    pub table: Table<G>,
    pub sender: SeatId,
    pub dice: Box<dyn Dice + Send + Sync>,
    pub writes: Vec<Write>,
    /// The documents among those writes, for commands in the same draft to name.
    pub shelved: Library<G::Document>,
    /// Milliseconds since 1970.
    at: i64,
}

/// What each seat is to know of an event. A seat that is left out never learns that there was one.
pub type Shares = BTreeMap<SeatId, Share>;

#[derive(Default)]
pub struct Share {
    pub cards: Vec<Card>,
    pub mark: Option<Mark>,
}

impl<'a, G: Game> Draft<'a, G> {
    pub fn new(store: &'a Store, world: &'a dyn World, table: Table<G>, sender: SeatId) -> Self {
        let (dice, at) = (world.dice(), world.now());
        Self { store, world, table, sender, dice, writes: Vec::new(), shelved: Library::new(), at }
    }

    /// Shares out entries by their audiences. The sender and the GM know of a command even when it wrote nothing.
    pub fn share(&self, sender: SeatId, entries: &[Entry]) -> Shares {
        let shares = self.table.head.roster.chairs.iter().map(|(&seat, chair)| {
            let reader = seat_with(seat, chair.characters.clone());
            let cards = entries.iter().filter_map(|entry| entry.card_for(&reader)).cloned().collect();
            (seat, Share { cards, mark: None })
        });
        shares.filter(|(seat, share)| !share.cards.is_empty() || [sender, GM].contains(seat)).collect()
    }

    /// Adds an event to the journal, and gives its place in that of each seat with a share.
    pub fn record(
        &mut self,
        sender: SeatId,
        command: Value,
        draws: Vec<Draw>,
        shares: Shares,
    ) -> BTreeMap<SeatId, Seq> {
        let head = &mut self.table.head;
        let public = shares.get(&SCREEN).map(|share| share.cards.clone()).unwrap_or_default();
        let (mut cards, mut readings) = (Vec::new(), Vec::new());
        for (seat, share) in shares {
            let Some(chair) = head.roster.chairs.get_mut(&seat) else { continue };
            chair.seq += 1;
            let place = |card| {
                cards.iter().position(|known| *known == card).unwrap_or_else(|| {
                    cards.push(card);
                    cards.len() - 1
                })
            };
            let places = share.cards.into_iter().map(place).collect();
            readings.push(Reading { seat, seq: chair.seq, cards: places, mark: share.mark });
        }
        head.last_event += 1;
        let seen = readings.iter().map(|reading| (reading.seat, reading.seq)).collect();
        let keep = |card| {
            let private = !public.contains(&card);
            journal::keep(card, private)
        };
        let (number, cards) = (head.last_event, cards.into_iter().map(keep).collect());
        self.writes.push(Write::Event(Event { number, at: self.at, sender, command, draws, cards, readings }));
        seen
    }

    /// Keeps the present state's JSON at the present depth.
    pub fn keep_state(&mut self, json: &[u8], step: Option<&Step>) -> Result<(), Fault> {
        let snapshot = Snapshot::of(G::VERSION, json)?;
        let step = step.map(serde_json::to_string).transpose()?;
        self.writes.push(Write::State { depth: self.table.head.depth, snapshot, step });
        Ok(())
    }

    /// Makes the present state the one where undo stops.
    pub fn start_history(&mut self) -> Result<(), Fault> {
        self.table.history = History::default();
        self.keep_state(&serde_json::to_vec(self.table.state())?, None)
    }

    pub async fn save(self) -> Result<Table<G>, Fault> {
        let Self { store, mut table, writes, at, .. } = self;
        table.tell_players();
        let listing = Listing {
            id: table.id.clone(),
            name: table.name.clone(),
            rules: G::NAME.to_owned(),
            gm_token: table.head.roster.chairs[&GM].token.reveal().to_owned(),
            played_at: at,
        };
        store.commit(Change { listing, head: serde_json::to_string(&table.head)?, writes }).await?;
        Ok(table)
    }
}
