use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use store::STATES_KEPT;
use table::{Draw, Id, Message};

use super::roster::GM;
use crate::protocol::{SeatId, Seq};

/// A game command, as undo needs to know it.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub event: u64,
    pub actor: Actor,
    pub label: Message,
    pub draws: Vec<Draw>,
    pub rolled: bool,
    pub reopenable_by: Option<Id>,
    /// Each seat that knows of it, and where it is in that seat's journal.
    pub seen: BTreeMap<SeatId, Seq>,
}

/// Who plays a game command, and with what standing.
#[derive(Clone, Serialize, Deserialize)]
pub struct Actor {
    pub seat: SeatId,
    pub characters: Vec<Id>,
    pub waiving: bool,
}

impl Step {
    pub fn may_undo(&self, seat: SeatId) -> bool {
        seat == GM || (seat == self.actor.seat && !self.rolled)
    }
}

/// The game commands that can be undone and redone. The states between them stay on disk.
#[derive(Clone, Default)]
pub struct History {
    done: VecDeque<Arc<Step>>,
    /// The next to redo is last.
    undone: Vec<Arc<Step>>,
}

impl History {
    /// From the stored states' steps, standing at `depth`. Undo ends at the oldest state, or at one with no step.
    pub fn restore(steps: Vec<(u64, Option<Step>)>, depth: u64) -> Self {
        let mut history = Self::default();
        for (at, step) in steps.into_iter().skip(1) {
            match step {
                Some(step) if at <= depth => history.done.push_back(step.into()),
                Some(step) => history.undone.push(step.into()),
                None => history.done.clear(),
            }
        }
        history.undone.reverse();
        history
    }

    pub fn latest(&self) -> Option<&Arc<Step>> {
        self.done.back()
    }

    /// The latest command as far as a seat knows. Its buttons go by this, or their vanishing would betray a secret one.
    pub fn latest_seen(&self, seat: SeatId) -> Option<&Arc<Step>> {
        self.done.iter().rfind(|step| step.seen.contains_key(&seat))
    }

    pub fn next(&self) -> Option<&Arc<Step>> {
        self.undone.last()
    }

    pub fn push(&mut self, step: Step) {
        self.undone.clear();
        self.done.push_back(step.into());
        if self.done.len() as u64 >= STATES_KEPT {
            self.done.pop_front();
        }
    }

    pub fn back(&mut self) {
        self.undone.extend(self.done.pop_back());
    }

    pub fn forward(&mut self) {
        self.done.extend(self.undone.pop());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(event: u64) -> Step {
        let (actor, label) = (Actor { seat: GM, characters: Vec::new(), waiving: false }, Message::plain("step"));
        Step { event, actor, label, draws: Vec::new(), rolled: false, reopenable_by: None, seen: BTreeMap::new() }
    }

    fn events(history: &History) -> [Vec<u64>; 2] {
        [history.done.iter().map(|step| step.event).collect(), history.undone.iter().map(|step| step.event).collect()]
    }

    #[test]
    fn undo_reaches_the_oldest_kept_state_and_no_further() {
        let last = STATES_KEPT + 20;
        let mut played = History::default();
        (1..=last).for_each(|event| played.push(step(event)));
        let kept = (21..=last).map(|depth| (depth, Some(step(depth)))).collect();

        assert_eq!(events(&played), [Vec::from_iter(22..=last), Vec::new()]);
        assert_eq!(events(&History::restore(kept, last)), events(&played));
    }

    #[test]
    fn undo_stops_at_a_state_with_no_step() {
        let kept = (0..=6).map(|depth| (depth, (depth != 2).then(|| step(depth)))).collect();
        assert_eq!(events(&History::restore(kept, 4)), [vec![3, 4], vec![6, 5]]);
    }
}
