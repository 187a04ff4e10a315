//! Undo, redo and reopen: moving between states that are on disk. Nothing has an inverse.

use std::sync::Arc;

use serde_json::Value;
use store::{Mark, Told, Write};
use table::{Arg, Card, Entry, Message, Refusal, msg};

use super::draft::{Draft, Share};
use super::history::Step;
use super::journal;
use super::roster::GM;
use super::state::Table;
use crate::fault::Fault;
use crate::games::Game;
use crate::protocol::{SeatId, Seq};

impl<G: Game> Table<G> {
    pub fn may_reopen(&self, step: &Step, seat: SeatId) -> bool {
        step.reopenable_by.is_some_and(|roller| self.seat(seat).controls(roller))
    }
}

impl<G: Game> Draft<'_, G> {
    pub async fn undo(&mut self, seq: Seq, sent: Value) -> Result<(), Fault> {
        let step = self.expected(self.table.history.latest_seen(self.sender), seq)?;
        if !step.may_undo(self.sender) {
            return Err(Refusal::forbidden(msg!("server-gm-undoes")).into());
        }
        self.take_back(&step).await?;
        self.announce(&step, true, sent, |who, told| msg!("server-undoes", who = who, what = step.name_for(told))).await
    }

    pub async fn redo(&mut self, seq: Seq, sent: Value) -> Result<(), Fault> {
        let step = self.expected(self.table.history.next(), seq)?;
        self.table.go_to(self.table.head.depth + 1, self.store).await?;
        self.table.head.memory.release(&step.draws);
        self.announce(&step, false, sent, |who, told| msg!("server-redoes", who = who, what = step.name_for(told)))
            .await
    }

    /// An undo, and then the same command from the same seat. It finds its faces kept, and its roll is held open.
    pub async fn reopen(&mut self, seq: Seq, sent: Value) -> Result<(), Fault> {
        let step = self.expected(self.table.history.latest_seen(self.sender), seq)?;
        if !self.table.may_reopen(&step, self.sender) {
            return Err(Refusal::forbidden(msg!("server-cannot-reopen")).into());
        }
        self.take_back(&step).await?;
        self.announce(&step, true, sent, |who, told| msg!("server-reopens", who = who, what = headlines(told))).await?;

        let command = self.store.command(&self.table.id, step.event).await?;
        let library = self.named_by(&command).await?;
        self.step(step.actor.clone(), &command, &library, |cx| cx.holding_open())
    }

    pub fn new_dice(&mut self) -> Result<Entry, Refusal> {
        let memory = &mut self.table.head.memory;
        if memory.kept_faces() == 0 {
            return Err(Refusal::stale());
        }
        memory.forget_faces();
        Ok(Card::ruling(msg!("server-new-dice")).public())
    }

    /// The step, if it is the one that the sender's button named.
    fn expected(&self, step: Option<&Arc<Step>>, seq: Seq) -> Result<Arc<Step>, Refusal> {
        step.filter(|step| step.seen.get(&self.sender) == Some(&seq)).cloned().ok_or_else(Refusal::stale)
    }

    async fn take_back(&mut self, step: &Arc<Step>) -> Result<(), Fault> {
        match &*self.table.history.after(step) {
            [] => self.table.go_to(self.table.head.depth - 1, self.store).await?,
            unseen => self.take_out(step, unseen).await?,
        }
        self.table.head.memory.keep(&step.draws);
        Ok(())
    }

    /// Marks a step's entries, and tells whoever knew of it.
    async fn announce(
        &mut self,
        step: &Step,
        undone: bool,
        sent: Value,
        sentence: impl Fn(Arg, &Told) -> Message,
    ) -> Result<(), Fault> {
        let readers = self.store.readers(&self.table.id, step.event).await?;
        let who = self.table.speaker(self.sender);
        let shares = readers.iter().map(|told| {
            let card = Card::new(sentence(who.clone(), told));
            (told.seat, Share { cards: vec![card], mark: Some(Mark { seq: told.seq, undone }) })
        });
        self.record(self.sender, sent, Vec::new(), shares.collect());
        self.writes.push(Write::Undone { event: step.event, undone });
        Ok(())
    }
}

impl Step {
    /// A label may tell a secret, so it is for the command's sender and the GM.
    fn shows_label_to(&self, seat: SeatId) -> bool {
        [GM, self.actor.seat].contains(&seat)
    }

    /// Its sender and the GM read what their button said. Anyone else is reminded only of what they read then.
    fn name_for(&self, told: &Told) -> Message {
        if self.shows_label_to(told.seat) { self.label.clone() } else { headlines(told) }
    }

    pub fn label_for(&self, seat: SeatId) -> Message {
        if self.shows_label_to(seat) { self.label.clone() } else { msg!("server-last-roll") }
    }
}

/// What a reader was told, in short. No one entry stands for a command: the first is often just its cost.
fn headlines(told: &Told) -> Message {
    const QUOTED: usize = 3;
    let quotes = told.cards.iter().take(QUOTED).map(|kept| Arg::from(journal::quote(kept)));
    Message::plain(Arg::facts(quotes.chain((told.cards.len() > QUOTED).then(|| "…".into()))))
}
