use crate::kit::*;

/// Aria holds an opportunity.
fn lucky() -> Fixture {
    let imp = |foe: Build| foe.flying().affinity(Ice, Affinity::Vulnerable).affinity(Fire, Affinity::Absorbs);
    let mut table = Fixture::new().hero("Aria", |hero| hero.bond("Bo", 1)).hero("Bo", |hero| hero).foe("Imp", imp);
    table.rolls(6, 6).check("Aria", [Dex, Dex], 10);
    table
}

fn spend(table: &mut Fixture, spend: Value) {
    let opportunity = table.state.opportunities[0].id;
    table.send(json!({"type": "spend_opportunity", "opportunity": opportunity, "spend": spend}));
}

/// CHK-14: Advantage adds 4 to an ally's next check, and to no other.
#[test]
fn advantage_helps_one_check() {
    let mut table = lucky();
    let advantage = json!({"advantage": {"ally": table.id("Bo")}});
    assert_eq!(table.refusal(|table| spend(table.by("Bo"), advantage.clone())).ground, Ground::Forbidden);
    spend(table.by("Aria"), advantage);

    for verdict in ["Success", "Failure"] {
        table.rolls(2, 4).check("Bo", [Dex, Dex], 10);
        assert_eq!(table.verdict(), verdict);
    }
    assert!(table.state.opportunities.is_empty());
}

/// CHK-14: Affliction inflicts one of the four basic statuses.
#[test]
fn affliction_inflicts_a_basic_status() {
    let mut table = lucky();
    let afflict = |table: &mut Fixture, status| {
        spend(table, json!({"affliction": {"target": table.id("Imp"), "status": status}}))
    };
    assert_eq!(table.rule_against(|table| afflict(table, Status::Poisoned)), "CHK-14");
    afflict(&mut table, Status::Shaken);
    assert_eq!(table.get("Imp").statuses, [Status::Shaken].into());
}

/// CHK-14, BND-2: Bonding adds an emotion, though not one from a pair that the Bond already holds.
#[test]
fn bonding_deepens_a_bond() {
    let mut table = lucky();
    let feel = |table: &mut Fixture, emotion| {
        spend(table, json!({"bonding": {"hero": table.id("Aria"), "towards": "Bo", "emotion": emotion}}))
    };
    assert_eq!(table.rule_against(|table| feel(table, Emotion::Inferiority)), "BND-2");
    feel(&mut table, Emotion::Hatred);
    assert_eq!(table.get("Aria").sheet.bonds[0].strength(), 2);
}

/// CHK-14, CLK-5: Progress moves a clock by up to two sections.
#[test]
fn progress_moves_a_clock() {
    let mut table = lucky();
    table.send(json!({"type": "add_clock", "name": "Gate", "sections": 6, "difficulty": 10, "secret": false}));
    let progress = |table: &mut Fixture, by| {
        spend(table, json!({"progress": {"clock": table.state.clocks[0].id, "sections": by}}))
    };
    assert_eq!(table.refusal(|table| progress(table, 3)).ground, Ground::Invalid);
    progress(&mut table, 2);
    assert_eq!(table.state.clocks[0].filled, 2);
}

/// CHK-14: Scan reveals one Vulnerability and nothing else.
#[test]
fn scan_finds_a_vulnerability() {
    let mut table = lucky();
    let scan = json!({"scan": {"target": table.id("Imp"), "vulnerability": true}});
    spend(&mut table, scan);
    assert_eq!(table.get("Imp").known.affinities, [(Ice, Affinity::Vulnerable)].into());
}

/// CHK-14: an opportunity can ground a flier, or be any twist that the table invents.
#[test]
fn an_opportunity_can_ground_a_flier_or_turn_the_story() {
    let mut table = lucky();
    let ground = json!({"ground": {"flier": table.id("Imp")}});
    spend(&mut table, ground);
    assert!(!table.get("Imp").is_flying());

    let mut table = lucky();
    spend(&mut table, json!({"narrate": {"twist": "invented", "note": "The bridge falls"}}));
    assert_says(table.told(&Seat::Screen), "The bridge falls");
}

/// CHK-13: the GM's opportunity can move a secret clock, and then reads to the players as a turn in the story.
#[test]
fn progress_on_a_secret_clock_tells_nothing() {
    let told = [0, 1].map(|shortcut| {
        let mut table = Fixture::new().hero("Aria", |hero| hero);
        table.send(json!({"type": "add_clock", "name": "Alarm", "sections": 4, "difficulty": 10, "secret": true}));
        table.rolls(1, 1).check("Aria", [Dex, Dex], 10);
        assert!(table.view(&table.player("Aria")).opportunities[0].shortcuts.is_empty());
        table.send(table.view(&Seat::Gm).opportunities.remove(0).shortcuts.remove(shortcut).command);
        (table.state.clocks[0].filled, table.told(&Seat::Screen))
    });
    assert_eq!([told[0].0, told[1].0], [2, 0]);
    assert_eq!(told[0].1, told[1].1);
}
