//! Whom a whisper is for.

use table::chat::AddressBook;
use table::{Arg, Id, Lang, Refusal, msg};

use super::roster::GM;
use super::state::Table;
use crate::games::Game;
use crate::protocol::{ChatLine, SeatId};

/// Who reads a whisper besides the GM.
#[derive(Clone, PartialEq, Eq)]
pub enum Listeners {
    Characters(Vec<Id>),
    Seat(SeatId),
}

impl Listeners {
    pub fn picked_in(line: &ChatLine) -> Result<Option<Self>, Refusal> {
        match (&line.whisper, line.whisper_seat) {
            (Some(_), Some(_)) => Err(Refusal::invalid(msg!("chat-one-kind-of-listener"))),
            (characters, seat) => Ok(characters.clone().map(Self::Characters).or(seat.map(Self::Seat))),
        }
    }
}

impl<G: Game> Table<G> {
    pub(super) fn address_book(&self) -> AddressBook<Listeners> {
        let cast = Lang::ALL.into_iter().flat_map(|lang| self.playable(lang));
        let characters = Vec::from_iter(cast.map(|it| (it.name.clone(), Listeners::Characters(vec![it.id]))));
        // A player with one character is addressed as it, so that a name which both bear is not ambiguous.
        let player = |seat| match self.characters(seat) {
            own if own.len() == 1 => Listeners::Characters(own),
            _ => Listeners::Seat(seat),
        };
        let players = self.head.roster.players().map(|(seat, chair)| (chair.name.clone(), player(seat))).collect();
        AddressBook { gm: Listeners::Characters(Vec::new()), characters, players }
    }

    /// The names of those whispered to, each of whom must be there to hear it.
    pub(super) fn names_of(&self, listeners: &Listeners) -> Result<Arg, Refusal> {
        let roster = &self.head.roster;
        let characters = match *listeners {
            Listeners::Seat(seat) if roster.players().any(|(player, _)| player == seat) => {
                return Ok(self.speaker(seat));
            }
            Listeners::Seat(_) => return Err(Refusal::invalid(msg!("chat-listener-gone"))),
            Listeners::Characters(ref characters) => characters,
        };
        if characters.iter().any(|&character| !self.is_cast(character)) {
            return Err(Refusal::invalid(msg!("server-no-such-character")));
        }
        let name = |character| Arg::Name(self.named(character));
        let in_order = self.cast().filter(|character| characters.contains(character));
        match in_order.clone().find(|&character| !roster.is_taken(character)) {
            Some(unplayed) => Err(Refusal::invalid(msg!("chat-nobody-plays", name = name(unplayed)))),
            None if characters.is_empty() => Ok(self.speaker(GM)),
            None => Ok(Arg::list(in_order.map(name))),
        }
    }
}
