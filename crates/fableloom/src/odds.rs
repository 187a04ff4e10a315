//! `fableloom odds`: exact chances, with a chart.

use std::process::ExitCode;

use destiny::{Difficulty, Mode};
use fabula::odds::{Roller, Supporter};
use fabula::{Affinity, Die, Reading};
use serde::de::DeserializeOwned;
use serde_json::json;
use table::{Inquiry, LineInquiry, Message, Odds, Phrasebook, msg};

use crate::chart::Drawn;
use crate::output;

/// A longer fraction is left to `--json`.
const LONGEST_FRACTION: usize = 40;

#[derive(clap::Subcommand)]
pub enum Args {
    /// A Fabula Ultima check, attack, Group Check, Opposed Check or clock
    Fabula(Fabula),
    /// A Destiny & Fate check, power roll or favour
    Destiny(Destiny),
    /// A dice command as in chat, such as '4d6kh3>=12'
    Dice {
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, group = clap::ArgGroup::new("kind"), after_help = "\
Examples:
  fableloom odds fabula d8 d10 --dl 13 --points 2 --bond 1
  fableloom odds fabula d8 d10 --mod 1 --dl 11 --damage 6 --affinity vulnerable --hp 30
  fableloom odds fabula d10 d8 --dl 11 --support d8+d6-3:2 --support d6+d10
  fableloom odds fabula d8 d8 --against d10+d6+1
  fableloom odds fabula d8 d8 --dl 10 --clock 6")]
pub struct Fabula {
    /// d6, d8, d10 or d12
    first: String,
    second: String,
    #[arg(long = "mod", value_name = "N", default_value_t = 0)]
    modifier: i32,
    /// The Difficulty Level, or the target's Defense
    #[arg(long, value_name = "N", required_unless_present = "against", conflicts_with = "against")]
    dl: Option<i32>,
    /// Fabula Points, spent as well as they can be
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "kind")]
    points: i32,
    /// The strength of a Bond that a point may invoke
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "kind")]
    bond: i32,
    /// An attack for HR + N
    #[arg(long, value_name = "N", group = "kind")]
    damage: Option<i32>,
    /// vulnerable, resistant, immune or absorbs
    #[arg(long, requires = "damage", value_parser = word::<Affinity>)]
    affinity: Option<Affinity>,
    /// The target's HP, for the chance to drop them
    #[arg(long, value_name = "N", requires = "damage")]
    hp: Option<i32>,
    /// A supporter in a Group Check or initiative, with any Bond towards the leader after a colon
    #[arg(long, value_name = "d8+d6+1:2", group = "kind")]
    support: Vec<String>,
    /// Another contestant in an Opposed Check
    #[arg(long, value_name = "d8+d6+1", group = "kind")]
    against: Vec<String>,
    /// The rolls needed to fill a clock of N sections
    #[arg(long, value_name = "N", group = "kind")]
    clock: Option<i32>,
    /// Fill at most 3 sections a roll, as the Core Rulebook has it
    #[arg(long, requires = "clock")]
    rulebook: bool,
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, group = clap::ArgGroup::new("kind").required(true))]
pub struct Destiny {
    /// A check against this target number
    #[arg(long, value_name = "N", group = "kind")]
    target: Option<i32>,
    /// plain, swap or reverse [default: swap]
    #[arg(long, conflicts_with_all = ["power", "favour"], value_parser = word::<Mode>)]
    mode: Option<Mode>,
    /// Each failure is rolled again while these last
    #[arg(long, value_name = "N", conflicts_with_all = ["power", "favour"], default_value_t = 0)]
    rerolls: i32,
    /// A power roll of N exploding d6
    #[arg(long, value_name = "N", group = "kind")]
    power: Option<i32>,
    #[arg(long, value_name = "N", conflicts_with_all = ["target", "favour"], default_value_t = 0)]
    fixed: i32,
    /// The power that is needed
    #[arg(long, value_name = "N", conflicts_with_all = ["target", "favour"])]
    at_least: Option<i32>,
    /// A favour asked of a Destiny of this strength
    #[arg(long, value_name = "N", group = "kind")]
    favour: Option<i32>,
    /// easy, hard or deadly [default: hard]
    #[arg(long, conflicts_with_all = ["target", "power"], value_parser = word::<Difficulty>)]
    difficulty: Option<Difficulty>,
}

pub fn run(args: &Args, json: bool, book: &dyn Phrasebook) -> Result<ExitCode, Message> {
    let odds = match args {
        Args::Fabula(args) => args.inquiry()?.odds(book),
        Args::Destiny(args) => args.inquiry().odds(book),
        Args::Dice { text } => LineInquiry { text: text.clone() }.odds(book),
    }?;
    output::print(if json { as_json(&odds) } else { as_text(&odds, book) })?;
    Ok(ExitCode::SUCCESS)
}

fn as_json(odds: &Odds) -> String {
    let mut object = json!(odds);
    if let Some(distribution) = &odds.distribution {
        object["distribution"] =
            distribution.chances().map(|(outcome, chance)| json!([outcome, chance.to_string()])).collect();
    }
    object.to_string()
}

fn as_text(odds: &Odds, book: &dyn Phrasebook) -> String {
    let chance = odds.chance.as_ref().map(|chance| {
        let (percent, fraction) = (chance.percent(1), chance.to_string());
        let value = if fraction.len() > LONGEST_FRACTION { percent } else { format!("{percent} ({fraction})") };
        book.say(&msg!("odds-fact", what = msg!("odds-chance"), value = value))
    });
    let lines: Vec<_> = [odds.title.clone()].into_iter().chain(chance).chain(odds.facts.iter().cloned()).collect();
    let charts = odds.charts.iter().map(|chart| Drawn(chart).to_string());
    [lines.join("\n")].into_iter().chain(charts).collect::<Vec<_>>().join("\n\n")
}

impl Fabula {
    fn inquiry(&self) -> Result<fabula::odds::Inquiry, Message> {
        use fabula::odds::Inquiry::{Attack, Check, Clock, Group, Opposed};

        let roller = Roller::new([die(&self.first)?, die(&self.second)?], self.modifier);
        let Some(difficulty) = self.dl else {
            let others = self.against.iter().map(|text| written_roller(text));
            return Ok(Opposed { contestants: [Ok(roller)].into_iter().chain(others).collect::<Result<_, _>>()? });
        };
        Ok(if let Some(damage) = self.damage {
            Attack { roller, difficulty, damage, affinity: self.affinity.unwrap_or(Affinity::None), hp: self.hp }
        } else if let Some(sections) = self.clock {
            let reading = if self.rulebook { Reading::CoreRulebook } else { Reading::CommunityNotes };
            Clock { roller, difficulty, sections, reading }
        } else if self.support.is_empty() {
            Check { roller, difficulty, points: self.points, bond: self.bond }
        } else {
            let supporters = self.support.iter().map(|text| supporter(text)).collect::<Result<_, _>>()?;
            Group { roller, difficulty, supporters }
        })
    }
}

impl Destiny {
    fn inquiry(&self) -> destiny::odds::Inquiry {
        use destiny::odds::Inquiry::{Check, Favour, Power};

        match (self.power, self.favour) {
            (Some(dice), _) => Power { dice, fixed: self.fixed, at_least: self.at_least },
            (_, Some(strength)) => Favour { strength, difficulty: self.difficulty.unwrap_or(Difficulty::Hard) },
            _ => Check { target: self.target.unwrap_or(0), mode: self.mode.unwrap_or_default(), rerolls: self.rerolls },
        }
    }
}

/// One of a game's words, spelt as in its files.
pub fn word<T: DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(text.into())
}

fn die(text: &str) -> Result<Die, Message> {
    let size = text.trim().trim_start_matches(['d', 'D']).parse::<u8>().ok();
    size.and_then(|size| size.try_into().ok()).ok_or_else(|| msg!("odds-not-a-die", text = text))
}

/// `d8+d6`, `d8+d6-1`.
fn written_roller(text: &str) -> Result<Roller, Message> {
    let unreadable = || msg!("odds-not-a-roller", text = text);
    let (first, rest) = text.split_once('+').ok_or_else(unreadable)?;
    let (second, modifier) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
    Ok(Roller::new([die(first)?, die(second)?], modifier.parse().map_err(|_| unreadable())?))
}

fn supporter(text: &str) -> Result<Supporter, Message> {
    let (roller, bond) = text.split_once(':').unwrap_or((text, "0"));
    Ok(Supporter {
        roller: written_roller(roller)?,
        bond: bond.parse().map_err(|_| msg!("odds-not-a-roller", text = text))?,
    })
}
