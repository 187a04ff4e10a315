//! Where die faces come from, and exact chances.
//!
//! Rules take a [`Dice`] and never ask which one, so live play, tests and simulations run the same code.
//!
//! ```
//! use dice::{Chance, Dice, Scripted, d8};
//!
//! let mut dice = Scripted::new([d8(7), d8(2)]);
//! assert_eq!(dice.roll(8) + dice.roll(8), 9);
//!
//! let ten_or_more = Chance::of_pairs(8, 8, |a, b| a + b >= 10);
//! assert_eq!(ten_or_more.to_string(), "7/16");
//! ```

mod chance;
mod distribution;
pub mod notation;
mod scripted;
mod seeded;

pub use chance::{Chance, Mean};
pub use distribution::{Distribution, Keep};
pub use scripted::{Scripted, d6, d8, d10, d12};
pub use seeded::Seeded;

use serde::{Deserialize, Serialize};

/// A source of die faces.
pub trait Dice {
    /// Rolls one die, giving a face from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;
}

/// One die as it landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub sides: u32,
    pub shows: u32,
}
