//! The backgrounds for sale, and the GM's corrections to those on a sheet.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Label, Message, msg};
use ts_rs::TS;

use crate::basics::limits;
use crate::character::{Background, Nature};
use crate::engine::{Done, PlayContext, State};

/// A background that is for sale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Origin {
    LovedOne,
    Mentor,
    ExpertContact,
    Other { name: Label, price: u16, allowance: u16 },
}

/// The Destiny that comes with a background.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    pub nature: Nature,
    pub value: u16,
}

impl Origin {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::LovedOne => msg!("df-kind-loved_one"),
            Self::Mentor => msg!("df-kind-mentor"),
            Self::ExpertContact => msg!("df-expert-contact"),
            Self::Other { name, .. } => Message::plain(name),
        }
    }
}

impl State {
    pub(crate) fn correct_background(
        &mut self,
        who: Id,
        id: Id,
        name: &Label,
        size: u16,
        play: &mut PlayContext,
    ) -> Done {
        limits::named(name)?;
        limits::within(msg!("df-size"), size, 0..=Background::LARGEST_BURDEN)?;
        let holder = self.character_mut(who)?;
        let held = limits::found(holder.backgrounds.iter_mut().find(|background| background.id == id))?;
        let before = held.message();
        (held.name, held.burden) = (Message::plain(name), (size > 0).then_some(size));
        let change = msg!("df-gives", what = before, amount = held.message());
        play.tell_if_open(holder, Card::ruling(msg!("df-background-corrected", who = &*holder)).working([change]));
        Ok(())
    }

    /// The Destiny that came with it stays, since play may have moved it.
    pub(crate) fn remove_background(&mut self, who: Id, id: Id, refund: u16, play: &mut PlayContext) -> Done {
        limits::within(msg!("df-fate-to-give-back"), refund, 0..=limits::NUMBER)?;
        let holder = self.character_mut(who)?;
        let headline = msg!("df-background-removed", who = &*holder, background = holder.background(id)?.message());
        holder.backgrounds.retain(|background| background.id != id);
        let refunded = (refund > 0).then(|| holder.fate.shift(refund.into()));
        play.tell_if_open(holder, Card::ruling(headline).working(refunded));
        Ok(())
    }
}
