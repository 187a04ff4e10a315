use crate::kit::*;

fn edit(table: &Table, change: impl FnOnce(&mut Profile)) -> Command {
    let mut profile = Box::new(Profile::clone(&table.of(AOI).profile));
    change(&mut profile);
    Command::EditProfile { who: AOI, revision: table.of(AOI).revision, profile }
}

fn arrival(name: &str, exposure: Exposure) -> Command {
    let profile = Box::new(Profile { name: name.into(), ..Profile::default() });
    Command::AddCharacter { profile, arrival: Arrival { side: Side::Foe, exposure, count: 1 } }
}

/// FAT-30: after creation a player keeps their gear and pools by hand, and buys the rest.
#[test]
fn a_player_cannot_edit_their_way_past_the_shop() {
    let stronger = |profile: &mut Profile| profile.attributes.extend([(Attribute::Strength, 99)]);
    let mut creation = Table::at_creation(10);
    creation.by(AOI, edit(&creation, stronger));
    creation.by(AOI, edit(&creation, |profile| profile.starting_fate = 15));
    assert_eq!(creation.fate(AOI), (15, 0));

    let mut table = Table::new();
    assert_eq!(table.refuses(AOI, edit(&table, stronger)), "FAT-30");
    table.by(AOI, edit(&table, |profile| (profile.max_hp, profile.starting_fate) = (45, 99)));
    assert_eq!((table.of(AOI).hp, table.fate(AOI)), (45, (10, 0)));
}

#[test]
fn an_editor_left_open_cannot_undo_a_purchase() {
    let mut table = Table::at_creation(10);
    let stale = edit(&table, |_| {});
    let skill = Box::new(Skill { name: "Kick".into(), ..Skill::default() });
    table.by(AOI, Command::Buy { who: AOI, purchase: Purchase::Skill { skill, teachers_price: 0 } });
    assert_eq!(table.refusal(AOI, stale).ground, Ground::Stale);
}

#[test]
fn a_tie_outlasts_its_subject_and_finds_them_again() {
    let mut table = Table::new();
    table.destiny(Kind::Hostile, "Oni", 5);
    let subject = |table: &mut Table| table.of(AOI).destinies[0].nature.subject.clone();

    assert_eq!(subject(table.gm(Command::Dismiss { who: ONI })), named("Oni"));
    assert_eq!(subject(table.gm(arrival("Oni", Exposure::Hidden))), named("Oni"));
    table.gm(Command::Expose { who: table.state.characters[2].id, exposure: Exposure::Veiled });
    assert_eq!(subject(table.pick_namesake(AOI)), Subject::Person(table.state.characters[2].id));
}

#[test]
fn a_new_item_does_not_inherit_a_lost_ones_destiny() {
    let mut table = Table::new();
    table.item(Item { name: "Katana".into(), ..Item::default() });
    table.destiny(Kind::Weapon, "Katana", 5);
    table.edit(AOI, |profile| profile.items = vec![Item { name: "Stick".into(), ..Item::default() }]);
    assert_eq!(table.of(AOI).destinies[0].nature.subject, named("Katana"));
}

#[test]
fn a_hidden_character_is_refused_as_a_missing_one_is() {
    let mut table = Table::new();
    let hidden = table.gm(arrival("Tengu", Exposure::Hidden)).state.characters[3].id;
    let attack = |target| Command::Check(Box::new(check(AOI, 50).at(target)));
    assert_eq!(table.refusal(AOI, attack(hidden)), table.refusal(AOI, attack(Id(999))));
}

#[test]
fn a_shared_screen_does_nothing_and_a_player_adds_no_foe() {
    let mut table = Table::new();
    let hero = Command::AddCharacter {
        profile: Box::new(Profile::clone(&table.of(AOI).profile)),
        arrival: Arrival::default(),
    };
    assert_eq!(table.attempt(&Seat::Screen, &hero, false).unwrap_err().ground, Ground::Forbidden);
    assert_eq!(table.refusal(AOI, arrival("Tengu", Exposure::Open)).ground, Ground::Forbidden);
    assert_eq!(
        table.refusal(AOI, Command::Set { who: AOI, counter: Counter::Fate, amount: Amount::Gain(1) }).ground,
        Ground::Forbidden
    );
}

#[test]
fn a_destiny_written_before_its_weapon_finds_it_and_only_one_is_in_hand() {
    let mut table = Table::new();
    table.destiny(Kind::Weapon, "Katana", 5);
    let [_, katana] = ["Stick", "Katana"].map(|name| table.item(Item { name: name.into(), ..Item::default() }));

    assert_eq!(table.pick_namesake(AOI).of(AOI).destinies[0].nature.subject, Subject::Item(katana));
    assert_eq!(table.of(AOI).profile.items.iter().map(|item| item.ready).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn the_gm_can_restore_the_party() {
    let mut table = Table::new();
    table.set(AOI, Counter::Hp, 0).set(AOI, Counter::Mp, 3).inflict(AOI, status("Shock", 5));
    let aoi = table.gm(Command::Rest { who: vec![AOI, REN] }).of(AOI);
    assert_eq!((aoi.hp, aoi.mp, aoi.statuses.len()), (40, 30, 0));
}

fn arrive(table: &mut Table, profile: Profile, exposure: Exposure, count: u8) {
    table.gm(Command::AddCharacter {
        profile: Box::new(profile),
        arrival: Arrival { side: Side::Foe, exposure, count },
    });
}

/// DES-1, FAT-24: a foe brings the Destinies on its sheet, and the GM ties each to whoever it names.
#[test]
fn a_prepared_foe_holds_destinies() {
    let mut table = Table::new();
    let grudge = StartingDestiny { kind: Kind::Hostile, subject: "aoi".into(), value: 5 };
    let rival =
        Profile { name: "Rival".into(), starting_fate: 2, starting_destinies: vec![grudge], ..Profile::default() };
    arrive(&mut table, rival.clone(), Exposure::Veiled, 1);

    let foe = table.pick_namesake(ONI).state.characters.last().unwrap().clone();
    assert_eq!((&foe.destinies[0].nature.subject, foe.destinies[0].value), (&Subject::Person(AOI), 5));
    assert_eq!(table.digits(1, 0).start(check(AOI, 50)).action().awaited, [foe.id]);

    let twice = Profile { starting_destinies: [&rival.starting_destinies[..]; 2].concat(), ..rival };
    assert_eq!(twice.validate().unwrap_err().reason.id, "df-already-held");
}

#[test]
fn reinforcements_are_numbered_on_from_those_in_sight() {
    let mut table = Table::new();
    let arrivals = [
        ("Oni", Exposure::Veiled, 1),
        ("Imp", Exposure::Hidden, 3),
        ("Imp", Exposure::Veiled, 2),
        ("Imp", Exposure::Open, 1),
    ];
    for (name, exposure, count) in arrivals {
        arrive(&mut table, Profile { name: name.into(), ..Profile::default() }, exposure, count);
    }

    let seen = table.state.characters[2..].iter().filter(|foe| foe.exposure != Exposure::Hidden);
    let names: Vec<_> = seen.map(|foe| foe.name().in_lang(table::Lang::English)).collect();
    assert_eq!(names, ["Oni", "Oni 2", "Imp 1", "Imp 2", "Imp 3"]);
}

#[test]
fn the_gm_harms_several_at_once_and_clears_away_only_fallen_foes() {
    let mut table = Table::new();
    let rockfall = Command::SetEach { who: vec![REN, ONI], counter: Counter::Hp, amount: Amount::Lose(99) };
    assert_eq!(table.refusal(REN, rockfall.clone()).ground, Ground::Forbidden);
    table.gm(rockfall).gm(Command::DismissFallen {});

    assert_eq!(table.state.characters.iter().map(|it| (it.id, it.hp)).collect::<Vec<_>>(), [(AOI, 40), (REN, 0)]);
    assert_eq!(table.refusal(ONI, Command::DismissFallen {}).ground, Ground::Stale);
}

#[test]
fn a_player_may_reorder_their_skills() {
    let mut table = Table::new();
    let [first, _] = ["Slash", "Kick"].map(|name| table.skill(name, 40, |_| {}).rating);
    table.by(AOI, edit(&table, |profile| profile.skills.reverse()));
    assert_eq!(Rating::Skill(table.of(AOI).profile.skills[1].key), first);
}

/// Aoi is being created while a scenario is under way.
fn latecomer() -> Table {
    let mut table = Table::new();
    table.state.characters[0].growth.creating = true;
    table
}

/// DES-7: marks outlast a correction by the player.
#[test]
fn a_players_correction_keeps_the_marks() {
    let mut table = latecomer();
    let destiny = table.destiny(Kind::Conviction, "Justice", 4);
    let mark = || Command::MarkDestiny { who: AOI, destiny, purpose: DestinyUse::Boost, note: "".into() };
    let amend = keyed(table.by(AOI, mark()).by(AOI, mark()).ledger_seen_by(AOI).destinies.remove(0).changes, "amend");

    assert_eq!(table.by(AOI, command_with(&amend, [("/marked", json!(0))])).ledger(destiny), (4, 2));
    assert_eq!(table.by(AOI, command_with(&amend, [("/value", json!(5))])).ledger(destiny), (5, 2));
}

/// DES-2, FAT-30: creation ends with the character's first check or use of Fate, and at settlement at the latest.
#[test]
fn creation_ends_in_play() {
    let roll = Command::Check(Box::new(check(AOI, 50)));
    assert!(latecomer().preview(AOI, &roll).details.contains(&"This ends the character's creation.".to_owned()));

    let spend = Command::SpendFate { who: AOI, on: AOI, boon: Boon::Bonus(1) };
    for table in [latecomer().digits(0, 0).by(AOI, roll), latecomer().by(AOI, spend), latecomer().settle()] {
        let nature = nature(Kind::Conviction, "Greed");
        let write = Command::WriteDestiny { who: AOI, destiny: None, nature, value: 50, marked: None, seen: None };
        assert_eq!((table.of(AOI).growth.creating, table.refuses(AOI, write)), (false, "DES-2"));
    }
}
