use table::vocabulary;

vocabulary! {
    pub enum DamageType: "damage" {
        Physical = "physical",
        Air = "air",
        Bolt = "bolt",
        Dark = "dark",
        Earth = "earth",
        Fire = "fire",
        Ice = "ice",
        Light = "light",
        Poison = "poison",
    }
}

vocabulary! {
    pub enum Affinity: "affinity" {
        None = "none",
        Vulnerable = "vulnerable",
        Resistant = "resistant",
        Immune = "immune",
        Absorbs = "absorbs",
    }
}

/// A set of affinities to one type.
#[derive(Clone, Copy, Default)]
pub(crate) struct Affinities(u8);

impl Affinities {
    pub fn with(self, affinity: impl Into<Option<Affinity>>) -> Self {
        Self(self.0 | affinity.into().map_or(0, |affinity| 1 << affinity as u8))
    }

    pub fn without(self, affinity: Option<Affinity>) -> Self {
        Self(self.0 & !Self::default().with(affinity).0)
    }

    /// What they come to (DMG-2 to DMG-4).
    pub fn combined(self) -> Affinity {
        let has = |affinity: Affinity| self.0 & 1 << affinity as u8 != 0;
        match (has(Affinity::Vulnerable), has(Affinity::Resistant)) {
            _ if has(Affinity::Absorbs) => Affinity::Absorbs,
            _ if has(Affinity::Immune) => Affinity::Immune,
            (true, false) => Affinity::Vulnerable,
            (false, true) => Affinity::Resistant,
            _ => Affinity::None,
        }
    }
}

impl Affinity {
    /// The HP lost to this much damage (TBL-8). Absorbed damage is a negative loss.
    pub fn loss(self, damage: i32) -> i32 {
        match self {
            Self::None => damage,
            Self::Vulnerable => damage * 2,
            Self::Resistant => damage / 2,
            Self::Immune => 0,
            Self::Absorbs => -damage,
        }
    }
}
