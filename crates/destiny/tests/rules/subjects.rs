//! What a Destiny is about: by id once it is picked, and never by a name that happens to match.

use crate::kit::*;

fn subject(table: &Table) -> Subject {
    table.of(AOI).destinies[0].nature.subject.clone()
}

fn fate_marked_for(table: &Table, on: Id) -> u16 {
    table.clone().by(AOI, Command::SpendFate { who: AOI, on, boon: Boon::Bonus(1) }).answer(on, true).fate(AOI).1
}

/// FAT-20, DES-26: a renaming makes the table ask, and one tap ties the Destiny.
#[test]
fn a_renamed_character_is_offered_as_the_subject() {
    let mut table = Table::new();
    let friend = table.destiny(Kind::Friendly, "Kai", 3);
    assert_eq!((subject(table.rename(REN, "Kai")), fate_marked_for(&table, REN)), (named("Kai"), 2));
    assert!(table.view(REN).namesakes.is_empty());

    assert_eq!((subject(table.pick_namesake(AOI)), fate_marked_for(&table, REN)), (Subject::Person(REN), 1));
    table.rename(REN, "Ren").hit(check(ONI, 50).at(REN).dealing(power(0, 9)), &[]);
    let cover = keyed(table.view(AOI).prompts.remove(0).offers, "cover");
    assert_eq!(table.by(AOI, command_of(&cover)).answer(ONI, true).ledger(friend), (3, 1));
}

/// FAT-24: of two foes with the name, the one that is picked is the enemy.
#[test]
fn the_holder_picks_among_namesakes() {
    let mut table = Table::new();
    table.destiny(Kind::Hostile, "Kuro", 5);
    let second = table.add("Foe", Side::Foe);
    let asked = table.rename(ONI, "Kuro").rename(second, "Kuro").view(AOI).namesakes.remove(0);
    table.by(AOI, command_of(&asked.offers[1]));

    let thwart = |on| Command::MarkFate { who: AOI, purpose: FateUse::ForceReroll, on: Some(Subject::Person(on)) };
    assert_eq!(table.refuses(AOI, thwart(ONI)), "FAT-24");
    assert_eq!(table.by(AOI, thwart(second)).fate(AOI), (10, 2));
}

#[test]
fn a_namesake_who_is_turned_down_is_not_asked_about_again() {
    let mut table = Table::new();
    let destiny = table.destiny(Kind::Hostile, "Kuro", 5);
    table.rename(ONI, "Kuro").by(AOI, Command::KeepName { who: AOI, destiny });
    assert_eq!((table.view(AOI).namesakes.len(), subject(&table)), (0, named("Kuro")));

    let later = table.add("Foe", Side::Foe);
    assert_eq!(subject(table.rename(later, "Kuro").pick_namesake(AOI)), Subject::Person(later));
}

#[test]
fn a_tie_to_someone_of_another_name_is_put_to_the_gm() {
    let mut table = Table::new();
    table.destiny(Kind::Hostile, "The masked man", 5);
    let tie = keyed(table.ledger_seen_by(AOI).destinies.remove(0).changes, "tie");
    table.by(AOI, command_with(&tie, [("/subject", json!(Subject::Person(ONI)))]));
    assert_eq!(subject(&table), named("The masked man"));
    assert_eq!(subject(table.answer(ONI, true)), Subject::Person(ONI));
}

/// FAT-20: the ledger charges the price that it shows, before and after the tie.
#[test]
fn the_price_shown_is_the_price_marked() {
    let mut table = Table::new();
    table.destiny(Kind::Friendly, "Kai", 3);
    let untied = table.rename(REN, "Kai").clone();
    for mut table in [untied, table.pick_namesake(AOI).clone()] {
        let help = keyed(table.ledger_seen_by(AOI).destinies.remove(0).marks, "df-fate-use-help");
        assert_eq!((help.detail.as_deref(), table.by(AOI, command_of(&help)).fate(AOI).1), (Some("1 Fate"), 1));
    }
}

#[test]
fn a_tied_subject_can_be_corrected() {
    let mut table = Table::new();
    table.destiny(Kind::Friendly, "Ren", 3);
    let amend = keyed(table.ledger_seen_by(ONI).destinies.remove(0).changes, "amend");
    let offered: Vec<_> = choices(&amend.slots, "/nature/subject").iter().map(|it| &*it.label).collect();
    assert_eq!(offered, ["Ren", "Oni", "Other…"]);

    for new in [Subject::Person(ONI), named("Kai")] {
        assert_eq!(subject(table.clone().gm(command_with(&amend, [("/nature/subject", json!(new))]))), new);
    }
}

#[test]
fn a_correction_does_not_overwrite_a_mark_that_it_has_not_seen() {
    let mut table = Table::new();
    let destiny = table.destiny(Kind::Conviction, "Justice", 4);
    let amend = keyed(table.ledger_seen_by(ONI).destinies.remove(0).changes, "amend");
    table.by(AOI, Command::MarkDestiny { who: AOI, destiny, purpose: DestinyUse::Boost, note: "".into() });
    assert_eq!(table.refusal(ONI, command_of(&amend)).ground, Ground::Stale);
}

/// AMB-24: a meeting is counted by who was met, whatever they are called.
#[test]
fn a_meeting_is_counted_by_person() {
    let mut table = Table::new();
    let meet = |who| Command::Meet { who: AOI, kind: Kind::Friendly, subject: Subject::Person(who) };
    let (stranger, other) = (table.add("Stranger", Side::Ally), table.add("Other", Side::Ally));
    table.dice(3, &[2]).by(AOI, meet(stranger)).rename(stranger, "Kai");
    assert_eq!(table.refuses(AOI, meet(stranger)), "AMB-24");
    assert_eq!(table.rename(other, "Kai").dice(3, &[1]).by(AOI, meet(other)).of(AOI).destinies.len(), 2);
}

/// FAT-20, AMB-12: Destiny of any kind that is allocated to someone makes Fate for them cheaper.
#[test]
fn any_kind_gives_the_discount() {
    for kind in [Kind::Obsession, Kind::Conviction, Kind::Phobia, Kind::Trauma, Kind::Untouchable] {
        let mut table = Table::new();
        table.destiny(kind, "Ren", 3);
        assert_eq!((subject(&table), fate_marked_for(&table, REN)), (Subject::Person(REN), 1), "{kind:?}");
    }
}

/// DES-63: the points for someone met can go to any kind that can be about a person.
#[test]
fn a_meeting_can_leave_a_trauma() {
    let mut table = Table::new();
    table.destiny(Kind::Hostile, "Oni", 4);
    let meet = keyed(offers_in(table.view(AOI).actions.remove(0).menus), "meet");
    assert!(choices(&meet.slots, "/kind").iter().any(|choice| choice.value == json!(Kind::Trauma)));

    let fields = [("/kind", json!(Kind::Trauma)), ("/subject", json!(Subject::Person(ONI)))];
    let held = &table.dice(3, &[2]).by(AOI, command_with(&meet, fields)).of(AOI).destinies;
    assert_eq!(
        held.iter().map(|it| (it.kind(), it.value)).collect::<Vec<_>>(),
        [(Kind::Hostile, 4), (Kind::Trauma, 2)]
    );
}

/// DES-64, AMB-25: the GM consents for an ally.
#[test]
fn a_point_can_go_to_an_ally() {
    let mut table = Table::new();
    let ally = table.add("Kai", Side::Ally);
    let peer = keyed(offers_in(table.view(AOI).actions.remove(0).menus), "peer");
    assert!(choices(&peer.slots, "/peer").iter().any(|choice| choice.value == json!(ally) && choice.blocked.is_none()));

    assert!(table.by(AOI, command_with(&peer, [("/peer", json!(ally))])).view(ONI).prompts[0].yours);
    assert_eq!(subject(table.answer(ONI, true)), Subject::Person(ally));
}

/// DES-42: a specialty helps no other skill, before or after its own is bought and picked.
#[test]
fn a_specialty_waits_for_its_skill() {
    let mut table = Table::between_scenarios();
    let (kick, specialty) = (table.skill("Kick", 40, |_| {}), table.destiny(Kind::Specialty, "Iai", 4));
    let skill = Box::new(Skill { name: "Iai".into(), ..Skill::default() });
    table.by(AOI, Command::Buy { who: AOI, purchase: Purchase::Skill { skill, teachers_price: 0 } });
    let iai = table.of(AOI).profile.skills[1].key;

    assert_eq!(table.refuses_plan(kick.clone().boost(&[specialty])), "DES-42");
    assert_eq!(subject(table.pick_namesake(AOI)), Subject::Skill(iai));
    assert_eq!(table.refuses_plan(kick.boost(&[specialty])), "DES-42");
    assert_eq!(table.target(Plan::new(AOI, Rating::Skill(iai)).boost(&[specialty])), 28);
}

/// DES-16: correcting a doctrine's name leaves its cult magic open.
#[test]
fn cult_magic_follows_its_initiation() {
    let mut table = Table::new();
    let rite = table.skill("Rite", 50, |it| (it.school, it.doctrine) = (Some(School::CultMagic), "Shintoo".into()));
    table.destiny(Kind::Initiation, "Shintoo", 10);
    let amend = keyed(table.ledger_seen_by(ONI).destinies.remove(0).changes, "amend");
    assert_eq!(table.gm(command_with(&amend, [("/nature/subject/named", json!("Shinto"))])).target(rite), 50);
}

#[test]
fn a_removed_items_key_is_not_given_again() {
    let mut table = Table::new();
    let katana = table.item(Item { name: "Katana".into(), ..Item::default() });
    table.edit(AOI, |profile| profile.items.clear());
    assert_ne!(table.item(Item { name: "Stick".into(), ..Item::default() }), katana);
}

/// DES-17, DES-19: each kind says what it does where it is picked.
#[test]
fn each_kind_is_explained() {
    let write = keyed(offers_in(Table::at_creation(10).view(AOI).actions.remove(0).menus), "write-destiny");
    let kinds = choices(&write.slots, "/nature");
    let about = |label: &str| kinds.iter().find(|kind| kind.label == label).unwrap().detail.clone().unwrap();
    assert!(kinds.iter().all(|kind| kind.detail.is_some()));
    assert!(about("Phobia").contains("penalty") && about("Initiation").contains("10"));
}
