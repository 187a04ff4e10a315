//! Power: six-sided dice that explode, plus a fixed amount.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Label, Message, Refusal, ShownDie, msg};
use ts_rs::TS;

use super::Status;
use crate::basics::limits;

/// What a skill or an attack rolls when it works.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Power {
    pub dice: u8,
    pub fixed: i16,
    /// Matched by name against the target's affinities.
    pub element: Label,
    /// Triggered by each 6.
    pub side_effect: Option<Status>,
}

impl Power {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        limits::within(msg!("df-power-dice"), self.dice, 0..=limits::POWER_DICE)?;
        limits::short(&self.element, limits::NAME)?;
        self.side_effect.iter().try_for_each(Status::validate)
    }

    pub(crate) fn is_nothing(&self) -> bool {
        self.dice == 0 && self.fixed == 0
    }

    /// "Power 2d6 + 4", or nothing.
    pub(crate) fn message(&self) -> Option<Message> {
        let formula = match (self.dice, self.fixed) {
            (0, 0) => return None,
            (0, fixed) => fixed.into(),
            (dice, 0) => format!("{dice}d6").into(),
            (dice, fixed) => Arg::run([format!("{dice}d6").into(), Arg::signed(fixed)]),
        };
        Some(msg!("df-power", power = formula))
    }
}

/// The dice of a power roll. Each die heads a chain, which grows for as long as it ends in a 6.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PowerRoll {
    pub chains: Vec<Vec<u8>>,
    pub fixed: i32,
    /// How many of the sixes have had their side effect cancelled.
    cancelled: usize,
    /// The faces that Fate has already turned a die to.
    turned_to: Vec<u8>,
}

impl PowerRoll {
    /// Dice that are yet to be thrown.
    pub(crate) fn new(dice: usize, fixed: i32) -> Self {
        Self { chains: vec![Vec::new(); dice], fixed, cancelled: 0, turned_to: Vec::new() }
    }

    pub(crate) fn unthrown_copy(&self) -> Self {
        Self::new(self.chains.len(), self.fixed)
    }

    /// How many dice must be thrown next, before any of them explodes.
    pub(crate) fn unthrown(&self) -> usize {
        self.chains.iter().filter(|chain| is_open(chain)).count()
    }

    pub(crate) fn throw(&mut self, mut die: impl FnMut() -> Result<u8, Refusal>) -> Result<(), Refusal> {
        for chain in &mut self.chains {
            while is_open(chain) {
                chain.push(die()?);
            }
        }
        Ok(())
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = u8> {
        self.chains.iter().flatten().copied()
    }

    /// What has landed so far with the fixed amount, before it is held at 0.
    pub(crate) fn showing(&self) -> i32 {
        self.faces().map(i32::from).sum::<i32>() + self.fixed
    }

    pub fn total(&self) -> i32 {
        self.showing().max(0)
    }

    /// The sixes whose side effect stands.
    pub fn triggers(&self) -> usize {
        self.sixes().saturating_sub(self.cancelled)
    }

    pub(crate) fn cancel_side_effects(&mut self) {
        self.cancelled = self.sixes();
    }

    pub(crate) fn may_turn(&self, die: usize, face: u8) -> Result<(), Refusal> {
        let shows = limits::found(self.faces().nth(die))?;
        limits::valid(shows != face, || msg!("df-already-shows", face = face)).map_err(|no| no.citing("AMB-30"))?;
        Refusal::unless(!self.turned_to.contains(&face), "AMB-30", || msg!("df-already-turned", face = face))
    }

    /// Makes the roll read as if that die had landed on `face`: what it exploded into is gone, and a new 6 explodes.
    pub(crate) fn turn(&mut self, mut die: usize, face: u8) {
        for chain in &mut self.chains {
            if die < chain.len() {
                chain.truncate(die);
                chain.push(face);
                break;
            }
            die -= chain.len();
        }
        self.cancelled = self.cancelled.min(self.sixes());
        self.turned_to.push(face);
    }

    /// The die that does most harm to the total if it is turned to 1, with all that it exploded into.
    pub(crate) fn best_die_to_turn_to_one(&self) -> Option<usize> {
        let turned = |&(die, _): &(usize, u8)| {
            let mut roll = self.clone();
            roll.turn(die, 1);
            roll.showing()
        };
        self.faces().enumerate().filter(|&(_, face)| face > 1).min_by_key(turned).map(|(die, _)| die)
    }

    pub(crate) fn shown(&self) -> Vec<ShownDie> {
        shown_dice(6, self.faces())
    }

    fn sixes(&self) -> usize {
        self.faces().filter(|&face| face == 6).count()
    }
}

fn is_open(chain: &[u8]) -> bool {
    matches!(chain.last(), None | Some(6))
}

pub(crate) fn shown_dice(sides: u8, faces: impl IntoIterator<Item = u8>) -> Vec<ShownDie> {
    faces.into_iter().map(|face| ShownDie { sides: sides.into(), shows: face.into(), dropped: false }).collect()
}
