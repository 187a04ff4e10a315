//! Messages turned into sentences, from the Fluent files under `catalog/`.
//!
//! ```
//! use locale::Catalog;
//! use table::{Lang, Phrasebook, msg};
//!
//! let waived = msg!("ruling-waived", rule = "ATK-2");
//! assert_eq!(Catalog::of(Lang::English).say(&waived), "The GM waives ATK-2.");
//! ```

mod card;
mod catalog;

pub use card::{ShownCard, Span};
pub use catalog::{Catalog, Missing};
