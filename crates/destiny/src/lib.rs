//! The rules of Destiny & Fate (宿命・命運): percentile checks, the two ledgers that bend them, and the settlement
//! that ends a scenario. `docs/rules/destiny.md` lists the rule ids that refusals and tests cite.
//!
//! ```
//! use destiny::{Command, Destiny, Plan, Profile, Rating, State};
//! use dice::{Scripted, d10};
//! use table::{Context, Id, Library, Memory, Ruleset, Seat};
//!
//! let profile = Box::new(Profile { name: "Aoi".into(), starting_fate: 10, ..Profile::default() });
//! let mut plan = Plan::new(Id(1), Rating::Typed(45));
//! plan.effort.fate = 1;
//!
//! let (mut state, mut dice, mut memory) = (State::default(), Scripted::new([d10(7), d10(5)]), Memory::default());
//! for command in [Command::AddCharacter { profile, arrival: Default::default() }, Command::Check(Box::new(plan))] {
//!     let mut cx = Context::new(&mut dice, &mut memory);
//!     Destiny::play(&mut state, &Seat::Gm, &command, &Library::new(), &mut cx).unwrap();
//! }
//!
//! // 57 is under 45 + 20, so nobody is asked to reroll. The point stays marked until settlement.
//! assert!(state.actions.is_empty());
//! assert_eq!((state.characters[0].fate.total, state.characters[0].fate.marked), (10, 1));
//! ```

mod action;
mod allocation;
mod character;
mod chat;
mod command;
mod content;
mod fate;
mod label;
mod limits;
pub mod odds;
mod offers;
mod outlook;
mod pending;
mod percentile;
mod play;
mod power;
mod purchase;
mod question;
mod referee;
mod reference;
mod ruleset;
mod settings;
mod settlement;
mod state;
mod time;
mod upgrade;
pub mod view;

pub use action::{
    Action, Affinity, Attempt, Blow, Call, CheckRoll, Effort, Guard, Landing, Plan, Rating, Reaction, Stage, Tally,
    Term, Trial,
};
pub use allocation::{
    Acquaintance, Allocation, DestinyUse, Difficulty, Direction, Growth, Kind, Nature, Points, StartingDestiny,
    Subject, Target,
};
pub use character::{
    Affliction, Amount, Arrival, Attribute, Character, Counter, Effect, ElementAffinity, Exposure, Item, ItemKind, Key,
    Pool, Profile, School, Side, Skill, Status, ThisScenario,
};
pub use command::Command;
pub use fate::{Boon, Fate, FateUse};
pub use percentile::{Mode, Outcome};
pub use power::{Power, PowerRoll};
pub use purchase::{Background, Grant, Origin, Purchase, Quote, Training};
pub use question::{Need, Question};
pub use ruleset::Destiny;
pub use settings::{CapCounts, DestinyBasis, PriceStage, RecoveryBlock, Rounding, Settings};
pub use settlement::{AwardSize, Settlement, SettlementStep, Statement, StatementLine};
pub use state::{Phase, State};
pub use time::{Combat, Time};
