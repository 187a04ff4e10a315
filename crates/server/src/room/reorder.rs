//! Taking back a command that has unseen ones on top of it. To refuse would tell its player that they are there.

use std::sync::Arc;

use dice::Seeded;
use table::{Context, Refusal};

use super::draft::Draft;
use super::history::Step;
use crate::fault::Fault;
use crate::games::Game;

/// Each is played again, while the table waits.
const MOST_UNSEEN: usize = 100;

impl<G: Game> Draft<'_, G> {
    /// Goes to the state that the `later` steps would have left without `step`, which becomes the one to redo.
    /// It is stale unless the two orders end in the very same state, so no work of the GM's is changed by it.
    pub(super) async fn take_out(&mut self, step: &Arc<Step>, later: &[Arc<Step>]) -> Result<(), Fault> {
        if later.len() > MOST_UNSEEN {
            return Err(Refusal::stale().into());
        }
        let present = serde_json::to_vec(self.table.state())?;
        self.table.go_to(self.table.head.depth - later.len() as u64 - 1, self.store).await?;
        let mut state = self.table.state().clone();
        for unseen in later {
            let json = self.replay(unseen, &mut state).await?;
            self.table.head.depth += 1;
            self.keep_state(&json, Some(unseen))?;
            self.table.history.push(unseen.clone());
        }
        if self.replay(step, &mut state.clone()).await? != present {
            return Err(Refusal::stale().into());
        }
        self.table.head.depth += 1;
        self.keep_state(&present, Some(step))?;
        self.table.head.depth -= 1;
        self.table.set_state(state);
        self.table.history.set_next(step.clone());
        Ok(())
    }

    /// Plays a step again with the ids and the faces that it had, and gives the new state's JSON.
    async fn replay(&self, step: &Step, state: &mut G::State) -> Result<Vec<u8>, Fault> {
        let command = self.store.command(&self.table.id, step.event).await?;
        // Any other reason would tell the player of a command that they may not know.
        let library = self.named_by(&command).await.map_err(|_| Refusal::stale())?;
        let (mut memory, mut dice) = (step.counters.clone().ok_or_else(Refusal::stale)?, Seeded::new(0));
        memory.keep(&step.draws);
        let mut cx = Context::new(&mut dice, &mut memory).waiving(step.actor.waiving.clone());
        let played = G::play(state, &step.actor.as_seat(), &command, &library, &mut cx);
        if played.is_err() || cx.finish().draws != step.draws {
            return Err(Refusal::stale().into());
        }
        Ok(serde_json::to_vec(state)?)
    }
}
