//! Characters arriving and leaving, and the changes that people make to them by hand.

mod arrival;
mod by_hand;
mod status;

pub use arrival::Arrival;
pub use by_hand::{Amount, Counter};
