use table::vocabulary;

vocabulary! {
    /// When an ability works. Each event says who is involved in it, and which ability it concerns.
    #[derive(enum_map::Enum)]
    pub enum Trigger: "trigger" {
        Action = "action",
        /// The ability is used on its owner's turn, and takes no action.
        OwnTurn = "own_turn",
        /// The ability's grants apply to its owner for as long as its conditions hold.
        Passive = "passive",
        /// The ability is added to another of its owner's as that is declared.
        Declaring = "declaring",
        /// The ability is added to another of its owner's when that hits.
        Hitting = "hitting",
        /// The owner has rolled a check, which is not yet settled.
        Rolled = "rolled",
        /// Another creature has rolled a check, which is not yet settled. The roller is involved.
        SeeingRoll = "seeing_roll",
        /// Another creature's hostile ability is about to resolve against the owner, hit or miss. Its user is involved.
        Targeted = "targeted",
        /// An enemy's ability is about to hit the owner's allies, who are involved.
        AllyThreatened = "ally_threatened",
        /// The owner has used an ability. The targets are involved.
        Used = "used",
        /// The owner has dealt damage. Those who took it are involved.
        DealtDamage = "dealt_damage",
        TookDamage = "took_damage",
        /// Another creature, which is involved, has cost the owner HP.
        LostHp = "lost_hp",
        /// An attack on the owner is over, hit or miss. The attacker is involved.
        Attacked = "attacked",
        /// Another creature, which is involved, has cast a spell.
        SeeingSpell = "seeing_spell",
        /// The owner takes the Guard action. Whoever they cover is involved.
        Guarding = "guarding",
        Studied = "studied",
        /// The owner's successful check has moved a clock.
        MovedClock = "moved_clock",
        SpentPoint = "spent_point",
        ConflictStart = "conflict_start",
        TurnEnd = "turn_end",
        EnteringCrisis = "entering_crisis",
        ZeroHp = "zero_hp",
        TravelRoll = "travel_roll",
        RestingAtInn = "resting_at_inn",
    }
}

vocabulary! {
    /// How often an ability can be used (VOC-6). Outside a conflict there are no turns to count.
    pub enum Limit: "limit" {
        /// Once on each turn, whoever's it is.
        Turn = "turn",
        UntilOwnTurn = "until_own_turn",
        Scene = "scene",
        /// Once on each creature.
        Target = "target",
    }
}
