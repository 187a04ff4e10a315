//! Sitting down, and who plays whom.

use store::{Change, Listing, Store, Write};
use table::chat::reads_as_gm;
use table::{Id, Lang, Refusal, msg};

use super::Room;
use super::draft::Draft;
use super::roster::{Chair, GM, SCREEN, is_player};
use super::state::{Head, Table};
use crate::fault::Fault;
use crate::games::Game;
use crate::limits;
use crate::protocol::{Invitation, SeatId, Seated, SharedLink, SitDown};
use crate::token::Token;
use crate::world::World;

/// A retry id is worth the seat that it was sent for, so it must not be guessable.
const SHORTEST_RETRY_ID: usize = 16;

impl<G: Game> Table<G> {
    pub fn invitation(&self, lang: Lang) -> Invitation {
        let portraits = self.portraits_of_cast();
        Invitation { name: self.name_in(lang), rules: G::RULES, cast: self.cast_members(lang), portraits }
    }
}

impl<G: Game> Room<'_, G> {
    pub(super) async fn sit_down(&mut self, guest: SitDown) -> Result<Seated, Fault> {
        let roster = &self.table.head.roster;
        let sat_with = guest.id.as_deref().map(retry_id).transpose()?;
        if let Some((_, chair)) = roster.players().find(|(_, chair)| sat_with.is_some() && chair.sat_with == sat_with) {
            return Ok(Seated { token: chair.token.reveal().to_owned() });
        }
        if roster.players().count() >= limits::SEATS {
            return Err(Refusal::invalid(msg!("server-table-full", most = limits::SEATS)).into());
        }
        let name = player_name(&guest.name)?;
        let chair = Chair { name, sat_with, seq: roster.chairs[&SCREEN].seq, ..Chair::new(&*self.hall.world) };
        let token = chair.token.reveal().to_owned();

        let mut draft = self.draft(GM);
        let seat = draft.table.head.roster.add(chair);
        draft.writes.push(Write::CopyJournal { from: SCREEN, to: seat });
        guest.characters.iter().try_for_each(|&character| draft.claim(seat, character))?;
        self.commit(draft).await?;
        Ok(Seated { token })
    }

    pub(super) async fn relink(&mut self) -> Result<(), Fault> {
        let mut draft = self.draft(GM);
        draft.table.head.roster.replace_tokens(|| Token::fresh(draft.world));
        self.commit(draft).await
    }
}

/// Replaces the links of a table that has no task to do it: one that is deleted, or whose state cannot be read.
pub async fn relink_closed(store: &Store, world: &dyn World, mut listing: Listing) -> Result<(), Fault> {
    let mut head: Head = store.head(&listing.id).await?;
    head.roster.replace_tokens(|| Token::fresh(world));
    listing.gm_token = head.roster.chairs[&GM].token.reveal().to_owned();
    Ok(store.commit(Change { listing, head: serde_json::to_string(&head)?, writes: Vec::new() }).await?)
}

fn player_name(typed: &str) -> Result<String, Refusal> {
    let name = limits::trimmed(typed, msg!("server-a-name"), limits::NAME_CHARS)?;
    if reads_as_gm(name) {
        return Err(Refusal::invalid(msg!("chat-name-is-gms")));
    }
    Ok(name.to_owned())
}

fn retry_id(id: &str) -> Result<Token, Refusal> {
    let id = limits::trimmed(id, msg!("server-an-id"), limits::NAME_CHARS)?;
    if id.len() < SHORTEST_RETRY_ID {
        return Err(Refusal::invalid(msg!("server-id-too-short", least = SHORTEST_RETRY_ID)));
    }
    Ok(id.to_owned().into())
}

impl<G: Game> Draft<'_, G> {
    pub fn set_name(&mut self, name: &str) -> Result<(), Refusal> {
        self.chair(self.sender)?.name = player_name(name)?;
        Ok(())
    }

    pub fn claim(&mut self, seat: SeatId, character: Id) -> Result<(), Refusal> {
        if self.table.head.roster.is_taken(character) && !self.chair(seat)?.characters.contains(&character) {
            return Err(Refusal::forbidden(msg!("server-taken")));
        }
        self.give(seat, character)
    }

    pub fn assign(&mut self, seat: SeatId, characters: &[Id]) -> Result<(), Refusal> {
        self.chair(seat)?.characters.clear();
        characters.iter().try_for_each(|&character| self.give(seat, character))
    }

    pub fn revoke(&mut self, seat: SeatId) -> Result<(), Refusal> {
        self.chair(seat)?;
        self.table.head.roster.chairs.remove(&seat);
        self.writes.push(Write::ForgetSeat(seat));
        Ok(())
    }

    pub fn renew(&mut self, link: SharedLink) {
        let roster = &mut self.table.head.roster;
        match link {
            SharedLink::Invite => roster.invite = Token::fresh(self.world),
            SharedLink::Screen => {
                roster.chairs.entry(SCREEN).and_modify(|chair| chair.token = Token::fresh(self.world));
            }
        }
    }

    fn give(&mut self, seat: SeatId, character: Id) -> Result<(), Refusal> {
        self.chair(seat)?;
        if !self.table.is_cast(character) {
            return Err(Refusal::invalid(msg!("server-no-such-character")));
        }
        self.table.head.roster.give(character, seat);
        Ok(())
    }

    /// A player's chair.
    fn chair(&mut self, seat: SeatId) -> Result<&mut Chair, Refusal> {
        let chair = self.table.head.roster.chairs.get_mut(&seat).filter(|_| is_player(seat));
        chair.ok_or_else(|| Refusal::invalid(msg!("server-no-such-seat")))
    }
}
