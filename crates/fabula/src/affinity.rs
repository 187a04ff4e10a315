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

impl Affinity {
    /// What several affinities to one type come to (DMG-2 to DMG-4).
    pub fn combine(all: impl IntoIterator<Item = Self>) -> Self {
        let held = all.into_iter().fold(0, |held, affinity| held | 1 << affinity as u8);
        let has = |affinity: Self| held & 1 << affinity as u8 != 0;
        match (has(Self::Vulnerable), has(Self::Resistant)) {
            _ if has(Self::Absorbs) => Self::Absorbs,
            _ if has(Self::Immune) => Self::Immune,
            (true, false) => Self::Vulnerable,
            (false, true) => Self::Resistant,
            _ => Self::None,
        }
    }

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
