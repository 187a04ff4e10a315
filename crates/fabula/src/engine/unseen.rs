//! Refuses a player's command that names a foe that is away, exactly as if the foe did not exist.

use table::{Id, Refusal, Seat};

use crate::activation::QuickEffect;
use crate::basics::Verdict;
use crate::check::Spend;
use crate::conflict::{Action, Activity};
use crate::engine::{Answer, Command, State};

impl State {
    /// Must run before any rule, since a rule's refusal would reveal the foe and its name.
    pub(crate) fn must_see_targets(&self, seat: &Seat, command: &Command) -> Verdict {
        let is_seen = |&id: &Id| self.find(id).is_some_and(|creature| creature.is_seen_by(seat));
        if seat.is_gm() || targets(command).iter().all(is_seen) { Ok(()) } else { Err(Refusal::stale()) }
    }
}

/// Whom a player's command names, where that may be someone other than a hero.
fn targets(command: &Command) -> Vec<Id> {
    match command {
        Command::Act { action, .. } | Command::Answer { answer: Answer::FreeAction(action), .. } => match action {
            Action::Use(chosen) => chosen.targets.to_vec(),
            Action::TwoWeapons { targets, .. } => targets.to_vec(),
            Action::Guard { cover } => Vec::from_iter(*cover),
            Action::Hinder { target, .. } => vec![*target],
            Action::Study { subject, .. } => Vec::from_iter(subject.creature()),
            Action::Equipment(_) | Action::Objective { .. } | Action::Recover | Action::Other { .. } => Vec::new(),
        },
        Command::Answer { answer: Answer::Trigger { targets, .. }, .. }
        | Command::QuickEffect(QuickEffect { targets, .. }) => targets.clone(),
        &(Command::Minor { activity: Activity::Hand { to: target, .. }, .. }
        | Command::Teamwork { leader: target, .. }
        | Command::SpendOpportunity {
            spend:
                Spend::Advantage { ally: target }
                | Spend::Affliction { target, .. }
                | Spend::Scan { target, .. }
                | Spend::Ground { flier: target },
            ..
        }) => vec![target],
        _ => Vec::new(),
    }
}
