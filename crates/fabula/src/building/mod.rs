//! What is made before play: heroes, foes and scenes.

mod prepared;

pub use prepared::{Challenge, PreparedClock, PreparedScene, Troop};
