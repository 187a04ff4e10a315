//! Attacks, spells, skills and items, as typed data. The engine knows none of them by name.

pub(crate) mod describe;
mod effect;
pub(crate) mod hook;
pub(crate) mod quick;
pub(crate) mod resolve;
pub(crate) mod usage;

use serde::{Deserialize, Serialize};
use table::{Label, vocabulary};
use ts_rs::TS;

pub use effect::{Duration, Effect, Modifier, Pool, Stat};

use crate::{Attribute, DamageType};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    pub name: Label,
    pub kind: AbilityKind,
    pub trigger: Trigger,
    /// All of these must hold for it to work.
    pub conditions: Vec<Condition>,
    pub cost: Cost,
    pub targets: Targets,
    /// Only attacks have a range.
    pub range: Option<Range>,
    /// With no check it succeeds (ADD-5).
    pub check: Option<AbilityCheck>,
    /// What happens to each target, in this order.
    pub effects: Vec<Effect>,
    /// If there are any, the user picks one, and it replaces every damage type in the effects.
    pub damage_choices: Vec<DamageType>,
    /// Whatever the data leaves out, for people to read. It is plain text.
    pub text: Label,
}

vocabulary! {
    /// Which action uses an ability, and so which bonuses apply to it.
    pub enum AbilityKind: "ability" { Attack = "attack", Spell = "spell", Skill = "skill", Item = "item" }
}

vocabulary! {
    pub enum Trigger: "trigger" {
        Action = "action",
        /// Its grants apply to its owner for as long as its conditions hold.
        Passive = "passive",
        ConflictStart = "conflict_start",
        EnteringCrisis = "entering_crisis",
        ZeroHp = "zero_hp",
    }
}

vocabulary! {
    pub enum Condition: "condition" {
        InCrisis = "in_crisis",
        NoShieldOrMartialArmor = "no_shield_or_martial_armor",
    }
}

vocabulary! {
    pub enum Range: "range" { Melee = "melee", Ranged = "ranged" }
}

vocabulary! {
    pub enum Defense: "defense" { Physical = "physical", Magic = "magic" }
}

vocabulary! {
    pub enum Whom: "whom" { User = "user", Creatures = "creatures" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Cost {
    pub mp: u16,
    /// Whether the MP are paid for each target (ADD-19).
    pub per_target: bool,
    pub ip: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Targets {
    pub whom: Whom,
    /// On an attack, more than 1 is multi (ATK-9).
    pub up_to: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct AbilityCheck {
    pub attributes: [Attribute; 2],
    /// Its own bonus. Those for level and from elsewhere on the sheet are added in play.
    #[serde(default)]
    pub bonus: i16,
    pub against: Defense,
}

impl Default for Targets {
    fn default() -> Self {
        Self { whom: Whom::Creatures, up_to: 1 }
    }
}

impl Default for Ability {
    fn default() -> Self {
        Self {
            name: Label::default(),
            kind: AbilityKind::Skill,
            trigger: Trigger::Action,
            conditions: Vec::new(),
            cost: Cost::default(),
            targets: Targets::default(),
            range: None,
            check: None,
            effects: Vec::new(),
            damage_choices: Vec::new(),
            text: Label::default(),
        }
    }
}

impl Ability {
    /// An attack on one target's Defense for HR + `damage`.
    pub fn attack(
        name: impl Into<Label>,
        range: Range,
        attributes: [Attribute; 2],
        accuracy: i16,
        damage: u16,
        damage_type: DamageType,
    ) -> Self {
        Self {
            name: name.into(),
            kind: AbilityKind::Attack,
            range: Some(range),
            check: Some(AbilityCheck { attributes, bonus: accuracy, against: Defense::Physical }),
            effects: vec![Effect::damage(damage, damage_type).with_high_roll()],
            ..Self::default()
        }
    }

    /// Something that the table applies itself. Using it opens the quick-effect card.
    pub fn by_hand(name: impl Into<Label>, text: impl Into<Label>) -> Self {
        Self { name: name.into(), text: text.into(), effects: vec![Effect::ByHand], ..Self::default() }
    }

    /// Whether people decide all that it does, with nothing for the engine to roll or track first.
    pub fn is_all_by_hand(&self) -> bool {
        self.check.is_none() && self.effects == [Effect::ByHand]
    }

    pub fn mp_cost(&self, targets: usize) -> i32 {
        i32::from(self.cost.mp) * if self.cost.per_target { targets as i32 } else { 1 }
    }
}
