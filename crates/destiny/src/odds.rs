//! Exact odds that need no table: the odds explorer's questions, and the power dice behind an offer.

use std::ops::RangeInclusive;

use dice::{Chance, Distribution};
use serde::{Deserialize, Serialize};
use table::{Arg, Chart, Message, Odds, Offer, Phrasebook, Slot, msg};

use crate::basics::{Mode, Outcome, limits};
use crate::character::{Difficulty, PowerRoll};

/// A power die is followed through this many explosions. One die in 60,466,176 would go further.
const EXPLOSIONS: u32 = 9;
const TARGET: RangeInclusive<i32> = -999..=999;
const REROLLS: RangeInclusive<i32> = 0..=20;
const STRENGTH: RangeInclusive<i32> = 0..=99;
const DICE: RangeInclusive<i32> = 0..=limits::POWER_DICE as i32;
const POWER: RangeInclusive<i32> = -9_999..=9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Inquiry {
    /// Each failure is rolled again while rerolls last.
    Check {
        target: i32,
        mode: Mode,
        rerolls: i32,
    },
    Power {
        dice: i32,
        fixed: i32,
        at_least: Option<i32>,
    },
    Favour {
        strength: i32,
        difficulty: Difficulty,
    },
}

/// What a power roll comes to (BASE-12, BASE-13).
pub fn power(dice: u8, fixed: i32) -> Distribution {
    Distribution::exploding(6, 6, EXPLOSIONS).repeat(dice.into()).map(|sum| (sum + i64::from(fixed)).max(0))
}

/// The chance that rolling again does better.
pub(crate) fn chance_to_beat(roll: &PowerRoll) -> Chance {
    let (to_beat, count) = (i64::from(roll.total() - roll.fixed), roll.chains.len());
    // The other dice show at least 1 each, so a die that explodes this often has beaten it alone.
    let depth = ((to_beat - count as i64) / 6 + 1).clamp(0, EXPLOSIONS.into());
    Distribution::exploding(6, 6, depth as u32).repeat(count as u32).chance(|&sum| sum > to_beat)
}

/// The average of a power roll before it is held at 0. A die that explodes for ever averages 4.2.
pub(crate) fn mean_power(dice: usize, fixed: i32) -> dice::Mean {
    dice::Mean::new(21 * dice as i64 + 5 * i64::from(fixed), 5)
}

pub(crate) fn mean_sum(dice: usize) -> dice::Mean {
    dice::Mean::new(7 * dice as i64, 2)
}

/// The chance that so many d6 come to no more than a Destiny's strength.
pub(crate) fn chance_under(dice: usize, strength: i32) -> Chance {
    Distribution::die(6).repeat(dice as u32).chance(|&sum| sum <= strength.into())
}

impl table::Inquiry for Inquiry {
    fn forms(book: &dyn Phrasebook) -> Vec<Offer> {
        let form = |name: Message, inquiry: Self| Offer::new(name.id.clone(), book.say(&name), inquiry);
        let number = |field, label, range| Slot::number(field, book.say(&label), range);
        vec![
            form(msg!("df-odds-check"), Self::Check { target: 45, mode: Mode::default(), rerolls: 0 }).slots([
                number("/target", msg!("df-odds-target"), TARGET),
                number("/rerolls", msg!("df-odds-rerolls"), REROLLS),
                Slot::words("/mode", &msg!("df-odds-mode"), Mode::ALL, book),
            ]),
            form(msg!("df-odds-power"), Self::Power { dice: 3, fixed: 0, at_least: Some(15) }).slots([
                number("/dice", msg!("df-power-dice"), DICE),
                number("/fixed", msg!("df-power-fixed"), POWER),
                number("/at_least", msg!("df-odds-at-least"), POWER),
            ]),
            form(msg!("df-use-favour"), Self::Favour { strength: 5, difficulty: Difficulty::Hard }).slots([
                number("/strength", msg!("df-odds-strength"), STRENGTH),
                Slot::words("/difficulty", &msg!("df-difficulty"), Difficulty::ALL, book),
            ]),
        ]
    }

    fn odds(&self, book: &dyn Phrasebook) -> Result<Odds, Message> {
        match *self {
            Self::Check { target, mode, rerolls } => {
                Odds::bound(msg!("df-odds-target"), target, TARGET)?;
                Odds::bound(msg!("df-odds-rerolls"), rerolls, REROLLS)?;
                Ok(check(target, mode, rerolls as u32, book))
            }
            Self::Power { dice, fixed, at_least } => {
                Odds::bound(msg!("df-power-dice"), dice, DICE)?;
                Odds::bound(msg!("df-power-fixed"), fixed, POWER)?;
                let totals = power(dice as u8, fixed);
                let enough = |total: i64| at_least.is_some_and(|least| total >= least.into());
                let formula = msg!("df-power", power = Arg::run([format!("{dice}d6").into(), Arg::signed(fixed)]));
                let goal = at_least.map(|least| msg!("odds-fact", what = msg!("df-odds-at-least"), value = least));
                let title = Message::plain(Arg::facts([formula].into_iter().chain(goal)));
                let odds = Odds::new(title, at_least.map(|_| totals.chance(|&total| enough(total))), book);
                let tail = Distribution::tail(dice as u32, 6, 6, EXPLOSIONS);
                Ok(odds.spread(msg!("df-odds-power"), totals, enough, book).cut_off(&tail, book))
            }
            Self::Favour { strength, difficulty } => {
                Odds::bound(msg!("df-odds-strength"), strength, STRENGTH)?;
                let chance = |asked: Difficulty| chance_under(asked.dice(), strength);
                let bars = Difficulty::ALL.map(|asked| (asked, chance(asked), asked == difficulty));
                let title = msg!("df-needs-at-most", what = difficulty, needed = strength);
                Ok(Odds::new(title, chance(difficulty), book).chart(Chart::new(msg!("df-difficulty"), bars, book)))
            }
        }
    }
}

fn check(target: i32, mode: Mode, rerolls: u32, book: &dyn Phrasebook) -> Odds {
    let chance = |mode: Mode, rerolls| mode.chance(target).within(rerolls + 1);
    let first_roll =
        |wanted| Chance::of_pairs(10, 10, |a, b| Outcome::of(mode.read([a as u8 - 1, b as u8 - 1]), target) == wanted);
    let rerolled = (rerolls > 0).then(|| msg!("odds-fact", what = msg!("df-odds-rerolls"), value = rerolls));
    let title = Arg::facts([msg!("df-target", target = target), mode.message()].into_iter().chain(rerolled));
    let by_rerolls = (0..=rerolls.max(3)).map(|held| (held, chance(mode, held), held == rerolls));
    Odds::new(Message::plain(title), chance(mode, rerolls), book)
        .also(msg!("odds-first-roll", outcome = Outcome::Critical), &first_roll(Outcome::Critical), book)
        .also(msg!("odds-first-roll", outcome = Outcome::Fumble), &first_roll(Outcome::Fumble), book)
        .chart(Chart::new(
            msg!("df-odds-mode"),
            Mode::ALL.map(|each| (each, chance(each, rerolls), each == mode)),
            book,
        ))
        .chart(Chart::new(msg!("df-odds-rerolls"), by_rerolls, book))
}
