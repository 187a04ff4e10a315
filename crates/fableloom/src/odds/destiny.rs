//! The options of `fableloom odds destiny`.

use destiny::{Difficulty, Mode};
use table::msg;

use crate::help::said;
use crate::input::word;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, group = clap::ArgGroup::new("kind").required(true))]
pub struct Args {
    #[arg(help = said(msg!("help-target")))]
    #[arg(long, value_name = "N", group = "kind")]
    target: Option<i32>,
    #[arg(help = said(msg!("help-mode")))]
    #[arg(long, conflicts_with_all = ["power", "favour"], value_parser = word(&Mode::ALL))]
    mode: Option<Mode>,
    #[arg(help = said(msg!("help-rerolls")))]
    #[arg(long, value_name = "N", conflicts_with_all = ["power", "favour"], default_value_t = 0)]
    rerolls: i32,
    #[arg(help = said(msg!("help-power")))]
    #[arg(long, value_name = "N", group = "kind")]
    power: Option<i32>,
    #[arg(long, value_name = "N", conflicts_with_all = ["target", "favour"], default_value_t = 0)]
    #[arg(help = said(msg!("df-power-fixed")))]
    fixed: i32,
    #[arg(help = said(msg!("help-at-least")))]
    #[arg(long, value_name = "N", conflicts_with_all = ["target", "favour"])]
    at_least: Option<i32>,
    #[arg(help = said(msg!("help-favour")))]
    #[arg(long, value_name = "N", group = "kind")]
    favour: Option<i32>,
    #[arg(help = said(msg!("help-difficulty")))]
    #[arg(long, conflicts_with_all = ["target", "power"], value_parser = word(&Difficulty::ALL))]
    difficulty: Option<Difficulty>,
}

impl Args {
    pub fn inquiry(&self) -> destiny::odds::Inquiry {
        use destiny::odds::Inquiry::{Check, Favour, Power};

        match (self.power, self.favour) {
            (Some(dice), _) => Power { dice, fixed: self.fixed, at_least: self.at_least },
            (_, Some(strength)) => Favour { strength, difficulty: self.difficulty.unwrap_or(Difficulty::Hard) },
            _ => Check { target: self.target.unwrap_or(0), mode: self.mode.unwrap_or_default(), rerolls: self.rerolls },
        }
    }
}
