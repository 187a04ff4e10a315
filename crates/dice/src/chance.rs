use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use ts_rs::TS;

/// An exact probability: so many of the equally likely outcomes, as a reduced fraction of any size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "{ hits: number, of: number }")]
pub struct Chance(BigRational);

/// An exact average.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mean(pub(crate) BigRational);

impl Chance {
    /// The chance of so many outcomes out of a total. If the total is 0, the chance is 0.
    pub fn new(hits: u128, of: u128) -> Self {
        Self::reduced(hits, of.max(1))
    }

    fn reduced<Word: Integer + Copy + Into<BigInt>>(hits: Word, of: Word) -> Self {
        let common = hits.gcd(&of);
        Self(BigRational::new_raw((hits / common).into(), (of / common).into()))
    }

    pub(crate) fn from_ways(hits: &BigUint, of: &BigUint) -> Self {
        // Reducing is most of what a chance costs, and machine words do it many times faster.
        match (hits.to_u128(), of.to_u128()) {
            (Some(hits), Some(of)) => Self::new(hits, of),
            _ => Self(BigRational::new(hits.clone().into(), of.clone().into())),
        }
    }

    /// Counts the outcomes, all equally likely, that are `true`.
    pub fn of(outcomes: impl IntoIterator<Item = bool>) -> Self {
        let (hits, of) = outcomes.into_iter().fold((0, 0_u32), |(hits, of), hit| (hits + u32::from(hit), of + 1));
        Self::reduced(hits, of.max(1))
    }

    /// The chance that two dice of these sizes land so that `wanted` holds.
    pub fn of_pairs(first: u32, second: u32, wanted: impl Fn(u32, u32) -> bool) -> Self {
        Self::of((1..=first).flat_map(|a| (1..=second).map(move |b| (a, b))).map(|(a, b)| wanted(a, b)))
    }

    /// The chance that the event does not happen.
    pub fn complement(&self) -> Self {
        Self(BigRational::new_raw(self.0.denom() - self.0.numer(), self.0.denom().clone()))
    }

    /// The chance of both of two independent events.
    pub fn and(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    /// The conditional chance of this event, given a `wider` one that contains it. It is 0 if `wider` is impossible.
    pub fn given(&self, wider: &Self) -> Self {
        if wider.0.is_zero() { wider.clone() } else { Self(&self.0 / &wider.0) }
    }

    /// The chance that it happens on every one of so many tries.
    pub fn always(&self, tries: u32) -> Self {
        Self(BigRational::new_raw(self.0.numer().pow(tries), self.0.denom().pow(tries)))
    }

    /// The chance that it happens at least once in so many tries.
    pub fn within(&self, tries: u32) -> Self {
        self.complement().always(tries).complement()
    }

    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or_default()
    }

    /// The N of "at most 1 in N".
    pub fn one_in(&self) -> u64 {
        self.0.denom().checked_div(self.0.numer()).and_then(|times| times.to_u64()).unwrap_or(u64::MAX)
    }

    /// The chance as a rounded percentage. It is 0% only if impossible, and 100% only if certain.
    pub fn percent(&self, decimals: u8) -> String {
        let per_point = 10_u64.pow(decimals.into());
        let written = |steps: u64| format!("{:.*}%", decimals.into(), steps as f64 / per_point as f64);
        let all = 100 * per_point;
        match (&self.0 * BigInt::from(all)).round().to_u64().unwrap_or_default() {
            0 if self.0.is_zero() => "0%".into(),
            0 => format!("<{}", written(1)),
            _ if self.0.is_one() => "100%".into(),
            steps if steps == all => format!(">{}", written(all - 1)),
            steps => written(steps),
        }
    }
}

/// The chance of any one of some events that exclude each other.
impl std::iter::Sum for Chance {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        Self(chances.map(|chance| chance.0).sum())
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.0.numer(), self.0.denom())
    }
}

/// A browser's numbers hold 53 bits, so a longer fraction is sent shortened, but never to impossible or certain.
impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let excess = self.0.denom().bits().saturating_sub(f64::MANTISSA_DIGITS.into());
        let [hits, of] = [self.0.numer(), self.0.denom()].map(|part| (part >> excess).to_u64().unwrap_or_default());
        let mut fields = serializer.serialize_struct("Chance", 2)?;
        fields.serialize_field("hits", &if excess == 0 { hits } else { hits.clamp(1, of - 1) })?;
        fields.serialize_field("of", &of)?;
        fields.end()
    }
}

impl Mean {
    /// The average of `count` numbers that add up to `sum`. It is 0 if `count` is 0.
    pub fn new(sum: impl Into<BigInt>, count: u64) -> Self {
        Self(BigRational::new(sum.into(), count.max(1).into()))
    }

    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or_default()
    }

    /// The mean as text, rounded to one decimal place.
    pub fn rounded(&self) -> String {
        format!("{:.1}", self.to_f64()).replace('-', "−")
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.0.numer(), self.0.denom())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn chance(hits: u128, of: u128) -> Chance {
        Chance::new(hits, of)
    }

    #[test]
    fn chances_are_reduced() {
        assert_eq!(Chance::of_pairs(6, 6, |a, b| a + b == 7).to_string(), "1/6");
        assert_eq!(Chance::of([false, false]).to_string(), "0/1");
        assert_eq!(Chance::of([true, true]).to_string(), "1/1");
    }

    #[test]
    fn a_second_try_is_a_second_die() {
        assert_eq!(chance(1, 6).within(2), Chance::of_pairs(6, 6, |a, b| a == 6 || b == 6));
    }

    #[test]
    fn rounding_never_makes_a_chance_impossible_or_certain() {
        let chances = [chance(0, 1), chance(1, 5000), chance(7, 8), chance(4999, 5000), chance(1, 1)];

        assert_eq!(chances.each_ref().map(|chance| chance.percent(0)), ["0%", "<1%", "88%", ">99%", "100%"]);
        assert_eq!(chances.map(|chance| chance.percent(1)), ["0%", "<0.1%", "87.5%", ">99.9%", "100%"]);
    }

    #[test]
    fn a_long_fraction_fits_a_browsers_numbers() {
        let nearly_certain = chance(1, 2).within(200);

        assert_eq!(json!(chance(26, 40)), json!({"hits": 13, "of": 20}));
        assert_eq!(json!(nearly_certain), json!({"hits": (1_u64 << 52) - 1, "of": 1_u64 << 52}));
        assert_eq!(json!(nearly_certain.complement()), json!({"hits": 1, "of": 1_u64 << 52}));
    }
}
