//! What a species gives its members (NPC-16).

use crate::basics::Affinity::{self, Immune, Resistant, Vulnerable};
use crate::basics::DamageType::{self, Air, Bolt, Dark, Earth, Fire, Ice, Light, Physical, Poison};
use crate::sheet::Species;

/// An affinity that a species has to `count` damage types of the designer's choice.
#[derive(Clone, Copy)]
pub(crate) struct Innate {
    pub affinity: Affinity,
    pub count: usize,
    pub among: &'static [DamageType],
}

impl Species {
    pub fn skills(self) -> usize {
        match self {
            Self::Beast | Self::Monster => 4,
            Self::Demon | Self::Humanoid | Self::Plant => 3,
            Self::Construct | Self::Elemental | Self::Undead => 2,
        }
    }

    /// The affinities that every member of the species has.
    pub fn affinities(self) -> &'static [(DamageType, Affinity)] {
        match self {
            Self::Construct => &[(Earth, Resistant), (Poison, Immune)],
            Self::Elemental => &[(Poison, Immune)],
            Self::Undead => &[(Dark, Immune), (Light, Vulnerable), (Poison, Immune)],
            Self::Beast | Self::Demon | Self::Humanoid | Self::Monster | Self::Plant => &[],
        }
    }

    pub(crate) fn innate(self) -> Option<Innate> {
        let (affinity, count, among): (_, _, &[_]) = match self {
            Self::Demon => (Resistant, 2, &DamageType::ALL),
            Self::Elemental => (Immune, 1, &[Physical, Air, Bolt, Dark, Earth, Fire, Ice, Light]),
            Self::Plant => (Vulnerable, 1, &[Air, Bolt, Fire, Ice]),
            _ => return None,
        };
        Some(Innate { affinity, count, among })
    }
}
