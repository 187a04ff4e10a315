//! What a seat is sent of the campaign: the session, the journey and the projects.

use serde::Serialize;
use table::{DocumentId, Menu, Offer, ShownDie, Tag, Topic};
use ts_rs::TS;

use super::Line;

/// The campaign as one seat sees it. During a conflict, the setup, the journey and the projects are left out.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CampaignView {
    pub session: SessionView,
    /// The scene's kind, such as "Interlude". An ordinary scene has none.
    pub scene_kind: Option<String>,
    /// The GM's own notes on the scene.
    pub notes: Option<String>,
    /// The choice of how to read the rules, shown to the GM of a new table until its first session.
    pub setup: Option<SetupView>,
    /// How the last session ended, until the next one starts.
    pub report: Option<ReportView>,
    pub journey: Option<JourneyView>,
    pub projects: Vec<ProjectView>,
    /// The library's packs that are open to the players. Only the GM gets these.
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
    /// The name of the reading that the table follows now.
    pub reading: String,
    pub differences: Topic,
    pub offer: Offer,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReportView {
    pub title: String,
    /// The session's XP: "12 XP".
    pub xp: String,
    pub working: String,
    /// Each point that was spent, by who spent it and on what.
    pub spent: Vec<String>,
    /// Each hero's XP. A line's `text` is the level that the hero rises to.
    pub heroes: Vec<Line>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct JourneyView {
    pub title: String,
    /// The journey's progress: "Day 2 of 3".
    pub detail: String,
    /// Each day's roll. Days to come have none.
    pub days: Vec<Option<DayView>>,
    /// The GM's next step: another day, or the arrival.
    pub next: Option<Offer>,
    /// Tools for the last day's event, and for ending the journey early.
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
