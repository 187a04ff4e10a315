//! Attacks, spells, skills and items, as typed data. The engine knows none of them by name.

mod amount;
mod condition;
mod effect;
mod modifier;
mod trigger;
mod validate;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Label, vocabulary};
use ts_rs::TS;

pub use amount::{Amount, Formula, Quantity};
pub use condition::{Circumstance, Condition};
pub use effect::{ActionKind, Duration, Effect, Pool, Secret};
pub use modifier::{Boost, Discipline, Modifier, Property, Stat};
pub use trigger::{Limit, Trigger};

use crate::basics::{Attribute, DamageType, Key};
use crate::sheet::{PartId, Species};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    /// The ability's id on its sheet. Absent until the sheet assigns one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<PartId>,
    pub name: Label,
    pub kind: AbilityKind,
    pub trigger: Trigger,
    /// Whether the ability resolves on its trigger without a prompt, when there is nothing to choose.
    pub automatic: bool,
    /// Conditions that must all hold for the ability to work. Those about a target say whom it can affect.
    pub conditions: Vec<Condition>,
    pub limit: Option<Limit>,
    pub cost: Cost,
    pub targets: Targets,
    /// Only attacks have a range.
    pub range: Option<Range>,
    /// The check to roll. An ability with no check and no contest always succeeds (ADD-5).
    pub check: Option<AbilityCheck>,
    /// The dice of an Opposed Check that the user must win against its one target.
    pub contest: Option<[Attribute; 2]>,
    /// Modifiers that apply only to uses of this ability.
    pub boosts: Vec<Boost>,
    /// What happens to each target, in this order.
    pub effects: Vec<Effect>,
    /// What happens to the user afterwards, once, unless the ability missed everyone.
    pub afterwards: Vec<Effect>,
    /// What the opportunity of a critical success can do to the targets that were hit.
    pub opportunity: Vec<Effect>,
    /// Damage types for the user to pick from. The pick replaces every damage type in the effects.
    pub damage_choices: Vec<DamageType>,
    /// Options for the user to pick from. The pick is merged into the ability.
    pub options: Vec<Variant>,
    /// How many more options the user may go on to pick, paying for each.
    pub further_picks: Amount,
    /// Whether a further pick may repeat an option.
    pub repeatable: bool,
    pub keywords: Vec<Keyword>,
    /// Whatever the data leaves out, for people to read. It is plain text.
    pub text: Label,
    /// The pack entry that the ability was copied from.
    pub origin: Option<Origin>,
}

/// One of an ability's options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Variant {
    /// The option's label. If blank, a description of its effects is used.
    pub name: Label,
    pub conditions: Vec<Condition>,
    /// A cost that replaces the ability's.
    pub cost: Option<Cost>,
    /// Targets that replace the ability's.
    pub targets: Option<Targets>,
    pub effects: Vec<Effect>,
    pub afterwards: Vec<Effect>,
    pub damage_choices: Vec<DamageType>,
    /// In a table, the lowest and the highest face that give this row. A row with none can always be picked.
    pub faces: Option<[u8; 2]>,
}

/// Where an ability on a sheet came from. Nothing is looked up by it in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub key: Key,
    pub class: Option<Key>,
    /// The skill that taught the ability, if it is a spell, an Arcanum or a gadget.
    pub skill: Option<Key>,
    /// The ability's SL.
    pub level: u8,
    /// The species of the creature that a spell was mimicked from.
    pub species: Option<Species>,
}

vocabulary! {
    /// Which action uses an ability, and so which bonuses apply to it.
    pub enum AbilityKind: "ability" { Attack = "attack", Spell = "spell", Skill = "skill", Item = "item" }
}

vocabulary! {
    /// A tag on an ability, which conditions can test.
    pub enum Keyword: "keyword" {
        /// What the ability grants lasts until the Arcanum is dismissed.
        Summoning = "summoning",
        Dismissal = "dismissal",
        Potion = "potion",
        /// Only one infusion can be added to an attack.
        Infusion = "infusion",
    }
}

vocabulary! {
    pub enum Range: "range" { Melee = "melee", Ranged = "ranged" }
}

vocabulary! {
    #[derive(enum_map::Enum)]
    pub enum Defense: "defense" { Physical = "physical", Magic = "magic" }
}

vocabulary! {
    /// Whom an ability targets (VOC-4). Each trigger says who is "involved".
    pub enum Whom: "whom" {
        User = "user",
        Creatures = "creatures",
        AllEnemies = "all_enemies",
        AllAllies = "all_allies",
        UserAndAllies = "user_and_allies",
        Everyone = "everyone",
        Involved = "involved",
        OneInvolved = "one_involved",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cost {
    pub mp: Amount,
    /// Whether the MP are paid for each target (ADD-19).
    pub per_target: bool,
    /// The most times that the user may pay the MP over. 0 or 1 means once.
    pub steps: Amount,
    pub ip: u16,
    /// HP to spend. Spending is not losing, and must leave at least 1 (ADD-2).
    pub hp: Amount,
    /// Whether the ability costs a Fabula Point, or a Villain's Ultima Point.
    pub point: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Targets {
    pub whom: Whom,
    /// On an attack, more than 1 is multi (ATK-9).
    pub up_to: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AbilityCheck {
    pub attributes: [Attribute; 2],
    /// The ability's own bonus. Those for level and from elsewhere on the sheet are added in play.
    #[serde(default)]
    pub bonus: i16,
    pub against: Defense,
}

impl Whom {
    /// Whether the user picks the targets.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Creatures | Self::OneInvolved)
    }
}

impl Default for Targets {
    fn default() -> Self {
        Self { whom: Whom::Creatures, up_to: 1 }
    }
}

impl Default for Ability {
    fn default() -> Self {
        Self {
            id: None,
            name: Label::default(),
            kind: AbilityKind::Skill,
            trigger: Trigger::Action,
            automatic: false,
            conditions: Vec::new(),
            limit: None,
            cost: Cost::default(),
            targets: Targets::default(),
            range: None,
            check: None,
            contest: None,
            boosts: Vec::new(),
            effects: Vec::new(),
            afterwards: Vec::new(),
            opportunity: Vec::new(),
            damage_choices: Vec::new(),
            options: Vec::new(),
            further_picks: Amount::ZERO,
            repeatable: false,
            keywords: Vec::new(),
            text: Label::default(),
            origin: None,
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

    /// An ability that people resolve themselves. Using it opens the quick-effect card.
    pub fn by_hand(name: impl Into<Label>, text: impl Into<Label>) -> Self {
        Self { name: name.into(), text: text.into(), effects: vec![Effect::ByHand], ..Self::default() }
    }

    /// Whether the ability has no check, and no effect but `ByHand`.
    pub fn is_all_by_hand(&self) -> bool {
        self.check.is_none() && self.effects == [Effect::ByHand]
    }

    /// The SL of the ability's origin, or 1 if it has none.
    pub fn skill_level(&self) -> u8 {
        self.origin.as_ref().map_or(1, |origin| origin.level)
    }

    /// Whether the cost is only MP and IP, with no limit, so that a quick-effect card can hold it.
    pub(crate) fn has_plain_cost(&self) -> bool {
        self.cost == Cost { mp: self.cost.mp, ip: self.cost.ip, ..Cost::default() } && self.limit.is_none()
    }

    /// Whether the ability is added to another, and so has no targets of its own.
    pub(crate) fn is_rider(&self) -> bool {
        matches!(self.trigger, Trigger::Declaring | Trigger::Hitting)
    }

    /// Whether the ability is a rider that is added without a prompt. One with a cost or a choice never is.
    pub(crate) fn is_automatic_rider(&self) -> bool {
        let simple = || self.cost == Cost::default() && self.options.is_empty() && self.damage_choices.is_empty();
        self.is_rider() && self.automatic && simple()
    }

    pub(crate) fn whom(&self) -> Whom {
        if self.is_rider() { Whom::User } else { self.targets.whom }
    }

    pub(crate) fn is_hostile(&self) -> bool {
        self.check.is_some() || self.contest.is_some() || self.effects.iter().any(Effect::is_hostile)
    }

    pub(crate) fn deals_damage(&self) -> bool {
        self.effects.iter().any(Effect::deals_damage)
    }

    /// The ability with one of its options picked.
    pub(crate) fn with(&self, option: &Variant) -> Self {
        let mut picked = Self { options: Vec::new(), ..self.clone() };
        picked.cost = option.cost.unwrap_or(self.cost);
        picked.targets = option.targets.unwrap_or(self.targets);
        picked.conditions.extend_from_slice(&option.conditions);
        picked.effects.extend_from_slice(&option.effects);
        picked.afterwards.extend_from_slice(&option.afterwards);
        picked.damage_choices.extend_from_slice(&option.damage_choices);
        picked
    }

    /// Settles the choice of damage type.
    pub(crate) fn retype(&mut self, chosen: DamageType) {
        self.effects.iter_mut().for_each(|effect| effect.retype(chosen));
        self.damage_choices.clear();
    }
}
