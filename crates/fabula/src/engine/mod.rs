//! The state of a table, its commands, and the loop that plays one until it needs an answer.

mod command;
mod document;
mod game;
mod pending;
mod prompt;
mod request;
mod ruling;
mod state;
mod unseen;

pub use command::Command;
pub use document::Document;
pub(crate) use game::{Game, Step, Steps};
pub use pending::Payment;
pub use prompt::{Answer, Prompt, Question};
pub use request::{Proposal, Request, RequestStep};
pub use ruling::Adjustment;
pub use state::State;
