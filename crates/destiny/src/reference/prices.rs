//! What Fate buys, when, and for how much.

use table::{Chapter, TopicBuilder, msg, row};

use crate::basics::{PriceStage, Settings};
use crate::character::{Character, Skill};
use crate::purchase::{Origin, Training};

pub(super) fn chapter(settings: Settings) -> Chapter {
    Chapter::new(msg!("df-rules-prices"), [purchases(settings), attributes(), backgrounds()])
}

fn purchases(settings: Settings) -> TopicBuilder {
    let stage = match settings.skill_price_stage {
        PriceStage::Skill => msg!("df-rules-skills-stage"),
        PriceStage::Character => msg!("df-rules-buyers-stage"),
    };
    let price = |is_own| msg!("df-rules-skill-price", stage = stage.clone(), factor = Skill::price_factor(is_own));
    let rows = [
        row![msg!("df-rules-own-school"), price(true)],
        row![msg!("df-rules-other-school"), price(false)],
        row![msg!("df-counter-skill_points"), msg!("df-rules-skill-points", points = Character::SKILL_POINTS_PER_FATE)],
        row![msg!("df-destiny"), msg!("df-rules-destiny-price")],
    ];
    TopicBuilder::table(msg!("df-rules-purchases"), "FAT-30", rows)
        .notes([msg!("df-rules-purchase-times"), msg!("df-rules-skill-terms"), msg!("df-rules-new-destiny")])
        .covers("FAT", 31..=39)
        .covers("DES", [65])
        .covers("AMB", [28, 36, 37, 38, 39])
}

fn attributes() -> TopicBuilder {
    let price = |training: Training| match training.factor() {
        Some(factor) => msg!("df-rules-trained-price", factor = factor),
        None => msg!("df-rules-unaided-price"),
    };
    let rows = Training::ALL.map(|training| row![training, price(training)]);
    TopicBuilder::table(msg!("df-rules-attributes"), "FAT-40", rows)
        .columns(row![msg!("df-training"), msg!("df-rules-price-of-one")])
        .notes([msg!("df-rules-attribute-terms"), msg!("df-rules-training")])
        .covers("FAT", 41..=47)
        .covers("AMB", [40])
}

fn backgrounds() -> TopicBuilder {
    let rows = [Origin::LovedOne, Origin::Mentor, Origin::ExpertContact].map(|origin| {
        let (price, allowance) = origin.terms();
        row![origin.message(), price, allowance]
    });
    TopicBuilder::table(msg!("df-rules-backgrounds"), "FAT-48", rows)
        .columns(row!["", msg!("df-rules-price"), msg!("df-rules-allowance")])
        .notes([msg!("df-rules-background-times"), msg!("df-rules-unlisted"), msg!("df-rules-negative")])
        .covers("FAT", 49..=54)
        .covers("BASE", [32])
        .covers("AMB", 41..=42)
}
