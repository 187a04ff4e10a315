//! Improvised damage: what falls, floods and traps deal (DMG-8).

use table::vocabulary;

use crate::engine::State;

vocabulary! {
    pub enum Severity: "severity" { Minor = "minor", Heavy = "heavy", Massive = "massive" }
}

impl Severity {
    /// TBL-9: each row's lowest level, and its amounts.
    pub(crate) const TABLE: [(u8, [u16; 3]); 3] = [(5, [10, 30, 40]), (20, [20, 40, 60]), (40, [30, 50, 80])];

    pub fn at(self, level: u8) -> u16 {
        let row = Self::TABLE.iter().rfind(|(from, _)| level >= *from).unwrap_or(&Self::TABLE[0]);
        row.1[self as usize]
    }
}

impl State {
    /// The highest among the heroes whose players are at the table.
    pub fn party_level(&self) -> u8 {
        self.attending().map(|hero| hero.sheet.level).max().unwrap_or(Severity::TABLE[0].0)
    }
}
