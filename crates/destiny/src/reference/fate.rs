//! What Fate is, its uses in play, and its cap.

use table::{Arg, Chapter, Message, TopicBuilder, msg, row};

use crate::basics::{CapCounts, RecoveryBlock, Rounding, Settings};
use crate::character::{Character, Cost, Fate, FateUse, Pool};

pub(super) fn chapter(settings: Settings) -> Chapter {
    Chapter::new(msg!("df-counter-fate"), [basics(settings), uses(settings), for_others(), against_enemies()])
}

fn basics(settings: Settings) -> TopicBuilder {
    let cap = match settings.cap_counts {
        CapCounts::Points => msg!("df-rules-cap-points", cap = Fate::CAP),
        CapCounts::Effects => msg!("df-rules-cap-effects", cap = Fate::CAP),
    };
    let rules = [msg!("df-rules-fate"), msg!("df-rules-fate-marking"), cap, msg!("df-rules-cap-scope")];
    TopicBuilder::list(msg!("df-rules-what-fate-is"), "FAT-1", rules)
        .covers("FAT", [2, 4, 5])
        .covers("BASE", [34])
        .covers("AMB", 27..=28)
}

fn uses(settings: Settings) -> TopicBuilder {
    let restore = |pool: Pool| {
        let [first, second] = pool.restored_by();
        msg!("df-rules-restore", first = first, second = second)
    };
    let halve = if settings.halve_before_armour { msg!("df-rules-halve-before") } else { msg!("df-rules-halve-after") };
    let rows = [
        row![FateUse::Reroll, msg!("df-rules-fate-reroll")],
        row![FateUse::Bonus, msg!("df-rules-fate-bonus", bonus = Arg::signed(Fate::BONUS))],
        row![FateUse::TurnToSix, msg!("df-rules-turn-to-six")],
        row![FateUse::Halve, halve.with("rounding", rounding(settings))],
        row![FateUse::Interrupt, msg!("df-rules-interrupt")],
        row![FateUse::IgnoreStatus, msg!("df-rules-ignore-status")],
        row![FateUse::RestoreHp, restore(Pool::Hp)],
        row![FateUse::RestoreMp, restore(Pool::Mp)],
    ];
    let block = match settings.recovery_block {
        RecoveryBlock::SamePool => msg!("df-rules-block-same"),
        RecoveryBlock::EitherPool => msg!("df-rules-block-either"),
    };
    TopicBuilder::table(msg!("df-rules-fate-uses", points = Cost::own(1).points), "FAT-3", rows)
        .notes([msg!("df-rules-series"), block])
        .covers("FAT", (6..=18).chain(22..=23))
        .covers("AMB", 29..=32)
}

fn rounding(settings: Settings) -> Message {
    match settings.halve_rounding {
        Rounding::Down => msg!("df-rules-round-down"),
        Rounding::Up => msg!("df-rules-round-up"),
    }
}

fn for_others() -> TopicBuilder {
    let rules = [
        msg!("df-rules-others-cost", points = Cost::FOR_A_STRANGER),
        msg!("df-rules-others-discount", points = Cost::own(1).points),
    ];
    TopicBuilder::list(msg!("df-rules-for-others"), "FAT-19", rules)
        .covers("FAT", 20..=21)
        .covers("DES", [24])
        .covers("AMB", [12])
}

fn against_enemies() -> TopicBuilder {
    let rows = [
        row![FateUse::ForceReroll, msg!("df-rules-force-reroll", penalty = Arg::signed(-Fate::BONUS))],
        row![FateUse::TurnToOne, msg!("df-rules-turn-to-one")],
        row![FateUse::CancelSideEffects, msg!("df-rules-cancel-side-effects")],
    ];
    let terms = msg!("df-rules-enemy-terms", needed = Character::HOSTILE_THRESHOLD, points = Cost::HOSTILE.points);
    TopicBuilder::table(msg!("df-rules-against-enemies"), "FAT-24", rows)
        .notes([terms])
        .covers("FAT", 25..=29)
        .covers("AMB", [30, 34, 35])
}
