//! A tally in words and charts, for the browser and the terminal alike.

use std::time::Duration;

use dice::{Chance, Mean};
use fabula::ability::Pool;
use fabula::conflict::Side;
use fabula::creature::Creature;
use serde::Serialize;
use table::{Arg, Chart, Message, Phrasebook, msg};
use ts_rs::TS;

use crate::{Account, Ignored, MOST_ROUNDS, Simulation, Tactics, Tally};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SimulationReport")]
pub struct Report {
    pub runs: u64,
    /// The runs that the heroes won.
    pub wins: u64,
    pub losses: u64,
    /// The turns taken, summed over all runs.
    pub turns: u64,
    pub seconds: f64,
    pub seed: i64,
    pub tactics: Tactics,
    pub win_rate: Chance,
    /// Wilson's 95% interval for the win rate.
    pub interval: [f64; 2],
    pub headline: String,
    pub facts: Vec<String>,
    pub charts: Vec<Chart>,
    /// What each of a member's averages is called.
    pub columns: Vec<String>,
    pub members: Vec<Member>,
    /// How everyone was played, and what was left out of account.
    pub assumed: Vec<String>,
    pub ignored: Vec<Ignored>,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Member {
    pub name: String,
    pub side: Side,
    pub falls: Chance,
    /// The averages for one fight: damage dealt, HP lost, and MP, IP and points spent.
    pub averages: [f64; 5],
}

/// A run worth reading. `run` counts from 1.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Sample {
    pub run: u32,
    pub label: String,
}

impl Simulation {
    pub fn report(&self, tally: &Tally, spent: Duration, book: &dyn Phrasebook) -> Report {
        let (win_rate, interval) = (share(tally.wins, tally.runs), wilson(tally.wins, tally.runs));
        let columns =
            [msg!("sim-dealt"), msg!("sim-hp-lost"), spent_of(Pool::Mp), spent_of(Pool::Ip), msg!("sim-points-spent")];
        let member = |(creature, account): (&Creature, &Account)| {
            let [hp, mp, ip, points] = account.spent;
            Member {
                name: book.name(&creature.sheet.name),
                side: creature.side,
                falls: share(account.falls, tally.runs),
                averages: [account.dealt, hp, mp, ip, points].map(|sum| Mean::new(sum, tally.runs).to_f64()),
            }
        };
        let labels =
            [msg!("sim-sample-clean"), msg!("sim-sample-costly"), msg!("sim-sample-lost"), msg!("sim-sample-off")];
        let sample = |(run, label): (Option<u32>, Message)| Some(Sample { run: run? + 1, label: book.say(&label) });
        let say_all = |messages: &[Message]| messages.iter().map(|message| book.say(message)).collect();
        Report {
            runs: tally.runs,
            wins: tally.wins,
            losses: tally.losses,
            turns: tally.turns,
            seconds: spent.as_secs_f64(),
            seed: self.plan.seed,
            tactics: self.plan.tactics,
            headline: book.say(&msg!("sim-headline", rate = win_rate.percent(1), runs = grouped(tally.runs))),
            facts: say_all(&facts(tally, interval)),
            charts: self.charts(tally, book),
            columns: say_all(&columns),
            members: self.members(tally).map(member).collect(),
            assumed: say_all(&self.assumed()),
            ignored: Ignored::all(&self.table.state, tally, book),
            samples: tally.samples.into_iter().zip(labels).filter_map(sample).collect(),
            win_rate,
            interval,
        }
    }

    fn members<'a>(&'a self, tally: &'a Tally) -> impl Iterator<Item = (&'a Creature, &'a Account)> + Clone {
        self.table.state.creatures.iter().zip(&tally.accounts)
    }

    fn charts(&self, tally: &Tally, book: &dyn Phrasebook) -> Vec<Chart> {
        let on = |side| self.members(tally).filter(move |(creature, _)| creature.side == side);
        let shares = |title, side, part: fn(&Account) -> u64, whole: Option<u64>| {
            let whole = whole.unwrap_or_else(|| on(side).map(|(_, account)| part(account)).sum());
            let bars = on(side).map(|(creature, own)| (&creature.sheet.name, share(part(own), whole), false));
            Chart::new(title, bars, book)
        };
        vec![
            shares(msg!("sim-falls"), Side::Heroes, |account| account.falls, Some(tally.runs)),
            rounds(tally, book),
            shares(msg!("sim-heroes-damage"), Side::Heroes, |account| account.dealt, None),
            shares(msg!("sim-foes-damage"), Side::Foes, |account| account.dealt, None),
        ]
    }

    fn assumed(&self) -> Vec<Message> {
        let mut assumed = self.plan.tactics.described();
        assumed.push(if self.lineup.rested { msg!("sim-assume-rested") } else { msg!("sim-assume-as-they-stand") });
        assumed.extend(self.lineup.studied.then(|| msg!("sim-assume-studied")));
        assumed.push(msg!("sim-assume-ending", rounds = MOST_ROUNDS));
        assumed
    }
}

fn share(part: u64, whole: u64) -> Chance {
    Chance::new(part.into(), whole.into())
}

/// A count with commas ("10,000"), as all three languages write it. One below 1,000 stays a number, for plurals.
fn grouped(count: u64) -> Arg {
    fn digits(count: u64) -> String {
        if count < 1000 { count.to_string() } else { format!("{},{:03}", digits(count / 1000), count % 1000) }
    }
    if count < 1000 { count.into() } else { digits(count).into() }
}

/// The chart of fights' lengths. Every report has the same bars, so that two can be read side by side.
fn rounds(tally: &Tally, book: &dyn Phrasebook) -> Chart {
    const LONG: usize = 10;

    let bar = |label: Arg, fights: &[u64]| (label, share(fights.iter().sum(), tally.runs), false);
    let short = (1..LONG).map(|round| bar(round.into(), &tally.rounds[round..=round]));
    let long = bar(msg!("sim-or-more", count = LONG).into(), &tally.rounds[LONG..]);
    Chart::new(msg!("sim-rounds"), short.chain([long]), book)
}

fn spent_of(pool: Pool) -> Message {
    msg!("sim-pool-spent", pool = pool)
}

fn facts(tally: &Tally, [low, high]: [f64; 2]) -> Vec<Message> {
    // The ends are rounded outwards, so that the interval never shrinks to a point.
    let [low, high] = [(1000.0 * low).floor(), (1000.0 * high).ceil()].map(|it| share(it as u64, 1000).percent(1));
    let rounds: u64 = (0..).zip(&tally.rounds).map(|(round, fights)| round * fights).sum();
    let [rounds, turns] = [rounds, tally.turns].map(|sum| Mean::new(sum, tally.runs).rounded());
    let mut facts = vec![
        msg!("sim-interval", low = low, high = high),
        msg!("sim-length", rounds = rounds, turns = turns),
        msg!("sim-costly", chance = share(tally.costly, tally.runs).percent(1)),
    ];
    let unfinished = tally.runs - tally.wins - tally.losses;
    facts.extend((unfinished > 0).then(|| msg!("sim-unfinished", count = grouped(unfinished))));
    facts
        .extend(tally.refusal.iter().map(|(run, why)| msg!("sim-refused", run = run + 1, reason = why.reason.clone())));
    facts
}

/// Wilson's 95% interval. Unlike the usual ± formula, it holds when every fight, or none, is won.
fn wilson(wins: u64, runs: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;

    let (wins, runs) = (wins as f64, runs.max(1) as f64);
    let reach = Z * (wins * (runs - wins) / runs + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((wins + Z * Z / 2.0 + reach) / (runs + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each end is the true rate from which the count would be 1.96 standard deviations away.
    #[test]
    fn the_interval_is_wilsons() {
        for (wins, runs) in [(81, 263), (0, 20), (1000, 1000)] {
            for rate in wilson(wins, runs) {
                let deviation = (runs as f64 * rate * (1.0 - rate)).sqrt();
                assert!(((wins as f64 - runs as f64 * rate).abs() - 1.959_964 * deviation).abs() < 1e-5);
            }
        }
        assert!(wilson(1000, 1000)[0] < 0.997);
    }
}
