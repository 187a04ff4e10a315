//! Which variants of an enum some samples cover. Serde lists them when it meets one that it does not know, so the
//! enum may be private, and no list here can fall behind it.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A variant, as the place where its enum is found, all of that enum's variants, and its own name.
pub type Kind = (&'static str, Vec<String>, String);

/// The variants that a `T` holds at these places, which are JSON pointers with `*` for any item of a list.
pub fn held<T: DeserializeOwned>(sample: &Value, places: &[&'static str]) -> BTreeSet<Kind> {
    let kind = |place, pointer: String| {
        let mut probe = sample.clone();
        let name = match std::mem::replace(probe.pointer_mut(&pointer)?, "?".into()) {
            Value::String(name) => name,
            tagged => tagged.as_object()?.keys().next()?.clone(),
        };
        let error = T::deserialize(&probe).err()?.to_string();
        let known = error.strip_prefix("unknown variant `?`")?.split('`').skip(1).step_by(2);
        Some((place, known.map(str::to_owned).collect(), name))
    };
    places.iter().flat_map(|&place| pointers(sample, place).into_iter().filter_map(move |at| kind(place, at))).collect()
}

fn pointers(sample: &Value, place: &str) -> Vec<String> {
    let Some((list, rest)) = place.split_once("/*") else { return vec![place.to_owned()] };
    let length = sample.pointer(list).and_then(Value::as_array).map_or(0, Vec::len);
    (0..length).flat_map(|index| pointers(sample, &format!("{list}/{index}{rest}"))).collect()
}

/// Each variant that no sample held, and each place where none held anything.
pub fn lacking(held: &BTreeSet<Kind>, places: &[&str]) -> BTreeSet<String> {
    let all = held.iter().flat_map(|(place, known, _)| known.iter().map(|name| (*place, known.clone(), name.clone())));
    let unmet = places.iter().filter(|&&place| held.iter().all(|kind| kind.0 != place));
    let variants = all.filter(|kind| !held.contains(kind)).map(|(place, _, name)| format!("{place}: {name}"));
    variants.chain(unmet.map(ToString::to_string)).collect()
}
