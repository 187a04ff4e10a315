//! Unfinished work that follows a seat from one device to another. It is no part of play, so it leaves no event.

use table::{Refusal, msg};

use super::Room;
use super::roster::SCREEN;
use crate::fault::Fault;
use crate::games::Game;
use crate::limits;
use crate::protocol::{DraftChange, SeatDraft, SeatId};

impl<G: Game> Room<'_, G> {
    pub(super) async fn seat_drafts(&self, seat: SeatId) -> Result<Vec<SeatDraft>, Fault> {
        let mut drafts = Vec::new();
        for key in self.hall.store.seat_draft_keys(&self.table.id, seat).await? {
            drafts.extend(self.seat_draft(seat, &key).await?);
        }
        Ok(drafts)
    }

    /// Makes the change, or gives the stored draft if the change has not seen it.
    pub(super) async fn save_seat_draft(
        &mut self,
        seat: SeatId,
        change: DraftChange,
    ) -> Result<Option<SeatDraft>, Fault> {
        let DraftChange { key, revision, replaces, text } = change;
        if seat == SCREEN {
            return Err(Refusal::forbidden(msg!("server-screen-only-watches")).into());
        }
        self.keep_pace(seat)?;
        let key = limits::filled(&key, msg!("server-an-id"), limits::NAME_CHARS)?;
        let revision = limits::filled(&revision, msg!("server-an-id"), limits::NAME_CHARS)?.to_owned();
        let (store, table) = (&self.hall.store, &self.table.id);

        let is_new = match self.seat_draft(seat, key).await? {
            Some(stored) if stored.revision != revision && !replaces.contains(&stored.revision) => {
                return Ok(Some(stored));
            }
            stored => stored.is_none(),
        };
        if let Some(text) = &text
            && (text.len() > limits::DRAFT_BYTES
                || is_new && store.seat_draft_keys(table, seat).await?.len() >= limits::DRAFTS)
        {
            let kilobytes = limits::DRAFT_BYTES >> 10;
            return Err(Refusal::invalid(msg!("chat-drafts-full", most = limits::DRAFTS, kilobytes = kilobytes)).into());
        }
        let json =
            text.map(|text| serde_json::to_string(&SeatDraft { key: key.to_owned(), revision, text })).transpose()?;
        store.set_seat_draft(table, seat, key, json).await?;
        Ok(None)
    }

    async fn seat_draft(&self, seat: SeatId, key: &str) -> Result<Option<SeatDraft>, Fault> {
        let json = self.hall.store.seat_draft(&self.table.id, seat, key).await?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }
}
