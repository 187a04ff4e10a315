//! How an element affects a character.

table::vocabulary! {
    /// The multiplier on a hit, applied after armour.
    pub enum Affinity: "df-affinity" {
        Normal = "normal",
        Weak = "weak",
        Resist = "resist",
        Null = "null",
        Absorb = "absorb",
        Reflect = "reflect",
    }
}
