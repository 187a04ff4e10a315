use table::vocabulary;

use crate::basics::Attribute::{self, Dex, Ins, Mig, Wlp};

vocabulary! {
    #[derive(enum_map::Enum)]
    pub enum Status: "status" {
        Slow = "slow",
        Dazed = "dazed",
        Weak = "weak",
        Shaken = "shaken",
        Enraged = "enraged",
        Poisoned = "poisoned",
    }
}

impl Status {
    /// The attributes that this status lowers by one step (TBL-10).
    pub fn lowers(self) -> &'static [Attribute] {
        match self {
            Self::Slow => &[Dex],
            Self::Dazed => &[Ins],
            Self::Weak => &[Mig],
            Self::Shaken => &[Wlp],
            Self::Enraged => &[Dex, Ins],
            Self::Poisoned => &[Mig, Wlp],
        }
    }

    /// Whether the status is one of the four that lower a single attribute.
    pub fn is_basic(self) -> bool {
        self.lowers().len() == 1
    }
}
