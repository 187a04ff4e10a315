//! A check's chance when points are spent on it as well as they can be (CHK-18 to CHK-23).

use dice::Chance;

use super::Roller;
use crate::check::{Outcome, Roll};

/// A cap on the points counted, so that the number of outcomes fits in 128 bits.
pub const MOST_POINTS: u8 = 15;

impl Roller {
    /// The chance with `points` spent optimally. `bond` is the strength of the one Bond that may be invoked, or 0.
    pub fn chance_with_points(self, difficulty: i32, points: u8, bond: u8) -> Chance {
        let (worth, certain) = self.worth(difficulty, points, bond);
        Chance::new(worth.iter().sum(), certain * worth.len() as u128)
    }

    /// Like [`Self::chance_with_points`], where `final_roll` turns a fresh roll into the faces that stand. `None` if a
    /// skill has left a face that the die lacks.
    pub(crate) fn chance_from(
        self,
        final_roll: impl Fn(Roll) -> Roll,
        difficulty: i32,
        points: u8,
        bond: u8,
    ) -> Option<Chance> {
        let (worth, certain) = self.worth(difficulty, points, bond);
        let worth_of = |fresh| {
            let ([a, b], [first, second]) = (final_roll(fresh).0, self.dice.map(|die| die.size()));
            ((1..=first).contains(&a) && (1..=second).contains(&b))
                .then(|| worth[usize::from((a - 1) * second + b - 1)])
        };
        Some(Chance::new(self.rolls().map(worth_of).sum::<Option<_>>()?, certain * worth.len() as u128))
    }

    /// For each roll, the numerator of its chance of success with `points` to spend; and their common denominator.
    ///
    /// The chances come from those with one point fewer. A Bond changes no die, so nothing is lost by keeping
    /// it until it turns a failure into a success.
    fn worth(self, difficulty: i32, points: u8, bond: u8) -> (Vec<u128>, u128) {
        let [first, second] = self.dice.map(|die| u128::from(die.size()));
        let mut certain = 1;
        let mut worth: Vec<u128> = self.rolls().map(|roll| self.succeeds(roll, difficulty).into()).collect();
        for _ in 0..points.min(MOST_POINTS) {
            // For each face that is kept, the chance from rerolling the other die.
            let (mut keeping_first, mut keeping_second) = ([0; 13], [0; 13]);
            for (roll, worth) in self.rolls().zip(&worth) {
                keeping_first[usize::from(roll.0[0])] += worth * first;
                keeping_second[usize::from(roll.0[1])] += worth * second;
            }
            let keeping_neither: u128 = worth.iter().sum();
            certain *= first * second;
            for (roll, worth) in self.rolls().zip(&mut worth) {
                let [a, b] = roll.0.map(usize::from);
                *worth = match self.plus(bond.into()).outcome(roll, difficulty) {
                    Outcome::Fumble => 0,
                    Outcome::Failure => keeping_neither.max(keeping_first[a]).max(keeping_second[b]),
                    Outcome::Success | Outcome::Critical => certain,
                };
            }
        }
        (worth, certain)
    }
}
