//! Input limits, the reading of percentile dice, and the table's settings.

pub(crate) mod limits;
mod percentile;
mod settings;

pub use percentile::{Mode, Outcome};
pub use settings::{CapCounts, DestinyBasis, PriceStage, RecoveryBlock, Rounding, Settings};
