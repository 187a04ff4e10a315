//! What a Destiny is about, and how it keeps hold of that while people and things come and go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, Message, Refusal, msg, same_name};
use ts_rs::TS;

use crate::{Character, Key, Kind, Profile, State, limits};

/// Everything about a Destiny but its numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Nature {
    pub kind: Kind,
    pub subject: Subject,
    #[serde(default)]
    pub untouchable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// An idea, a doctrine, a reason for fame, or anyone and anything that is not at the table.
    Named(Label),
    Person(Id),
    Skill(Key),
    Item(Key),
}

impl Nature {
    pub(crate) fn blank(kind: Kind) -> Self {
        Self { kind, subject: Subject::Named(Label::default()), untouchable: false }
    }
}

impl Subject {
    pub(crate) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Named(a), Self::Named(b)) => same_name(a, b),
            _ => self == other,
        }
    }
}

impl State {
    pub(crate) fn subject_name(&self, holder: &Character, subject: &Subject) -> Label {
        let name = match *subject {
            Subject::Named(ref name) => Ok(name),
            Subject::Person(id) => self.present(id).map(Character::name),
            Subject::Skill(key) => holder.profile.skill(key).map(|skill| &skill.name),
            Subject::Item(key) => holder.profile.item(key).map(|item| &item.name),
        };
        name.cloned().unwrap_or_default()
    }

    /// "Specialty: Swordplay".
    pub(crate) fn title(&self, holder: &Character, nature: &Nature) -> Message {
        msg!("df-pair", what = nature.kind, value = self.subject_name(holder, &nature.subject))
    }

    /// Everyone or everything at the table that a Destiny of this kind could be about.
    pub(crate) fn subjects(&self, holder: &Character, kind: Kind) -> Vec<Subject> {
        if kind.is_about_someone() {
            self.scene().filter(|other| other.id != holder.id).map(|other| Subject::Person(other.id)).collect()
        } else if kind == Kind::Specialty {
            holder.profile.skills.iter().map(|skill| Subject::Skill(skill.key)).collect()
        } else {
            let items = holder.profile.items.iter().filter(|item| Some(item.kind) == kind.item());
            items.map(|item| Subject::Item(item.key)).collect()
        }
    }

    /// Checks a subject, and ties a typed name to whoever or whatever at the table bears it.
    pub(crate) fn resolve(&self, holder: &Character, kind: Kind, subject: &Subject) -> Result<Subject, Refusal> {
        let mut known = self.subjects(holder, kind).into_iter();
        let Subject::Named(name) = subject else { return limits::found(known.find(|known| known == subject)) };
        limits::valid(kind != Kind::Fame || !name.is_blank(), || msg!("df-fame-needs-reason"))
            .map_err(|refusal| refusal.citing("DES-38"))?;
        limits::named(name)?;
        Ok(known.find(|known| same_name(&self.subject_name(holder, known), name)).unwrap_or(subject.clone()))
    }

    /// Checks the nature of a Destiny that `holder` is to gain, or to have in place of the one that is `replaced`.
    pub(crate) fn admit(&self, holder: &Character, nature: &Nature, replaced: Option<Id>) -> Result<Nature, Refusal> {
        let subject = self.resolve(holder, nature.kind, &nature.subject)?;
        let mut others = holder.destinies.iter().filter(|held| Some(held.id) != replaced);
        limits::listed(others.clone().count() + 1)?;
        let is_new = others.all(|held| held.kind() != nature.kind || !held.nature.subject.is(&subject));
        limits::valid(is_new, || msg!("df-already-held", destiny = self.title(holder, nature)))?;
        Ok(Nature { subject, ..nature.clone() })
    }

    /// Someone has come to the table, whom others may have known by name.
    pub(crate) fn recognise_subject(&mut self, who: Id, name: &Label) {
        let named = Subject::Named(name.clone());
        let others = self.characters.iter_mut().filter(|holder| holder.id != who);
        for nature in others.flat_map(|holder| &mut holder.destinies).map(|destiny| &mut destiny.nature) {
            if nature.kind.is_about_someone() && nature.subject.is(&named) {
                nature.subject = Subject::Person(who);
            }
        }
    }

    /// Someone is leaving the table, and stays on others' sheets by name.
    pub(crate) fn remember_subject(&mut self, who: Id, name: &Label) {
        for destiny in self.characters.iter_mut().flat_map(|holder| &mut holder.destinies) {
            if destiny.nature.subject == Subject::Person(who) {
                destiny.nature.subject = Subject::Named(name.clone());
            }
        }
    }

    /// A skill or an item that was struck off the sheet stays in its Destiny by name, and a new one takes up its name.
    pub(crate) fn follow_edit(&mut self, who: Id, earlier: &Profile) -> Result<(), Refusal> {
        let holder = self.character(who)?;
        let follow = |Nature { kind, subject, .. }: &Nature| {
            let name = match *subject {
                Subject::Skill(key) if holder.profile.skill(key).is_err() => &earlier.skill(key)?.name,
                Subject::Item(key) if holder.profile.item(key).is_err() => &earlier.item(key)?.name,
                Subject::Named(ref name) => name,
                _ => return Ok(subject.clone()),
            };
            self.resolve(holder, *kind, &Subject::Named(name.clone()))
        };
        let subjects: Vec<_> = holder.destinies.iter().map(|it| follow(&it.nature)).collect::<Result<_, _>>()?;
        self.character_mut(who)?
            .destinies
            .iter_mut()
            .zip(subjects)
            .for_each(|(it, subject)| it.nature.subject = subject);
        Ok(())
    }
}
