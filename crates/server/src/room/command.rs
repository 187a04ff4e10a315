//! Handling a command: retries, the rate limit, dispatch and the commit.

use serde_json::Value;
use store::Write;
use table::{Entry, Refusal, msg};

use super::Room;
use super::draft::Draft;
use super::history::Actor;
use super::library::editable_json;
use super::seats::roster::{SCREEN, is_player};
use crate::games::{CARRYING_DOCUMENTS, Game};
use crate::protocol::{Envelope, Receipt, SeatId, TableCommand};
use crate::support::fault::{Fault, catch_panic};
use crate::support::{json, limits};

impl<'a, G: Game> Room<'a, G> {
    pub(super) async fn command(&mut self, seat: SeatId, envelope: Envelope) -> Result<Receipt, Fault> {
        let Envelope { id, command, waive } = envelope;
        if seat == SCREEN {
            return Err(Refusal::forbidden(msg!("server-screen-only-watches")).into());
        }
        limits::filled(&id, msg!("server-an-id"), limits::NAME_CHARS)?;
        // Few commands are retries, so the command is played while the store looks for an earlier receipt.
        let (receipt, draft) = tokio::join!(
            self.services.store.receipt(&self.table.id, seat, id.trim()),
            catch_panic(self.draft_command(seat, command, waive))
        );
        if let Some(seq) = receipt? {
            return Ok(Receipt { seq });
        }
        self.check_command_rate(seat)?;

        let mut draft = draft?;
        let seq = draft.table.head.roster.seats[&seat].seq;
        draft.writes.push(Write::Receipt { seat, id: id.trim().to_owned(), seq });
        self.commit(draft).await?;
        Ok(Receipt { seq })
    }

    async fn draft_command(&self, seat: SeatId, command: Value, waive: table::Waiver) -> Result<Draft<'a, G>, Fault> {
        let mut draft = self.draft(seat);
        let actor = draft.table.actor(seat, waive)?;
        if TableCommand::claims(&command) {
            draft.dispatch(actor, command).await?;
        } else {
            let holds_a_sheet = CARRYING_DOCUMENTS.iter().any(|name| command["type"] == *name);
            let command = json::read(&command)?;
            if holds_a_sheet {
                editable_json(&command)?;
            }
            draft.play(actor, &command).await?;
        }
        Ok(draft)
    }

    pub(super) fn check_command_rate(&mut self, seat: SeatId) -> Result<(), Fault> {
        let now = self.services.env.instant();
        if is_player(seat) {
            self.rate_limiters.entry(seat).or_insert_with(|| now.into()).count_command(now)
        } else {
            Ok(())
        }
    }
}

impl<G: Game> Draft<'_, G> {
    async fn dispatch(&mut self, actor: Actor, mut sent: Value) -> Result<(), Fault> {
        use TableCommand::*;

        let command = json::read(&sent)?;
        if !matches!(
            command,
            Chat(_) | SaveLines { .. } | SetName { .. } | Undo { .. } | Reopen { .. } | ClaimCharacter { .. }
        ) {
            self.table.seat(self.sender).must_be_gm()?;
        }
        let mut entry: Option<Entry> = None;
        match command {
            Undo { seq } => return self.undo(seq, sent).await,
            Redo { seq } => return self.redo(seq, sent).await,
            Reopen { seq } => return self.reopen(seq, sent).await,
            Chat(line) => return self.chat(actor, line, sent).await,
            SaveLines { speaker, text, was } => self.save_lines(speaker, &text, was).await?,
            SetName { name } => self.set_name(&name)?,
            NewDice => entry = Some(self.new_dice()?),
            ClaimCharacter { character } => self.claim(self.sender, character)?,
            AssignSeat { seat, characters } => self.assign(seat, &characters)?,
            RevokeSeat { seat } => self.revoke(seat)?,
            RenewLink { link } => self.renew(link),
            PutDocument { document } => self.add_document(json::read(&document)?)?,
            ReplaceDocument { id, revision, document } => {
                self.replace_document(id, revision, json::read(&document)?).await?
            }
            DeleteDocument { id, revision } => self.delete_document(id, revision).await?,
            RestoreDocument { id, revision, to } => self.restore_document(id, revision, to).await?,
        }
        // The library keeps a bounded history of documents, where the journal would keep every copy for ever.
        if let Some(fields) = sent.as_object_mut() {
            fields.remove("document");
        }
        self.record(self.sender, sent, Vec::new(), self.share(self.sender, entry.as_slice()));
        Ok(())
    }
}
