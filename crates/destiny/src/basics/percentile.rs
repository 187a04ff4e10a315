//! How two ten-sided dice are read against a target number.

use dice::Chance;
use table::Tone;

table::vocabulary! {
    /// Which of the two dice gives the tens.
    #[derive(Default)]
    pub enum Mode: "df-mode" {
        Plain = "plain",
        #[default]
        Swap = "swap",
        Reverse = "reverse",
    }
}

table::vocabulary! {
    pub enum Outcome: "df-outcome" {
        Critical = "critical",
        Success = "success",
        Failure = "failure",
        Fumble = "fumble",
    }
}

impl Mode {
    /// The number from 0 to 99 that two digits make.
    pub fn read(self, [first, second]: [u8; 2]) -> u8 {
        let (as_rolled, swapped) = (10 * first + second, 10 * second + first);
        match self {
            Self::Plain => as_rolled,
            Self::Swap => as_rolled.min(swapped),
            Self::Reverse => as_rolled.max(swapped),
        }
    }

    /// The exact chance of a success or a critical.
    pub fn chance(self, target: i32) -> Chance {
        let pairs = (0..10).flat_map(|first| (0..10).map(move |second| [first, second]));
        Chance::of(pairs.map(|digits| Outcome::of(self.read(digits), target).succeeded()))
    }
}

impl Outcome {
    pub fn of(reading: u8, target: i32) -> Self {
        let succeeded = reading == 0 || (reading != 99 && i32::from(reading) <= target);
        match (succeeded, reading / 10 == reading % 10) {
            (true, true) => Self::Critical,
            (true, false) => Self::Success,
            (false, false) => Self::Failure,
            (false, true) => Self::Fumble,
        }
    }

    pub fn succeeded(self) -> bool {
        matches!(self, Self::Critical | Self::Success)
    }

    pub(crate) fn tone(self) -> Tone {
        match self {
            Self::Critical => Tone::Critical,
            Self::Success => Tone::Good,
            Self::Failure => Tone::Bad,
            Self::Fumble => Tone::Fumble,
        }
    }
}
