//! Plays a Fabula Ultima fight many times over, and counts how it goes.
//!
//! The crate holds no rule. [`Tactics`] choose commands, as players would, and the same [`Ruleset::play`] that
//! serves a live table resolves them, with a journal that writes nothing.
//!
//! ```
//! use sim::{Lineup, Plan, Progress, Simulation};
//!
//! let simulation = Simulation::new(&Lineup::demo(), Plan { runs: 20, ..Plan::default() })?;
//! let tally = simulation.run(2, &Progress::default());
//! assert_eq!(tally, simulation.run(1, &Progress::default()));
//! # Ok::<(), table::Refusal>(())
//! ```
//!
//! [`Ruleset::play`]: table::Ruleset::play

mod fight;
mod ignored;
mod lineup;
mod report;
mod simulation;
mod tactics;
mod tally;

pub use fight::{Ending, MOST_ROUNDS, Replay};
pub use ignored::Ignored;
pub use lineup::Lineup;
pub use report::{Member, Report, Sample};
pub use simulation::{MOST_RUNS, Plan, Progress, Simulation};
pub use tactics::Tactics;
pub use tally::{Account, Tally};
