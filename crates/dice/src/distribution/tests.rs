//! Compares each fast method with plain enumeration.

use super::*;

fn every_roll(count: u32, sides: u32) -> impl Iterator<Item = Vec<i64>> {
    (0..sides.pow(count))
        .map(move |index| (0..count).map(|place| i64::from(index / sides.pow(place) % sides) + 1).collect())
}

#[track_caller]
fn assert_same(fast: &Distribution, slow: impl Iterator<Item = i64>) {
    assert_eq!(Vec::from_iter(fast.chances()), Vec::from_iter(Distribution::from_iter(slow).chances()));
}

#[test]
fn totals_and_kept_dice() {
    for (count, sides) in [(0, 6), (1, 1), (3, 1), (2, 20), (4, 6), (5, 4), (7, 3)] {
        for kept in 0..=count + 1 {
            let first = |mut roll: Vec<i64>, sign: i64| {
                roll.sort_by_key(|face| sign * face);
                roll.iter().take(kept as usize).sum()
            };
            let faces = Vec::from_iter(1..=sides);
            let rolls = || every_roll(count, sides);
            assert_same(&Distribution::pool(count, &faces, Keep::Highest(kept)), rolls().map(|roll| first(roll, -1)));
            assert_same(&Distribution::pool(count, &faces, Keep::Lowest(kept)), rolls().map(|roll| first(roll, 1)));
        }
    }
}

#[test]
fn outcomes_with_gaps_and_signs_repeat() {
    let odd = |face: &i64| [-3, 0, 0, 5][*face as usize - 1];
    assert_same(&Distribution::die(4).map(odd).repeat(4), every_roll(4, 4).map(|roll| roll.iter().map(odd).sum()));
}

#[test]
fn exploding_dice() {
    let chain = |faces: &[i64]| -> i64 {
        let last = faces.iter().position(|&face| face < 3).unwrap_or(faces.len() - 1);
        faces[..=last].iter().sum()
    };
    let slow = every_roll(6, 4).map(|roll| roll.chunks(3).map(chain).sum());
    assert_same(&Distribution::exploding(4, 3, 2).repeat(2), slow);

    let cut_short = every_roll(6, 4).map(|roll| roll.chunks(3).any(|chain| chain.iter().all(|&face| face >= 3)));
    assert_eq!(Distribution::tail(2, 4, 3, 2), Chance::of(cut_short));
}

#[test]
fn ways_longer_than_a_machine_word_do_not_carry() {
    let die = Distribution::exploding(6, 6, 9);
    let one_by_one = (1..4).fold(die.clone(), |sum, _| sum.with(&die, |a, b| a + b));
    assert_eq!(die.repeat(4).ways, one_by_one.ways);
}

#[test]
fn a_roll_that_picks_the_next_die() {
    // A d6 is read from a d12 by halving, so that every case is as likely as any other.
    let slow = every_roll(2, 12).map(|roll| if roll[0] <= 4 { (roll[1] + 1) / 2 } else { roll[1] });
    assert_same(&Distribution::die(3).then(|&face| Distribution::die(if face == 1 { 6 } else { 12 })), slow);
}

#[test]
fn races() {
    let step = |face: &i64| [0, 0, 1, 3][*face as usize - 1];
    let steps = Distribution::die(4).map(step);
    for (rolls, fast) in (1..=6).zip(steps.chances_to_reach(5)) {
        assert_eq!(fast, Chance::of(every_roll(rolls, 4).map(|roll| roll.iter().map(step).sum::<i64>() >= 5)));
    }

    // The mean of a wait is the sum of the chances that it is still going on.
    let waiting: f64 = steps.chances_to_reach(5).take(90).map(|done| done.complement().to_f64()).sum();
    assert!((steps.rolls_to_reach(5).unwrap().to_f64() - 1.0 - waiting).abs() < 1e-12);
    assert_eq!(Distribution::certain(0).rolls_to_reach(5), None);
}

#[test]
fn quantiles() {
    let two_d6 = Distribution::die(6).repeat(2);
    assert_eq!([0, 1, 2, 18, 36].map(|part| *two_d6.quantile(part, 36).unwrap()), [2, 2, 3, 7, 12]);
}
