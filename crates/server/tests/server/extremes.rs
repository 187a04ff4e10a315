//! Each number in each command of the tours is set to its extremes. Tests are built with overflow checks, so an
//! overflow panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use locale::Catalog;
use serde::Deserialize;
use serde_json::{Value, json};
use table::{Context, DocumentId, Id, Lang, Library, Memory, Ruleset, Seat};

use crate::environment::LoadedDice;
use crate::script::{Line, Script};

/// The extremes of each integer type and of each of the games' limits, the furthest first.
const HIGH: [i128; 12] =
    [u64::MAX as _, u32::MAX as _, i32::MAX as _, 9_999_999, 65_535, 32_767, 9_999, 255, 127, 99, 40, 12];
const LOW: [i128; 7] = [i64::MIN as _, i32::MIN as _, -32_768, -9_999, -999, -128, 0];

/// A table without the server, which is many times quicker.
struct BareTable<G: Ruleset> {
    state: G::State,
    memory: Memory,
    library: Library<G::Document>,
}

impl<G: Ruleset> BareTable<G> {
    fn copy(&self) -> Self {
        Self { state: self.state.clone(), memory: self.memory.clone(), library: self.library.clone() }
    }

    /// The line's command with every field spelled out.
    fn spell(&self, line: &Line) -> Value {
        let mut command = line.command_at(|| json!(self.state));
        if let Some(Ok(document)) = command.get("document").map(G::Document::deserialize) {
            command["document"] = json!(document);
        }
        G::Command::deserialize(&command).map_or(command, |read| json!(read))
    }

    /// The table after a command, if it is accepted from the line's seat, or else from the GM with every rule waived.
    fn after(&self, command: &Value, line: &Line) -> Option<Self> {
        let own = ["aria", "bo"].iter().zip(1..).find(|(name, _)| **name == line.words[0]);
        let by_player = own.and_then(|(_, id)| self.played(&Seat::Player(vec![Id(id)]), command, &line.faces));
        by_player.or_else(|| self.played(&Seat::Gm, command, &line.faces))
    }

    fn played(&self, seat: &Seat, command: &Value, faces: &[u32]) -> Option<Self> {
        if command["type"] == "put_document" {
            let document = G::Document::deserialize(&command["document"]).ok().filter(|it| G::validate(it).is_ok())?;
            let mut next = self.copy();
            let id = DocumentId(next.library.len() as u32 + 1);
            G::library_listing(id, &document, english());
            next.library.insert(id, document);
            return Some(next);
        }
        let (command, mut dice) = (G::Command::deserialize(command).ok()?, LoadedDice::with(faces));
        let mut next = self.copy();
        let mut cx = Context::new(&mut dice, &mut next.memory).waiving(seat.is_gm());
        G::play(&mut next.state, seat, &command, &self.library, &mut cx).ok()?;
        G::label(&self.state, &command);
        G::preview(&self.state, seat, &command, english());
        Some(next)
    }

    fn show(&self) {
        G::view(&self.state, &Seat::Gm, english());
        G::view(&self.state, &Seat::Player(vec![Id(1)]), english());
        G::sheet(&self.state, &Seat::Gm, Id(1), english()).ok();
    }

    /// Plays those of the lines that are still accepted.
    fn play_on(self, lines: &[Line]) -> Self {
        lines.iter().fold(self, |table, line| table.after(&table.spell(line), line).unwrap_or(table))
    }

    /// Sets each number of a line in turn to the furthest value that is accepted, keeping the earlier ones.
    fn at_extremes(&self, line: &Line, extremes: &[i128], tried: &AtomicUsize) -> Option<Self> {
        let (mut command, mut stretched) = (self.spell(line), None);
        for pointer in numbers(&command, "") {
            let mut attempt = command.clone();
            for &end in extremes {
                *attempt.pointer_mut(&pointer).unwrap() = json!(end);
                tried.fetch_add(1, Ordering::Relaxed);
                let after = catch_unwind(AssertUnwindSafe(|| self.after(&attempt, line)));
                if let Some(after) = after.unwrap_or_else(|_| panic!("{}: {pointer} = {end}", line.place)) {
                    (command, stretched) = (attempt, Some(after));
                    break;
                }
            }
        }
        stretched
    }
}

fn english() -> &'static Catalog {
    Catalog::of(Lang::English)
}

/// The pointer of each number, and of each null, which may stand for one.
fn numbers(value: &Value, at: &str) -> Vec<String> {
    match value {
        Value::Number(_) | Value::Null => vec![at.to_owned()],
        Value::Array(items) => (0..).zip(items).flat_map(|(key, it)| numbers(it, &format!("{at}/{key}"))).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| numbers(it, &format!("{at}/{key}"))).collect(),
        _ => Vec::new(),
    }
}

fn survives_extremes<G: Ruleset>() {
    let (script, tried) = (Script::tour(G::NAME), AtomicUsize::new(0));
    let empty = || BareTable::<G> { state: G::State::default(), memory: Memory::default(), library: Library::new() };
    let stretched = |extremes: &[i128], table: BareTable<G>, lines: &[Line]| {
        lines.iter().fold(table, |table, line| {
            table.at_extremes(line, extremes, &tried).unwrap_or_else(|| table.play_on(std::slice::from_ref(line)))
        })
    };
    let casts = [&HIGH[..], &LOW].map(|extremes| (extremes, stretched(extremes, empty(), &script.cast)));

    script.each_scene(|lines| {
        // One line at its extremes, and then ordinary play from the resulting state.
        let mut table = empty().play_on(&script.cast);
        for (place, line) in lines.iter().enumerate() {
            for after in [&HIGH[..], &LOW].into_iter().filter_map(|extremes| table.at_extremes(line, extremes, &tried))
            {
                after.show();
                after.play_on(&lines[place + 1..]);
            }
            table = table.after(&table.spell(line), line).unwrap_or_else(|| panic!("{}", line.place));
        }
        // Every line at its extremes at once.
        for (extremes, cast) in &casts {
            cast.copy().play_on(lines).show();
            stretched(extremes, cast.copy(), lines).show();
        }
    });
    assert!(tried.into_inner() > 5000);
}

#[test]
fn no_number_overflows_in_fabula_ultima() {
    survives_extremes::<fabula::Fabula>();
}

#[test]
fn no_number_overflows_in_destiny_and_fate() {
    survives_extremes::<destiny::Destiny>();
}
