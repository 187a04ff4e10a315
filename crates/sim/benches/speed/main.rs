//! What a simulated turn costs beside a bare loop, how it scales with threads, and how much memory it takes.
//!
//! With `basic RUNS` or `smart RUNS` as its arguments, it does only that, for a profiler to watch.

mod bare;

use std::hint::black_box;
use std::time::Instant;

use fabula::ability::{Ability, Range};
use fabula::basics::{Affinity, Attribute, Attributes, DamageType, Die};
use fabula::creature::{Character, Creature};
use fabula::sheet::{Foe, Rank, Role, Sheet};
use sim::{Lineup, Plan, Progress, Simulation, Tactics, Tally};
use table::Id;

const ROUNDS: usize = 3;

/// The demo's party with nothing but its gear, against four plain foes.
fn skirmish() -> Lineup {
    let mut heroes = Lineup::demo().heroes;
    for Character { sheet, .. } in &mut heroes {
        sheet.abilities.clear();
        sheet.bonds.clear();
    }
    let foe = |name: &str, rank, mig, physical| {
        let claw = Ability::attack("Claw", Range::Melee, [Attribute::Dex, Attribute::Mig], 0, 9, DamageType::Physical);
        let sheet = Sheet::new(
            name,
            10,
            Attributes { mig, ..Attributes::default() },
            Role::Foe(Foe { rank, ..Foe::default() }),
        );
        Sheet { abilities: vec![claw.into()], affinities: [(DamageType::Physical, physical)].into(), ..sheet }.into()
    };
    let foes = vec![
        foe("Husk", Rank::Soldier, Die::D10, Affinity::Vulnerable),
        foe("Wolf", Rank::Soldier, Die::D10, Affinity::None),
        foe("Crab", Rank::Soldier, Die::D6, Affinity::Resistant),
        foe("Ogre", Rank::Elite, Die::D8, Affinity::None),
    ];
    Lineup { heroes, foes, ..Lineup::default() }
}

/// The tally, and the nanoseconds that a turn took.
fn simulate(tactics: Tactics, runs: u32, threads: usize) -> (Tally, f64) {
    let lineup = if tactics == Tactics::Basic { skirmish() } else { Lineup::demo() };
    let simulation = Simulation::new(&lineup, Plan { runs, seed: 1, tactics }).expect("a legal lineup");
    let began = Instant::now();
    let tally = simulation.run(threads, &Progress::default());
    let cost = began.elapsed().as_nanos() as f64 / tally.turns as f64;
    assert_eq!(tally.wins + tally.losses, u64::from(runs));
    (tally, cost)
}

/// The win rate, the turns in a fight, and the nanoseconds that a turn took.
fn bare_loop(runs: u32) -> [f64; 3] {
    let Lineup { heroes, foes, .. } = skirmish();
    let body = |character: &Character| bare::Body::of(&Creature::new(Id(0), character.clone()));
    let sides = [heroes, foes].map(|side| std::array::from_fn::<_, 4, _>(|place| body(&side[place])));
    let (mut cup, mut wins, mut turns, began) = (bare::Cup(1), 0, 0, Instant::now());
    for _ in 0..runs {
        let (won, taken) = bare::fight(black_box(sides), &mut cup);
        (wins, turns) = (wins + u32::from(won), turns + taken);
    }
    [
        f64::from(wins) / f64::from(runs),
        turns as f64 / f64::from(runs),
        began.elapsed().as_nanos() as f64 / turns as f64,
    ]
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The most memory that the process has held, where the system tells.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().to_owned()
}

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [tactics, runs] = &words[..] {
        let tactics = serde_json::from_value(tactics.as_str().into()).expect("basic or smart");
        let (tally, cost) = simulate(tactics, runs.parse().expect("a number of runs"), 1);
        println!("{} wins, {} turns, {cost:.0} ns a turn, at most {}", tally.wins, tally.turns, peak_memory());
        return;
    }

    for (tactics, runs) in [(Tactics::Basic, 20_000), (Tactics::Smart, 10_000)] {
        let mut figures = [const { Vec::new() }; 4];
        for _ in 0..ROUNDS {
            let [rate, length, floor] = bare_loop(300_000);
            let [(tally, alone), (threaded, paired)] = [1, 2].map(|threads| simulate(tactics, runs, threads));
            assert_eq!(tally, threaded);
            if tactics == Tactics::Basic {
                let runs = f64::from(runs);
                assert!((tally.wins as f64 / runs - rate).abs() < 4.0 * (rate * (1.0 - rate) / runs).sqrt());
                assert!((tally.turns as f64 / runs / length - 1.0).abs() < 0.01);
            }
            figures.iter_mut().zip([floor, alone, alone / floor, alone / paired]).for_each(|(all, one)| all.push(one));
        }
        let [floor, cost, ratio, speedup] = figures.map(median);
        println!(
            "{tactics:?}, {runs} runs: {cost:.0} ns a turn, bare loop {floor:.1} ns: {ratio:.0} times. Two threads: {speedup:.2} times as fast"
        );
    }
}
