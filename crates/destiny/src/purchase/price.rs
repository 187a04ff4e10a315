//! What things cost.

use table::{Message, Refusal, msg};

use super::{Origin, Purchase, Training};
use crate::basics::{PriceStage, Settings, limits};
use crate::character::{Attribute, Character, Skill, change};

/// A price in Fate, and how it was reached. A negative background has a negative price.
pub struct Quote {
    pub price: i32,
    pub working: Vec<Message>,
}

impl Origin {
    /// Its price, and how much Destiny comes with it.
    pub(crate) fn terms(&self) -> (u16, u16) {
        match *self {
            Self::LovedOne | Self::Mentor => (10, 10),
            Self::ExpertContact => (5, 5),
            Self::Other { price, allowance, .. } => (price, allowance),
        }
    }
}

impl Training {
    /// What the basis is multiplied by. Unaided study has no basis.
    pub(crate) fn factor(self) -> Option<i32> {
        match self {
            Self::Surgery => Some(2),
            Self::Teacher => Some(3),
            Self::Partner => Some(4),
            Self::Books => Some(5),
            Self::Unaided => None,
        }
    }
}

impl Skill {
    /// What level × stage is multiplied by, in the buyer's own school or outside it (FAT-31, FAT-32).
    pub(crate) fn price_factor(is_own: bool) -> i32 {
        if is_own { 2 } else { 4 }
    }
}

impl Character {
    pub(crate) const SKILL_POINTS_PER_FATE: u16 = 2;

    pub(crate) fn may_pay(&self, price: i32) -> Result<(), Refusal> {
        let left = self.fate.available();
        Refusal::unless(price <= left.into(), "AMB-28", || msg!("df-short-of-fate", price = price, left = left))
    }

    pub fn quote(&self, purchase: &Purchase, settings: Settings) -> Result<Quote, Refusal> {
        let flat = |price: i32| Quote { price, working: Vec::new() };
        Ok(match *purchase {
            Purchase::Skill { ref skill, teachers_price } => self.quote_skill(skill, teachers_price, settings)?,
            Purchase::SkillPoints { fate } | Purchase::Destiny { fate, .. } => {
                limits::within(msg!("df-points"), fate, 1..=100)?;
                flat(fate.into())
            }
            Purchase::Attribute { attribute, training, steps, .. } => {
                limits::within(msg!("df-steps"), steps, 1..=20)?;
                self.quote_attribute(attribute, training, steps, settings)
            }
            Purchase::Background { ref origin, .. } => flat(origin.terms().0.into()),
            Purchase::Burden { size, .. } if self.growth.creating => flat(-i32::from(size)),
            Purchase::Burden { .. } => Quote { price: 0, working: vec![msg!("df-burden-pays-nothing")] },
            Purchase::BuyOff { background, .. } => flat(self.burden(background)?.into()),
        })
    }

    fn quote_skill(&self, skill: &Skill, teachers_price: u16, settings: Settings) -> Result<Quote, Refusal> {
        let stage = match settings.skill_price_stage {
            PriceStage::Skill => skill.stage,
            PriceStage::Character => self.profile.stage,
        };
        let is_own = self.profile.has_school_of(skill);
        let factor = Skill::price_factor(is_own);
        let listed = i32::from(skill.level) * i32::from(stage) * factor;
        limits::valid(i32::from(teachers_price) <= listed, || msg!("df-above-list-price", price = listed))
            .map_err(|refusal| refusal.citing("AMB-38"))?;
        let working = [
            Some(msg!("df-skill-price", level = skill.level, stage = stage, factor = factor, price = listed)),
            (!is_own).then(|| msg!("df-outside-school", mp = u32::from(skill.mp) * 2)),
            (skill.stage > self.profile.stage).then(|| msg!("df-above-stage", stage = self.profile.stage)),
            (teachers_price > 0).then(|| msg!("df-pair", what = msg!("df-teachers-price"), value = teachers_price)),
        ];
        let price = if teachers_price > 0 { teachers_price.into() } else { listed };
        Ok(Quote { price, working: working.into_iter().flatten().collect() })
    }

    /// Each step is priced from the value before it.
    fn quote_attribute(&self, attribute: Attribute, training: Training, steps: u16, settings: Settings) -> Quote {
        let step = |value: u16| {
            let raise = change(attribute.message(), value, value + 1);
            let basis = self.profile.bonus_at(attribute, value, settings).max(1);
            let price = training.factor().map_or(value.max(1).into(), |factor| i32::from(basis) * factor);
            let sum = training.factor().map_or_else(
                || Message::plain(price),
                |factor| msg!("df-attribute-price", basis = basis, factor = factor, price = price),
            );
            (price, msg!("df-pair", what = raise, value = sum))
        };
        let value = self.profile.attribute(attribute);
        let (prices, working): (Vec<_>, _) = (value..value + steps).map(step).unzip();
        Quote { price: prices.iter().sum(), working }
    }
}
