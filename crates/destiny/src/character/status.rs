//! Bad statuses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Id, Label, Message, Refusal, msg};
use ts_rs::TS;

use super::Character;
use crate::basics::limits;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    pub name: Label,
    /// Taken off every check.
    pub penalty: u16,
    pub cannot_act: bool,
    /// The target of a recovery check. At 0, the sufferer's Will is used.
    pub recovery: u16,
}

/// A status that someone is suffering.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActiveStatus {
    pub id: Id,
    pub status: Status,
    /// Set aside with Fate until the time unit ends.
    pub ignored: bool,
}

impl Status {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        limits::named(&self.name)
    }

    pub(crate) fn message(&self) -> Message {
        let penalty = (self.penalty > 0).then(|| Arg::signed(-i32::from(self.penalty)));
        let helpless = self.cannot_act.then(|| msg!("df-status-cannot-act").into());
        Message::plain(Arg::facts([Some(Arg::from(&self.name)), penalty, helpless].into_iter().flatten()))
    }
}

impl Character {
    pub(crate) fn active_status(&self, id: Id) -> Result<&ActiveStatus, Refusal> {
        limits::found(self.statuses.iter().find(|active| active.id == id))
    }

    pub(crate) fn is_affected_by(&self, active: &ActiveStatus) -> bool {
        !self.ignoring_statuses && !active.ignored
    }

    pub(crate) fn statuses_in_effect(&self) -> impl Iterator<Item = &Status> {
        self.statuses.iter().filter(|active| self.is_affected_by(active)).map(|active| &active.status)
    }

    pub(crate) fn may_act(&self) -> Result<(), Refusal> {
        let helpless =
            |status: &Status| Err(Refusal::rule("BASE-26", msg!("df-helpless", who = self, status = &status.name)));
        let statuses = self.statuses_in_effect().filter(|status| status.cannot_act).map(helpless);
        Refusal::all(std::iter::once(self.must_stand()).chain(statuses))
    }

    pub(crate) fn must_stand(&self) -> Result<(), Refusal> {
        Refusal::unless(!self.is_down(), "BASE-23", || msg!("df-is-down", who = self))
    }
}
