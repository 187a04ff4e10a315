//! Buying things with Fate. A purchase comes off the total at once, and is outside the cap.

mod price;

pub use price::Quote;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use table::{Card, Id, Label, Message, Refusal, msg};
use ts_rs::TS;

use crate::character::change;
use crate::referee::{Done, Referee};
use crate::{Attribute, Character, Counter, Direction, Key, Nature, Phase, Profile, Skill, State, Target, limits};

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

    pub(crate) fn buy(&mut self, who: Id, purchase: &Purchase, referee: &mut Referee) -> Done {
        let buyer = self.character(who)?;
        referee.enforce(self.may_buy_now(buyer, purchase))?;
        let Quote { price, mut working } = buyer.quote(purchase, self.settings)?;
        let left = buyer.fate.available();
        referee.enforce(Refusal::unless(price <= left.into(), "AMB-28", || {
            msg!("df-short-of-fate", price = price, left = left)
        }))?;
        let target = self.approve(buyer, purchase, referee)?;
        let mut card = Card::new(msg!("df-acquires", who = buyer, what = self.goods(buyer, purchase)?));

        let buyer = self.character_mut(who)?;
        let mut destiny_change = 0;
        match purchase {
            Purchase::Skill { skill, .. } => {
                let bought_outside_school = !buyer.profile.has_school_of(skill);
                let profile = buyer.profile_mut();
                profile.skills.push(Skill { key: Key::default(), bought_outside_school, ..(**skill).clone() });
                profile.number(&Profile::default());
            }
            &Purchase::SkillPoints { fate } => {
                let before = buyer.skill_points;
                buyer.skill_points =
                    limits::shifted(before, (fate * Character::SKILL_POINTS_PER_FATE).into(), limits::NUMBER);
                working.push(change(Counter::SkillPoints.message(), before, buyer.skill_points));
            }
            &Purchase::Destiny { direction, fate, .. } => {
                let sum = referee.sum(buyer, "purchase", fate.into(), 3)?;
                (card, destiny_change) = (sum.on(card), direction.of(sum.total));
            }
            &Purchase::Attribute { attribute, steps, .. } => {
                *buyer.profile_mut().attributes.entry(attribute).or_default() += steps;
            }
            Purchase::Background { origin, destiny } => {
                let id = referee.id_for(buyer);
                buyer.backgrounds.push(Background { id, name: origin.message(), burden: None });
                destiny_change = destiny.as_ref().map_or(0, |grant| grant.value.into());
            }
            Purchase::Burden { name, size } => {
                let id = referee.id_for(buyer);
                buyer.backgrounds.push(Background { id, name: Message::plain(name), burden: Some(*size) });
            }
            Purchase::BuyOff { background, reason } => {
                buyer.backgrounds.retain(|held| held.id != *background);
                working.push(Message::plain(reason));
            }
        }
        working.extend((price != 0).then(|| buyer.fate.shift(-price)));
        if let Some(target) = target {
            working.push(self.move_destiny(who, &target, destiny_change, referee)?);
        }
        referee.confide(self.character(who)?, card.working(working));
        Ok(())
    }

    /// Checks what is particular to a purchase and asks the GM what is theirs to judge. Gives the Destiny that it moves.
    fn approve(&self, buyer: &Character, purchase: &Purchase, referee: &mut Referee) -> Done<Option<Target>> {
        let mut aimed = None;
        let judgement = match purchase {
            Purchase::Skill { skill, teachers_price } => {
                skill.validate()?;
                limits::listed(buyer.profile.skills.len() + buyer.profile.items.len() + 1)?;
                (*teachers_price > 0).then(|| msg!("df-judge-teacher"))
            }
            Purchase::SkillPoints { .. } => None,
            Purchase::Destiny { target, direction, .. } => {
                aimed = Some(self.aim(buyer, target, *direction, referee)?);
                (matches!(target, Target::New(_)) && !buyer.growth.creating).then(|| msg!("df-judge-relevance"))
            }
            &Purchase::Attribute { attribute, training, steps, partner } => {
                let raised = buyer.profile.attribute(attribute) + steps;
                limits::within(attribute.message(), raised, 0..=limits::NUMBER)?;
                let is_taught = training != Training::Partner || partner >= raised;
                referee
                    .enforce(Refusal::unless(is_taught, "FAT-44", || msg!("df-partner-too-low", needed = raised)))?;
                None
            }
            Purchase::Background { origin, destiny } => {
                if let Origin::Other { name, .. } = origin {
                    limits::named(name)?;
                }
                if let Some(Grant { nature, value }) = destiny {
                    let allowance = origin.terms().1;
                    limits::within(msg!("df-value"), *value, 1..=limits::NUMBER)?;
                    referee.enforce(Refusal::unless(*value <= allowance, "FAT-51", || {
                        msg!("df-over-allowance", allowance = allowance)
                    }))?;
                    aimed = Some(self.aim(buyer, &Target::New(nature.clone()), Direction::Up, referee)?);
                }
                limits::listed(buyer.backgrounds.len() + 1)?;
                (!self.is_shopping_time(buyer)).then(|| msg!("df-judge-background"))
            }
            Purchase::Burden { name, size } => {
                limits::named(name)?;
                limits::within(msg!("df-size"), *size, 1..=100)?;
                limits::listed(buyer.backgrounds.len() + 1)?;
                (!self.is_shopping_time(buyer)).then(|| msg!("df-judge-background"))
            }
            Purchase::BuyOff { reason, .. } => {
                limits::short(reason, limits::NAME)?;
                referee.enforce(Refusal::unless(!reason.is_blank(), "FAT-53", || msg!("df-needs-reason")))?;
                Some(msg!("df-judge-reason", reason = reason))
            }
        };
        judgement.map_or(Ok(()), |question| referee.judgement(question))?;
        Ok(aimed)
    }
}
