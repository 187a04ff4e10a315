use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::Id;
use ts_rs::TS;

use super::{Network, Rules, SeatId};

/// What the invite link shows.
#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
pub struct Invitation {
    /// The table's name.
    pub name: String,
    pub rules: Rules,
    pub cast: Vec<CastMember>,
    /// The picture's name for each cast member who has one.
    pub portraits: BTreeMap<Id, String>,
}

/// A character that a player can play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct CastMember {
    pub id: Id,
    pub name: String,
    pub summary: String,
    /// Whether a player already has this character. Only the GM can then reassign it.
    pub taken: bool,
}

#[derive(Clone, Debug, Deserialize, TS, JsonSchema)]
pub struct SitDown {
    /// At least 16 random characters. Sending the same again gives the same seat, so a lost answer loses nothing.
    #[ts(optional)]
    pub id: Option<String>,
    /// The player's own name. Without one, the seat goes by its characters' names.
    #[serde(default)]
    #[ts(as = "Option<_>", optional)]
    pub name: String,
    /// The characters to play, which may be none. One that the player later creates or claims becomes theirs.
    pub characters: Vec<Id>,
}

#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
pub struct Seated {
    /// For the seat link, `/#/seat/TABLE/TOKEN`.
    pub token: String,
}

/// Every link to a table, for its GM to hand out.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Links {
    pub network: Network,
    pub invite: Link,
    pub screen: Link,
    pub gm: Link,
    pub seats: Vec<SeatLink>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SeatLink {
    pub seat: SeatId,
    pub link: Link,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Link {
    pub url: String,
    /// The link's QR code, as an SVG in a `data:` URL for an `<img>`.
    pub qr: String,
}
