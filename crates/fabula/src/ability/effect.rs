use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Label, vocabulary};
use ts_rs::TS;

use crate::ability::{Ability, Amount, Condition, Defense, Modifier, Variant};
use crate::basics::{Attribute, DamageType, Reroll, Status};
use crate::sheet::{Emotion, Item};

/// One thing that an ability does to a target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Damage {
        amount: Amount,
        #[serde(default)]
        high_roll: bool,
        /// Untyped damage ignores affinities.
        damage_type: Option<DamageType>,
        #[serde(default)]
        ignores_resistance: bool,
    },
    Recover {
        pool: Pool,
        amount: Amount,
    },
    /// A loss is not damage, so no affinity applies.
    Lose {
        pool: Pool,
        amount: Amount,
    },
    Inflict {
        status: Status,
    },
    /// Removes one status effect, or all of them.
    Cure {
        status: Option<Status>,
    },
    /// Gives the target a modifier. A passive ability ignores `duration`.
    Grant {
        modifier: Modifier,
        #[serde(default)]
        duration: Duration,
    },
    /// Lends the target abilities. With `charges`, the effect ends when they have been used that often.
    Bestow {
        abilities: Vec<Arc<Ability>>,
        duration: Duration,
        charges: Option<u8>,
    },
    /// The target may attack at once, at no cost in actions (ATK-7).
    FreeAttack {
        #[serde(default)]
        no_high_roll: bool,
        /// A weapon in the backpack will do (ATK-8).
        #[serde(default)]
        any_weapon: bool,
    },
    /// The target may take one of these actions at once, or with none listed any.
    FreeAction {
        #[serde(default)]
        actions: Vec<ActionKind>,
        #[serde(default)]
        no_high_roll: bool,
        /// Conditions that the free action must meet.
        #[serde(default)]
        conditions: Vec<Condition>,
        /// Effects added to the free action.
        #[serde(default)]
        effects: Vec<Effect>,
    },
    If {
        conditions: Vec<Condition>,
        effects: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },

    /// Adds a modifier to the ability that this one is added to.
    Boost {
        modifier: Modifier,
    },
    /// The ability that this one is added to deals no damage.
    ForgoDamage,
    /// The ability that this one is added to rolls against this defense.
    RollAgainst {
        defense: Defense,
    },
    /// The spell that this is added to rolls as an equipped weapon that is not arcane, with a bonus if that rolls DEX.
    Channel {
        amount: Amount,
    },
    /// The user takes the target's place against the pending ability.
    Intercept,
    /// The pending ability that targets the user is redirected to whoever used it.
    Reflect,

    /// The check that has just been rolled fails.
    Foil,
    Reroll {
        dice: Reroll,
    },
    /// Adds the roller's strongest Bond to the check that has just been rolled (CHK-22).
    InvokeBond,
    /// Swaps the user's lucky number with the first or the second die of their check.
    SwapLuck {
        #[serde(default)]
        second: bool,
    },
    /// Moves the clock that a check has just moved, further the same way.
    PushClock {
        amount: Amount,
    },

    /// Rolls one of the user's dice, for the quantity `roll`.
    RollDie {
        attribute: Attribute,
    },
    /// Rolls for the type of the ability's damage.
    RollType {
        among: Vec<DamageType>,
    },
    /// Rolls some dice: the user's own, or d20s. The user gives a different one to each table, and the rows add up.
    RollTables {
        attribute: Option<Attribute>,
        amount: Amount,
        tables: Vec<Vec<Variant>>,
    },

    /// A target at 0 HP is left with 1.
    Endure,
    /// Ends the spells on the target.
    Dispel,
    /// Ends the target's merging with an Arcanum.
    Dismiss,
    /// Forces a flier down until the round ends.
    Ground,
    Leave,
    /// The target takes the turn after this one.
    GoNext,
    /// The user forms a Bond towards the target.
    Bond {
        emotion: Emotion,
    },
    Reveal {
        secret: Secret,
        /// The damage type to reveal, when the secret is an affinity.
        damage_type: Option<DamageType>,
    },
    /// The target may put this many questions to the GM.
    Ask {
        amount: Amount,
    },
    /// The user memorises the spell just cast, and holds `amount` such spells.
    Mimic {
        attributes: [Attribute; 2],
        amount: Amount,
        /// The memorised spell to forget. The table fills this in during play.
        forget: Option<Label>,
    },
    /// Gives the target an item, in place of the last that this ability made. A weapon goes into empty hands.
    Create {
        item: Box<Item>,
    },
    /// The user gains a treasure worth this many zenit.
    Loot {
        amount: Amount,
    },
    BreakShield,
    BreakArmor,
    /// Shows the ability's text, and lets the table apply it with the quick-effect card.
    ByHand,
}

vocabulary! {
    #[derive(enum_map::Enum)]
    pub enum Pool: "pool" { Hp = "hp", Mp = "mp", Ip = "ip" }
}

vocabulary! {
    /// One of the ten actions (ACT-1).
    pub enum ActionKind: "action-kind" {
        Attack = "attack",
        Equipment = "equipment",
        Guard = "guard",
        Hinder = "hinder",
        Inventory = "inventory",
        Objective = "objective",
        Spell = "spell",
        Study = "study",
        Skill = "skill",
        Other = "other",
    }
}

vocabulary! {
    pub enum Secret: "secret" { Trait = "trait", Affinity = "affinity", Profile = "profile" }
}

vocabulary! {
    #[derive(Default)]
    pub enum Duration: "duration" {
        #[default]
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
        let (amount, damage_type) = (amount.into(), Some(damage_type));
        Self::Damage { amount, high_roll: false, damage_type, ignores_resistance: false }
    }

    pub fn with_high_roll(mut self) -> Self {
        if let Self::Damage { high_roll, .. } = &mut self {
            *high_roll = true;
        }
        self
    }

    /// Whether the effect passes a test or, for an `If`, any effect in its branches does.
    pub(crate) fn any(&self, test: impl Fn(&Self) -> bool + Copy) -> bool {
        match self {
            Self::If { effects, otherwise, .. } => effects.iter().chain(otherwise).any(|branch| branch.any(test)),
            effect => test(effect),
        }
    }

    pub(crate) fn deals_damage(&self) -> bool {
        self.any(|effect| matches!(effect, Self::Damage { .. }))
    }

    pub(crate) fn is_hostile(&self) -> bool {
        use Effect::{Bond, Damage, Inflict, Lose, Reveal};

        self.any(|effect| matches!(effect, Damage { .. } | Lose { .. } | Inflict { .. } | Reveal { .. } | Bond { .. }))
    }

    pub(crate) fn lasts_the_scene(&self) -> bool {
        matches!(self, Self::Grant { duration: Duration::Scene, .. } | Self::Bestow { duration: Duration::Scene, .. })
    }

    /// The effects written inside this one.
    pub(crate) fn inner_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        let (effects, otherwise): (&mut [_], &mut [_]) = match self {
            Self::If { effects, otherwise, .. } => (effects, otherwise),
            Self::FreeAction { effects, .. } => (effects, &mut []),
            _ => (&mut [], &mut []),
        };
        effects.iter_mut().chain(otherwise)
    }

    pub(crate) fn amount_mut(&mut self) -> Option<&mut Amount> {
        match self {
            Self::Damage { amount, .. }
            | Self::Recover { amount, .. }
            | Self::Lose { amount, .. }
            | Self::Channel { amount }
            | Self::PushClock { amount }
            | Self::RollTables { amount, .. }
            | Self::Ask { amount }
            | Self::Mimic { amount, .. }
            | Self::Loot { amount } => Some(amount),
            Self::Grant { modifier, .. } | Self::Boost { modifier } => modifier.amount_mut(),
            _ => None,
        }
    }

    /// Replaces the effect's damage types with `chosen`.
    pub(crate) fn retype(&mut self, chosen: DamageType) {
        match self {
            Self::Damage { damage_type, .. } | Self::Reveal { damage_type, .. } => *damage_type = Some(chosen),
            Self::Grant { modifier, .. } | Self::Boost { modifier } => modifier.retype(chosen),
            Self::Create { item } => item.attack_mut().into_iter().for_each(|attack| attack.retype(chosen)),
            _ => self.inner_mut().for_each(|inner| inner.retype(chosen)),
        }
    }
}
