//! Merges two edits of one value, as JSON, so that it serves every editor of every game.
//!
//! ```
//! use serde_json::json;
//! use table::merge::Edits;
//!
//! let edits = Edits {
//!     base: json!({ "name": "Wolf", "level": 5 }),
//!     mine: json!({ "name": "Dire Wolf", "level": 5 }),
//!     theirs: json!({ "name": "Wolf", "level": 20 }),
//! };
//! assert_eq!(edits.merge(&[]).value, json!({ "name": "Dire Wolf", "level": 20 }));
//! ```

mod pairing;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use self::pairing::Pairing;

/// Two edits that started from the same value.
#[derive(Clone, Debug, Deserialize, TS, JsonSchema)]
pub struct Edits {
    #[ts(type = "unknown")]
    pub base: Value,
    /// The edit that is not saved yet.
    #[ts(type = "unknown")]
    pub mine: Value,
    /// What has been saved since.
    #[ts(type = "unknown")]
    pub theirs: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Merged {
    /// The merged value. A conflict that has no resolution yet holds `theirs`.
    #[ts(type = "unknown")]
    pub value: Value,
    pub conflicts: Vec<Conflict>,
}

/// A part that both edits changed, in different ways. A side that removed it holds `null`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Conflict {
    pub path: Vec<PathStep>,
    #[ts(type = "unknown")]
    pub mine: Value,
    #[ts(type = "unknown")]
    pub theirs: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PathStep {
    Field(String),
    /// An entry of a list: its place in the base, counting from 1, and its `name` if it has one.
    Entry {
        place: usize,
        #[ts(type = "unknown")]
        name: Value,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Resolution {
    Mine,
    Theirs,
    /// Keeps both of two texts, `theirs` first. For other values this is the same as `Mine`.
    Both,
}

impl Edits {
    /// `resolutions` settle the conflicts, in the order in which a merge of the same edits lists them.
    pub fn merge(&self, resolutions: &[Resolution]) -> Merged {
        let mut merger = Merger { resolutions, path: Vec::new(), conflicts: Vec::new() };
        let value = merger.part(Some(&self.base), Some(&self.mine), Some(&self.theirs));
        Merged { value: value.unwrap_or_default(), conflicts: merger.conflicts }
    }
}

struct Merger<'a> {
    resolutions: &'a [Resolution],
    path: Vec<PathStep>,
    conflicts: Vec<Conflict>,
}

/// A field or an entry, which a version may lack.
type Part<'a> = Option<&'a Value>;
type Fields = Map<String, Value>;

impl Merger<'_> {
    fn part(&mut self, base: Part, mine: Part, theirs: Part) -> Option<Value> {
        use Value::{Array, Object};

        match (base, mine, theirs) {
            _ if mine == base || mine == theirs => theirs.cloned(),
            _ if theirs == base => mine.cloned(),
            (Some(Object(base)), Some(Object(mine)), Some(Object(theirs)))
                if same_variant(base, mine) && same_variant(base, theirs) =>
            {
                Some(self.fields(base, mine, theirs))
            }
            (Some(Array(base)), Some(Array(mine)), Some(Array(theirs))) if is_tuple([base, mine, theirs]) => {
                let each = |at| self.within(entry_step(base, at), base.get(at), mine.get(at), theirs.get(at));
                Some((0..base.len()).filter_map(each).collect())
            }
            (Some(Array(base)), Some(Array(mine)), Some(Array(theirs))) => Some(self.list(base, mine, theirs)),
            _ => self.conflict(mine, theirs),
        }
    }

    fn within(&mut self, step: PathStep, base: Part, mine: Part, theirs: Part) -> Option<Value> {
        self.path.push(step);
        let merged = self.part(base, mine, theirs);
        self.path.pop();
        merged
    }

    fn fields(&mut self, base: &Fields, mine: &Fields, theirs: &Fields) -> Value {
        let keys: BTreeSet<_> = mine.keys().chain(theirs.keys()).collect();
        let field = |key: &String| {
            let merged = self.within(PathStep::Field(key.clone()), base.get(key), mine.get(key), theirs.get(key))?;
            Some((key.clone(), merged))
        };
        keys.into_iter().filter_map(field).collect()
    }

    /// The list keeps the order of whichever edit changed it. The other's additions go after the entry that they followed.
    fn list(&mut self, base: &[Value], mine: &[Value], theirs: &[Value]) -> Value {
        let (mine, theirs) = (Pairing::of(base, mine), Pairing::of(base, theirs));
        let each = |at| self.within(entry_step(base, at), base.get(at), mine.version_of(at), theirs.version_of(at));
        let mut survivors: Vec<_> = (0..base.len()).map(each).collect();
        let (leading, other) = if mine.is_reordered() { (&mine, &theirs) } else { (&theirs, &mine) };

        let mut following = BTreeMap::<_, Vec<_>>::new();
        for (previous, added) in other.additions_beyond(leading) {
            following.entry(previous).or_default().push(added.clone());
        }
        let (mut merged, mut previous) = (Vec::new(), None);
        for (origin, entry) in leading.entries() {
            let Some(at) = origin else {
                merged.push(entry.clone());
                continue;
            };
            merged.extend(following.remove(&previous).into_iter().flatten());
            merged.extend(survivors[at].take());
            previous = origin;
        }
        merged.extend(survivors.into_iter().flatten().chain(following.into_values().flatten()));
        merged.into()
    }

    fn conflict(&mut self, mine: Part, theirs: Part) -> Option<Value> {
        let resolution = self.resolutions.get(self.conflicts.len()).unwrap_or(&Resolution::Theirs);
        let held = |part: Part| part.cloned().unwrap_or_default();
        self.conflicts.push(Conflict { path: self.path.clone(), mine: held(mine), theirs: held(theirs) });
        match (resolution, mine, theirs) {
            (Resolution::Both, Some(Value::String(mine)), Some(Value::String(theirs))) => {
                Some(format!("{theirs}\n{mine}").into())
            }
            (Resolution::Theirs, ..) => theirs.cloned(),
            (Resolution::Mine | Resolution::Both, ..) => mine.cloned(),
        }
    }
}

/// Whether two objects are the same enum variant, whose tag is a `type` or the name of an only field.
fn same_variant(one: &Fields, other: &Fields) -> bool {
    one.get("type") == other.get("type") && (one.len() != 1 || other.len() != 1 || one.keys().eq(other.keys()))
}

/// Whether lists are merged by position: plain values whose number no edit has changed, such as a check's two dice.
fn is_tuple(versions: [&Vec<Value>; 3]) -> bool {
    versions.iter().all(|list| list.len() == versions[0].len() && !list.iter().any(Value::is_object))
}

fn entry_step(base: &[Value], at: usize) -> PathStep {
    PathStep::Entry { place: at + 1, name: name_of(&base[at]).cloned().unwrap_or_default() }
}

/// An entry's own `name`, or that of something which it wraps.
fn name_of(entry: &Value) -> Option<&Value> {
    entry.get("name").or_else(|| entry.as_object()?.values().find_map(name_of))
}
