use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::Id;
use table::chat::{LineButton, LineGroup, Palette};
use ts_rs::TS;

use super::SeatId;

#[derive(Clone, Debug, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChatLine {
    /// Talk, a dice command, or a check. `{name}` takes a variable from the saved lines, or a value from the
    /// speaker's sheet.
    pub text: String,
    /// One of this seat's characters. Without one the seat speaks for itself, from its first character's sheet.
    #[ts(optional)]
    pub speaker: Option<Id>,
    /// Only the GM and the players of these characters read it. An empty list whispers to the GM.
    #[ts(optional)]
    pub whisper: Option<Vec<Id>>,
    /// In place of `whisper`: only the GM and this player read it.
    #[ts(optional)]
    pub whisper_seat: Option<SeatId>,
}

/// What the chat box can offer one speaker.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ChatAids {
    /// Whom this seat may speak as.
    pub speakers: Vec<Speaker>,
    /// The other players who have no character to be whispered to by.
    pub guests: Vec<Guest>,
    pub palette: Option<Palette>,
    /// The palette's lines.
    pub usual_rolls: Vec<LineButton>,
    /// One line to a line. A player with no character has nowhere to save any.
    pub saved: Option<String>,
    /// The same, without their variables and under their headings.
    pub saved_groups: Vec<LineGroup>,
    /// The character whose lines they are, or 0 for the GM's own.
    pub saved_for: Option<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Guest {
    pub seat: SeatId,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Speaker {
    pub id: Id,
    pub name: String,
}
