//! Which entry of an edited list is which of its base.

use std::collections::{HashMap, VecDeque};

use serde_json::Value;

/// Looking for look-alikes compares every pair. Past this many pairs, changed entries count as removed and added.
const MOST_PAIRS: usize = 1024;

pub(super) struct Pairing<'a> {
    base: &'a [Value],
    edited: &'a [Value],
    /// For each edited entry, its place in the base. A new one has none.
    origins: Vec<Option<usize>>,
    /// For each entry of the base, its place in the edited list. A removed one has none.
    versions: Vec<Option<usize>>,
}

impl<'a> Pairing<'a> {
    /// Pairs equal entries, then those with the same id, and then those with no id that are mostly alike.
    pub fn of(base: &'a [Value], edited: &'a [Value]) -> Self {
        let mut pairing = Self { base, edited, origins: vec![None; edited.len()], versions: vec![None; base.len()] };
        pairing.pair_by(Some);
        pairing.pair_by(id_of);
        pairing.pair_look_alikes();
        pairing
    }

    pub fn version_of(&self, origin: usize) -> Option<&'a Value> {
        self.versions[origin].map(|at| &self.edited[at])
    }

    /// The edited entries, each with its place in the base.
    pub fn entries(&self) -> impl Iterator<Item = (Option<usize>, &'a Value)> {
        self.origins.iter().copied().zip(self.edited)
    }

    pub fn is_reordered(&self) -> bool {
        !self.origins.iter().flatten().is_sorted()
    }

    /// The new entries that `other` has not added too, each with the base's place of the last old entry before it.
    pub fn additions_beyond(&self, other: &Self) -> Vec<(Option<usize>, &'a Value)> {
        let mut shared = HashMap::<_, usize>::new();
        for (_, entry) in other.entries().filter(|(origin, _)| origin.is_none()) {
            *shared.entry(entry).or_default() += 1;
        }
        let (mut additions, mut previous) = (Vec::new(), None);
        for (origin, entry) in self.entries() {
            match (origin, shared.get_mut(entry)) {
                (Some(_), _) => previous = origin,
                (None, Some(count @ 1..)) => *count -= 1,
                (None, _) => additions.push((previous, entry)),
            }
        }
        additions
    }

    fn pair(&mut self, origin: usize, at: usize) {
        (self.origins[at], self.versions[origin]) = (Some(origin), Some(at));
    }

    fn pair_by(&mut self, key: fn(&'a Value) -> Option<&'a Value>) {
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for origin in unpaired(&self.versions) {
            waiting.entry(key(&self.base[origin])).or_default().push_back(origin);
        }
        waiting.remove(&None);
        for at in unpaired(&self.origins) {
            if let Some(origin) = waiting.get_mut(&key(&self.edited[at])).and_then(VecDeque::pop_front) {
                self.pair(origin, at);
            }
        }
    }

    fn pair_look_alikes(&mut self) {
        let (mut old, new) = (unpaired(&self.versions), unpaired(&self.origins));
        old.retain(|&origin| id_of(&self.base[origin]).is_none());
        if old.len().saturating_mul(new.len()) > MOST_PAIRS {
            return;
        }
        let pairs = old.iter().flat_map(|&origin| new.iter().map(move |&at| (origin, at)));
        let scored =
            pairs.filter_map(|(origin, at)| Some((distance(&self.base[origin], &self.edited[at])?, origin, at)));
        let mut nearest: Vec<_> = scored.collect();
        nearest.sort_unstable();
        for (_, origin, at) in nearest {
            if self.versions[origin].is_none() && self.origins[at].is_none() {
                self.pair(origin, at);
            }
        }
    }
}

fn unpaired(places: &[Option<usize>]) -> Vec<usize> {
    (0..places.len()).filter(|&at| places[at].is_none()).collect()
}

/// An entry's `id`, or else its `key`. A key of 0 marks an entry that has not been numbered yet.
fn id_of(entry: &Value) -> Option<&Value> {
    entry.get("id").or(entry.get("key").filter(|key| **key != 0)).filter(|id| !id.is_null())
}

/// How many fields differ between two objects of one type, if no more than half do.
fn distance(old: &Value, new: &Value) -> Option<usize> {
    let fields = old.as_object().filter(|_| old.get("type") == new.get("type"))?;
    let differing = fields.iter().filter(|&(key, field)| new.get(key) != Some(field)).count();
    (2 * differing <= fields.len()).then_some(differing)
}
