//! `fableloom odds`: exact chances, with a chart.

mod destiny;
mod fabula;

use std::process::ExitCode;

use serde_json::json;
use table::{Inquiry, LineInquiry, Message, Odds, Phrasebook, msg};

use crate::chart::TextChart;
use crate::help::said;
use crate::output;

/// A longer fraction is printed only with `--json`.
const LONGEST_FRACTION: usize = 40;

#[derive(clap::Subcommand)]
pub enum Args {
    #[command(about = said(msg!("help-odds-fabula")))]
    Fabula(fabula::Args),
    #[command(about = said(msg!("help-odds-destiny")))]
    Destiny(destiny::Args),
    #[command(about = said(msg!("help-odds-dice")))]
    Dice {
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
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
    let charts = odds.charts.iter().map(|chart| TextChart(chart).to_string());
    [lines.join("\n")].into_iter().chain(charts).collect::<Vec<_>>().join("\n\n")
}
