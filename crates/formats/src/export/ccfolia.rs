use serde_json::{Value, json};
use table::chat::{Figure, Gauge, Palette};

/// What CCFOLIA makes a token of when it is pasted onto the board.
pub fn token(palette: &Palette) -> String {
    let status = |Gauge { name, now, max }: &Gauge| json!({ "label": name, "value": now, "max": max });
    // A parameter's value is a string, unlike a status's.
    let parameter = |Figure { name, value }: &Figure| json!({ "label": name, "value": value.to_string() });
    let data = json!({
        "name": palette.name,
        "memo": palette.summary,
        "initiative": palette.initiative,
        "status": palette.gauges.iter().map(status).collect::<Value>(),
        "params": palette.figures.iter().map(parameter).collect::<Value>(),
        "commands": palette.lines.join("\n"),
    });
    json!({ "kind": "character", "data": data }).to_string()
}
