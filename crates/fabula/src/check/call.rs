//! The GM calls for a check (CHK-5).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Card, Id, Label, Message, Refusal, msg};
use ts_rs::TS;

use crate::activation::formula;
use crate::basics::{Attribute, OptionalRule, Verdict, limits};
use crate::check::{Check, Difficulty, Purpose, RollOptions, Stake};
use crate::engine::{Game, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub kind: CallKind,
    /// Who rolls. In a Group Check, these are the supporters.
    pub rollers: Vec<Id>,
    pub attributes: [Attribute; 2],
    /// What is attempted, and what failure costs.
    #[serde(default)]
    pub goal: Label,
    #[serde(default)]
    pub options: RollOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum CallKind {
    /// Each roller makes their own.
    Plain {
        difficulty: Difficulty,
        stake: Option<Stake>,
    },
    Open,
    Opposed,
    /// An Objective that one opponent resists (ADD-11). The first roller acts, and the second resists.
    Contested {
        stake: Stake,
    },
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
            Self::Contested { .. } => msg!("check-contested"),
            Self::Group { .. } => msg!("check-group"),
        }
    }
}

impl Check {
    /// Whether no rule fixes the check's attributes, and no supporter has rolled them already.
    pub(crate) fn has_free_attributes(&self) -> bool {
        matches!(self.purpose, Purpose::Plain { .. } | Purpose::Open) && self.group.is_empty()
    }
}

impl State {
    /// ADD-22.
    pub(crate) fn may_pick_attribute(&self, check: &Check) -> Verdict {
        if check.rolled.is_some() || !check.has_free_attributes() {
            return Err(Refusal::invalid(msg!("check-attributes-fixed")).citing("ADD-22"));
        }
        self.settings.must_use(OptionalRule::PickAnAttribute)
    }
}

impl Game<'_, '_> {
    pub(super) fn pick_attribute(&mut self, mut check: Check, attribute: Attribute) -> Verdict {
        self.cx.enforce(self.state.may_pick_attribute(&check))?;
        check.attributes[1] = attribute;
        self.announce(|state| {
            Card::new(msg!("named", name = state.name(check.roller), what = formula(check.attributes, 0)))
        });
        self.roll_check(check)
    }

    pub fn call_check(&mut self, call: &Call) -> Verdict {
        limits::text(&call.goal, limits::NAME)?;
        let mut rollers = call.rollers.clone();
        if let CallKind::Group { leader, .. } = call.kind {
            rollers.retain(|&supporter| supporter != leader);
            rollers.insert(0, leader);
        }
        match call.kind {
            CallKind::Contested { .. } => {
                self.state.distinct(&rollers, 2, 2).map_err(|refusal| refusal.citing("ADD-11"))
            }
            CallKind::Opposed => self.state.distinct(&rollers, 2, limits::CREATURES),
            _ => self.state.distinct(&rollers, 1, limits::CREATURES),
        }?;
        for &roller in &rollers {
            self.cx.enforce(self.state.creature(roller)?.must_be_present())?;
        }
        if let CallKind::Plain { stake: Some(stake), .. }
        | CallKind::Group { stake: Some(stake), .. }
        | CallKind::Contested { stake } = call.kind
        {
            self.state.clock(stake.clock)?;
        }
        self.tell(|state, seat| {
            // A Contested Objective always has a clock, so its name would tell of a secret one.
            let kind = match call.kind {
                CallKind::Contested { stake } if state.clock_seen_by(seat, stake.clock).is_err() => CallKind::Opposed,
                kind => kind,
            };
            let terms =
                [formula(call.attributes, 0)].into_iter().chain((!call.goal.is_blank()).then(|| (&call.goal).into()));
            let headline = msg!("journal-calls", kind = kind.message(), names = state.names(&rollers));
            Card::new(headline).working([Message::plain(Arg::facts(terms))])
        });

        let check =
            |roller, purpose| Check::new(roller, call.attributes, purpose).for_goal(&call.goal).with(call.options);
        match call.kind {
            CallKind::Plain { difficulty, stake } => {
                rollers.iter().try_for_each(|&roller| self.call_on(check(roller, Purpose::Plain { difficulty, stake })))
            }
            CallKind::Open => rollers.iter().try_for_each(|&roller| self.call_on(check(roller, Purpose::Open))),
            CallKind::Opposed => self.oppose(call, &rollers, None),
            CallKind::Contested { stake } => {
                // On the roller's own turn, it is their Objective action (CLK-6).
                if self.state.may_act(self.state.creature(rollers[0])?).is_ok() {
                    self.begin_action(self.state.turn().map(|turn| turn.id), rollers[0])?;
                }
                self.oppose(call, &rollers, Some((rollers[0], stake)))
            }
            CallKind::Group { leader, difficulty, stake } => {
                self.start_group_check(check(leader, Purpose::Plain { difficulty, stake }), &rollers[1..])
            }
        }
    }
}
