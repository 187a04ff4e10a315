//! What has been paid for an action, so that it can be accounted for if the action is called off.

use serde::{Deserialize, Serialize};
use table::{Id, Message, msg};

use crate::character::{Character, Cost, Fate, Pool};
use crate::engine::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Payment {
    pub by: Id,
    pub paid: Paid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Paid {
    Mp(i32),
    Fate(Cost),
    /// One point of this Destiny.
    Destiny(Id),
    /// So many +20s that were bought beforehand.
    Bonus(u16),
}

impl State {
    pub(crate) fn describe_paid(&self, payer: &Character, paid: Paid) -> Message {
        match paid {
            Paid::Mp(cost) => msg!("df-costs-mp", cost = cost),
            Paid::Fate(cost) => cost.message(),
            Paid::Destiny(id) => {
                let title = payer.destiny(id).map_or(msg!("df-destiny"), |destiny| self.title(payer, &destiny.nature));
                msg!("df-point-of", destiny = title)
            }
            Paid::Bonus(points) => msg!("df-series-bonus", amount = Fate::BONUS * i32::from(points)),
        }
    }
}

impl Character {
    pub(crate) fn refund(&mut self, paid: Paid) {
        match paid {
            Paid::Mp(cost) => drop(self.shift(Pool::Mp, cost)),
            Paid::Fate(cost) => self.fate.unmark(cost),
            Paid::Destiny(id) => {
                if let Ok(destiny) = self.destiny_mut(id) {
                    destiny.marked = destiny.marked.saturating_sub(1);
                }
            }
            Paid::Bonus(points) => {
                self.this_scenario.bonus_in_hand = self.this_scenario.bonus_in_hand.saturating_add(points);
            }
        }
    }
}
