//! A check's chance when points are spent on it as well as they can be (CHK-18 to CHK-23).

use dice::Chance;

use super::Roller;
use crate::check::{Outcome, Roll};

/// No more than this many are counted, so that the ways fit 128 bits.
pub const MOST_POINTS: u8 = 15;

impl Roller {
    /// `bond` is the strength of the one Bond that may be invoked, or 0.
    pub fn chance_with_points(self, difficulty: i32, points: u8, bond: u8) -> Chance {
        let (worth, certain) = self.worth(difficulty, points, bond);
        Chance::new(worth.iter().sum(), certain * worth.len() as u128)
    }

    /// The same, where a fresh roll is turned into its `pending_hit`. Nothing, if a skill has left a face that no die has.
    pub(crate) fn chance_from(
        self,
        pending_hit: impl Fn(Roll) -> Roll,
        difficulty: i32,
        points: u8,
        bond: u8,
    ) -> Option<Chance> {
        let (worth, certain) = self.worth(difficulty, points, bond);
        let worth_of = |fresh| {
            let ([a, b], [first, second]) = (pending_hit(fresh).0, self.dice.map(|die| die.size()));
            ((1..=first).contains(&a) && (1..=second).contains(&b))
                .then(|| worth[usize::from((a - 1) * second + b - 1)])
        };
        Some(Chance::new(self.rolls().map(worth_of).sum::<Option<_>>()?, certain * worth.len() as u128))
    }

    /// The chance of success from each roll with so many points in hand, and what those chances are out of.
    ///
    /// Each comes from every roll's worth with one point fewer. A Bond changes no die, so nothing is lost by keeping
    /// it until it turns a failure into a success.
    fn worth(self, difficulty: i32, points: u8, bond: u8) -> (Vec<u128>, u128) {
        let [first, second] = self.dice.map(|die| u128::from(die.size()));
        let mut certain = 1;
        let mut worth: Vec<u128> = self.rolls().map(|roll| self.succeeds(roll, difficulty).into()).collect();
        for _ in 0..points.min(MOST_POINTS) {
            // By the face that is kept, the worth of rolling the other die.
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
