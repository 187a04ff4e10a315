//! Bad statuses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Card, Id, Label, Message, Refusal, msg, same_name};
use ts_rs::TS;

use crate::referee::{Done, Referee};
use crate::{Character, State, limits};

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
pub struct Affliction {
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
    pub(crate) fn affliction(&self, id: Id) -> Result<&Affliction, Refusal> {
        limits::found(self.statuses.iter().find(|affliction| affliction.id == id))
    }

    pub(crate) fn feels(&self, affliction: &Affliction) -> bool {
        !self.ignoring_statuses && !affliction.ignored
    }

    pub(crate) fn felt_statuses(&self) -> impl Iterator<Item = &Status> {
        self.statuses.iter().filter(|affliction| self.feels(affliction)).map(|affliction| &affliction.status)
    }

    pub(crate) fn may_act(&self) -> Result<(), Refusal> {
        let helpless =
            |status: &Status| Err(Refusal::rule("BASE-26", msg!("df-helpless", who = self, status = &status.name)));
        let statuses = self.felt_statuses().filter(|status| status.cannot_act).map(helpless);
        Refusal::all(std::iter::once(self.must_stand()).chain(statuses))
    }

    pub(crate) fn must_stand(&self) -> Result<(), Refusal> {
        Refusal::unless(!self.is_down(), "BASE-23", || msg!("df-is-down", who = self))
    }

    /// A status of the same name is replaced, so that penalties do not pile up from one cause.
    pub(crate) fn suffer(&mut self, status: &Status, referee: &mut Referee) {
        if let Some(known) = self.statuses.iter_mut().find(|known| same_name(&known.status.name, &status.name)) {
            known.status = status.clone();
        } else {
            let id = referee.id_for(self);
            self.statuses.push(Affliction { id, status: status.clone(), ignored: false });
        }
    }

    pub(crate) fn cure(&mut self, id: Id, referee: &mut Referee) {
        if let Some(index) = self.statuses.iter().position(|affliction| affliction.id == id) {
            let name = self.statuses.remove(index).status.name;
            referee.tell(self, Card::new(msg!("df-recovers-from", who = &*self, status = name)), []);
        }
    }
}

impl State {
    pub(crate) fn inflict(&mut self, who: Id, status: &Status, referee: &mut Referee) -> Done {
        status.validate()?;
        let sufferer = self.character_mut(who)?;
        limits::listed(sufferer.statuses.len() + 1)?;
        sufferer.suffer(status, referee);
        let card = Card::new(msg!("df-suffers", who = &*sufferer, status = &status.name));
        referee.tell(sufferer, card, [status.message()]);
        Ok(())
    }

    pub(crate) fn cure(&mut self, who: Id, status: Id, referee: &mut Referee) -> Done {
        let sufferer = self.character_mut(who)?;
        sufferer.affliction(status)?;
        sufferer.cure(status, referee);
        Ok(())
    }
}
