//! All that these tests know of the games' own commands.

use serde_json::{Value, json};

use crate::kit::{Host, Visitor, list};

/// An empty table of Destiny & Fate, where players may make characters.
pub fn table() -> (Host, Visitor) {
    let host = Host::start();
    let gm = host.lay(json!({ "name": "命運", "rules": "destiny" }));
    (host, gm)
}

pub fn document(name: &str) -> Value {
    json!({ "name": name })
}

/// A command that rolls no dice.
pub fn arrival(name: &str) -> Value {
    json!({ "type": "add_character", "profile": document(name) })
}

pub fn roll(who: &Value) -> Value {
    json!({ "type": "check", "who": who, "rating": { "typed": 50 } })
}

/// Makes a character, and gives its id.
pub fn add(seat: &Visitor, name: &str) -> Value {
    seat.play(&arrival(name));
    list(&seat.view()["cast"]).iter().find(|member| member["name"] == name).unwrap()["id"].clone()
}

/// The faces of the latest roll in a seat's journal.
pub fn last_dice(seat: &Visitor) -> Value {
    let journal = seat.journal();
    list(&journal).iter().map(|entry| &entry["card"]["dice"]).rfind(|dice| !list(dice).is_empty()).unwrap().clone()
}
