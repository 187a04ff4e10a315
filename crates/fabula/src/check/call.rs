//! The GM calls for a check (CHK-5).

use serde::{Deserialize, Serialize};
use table::{Arg, Card, Id, Label, Message, msg};
use ts_rs::TS;

use crate::ability::describe::formula;
use crate::game::Game;
use crate::{Attribute, Check, Difficulty, Purpose, RollOptions, Stake, Verdict, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub kind: CallKind,
    /// In a Group Check, these are the supporters.
    pub rollers: Vec<Id>,
    pub attributes: [Attribute; 2],
    /// What is attempted, and what failure costs.
    #[serde(default)]
    pub goal: Label,
    #[serde(default)]
    pub options: RollOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum CallKind {
    /// Each roller makes their own.
    Plain {
        difficulty: Difficulty,
        stake: Option<Stake>,
    },
    Open,
    Opposed,
    Group {
        leader: Id,
        difficulty: Difficulty,
        stake: Option<Stake>,
    },
}

impl CallKind {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Plain { .. } => msg!("check-plain"),
            Self::Open => msg!("check-open"),
            Self::Opposed => msg!("check-opposed"),
            Self::Group { .. } => msg!("check-group"),
        }
    }
}

impl Game<'_, '_> {
    pub fn call_check(&mut self, call: &Call) -> Verdict {
        limits::text(&call.goal, limits::NAME)?;
        let mut rollers = call.rollers.clone();
        if let CallKind::Group { leader, .. } = call.kind {
            rollers.retain(|&supporter| supporter != leader);
            rollers.insert(0, leader);
        }
        self.state.distinct(&rollers, if call.kind == CallKind::Opposed { 2 } else { 1 }, limits::CREATURES)?;
        for &roller in &rollers {
            self.cx.enforce(self.state.creature(roller)?.must_be_present())?;
        }
        if let CallKind::Plain { stake: Some(stake), .. } | CallKind::Group { stake: Some(stake), .. } = call.kind {
            self.state.clock(stake.clock)?;
        }
        self.announce(|state| {
            let terms =
                [formula(call.attributes, 0)].into_iter().chain((!call.goal.is_blank()).then(|| (&call.goal).into()));
            let headline = msg!("journal-calls", kind = call.kind.message(), names = state.names(&rollers));
            Card::new(headline).working([Message::plain(Arg::facts(terms))])
        });

        let check =
            |roller, purpose| Check::new(roller, call.attributes, purpose).for_goal(&call.goal).with(call.options);
        match call.kind {
            CallKind::Plain { difficulty, stake } => {
                rollers.iter().try_for_each(|&roller| self.call_on(check(roller, Purpose::Plain { difficulty, stake })))
            }
            CallKind::Open => rollers.iter().try_for_each(|&roller| self.call_on(check(roller, Purpose::Open))),
            CallKind::Opposed => self.oppose(call, &rollers),
            CallKind::Group { leader, difficulty, stake } => {
                self.gather(check(leader, Purpose::Plain { difficulty, stake }), &rollers[1..])
            }
        }
    }
}
