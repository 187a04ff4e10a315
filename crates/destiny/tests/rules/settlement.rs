use table::Ruleset;

use crate::kit::*;
use SettlementStep::*;

/// EX-19, DES-34, AMB-15: a rescue pays 1d3 Fate after the costs, once, and not if the loved one is then lost.
#[test]
fn a_rescue_is_rewarded_at_settlement() {
    let mut table = Table::new();
    let destiny = table.set(AOI, Counter::MarkedFate, 3).destiny(Kind::LovedOne, "Hina", 7);
    table.gm(Command::Rescue { who: AOI, destiny });
    assert_eq!(table.refuses(ONI, Command::Rescue { who: AOI, destiny }), "AMB-15");
    assert_eq!(table.clone().gm(Command::Lose { who: AOI, destiny }).settle().fate(AOI), (7, 0));

    assert_eq!(table.settle_to(Rewards).refuses(ONI, Command::FinishStep { step: Rewards }), "DES-34");
    table.dice(3, &[2]).by(AOI, Command::ClaimRescue { who: AOI, destiny });
    assert_eq!(table.settle().fate(AOI), (9, 0));
}

/// EX-27, DES-60, DES-61, DES-62, AMB-23, AMB-33: costs, then roleplay, then meetings, then one free point.
#[test]
fn settlement_goes_step_by_step() {
    let mut table = Table::new();
    let (conviction, phobia) = (table.destiny(Kind::Conviction, "Justice", 8), table.destiny(Kind::Phobia, "Fire", 6));
    for _ in 0..3 {
        table.by(
            AOI,
            Command::MarkDestiny { who: AOI, destiny: conviction, purpose: DestinyUse::Boost, note: "".into() },
        );
    }
    let award = |destiny, size| Command::AwardRoleplay { who: AOI, destiny, size };
    let take = |destiny, direction| Command::TakeAward { who: AOI, destiny, direction };
    let free = || Command::TakeFreePoint { who: AOI, destiny: phobia, direction: Direction::Down };

    assert_eq!(table.settle_to(Roleplay).ledger(conviction), (5, 0));
    assert_eq!(table.refuses(AOI, free()), "AMB-33");
    assert_eq!(table.refusal(AOI, award(conviction, AwardSize::D6)).ground, Ground::Forbidden);
    table.gm(award(conviction, AwardSize::D6)).dice(6, &[4]).by(AOI, take(conviction, Direction::Up));
    table.gm(award(phobia, AwardSize::D3)).dice(3, &[2]).by(AOI, take(phobia, Direction::Down));
    assert_eq!(table.refuses(ONI, award(phobia, AwardSize::One)), "AMB-23");

    table
        .settle_to(Meetings)
        .dice(3, &[3])
        .by(AOI, Command::Meet { who: AOI, kind: Kind::Friendly, subject: named("Chiyo") });
    table.settle_to(FreePoint).by(AOI, free());
    assert_eq!(table.refuses(AOI, free()), "DES-62");

    let statement = table.settle().state.statements().swap_remove(0);
    let lines: Vec<_> = statement.lines.iter().map(|line| (line.before, line.marked, line.after)).collect();
    assert_eq!(lines, [(10, 0, 10), (8, 3, 9), (6, 0, 3), (0, 0, 3)]);
    let shown = Destiny::view(&table.state, &seat_of(AOI), english()).settlement.unwrap().statements.swap_remove(0);
    let moved: Vec<_> = shown.lines.iter().map(|line| line.moved.as_deref()).collect();
    assert_eq!(moved, [None, Some("+4"), Some("−3"), Some("+3")]);
    assert_eq!(table.of(AOI).destinies.iter().map(|destiny| destiny.value).collect::<Vec<_>>(), [9, 3, 3]);
}

/// AMB-33: a Destiny that play used up lingers through settlement, so that roleplay can save it.
#[test]
fn roleplay_saves_a_spent_destiny() {
    let mut table = Table::new();
    let destiny = table.destiny(Kind::Conviction, "Justice", 1);
    let boost = || Command::MarkDestiny { who: AOI, destiny, purpose: DestinyUse::Boost, note: "".into() };
    assert_eq!(table.by(AOI, boost()).settle_to(Roleplay).ledger(destiny), (0, 0));
    assert_eq!(table.refuses(AOI, boost()), "AMB-33");

    table.gm(Command::AwardRoleplay { who: AOI, destiny, size: AwardSize::One });
    assert_eq!(
        table.by(AOI, Command::TakeAward { who: AOI, destiny, direction: Direction::Up }).settle().ledger(destiny),
        (1, 0)
    );
}

/// BASE-34: spent Fate stays spent, unless the table awards some. The cap starts afresh.
#[test]
fn fate_does_not_come_back() {
    let mut table = Table::new();
    table
        .set(AOI, Counter::MarkedFate, 5)
        .settle()
        .gm(Command::BeginScenario { title: "Next".into(), opening: "".into() });
    assert_eq!(table.by(AOI, Command::SpendFate { who: AOI, on: AOI, boon: Boon::Bonus(5) }).fate(AOI), (5, 5));

    table.configure(|settings| settings.scenario_fate_award = 3).settle();
    assert_eq!([AOI, REN, ONI].map(|who| table.fate(who).0), [3, 13, 0]);
}

/// DES-34, AMB-15, AMB-33: a rescue that is recorded during settlement is rolled at once, and once.
#[test]
fn a_rescue_can_be_recorded_during_settlement() {
    for step in SettlementStep::ALL {
        let mut table = Table::new();
        let destiny = table.destiny(Kind::LovedOne, "Hina", 7);
        assert_eq!(table.settle_to(step).dice(3, &[2]).gm(Command::Rescue { who: AOI, destiny }).fate(AOI), (12, 0));
        assert_eq!(table.refuses(ONI, Command::Rescue { who: AOI, destiny }), "AMB-15");
    }
}

/// FAT-2: what is marked between scenarios is deducted as the next begins, and leaves it the whole cap.
#[test]
fn a_scenario_begins_with_its_whole_cap() {
    let mut table = Table::between_scenarios();
    let destiny = table.destiny(Kind::Conviction, "Justice", 4);
    table.by(AOI, Command::MarkFate { who: AOI, purpose: FateUse::Reroll, on: None });
    table.by(AOI, Command::MarkDestiny { who: AOI, destiny, purpose: DestinyUse::Boost, note: "".into() });
    table.gm(Command::BeginScenario { title: "".into(), opening: "".into() });

    assert!(table.has_said("Fate 40 → 39"));
    table.by(AOI, Command::SpendFate { who: AOI, on: AOI, boon: Boon::Bonus(5) });
    assert_eq!((table.fate(AOI), table.ledger(destiny)), ((39, 5), (3, 0)));
}
