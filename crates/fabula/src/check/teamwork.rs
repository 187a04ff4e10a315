//! Giving up a turn to support another hero's next check (ADD-7).

use table::{Card, Id, Refusal, Seat, msg};

use crate::ability::{Duration, Effect, Modifier, Stat};
use crate::activation::Cause;
use crate::basics::Verdict;
use crate::creature::Creature;
use crate::engine::{Game, State};
use crate::pack::content;
use crate::sheet::Bond;

impl Creature {
    /// The strength of its Bond towards a leader, or 0 (CHK-36).
    fn bond_strength_towards(&self, leader: &Creature) -> u8 {
        self.bond_with(leader.id).map_or(0, Bond::strength)
    }
}

impl State {
    pub(crate) fn may_give_up_turn(&self, supporter: &Creature) -> Verdict {
        let has_turn =
            Refusal::unless(supporter.turns_left > 0, "ADD-7", || msg!("refusal-no-turns", name = supporter.name()));
        let in_time = Refusal::unless(self.turn().is_some(), "ADD-7", || msg!("refusal-conflict-only")).and(has_turn);
        Refusal::all([supporter.must_be_present(), in_time])
    }

    /// What one more supporter adds: 1, and as much of their Bond as tops those of the supporters so far.
    pub(crate) fn teamwork_bonus(&self, supporter: &Creature, leader: &Creature) -> u8 {
        let so_far = leader.effects.iter().filter(|effect| effect.name == *content::teamwork());
        let bonds = so_far.filter_map(|effect| Some(self.creature(effect.source?).ok()?.bond_strength_towards(leader)));
        1 + supporter.bond_strength_towards(leader).saturating_sub(bonds.max().unwrap_or(0))
    }
}

impl Game<'_, '_> {
    pub fn teamwork(&mut self, seat: &Seat, supporter: Id, leader: Id) -> Verdict {
        seat.must_control(supporter)?;
        self.state.heroes(&[supporter, leader], 2)?;
        let (giver, taker) = (self.state.hero(supporter)?, self.state.hero(leader)?);
        self.cx.enforce(Refusal::all([self.state.may_give_up_turn(giver), taker.must_be_present()]))?;
        let modifier = Modifier::bonus(Stat::Checks, i16::from(self.state.teamwork_bonus(giver, taker)));

        let giver = self.state.creature_mut(supporter)?;
        giver.turns_left = giver.turns_left.saturating_sub(1);
        self.announce(|state| {
            Card::new(msg!("teamwork-given", name = state.name(supporter), leader = state.name(leader)))
        });
        let cause = Cause::named(Some(supporter), content::teamwork());
        self.apply(&Effect::Grant { modifier, duration: Duration::NextCheck }, cause, leader)
    }
}
