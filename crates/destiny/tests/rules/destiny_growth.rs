use crate::kit::*;

/// DES-2, BASE-31, BASE-35, FAT-1: starting Fate and Destiny are written in with no budget, and only at creation.
#[test]
fn starting_values_are_written_by_hand() {
    let mut table = Table::at_creation(37);
    let write = |name| Command::WriteDestiny {
        who: AOI,
        destiny: None,
        nature: nature(Kind::Conviction, name),
        value: 500,
        marked: None,
        seen: None,
    };
    table.by(AOI, write("Justice"));
    assert_eq!((table.fate(AOI), table.of(AOI).destinies[0].value), ((37, 0), 500));

    assert_eq!(table.by(AOI, Command::FinishGrowing { who: AOI }).refuses(AOI, write("Mercy")), "DES-2");
}

/// EX-16, DES-25, AMB-13: accepting a request raises the relationship at once, and once.
#[test]
fn a_request_accepted_deepens_the_tie() {
    let mut table = Table::new();
    let friend = table.destiny(Kind::Friendly, "Ren", 4);
    let accept = || Command::AcceptRequest { who: AOI, destiny: friend, request: "Find my partner".into() };

    assert_eq!(table.by(AOI, accept()).ledger(friend), (5, 0));
    assert_eq!(table.target(check(AOI, 0).boost(&[friend])), 10);
    assert_eq!(table.refuses(AOI, accept()), "AMB-13");
}

/// DES-63, AMB-24: a meeting gives 1d3 for free, at the time or at settlement but not both.
#[test]
fn a_meeting_counts_once() {
    let mut table = Table::new();
    let meet = |name| Command::Meet { who: AOI, kind: Kind::Hostile, subject: named(name) };
    let met = &table.dice(3, &[2]).by(AOI, meet("Oni")).pick_namesake(AOI).of(AOI).destinies[0];
    assert_eq!((met.nature.subject.clone(), met.value), (Subject::Person(ONI), 2));
    assert_eq!(table.fate(AOI), (10, 0));

    assert_eq!(table.settle_to(SettlementStep::Meetings).refuses(AOI, meet("oni")), "AMB-24");
    assert_eq!(table.settle().refuses(AOI, meet("Tengu")), "DES-63");
}

/// EX-28, DES-64, DES-24, AMB-25: a companion's consent allocates one point, one way, and makes Fate cheaper.
#[test]
fn companions_allocate_by_consent() {
    let mut table = Table::new();
    let allocate = || Command::AllocateToPeer { who: AOI, peer: REN, kind: Kind::Friendly };
    let values = |table: &Table, who| table.of(who).destinies.iter().map(|destiny| destiny.value).collect::<Vec<_>>();
    table.by(AOI, allocate());
    assert_eq!(
        table.refusal(AOI, Command::Answer { prompt: table.state.questions[0].prompt, yes: true }).ground,
        Ground::Forbidden
    );
    assert!(values(table.answer(REN, false), AOI).is_empty());

    table.by(AOI, allocate()).answer(REN, true);
    assert_eq!((values(&table, AOI), values(&table, REN)), (vec![1], vec![]));
    table.by(AOI, Command::SpendFate { who: AOI, on: REN, boon: Boon::Bonus(1) }).answer(REN, true);
    assert_eq!(table.fate(AOI), (10, 1));

    let mut limited = table.clone();
    assert_eq!(
        limited.configure(|settings| settings.peer_allocations_per_scenario = Some(1)).refuses(AOI, allocate()),
        "AMB-25"
    );
    assert_eq!(values(table.by(AOI, allocate()).answer(REN, true), AOI), [2]);
}

#[test]
fn a_seat_with_both_characters_asks_nobody() {
    let mut table = Table::new();
    let allocate = Command::AllocateToPeer { who: AOI, peer: REN, kind: Kind::Friendly };
    table.attempt(&Seat::Player(vec![AOI, REN]), &allocate, false).unwrap();
    assert_eq!((table.state.questions.len(), table.of(AOI).destinies.len()), (0, 1));
}

/// EX-29, DES-66, DES-67, DES-68, AMB-26: a level's 1d3 points can be split between new and old Destinies, up or down.
#[test]
fn a_level_gives_points_to_split() {
    let mut table = Table::new();
    let phobia = table.destiny(Kind::Phobia, "Fire", 6);
    let allocate = |target, direction, points| Command::AllocatePoints { who: AOI, target, direction, points };
    table.dice(3, &[3]).gm(Command::LevelUp { who: AOI });
    table.by(AOI, allocate(Target::New(nature(Kind::Specialty, "Slash")), Direction::Up, 2));
    table.by(AOI, allocate(Target::Held(phobia), Direction::Down, 1));

    assert_eq!((table.of(AOI).profile.level, table.ledger(phobia).0, table.of(AOI).destinies[1].value), (2, 5, 2));
    assert_eq!(table.refuses(AOI, allocate(Target::Held(phobia), Direction::Down, 1)), "DES-66");
}

/// EX-29, DES-69, BASE-20: each awakening, up to the fourth stage, erases one Destiny, even an untouchable one.
#[test]
fn an_awakening_erases_one_destiny() {
    let mut table = Table::new();
    let trauma = table.hold(AOI, Nature { untouchable: true, ..nature(Kind::Trauma, "The fire") }, 14);
    let phobia = table.destiny(Kind::Phobia, "Fire", 6);
    table.gm(Command::Awaken { who: AOI }).by(AOI, Command::Erase { who: AOI, destiny: trauma });

    assert!(table.of(AOI).destiny(trauma).is_err());
    assert_eq!(table.refuses(AOI, Command::Erase { who: AOI, destiny: phobia }), "DES-69");
    assert_eq!(table.gm(Command::Awaken { who: AOI }).gm(Command::Awaken { who: AOI }).of(AOI).profile.stage, 4);
    assert_eq!(table.refuses(ONI, Command::Awaken { who: AOI }), "BASE-20");
}
