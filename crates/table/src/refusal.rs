use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{Blocked, Message, Phrasebook, msg};

/// Why a command changed nothing. Its reason holds only what the refused seat may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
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
        Self { ground: Ground::Rule, rule: Some(rule), reason }
    }

    #[cold]
    pub fn invalid(reason: Message) -> Self {
        Self { ground: Ground::Invalid, rule: None, reason }
    }

    #[cold]
    pub fn stale() -> Self {
        Self { ground: Ground::Stale, rule: None, reason: msg!("refusal-stale") }
    }

    pub fn forbidden(reason: Message) -> Self {
        Self { ground: Ground::Forbidden, rule: None, reason }
    }

    /// Names the rule behind a refusal that cannot be waived.
    pub fn citing(self, rule: &'static str) -> Self {
        Self { rule: Some(rule), ..self }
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
