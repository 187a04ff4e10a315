//! Chat rolls and their verdicts, as journal cards.

use dice::notation::{self, Mistake, Outcome, Roll, RolledDie};

use super::Chat;
use crate::{Arg, Card, Message, Refusal, ShownDie, Tone, msg};

/// A roll of more dice than this draws none, and shows them only in its working.
const MOST_DICE_DRAWN: usize = 12;

/// A verdict on a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub text: Message,
    /// The badge's tone. A verdict that is too long for a badge has none.
    pub tone: Option<Tone>,
}

/// A roll with its verdict, if it has one.
#[derive(Clone, Debug)]
pub struct JudgedRoll {
    roll: Roll,
    reading: Option<Reading>,
}

impl JudgedRoll {
    /// The roll as it is read at a table of this game.
    pub fn at<Game: Chat>(roll: Roll) -> Self {
        let usual = |text, tone| Some(Reading { text, tone: Some(tone) });
        let reading = Game::read_roll(&roll).or_else(|| match roll.outcome {
            Outcome::Faces | Outcome::Total(_) | Outcome::Picked(_) => None,
            Outcome::Compared { total, target } if target.is_met_by(total) => usual(msg!("chat-success"), Tone::Good),
            Outcome::Compared { .. } => usual(msg!("chat-failure"), Tone::Bad),
            Outcome::Successes(count) => usual(msg!("chat-successes", count = count), Tone::Plain),
            Outcome::Upper { highest, total } => {
                usual(msg!("chat-upper", highest = highest.to_string(), total = total.to_string()), Tone::Plain)
            }
        });
        Self { roll, reading }
    }

    /// BCDice's line, with the verdict in the reader's language.
    pub fn line(&self) -> Message {
        let working = Arg::from(self.roll.working.as_str());
        let verdict = self.reading.iter().flat_map(|reading| [Roll::ARROW.trim().into(), reading.text.clone().into()]);
        Message::plain(Arg::run([working].into_iter().chain(verdict)))
    }

    /// Adds the rolls of one line to its card. A lone roll is drawn, and repeats are only listed.
    pub fn onto(card: Card, rolls: &[Self]) -> Card {
        let [told] = rolls else {
            let numbered =
                |(number, told): (u32, &Self)| Arg::run([format!("#{number}").into(), Arg::from(told.line())]);
            return card.working((1..).zip(rolls).map(numbered).map(Message::plain));
        };
        let Self { roll, reading } = told;
        let drawn = roll.dice.iter().filter(|_| roll.dice.len() <= MOST_DICE_DRAWN);
        let card = card.dice(drawn.map(|&RolledDie { sides, shows, dropped }| ShownDie { sides, shows, dropped }));
        let card = match &roll.outcome {
            Outcome::Total(total) | Outcome::Compared { total, .. } => {
                card.total(Message::plain(Arg::run([Arg::from("="), Arg::from(*total)])))
            }
            Outcome::Picked(items) => card.total(Message::plain(items.as_str())),
            Outcome::Faces | Outcome::Successes(_) | Outcome::Upper { .. } => card,
        };
        let card = card.working([told.line()]);
        match reading {
            Some(Reading { text, tone: Some(tone) }) => card.badge(text.clone(), *tone),
            _ => card,
        }
    }
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Self::invalid(match mistake {
            Mistake::TooLong => msg!("chat-too-long", most = notation::LONGEST_COMMAND),
            Mistake::TooDeep => msg!("chat-too-deep", most = notation::DEEPEST_NESTING),
            Mistake::Count => msg!("chat-count", most = notation::MOST_DICE_IN_A_HANDFUL),
            Mistake::Sides => msg!("chat-sides", most = notation::MOST_SIDES),
            Mistake::TooManyDice => msg!("chat-too-many-dice", most = notation::MOST_DICE_IN_A_LINE),
            Mistake::Filter => msg!("chat-filter"),
            Mistake::DivisionByZero => msg!("chat-division-by-zero"),
            Mistake::Overflow => msg!("chat-overflow"),
            Mistake::Threshold => msg!("chat-threshold"),
            Mistake::Repeats => msg!("chat-repeats", most = notation::MOST_REPEATS),
            Mistake::NestedRepeat => msg!("chat-nested-repeat"),
            Mistake::Items => msg!("chat-items", most = notation::MOST_ITEMS),
            Mistake::Picks => msg!("chat-picks"),
        })
    }
}
