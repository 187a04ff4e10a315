//! An ability at work: choosing how to use it, paying for it, and what it then does and sets off.

mod activate;
mod aim;
mod amounts;
mod conditions;
mod describe;
mod effects;
mod free;
mod hook;
mod price;
mod quick;
mod rare_effects;
mod resolve;
mod riders;
mod scope;
mod side_dice;
mod ways;

pub use activate::{AbilityChoice, AbilityRef, Activation, Rider};
pub(crate) use aim::{Aim, Occasion, Picked};
pub(crate) use describe::formula;
pub(crate) use effects::Cause;
pub use free::FreeAction;
pub use hook::{Event, Hook, HookRef, Hooks};
pub use price::{Price, UsedUp};
pub use quick::{ByHand, QuickEffect};
pub(crate) use resolve::{Hits, PendingHit};
pub use scope::Numbers;
pub(crate) use scope::Scope;
pub use ways::WayToUse;
