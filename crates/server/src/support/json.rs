//! Reading and writing JSON, with errors that name the field at fault.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use table::{Refusal, msg};

use super::fault::Fault;

/// The most JSON nodes in a value whose bad field is searched for. The search deserialises it dozens of times.
const MOST_NODES_SEARCHED: usize = 20_000;

/// Serialised JSON, which lets a response leave a table's task without its game's types.
pub type Json = Box<RawValue>;

pub fn write(value: &impl Serialize) -> Result<Json, Fault> {
    Ok(serde_json::value::to_raw_value(value)?)
}

pub fn parse(bytes: &[u8]) -> Result<Value, Refusal> {
    let parsed = serde_json::from_slice(bytes);
    if formats::limits::is_too_deep(&parsed) {
        return Err(Refusal::invalid(msg!("import-too-deep", most = formats::limits::NESTING)));
    }
    parsed.map_err(|error| malformed(&error.to_string()))
}

/// Reads a value as a `T`. A refusal names the field at fault.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    T::deserialize(value).map_err(|error| {
        let problem = error.to_string();
        let fails_alike = |cut: &Value| T::deserialize(cut).is_err_and(|error| error.to_string() == problem);
        // Serde's message already names a missing field.
        let is_named = problem.starts_with("missing field");
        let path = if is_named || node_count(value) > MOST_NODES_SEARCHED {
            Vec::new()
        } else {
            path_to_error(value, &fails_alike)
        };
        if path.is_empty() { malformed(&problem) } else { malformed(&format!("{}: {problem}", path.join("."))) }
    })
}

pub fn malformed(problem: &str) -> Refusal {
    let problem: String = problem.chars().take(600).collect();
    Refusal::invalid(msg!("server-malformed", problem = problem))
}

/// The path to the part of `value` that is at fault.
///
/// Commands are tagged by `type`, and serde buffers such an enum where `serde_path_to_error` cannot follow. But serde
/// reads in order and stops at the first error, so the bad part ends the shortest prefix that fails in the same way.
fn path_to_error(value: &Value, fails_alike: &dyn Fn(&Value) -> bool) -> Vec<String> {
    const DEEPEST: usize = 12;

    let (mut whole, mut pointer, mut path) = (value.clone(), String::new(), Vec::new());
    while let Some(part) = whole.pointer(&pointer).filter(|_| path.len() < DEEPEST).cloned() {
        let keys: Vec<_> = match &part {
            Value::Object(fields) => fields.keys().filter(|key| *key != "type").cloned().collect(),
            Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
            _ => break,
        };
        let mut fails_with = |count: usize| {
            whole.pointer_mut(&pointer).into_iter().for_each(|place| *place = prefix(&part, count));
            fails_alike(&whole)
        };
        let needed = Vec::from_iter(0..keys.len()).partition_point(|&count| !fails_with(count));
        fails_with(needed);
        let Some(key) = needed.checked_sub(1).map(|last| &keys[last]) else { break };
        pointer = format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"));
        path.push(key.clone());
    }
    path
}

fn node_count(value: &Value) -> usize {
    1 + match value {
        Value::Object(fields) => fields.values().map(node_count).sum(),
        Value::Array(items) => items.iter().map(node_count).sum(),
        _ => 0,
    }
}

/// The first `count` items or fields of a value, and its tag.
fn prefix(value: &Value, count: usize) -> Value {
    match value {
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(key, _)| *key != "type").take(count).chain(fields.get_key_value("type"));
            kept.map(|(key, field)| (key.clone(), field.clone())).collect()
        }
        Value::Array(items) => items.iter().take(count).cloned().collect(),
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use locale::Catalog;
    use serde_json::json;
    use table::{Lang, Phrasebook};

    use super::*;

    #[derive(Debug, serde::Deserialize, PartialEq)]
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    enum Order {
        Strike { aim: u8, with: Vec<Order>, zeal: u8 },
        Wait { turns: u8 },
    }

    #[test]
    fn a_fault_is_named_by_its_path_even_inside_tagged_enums() {
        let wait = |turns| json!({ "type": "wait", "turns": turns });
        let strike = |aim, with, zeal| json!({ "type": "strike", "aim": aim, "with": with, "zeal": zeal });
        for (order, named) in [
            (strike(json!("x"), json!([]), 1), ": aim: invalid type"),
            (strike(json!(1), json!([wait(1), wait(300), wait(300)]), 300), ": with.1.turns: invalid value"),
            (strike(json!(1), json!([wait(1)]), 300), ": zeal: invalid value"),
            (strike(json!(1), json!({ "a": 1 }), 1), ": with: invalid type"),
            (strike(json!(1), json!([{ "type": "dance", "a": 1 }]), 1), ": with.0: unknown variant `dance`"),
            (strike(json!(1), json!(vec![wait(1); MOST_NODES_SEARCHED]), 300), "understood: invalid value"),
            (json!({ "type": "wait" }), "understood: missing field `turns`"),
        ] {
            let reason = Catalog::of(Lang::English).say(&read::<Order>(&order).unwrap_err().reason);
            assert!(reason.contains(named), "{reason}");
        }
    }
}
