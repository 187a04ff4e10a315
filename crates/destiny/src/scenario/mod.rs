//! Time units and turns, and the beginning and settlement of a scenario.

mod settlement;
mod time;

pub use settlement::{AwardSize, Settlement, SettlementStep, Statement, StatementLine};
pub use time::{Combat, Time};
