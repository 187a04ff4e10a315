//! Between a creature at the table and its file.

use crate::creature::{Character, Creature, Start};
use crate::sheet::Sheet;

impl Creature {
    /// A hero as they stand, or a foe fresh. Ongoing effects belong to the scene, and stay behind.
    pub fn saved(&self) -> Character {
        let [hp, mp, ip, fabula_points] = [self.hp, self.mp, self.ip, self.points].map(|now| now.try_into().ok());
        let start = Start { hp, mp, ip, fabula_points, statuses: self.statuses.clone() };
        Character { start: if self.is_hero() { start } else { Start::default() }, ..Sheet::clone(&self.sheet).into() }
    }
}
