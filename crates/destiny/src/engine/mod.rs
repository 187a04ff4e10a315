//! The state, the commands, and how a command is played, waits for an answer, or is cut short.

mod command;
mod context;
mod dispatch;
mod label;
mod pending;
mod question;
mod state;

pub use command::Command;
pub(crate) use context::{Done, Halt, Permissions, PlayContext, Sum, has_faces};
pub(crate) use dispatch::AllOnes;
pub(crate) use pending::Ending;
pub use question::{Need, Question};
pub use state::{Phase, State};
