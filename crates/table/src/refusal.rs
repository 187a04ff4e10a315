use std::ops::Deref;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{Blocked, Message, Phrasebook, msg};

/// Why a command changed nothing. It is boxed, so that the verdicts that rules pass to each other fit in a register.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Box<Objection>);

/// Its reason holds only what the refused seat may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub ground: Ground,
    /// The id of the rule in the rules index, such as `ATK-2`.
    pub rule: Option<&'static str>,
    pub reason: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// A rule of the game says no. The GM may waive it.
    Rule,
    /// The command makes no sense, so there is nothing to waive.
    Invalid,
    /// The turn, check or prompt that the command answers has passed.
    Stale,
    /// This seat may not do that.
    Forbidden,
}

impl Refusal {
    #[cold]
    pub fn rule(rule: &'static str, reason: Message) -> Self {
        Self(Box::new(Objection { ground: Ground::Rule, rule: Some(rule), reason }))
    }

    #[cold]
    pub fn invalid(reason: Message) -> Self {
        Self(Box::new(Objection { ground: Ground::Invalid, rule: None, reason }))
    }

    #[cold]
    pub fn stale() -> Self {
        Self(Box::new(Objection { ground: Ground::Stale, rule: None, reason: msg!("refusal-stale") }))
    }

    #[cold]
    pub fn forbidden(reason: Message) -> Self {
        Self(Box::new(Objection { ground: Ground::Forbidden, rule: None, reason }))
    }

    /// Names the rule behind a refusal that cannot be waived.
    pub fn citing(mut self, rule: &'static str) -> Self {
        self.0.rule = Some(rule);
        self
    }

    pub fn into_reason(self) -> Message {
        self.0.reason
    }

    /// Passes if `holds`, and otherwise refuses by `rule`.
    #[inline]
    pub fn unless(holds: bool, rule: &'static str, reason: impl FnOnce() -> Message) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::rule(rule, reason())) }
    }

    /// The refusal as its reader sees it.
    pub fn shown(&self, book: &dyn Phrasebook) -> Blocked {
        Blocked { ground: self.ground, rule: self.rule, reason: book.say(&self.reason) }
    }
}

impl Deref for Refusal {
    type Target = Objection;

    fn deref(&self) -> &Objection {
        &self.0
    }
}
