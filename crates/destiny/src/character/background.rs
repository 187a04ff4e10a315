//! The backgrounds on a sheet.

use serde::{Deserialize, Serialize};
use table::{Id, Message, Refusal, msg};

use super::Character;
use crate::basics::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Background {
    pub id: Id,
    pub name: Message,
    /// The size of a negative background.
    pub burden: Option<u16>,
}

impl Background {
    /// The largest size of a negative background.
    pub(crate) const LARGEST_BURDEN: u16 = 100;

    /// "Debt (Negative background: 5)".
    pub(crate) fn message(&self) -> Message {
        let name = self.name.clone();
        self.burden.map_or(name.clone(), |size| msg!("df-burden-of-size", name = name, size = size))
    }
}

impl Character {
    pub(crate) fn background(&self, id: Id) -> Result<&Background, Refusal> {
        limits::found(self.backgrounds.iter().find(|background| background.id == id))
    }

    pub(crate) fn burden(&self, id: Id) -> Result<u16, Refusal> {
        limits::found(self.background(id)?.burden)
    }
}
