//! The Study action (ACT-10, ACT-11).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Arg, Card, Id, Label, Refusal, msg};
use ts_rs::TS;

use crate::basics::{Attribute, StudyScale, Verdict, limits};
use crate::check::Grade;
use crate::creature::Fact;
use crate::engine::{Game, State};

/// What a Study action asks about. Each subject can be studied once in a scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Profile(Id),
    SpecialRules(Id),
    /// Anything else, which the GM answers.
    Other(Label),
}

impl Subject {
    pub(crate) fn describe(&self, state: &State) -> Arg {
        match self {
            Self::Profile(foe) => state.name(*foe),
            Self::SpecialRules(foe) => msg!("study-special-rules", name = state.name(*foe)).into(),
            Self::Other(question) => question.into(),
        }
    }

    pub(crate) fn creature(&self) -> Option<Id> {
        if let Self::Profile(foe) | Self::SpecialRules(foe) = self { Some(*foe) } else { None }
    }

    fn normalised(&self) -> Self {
        match self {
            Self::Other(question) => Self::Other(question.map(|text| text.trim().to_lowercase())),
            foe => foe.clone(),
        }
    }
}

impl State {
    pub(crate) fn may_study(&self, subject: &Subject) -> Verdict {
        match subject {
            Subject::Profile(foe) | Subject::SpecialRules(foe) => self.creature(*foe)?.must_be_present()?,
            Subject::Other(question) => limits::name(question)?,
        }
        Refusal::unless(!self.scene.studied.contains(&subject.normalised()), "ACT-11", || msg!("refusal-studied"))
    }
}

impl Game<'_, '_> {
    pub fn begin_study(&mut self, subject: &Subject, with: Attribute) -> Verdict {
        let usual = matches!(with, Attribute::Ins | Attribute::Wlp);
        self.cx.enforce(Refusal::unless(usual, "ACT-10", || msg!("refusal-study-attributes")))?;
        self.cx.enforce(self.state.may_study(subject))?;
        limits::at_most(self.state.scene.studied.len() + 1, limits::LIST)?;
        self.state.scene.studied.push(subject.normalised());
        Ok(())
    }

    /// A profile is revealed in bands (TBL-6). Anything else is answered as well as the grade deserves (TBL-5).
    pub fn learn(&mut self, subject: &Subject, grade: Grade) -> Verdict {
        self.cx.reveal();
        let (foe, facts): (_, &[_]) = match *subject {
            Subject::Profile(foe) => {
                let first =
                    if self.state.settings.study == StudyScale::Core { Grade::Competent } else { Grade::Trained };
                let bands = (grade as usize + 1).saturating_sub(first as usize).min(3);
                (foe, &[Fact::Basics, Fact::Defenses, Fact::Attacks][..bands])
            }
            Subject::SpecialRules(foe) if grade >= Grade::Competent => (foe, &[Fact::SpecialRules]),
            _ => {
                self.announce(|_| {
                    Card::new(match grade {
                        Grade::Nothing => msg!("study-nothing"),
                        Grade::Trained => msg!("study-hint"),
                        Grade::Competent => msg!("study-answer"),
                        Grade::Expert => msg!("study-detail"),
                        Grade::Historic => msg!("study-everything"),
                    })
                });
                return Ok(());
            }
        };
        let creature = self.state.creature_mut(foe)?;
        facts.iter().for_each(|&fact| creature.reveal(fact));
        self.announce(|state| match facts {
            [] => Card::new(msg!("study-nothing")),
            _ => Card::new(msg!("journal-learns", name = state.name(foe)))
                .working(facts.iter().map(|fact| fact.message())),
        });
        Ok(())
    }
}
