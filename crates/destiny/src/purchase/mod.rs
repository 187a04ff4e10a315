//! Buying things with Fate. A purchase comes off the total at once, and is outside the cap.

mod price;
mod sale;

pub use price::Quote;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, Message, Refusal, msg};
use ts_rs::TS;

use crate::{Attribute, Character, Direction, Nature, Phase, Skill, State, Target, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Purchase {
    Skill {
        skill: Box<Skill>,
        /// A lower price from an excellent teacher, or 0.
        #[serde(default)]
        teachers_price: u16,
    },
    SkillPoints {
        fate: u16,
    },
    Destiny {
        target: Target,
        direction: Direction,
        fate: u16,
    },
    Attribute {
        attribute: Attribute,
        training: Training,
        steps: u16,
        /// The training partner's value in that attribute.
        #[serde(default)]
        partner: u16,
    },
    Background {
        origin: Origin,
        #[serde(default)]
        destiny: Option<Grant>,
    },
    /// A negative background.
    Burden {
        name: Label,
        size: u16,
    },
    BuyOff {
        background: Id,
        reason: Label,
    },
}

table::vocabulary! {
    pub enum Training: "df-training" {
        Surgery = "surgery",
        Teacher = "teacher",
        Partner = "partner",
        Books = "books",
        Unaided = "unaided",
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Background {
    pub id: Id,
    pub name: Message,
    /// The size of a negative background.
    pub burden: Option<u16>,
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

impl Character {
    fn burden(&self, id: Id) -> Result<u16, Refusal> {
        limits::found(self.backgrounds.iter().find(|background| background.id == id).and_then(|it| it.burden))
    }
}

impl State {
    pub(crate) fn is_shopping_time(&self, buyer: &Character) -> bool {
        buyer.growth.creating || buyer.growth.advancing || matches!(self.phase, Phase::Interlude(_))
    }

    /// Whether this is a time for that sort of purchase. At other times, backgrounds are put to the GM.
    pub(crate) fn may_buy_now(&self, buyer: &Character, purchase: &Purchase) -> Result<(), Refusal> {
        match purchase {
            Purchase::Background { .. } | Purchase::Burden { .. } | Purchase::BuyOff { .. } => Ok(()),
            Purchase::Attribute { .. } if buyer.growth.creating => {
                Err(Refusal::rule("FAT-47", msg!("df-not-at-creation")))
            }
            _ => Refusal::unless(self.is_shopping_time(buyer), "FAT-30", || msg!("df-not-shopping-time")),
        }
    }

    /// What is being bought, in a few words.
    pub(crate) fn goods(&self, buyer: &Character, purchase: &Purchase) -> Result<Message, Refusal> {
        Ok(match purchase {
            Purchase::Skill { skill, .. } => Message::plain(&skill.name),
            Purchase::SkillPoints { fate } => {
                msg!("df-skill-points", points = fate.saturating_mul(Character::SKILL_POINTS_PER_FATE))
            }
            Purchase::Destiny { target, direction, fate } => {
                let title = self.target_title(buyer, target)?;
                msg!("df-destiny-dice", destiny = title, direction = *direction, dice = *fate)
            }
            Purchase::Attribute { attribute, training, steps, .. } => {
                msg!("df-attribute-steps", attribute = *attribute, steps = *steps, training = *training)
            }
            Purchase::Background { origin, .. } => origin.message(),
            Purchase::Burden { name, .. } => Message::plain(name),
            Purchase::BuyOff { background, .. } => {
                let held = limits::found(buyer.backgrounds.iter().find(|held| held.id == *background))?;
                msg!("df-freedom-from", background = held.name.clone())
            }
        })
    }

    pub(crate) fn target_title(&self, holder: &Character, target: &Target) -> Result<Message, Refusal> {
        Ok(match target {
            Target::Held(id) => self.title(holder, &holder.destiny(*id)?.nature),
            Target::New(nature) => self.title(holder, nature),
        })
    }
}
