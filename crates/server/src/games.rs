//! The games that can be played. No other part of the server names one.

use destiny::Destiny;
use serde::Deserialize;
use serde_json::Value;
use store::Listing;
use table::{Lang, Ruleset, msg};

use crate::fault::Fault;
use crate::hall::{Hall, Mailbox};
use crate::protocol::{NewTable, Rules};
use crate::room::{self, Room};

pub trait Game: Ruleset + Sized {
    const RULES: Rules;
}

impl Game for Destiny {
    const RULES: Rules = Rules::Destiny;
}

pub fn rules_of(listing: &Listing) -> Result<Rules, Fault> {
    let rules = Rules::deserialize(Value::from(listing.rules.as_str()));
    rules.map_err(|error| Fault::internal(msg!("server-later-release"), error))
}

/// Makes a table, and gives its id.
pub async fn lay(hall: &Hall, new: &NewTable, lang: Lang) -> Result<String, Fault> {
    match new.rules {
        Rules::Fabula => Err(table::Refusal::invalid(msg!("server-later-release")).into()),
        Rules::Destiny => room::lay::<Destiny>(&hall.store, new, lang).await,
    }
}

/// Opens a table, and answers its mail until it is deserted.
pub async fn host(hall: &Hall, listing: Listing, mailbox: &mut Mailbox) -> Result<(), Fault> {
    match rules_of(&listing)? {
        Rules::Fabula => Err(table::Refusal::invalid(msg!("server-later-release")).into()),
        Rules::Destiny => Room::<Destiny>::host(hall, listing, mailbox).await,
    }
}
