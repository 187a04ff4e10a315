//! All that these tests know of the games' own commands.

use serde_json::{Value, json};

use crate::kit::{Client, Host, each, list};

/// An empty table of Destiny & Fate, where players may make characters.
pub fn table() -> (Host, Client) {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "命運", "rules": "destiny" }));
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
pub fn add(seat: &Client, name: &str) -> Value {
    seat.play(&arrival(name));
    list(&seat.view()["cast"]).iter().find(|member| member["name"] == name).unwrap()["id"].clone()
}

/// The faces of the latest roll in a seat's journal.
pub fn last_dice(seat: &Client) -> Value {
    let journal = seat.journal();
    list(&journal).iter().map(|entry| &entry["card"]["dice"]).rfind(|dice| !list(dice).is_empty()).unwrap().clone()
}

/// Fabula Ultima's demo outside its conflict. The player's hero has no Fabula Points, so nothing holds their rolls open.
pub struct Fight {
    pub host: Host,
    pub gm: Client,
    pub player: Client,
    pub hero: Value,
    pub foes: [Value; 2],
}

impl Fight {
    pub fn new() -> Self {
        let host = Host::start();
        let gm = host.create_table(json!({ "rules": "fabula", "demo": true }));
        let hero = gm.view()["cast"][0]["id"].take();
        gm.play(&json!({ "type": "end_conflict" }));
        gm.play(&json!({ "type": "adjust", "creature": hero, "adjustment": { "points": 0 } }));
        let foes = ["Wolf", "Boar"].map(|name| {
            gm.play(&json!({ "type": "improvise_foe", "name": name, "level": 20, "rank": "elite" }));
            list(&gm.view()["game"]["creatures"]).iter().find(|foe| foe["name"] == name).unwrap()["id"].clone()
        });
        Self { player: gm.seat(&[&hero]), host, gm, hero, foes }
    }

    /// The hero attacks until it is no fumble, which could not be reopened.
    pub fn settled_attack(&self) {
        loop {
            self.player.play(&attack(&self.hero, &self.foes[0]));
            if each(&last_dice(&self.gm), "shows") != json!([1, 1]) {
                return;
            }
            self.gm.press("undo");
            self.gm.play(&json!({ "type": "new_dice" }));
        }
    }
}

pub fn attack(hero: &Value, foe: &Value) -> Value {
    json!({ "type": "act", "actor": hero, "action": { "use": { "ability": { "weapon": 0 }, "targets": [foe] } } })
}

/// A player's command that rolls no dice.
pub fn quiet_move(hero: &Value) -> Value {
    json!({ "type": "use_real_dice", "creature": hero, "real": true })
}

pub fn secret(name: &str) -> Value {
    json!({ "type": "add_clock", "name": name, "sections": 4, "difficulty": 10, "secret": true })
}

/// The faces of the roll that is being held open, or null.
pub fn open_dice(seat: &Client) -> Value {
    seat.view()["game"]["prompts"][0]["roll"]["dice"].clone()
}
