//! Exact chances, for the seats that know the numbers behind them.

use dice::Chance;
use table::Seat;

use crate::{Check, Die, Fact, Purpose, Reroll, Roll, State};

/// Every way that two dice can land.
pub(crate) fn rolls([first, second]: [Die; 2]) -> impl Iterator<Item = Roll> {
    (1..=first.size()).flat_map(move |a| (1..=second.size()).map(move |b| Roll([a, b])))
}

impl Check {
    /// Whether a seat may see the dice and what is added to them.
    pub(crate) fn shows_dice(&self, state: &State, seat: &Seat) -> bool {
        state.creature(self.roller).is_ok_and(|roller| roller.shows(Fact::Attacks, seat))
    }

    /// The hardest of its DLs, if the seat knows them all.
    pub(crate) fn known_difficulty(&self, state: &State, seat: &Seat) -> Option<i32> {
        let known = match &self.purpose {
            Purpose::Plain { difficulty, .. } => !difficulty.secret || seat.is_gm(),
            Purpose::Initiative { .. } => seat.is_gm(),
            Purpose::Ability(usage) => usage
                .targets
                .iter()
                .all(|&id| state.creature(id).is_ok_and(|target| target.shows(Fact::Defenses, seat))),
            _ => true,
        };
        self.difficulties(state).into_iter().max().filter(|_| known)
    }

    /// The chance that a first roll succeeds, against every target.
    pub(crate) fn chance(&self, state: &State, seat: &Seat) -> Option<Chance> {
        self.chance_after(state, seat, Some(Reroll::Both), 0)
    }

    /// The chance of success after rolling these dice, if any, and adding `bonus`.
    pub(crate) fn chance_after(
        &self,
        state: &State,
        seat: &Seat,
        reroll: Option<Reroll>,
        bonus: i32,
    ) -> Option<Chance> {
        let difficulty = self.known_difficulty(state, seat).filter(|_| self.shows_dice(state, seat))?;
        let roller = state.creature(self.roller).ok()?;
        let modifier = self.modifiers(roller).total() + bonus;
        let rolled_again = reroll.map_or(0..0, Reroll::places);
        let with_kept = |Roll(new): Roll| {
            let kept = self.rolled.as_ref().map_or(new, |rolled| rolled.roll.0);
            Roll([0, 1].map(|place| if rolled_again.contains(&place) { new[place] } else { kept[place] }))
        };
        let possible = rolls(self.dice(roller)).map(with_kept);
        Some(Chance::of(possible.map(|roll| self.outcome(roll, roll.sum() + modifier, difficulty).succeeds())))
    }
}
