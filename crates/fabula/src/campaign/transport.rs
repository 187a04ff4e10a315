//! Mounts, vehicles and passage (TBL-16, TBL-17).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Message, msg, vocabulary};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Transport {
    pub carrier: Carrier,
    pub medium: Medium,
}

vocabulary! {
    pub enum Carrier: "carrier" { Mount = "mount", Vehicle = "vehicle" }
}

vocabulary! {
    pub enum Medium: "medium" { Land = "land", Water = "water", Underwater = "underwater", Air = "air" }
}

impl Medium {
    /// How many days on foot a mount or a vehicle covers in one day.
    pub fn speed(self) -> u8 {
        if self == Self::Air { 3 } else { 2 }
    }

    /// The zenit for one passenger for one day, if passage is sold.
    pub fn fare(self) -> Option<u32> {
        [Some(10), Some(20), None, Some(40)][self as usize]
    }
}

impl Transport {
    pub fn all() -> impl Iterator<Item = Self> {
        Carrier::ALL.into_iter().flat_map(|carrier| Medium::ALL.map(|medium| Self { carrier, medium }))
    }

    pub fn price(self) -> u32 {
        [[200, 500, 1_000, 2_000], [600, 2_000, 4_000, 8_000]][self.carrier as usize][self.medium as usize]
    }

    pub fn passengers(self) -> usize {
        [[2, 6, 6, 6], [6, 10, 10, 20]][self.carrier as usize][self.medium as usize]
    }

    pub(crate) fn message(self) -> Message {
        msg!("transport", carrier = self.carrier, medium = self.medium)
    }
}
