//! Rolling again and again until the total reaches a goal. An outcome below zero counts as zero.

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::Distribution;
use crate::{Chance, Mean};

impl Distribution {
    /// The chance of having reached the goal after one roll, after two, and so on for ever.
    pub fn chances_to_reach(&self, goal: usize) -> impl Iterator<Item = Chance> {
        // The ways to stand at each total that falls short.
        let mut short: Vec<_> = (0..goal).map(|total| BigUint::from(u8::from(total == 0))).collect();
        let mut all = BigUint::one();
        std::iter::repeat_with(move || {
            for total in (0..goal).rev() {
                let arrivals = self.steps().filter_map(|(step, ways)| Some(&short[total.checked_sub(step)?] * ways));
                short[total] = arrivals.sum();
            }
            all *= &self.total;
            Chance::from_ways(&(&all - short.iter().sum::<BigUint>()), &all)
        })
    }

    /// How many rolls it takes on average, unless no roll makes any progress.
    pub fn rolls_to_reach(&self, goal: usize) -> Option<Mean> {
        let forward = || self.steps().filter(|(step, _)| *step > 0);
        let moving: BigUint = forward().map(|(_, ways)| ways).sum();
        if moving.is_zero() {
            return None;
        }
        // `rolls[n] / powers[n]` is the mean with `n` to go: the wait for a roll that moves, and then what it leaves.
        let (mut rolls, mut powers) = (vec![BigUint::ZERO], vec![BigUint::one()]);
        for left in 1..=goal {
            let rest = forward().filter(|(step, _)| *step < left);
            let rest: BigUint = rest.map(|(step, ways)| ways * &rolls[left - step] * &powers[step - 1]).sum();
            rolls.push(&self.total * &powers[left - 1] + rest);
            powers.push(&powers[left - 1] * &moving);
        }
        Some(Mean(BigRational::new(rolls.pop()?.into(), powers.pop()?.into())))
    }

    fn steps(&self) -> impl Iterator<Item = (usize, &BigUint)> {
        self.ways.iter().map(|(&step, ways)| (step.try_into().unwrap_or(0), ways))
    }
}
