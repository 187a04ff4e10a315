use serde::{Deserialize, Serialize};
use table::vocabulary;
use ts_rs::TS;

use crate::{Affinity, Attribute, DamageType, Defense, Status};

/// One thing that an ability does to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Damage {
        amount: u16,
        #[serde(default)]
        high_roll: bool,
        /// Untyped damage ignores affinities.
        damage_type: Option<DamageType>,
        #[serde(default)]
        ignores_resistance: bool,
    },
    Recover {
        pool: Pool,
        amount: u16,
    },
    /// A loss is not damage, so no affinity applies.
    Lose {
        pool: Pool,
        amount: u16,
    },
    Inflict {
        status: Status,
    },
    /// Removes one status effect, or all of them.
    Cure {
        status: Option<Status>,
    },
    Grant {
        modifier: Modifier,
        duration: Duration,
    },
    /// The target may attack at once, at no cost in actions (ATK-7).
    FreeAttack {
        #[serde(default)]
        no_high_roll: bool,
        /// A weapon in the backpack will do (ATK-8).
        #[serde(default)]
        any_weapon: bool,
    },
    /// Shows the ability's text, and lets the table apply it with the quick-effect card.
    ByHand,
}

/// A standing change to a creature, from its sheet, its equipment or an ongoing effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Modifier {
    Bonus {
        stat: Stat,
        amount: i16,
    },
    DieStep {
        attribute: Attribute,
        steps: i8,
    },
    /// Stands in for the attribute's die, as martial armor does. Bonuses still add (EQP-6).
    BaseDefense {
        defense: Defense,
        value: u16,
    },
    /// The whole score, whatever else the creature has.
    FixedDefense {
        defense: Defense,
        value: u16,
    },
    Affinity {
        damage_type: DamageType,
        affinity: Affinity,
    },
    StatusImmunity {
        status: Status,
    },
    /// Its attacks deal this type of damage (DMG-6).
    AttackType {
        damage_type: DamageType,
    },
    Flying,
    /// Changes no number: it marks something that the table should remember.
    Reminder,
}

vocabulary! {
    pub enum Pool: "pool" { Hp = "hp", Mp = "mp", Ip = "ip" }
}

vocabulary! {
    pub enum Stat: "stat" {
        Checks = "checks",
        Accuracy = "accuracy",
        MeleeAccuracy = "melee_accuracy",
        RangedAccuracy = "ranged_accuracy",
        MagicChecks = "magic_checks",
        OpposedChecks = "opposed_checks",
        Defense = "defense",
        MagicDefense = "magic_defense",
        Damage = "damage",
        MeleeDamage = "melee_damage",
        RangedDamage = "ranged_damage",
        SpellDamage = "spell_damage",
        DamageTaken = "damage_taken",
        /// Further targets for each attack.
        Multi = "multi",
        /// Further actions on each turn.
        Actions = "actions",
        Initiative = "initiative",
        MaxHp = "max_hp",
        MaxMp = "max_mp",
        MaxIp = "max_ip",
    }
}

vocabulary! {
    pub enum Duration: "duration" {
        Scene = "scene",
        /// Until the next turn of whoever caused it starts.
        UsersNextTurn = "users_next_turn",
        /// Until the next turn of whoever has it ends.
        TargetsNextTurn = "targets_next_turn",
        Round = "round",
        NextCheck = "next_check",
        /// Until someone ends it.
        Lasting = "lasting",
    }
}

impl Effect {
    pub fn damage(amount: u16, damage_type: DamageType) -> Self {
        Self::Damage { amount, high_roll: false, damage_type: Some(damage_type), ignores_resistance: false }
    }

    pub fn with_high_roll(mut self) -> Self {
        if let Self::Damage { high_roll, .. } = &mut self {
            *high_roll = true;
        }
        self
    }

    /// The same effect, with `chosen` for whichever damage type it names.
    pub(crate) fn retyped(mut self, chosen: Option<DamageType>) -> Self {
        use Modifier::{Affinity, AttackType};

        match (&mut self, chosen) {
            (Self::Damage { damage_type, .. }, Some(_)) => *damage_type = chosen,
            (Self::Grant { modifier: Affinity { damage_type, .. } | AttackType { damage_type }, .. }, Some(chosen)) => {
                *damage_type = chosen;
            }
            _ => {}
        }
        self
    }
}
