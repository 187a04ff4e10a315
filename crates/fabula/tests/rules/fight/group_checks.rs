use crate::kit::*;

fn party() -> Fixture {
    Fixture::new().hero("Aria", |hero| hero).hero("Bo", |hero| hero).hero("Cai", |hero| hero)
}

fn oppose(table: &mut Fixture, names: &[&str]) {
    table.call(json!({"type": "opposed"}), names, [Mig, Mig]);
}

fn lead(table: &mut Fixture, leader: &str, supporters: &[&str], level: u8) {
    table.call(
        json!({"type": "group", "leader": table.id(leader), "difficulty": {"level": level}}),
        supporters,
        [Dex, Ins],
    );
}

/// CHK-26, CHK-27: the highest Result wins, and only those tied for the lead roll again.
#[test]
fn those_tied_for_the_lead_roll_again() {
    let mut table = party();
    oppose(&mut table, &["Aria", "Bo", "Cai"]);
    table.rolls(5, 4).roll("Aria");
    table.rolls(2, 3).roll("Bo");
    table.rolls(7, 2).roll("Cai");
    assert!(table.open_check("Bo").is_none());

    table.rolls(2, 4).roll("Aria");
    table.rolls(3, 4).roll("Cai");
    assert_says(table.told(&Seat::Screen), "Cai wins.");
    assert!(table.state.prompts.is_empty());
}

/// CHK-28, CHK-30: a critical success beats a higher Result, is shown as succeeding, and gives its opportunity.
#[test]
fn a_critical_success_outranks_any_result() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.die(Mig, Die::D10)).hero("Bo", |hero| hero);
    oppose(&mut table, &["Aria", "Bo"]);
    table.dice([d10(10), d10(8)]).roll("Aria");
    table.rolls(6, 6).roll("Bo");

    assert_says(table.told(&Seat::Screen), "Bo wins.\nSuccess");
    assert_eq!(table.state.opportunities[0].holder, Some(table.id("Bo")));
}

/// CHK-28, CHK-30: a fumble loses to a lower Result, and gives the other side an opportunity.
#[test]
fn a_fumble_ranks_below_any_result() {
    let mut table = Fixture::new().hero("Aria", |hero| hero).foe("Imp", |foe| foe.bonus("opposed_checks", 9));
    oppose(table.rolls(1, 1), &["Aria", "Imp"]);
    table.rolls(1, 2).roll("Aria");

    assert_says(table.told(&Seat::Screen), "Aria wins.");
    assert_eq!(table.state.opportunities[0].side, Side::Heroes);
}

/// CHK-29: two critical successes tie whatever their Results, and so do two fumbles.
#[test]
fn matching_special_rolls_tie() {
    let mut table = party();
    oppose(&mut table, &["Aria", "Bo"]);
    table.rolls(8, 8).roll("Aria");
    table.rolls(6, 6).roll("Bo");
    assert_says(table.told(&Seat::Screen), "A tie.");

    table.rolls(1, 1).roll("Aria");
    table.rolls(1, 1).roll("Bo");
    assert_says(table.told(&Seat::Screen), "A tie.");
    assert!(table.open_check("Aria").is_some() && table.open_check("Bo").is_some());
}

/// CHK-32, CHK-33, CHK-35, CHK-37: supporters roll against 10 whatever the leader's DL, and each success adds 1.
#[test]
fn supporters_roll_against_ten() {
    let mut table = party();
    lead(&mut table, "Aria", &["Bo", "Cai"], 13);
    let amend = json!({"amend": {"attributes": [Dex, Ins], "situation": 0, "difficulty": 2}});
    assert_eq!(table.refusal(|table| table.by("Bo").answer_check("Bo", amend)).ground, Ground::Forbidden);
    table.rolls(6, 4).roll("Bo");
    assert!(table.open_check("Aria").is_none());
    table.rolls(5, 4).roll("Cai");
    table.rolls(7, 5).roll("Aria");

    assert_says(table.last_check().text(), "+1 = 13 against 13 Success");
}

/// CHK-34, DIF-16: a supporter's special rolls decide their support and pay a fumble's point, but give no opportunity.
#[test]
fn supporters_give_no_opportunities() {
    let mut table = Fixture::new().hero("Aria", |hero| hero).hero("Bo", |hero| hero.bonus("checks", -5));
    table = table.hero("Cai", |hero| hero.bonus("checks", 9));
    lead(&mut table, "Aria", &["Bo", "Cai"], 10);
    table.rolls(6, 6).roll("Bo");
    table.rolls(1, 1).roll("Cai");

    assert_eq!(table.open_check("Aria").unwrap().1.bonuses.total(), 1);
    assert!(table.state.opportunities.is_empty());
    assert_eq!(table.get("Cai").points, 1);
}

/// CHK-36: only the strongest Bond of a successful supporter towards the leader counts, once.
#[test]
fn the_strongest_bond_towards_the_leader_is_added() {
    let mut table = Fixture::new()
        .hero("Aria Vale", |hero| hero)
        .hero("Bo", |hero| hero.bond("aria", 2).bond("Cai", 3))
        .hero("Cai", |hero| hero.bond("Aria Vale", 1))
        .hero("Dee", |hero| hero.bond("Aria Vale", 3));
    lead(&mut table, "Aria Vale", &["Bo", "Cai", "Dee"], 10);
    table.rolls(6, 5).roll("Bo");
    table.rolls(6, 5).roll("Cai");
    table.rolls(2, 3).roll("Dee");

    assert_eq!(table.open_check("Aria Vale").unwrap().1.bonuses.total(), 2 + 2);
}

#[test]
fn the_gm_can_go_on_without_a_supporter_or_roll_for_everyone() {
    let mut table = party();
    lead(&mut table, "Aria", &["Bo", "Cai"], 10);
    table.rolls(6, 5).roll("Bo");
    table.answer(json!("go_on_without"));
    assert!(table.open_check("Cai").is_none());
    table.rolls(4, 5).roll("Aria");
    assert_eq!(table.verdict(), "Success");

    lead(&mut table, "Aria", &["Bo", "Cai"], 10);
    table.dice([6, 5, 8, 7, 3, 5].map(d8)).answer(json!("roll_for_the_rest"));
    assert_says(table.last_check().text(), "+2 = 10 against 10 Success");
}
