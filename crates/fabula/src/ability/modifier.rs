use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Label, vocabulary};
use ts_rs::TS;

use crate::ability::{Amount, Defense};
use crate::basics::{Affinity, Attribute, DamageType, Status};
use crate::sheet::PartId;

/// A standing change to a creature, from its sheet, its equipment or an ongoing effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Modifier {
    Bonus {
        stat: Stat,
        amount: Amount,
    },
    DieStep {
        attribute: Attribute,
        steps: i8,
    },
    /// A score that replaces the attribute's die, as martial armor's does. Bonuses still add (EQP-6).
    BaseDefense {
        defense: Defense,
        value: u16,
    },
    /// A score that replaces the die and all bonuses.
    FixedDefense {
        defense: Defense,
        value: u16,
    },
    /// A minimum for the score.
    DefenseFloor {
        defense: Defense,
        amount: Amount,
    },
    Affinity {
        damage_type: DamageType,
        affinity: Affinity,
    },
    /// The creature takes this much more damage of one type.
    Exposed {
        damage_type: DamageType,
        amount: Amount,
    },
    /// The creature's damage of this type ignores Resistance.
    Pierce {
        damage_type: DamageType,
    },
    StatusImmunity {
        status: Status,
    },
    /// The creature's attacks deal this type of damage (DMG-6). A spell changes just one attack, which its caster
    /// picks.
    AttackType {
        damage_type: DamageType,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        #[schemars(skip)]
        attack: Option<PartId>,
    },
    /// The creature may perform a discipline's rituals, rolling these dice (RIT-1).
    Ritual {
        discipline: Discipline,
        attributes: [Attribute; 2],
    },
    Property {
        property: Property,
    },
    Flying,
    /// A mark for people to remember, which changes no number.
    Reminder,
}

/// A modifier on the uses of one ability.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    /// The label of the boost in a sum. If blank, the ability's name is used.
    #[serde(default)]
    pub name: Label,
    pub modifier: Modifier,
}

vocabulary! {
    pub enum Stat: "stat" {
        Checks = "checks",
        Accuracy = "accuracy",
        MeleeAccuracy = "melee_accuracy",
        RangedAccuracy = "ranged_accuracy",
        MagicChecks = "magic_checks",
        OpposedChecks = "opposed_checks",
        OpenChecks = "open_checks",
        Defense = "defense",
        MagicDefense = "magic_defense",
        /// Damage dealt by attacks and spells.
        Damage = "damage",
        MeleeDamage = "melee_damage",
        RangedDamage = "ranged_damage",
        SpellDamage = "spell_damage",
        /// Damage dealt by any ability, skills and items included.
        AnyDamage = "any_damage",
        DamageTaken = "damage_taken",
        /// The HP and MP that the creature's abilities restore.
        Restoration = "restoration",
        /// The HP that the creature recovers from an effect.
        HpRecovered = "hp_recovered",
        /// Further targets for each attack.
        Multi = "multi",
        /// Further targets for any ability.
        Targets = "targets",
        /// Further actions on each turn.
        Actions = "actions",
        MpCost = "mp_cost",
        /// The IP cost of the creature's abilities. A reduction stops at 1.
        IpCost = "ip_cost",
        Initiative = "initiative",
        MaxHp = "max_hp",
        MaxMp = "max_mp",
        MaxIp = "max_ip",
        /// Further faces of the travel die that are a discovery. The party's best counts.
        Discovery = "discovery",
        /// Steps by which the travel die shrinks. The party's best counts.
        SaferTravel = "safer_travel",
        /// Further progress for each day on a project.
        ProjectProgress = "project_progress",
        /// Zenit off a project's cost.
        ProjectFunds = "project_funds",
    }
}

vocabulary! {
    /// A modifier that is simply there or not.
    pub enum Property: "property" {
        /// Any matching dice but two 1s are a critical success.
        WideCriticals = "wide_criticals",
        /// The creature's Accuracy Checks roll INS in place of a smaller die.
        InsightAccuracy = "insight_accuracy",
        /// When short of MP for a spell, the creature pays 10 + the cost in HP.
        BloodMagic = "blood_magic",
        ShieldInMainHand = "shield_in_main_hand",
        /// The creature can fight with two weapons of different categories.
        MixedWeapons = "mixed_weapons",
        ReachesFliers = "reaches_fliers",
        IgnoresResistance = "ignores_resistance",
        IgnoresImmunity = "ignores_immunity",
        UntypedAttacks = "untyped_attacks",
        HalfRestoration = "half_restoration",
        ResistsAll = "resists_all",
        /// The creature is Vulnerable to the next damage that it would absorb or be Immune to.
        Inverted = "inverted",
        /// While enraged, the creature must aim attacks and offensive spells at whoever provoked it.
        Provoked = "provoked",
        NoGuard = "no_guard",
        NoSpells = "no_spells",
        /// The creature may start projects (PRJ-1).
        Projects = "projects",
    }
}

vocabulary! {
    /// A school of ritual magic (TBL-14).
    pub enum Discipline: "discipline" {
        Arcanism = "arcanism",
        Chimerism = "chimerism",
        Elementalism = "elementalism",
        Entropism = "entropism",
        Ritualism = "ritualism",
        Spiritism = "spiritism",
    }
}

impl Modifier {
    pub fn bonus(stat: Stat, amount: impl Into<Amount>) -> Self {
        Self::Bonus { stat, amount: amount.into() }
    }

    pub(crate) fn amount_mut(&mut self) -> Option<&mut Amount> {
        match self {
            Self::Bonus { amount, .. } | Self::DefenseFloor { amount, .. } | Self::Exposed { amount, .. } => {
                Some(amount)
            }
            _ => None,
        }
    }

    pub(crate) fn retype(&mut self, chosen: DamageType) {
        if let Self::Affinity { damage_type, .. }
        | Self::AttackType { damage_type, .. }
        | Self::Exposed { damage_type, .. }
        | Self::Pierce { damage_type } = self
        {
            *damage_type = chosen;
        }
    }
}

impl From<Property> for Modifier {
    fn from(property: Property) -> Self {
        Self::Property { property }
    }
}
