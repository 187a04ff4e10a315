//! What is counted, by watching the state change.

use std::collections::BTreeSet;

use fabula::{Creature, Standing, State, Turn};
use table::{Id, Label, Refusal};

use crate::tactics::Move;
use crate::{Ending, MOST_ROUNDS};

/// Sums over all runs. Its size does not depend on how many there were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    pub wins: u64,
    pub losses: u64,
    pub turns: u64,
    /// How many fights ended in each round.
    pub rounds: Vec<u64>,
    /// Fights in which at least one hero fell.
    pub costly: u64,
    /// In the order of the lineup.
    pub accounts: Vec<Account>,
    /// Whose abilities were ever chosen, by name.
    pub used: BTreeSet<(Id, Label)>,
    /// The first run that was won with nobody down, won with someone down, lost, and called off.
    pub samples: [Option<u32>; 4],
    /// The first run that the rules refused to go on with.
    pub refusal: Option<(u32, Refusal)>,
}

/// One creature's sums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub falls: u64,
    /// The HP that it took from its enemies.
    pub dealt: u64,
    /// HP, MP, IP and points, with nothing taken off for what it got back.
    pub spent: [u64; 4],
}

impl Tally {
    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.wins += other.wins;
        self.losses += other.losses;
        self.turns += other.turns;
        self.costly += other.costly;
        self.used.extend(other.used);
        add(&mut self.rounds, &other.rounds);
        for (ours, theirs) in self.accounts.iter_mut().zip(other.accounts) {
            ours.falls += theirs.falls;
            ours.dealt += theirs.dealt;
            add(&mut ours.spent, &theirs.spent);
        }
        for (ours, theirs) in self.samples.iter_mut().zip(other.samples) {
            *ours = theirs.into_iter().chain(*ours).min();
        }
        Self { refusal: self.refusal.into_iter().chain(other.refusal).min_by_key(|(run, _)| *run), ..self }
    }
}

fn add(sums: &mut [u64], more: &[u64]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

/// Keeps one thread's tally. Its runs come in rising order.
pub(crate) struct Ledger {
    pub tally: Tally,
    /// How things stood before the latest move.
    pools: Vec<[i32; 4]>,
    turn: Option<Turn>,
}

impl Ledger {
    pub fn new(state: &State) -> Self {
        let (rounds, accounts) = (vec![0; MOST_ROUNDS as usize + 1], vec![Account::default(); state.creatures.len()]);
        Self { tally: Tally { rounds, accounts, ..Tally::default() }, pools: Vec::new(), turn: None }
    }

    pub fn open(&mut self, state: &State) {
        self.pools.clear();
        self.pools.extend(state.creatures.iter().map(pools));
        self.turn = None;
    }

    pub fn enter(&mut self, made: &Move, state: &State) {
        self.tally.turns += u64::from(made.is_on_turn() && self.turn.is_some_and(|turn| turn.actor.is_none()));
        for (place, (creature, before)) in state.creatures.iter().zip(&mut self.pools).enumerate() {
            let after = pools(creature);
            if made.invokes(creature.id) {
                // A reroll into a fumble gives the point straight back.
                before[3] = before[3].max(after[3] + 1);
            }
            if after == *before {
                continue;
            }
            let lost = [0, 1, 2, 3].map(|pool| u64::try_from(before[pool] - after[pool]).unwrap_or(0));
            *before = after;
            add(&mut self.tally.accounts[place].spent, &lost);
            // The move may be the victim's own answer, which lets the attack of whoever has the turn land.
            let suspects = [made.by, self.turn.and_then(|turn| turn.actor)].into_iter().flatten();
            let enemy = |id| state.creatures.iter().position(|other| other.id == id && other.side != creature.side);
            if let Some(account) = suspects.filter_map(enemy).next().and_then(|it| self.tally.accounts.get_mut(it)) {
                account.dealt += lost[0];
            }
        }
        self.turn = state.turn().copied();
    }

    pub fn close(&mut self, run: u32, ending: Ending, state: &State) {
        let tally = &mut self.tally;
        let mut costly = false;
        for (creature, account) in state.creatures.iter().zip(&mut tally.accounts) {
            let fell = creature.standing != Standing::Present;
            account.falls += u64::from(fell);
            costly |= fell && creature.is_hero();
        }
        // The last blow of a round opens the next, in which nobody acts.
        let last_round = state
            .conflict
            .as_ref()
            .map_or(0, |conflict| conflict.round - u32::from(conflict.round > 1 && conflict.taken.is_empty()));
        tally.rounds[last_round.min(MOST_ROUNDS) as usize] += 1;
        tally.runs += 1;
        tally.costly += u64::from(costly);
        tally.wins += u64::from(ending == Ending::Won);
        tally.losses += u64::from(ending == Ending::Lost);
        let sample = match ending {
            Ending::Won => usize::from(costly),
            Ending::Lost => 2,
            Ending::CalledOff => 3,
            Ending::Refused(refusal) => {
                tally.refusal.get_or_insert((run, refusal));
                3
            }
        };
        tally.samples[sample].get_or_insert(run);
    }
}

fn pools(creature: &Creature) -> [i32; 4] {
    [creature.hp, creature.mp, creature.ip, creature.points]
}
