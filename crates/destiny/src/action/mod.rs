//! Checks and attacks while they are being resolved.
//!
//! An [`Action`] is one series of checks with all that follows from it: the hit checks, then each target's evasions,
//! then a power roll and damage for each attack that got through. It stops at every [`Stage`] where someone has a
//! choice, and passes through the others.

mod cards;
mod damage;
mod flow;
mod payment;
mod plan;
mod reaction;
mod responders;
mod tally;

use std::collections::{BTreeMap, VecDeque};

pub use damage::{Blow, PendingHit};
pub(crate) use payment::{Paid, Payment};
pub use plan::{Call, Plan, Rating};
pub use reaction::Reaction;
use serde::{Deserialize, Serialize};
use table::{Id, Refusal};
pub use tally::{Attempt, Effort, Guard, Tally, Term};

use crate::basics::{Mode, Outcome};
use crate::character::{Affinity, Power, PowerRoll};
use crate::engine::State;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    /// The id that answers must name. It changes whenever the dice or the stage do, so a late answer is stale.
    pub prompt: Id,
    pub actor: Id,
    /// Everyone whom any of its strikes is aimed at.
    pub targets: Vec<Id>,
    #[serde(rename = "aim")]
    pub(crate) purpose: Purpose,
    pub(crate) strikes: Vec<Strike>,
    /// The mode that the GM called for.
    pub(crate) mode: Option<Mode>,
    /// The actor's restraints that the GM holds to be related.
    pub(crate) imposed: Vec<Id>,
    /// The actor's series, and each defender's.
    series: BTreeMap<Id, Series>,
    /// Multipliers that the GM has ruled, in place of the sheets' affinities.
    ruled: BTreeMap<Id, Affinity>,
    pub stage: Stage,
    steps: VecDeque<Step>,
    /// Who the action waits for.
    pub awaited: Vec<Id>,
    passed: Vec<Id>,
    /// The roller has asked to see this roll before it counts.
    held: bool,
    #[serde(default)]
    pub(crate) payments: Vec<Payment>,
    /// Whether any of its dice have been thrown.
    #[serde(default)]
    pub(crate) has_rolled: bool,
}

/// What a successful check of an action leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    Plain,
    Harm,
    Heal,
    /// Throwing off this status.
    Recovery(Id),
}

/// One of the actor's checks, with its own power roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub attempt: Attempt,
    pub power: Power,
    pub targets: Vec<Id>,
    extra_die: bool,
    succeeded: bool,
    evaded_by: Vec<Id>,
    defended_by: Vec<Id>,
}

/// What carries from one of a roller's checks to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Series {
    fate: u16,
    effort: Effort,
}

/// One check of an action: the actor's own for a strike, or a defender's against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckStep {
    pub(crate) strike: usize,
    pub(crate) defender: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Check(CheckStep),
    Power(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The roller chooses what to put into a check.
    Declare(CheckStep),
    Check(CheckRoll),
    Power {
        strike: usize,
        roll: PowerRoll,
    },
    Damage(PendingHit),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckRoll {
    #[serde(rename = "trial")]
    pub(crate) check: CheckStep,
    pub(crate) attempt: Attempt,
    pub(crate) guard: Guard,
    pub tally: Tally,
    /// Nothing, until the dice are thrown.
    pub digits: Option<[u8; 2]>,
    /// The roller of a swap check has chosen the higher reading.
    worse: bool,
}

impl CheckRoll {
    pub fn reading(&self) -> Option<u8> {
        let mode = if self.worse { Mode::Reverse } else { self.tally.mode };
        self.digits.map(|digits| mode.read(digits))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.reading().map(|reading| Outcome::of(reading, self.tally.target()))
    }

    fn succeeded(&self) -> bool {
        self.outcome().is_some_and(Outcome::succeeded)
    }
}

impl Action {
    /// Who rolls at this stage: a defender for their own check, and otherwise the actor.
    pub fn roller(&self) -> Id {
        match &self.stage {
            Stage::Declare(check) | Stage::Check(CheckRoll { check, .. }) => check.defender.unwrap_or(self.actor),
            Stage::Power { .. } | Stage::Damage(_) => self.actor,
        }
    }

    /// How many dice, of how many sides, wait to be thrown.
    pub(crate) fn unthrown(&self) -> Option<(usize, u8)> {
        match &self.stage {
            Stage::Check(roll) if roll.digits.is_none() => Some((2, 10)),
            Stage::Power { roll, .. } if roll.unthrown() > 0 => Some((roll.unthrown(), 6)),
            _ => None,
        }
    }

    pub(crate) fn involves(&self, who: Id) -> bool {
        let covers = matches!(&self.stage, Stage::Damage(hit) if hit.blows.iter().any(|it| it.struck == who));
        self.actor == who || self.targets.contains(&who) || covers
    }

    /// What a roller's next check starts from.
    pub(crate) fn carried(&self, roller: Id) -> Effort {
        self.series.get(&roller).map(|series| series.effort.clone()).unwrap_or_default()
    }

    /// Whether the same roller has more checks to make after this one.
    pub(crate) fn continues_after(&self, check: CheckStep) -> bool {
        self.steps
            .iter()
            .any(|&step| matches!(step, Step::Check(next) if next.defender == check.defender && self.needs(step)))
    }

    fn needs(&self, step: Step) -> bool {
        match step {
            Step::Check(CheckStep { defender: None, .. }) => true,
            Step::Check(CheckStep { strike, defender: Some(defender) }) => {
                self.strikes[strike].succeeded && self.strikes[strike].targets.contains(&defender)
            }
            Step::Power(strike) => {
                let Strike { succeeded, targets, evaded_by, power, .. } = &self.strikes[strike];
                let reaches_someone = self.targets.is_empty() || targets.iter().any(|it| !evaded_by.contains(it));
                *succeeded && reaches_someone && !power.is_nothing()
            }
        }
    }

    fn record(&mut self, by: Id, paid: impl IntoIterator<Item = Paid>) {
        self.payments.extend(paid.into_iter().map(|paid| Payment { by, paid }));
    }

    /// Gives the action a new prompt, which everyone may answer again, even if they passed on the last.
    fn reprompt(&mut self, prompt: Id) {
        (self.prompt, self.held) = (prompt, false);
        self.passed.clear();
        self.awaited.clear();
    }
}

impl State {
    pub fn action(&self, prompt: Id) -> Result<&Action, Refusal> {
        self.actions.iter().find(|action| action.prompt == prompt).ok_or_else(Refusal::stale)
    }

    fn replace_action(&mut self, prompt: Id, action: Action) {
        if let Some(place) = self.actions.iter_mut().find(|place| place.prompt == prompt) {
            *place = action;
        }
    }
}
