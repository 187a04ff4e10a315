//! What a seat is sent of the campaign: the session, the journey and the projects.

use serde::Serialize;
use table::{DocumentId, Menu, Offer, ShownDie, Tag, Topic};
use ts_rs::TS;

use super::Line;

/// During a conflict, all but the session and the scene's own parts are left out.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CampaignView {
    pub session: SessionView,
    /// "Interlude". An ordinary scene has none.
    pub scene_kind: Option<String>,
    /// The GM's own notes on the scene.
    pub notes: Option<String>,
    /// Until its first session, shows the GM of a new table how it reads the rules.
    pub setup: Option<SetupView>,
    /// How the last session ended, until the next one starts.
    pub report: Option<ReportView>,
    pub journey: Option<JourneyView>,
    pub projects: Vec<ProjectView>,
    /// For the GM, the packs of the library that are open to the players.
    pub open_packs: Vec<DocumentId>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SessionView {
    /// "Session 3", or "Between sessions".
    pub title: String,
    /// The XP so far, and who is absent.
    pub detail: Option<String>,
    /// The last session's summary, while this one has yet to leave its first scene.
    pub recap: Option<String>,
    pub start: Option<Offer>,
    pub tools: Vec<Menu>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SetupView {
    /// The one that the table follows unless it is changed.
    pub reading: String,
    pub differences: Topic,
    pub offer: Offer,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReportView {
    pub title: String,
    /// "12 XP".
    pub xp: String,
    pub working: String,
    /// Each point that was spent, by who spent it and on what.
    pub spent: Vec<String>,
    /// A hero's `text` is the level that they rise to.
    pub heroes: Vec<Line>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct JourneyView {
    pub title: String,
    /// "Day 2 of 3".
    pub detail: String,
    /// One for each day. Those to come have no roll.
    pub days: Vec<Option<DayView>>,
    /// The GM's next step: another day, or the arrival.
    pub next: Option<Offer>,
    /// What the last day's event may call for, and stopping short.
    pub tools: Vec<Menu>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DayView {
    pub die: ShownDie,
    pub event: Tag,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ProjectView {
    pub name: String,
    pub detail: String,
    pub progress: u32,
    pub needed: u32,
    pub tools: Vec<Menu>,
}
