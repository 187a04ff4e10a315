//! Times three exact questions, and prints a line of JSON for each. `scripts/icepool/run` checks and compares them.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dice::{Chance, Distribution};
use fabula::basics::{Die, Reading};
use fabula::odds::Roller;
use serde_json::json;

/// Ten pairs of dice, by ten modifiers, by ten difficulties.
fn table() -> Vec<Chance> {
    let pairs = Die::ALL.into_iter().flat_map(|a| Die::ALL.into_iter().filter(move |&b| a <= b).map(move |b| [a, b]));
    let rollers = pairs.flat_map(|dice| (-3..=6).map(move |modifier| Roller::new(black_box(dice), modifier)));
    rollers.flat_map(|roller| (7..=16).map(move |difficulty| roller.chance(difficulty))).collect()
}

/// The mean number of rolls to fill ten sections, and the chance of having done so after each of twenty.
fn clock() -> (Option<dice::Mean>, Vec<Chance>) {
    let sections = Roller::new(black_box([Die::D8, Die::D10]), 1).sections(10, Reading::CommunityNotes);
    (sections.rolls_to_reach(10), sections.chances_to_reach(10).take(20).collect())
}

/// The whole distribution of ten d6 that each explode up to nine times, and from it the chance of 50 or more.
fn exploding() -> (usize, Chance) {
    let totals = Distribution::exploding(black_box(6), 6, 9).repeat(10);
    (totals.outcomes().len(), totals.chance(|&total| total >= 50))
}

fn time<T>(name: &str, question: fn() -> T, written: impl Fn(T) -> Vec<String>) {
    let (start, mut times) = (Instant::now(), Vec::new());
    while start.elapsed() < Duration::from_millis(500) {
        let began = Instant::now();
        black_box(question());
        times.push(began.elapsed());
    }
    times.sort();
    println!(
        "{}",
        json!({ "name": name, "seconds": times[times.len() / 2].as_secs_f64(), "answers": written(question()) })
    );
}

fn main() {
    let all = |chances: Vec<Chance>| chances.iter().map(Chance::to_string).collect::<Vec<_>>();
    time("table", table, all);
    time("clock", clock, |(mean, within)| mean.iter().map(ToString::to_string).chain(all(within)).collect());
    time("exploding", exploding, |(outcomes, chance)| vec![outcomes.to_string(), chance.to_string()]);
}
