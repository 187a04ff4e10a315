//! The odds of checks, each against a slow and plain way of counting.

use dice::Chance;
use fabula::basics::{Affinity, Die, Reading};
use fabula::odds::{Inquiry, Roller, Supporter, chances_to_win};
use locale::Catalog;
use table::{Inquiry as _, Lang, Odds};

fn roller(first: u8, second: u8, modifier: i32) -> Roller {
    Roller::new([first, second].map(|size| Die::try_from(size).unwrap()), modifier)
}

fn faces(roller: Roller) -> Vec<(i32, i32)> {
    let [first, second] = roller.dice.map(|die| i32::from(die.size()));
    (1..=first).flat_map(|a| (1..=second).map(move |b| (a, b))).collect()
}

fn passes((a, b): (i32, i32), needed: i32) -> bool {
    a + b > 2 && (a == b && a >= 6 || a + b >= needed)
}

fn average(chances: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = chances.len() as f64;
    chances.sum::<f64>() / count
}

#[track_caller]
fn assert_close(fast: &Chance, slow: f64) {
    assert!((fast.to_f64() - slow).abs() < 1e-12, "{fast} is not {slow}");
}

fn odds(inquiry: &Inquiry) -> Odds {
    inquiry.odds(Catalog::of(Lang::English)).unwrap()
}

/// Tries every way to spend each point, the Bond at any moment included.
fn best(roller: Roller, roll: (i32, i32), needed: i32, points: u8, bond: i32) -> f64 {
    if passes(roll, needed) || roll == (1, 1) || points == 0 {
        return passes(roll, needed).into();
    }
    let reroll = |kept: &dyn Fn(&(i32, i32)) -> bool| {
        let landings: Vec<_> = faces(roller).into_iter().filter(kept).collect();
        average(landings.into_iter().map(|next| best(roller, next, needed, points - 1, bond)))
    };
    let rerolls = reroll(&|next| next.0 == roll.0).max(reroll(&|next| next.1 == roll.1)).max(reroll(&|_| true));
    rerolls.max(best(roller, roll, needed - bond, points - 1, 0))
}

/// CHK-18, CHK-20, CHK-22, CHK-23: points go on rerolls and one Bond, and a fumble takes none.
#[test]
fn points_are_spent_as_well_as_they_can_be() {
    for (roller, difficulty, points, bond) in [
        (roller(6, 10, 0), 13, 2, 2),
        (roller(8, 8, -1), 20, 2, 0),
        (roller(12, 6, 3), 4, 1, 3),
        (roller(6, 6, 0), 10, 0, 3),
    ] {
        let each = faces(roller).into_iter().map(|roll| best(roller, roll, difficulty - roller.modifier, points, bond));
        assert_close(&roller.chance_with_points(difficulty, points, bond as u8), average(each));
    }
}

#[test]
fn the_most_points_on_the_largest_dice_do_not_overflow() {
    assert_eq!(roller(12, 12, 0).chance_with_points(0, u8::MAX, 3).to_string(), "143/144");
}

/// CHK-33, CHK-35, CHK-36: each success adds 1, and the strongest of their Bonds is added once.
#[test]
fn a_group_check() {
    let (leader, first, second) = (roller(6, 8, -1), roller(6, 6, 1), roller(8, 6, 0));
    let mut outcomes = Vec::new();
    for a in faces(first) {
        for b in faces(second) {
            let bonus = match (passes(a, 9), passes(b, 10)) {
                (true, true) => 2 + 2,
                (true, false) => 1 + 2,
                (false, true) => 1 + 1,
                (false, false) => 0,
            };
            outcomes.extend(faces(leader).into_iter().map(|roll| passes(roll, 11 + 1 - bonus)));
        }
    }
    let supporters = [Supporter { roller: first, bond: 2 }, Supporter { roller: second, bond: 1 }];
    assert_eq!(leader.chance_to_lead(&supporters, 11), Chance::of(outcomes));
}

/// Plays round after round, until what is still tied no longer matters.
fn wins(rollers: &[Roller]) -> Vec<f64> {
    let mut rounds = vec![vec![]];
    for roller in rollers {
        let score = |(a, b)| match (a, b) {
            (1, 1) => i32::MIN,
            _ if a == b && a >= 6 => i32::MAX,
            _ => a + b + roller.modifier,
        };
        let longer =
            |so_far: Vec<i32>| faces(*roller).into_iter().map(move |roll| [&so_far[..], &[score(roll)]].concat());
        rounds = rounds.into_iter().flat_map(longer).collect();
    }
    let mut leads = std::collections::BTreeMap::<Vec<usize>, f64>::new();
    for round in &rounds {
        let leaders = (0..round.len()).filter(|&who| Some(&round[who]) == round.iter().max());
        *leads.entry(leaders.collect()).or_default() += 1.0;
    }
    let all_tied = leads.remove(&Vec::from_iter(0..rollers.len())).unwrap() / rounds.len() as f64;
    let mut chances = vec![0.0; rollers.len()];
    for (leaders, count) in leads {
        let left: Vec<_> = leaders.iter().map(|&who| rollers[who]).collect();
        for (who, share) in leaders.iter().zip(if left.len() == 1 { vec![1.0] } else { wins(&left) }) {
            chances[*who] += (0..40).map(|ties| all_tied.powi(ties) * count / rounds.len() as f64 * share).sum::<f64>();
        }
    }
    chances
}

/// CHK-26, CHK-27, CHK-28, CHK-29: only those tied for the lead roll again.
#[test]
fn an_opposed_check() {
    for rollers in [vec![roller(12, 6, 0), roller(8, 10, 2)], vec![roller(6, 6, 2), roller(6, 8, 0), roller(6, 6, -1)]]
    {
        let fast = chances_to_win(&rollers).unwrap();
        fast.iter().zip(wins(&rollers)).for_each(|(fast, slow)| assert_close(fast, slow));
        assert_eq!(fast.into_iter().sum::<Chance>().to_string(), "1/1");
    }
    assert_eq!(chances_to_win(&[roller(8, 8, 0); 5]).unwrap()[4].to_string(), "1/5");
}

/// CLK-4, DIF-2: a section, and one more for each 3 of margin.
#[test]
fn rolls_to_fill_a_clock() {
    let roller = roller(10, 8, 2);
    for (reading, most) in [(Reading::CommunityNotes, 99), (Reading::CoreRulebook, 3)] {
        let filled = |(a, b)| if passes((a, b), 5) { (1 + (a + b - 5) / 3).min(most) } else { 0 };
        let in_two =
            faces(roller).into_iter().flat_map(|a| faces(roller).into_iter().map(move |b| filled(a) + filled(b) >= 6));
        let answer = odds(&Inquiry::Clock { roller, difficulty: 7, sections: 6, reading });
        assert_eq!(answer.charts[0].bars[1].chance, Chance::of(in_two));
    }
}

/// ATK-6, DMG-1: damage is HR and a constant, and then the affinity applies.
#[test]
fn damage_and_the_chance_to_drop() {
    let roller = roller(8, 10, 1);
    let answer =
        odds(&Inquiry::Attack { roller, difficulty: 11, damage: 6, affinity: Affinity::Resistant, hp: Some(7) });
    let losses = || faces(roller).into_iter().map(|(a, b)| if passes((a, b), 10) { (a.max(b) + 6) / 2 } else { 0 });

    assert_eq!(answer.mean, Some(dice::Mean::new(losses().sum::<i32>(), 80).to_string()));
    assert!(answer.facts[0].ends_with(&Chance::of(losses().map(|loss| loss >= 7)).percent(1)));
}

#[test]
fn every_form_can_be_answered_in_every_language_however_it_is_filled() {
    let mut dice = dice::Seeded::new(1);
    for book in Lang::ALL.map(Catalog::of) {
        for form in Inquiry::forms(book) {
            for _ in 0..5 {
                let filled = form.fill(&mut |below| dice::Dice::roll(&mut dice, below as u32) as usize - 1).unwrap();
                let answer = serde_json::from_value::<Inquiry>(filled).unwrap().odds(book).unwrap();
                assert!(answer.charts.iter().all(|chart| !chart.bars.is_empty()));
            }
        }
    }
}
