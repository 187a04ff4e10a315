//! The odds explorer's questions, and their answers.

use std::ops::RangeInclusive;

use dice::{Chance, Distribution};
use serde::{Deserialize, Serialize};
use table::{Arg, Chart, Message, Odds, Offer, Phrasebook, msg};

use super::together::support;
use super::{MOST_CONTESTANTS, MOST_POINTS, Roller, Supporter, chances_to_win};
use crate::basics::{Affinity, Reading, limits};
use crate::check::Outcome;

pub(super) const MODIFIER: RangeInclusive<i32> = -99..=99;
pub(super) const DIFFICULTY: RangeInclusive<i32> = -99..=99;
pub(super) const POINTS: RangeInclusive<i32> = 0..=MOST_POINTS as i32;
pub(super) const BOND: RangeInclusive<i32> = 0..=3;
pub(super) const SUPPORTERS: RangeInclusive<i32> = 1..=8;
pub(super) const CONTESTANTS: RangeInclusive<i32> = 2..=MOST_CONTESTANTS as i32;
pub(super) const DAMAGE: RangeInclusive<i32> = 0..=limits::AMOUNT;
pub(super) const HP: RangeInclusive<i32> = 1..=limits::AMOUNT;
pub(super) const SECTIONS: RangeInclusive<i32> = 1..=limits::SECTIONS as i32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Inquiry {
    /// A check with `points` spent optimally, on rerolls and on one Bond of strength `bond`.
    Check {
        roller: Roller,
        difficulty: i32,
        points: i32,
        bond: i32,
    },
    /// An attack that deals HR + `damage`. With the target's `hp`, the answer includes the chance to reach 0 HP.
    Attack {
        roller: Roller,
        difficulty: i32,
        damage: i32,
        affinity: Affinity,
        hp: Option<i32>,
    },
    /// A Group Check, such as initiative, which `roller` leads.
    Group {
        roller: Roller,
        difficulty: i32,
        supporters: Vec<Supporter>,
    },
    /// An Opposed Check. The answer is the first contestant's chance.
    Opposed {
        contestants: Vec<Roller>,
    },
    Clock {
        roller: Roller,
        difficulty: i32,
        sections: i32,
        reading: Reading,
    },
}

impl table::Inquiry for Inquiry {
    fn forms(book: &dyn Phrasebook) -> Vec<Offer> {
        super::forms::all(book)
    }

    fn odds(&self, book: &dyn Phrasebook) -> Result<Odds, Message> {
        match *self {
            Self::Check { roller, difficulty, points, bond } => {
                Odds::bound(msg!("odds-points"), points, POINTS)?;
                Odds::bound(msg!("odds-bond"), bond, BOND)?;
                Ok(Asked::new(roller, difficulty, book)?.check(points as u8, bond as u8))
            }
            Self::Attack { roller, difficulty, damage, affinity, hp } => {
                Odds::bound(msg!("odds-damage"), damage, DAMAGE)?;
                hp.map_or(Ok(()), |hp| Odds::bound(msg!("odds-hp"), hp, HP))?;
                Ok(Asked::new(roller, difficulty, book)?.attack(damage, affinity, hp))
            }
            Self::Group { roller, difficulty, ref supporters } => {
                Odds::bound(msg!("slot-supporters"), supporters.len() as i64, SUPPORTERS)?;
                for supporter in supporters {
                    supporter.roller.must_be_in_range().and(Odds::bound(msg!("odds-bond"), supporter.bond, BOND))?;
                }
                Ok(Asked::new(roller, difficulty, book)?.group(supporters))
            }
            Self::Opposed { ref contestants } => opposed(contestants, book),
            Self::Clock { roller, difficulty, sections, reading } => {
                Odds::bound(msg!("slot-sections"), sections, SECTIONS)?;
                Ok(Asked::new(roller, difficulty, book)?.clock(sections as usize, reading))
            }
        }
    }
}

impl Roller {
    fn must_be_in_range(self) -> Result<(), Message> {
        Odds::bound(msg!("odds-modifier"), self.modifier, MODIFIER)
    }

    /// The roller's formula: "d8 + d10 +1".
    fn written(self) -> Arg {
        let dice = [self.dice[0].into(), "+".into(), self.dice[1].into()];
        Arg::run(dice.into_iter().chain((self.modifier != 0).then(|| Arg::signed(self.modifier))))
    }
}

/// A roll against a DL.
struct Asked<'a> {
    roller: Roller,
    difficulty: i32,
    book: &'a dyn Phrasebook,
}

impl<'a> Asked<'a> {
    fn new(roller: Roller, difficulty: i32, book: &'a dyn Phrasebook) -> Result<Self, Message> {
        roller.must_be_in_range().and(Odds::bound(msg!("slot-difficulty"), difficulty, DIFFICULTY))?;
        Ok(Self { roller, difficulty, book })
    }

    fn answer(&self, terms: impl IntoIterator<Item = Message>, chance: Chance) -> Odds {
        let roll = [self.roller.written(), msg!("check-difficulty", level = self.difficulty).into()];
        let title = Arg::facts(roll.into_iter().chain(terms.into_iter().map(Arg::from)));
        Odds::new(Message::plain(title), chance, self.book)
    }

    fn by_difficulty(&self, chance: impl Fn(i32) -> Chance) -> Chart {
        let levels = self.difficulty - 4..=self.difficulty + 5;
        Chart::new(msg!("odds-by-difficulty"), levels.map(|at| (at, chance(at), at == self.difficulty)), self.book)
    }

    fn check(&self, points: u8, bond: u8) -> Odds {
        let Self { roller, difficulty, book } = *self;
        let terms = [
            (points > 0).then(|| msg!("fabula-points", count = points)),
            (bond > 0).then(|| msg!("odds-bond-of", strength = Arg::signed(bond))),
        ];
        let first_roll = |wanted| Chance::of(roller.rolls().map(|roll| roller.outcome(roll, difficulty) == wanted));
        let by_points =
            (0..=points.max(3)).map(|held| (held, roller.chance_with_points(difficulty, held, bond), held == points));
        self.answer(terms.into_iter().flatten(), roller.chance_with_points(difficulty, points, bond))
            .also(msg!("odds-first-roll", outcome = Outcome::Critical), &first_roll(Outcome::Critical), book)
            .also(msg!("odds-first-roll", outcome = Outcome::Fumble), &first_roll(Outcome::Fumble), book)
            .chart(Chart::new(msg!("odds-by-points"), by_points, book))
            .chart(self.by_difficulty(|level| roller.chance_with_points(level, points, bond)))
    }

    fn attack(&self, damage: i32, affinity: Affinity, hp: Option<i32>) -> Odds {
        let Self { roller, difficulty, book } = *self;
        let loss = |roll| match roller.succeeds(roll, difficulty) {
            true => affinity.loss(i32::from(roll.high()) + damage).into(),
            false => 0,
        };
        let losses: Distribution = roller.rolls().map(loss).collect();
        let drops = |loss: i64| hp.is_some_and(|hp| loss >= hp.into());
        let terms = [msg!("odds-high-roll-plus", damage = damage)];
        let terms = terms.into_iter().chain((affinity != Affinity::None).then(|| affinity.message()));
        let mut odds = self.answer(terms, roller.chance(difficulty));
        if let Some(hp) = hp {
            odds = odds.also(msg!("odds-drops-from", hp = hp), &losses.chance(|&loss| drops(loss)), book);
        }
        odds.spread(msg!("odds-hp-lost"), losses, drops, book)
    }

    fn group(&self, supporters: &[Supporter]) -> Odds {
        let Self { roller, difficulty, book } = *self;
        let support = support(supporters.iter().map(|supporter| supporter.help()));
        let bonuses = support.chances().map(|(&bonus, chance)| (Arg::signed(bonus), chance, false));
        let chance = |level| roller.chance_with_support(&support, level);
        self.answer([msg!("odds-supported-by", count = supporters.len())], chance(difficulty))
            .also(msg!("odds-alone"), &roller.chance(difficulty), book)
            .chart(Chart::new(msg!("odds-support"), bonuses, book))
            .chart(self.by_difficulty(chance))
    }

    fn clock(&self, sections: usize, reading: Reading) -> Odds {
        const MOST_ROLLS: usize = 24;

        let Self { roller, difficulty, book } = *self;
        let filled = roller.sections(difficulty, reading);
        let nearly_certain = Chance::new(99, 100);
        let mut within: Vec<_> = (1..=MOST_ROLLS).zip(filled.chances_to_reach(sections)).collect();
        within.truncate(within.partition_point(|(_, chance)| *chance < nearly_certain) + 1);
        let within = within.into_iter().map(|(rolls, chance)| (rolls, chance, false));
        let mut odds = self.answer([msg!("odds-sections-of", count = sections)], roller.chance(difficulty));
        if let Some(rolls) = filled.rolls_to_reach(sections) {
            odds.mean = Some(rolls.to_string());
            odds = odds.fact(msg!("odds-rolls-to-fill", rolls = rolls.rounded()), book);
        }
        odds.chart(Chart::new(msg!("odds-filled-within"), within, book))
    }
}

fn opposed(contestants: &[Roller], book: &dyn Phrasebook) -> Result<Odds, Message> {
    Odds::bound(msg!("slot-contestants"), contestants.len() as i64, CONTESTANTS)?;
    contestants.iter().try_for_each(|roller| roller.must_be_in_range())?;
    let chances = chances_to_win(contestants).unwrap_or_default();
    let others = Arg::list(contestants[1..].iter().map(|roller| roller.written()));
    let title = msg!("odds-against", first = contestants[0].written(), others = others);
    let odds = Odds::new(title, chances.first().cloned(), book);
    let bars = contestants.iter().zip(chances).enumerate();
    let bars = bars.map(|(place, (roller, chance))| (roller.written(), chance, place == 0));
    Ok(odds.chart(Chart::new(msg!("odds-winner"), bars, book)))
}
