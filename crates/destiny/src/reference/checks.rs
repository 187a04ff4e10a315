//! Checks, attacks and bad statuses.

use table::{Chapter, TopicBuilder, msg, row};

use crate::basics::{Mode, Settings};

pub(super) fn chapter(settings: Settings) -> Chapter {
    Chapter::new(msg!("df-rules-checks"), [rolling(settings), modes(settings), attacks(), statuses()])
}

fn rolling(settings: Settings) -> TopicBuilder {
    let rules = [
        msg!("df-rules-roll"),
        msg!("df-rules-target"),
        msg!("df-rules-doubles"),
        msg!("df-rules-attribute-bonus", divisor = settings.bonus_divisor),
    ];
    TopicBuilder::list(msg!("df-rules-rolling"), "BASE-1", rules).covers("BASE", [2, 6, 7, 8, 9, 10, 16, 17])
}

fn modes(settings: Settings) -> TopicBuilder {
    const SAMPLE: [u8; 2] = [6, 3];
    let tens = |mode| match mode {
        Mode::Plain => msg!("df-rules-plain"),
        Mode::Swap => msg!("df-rules-swap"),
        Mode::Reverse => msg!("df-rules-reverse"),
    };
    let [first, second] = SAMPLE;
    let rows = Mode::ALL.map(|mode| row![mode, tens(mode), mode.read(SAMPLE)]);
    TopicBuilder::table(msg!("df-rules-modes"), "BASE-11", rows)
        .columns(row!["", msg!("df-rules-tens"), msg!("df-rules-sample-roll", first = first, second = second)])
        .notes([msg!("df-rules-usual-mode", mode = settings.default_check_mode)])
        .covers("BASE", 3..=5)
}

fn attacks() -> TopicBuilder {
    let steps = [msg!("df-rules-hit"), msg!("df-rules-guard"), msg!("df-rules-power"), msg!("df-rules-damage")];
    TopicBuilder::list(msg!("df-rules-attacks"), "BASE-18", steps)
        .notes([msg!("df-rules-chains"), msg!("df-rules-down")])
        .covers("BASE", [12, 13, 14, 15, 23, 29])
}

fn statuses() -> TopicBuilder {
    let rules = [msg!("df-rules-status"), msg!("df-rules-recovery"), msg!("df-rules-time-unit")];
    TopicBuilder::list(msg!("df-rules-statuses"), "BASE-26", rules).covers("BASE", 24..=25)
}
