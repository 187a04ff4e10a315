//! The rules of Fabula Ultima.
#![allow(dead_code)]

mod ability;
mod affinity;
mod attribute;
mod bond;
pub mod limits;
mod sheet;
mod status;
pub mod view {
    mod types;
    pub use types::*;
}
mod villain;

pub use ability::*;
pub use affinity::{Affinity, DamageType};
pub use attribute::{Attribute, Attributes, Die};
pub use bond::{Bond, Emotion};
pub use sheet::*;
pub use status::Status;
pub use villain::{Side, Tier};
