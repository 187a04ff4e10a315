//! Destiny that is written on a sheet before its character comes to the table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Label, Refusal, msg, same_name};
use ts_rs::TS;

use super::{Kind, Nature, Subject};
use crate::basics::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartingDestiny {
    pub kind: Kind,
    /// The name of a skill or an item on the same sheet, or any other words.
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
