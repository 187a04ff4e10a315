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
    /// The score is at least this.
    DefenseFloor {
        defense: Defense,
        amount: Amount,
    },
    Affinity {
        damage_type: DamageType,
        affinity: Affinity,
    },
    /// It takes this much more damage of one type.
    Exposed {
        damage_type: DamageType,
        amount: Amount,
    },
    /// Its damage of this type ignores Resistance.
    Pierce {
        damage_type: DamageType,
    },
    StatusImmunity {
        status: Status,
    },
    /// Its attacks deal this type of damage (DMG-6). A spell changes just one, which its caster picks.
    AttackType {
        damage_type: DamageType,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        #[schemars(skip)]
        attack: Option<PartId>,
    },
    /// It may perform a discipline's rituals, rolling these dice (RIT-1).
    Ritual {
        discipline: Discipline,
        attributes: [Attribute; 2],
    },
    Property {
        property: Property,
    },
    Flying,
    /// Changes no number: it marks something that the table should remember.
    Reminder,
}

/// A modifier on the uses of one ability.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    /// What sums call it. With none, they name the ability.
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
        /// Of attacks and spells.
        Damage = "damage",
        MeleeDamage = "melee_damage",
        RangedDamage = "ranged_damage",
        SpellDamage = "spell_damage",
        /// By any means, skills and items included.
        AnyDamage = "any_damage",
        DamageTaken = "damage_taken",
        /// The HP and MP that its abilities restore.
        Restoration = "restoration",
        /// The HP that it recovers, from whatever source.
        HpRecovered = "hp_recovered",
        /// Further targets for each attack.
        Multi = "multi",
        /// Further targets for anything.
        Targets = "targets",
        /// Further actions on each turn.
        Actions = "actions",
        MpCost = "mp_cost",
        /// It never takes a cost below 1.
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
        /// Its Accuracy Checks roll INS in place of a smaller die.
        InsightAccuracy = "insight_accuracy",
        /// Short of MP for a spell, it pays 10 + the cost in HP.
        BloodMagic = "blood_magic",
        ShieldInMainHand = "shield_in_main_hand",
        /// It can fight with two weapons of different categories.
        MixedWeapons = "mixed_weapons",
        ReachesFliers = "reaches_fliers",
        IgnoresResistance = "ignores_resistance",
        IgnoresImmunity = "ignores_immunity",
        UntypedAttacks = "untyped_attacks",
        HalfRestoration = "half_restoration",
        ResistsAll = "resists_all",
        /// The next damage that it would absorb or ignore finds it Vulnerable.
        Inverted = "inverted",
        /// While enraged, it must aim at whoever caused this.
        Provoked = "provoked",
        NoGuard = "no_guard",
        NoSpells = "no_spells",
        /// PRJ-1.
        Projects = "projects",
    }
}

vocabulary! {
    /// TBL-14.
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
