use serde::{Deserialize, Serialize};
use table::vocabulary;
use ts_rs::TS;

/// How one table reads the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub reading: Reading,
    pub study: StudyScale,
    /// The optional rule CHK-15.
    pub success_at_a_cost: bool,
}

vocabulary! {
    /// Which text wins where the two disagree. The rules index lists the differences as `DIF-n`.
    pub enum Reading: "reading" { CommunityNotes = "community_notes", CoreRulebook = "core_rulebook" }
}

vocabulary! {
    /// The Results at which Study reveals a foe's profile (DIF-23).
    pub enum StudyScale: "study-scale" { Core = "core", Revised = "revised" }
}

impl Default for Settings {
    fn default() -> Self {
        Self { reading: Reading::CommunityNotes, study: StudyScale::Core, success_at_a_cost: false }
    }
}

impl Settings {
    pub(crate) fn by_the_book(self) -> bool {
        self.reading == Reading::CoreRulebook
    }
}
