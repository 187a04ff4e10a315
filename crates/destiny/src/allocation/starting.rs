//! Destiny that is written on a sheet before its character comes to the table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, Refusal, msg, same_name};
use ts_rs::TS;

use crate::referee::Referee;
use crate::{Allocation, Kind, Nature, State, Subject, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartingDestiny {
    pub kind: Kind,
    /// The name is enough: the table ties it to the person, skill or item that bears it.
    pub subject: Label,
    pub value: u16,
}

impl StartingDestiny {
    pub(crate) fn nature(&self) -> Nature {
        Nature { subject: Subject::Named(self.subject.clone()), ..Nature::blank(self.kind) }
    }

    pub(crate) fn validate_all(destinies: &[Self]) -> Result<(), Refusal> {
        limits::listed(destinies.len())?;
        for (index, Self { kind, subject, value }) in destinies.iter().enumerate() {
            limits::named(subject)?;
            limits::within(msg!("df-value"), *value, 1..=limits::NUMBER)?;
            let is_new = destinies[..index].iter().all(|it| it.kind != *kind || !same_name(&it.subject, subject));
            limits::valid(is_new, || {
                msg!("df-already-held", destiny = msg!("df-pair", what = *kind, value = subject))
            })?;
        }
        Ok(())
    }
}

impl State {
    pub(crate) fn endow(&mut self, who: Id, destiny: &StartingDestiny, referee: &mut Referee) -> Result<(), Refusal> {
        let holder = self.character(who)?;
        let (id, nature) = (referee.id_for(holder), self.admit(holder, &destiny.nature(), None)?);
        self.character_mut(who)?.destinies.push(Allocation { id, nature, value: destiny.value, marked: 0 });
        Ok(())
    }
}
