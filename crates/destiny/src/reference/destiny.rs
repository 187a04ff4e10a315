//! What Destiny is, its kinds, and what each can be used for.

use table::{Arg, Chapter, TopicBuilder, msg, row};

use crate::basics::{DestinyBasis, Settings};
use crate::character::{Acquaintance, Allocation, Character, DestinyUse, Difficulty, Kind};

pub(super) fn chapter(settings: Settings) -> Chapter {
    let topics = [basics(settings), kinds(), uses(), fears(), relationships(), specialties(), uses_by_kind()];
    Chapter::new(msg!("df-destiny"), topics)
}

fn basics(settings: Settings) -> TopicBuilder {
    let basis = match settings.destiny_basis {
        DestinyBasis::Allocated => msg!("df-rules-basis-allocated"),
        DestinyBasis::Remaining => msg!("df-rules-basis-remaining"),
    };
    let limit = if settings.allow_overdraw { msg!("df-rules-overdraw") } else { msg!("df-rules-no-overdraw") };
    let rules = [msg!("df-rules-destiny"), msg!("df-rules-destiny-value"), msg!("df-rules-marking"), basis, limit];
    TopicBuilder::list(msg!("df-rules-what-destiny-is"), "DES-1", rules)
        .covers("DES", [2, 3, 4, 6, 7, 8])
        .covers("AMB", [1, 3])
        .covers("BASE", [31, 35])
}

fn kinds() -> TopicBuilder {
    let fears = Arg::list(Kind::ALL.into_iter().filter(|kind| kind.is_restraint()));
    let rows = [
        row![Kind::Conviction, msg!("df-rules-conviction")],
        row![Kind::Initiation, msg!("df-rules-initiation", needed = Character::CULT_THRESHOLD)],
        row![fears, msg!("df-rules-fear")],
        row![msg!("df-rules-relationships"), msg!("df-rules-relationship")],
        row![Kind::Specialty, msg!("df-rules-specialty")],
        row![msg!("df-rules-favourite-item"), msg!("df-rules-favourite")],
        row![Kind::Untouchable, msg!("df-rules-untouchable")],
    ];
    TopicBuilder::table(msg!("df-rules-kinds"), "DES-5", rows)
        .covers("DES", [14, 15, 16, 17, 18, 23, 58, 59])
        .covers("AMB", [8, 22])
}

fn uses() -> TopicBuilder {
    let rows = [
        row![DestinyUse::Boost, msg!("df-rules-boost", factor = Allocation::BONUS_PER_POINT)],
        row![DestinyUse::IgnoreStatuses, msg!("df-rules-ignore-statuses")],
        row![DestinyUse::Other.message(), msg!("df-rules-agreed-use")],
    ];
    TopicBuilder::table(msg!("df-rules-general-uses"), "DES-9", rows)
        .notes([msg!("df-rules-stacking")])
        .covers("DES", 10..=13)
        .covers("AMB", [2, 4, 5, 6, 7])
}

fn fears() -> TopicBuilder {
    let rules = [msg!("df-rules-fear-penalty"), msg!("df-rules-fear-use"), msg!("df-rules-penalties-add")];
    TopicBuilder::list(msg!("df-rules-fears"), "DES-19", rules).covers("DES", 20..=22).covers("AMB", 9..=10)
}

fn relationships() -> TopicBuilder {
    let rows = [
        row![DestinyUse::Cover, msg!("df-rules-cover")],
        row![DestinyUse::Favour, msg!("df-rules-favour", rolls = Arg::list(Difficulty::ALL))],
        row![Kind::Hostile, msg!("df-rules-hostile")],
        row![Kind::LovedOne, msg!("df-rules-loved-one")],
        row![Kind::Loss, msg!("df-rules-loss")],
        row![Kind::Mentor, msg!("df-rules-mentor")],
        row![Kind::Fame, msg!("df-rules-fame", rolls = Arg::list(Acquaintance::ALL))],
    ];
    TopicBuilder::table(msg!("df-rules-relationships"), "DES-26", rows)
        .covers("DES", 27..=41)
        .covers("BASE", [27, 28, 33])
        .covers("AMB", [11, 14, 15, 16, 17])
}

fn specialties() -> TopicBuilder {
    let rows = [
        row![Kind::Specialty, msg!("df-rules-specialty-uses")],
        row![Kind::Weapon, msg!("df-rules-weapon")],
        row![Kind::Tool, msg!("df-rules-tool")],
        row![Kind::Armour, msg!("df-rules-armour")],
    ];
    TopicBuilder::table(msg!("df-rules-specialties"), "DES-42", rows)
        .notes([msg!("df-rules-extra-die"), msg!("df-rules-rerolls")])
        .covers("DES", 43..=57)
        .covers("AMB", 18..=21)
}

fn uses_by_kind() -> TopicBuilder {
    let rows = Kind::ALL.into_iter().filter(|&kind| kind != Kind::Untouchable).filter_map(|kind| {
        let uses: Vec<_> = DestinyUse::ALL.into_iter().filter(|&purpose| kind.may(purpose).is_ok()).collect();
        (!uses.is_empty()).then(|| row![kind, Arg::list(uses)])
    });
    TopicBuilder::table(msg!("df-rules-uses-by-kind"), "DES-6", rows)
}
