//! Using Destiny and Fate apart from a roll, and gaining, moving and tying Destiny.

mod destiny_uses;
mod fate_uses;
mod growth;
mod relationship;
mod subject;
mod tie;

pub use fate_uses::Boon;
pub use growth::{Direction, Target};
