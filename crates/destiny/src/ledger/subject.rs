//! Naming and checking the subject of a Destiny.

use table::{Id, Label, Message, Refusal, msg};

use crate::basics::limits;
use crate::character::{Character, Kind, Nature, Subject};
use crate::engine::State;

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
        if kind.may_be_about_someone() {
            self.scene().filter(|other| other.id != holder.id).map(|other| Subject::Person(other.id)).collect()
        } else if kind == Kind::Specialty {
            holder.profile.skills.iter().map(|skill| Subject::Skill(skill.key)).collect()
        } else {
            let items = holder.profile.items.iter().filter(|item| Some(item.kind) == kind.item());
            items.map(|item| Subject::Item(item.key)).collect()
        }
    }

    /// Checks that a Destiny of this kind can have this subject.
    pub(crate) fn check_subject(&self, holder: &Character, kind: Kind, subject: &Subject) -> Result<(), Refusal> {
        let Subject::Named(name) = subject else {
            return limits::found(self.subjects(holder, kind).contains(subject).then_some(()));
        };
        limits::valid(kind != Kind::Fame || !name.is_blank(), || msg!("df-fame-needs-reason"))
            .map_err(|refusal| refusal.citing("DES-38"))?;
        limits::named(name)
    }

    /// Checks the nature of a Destiny that `holder` is to gain, or to have in place of the one that is `replaced`.
    pub(crate) fn check_nature(
        &self,
        holder: &Character,
        nature: &Nature,
        replaced: Option<Id>,
    ) -> Result<(), Refusal> {
        self.check_subject(holder, nature.kind, &nature.subject)?;
        let mut others = holder.destinies.iter().filter(|held| Some(held.id) != replaced);
        limits::listed(others.clone().count() + 1)?;
        let is_new = others.all(|held| held.kind() != nature.kind || !held.nature.subject.is(&nature.subject));
        limits::valid(is_new, || msg!("df-already-held", destiny = self.title(holder, nature)))
    }
}
