//! Working out an amount.

use crate::ability::{Amount, Effect, Formula, Modifier, Quantity};
use crate::activation::Scope;
use crate::basics::limits;
use crate::creature::Creature;
use crate::sheet::Bond;

impl Amount {
    pub(crate) fn of(self, scope: &Scope) -> i32 {
        match self {
            Self::Flat(number) => number.clamp(-limits::AMOUNT, limits::AMOUNT),
            Self::Formula(formula) => formula.of(*scope),
        }
    }

    /// Evaluates what is known already: the SL, and whatever does not depend on a target or on what follows.
    pub(crate) fn settled(self, scope: &Scope) -> Self {
        match self {
            Self::Formula(formula) if formula.plus.is_some_and(Quantity::is_known_on_hit) => {
                let small = |number: i64| number.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                let times = small(i64::from(formula.times) * formula.multiplier(scope.level));
                let base = small(formula.fixed_part(scope.level));
                Self::Formula(Formula { base, per_sl: 0, times, times_sl: false, ..formula })
            }
            _ => Self::Flat(self.of(scope)),
        }
    }
}

impl Formula {
    fn of(self, scope: Scope) -> i32 {
        let counted = self.plus.map_or(0, |quantity| quantity.of(&scope));
        let value = self.fixed_part(scope.level) + self.scaled(counted, scope.level);
        value.clamp((-limits::AMOUNT).into(), limits::AMOUNT.into()) as i32
    }

    fn fixed_part(self, level: u8) -> i64 {
        i64::from(self.base) + i64::from(self.per_sl) * i64::from(level)
    }

    fn multiplier(self, level: u8) -> i64 {
        if self.times_sl { level.into() } else { 1 }
    }

    fn scaled(self, counted: i32, level: u8) -> i64 {
        i64::from(counted) * i64::from(self.times) * self.multiplier(level) / i64::from(self.divided_by.max(1))
    }
}

impl Quantity {
    /// Whether the quantity is known only once an ability takes effect on a target.
    fn is_known_on_hit(self) -> bool {
        let of_target = matches!(self, Self::BondWithTarget | Self::TargetLevel | Self::TargetStatuses);
        of_target || matches!(self, Self::Targets | Self::HighRoll | Self::Loss)
    }

    /// Whether the quantity depends only on the user's sheet and state.
    pub(crate) fn depends_only_on_user(self) -> bool {
        !self.is_known_on_hit() && !matches!(self, Self::MpSpent | Self::Result | Self::Roll)
    }

    fn of(self, scope: &Scope) -> i32 {
        let own = |count: fn(&Creature) -> i32| scope.user.map_or(0, count);
        let level = |creature: &Creature| creature.sheet.level.into();
        let statuses = |creature: &Creature| creature.statuses.len() as i32;
        match self {
            Self::Level => own(level),
            Self::Band => (own(level) / 20).min(2),
            Self::TwentyLevels => own(level) / 20,
            Self::Veteran => (own(level) >= 40).into(),
            Self::Hp => own(|user| user.hp),
            Self::Mp => own(|user| user.mp),
            Self::Statuses => own(statuses),
            Self::Bonds => own(|user| user.sheet.bonds.len() as i32),
            Self::StrongestBond => own(|user| user.sheet.bonds.iter().map(Bond::strength).max().unwrap_or(0).into()),
            Self::BondWithTarget => scope.bond().map_or(0, Bond::strength).into(),
            Self::TargetLevel => scope.target.map_or(0, level),
            Self::TargetStatuses => scope.target.map_or(0, statuses),
            Self::Targets => scope.targets as i32,
            Self::MpSpent => scope.numbers.mp_spent,
            Self::Result => scope.numbers.result,
            Self::HighRoll => scope.numbers.high_roll,
            Self::Loss => scope.numbers.loss,
            Self::Roll => scope.numbers.roll,
        }
    }
}

impl Effect {
    /// The same effect with what is known put into its amounts, so that it can join another ability.
    pub(crate) fn settled(&self, scope: &Scope) -> Self {
        let mut effect = self.clone();
        effect.amount_mut().into_iter().for_each(|amount| *amount = amount.settled(scope));
        effect.inner_mut().for_each(|inner| *inner = inner.settled(scope));
        effect
    }
}

impl Modifier {
    /// The modifier with its amount evaluated to a plain number.
    pub(crate) fn fixed(self, scope: &Scope) -> Self {
        self.at(scope.level, scope)
    }

    /// The modifier with its amount evaluated at an SL.
    pub(crate) fn at(mut self, level: u8, scope: &Scope) -> Self {
        if let Some(amount) = self.amount_mut() {
            *amount = amount.of(&Scope { level, ..*scope }).into();
        }
        self
    }
}
