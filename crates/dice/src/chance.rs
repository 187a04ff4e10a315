use std::fmt;

use serde::Serialize;
use ts_rs::TS;

/// An exact probability: so many of the equally likely outcomes, as a reduced fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Chance {
    hits: u32,
    of: u32,
}

impl Chance {
    pub fn new(hits: u32, of: u32) -> Self {
        let common = gcd(hits, of).max(1);
        Self { hits: hits / common, of: of / common }
    }

    /// Counts the outcomes, all equally likely, that are `true`.
    pub fn of(outcomes: impl IntoIterator<Item = bool>) -> Self {
        let (hits, of) = outcomes.into_iter().fold((0, 0), |(hits, of), hit| (hits + u32::from(hit), of + 1));
        Self::new(hits, of)
    }

    /// The chance that two dice of these sizes land so that `wanted` holds.
    pub fn of_pairs(first: u32, second: u32, wanted: impl Fn(u32, u32) -> bool) -> Self {
        Self::of((1..=first).flat_map(|a| (1..=second).map(move |b| (a, b))).map(|(a, b)| wanted(a, b)))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.hits, self.of)
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_are_reduced() {
        assert_eq!(Chance::of_pairs(6, 6, |a, b| a + b == 7).to_string(), "1/6");
        assert_eq!(Chance::of([false, false]).to_string(), "0/1");
        assert_eq!(Chance::of([true, true]).to_string(), "1/1");
    }
}
