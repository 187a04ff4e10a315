//! Amounts of damage and loss, from a file's figures to the engine's effects.

use fabula::ability::{Ability, Amount, Boost, Effect, Formula, Modifier, Pool, Quantity, Stat};

/// Takes `bonus` off an ability's damage, for a figure that already holds what the table is going to add.
pub fn lower(ability: &mut Ability, bonus: i32) {
    let mut rest = 0;
    for effect in &mut ability.effects {
        if let Effect::Damage { amount: Amount::Flat(amount), high_roll, .. } = effect {
            // An amount cannot be negative, and no bonus is added to a flat 0.
            let taken = bonus.min(*amount - i32::from(!*high_roll)).max(0);
            *amount -= taken;
            rest = bonus - taken;
        }
    }
    if rest > 0 {
        ability.boosts.push(boost(Modifier::bonus(Stat::AnyDamage, -rest)));
    }
}

pub fn boost(modifier: impl Into<Modifier>) -> Boost {
    Boost { name: <_>::default(), modifier: modifier.into() }
}

/// `base`, plus the High Roll if asked, for an effect that has no `high_roll` field.
pub fn amount(base: i16, high_roll: bool) -> Amount {
    if high_roll {
        Amount::Formula(Formula { base, plus: Some(Quantity::HighRoll), ..Formula::default() })
    } else {
        base.into()
    }
}

/// The effect by which the user recovers a share of what the targets lost.
pub fn drain(pool: Pool, divided_by: u8) -> Effect {
    let share = Formula { plus: Some(Quantity::Loss), divided_by, ..Formula::default() };
    Effect::Recover { pool, amount: Amount::Formula(share) }
}
