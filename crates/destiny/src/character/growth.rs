//! Creation, level-ups and awakenings, and what is left to take from them.

use serde::{Deserialize, Serialize};
use table::{Message, msg};

/// Whether a character is at creation, a level-up or an awakening, and what they have yet to take from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growth {
    pub creating: bool,
    /// At a level-up or an awakening, when purchases are open.
    pub advancing: bool,
    /// Level-up points of Destiny.
    pub points: u16,
    /// Destinies that an awakening lets the character erase.
    pub erasures: u8,
}

impl Growth {
    pub(crate) fn is_open(self) -> bool {
        self != Self::default()
    }

    /// A line for each thing that finishing now would give up.
    pub(crate) fn untaken(self) -> impl Iterator<Item = Message> {
        let points = (self.points > 0).then(|| msg!("df-points-lapse", points = self.points));
        points.into_iter().chain((self.erasures > 0).then(|| msg!("df-erasures-lapse", count = self.erasures)))
    }
}
