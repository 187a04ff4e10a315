//! However a file is damaged, it gives a playable sheet or a sentence, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::*;

fn odd_value() -> impl Strategy<Value = Value> {
    let numbers = [json!(0), json!(-1), json!(255), json!(9999), json!(-9999), json!(u64::MAX), json!(0.5)];
    let shapes = [json!(null), json!(true), json!([]), json!({}), json!([[null]]), json!([{"name": 1}])];
    let texts = ["", "-", "NaN", "İ", "9999 x T", "HR+9999 火", "multi (9)", "**<", "companion", "groupvehicle"];
    select(numbers.into_iter().chain(shapes).chain(texts.map(Value::from)).collect::<Vec<_>>())
}

/// The JSON pointer of everything below `value`.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (format!("{at}/{key}"), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, child)| (format!("{at}/{index}"), child)).collect()
        }
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(at, child)| pointers(child, &at).into_iter().chain([at])).collect()
}

fn holds_up(bytes: &[u8]) {
    let results = formats::read("odd", bytes);
    assert!(!results.is_empty());
    for imported in results {
        match imported.character {
            Ok(character) => {
                assert_eq!(character.sheet.flaws(), []);
                StatBlock::of(&character, Catalog::of(Lang::Japanese));
            }
            Err(error) => assert!(english(&error).starts_with("odd")),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn odd_values(fixture in select(FIXTURES), exported: bool, edits in prop::collection::vec((any::<Index>(), odd_value()), 1..6)) {
        let text = if exported { formats::own::write(&read(fixture)) } else { fixture.to_owned() };
        let mut file: Value = serde_json::from_str(&text).unwrap();
        for (place, value) in edits {
            let pointer = place.get(&pointers(&file, "")).clone();
            *file.pointer_mut(&pointer).unwrap() = value;
        }
        holds_up(file.to_string().as_bytes());
    }

    #[test]
    fn odd_bytes(fixture in select(FIXTURES), zipped: bool, edits in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut bytes = if zipped { zips::zip([("a.json", fixture)]) } else { fixture.into() };
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        holds_up(&bytes);
    }
}
