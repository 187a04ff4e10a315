//! Making a purchase: what is checked, what the GM is asked, and what changes hands.

use table::{Card, Id, Message, Refusal, msg};

use super::{Grant, Origin, Purchase, Quote, Training};
use crate::basics::limits;
use crate::character::{Background, Character, Key, Profile, Skill, change};
use crate::engine::{Done, PlayContext, State};
use crate::ledger::{Direction, Target};
use crate::roster::Counter;

impl State {
    pub(crate) fn buy(&mut self, who: Id, purchase: &Purchase, play: &mut PlayContext) -> Done {
        let buyer = self.character(who)?;
        play.enforce(self.may_buy_now(buyer, purchase))?;
        let Quote { price, mut working } = buyer.quote(purchase, self.settings)?;
        play.enforce(buyer.may_pay(price))?;
        let target = self.approve(buyer, purchase, play)?;
        let mut card = Card::new(msg!("df-acquires", who = buyer, what = self.describe_purchase(buyer, purchase)?));

        let buyer = self.character_mut(who)?;
        let mut destiny_change = 0;
        match purchase {
            Purchase::Skill { skill, .. } => {
                let bought_outside_school = !buyer.profile.has_school_of(skill);
                let skill = Skill { key: Key::default(), bought_outside_school, ..(**skill).clone() };
                buyer.profile_mut().skills.push(skill);
                buyer.assign_keys(&Profile::default());
            }
            &Purchase::SkillPoints { fate } => {
                let before = buyer.skill_points;
                buyer.skill_points =
                    limits::shifted(before, (fate * Character::SKILL_POINTS_PER_FATE).into(), limits::NUMBER);
                working.push(change(Counter::SkillPoints.message(), before, buyer.skill_points));
            }
            &Purchase::Destiny { direction, fate, .. } => {
                let sum = play.sum(buyer, "purchase", fate.into(), 3)?;
                (card, destiny_change) = (sum.on(card), direction.of(sum.total));
            }
            &Purchase::Attribute { attribute, steps, .. } => {
                *buyer.profile_mut().attributes.entry(attribute).or_default() += steps;
            }
            Purchase::Background { origin, destiny } => {
                let id = play.id_for(buyer);
                buyer.backgrounds.push(Background { id, name: origin.message(), burden: None });
                destiny_change = destiny.as_ref().map_or(0, |grant| grant.value.into());
            }
            Purchase::Burden { name, size } => {
                let id = play.id_for(buyer);
                buyer.backgrounds.push(Background { id, name: Message::plain(name), burden: Some(*size) });
            }
            Purchase::BuyOff { background, reason } => {
                buyer.backgrounds.retain(|held| held.id != *background);
                working.push(Message::plain(reason));
            }
        }
        working.extend((price != 0).then(|| buyer.fate.shift(-price)));
        if let Some(target) = target {
            working.push(self.move_destiny(who, &target, destiny_change, play)?);
        }
        play.tell_if_open(self.character(who)?, card.working(working));
        Ok(())
    }

    /// Checks what is particular to a purchase and asks the GM what is theirs to judge. Gives the Destiny that it moves.
    fn approve(&self, buyer: &Character, purchase: &Purchase, play: &mut PlayContext) -> Done<Option<Target>> {
        let mut aimed = None;
        let judgement = match purchase {
            Purchase::Skill { skill, teachers_price } => {
                skill.validate()?;
                limits::listed(buyer.profile.skills.len() + buyer.profile.items.len() + 1)?;
                (*teachers_price > 0).then(|| msg!("df-judge-teacher"))
            }
            Purchase::SkillPoints { .. } => None,
            Purchase::Destiny { target, direction, .. } => {
                aimed = Some(self.check_target(buyer, target, *direction, play)?);
                (matches!(target, Target::New(_)) && !buyer.growth.creating).then(|| msg!("df-judge-relevance"))
            }
            &Purchase::Attribute { attribute, training, steps, partner } => {
                let raised = buyer.profile.attribute(attribute) + steps;
                limits::within(attribute.message(), raised, 0..=limits::NUMBER)?;
                let is_taught = training != Training::Partner || partner >= raised;
                play.enforce(Refusal::unless(is_taught, "FAT-44", || msg!("df-partner-too-low", needed = raised)))?;
                (training != Training::Unaided).then(|| msg!("df-judge-training", training = training))
            }
            Purchase::Background { origin, destiny } => {
                if let Origin::Other { name, .. } = origin {
                    limits::named(name)?;
                }
                if let Some(Grant { nature, value }) = destiny {
                    let allowance = origin.terms().1;
                    limits::within(msg!("df-value"), *value, 1..=limits::NUMBER)?;
                    play.enforce(Refusal::unless(*value <= allowance, "FAT-51", || {
                        msg!("df-over-allowance", allowance = allowance)
                    }))?;
                    aimed = Some(self.check_target(buyer, &Target::New(nature.clone()), Direction::Up, play)?);
                }
                limits::listed(buyer.backgrounds.len() + 1)?;
                let is_listed = !matches!(origin, Origin::Other { .. })
                    && destiny.as_ref().is_none_or(|grant| grant.nature.kind.is_friendly());
                let is_open = buyer.growth.creating || buyer.growth.advancing;
                if is_listed { (!is_open).then(|| msg!("df-judge-background")) } else { Some(msg!("df-judge-terms")) }
            }
            Purchase::Burden { name, size } => {
                limits::named(name)?;
                limits::within(msg!("df-size"), *size, 1..=Background::LARGEST_BURDEN)?;
                limits::listed(buyer.backgrounds.len() + 1)?;
                Some(msg!("df-judge-burden", size = *size))
            }
            Purchase::BuyOff { reason, .. } => {
                limits::short(reason, limits::NAME)?;
                play.enforce(Refusal::unless(!reason.is_blank(), "FAT-53", || msg!("df-needs-reason")))?;
                Some(msg!("df-judge-reason", reason = reason))
            }
        };
        judgement.map_or(Ok(()), |question| play.judgement(question))?;
        Ok(aimed)
    }
}
