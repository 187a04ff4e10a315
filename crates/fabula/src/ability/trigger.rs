use table::vocabulary;

vocabulary! {
    /// When an ability works. Each event says who is involved in it, and which ability it concerns.
    #[derive(enum_map::Enum)]
    pub enum Trigger: "trigger" {
        Action = "action",
        /// On its owner's turn, taking no action.
        OwnTurn = "own_turn",
        /// Its grants apply to its owner for as long as its conditions hold.
        Passive = "passive",
        /// Added to another of its owner's abilities as that is declared.
        Declaring = "declaring",
        /// Added to another of its owner's abilities when that hits.
        Hitting = "hitting",
        /// Its owner's check is open.
        Rolled = "rolled",
        /// Another's check is open. The roller is involved.
        SeeingRoll = "seeing_roll",
        /// Another's ability is about to land on its owner, hit or miss. Its user is involved.
        Targeted = "targeted",
        /// An enemy's ability is about to hit its owner's allies, who are involved.
        AllyThreatened = "ally_threatened",
        /// Its owner has used an ability. The targets are involved.
        Used = "used",
        /// Those who took the damage are involved.
        DealtDamage = "dealt_damage",
        TookDamage = "took_damage",
        /// Another creature, which is involved, has cost its owner HP.
        LostHp = "lost_hp",
        /// An attack on its owner is over, hit or miss. The attacker is involved.
        Attacked = "attacked",
        /// Another creature, which is involved, has cast a spell.
        SeeingSpell = "seeing_spell",
        /// Whoever is covered is involved.
        Guarding = "guarding",
        Studied = "studied",
        /// Its owner's successful check has moved a clock.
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
        /// It works on each creature once.
        Target = "target",
    }
}
