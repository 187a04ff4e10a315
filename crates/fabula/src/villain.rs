table::vocabulary! {
    pub enum Tier: "tier" { Minor = "minor", Major = "major", Supreme = "supreme" }
}

table::vocabulary! {
    pub enum Side: "side" { Heroes = "heroes", Foes = "foes" }
}
