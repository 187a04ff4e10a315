//! Exact distributions: whole numbers of equally likely ways, over one total that is reduced only for output.

mod pool;
mod race;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Zero};

pub use pool::Keep;

use crate::{Chance, Mean};

/// Every outcome of a roll, with its exact chance.
///
/// ```
/// use dice::Distribution;
///
/// let three_d6 = Distribution::die(6).repeat(3);
/// assert_eq!(three_d6.chance(|&total| total >= 16).to_string(), "5/108");
/// assert_eq!(three_d6.mean().rounded(), "10.5");
/// ```
#[derive(Clone, Debug)]
pub struct Distribution<T = i64> {
    /// The number of ways in which each outcome comes up. It is never 0.
    ways: BTreeMap<T, BigUint>,
    total: BigUint,
}

/// Outcomes that are all equally likely.
impl<T: Ord> FromIterator<T> for Distribution<T> {
    fn from_iter<I: IntoIterator<Item = T>>(outcomes: I) -> Self {
        let mut counts = BTreeMap::new();
        outcomes.into_iter().for_each(|outcome| *counts.entry(outcome).or_insert(0_u64) += 1);
        Self::counted(counts)
    }
}

impl<T: Ord> Distribution<T> {
    pub fn certain(outcome: T) -> Self {
        Self::from_iter([outcome])
    }

    /// Outcomes with how often each comes up.
    pub fn counted(outcomes: impl IntoIterator<Item = (T, u64)>) -> Self {
        Self::weighted(outcomes.into_iter().map(|(outcome, count)| (outcome, count.into())))
    }

    fn weighted(outcomes: impl IntoIterator<Item = (T, BigUint)>) -> Self {
        let (mut ways, mut total) = (BTreeMap::<T, BigUint>::new(), BigUint::ZERO);
        for (outcome, count) in outcomes.into_iter().filter(|(_, count)| !count.is_zero()) {
            total += &count;
            *ways.entry(outcome).or_default() += count;
        }
        Self { ways, total }
    }

    /// What can happen, from the least to the greatest.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.ways.keys()
    }

    /// The size in bits of the distribution's counts, for estimating the cost of arithmetic on them.
    pub(crate) fn bits(&self) -> u64 {
        self.total.bits()
    }

    pub fn chances(&self) -> impl Iterator<Item = (&T, Chance)> {
        self.ways.iter().map(|(outcome, ways)| (outcome, Chance::from_ways(ways, &self.total)))
    }

    pub fn chance(&self, wanted: impl Fn(&T) -> bool) -> Chance {
        let hits = self.ways.iter().filter(|(outcome, _)| wanted(outcome)).map(|(_, ways)| ways).sum();
        Chance::from_ways(&hits, &self.total)
    }

    /// The least outcome with at least `part` in `of` of all rolls at or below it.
    pub fn quantile(&self, part: u32, of: u32) -> Option<&T> {
        let (wanted, mut seen) = (&self.total * part, BigUint::ZERO);
        self.ways.iter().find_map(|(outcome, ways)| {
            seen += ways * of;
            (seen >= wanted).then_some(outcome)
        })
    }

    pub fn map<U: Ord>(&self, change: impl Fn(&T) -> U) -> Distribution<U> {
        Distribution::weighted(self.ways.iter().map(|(outcome, ways)| (change(outcome), ways.clone())))
    }

    /// The distribution of two independent rolls, with their outcomes combined by a function.
    pub fn with<U, V: Ord>(&self, other: &Distribution<U>, join: impl Fn(&T, &U) -> V) -> Distribution<V> {
        let pairs = self.ways.iter().flat_map(|ours| other.ways.iter().map(move |theirs| (ours, theirs)));
        Distribution::weighted(pairs.map(|((ours, these), (theirs, those))| (join(ours, theirs), these * those)))
    }

    /// The distribution of a second roll that depends on this roll's outcome.
    pub fn then<U: Ord>(&self, next: impl Fn(&T) -> Distribution<U>) -> Distribution<U> {
        let branches: Vec<_> = self.ways.iter().map(|(outcome, ways)| (ways, next(outcome))).collect();
        let common = branches.iter().fold(BigUint::one(), |common, (_, branch)| common.lcm(&branch.total));
        Distribution::weighted(branches.into_iter().flat_map(|(ways, branch)| {
            let scale = ways * &common / &branch.total;
            branch.ways.into_iter().map(move |(outcome, ways)| (outcome, ways * &scale))
        }))
    }
}

impl Distribution {
    pub fn mean(&self) -> Mean {
        let sum: BigInt = self.ways.iter().map(|(&outcome, ways)| BigInt::from(ways.clone()) * outcome).sum();
        Mean(BigRational::new(sum, self.total.clone().max(BigUint::one()).into()))
    }
}
