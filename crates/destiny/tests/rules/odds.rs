//! The odds explorer, against plain counting.

use destiny::odds::{Inquiry, power};
use destiny::{Difficulty, Mode};
use dice::Chance;
use locale::Catalog;
use table::{Inquiry as _, Lang};

fn chance(inquiry: Inquiry) -> Chance {
    inquiry.odds(Catalog::of(Lang::English)).unwrap().chance.unwrap()
}

/// The chance that exploding dice reach a total. Throws one at a time, for as long as the total is still in doubt.
pub fn reaches(dice: u32, needed: i32) -> f64 {
    match dice {
        _ if needed <= 0 => 1.0,
        0 => 0.0,
        _ => (1..=6).map(|face| reaches(dice - u32::from(face < 6), needed - face)).sum::<f64>() / 6.0,
    }
}

/// BASE-4, BASE-5, BASE-8, BASE-9, FAT-6: a reroll is a second chance in the same mode.
#[test]
fn a_check_with_a_reroll() {
    for target in [-5, 0, 37, 98, 120] {
        let passes = |roll: i32, mode| {
            let swapped = roll % 10 * 10 + roll / 10;
            let reading = [roll, roll.min(swapped), roll.max(swapped)][mode as usize];
            reading == 0 || reading <= target.min(98)
        };
        for mode in Mode::ALL {
            let slow = Chance::of((0..10_000).map(|rolls| passes(rolls / 100, mode) || passes(rolls % 100, mode)));
            assert_eq!(chance(Inquiry::Check { target, mode, rerolls: 1 }), slow);
        }
    }
}

/// DES-28: a favour is granted if the dice do not exceed the Destiny.
#[test]
fn a_favour() {
    let hard = chance(Inquiry::Favour { strength: 5, difficulty: Difficulty::Hard });
    assert_eq!(hard, Chance::of_pairs(6, 6, |a, b| a + b <= 5));
}

/// BASE-12, BASE-13: each 6 adds another die.
#[test]
fn power_dice() {
    for at_least in [5, 14, 30] {
        let fast = chance(Inquiry::Power { dice: 3, fixed: 2, at_least: Some(at_least) });
        assert!((fast.to_f64() - reaches(3, at_least - 2)).abs() < 1e-12);
    }
    assert!((power(10, 0).mean().to_f64() - 42.0).abs() < 1e-5);
}

#[test]
fn every_form_can_be_answered_in_every_language() {
    for book in Lang::ALL.map(Catalog::of) {
        for form in Inquiry::forms(book) {
            let filled = form.fill(&mut |below| below / 8).unwrap();
            assert!(serde_json::from_value::<Inquiry>(filled).unwrap().odds(book).unwrap().chance.is_some());
        }
    }
}
