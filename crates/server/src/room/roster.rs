use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use table::Id;

use crate::fault::Fault;
use crate::protocol::{SeatId, Seq};
use crate::token::Token;
use crate::world::World;

pub const GM: SeatId = 0;
/// The shared screen reads what everyone may, so its journal is the public one.
pub const SCREEN: SeatId = SeatId::MAX;

/// Who has a place at a table. Players' seats count from 1, and no number is given twice.
#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    pub invite: Token,
    pub chairs: BTreeMap<SeatId, Chair>,
    last_seat: SeatId,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Chair {
    pub token: Token,
    /// How far its journal goes.
    pub seq: Seq,
    /// What its player typed, if anything.
    pub name: String,
    /// These stay when a character leaves play, since undo or redo may bring it back.
    pub characters: Vec<Id>,
    /// The retry id of the request that sat down here.
    pub sat_with: Option<Token>,
}

impl Chair {
    pub fn new(world: &dyn World) -> Self {
        Self { token: Token::fresh(world), seq: 0, name: String::new(), characters: Vec::new(), sat_with: None }
    }
}

pub fn is_player(seat: SeatId) -> bool {
    seat != GM && seat != SCREEN
}

impl Roster {
    pub fn new(world: &dyn World) -> Self {
        Self {
            invite: Token::fresh(world),
            chairs: [(GM, Chair::new(world)), (SCREEN, Chair::new(world))].into(),
            last_seat: GM,
        }
    }

    pub fn seat_of(&self, token: &Token) -> Result<SeatId, Fault> {
        let seat = self.chairs.iter().find(|(_, chair)| chair.token == *token);
        seat.map(|(&seat, _)| seat).ok_or_else(Fault::unknown_link)
    }

    pub fn check_invite(&self, token: &Token) -> Result<(), Fault> {
        if self.invite == *token { Ok(()) } else { Err(Fault::unknown_link()) }
    }

    /// Every token that no export may hold.
    pub fn secrets(&self, host_token: &Token) -> Vec<String> {
        let tokens = self.chairs.values().map(|chair| &chair.token).chain([&self.invite, host_token]);
        tokens.map(|token| token.reveal().to_owned()).collect()
    }

    pub fn replace_tokens(&mut self, token: impl Fn() -> Token) {
        self.invite = token();
        for chair in self.chairs.values_mut() {
            (chair.token, chair.sat_with) = (token(), None);
        }
    }

    pub fn players(&self) -> impl Iterator<Item = (SeatId, &Chair)> {
        self.chairs.iter().map(|(&seat, chair)| (seat, chair)).filter(|&(seat, _)| is_player(seat))
    }

    pub fn is_taken(&self, character: Id) -> bool {
        self.players().any(|(_, chair)| chair.characters.contains(&character))
    }

    pub fn add(&mut self, chair: Chair) -> SeatId {
        self.last_seat += 1;
        self.chairs.insert(self.last_seat, chair);
        self.last_seat
    }

    /// Makes a character this seat's and no other's.
    pub fn give(&mut self, character: Id, to: SeatId) {
        for (&seat, chair) in &mut self.chairs {
            chair.characters.retain(|&held| held != character);
            if seat == to {
                chair.characters.push(character);
            }
        }
    }
}
