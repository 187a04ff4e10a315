use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Dice;

/// Fair dice. ChaCha is used by name because `StdRng` may change between releases of `rand`.
#[derive(Clone, Debug)]
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    /// The same seed gives the same faces on every machine.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One of a seed's many independent sequences, so that work can be shared out in any order.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_stream(stream);
        dice
    }

    /// Dice that nobody can predict, for live play.
    pub fn from_os() -> Self {
        Self(ChaCha8Rng::from_rng(&mut rand::rng()))
    }
}

impl Dice for Seeded {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn faces(seed: u64) -> Vec<u32> {
        let mut dice = Seeded::new(seed);
        (0..200).map(|_| dice.roll(6)).collect()
    }

    #[test]
    fn a_die_shows_each_of_its_faces_and_no_other() {
        assert_eq!(BTreeSet::from_iter(faces(1)), (1..=6).collect());
    }

    #[test]
    fn a_seed_decides_the_faces() {
        assert_eq!(faces(1), faces(1));
        assert_ne!(faces(1), faces(2));
    }
}
