//! Taking up offers as they come over the wire, whatever the shape of the view around them.

use serde_json::Value;

use crate::kit::{list, text};

/// The command of each offer that is not dimmed, with the first open choice in each slot that needs one.
pub fn commands(view: &Value) -> Vec<Value> {
    match view {
        Value::Object(offer) if offer.contains_key("command") && view["blocked"].is_null() => {
            let mut command = view["command"].clone();
            fill(&mut command, &view["slots"]);
            vec![command]
        }
        Value::Object(fields) => fields.values().flat_map(commands).collect(),
        Value::Array(items) => items.iter().flat_map(commands).collect(),
        _ => Vec::new(),
    }
}

fn fill(command: &mut Value, slots: &Value) {
    for slot in slots.as_array().into_iter().flatten() {
        let (input, field) = (&slot["input"], command.pointer_mut(text(&slot["field"])).unwrap());
        let mut open = input.get("choices").into_iter().flat_map(list).filter(|choice| choice["blocked"].is_null());
        match text(&input["type"]) {
            "one" => {
                let Some(choice) = open.next() else { continue };
                *field = choice["value"].clone();
                fill(command, &choice["slots"]);
            }
            "many" => {
                let least = input["min"].as_u64().unwrap() as usize;
                *field = open.take(least).map(|choice| choice["value"].clone()).collect();
            }
            "text" if input["required"] == true => *field = "Something".into(),
            _ => {}
        }
    }
}
