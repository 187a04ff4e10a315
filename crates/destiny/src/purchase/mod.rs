//! Buying things with Fate. A purchase comes off the total at once, and is outside the cap.

mod background;
mod price;
mod sale;

pub use background::{Grant, Origin};
pub use price::Quote;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Id, Label, Message, Refusal, msg};
use ts_rs::TS;

use crate::character::{Attribute, Character, Skill};
use crate::engine::{Phase, State};
use crate::ledger::{Direction, Target};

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

impl State {
    pub(crate) fn is_purchase_time(&self, buyer: &Character) -> bool {
        buyer.growth.creating || buyer.growth.advancing || matches!(self.phase, Phase::Interlude(_))
    }

    /// Whether this is a time for that sort of purchase. A background can be put to the GM at any time.
    pub(crate) fn may_buy_now(&self, buyer: &Character, purchase: &Purchase) -> Result<(), Refusal> {
        match purchase {
            Purchase::Background { .. } | Purchase::Burden { .. } | Purchase::BuyOff { .. } => Ok(()),
            Purchase::Attribute { .. } if buyer.growth.creating => {
                Err(Refusal::rule("FAT-47", msg!("df-not-at-creation")))
            }
            _ => Refusal::unless(self.is_purchase_time(buyer), "FAT-30", || msg!("df-not-shopping-time")),
        }
    }

    /// What is being bought, in a few words.
    pub(crate) fn describe_purchase(&self, buyer: &Character, purchase: &Purchase) -> Result<Message, Refusal> {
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
                msg!("df-freedom-from", background = buyer.background(*background)?.name.clone())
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
