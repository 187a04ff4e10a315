//! Reading what earlier releases stored.

use serde_json::{Value, json};
use table::{UpgradeError, same_name};

use crate::character::{Profile, Subject};
use crate::engine::State;

/// The format that is written now.
pub const VERSION: u32 = 2;

pub fn state(version: u32, stored: &[u8]) -> Result<State, UpgradeError> {
    match version {
        1 => from_first_format(stored).map_err(UpgradeError::Unreadable),
        VERSION => serde_json::from_slice(stored).map_err(UpgradeError::Unreadable),
        _ => Err(UpgradeError::UnknownVersion(version)),
    }
}

/// Profiles are the same in every format.
pub fn profile(version: u32, stored: &[u8]) -> Result<Profile, UpgradeError> {
    match version {
        1..=VERSION => serde_json::from_slice(stored).map_err(UpgradeError::Unreadable),
        _ => Err(UpgradeError::UnknownVersion(version)),
    }
}

/// The first format kept the people met as names, and one list of targets for a whole series.
fn from_first_format(stored: &[u8]) -> serde_json::Result<State> {
    let mut json: Value = serde_json::from_slice(stored)?;
    for name in items(&mut json, "/characters").flat_map(|character| items(character, "/this_scenario/met")) {
        *name = json!({ "named": name });
    }
    for action in items(&mut json, "/actions") {
        let targets = action["targets"].clone();
        for strike in items(action, "/strikes").filter_map(Value::as_object_mut) {
            strike.insert("targets".into(), targets.clone());
        }
    }
    let mut state: State = serde_json::from_value(json)?;
    identify_people_met(&mut state);
    // It did not record whether dice were thrown. Assuming so refunds nothing that may have had its effect.
    state.actions.iter_mut().for_each(|action| action.has_rolled = true);
    Ok(state)
}

/// A meeting tied a Destiny to whoever was met, so the name belongs to the one such subject who bears it.
fn identify_people_met(state: &mut State) {
    let people: Vec<_> = state.scene().map(|it| (Subject::Person(it.id), it.name().clone())).collect();
    for holder in &mut state.characters {
        for met in &mut holder.this_scenario.met {
            let Subject::Named(name) = &*met else { continue };
            let is_tied = |person: &Subject| holder.destinies.iter().any(|it| it.nature.subject == *person);
            let bearers: Vec<_> = people.iter().filter(|(it, theirs)| is_tied(it) && same_name(theirs, name)).collect();
            if let [(person, _)] = bearers[..] {
                *met = person.clone();
            }
        }
    }
}

fn items<'a>(json: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}
