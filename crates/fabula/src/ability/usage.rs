//! Choosing an ability and its targets. Offers and play ask the same questions here.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use table::{Arg, Id, Refusal, Seat, msg};
use ts_rs::TS;

use super::Scope;
use crate::game::{Game, Step};
use crate::{
    Ability, AbilityKind, Check, Creature, DamageType, EquipSlot, Gear, Pool, Purpose, Range, RollOptions, Stat, State,
    Trigger, Verdict, WeaponCategory, Whom, content, limits,
};

/// Points at one of a creature's abilities.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbilityRef {
    /// By its place in the sheet's abilities.
    Own(usize),
    /// By its place in the sheet's items.
    Weapon(usize),
    Unarmed,
    /// An Inventory item, by its key.
    Inventory(String),
}

/// An ability with its choices, as a command gives them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Use {
    pub ability: AbilityRef,
    #[serde(default)]
    pub targets: Vec<Id>,
    #[serde(default)]
    pub damage_type: Option<DamageType>,
}

/// An ability being resolved. It holds its own copy, so editing the sheet meanwhile changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub user: Id,
    pub ability: Arc<Ability>,
    pub targets: SmallVec<[Id; 4]>,
    pub damage_type: Option<DamageType>,
    pub no_high_roll: bool,
    pub options: RollOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FreeAttack {
    pub attacker: Id,
    pub no_high_roll: bool,
    pub any_weapon: bool,
}

impl Usage {
    pub(crate) fn new(user: Id, ability: Arc<Ability>, targets: &[Id]) -> Self {
        let options = RollOptions::default();
        Self { user, ability, targets: targets.into(), damage_type: None, no_high_roll: false, options }
    }

    /// The check that it rolls, if it has one.
    pub(crate) fn check(&self) -> Option<Check> {
        let attributes = self.ability.check?.attributes;
        Some(Check::new(self.user, attributes, Purpose::Ability(self.clone())).with(self.options))
    }
}

impl Creature {
    pub fn ability(&self, reference: &AbilityRef) -> Result<&Arc<Ability>, Refusal> {
        match reference {
            AbilityRef::Own(index) => self.sheet.abilities.get(*index),
            AbilityRef::Weapon(index) => self.sheet.items.get(*index).and_then(|item| item.attack()),
            AbilityRef::Unarmed => Some(content::unarmed_strike()),
            AbilityRef::Inventory(key) => content::inventory().find(|(found, _)| found == key).map(|(_, item)| item),
        }
        .ok_or_else(Refusal::stale)
    }

    /// The abilities of one kind that it can use as an action.
    pub fn actions(&self, kind: AbilityKind) -> impl Iterator<Item = AbilityRef> {
        let own = self.sheet.abilities.iter().enumerate();
        own.filter(move |(_, own)| own.kind == kind && own.trigger == Trigger::Action)
            .map(|(at, _)| AbilityRef::Own(at))
    }

    /// Its basic attacks, then what is in its main hand and its off hand. An empty hand comes last.
    pub fn attacks(&self) -> impl Iterator<Item = AbilityRef> {
        let [main, off] = self.hands();
        let off = off.filter(|off| Some(off) != main.as_ref());
        let mut hands = [main, off];
        hands.sort_by_key(|hand| *hand == Some(AbilityRef::Unarmed));
        let needs_fists = self.is_hero() || self.actions(AbilityKind::Attack).next().is_none();
        let hands = hands.into_iter().flatten().filter(move |hand| needs_fists || *hand != AbilityRef::Unarmed);
        self.actions(AbilityKind::Attack).chain(hands)
    }

    /// The attack in each hand. An empty hand is an Unarmed Strike (EQP-3), and a shield is none.
    pub(crate) fn hands(&self) -> [Option<AbilityRef>; 2] {
        [EquipSlot::MainHand, EquipSlot::OffHand].map(|hand| match self.sheet.in_slot(hand) {
            Some(index) => self.sheet.items[index].attack().map(|_| AbilityRef::Weapon(index)),
            None => Some(AbilityRef::Unarmed),
        })
    }

    /// ATK-12.
    pub(crate) fn may_use_two_weapons(&self) -> Verdict {
        let category = |hand: Option<AbilityRef>| match hand? {
            AbilityRef::Weapon(index) => match self.sheet.items[index].gear {
                Gear::Weapon { category, two_handed: false, .. } => Some(category),
                _ => None,
            },
            _ => Some(WeaponCategory::Brawling),
        };
        let [main, off] = self.hands().map(category);
        Refusal::unless(main.is_some() && main == off, "ATK-12", || msg!("refusal-two-weapons"))
    }

    /// Whether the attack is in its hands (EQP-3, EQP-4).
    pub(crate) fn must_hold(&self, reference: &AbilityRef) -> Verdict {
        let held = || self.hands().iter().flatten().any(|hand| hand == reference);
        match reference {
            AbilityRef::Weapon(_) => Refusal::unless(held(), "EQP-4", || msg!("refusal-in-backpack")),
            AbilityRef::Unarmed => Refusal::unless(held(), "EQP-3", || msg!("refusal-no-free-hand")),
            AbilityRef::Own(_) | AbilityRef::Inventory(_) => Ok(()),
        }
    }

    /// Whether it meets the ability's conditions, and can pay for so many targets (SPL-4, ACT-6).
    pub(crate) fn may_use(&self, ability: &Ability, targets: usize) -> Verdict {
        Refusal::unless(Scope::of(self).meets(&ability.conditions), "ACT-12", || {
            msg!(
                "refusal-condition",
                conditions = Arg::list(ability.conditions.iter().map(|condition| condition.describe(&Scope::of(self))))
            )
        })?;
        self.must_have(Pool::Mp, self.mp_cost(ability, targets))?;
        self.must_have(Pool::Ip, ability.cost.ip.into())
    }

    pub(crate) fn mp_cost(&self, ability: &Ability, targets: usize) -> i32 {
        ability.cost.mp.of(&Scope::of(self).within(ability)) * if ability.cost.per_target { targets as i32 } else { 1 }
    }

    /// ATK-9.
    pub(crate) fn most_targets(&self, ability: &Ability) -> usize {
        let more = if ability.kind == AbilityKind::Attack { self.bonuses(&[Stat::Multi]).total() } else { 0 };
        (i32::from(ability.targets.up_to) + more).max(1) as usize
    }
}

impl State {
    /// Who is covering a creature, if anyone.
    pub fn cover_of(&self, covered: Id) -> Option<&Creature> {
        self.present().find(|guard| guard.guard.is_some_and(|guard| guard.covering == Some(covered)))
    }

    /// Flight and cover stop melee attacks, and nothing else (ATK-2, GRD-4).
    pub fn may_target(&self, user: &Creature, ability: &Ability, target: &Creature) -> Verdict {
        target.must_be_present()?;
        if ability.kind != AbilityKind::Attack || ability.range != Some(Range::Melee) {
            return Ok(());
        }
        Refusal::unless(!target.is_flying() || user.is_flying(), "ATK-2", || msg!("refusal-flying"))?;
        match self.cover_of(target.id) {
            Some(guard) => Err(Refusal::rule("GRD-4", msg!("refusal-covered", guard = guard.name()))),
            None => Ok(()),
        }
    }
}

impl Game<'_, '_> {
    /// Checks an ability's choices, and readies it.
    pub fn aim(
        &mut self,
        user: Id,
        ability: Arc<Ability>,
        targets: &[Id],
        damage_type: Option<DamageType>,
    ) -> Result<Usage, Refusal> {
        let creature = self.state.creature(user)?;
        let targets = if ability.targets.whom == Whom::User { &[user] } else { targets };
        self.state.distinct(targets, 1, limits::CREATURES)?;
        if targets.len() > 1 {
            let most = creature.most_targets(&ability);
            let rule = if ability.kind == AbilityKind::Attack { "ATK-9" } else { "ACT-9" };
            self.cx
                .enforce(Refusal::unless(targets.len() <= most, rule, || msg!("refusal-most-targets", most = most)))?;
        }
        self.cx.enforce(creature.may_use(&ability, targets.len()))?;
        for &target in targets {
            self.cx.enforce(self.state.may_target(creature, &ability, self.state.creature(target)?))?;
        }
        let choices = &ability.damage_choices;
        if !damage_type.map_or(choices.is_empty(), |chosen| choices.contains(&chosen)) {
            return Err(Refusal::invalid(msg!("refusal-damage-choice")));
        }
        Ok(Usage { damage_type, ..Usage::new(user, ability, targets) })
    }

    /// The Attack, Spell, Skill and Inventory actions.
    pub fn use_as_action(&mut self, user: Id, chosen: &Use, options: RollOptions) -> Verdict {
        let creature = self.state.creature(user)?;
        let ability = creature.ability(&chosen.ability)?.clone();
        self.cx.enforce(Refusal::unless(ability.trigger == Trigger::Action, "ACT-12", || msg!("refusal-no-action")))?;
        self.cx.enforce(creature.must_hold(&chosen.ability))?;
        let usage = self.aim(user, ability, &chosen.targets, chosen.damage_type)?;
        self.push(Step::Use(Usage { options, ..usage }));
        Ok(())
    }

    /// Two separate attacks, on one target each and with no HR (ATK-12 to ATK-15).
    pub fn two_weapons(&mut self, user: Id, off_hand_first: bool, targets: [Id; 2], options: RollOptions) -> Verdict {
        let creature = self.state.creature(user)?;
        self.cx.enforce(creature.may_use_two_weapons())?;
        let mut attacks: Vec<_> = creature.hands().into_iter().zip(targets).collect();
        if !off_hand_first {
            attacks.reverse();
        }
        for (hand, target) in attacks {
            let ability = self.state.creature(user)?.ability(&hand.unwrap_or(AbilityRef::Unarmed))?.clone();
            let damage_type = ability.damage_choices.first().copied();
            let usage = self.aim(user, ability, &[target], damage_type)?;
            self.push(Step::Use(Usage { no_high_roll: true, options, ..usage }));
        }
        Ok(())
    }

    /// ATK-7, ATK-8.
    pub fn free_attack(&mut self, seat: &Seat, free: FreeAttack, chosen: &Use) -> Verdict {
        seat.must_control(free.attacker)?;
        let attacker = self.state.creature(free.attacker)?;
        let ability = attacker.ability(&chosen.ability)?.clone();
        self.cx.enforce(Refusal::unless(ability.kind == AbilityKind::Attack, "ATK-7", || msg!("refusal-no-attack")))?;
        if !free.any_weapon {
            self.cx.enforce(attacker.must_hold(&chosen.ability))?;
        }
        let usage = self.aim(free.attacker, ability, &chosen.targets, chosen.damage_type)?;
        self.push(Step::Use(Usage { no_high_roll: free.no_high_roll, ..usage }));
        Ok(())
    }
}
