//! What must hold for an ability to work (VOC-2).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::vocabulary;
use ts_rs::TS;

use crate::ability::{AbilityKind, Amount, Keyword};
use crate::basics::{Attribute, Status};
use crate::sheet::{Rank, Species, WeaponCategory};

/// In a file, a condition with nothing to fill in is just its word: `"in_crisis"`, beside `{ wielding = ["arcane"] }`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(
    rename_all = "snake_case",
    expecting = "no such condition: expected a word such as in_crisis, or a table such as { wielding = [...] }"
)]
pub enum Condition {
    /// The user has a weapon of one of these categories equipped.
    Wielding(Vec<WeaponCategory>),
    /// The ability concerned is of one of these kinds.
    Using(Vec<AbilityKind>),
    /// The attack concerned is made with a weapon of one of these categories.
    With(Vec<WeaponCategory>),
    Keyword(Keyword),
    /// The ability concerned costs this many MP in all, or fewer.
    CostAtMost(Amount),
    ResultAtLeast(u8),
    /// The check concerned rolls these two dice.
    Rolling([Attribute; 2]),
    TargetHas(Status),
    TargetSpecies(Vec<Species>),
    TargetRank(Vec<Rank>),
    Not(Box<Condition>),
    #[serde(untagged)]
    Is(Circumstance),
}

vocabulary! {
    /// A condition with nothing to fill in.
    pub enum Circumstance: "condition" {
        // Of the user.
        InCrisis = "in_crisis",
        NoShieldOrMartialArmor = "no_shield_or_martial_armor",
        ShieldOrMartialArmor = "shield_or_martial_armor",
        TwoShields = "two_shields",
        RangedWeapon = "ranged_weapon",
        InConflict = "in_conflict",
        GivingCover = "giving_cover",
        Merged = "merged",
        /// The user is merged with an Arcanum summoned before this turn.
        MergedEarlier = "merged_earlier",
        // Of the ability concerned.
        Melee = "melee",
        Ranged = "ranged",
        Offensive = "offensive",
        Instantaneous = "instantaneous",
        Damaging = "damaging",
        Restoring = "restoring",
        SingleTarget = "single_target",
        /// The ability concerned has less than multi (3).
        BelowMultiThree = "below_multi_three",
        EvenResult = "even_result",
        // Of the target.
        TargetSelf = "target_self",
        TargetAlly = "target_ally",
        TargetEnemy = "target_enemy",
        TargetHero = "target_hero",
        TargetVillain = "target_villain",
        /// The target is whoever triggered the ability.
        TargetSource = "target_source",
        TargetBonded = "target_bonded",
        TargetAfflicted = "target_afflicted",
        TargetFlying = "target_flying",
        TargetYetToAct = "target_yet_to_act",
        /// The target is of the species that the spell concerned was copied from.
        TargetKin = "target_kin",
    }
}

impl From<Circumstance> for Condition {
    fn from(circumstance: Circumstance) -> Self {
        Self::Is(circumstance)
    }
}

impl Condition {
    /// The condition, less any negation.
    pub(crate) fn core(&self) -> &Self {
        if let Self::Not(condition) = self { condition.core() } else { self }
    }

    /// Whether the condition selects targets. Any other decides whether the ability works at all.
    pub(crate) fn is_about_target(&self) -> bool {
        match self.core() {
            Self::Is(circumstance) => *circumstance >= Circumstance::TargetSelf,
            core => matches!(core, Self::TargetHas(_) | Self::TargetSpecies(_) | Self::TargetRank(_)),
        }
    }
}
