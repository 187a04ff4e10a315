use table::vocabulary;

vocabulary! {
    /// Which dice are rolled.
    pub enum Reroll: "reroll" { First = "first", Second = "second", Both = "both" }
}

impl Reroll {
    /// The indices of the dice to roll.
    pub fn places(self) -> std::ops::Range<usize> {
        match self {
            Self::First => 0..1,
            Self::Second => 1..2,
            Self::Both => 0..2,
        }
    }
}
