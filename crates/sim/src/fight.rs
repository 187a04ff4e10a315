//! One run: a fight from its first command to its last.

use dice::Seeded;
use fabula::{Command, Fabula, Side, State};
use table::{Context, Entry, Label, Library, Refusal, Ruleset, Seat};

use crate::lineup::Table;
use crate::tactics::{Move, Tactician};

/// A fight that lasts longer is called off.
pub const MOST_ROUNDS: u32 = 100;
/// Abilities that set each other off could keep one round going for ever.
const MOST_COMMANDS: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    CalledOff,
    /// The rules refused what the tactics chose, which is a fault in the tactics.
    Refused(Refusal),
}

/// One run, told in full.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The state before the first command, and after the last.
    pub start: State,
    pub end: State,
    pub memory: table::Memory,
    pub commands: Vec<Command>,
    pub entries: Vec<Entry>,
    pub ending: Ending,
}

/// Plays in place. `watch` sees each move with the state after it.
pub(crate) fn fight(
    state: &mut State,
    cx: &mut Context,
    tactician: &mut impl Tactician,
    mut watch: impl FnMut(&Move, &State),
) -> Ending {
    let library = Library::new();
    let participants = state.present().map(|creature| creature.id).collect();
    let mut next = Move { by: None, command: Command::StartConflict { goal: Label::default(), participants } };
    for _ in 0..MOST_COMMANDS {
        if let Err(refusal) = Fabula::play(state, &Seat::Gm, &next.command, &library, cx) {
            return Ending::Refused(refusal);
        }
        watch(&next, state);
        next = match tactician.answer_any(state) {
            Some(answer) => answer,
            None if state.present_on(Side::Heroes).all(|creature| creature.turns_per_round() == 0) => {
                return Ending::Lost;
            }
            None if state.present_on(Side::Foes).next().is_none() => return Ending::Won,
            None if state.conflict.as_ref().is_none_or(|conflict| conflict.round > MOST_ROUNDS) => break,
            None => match tactician.move_on(state) {
                Some(action) => action,
                None => break,
            },
        };
    }
    Ending::CalledOff
}

pub(crate) fn replay(table: &Table, mut dice: Seeded, tactician: &mut impl Tactician) -> Replay {
    let (mut end, mut memory, mut commands) = (table.state.clone(), table.memory.clone(), Vec::new());
    let mut cx = Context::new(&mut dice, &mut memory);
    let ending = fight(&mut end, &mut cx, tactician, |made, _| commands.push(made.command.clone()));
    let entries = cx.finish().entries;
    Replay { start: table.state.clone(), end, memory: table.memory.clone(), commands, entries, ending }
}
