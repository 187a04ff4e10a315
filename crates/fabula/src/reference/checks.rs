//! Checks of each kind, opportunities and clocks.

use table::{Arg, Chapter, TopicBuilder, msg, row};

use crate::basics::{Settings, Status};
use crate::check::{Difficulty, Grade, Roll, Spend, Twist};

pub(super) fn chapter(settings: Settings) -> Chapter {
    let topics = [rolling(), difficulty(), opposed(), group(), open(), opportunities(), clocks(settings)];
    Chapter::new(msg!("reference-checks"), topics)
}

fn rolling() -> TopicBuilder {
    let steps = [
        msg!("reference-check-terms"),
        msg!("reference-check-roll"),
        msg!("reference-high-roll"),
        msg!("reference-critical", face = Roll::LOWEST_CRITICAL),
        msg!("reference-fumble"),
        msg!("reference-situation"),
    ];
    TopicBuilder::list(msg!("reference-rolling"), "CHK-1", steps)
        .notes([msg!("reference-arithmetic")])
        .covers("CHK", (2..=13).chain([38]))
        .covers("GEN", 1..=2)
        .covers("ADD", [3])
        .covers("DIF", [7, 14])
}

fn difficulty() -> TopicBuilder {
    let words = [msg!("reference-easy"), msg!("reference-normal"), msg!("reference-hard"), msg!("reference-very-hard")];
    let levels = Difficulty::LADDER.map(|level| msg!("check-difficulty", level = level));
    let rows = levels.into_iter().zip(words).map(|(level, word)| row![level, word]);
    TopicBuilder::table(msg!("slot-difficulty"), "TBL-1", rows)
}

fn opposed() -> TopicBuilder {
    let rules = [msg!("reference-opposed-roll"), msg!("reference-opposed-special"), msg!("reference-opposed-tie")];
    TopicBuilder::list(msg!("check-opposed"), "CHK-26", rules).covers("CHK", 27..=30)
}

fn group() -> TopicBuilder {
    let steps = [
        msg!("reference-group-support", level = Difficulty::NORMAL),
        msg!("reference-group-bonus"),
        msg!("reference-group-leader"),
    ];
    TopicBuilder::list(msg!("check-group"), "CHK-32", steps)
        .notes([msg!("reference-group-special")])
        .covers("CHK", 33..=37)
        .covers("ADD", [23])
        .covers("DIF", [16])
}

fn open() -> TopicBuilder {
    let meaning = |grade| match grade {
        Grade::Nothing => msg!("reference-open-nothing"),
        Grade::Trained => msg!("reference-open-trained"),
        Grade::Competent => msg!("reference-open-competent"),
        Grade::Expert => msg!("reference-open-expert"),
        Grade::Historic => msg!("reference-open-historic"),
    };
    TopicBuilder::table(msg!("check-open"), "TBL-3", Grade::ALL.map(|grade| row![grade, meaning(grade)]))
        .notes([msg!("reference-open", lowest = Grade::Trained)])
        .covers("CHK", [31])
        .covers("DIF", [8])
}

fn opportunities() -> TopicBuilder {
    let statuses = Arg::list(Status::ALL.into_iter().filter(|status| status.is_basic()));
    let applied = [
        row![msg!("spend-advantage"), msg!("reference-advantage", bonus = Arg::signed(Spend::ADVANTAGE))],
        row![msg!("spend-affliction"), msg!("reference-affliction", statuses = statuses)],
        row![msg!("spend-bonding"), msg!("reference-bonding")],
        row![msg!("spend-progress"), msg!("reference-progress", sections = Spend::PROGRESS)],
        row![msg!("spend-scan"), msg!("reference-scan")],
        row![msg!("spend-ground"), msg!("reference-ground")],
    ];
    let meaning = |twist| match twist {
        Twist::FauxPas => msg!("reference-faux-pas"),
        Twist::Favor => msg!("reference-favor"),
        Twist::Information => msg!("reference-information"),
        Twist::LostItem => msg!("reference-lost-item"),
        Twist::PlotTwist => msg!("reference-plot-twist"),
        Twist::Unmask => msg!("reference-unmask"),
        Twist::Invented => msg!("reference-invented"),
    };
    let narrated = Twist::ALL.map(|twist| row![twist, meaning(twist)]);
    TopicBuilder::table(msg!("reference-opportunities"), "TBL-2", applied.into_iter().chain(narrated))
        .notes([msg!("reference-opportunity")])
        .covers("CHK", [14])
}

fn clocks(settings: Settings) -> TopicBuilder {
    let margins = [0, 3, 6, 9].map(|margin| row![margin, 1 + settings.extra_sections(margin)]);
    TopicBuilder::table(msg!("reference-clocks"), "CLK-4", margins)
        .columns(row![msg!("reference-margin"), msg!("slot-sections")])
        .notes([msg!("reference-clock"), msg!("reference-clock-sizes")])
        .notes([msg!("reference-clock-events", sections = Spend::PROGRESS)])
        .covers("CLK", [1, 2, 3, 5, 6])
        .covers("ADD", [9, 10, 12])
        .covers("DIF", [2])
}
