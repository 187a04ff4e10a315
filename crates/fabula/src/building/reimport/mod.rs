//! Importing a hero or a pack that the table has already.

mod hero;
mod pack;

use table::{Arg, Label, Message, msg};

/// The two ways to import a file over the hero or pack that it resembles.
#[derive(Clone, Debug)]
pub struct Reimport<T> {
    /// Takes what is new in the file, and keeps all that was earned or made at the table.
    pub update: Reimported<T>,
    /// Lets the file win. `None` if the result is the same as the update's.
    pub replacement: Option<Reimported<T>>,
}

#[derive(Clone, Debug)]
pub struct Reimported<T> {
    pub result: T,
    /// Every change, for the GM to read before choosing.
    pub changes: Vec<Message>,
}

impl<T: PartialEq> Reimport<T> {
    fn new(held: &T, updated: T, replaced: T, compare: fn(&T, &T) -> Differences) -> Self {
        let kept = compare(&updated, &replaced).subjects();
        let outcome = |result| Reimported { changes: compare(held, &result).lines(), result };
        let replacement = (replaced != updated).then(|| outcome(replaced));
        let mut update = outcome(updated);
        update.changes.extend((!kept.is_empty()).then(|| msg!("reimport-kept", names = Arg::list(kept))));
        Self { update, replacement }
    }
}

/// How one version differs from another.
#[derive(Default)]
struct Differences {
    /// What differs, from what, and to what.
    values: Vec<(Arg, Arg, Arg)>,
    added: Vec<Arg>,
    changed: Vec<Arg>,
    removed: Vec<Arg>,
}

impl Differences {
    fn value<V: PartialEq + Into<Arg>>(&mut self, what: impl Into<Arg>, from: V, to: V) {
        self.values.extend((from != to).then(|| (what.into(), from.into(), to.into())));
    }

    fn part<P: PartialEq>(&mut self, what: Message, from: P, to: P) {
        self.changed.extend((from != to).then(|| what.into()));
    }

    fn entries<'a, E: PartialEq + 'a>(
        &mut self,
        versions: impl IntoIterator<Item = (Option<&'a E>, Option<&'a E>)>,
        name: fn(&E) -> &Label,
    ) {
        for versions in versions {
            match versions {
                (None, Some(new)) => self.added.push(name(new).into()),
                (Some(old), None) => self.removed.push(name(old).into()),
                (Some(old), Some(new)) if old != new => self.changed.push(name(old).into()),
                _ => {}
            }
        }
    }

    fn subjects(self) -> Vec<Arg> {
        let values = self.values.into_iter().map(|(what, ..)| what);
        values.chain(self.added).chain(self.changed).chain(self.removed).collect()
    }

    fn lines(self) -> Vec<Message> {
        let listed = |names: Vec<Arg>| (!names.is_empty()).then(|| Arg::list(names));
        let value = |(what, from, to)| msg!("reimport-value", what = what, from = from, to = to);
        let lines: Vec<_> = (self.values.into_iter().map(value))
            .chain(listed(self.added).map(|names| msg!("reimport-added", names = names)))
            .chain(listed(self.changed).map(|names| msg!("reimport-changed", names = names)))
            .chain(listed(self.removed).map(|names| msg!("reimport-removed", names = names)))
            .collect();
        if lines.is_empty() { vec![msg!("reimport-nothing")] } else { lines }
    }
}
