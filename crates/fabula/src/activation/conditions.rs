//! Testing a condition.

use table::Seat;

use crate::ability::{Ability, Circumstance, Condition, Effect, Pool, Range};
use crate::activation::Scope;
use crate::creature::{Creature, Fact};
use crate::sheet::Gear;

impl Scope<'_> {
    pub fn meets(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| condition.holds(self))
    }
}

impl Condition {
    pub(crate) fn holds(&self, scope: &Scope) -> bool {
        let foe = || scope.target.and_then(|target| target.sheet.foe());
        let among = |categories: &[_], category: Option<_>| category.is_some_and(|own| categories.contains(&own));
        match self {
            Self::Wielding(categories) => {
                scope.user.is_some_and(|user| user.sheet.equipped().any(|item| among(categories, item.category())))
            }
            Self::Using(kinds) => scope.ability.is_some_and(|ability| kinds.contains(&ability.kind)),
            Self::With(categories) => {
                among(categories, scope.user.zip(scope.ability).and_then(|(user, attack)| user.category_of(attack)))
            }
            Self::Keyword(keyword) => scope.ability.is_some_and(|ability| ability.keywords.contains(keyword)),
            Self::CostAtMost(most) => scope.numbers.mp_spent <= most.of(scope),
            Self::ResultAtLeast(least) => scope.numbers.result >= (*least).into(),
            Self::Rolling([a, b]) => scope.attributes.is_some_and(|rolled| rolled == [*a, *b] || rolled == [*b, *a]),
            Self::TargetHas(status) => scope.target.is_some_and(|target| target.statuses.contains(status)),
            Self::TargetSpecies(species) => foe().is_some_and(|foe| species.contains(&foe.species)),
            Self::TargetRank(ranks) => foe().is_some_and(|foe| ranks.contains(&foe.rank)),
            Self::Not(condition) => !condition.holds(scope),
            Self::Is(circumstance) => circumstance.holds(scope).unwrap_or(false),
        }
    }

    /// What the players must know of a foe to tell whether the condition holds of it.
    pub(crate) fn fact_needed(&self) -> Option<Fact> {
        match self.core() {
            Self::TargetSpecies(_) | Self::TargetRank(_) | Self::Is(Circumstance::TargetKin) => Some(Fact::Basics),
            Self::Is(Circumstance::TargetVillain) => Some(Fact::UltimaPoints),
            _ => None,
        }
    }

    /// Whether the user's player cannot know if the condition holds. It is then tested only as the ability takes
    /// effect.
    pub(crate) fn is_secret_in(&self, scope: &Scope) -> bool {
        let players = &Seat::Screen;
        let unknown = |(fact, target): (Fact, &Creature)| !target.shows(fact, players);
        scope.user.is_some_and(|user| user.is_open_to(players))
            && self.fact_needed().zip(scope.target).is_some_and(unknown)
    }
}

impl Circumstance {
    fn holds(self, scope: &Scope) -> Option<bool> {
        let shields = |user: &Creature| user.sheet.equipped().filter(|item| item.gear == Gear::Shield).count();
        let has_martial_armor =
            |user: &Creature| user.sheet.equipped().any(|item| item.gear == Gear::Armor && item.martial);
        let has = |ability: &Ability, wanted: fn(&Effect) -> bool| ability.effects.iter().any(wanted);
        let (user, ability, target) = (scope.user?, scope.ability, scope.target);
        let mut arcana = user.effects.iter().filter(|effect| effect.arcanum && effect.source == Some(user.id));
        Some(match self {
            Self::InCrisis => user.in_crisis(),
            Self::NoShieldOrMartialArmor => shields(user) == 0 && !has_martial_armor(user),
            Self::ShieldOrMartialArmor => shields(user) > 0 || has_martial_armor(user),
            Self::TwoShields => shields(user) == 2,
            Self::RangedWeapon => {
                let mut attacks = user.sheet.equipped().filter_map(|item| item.attack()).chain(&user.sheet.abilities);
                attacks.any(|attack| attack.range == Some(Range::Ranged))
            }
            Self::InConflict => scope.round.is_some(),
            Self::GivingCover => user.guard?.covering.is_some(),
            Self::Merged => arcana.next().is_some(),
            Self::MergedEarlier => arcana.any(|effect| effect.bearer_turn_started),
            Self::Melee => ability?.range? == Range::Melee,
            Self::Ranged => ability?.range? == Range::Ranged,
            Self::Offensive => ability?.check.is_some(),
            Self::Instantaneous => !has(ability?, Effect::lasts_the_scene),
            Self::Damaging => ability?.deals_damage(),
            Self::Restoring => {
                has(ability?, |effect| matches!(effect, Effect::Recover { pool: Pool::Hp | Pool::Mp, .. }))
            }
            Self::SingleTarget => scope.targets == 1,
            Self::BelowMultiThree => ability?.targets.up_to < 3,
            Self::EvenResult => scope.numbers.result % 2 == 0,
            Self::TargetSelf => target?.id == user.id,
            Self::TargetAlly => target?.side == user.side && target?.id != user.id,
            Self::TargetEnemy => target?.side == user.side.other(),
            Self::TargetHero => target?.is_hero(),
            Self::TargetVillain => target?.is_villain(),
            Self::TargetSource => target?.id == scope.source?.id,
            Self::TargetBonded => scope.bond().is_some(),
            Self::TargetAfflicted => !target?.statuses.is_empty(),
            Self::TargetFlying => target?.is_flying(),
            Self::TargetYetToAct => target?.turns_left > 0,
            Self::TargetKin => ability?.origin.as_ref()?.species? == target?.sheet.foe()?.species,
        })
    }
}
