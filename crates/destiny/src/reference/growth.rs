//! How Destiny rises and falls, in play and at settlement.

use table::{Arg, Chapter, TopicBuilder, msg, row};

use crate::basics::Settings;
use crate::scenario::{AwardSize, SettlementStep};

pub(super) fn chapter(settings: Settings) -> Chapter {
    Chapter::new(msg!("df-rules-growth"), [changes(settings), settlement(settings)])
}

fn changes(settings: Settings) -> TopicBuilder {
    let rows = [
        row![msg!("df-rules-meeting"), msg!("df-rules-on-meeting")],
        row![msg!("df-rules-consent"), msg!("df-rules-by-consent")],
        row![msg!("df-rules-request"), msg!("df-rules-on-request")],
        row![msg!("df-rules-level-up"), msg!("df-rules-on-level-up")],
        row![msg!("df-rules-awakening"), msg!("df-rules-on-awakening")],
    ];
    let limit = settings.peer_allocations_per_scenario.map(|most| msg!("df-rules-consent-limit", most = most));
    TopicBuilder::table(msg!("df-rules-changes"), "DES-63", rows)
        .notes(limit)
        .notes([msg!("df-rules-other-changes")])
        .covers("DES", [25, 64, 66, 67, 68, 69])
        .covers("AMB", [13, 24, 25, 26])
}

fn settlement(settings: Settings) -> TopicBuilder {
    let meaning = |step| match step {
        SettlementStep::Rewards => msg!("df-rules-rewards"),
        SettlementStep::Roleplay => msg!("df-rules-roleplay", sizes = Arg::list(AwardSize::ALL)),
        SettlementStep::Meetings => msg!("df-rules-meetings"),
        SettlementStep::FreePoint => msg!("df-rules-free-point"),
    };
    let award = settings.scenario_fate_award;
    TopicBuilder::table(msg!("df-phase-settlement"), "AMB-33", SettlementStep::ALL.map(|it| row![it, meaning(it)]))
        .notes([msg!("df-rules-settlement")])
        .notes((award > 0).then(|| msg!("df-rules-award", points = award)))
        .covers("DES", [8, 34, 60, 61, 62])
        .covers("FAT", [5])
        .covers("AMB", [23])
}
