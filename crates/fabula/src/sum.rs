use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use table::{Arg, Label, Message, msg};

/// A number together with its working, so that what is shown is what is applied.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum(SmallVec<[Term; 3]>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Term {
    amount: i32,
    source: Source,
}

/// Where a term comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// The number that the attack or effect itself gives.
    Base,
    HighRoll,
    Die(crate::Attribute),
    Level,
    Rank,
    Sheet,
    Situation,
    Support,
    Guard,
    Halved,
    Bond(Label),
    Named(Label),
}

impl Sum {
    /// Adds a term, unless it is 0.
    #[inline]
    pub(crate) fn add(&mut self, amount: impl Into<i32>, source: impl FnOnce() -> Source) {
        let amount = amount.into();
        if amount != 0 {
            self.0.push(Term { amount, source: source() });
        }
    }

    #[inline]
    pub(crate) fn plus(mut self, amount: impl Into<i32>, source: Source) -> Self {
        self.add(amount, || source);
        self
    }

    #[inline]
    pub(crate) fn and(mut self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if !other.is_empty() {
            self.0.extend(other.0);
        }
        self
    }

    #[inline]
    pub fn total(&self) -> i32 {
        self.0.iter().map(|term| term.amount).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As modifiers to something else: "+1 +2 (situation)".
    pub(crate) fn signed(&self) -> Arg {
        Arg::run(self.0.iter().map(|term| term.described(Arg::signed(term.amount))))
    }

    /// As a sum of its own: "HR 7 + 6 + 5 (level) = 18".
    pub(crate) fn equation(&self) -> Arg {
        let Some((first, rest)) = self.0.split_first() else { return 0.into() };
        let first = first.described(first.amount.into());
        if rest.is_empty() {
            return first;
        }
        let rest = rest.iter().flat_map(|term| {
            [if term.amount < 0 { "−" } else { "+" }.into(), term.described(term.amount.unsigned_abs().into())]
        });
        Arg::run([first].into_iter().chain(rest).chain(["=".into(), self.total().into()]))
    }
}

impl Term {
    fn described(&self, amount: Arg) -> Arg {
        let source = match &self.source {
            Source::Base => return amount,
            Source::HighRoll => return msg!("term-high-roll", amount = amount).into(),
            Source::Die(attribute) => attribute.message(),
            Source::Level => msg!("term-level"),
            Source::Rank => msg!("term-rank"),
            Source::Sheet => msg!("term-sheet"),
            Source::Situation => msg!("term-situation"),
            Source::Support => msg!("term-support"),
            Source::Guard => msg!("action-guard"),
            Source::Halved => msg!("term-halved"),
            Source::Bond(towards) => msg!("term-bond", towards = towards),
            Source::Named(name) => Message::plain(name),
        };
        msg!("term", amount = amount, source = source).into()
    }
}
