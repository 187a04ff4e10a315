//! Accepts open checks when the GM's next command follows from them, so that nobody has to confirm a failure.

use table::{Id, Seat};

use crate::ability::Effect;
use crate::basics::Verdict;
use crate::campaign::TravelStep;
use crate::check::{CheckAnswer, Purpose, Stage};
use crate::engine::{Answer, Command, Game, Prompt, Question, State};

impl State {
    /// The called checks, each with its roller, that a GM's command would accept as they stand: those of whoever it
    /// harms, and everyone's when the party travels on or the scene ends.
    pub(crate) fn accepted_by(&self, seat: &Seat, command: &Command) -> Vec<(Id, Id)> {
        let follows = |roller| match command {
            Command::QuickEffect(quick) if quick.user.is_none() => {
                matches!(quick.effect, Effect::Damage { .. } | Effect::Lose { .. } | Effect::Inflict { .. })
                    && quick.targets.contains(&roller)
            }
            Command::Travel(TravelStep::Day { .. } | TravelStep::End { .. }) => true,
            _ => command.ends_the_scene(),
        };
        let open = |prompt: &Prompt| {
            let Question::Check(check) = &prompt.question else { return None };
            // A check with steps waiting on it is somebody's action.
            let called = matches!(check.purpose, Purpose::Plain { .. }) && prompt.then.is_empty();
            (called && check.stage == Stage::Open && follows(check.roller)).then_some((prompt.id, check.roller))
        };
        self.prompts.iter().filter(|_| seat.is_gm()).filter_map(open).collect()
    }
}

impl Game<'_, '_> {
    pub fn accept_implied_checks(&mut self, seat: &Seat, command: &Command) -> Verdict {
        self.state.accepted_by(seat, command).into_iter().try_for_each(|(prompt, _)| {
            self.answer(seat, prompt, &Answer::Check(CheckAnswer::Accept), Default::default())?;
            self.run()
        })
    }
}
