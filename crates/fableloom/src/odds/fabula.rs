//! The options of `fableloom odds fabula`.

use fabula::basics::{Affinity, Die, Reading};
use fabula::odds::{Roller, Supporter};
use table::{Message, msg};

use crate::help::said;
use crate::input::word;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, group = clap::ArgGroup::new("kind"), after_help = "\
  fableloom odds fabula d8 d10 --dl 13 --points 2 --bond 1
  fableloom odds fabula d8 d10 --mod 1 --dl 11 --damage 6 --affinity vulnerable --hp 30
  fableloom odds fabula d10 d8 --dl 11 --support d8+d6-3:2 --support d6+d10
  fableloom odds fabula d8 d8 --against d10+d6+1
  fableloom odds fabula d8 d8 --dl 10 --clock 6")]
pub struct Args {
    #[arg(help = said(msg!("help-die")))]
    first: String,
    #[arg(help = said(msg!("help-die")))]
    second: String,
    #[arg(help = said(msg!("odds-modifier")))]
    #[arg(long = "mod", value_name = "N", default_value_t = 0)]
    modifier: i32,
    #[arg(help = said(msg!("help-dl")))]
    #[arg(long, value_name = "N", required_unless_present = "against", conflicts_with = "against")]
    dl: Option<i32>,
    #[arg(help = said(msg!("help-points")))]
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "kind")]
    points: i32,
    #[arg(help = said(msg!("help-bond")))]
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "kind")]
    bond: i32,
    #[arg(help = said(msg!("help-damage")))]
    #[arg(long, value_name = "N", group = "kind")]
    damage: Option<i32>,
    #[arg(help = said(msg!("help-affinity")))]
    #[arg(long, requires = "damage", value_parser = word(&Affinity::ALL))]
    affinity: Option<Affinity>,
    #[arg(help = said(msg!("help-hp")))]
    #[arg(long, value_name = "N", requires = "damage")]
    hp: Option<i32>,
    #[arg(help = said(msg!("help-support")))]
    #[arg(long, value_name = "d8+d6+1:2", group = "kind")]
    support: Vec<String>,
    #[arg(help = said(msg!("help-against")))]
    #[arg(long, value_name = "d8+d6+1", group = "kind")]
    against: Vec<String>,
    #[arg(help = said(msg!("help-clock")))]
    #[arg(long, value_name = "N", group = "kind")]
    clock: Option<i32>,
    #[arg(help = said(msg!("help-rulebook")))]
    #[arg(long, requires = "clock")]
    rulebook: bool,
}

impl Args {
    pub fn inquiry(&self) -> Result<fabula::odds::Inquiry, Message> {
        use fabula::odds::Inquiry::{Attack, Check, Clock, Group, Opposed};

        let roller = Roller::new([die(&self.first)?, die(&self.second)?], self.modifier);
        let Some(difficulty) = self.dl else {
            let others = self.against.iter().map(|text| parse_roller(text));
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

fn die(text: &str) -> Result<Die, Message> {
    let size = text.trim().trim_start_matches(['d', 'D']).parse::<u8>().ok();
    size.and_then(|size| size.try_into().ok()).ok_or_else(|| msg!("odds-not-a-die", text = text))
}

/// Parses two dice and a modifier, such as `d8+d6` or `d8+d6-1`.
fn parse_roller(text: &str) -> Result<Roller, Message> {
    let unreadable = || msg!("odds-not-a-roller", text = text);
    let (first, rest) = text.split_once('+').ok_or_else(unreadable)?;
    let (second, modifier) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
    Ok(Roller::new([die(first)?, die(second)?], modifier.parse().map_err(|_| unreadable())?))
}

fn supporter(text: &str) -> Result<Supporter, Message> {
    let (roller, bond) = text.split_once(':').unwrap_or((text, "0"));
    Ok(Supporter {
        roller: parse_roller(roller)?,
        bond: bond.parse().map_err(|_| msg!("odds-not-a-roller", text = text))?,
    })
}
