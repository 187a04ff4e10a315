//! A game's demo, played from its own offers with parts of each command changed.

use std::sync::LazyLock;

use destiny::Destiny;
use dice::Seeded;
use fabula::Fabula;
use serde::Deserialize;
use serde_json::{Value, json};
use table::{Context, Demo, DocumentId, Id, Library, Memory, Phrasebook, Ruleset, Seat};

use crate::book;
use crate::whim::Whim;

struct Table<G: Ruleset> {
    state: G::State,
    memory: Memory,
    dice: Seeded,
    library: Library<G::Document>,
}

pub fn fabula(bytes: &[u8]) {
    static DEMO: LazyLock<Demo<fabula::engine::Command, fabula::engine::Document>> = LazyLock::new(Fabula::demo);
    play::<Fabula>(&DEMO, Whim(bytes));
}

pub fn destiny(bytes: &[u8]) {
    static DEMO: LazyLock<Demo<destiny::Command, destiny::Profile>> = LazyLock::new(Destiny::demo);
    play::<Destiny>(&DEMO, Whim(bytes));
}

fn play<G: Ruleset>(demo: &Demo<G::Command, G::Document>, mut whim: Whim) {
    let (dice, library) =
        (Seeded::new(whim.pick(256) as u64), (1..).map(DocumentId).zip(demo.documents.clone()).collect());
    let mut table = Table::<G> { state: G::State::default(), memory: Memory::default(), dice, library };
    demo.commands.iter().for_each(|command| table.play(&Seat::Gm, command, false));

    while !whim.0.is_empty() {
        let character = Id(whim.pick(12) as u32);
        let seat = if whim.pick(2) == 0 { Seat::Gm } else { Seat::Player(vec![character]) };
        let shown = match whim.pick(3) {
            0 => json!(G::sheet(&table.state, &seat, character, book()).ok()),
            _ => json!(G::view(&table.state, &seat, book())),
        };
        // The editors of a whole sheet have no offers.
        let edits = [
            json!({ "type": "edit_sheet", "creature": character, "sheet": shown["editable"] }),
            json!({ "type": "edit_profile", "who": character, "revision": shown["editor"]["revision"], "profile": shown["editor"]["profile"] }),
        ];
        let edits = edits.map(|command| json!({ "command": command }));
        let offers = [offers(&shown), edits.iter().collect()].concat();
        let Some(offer) = whim.among(&offers) else { continue };

        let mut command = offer["command"].clone();
        fill(&mut command, &offer["slots"], &mut whim);
        for _ in 0..whim.pick(4) {
            whim.meddle(&mut command);
        }
        if let Ok(command) = G::Command::deserialize(&command) {
            table.play(&seat, &command, seat.is_gm() && whim.pick(2) == 0);
        }
    }
    G::view(&table.state, &Seat::Gm, book());
    let stored = serde_json::to_vec(&table.state).expect("a state can be written");
    assert_eq!(G::upgrade(G::VERSION, &stored).expect("a state can be read back"), table.state);
}

impl<G: Ruleset> Table<G> {
    fn play(&mut self, seat: &Seat, command: &G::Command, waiving: bool) {
        let mut state = self.state.clone();
        let mut cx = Context::new(&mut self.dice, &mut self.memory).waiving(waiving);
        match G::play(&mut state, seat, command, &self.library, &mut cx) {
            Ok(()) => {
                book().say(&G::label(&self.state, command));
                G::preview(&self.state, seat, command, book());
                self.state = state;
            }
            Err(refusal) => drop(book().say(&refusal.reason)),
        }
    }
}

fn offers(shown: &Value) -> Vec<&Value> {
    match shown {
        Value::Object(fields) if fields.contains_key("command") => vec![shown],
        Value::Object(fields) => fields.values().flat_map(offers).collect(),
        Value::Array(items) => items.iter().flat_map(offers).collect(),
        _ => Vec::new(),
    }
}

/// Dimmed choices are picked like any other.
fn fill(command: &mut Value, slots: &Value, whim: &mut Whim) {
    for slot in slots.as_array().into_iter().flatten() {
        let Some(field) = slot["field"].as_str().and_then(|field| command.pointer_mut(field)) else { continue };
        let choices = slot["input"]["choices"].as_array().map_or(&[][..], Vec::as_slice);
        match (slot["input"]["type"].as_str(), whim.among(choices)) {
            (Some("one"), Some(choice)) => {
                *field = choice["value"].clone();
                fill(command, &choice["slots"], whim);
            }
            (Some("many"), Some(first)) => {
                let more = choices.iter().filter(|&choice| choice != first && whim.pick(4) == 1);
                *field = [first].into_iter().chain(more).map(|choice| choice["value"].clone()).collect();
            }
            (Some("text"), _) => *field = json!("3"),
            _ if whim.pick(2) == 1 => whim.meddle(field),
            _ => {}
        }
    }
}
