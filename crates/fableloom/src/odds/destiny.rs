//! The options of `fableloom odds destiny`.

use destiny::{Difficulty, Mode};

use crate::input::word;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, group = clap::ArgGroup::new("kind").required(true))]
pub struct Args {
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
