use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::Id;
use table::chat::Palette;
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChatLine {
    /// Talk, a dice command, or a check. `{name}` takes a value from the speaker's sheet.
    pub text: String,
    /// One of this seat's characters. Without one the seat speaks for itself, from its first character's sheet.
    #[ts(optional)]
    pub speaker: Option<Id>,
    /// Only the GM and the players of these characters read it. An empty list whispers to the GM.
    #[ts(optional)]
    pub whisper: Option<Vec<Id>>,
}

/// What the chat box can offer one speaker.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ChatAids {
    /// Whom this seat may speak as.
    pub speakers: Vec<Speaker>,
    pub palette: Option<Palette>,
    /// One line to a line. A player with no character has nowhere to save any.
    pub saved: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Speaker {
    pub id: Id,
    pub name: String,
}
