use crate::kit::*;

fn aria(build: impl FnOnce(Build) -> Build) -> Fixture {
    Fixture::new().hero("Aria", build)
}

/// CHK-2, CHK-3, CHK-7: two attribute dice at their current sizes, plus modifiers, meet the DL or fail.
#[test]
fn a_check_succeeds_at_its_difficulty_and_not_below() {
    let mut table = aria(|hero| hero.die(Mig, Die::D10).bonus("checks", 1));
    table.dice([d8(4), d10(5)]).check("Aria", [Dex, Mig], 10);
    assert_eq!(
        table.last_check().text(),
        "Aria makes a check\n[4] [5] +1 = 10 against 10 Success\nDEX + MIG +1 (sheet)"
    );

    table.inflict("Aria", Status::Weak);
    table.rolls(3, 5).check("Aria", [Mig, Mig], 10);
    assert_eq!(table.verdict(), "Failure");
}

/// CHK-4: HR is the larger face.
#[test]
fn the_high_roll_is_the_larger_die() {
    assert_eq!([Roll([7, 4]).high(), Roll([2, 9]).high()], [7, 9]);
}

/// CHK-6, CHK-8, CHK-9, CHK-10: a pair of 6 or more succeeds whatever the DL, and gives an opportunity.
#[test]
fn a_high_pair_is_a_critical_success() {
    let mut table = aria(|hero| hero.bonus("checks", -3));
    table.rolls(5, 5).check("Aria", [Dex, Dex], 16);
    assert_eq!(table.verdict(), "Failure");

    table.rolls(6, 6).check("Aria", [Dex, Dex], 16);
    assert_eq!(table.verdict(), "Critical success");
    assert_eq!(table.state.opportunities[0].holder, Some(table.id("Aria")));
}

/// CHK-6, CHK-11, CHK-12, CHK-13, FAB-2: two 1s fail whatever is added, pay a point, and hand the foes an opportunity.
#[test]
fn two_ones_are_a_fumble() {
    let mut table = aria(|hero| hero.bonus("checks", 20));
    table.rolls(1, 1).check("Aria", [Dex, Dex], 7);

    assert_eq!(table.verdict(), "Fumble");
    assert_eq!(table.get("Aria").points, 1);
    assert_eq!(table.state.opportunities[0].side, Side::Foes);
}

/// CHK-8, CHK-18: a reroll into matching high dice is a critical success.
#[test]
fn a_reroll_can_become_a_critical() {
    let mut table = aria(|hero| hero.fabula_points(1));
    table.rolls(7, 2).check("Aria", [Dex, Wlp], 16);
    table.dice([d8(7)]).invoke_trait("Aria", Reroll::Second);

    assert_says(table.last_check().text(), "(2) [7] [7] = 14 against 16 Critical success");
    assert_eq!((table.get("Aria").points, table.state.opportunities.len()), (0, 1));
}

/// CHK-18, CHK-19, FAB-9: the same Trait rerolls again and again, for a point each time.
#[test]
fn a_trait_can_be_invoked_while_points_last() {
    let mut table = aria(|hero| hero.fabula_points(2));
    table.rolls(2, 3).check("Aria", [Dex, Ins], 13);
    table.rolls(4, 2).invoke_trait("Aria", Reroll::Both);
    table.holding_open().dice([d8(5)]).invoke_trait("Aria", Reroll::First);

    assert_eq!(table.open_check("Aria").unwrap().1.result(), Some((Roll([5, 2]), 7)));
    assert_eq!(table.rule_against(|table| table.invoke_trait("Aria", Reroll::Both)), "FAB-9");
}

/// CHK-16, CHK-20, DIF-15: a fumble closes the check, even one that was rerolled into, so nothing can mend it.
#[test]
fn a_fumble_is_final() {
    let mut table = aria(|hero| hero.fabula_points(3)).settings(|settings| settings.success_at_a_cost = true);
    table.rolls(1, 4).check("Aria", [Dex, Ins], 10);
    table.holding_open().dice([d8(1)]).invoke_trait("Aria", Reroll::Second);

    assert_eq!(table.verdict(), "Fumble");
    assert!(table.state.prompts.is_empty() && table.played.reopenable_by.is_none());
    assert_eq!(table.get("Aria").points, 3);
}

/// CHK-22, BND-3: a Bond adds its strength to the Result, and leaves HR alone.
#[test]
fn a_bond_raises_the_result_and_not_the_high_roll() {
    let mut table = aria(|hero| hero.fabula_points(2).bond("Bo", 2)).foe("Imp", |foe| foe.bonus("defense", 2));
    table.rolls(4, 5).attack("Aria", "Imp");
    assert_eq!(table.hp("Imp"), 50);
    table.invoke_bond("Aria", 0);

    assert_says(table.last_check().text(), "+2 = 11 against 10 Hit");
    assert_eq!((table.hp("Imp"), table.get("Aria").points), (50 - 5 - 6, 1));
}

/// CHK-23, DIF-15: one Bond to a check, and its bonus outlasts a reroll.
#[test]
fn a_check_takes_one_bond() {
    let mut table = aria(|hero| hero.fabula_points(3).bond("Bo", 1).bond("Cai", 3));
    table.rolls(2, 3).check("Aria", [Dex, Ins], 10);
    table.invoke_bond("Aria", 0);
    assert_eq!(table.rule_against(|table| table.invoke_bond("Aria", 1)), "CHK-23");

    table.rolls(4, 5).invoke_trait("Aria", Reroll::Both);
    assert_says(table.last_check().text(), "+1 = 10 against 10 Success");
}

/// CHK-18: the GM can rule that an ally pays, though the roller has no point.
#[test]
fn an_ally_can_pay_for_a_reroll() {
    let mut table = aria(|hero| hero).hero("Bo", |hero| hero.fabula_points(1));
    table.call(json!({"type": "plain", "difficulty": {"level": 10}}), &["Aria"], [Dex, Ins]);
    table.holding_open().rolls(2, 3).roll("Aria");
    let offer = table.view(&Seat::Gm).prompts.remove(0).offers.remove(1);
    assert_eq!(offer.blocked, None);

    assert_eq!(table.refusal(|table| table.by("Aria").send(offer.command.clone())).ground, Ground::Forbidden);
    table.rolls(8, 3).send(offer.command);
    assert_eq!((table.verdict().as_str(), table.get("Bo").points), ("Success", 0));
}

/// CHK-15, CHK-17: the player asks, the GM names the drawback, and the attack hits with the HR that was rolled.
#[test]
fn a_failure_can_succeed_at_a_cost() {
    let mut table = Fixture::duel().settings(|settings| settings.success_at_a_cost = true);
    table.rolls(2, 3).attack("Aria", "Imp");
    table.by("Aria").answer_check("Aria", json!("ask_for_cost"));
    let name_it = |table: &mut Fixture| table.answer_check("Aria", json!({"name_cost": "The blade chips"}));
    assert_eq!(table.refusal(|table| name_it(table.by("Aria"))).ground, Ground::Forbidden);
    name_it(&mut table);
    table.by("Aria").accept("Aria");

    assert_says(table.last_check().text(), "= 5 against 8 Hit\nDEX + MIG\nAt a cost: The blade chips");
    assert_eq!(table.hp("Imp"), 50 - 3 - 6);
}

/// CHK-15: the rule is optional, and a roller who will not pay still fails.
#[test]
fn success_at_a_cost_can_be_off_or_turned_down() {
    let mut table = aria(|hero| hero.fabula_points(1));
    table.rolls(2, 3).check("Aria", [Dex, Ins], 10);
    assert_eq!(table.rule_against(|table| table.answer_check("Aria", json!("ask_for_cost"))), "CHK-15");

    table.waiving().answer_check("Aria", json!({"name_cost": "A noise"}));
    table.answer_check("Aria", json!("refuse_cost"));
    table.accept("Aria");
    assert_eq!(table.verdict(), "Failure");
}

/// CHK-31, DIF-8: an Open Check is graded at 7, 10, 13 and 16. A critical success is graded by its Result.
#[test]
fn an_open_check_is_graded() {
    let cases = [(0, (2, 4), "Under 7"), (0, (3, 4), "7+"), (0, (6, 4), "10+"), (0, (8, 5), "13+"), (1, (8, 7), "16+")];
    for (bonus, (first, second), grade) in cases {
        let mut table = aria(|hero| hero.bonus("checks", bonus));
        table.call(json!({"type": "open"}), &["Aria"], [Ins, Ins]);
        table.rolls(first, second).roll("Aria");
        assert_eq!(table.verdict(), grade);
    }
    assert_eq!(Roll([6, 6]).grade(12), Grade::Competent);
    assert_eq!(Roll([6, 6]).grade(3), Grade::Trained);
    assert_eq!(Roll([1, 1]).grade(16), Grade::Nothing);
}

/// CHK-38: the GM can add the situation to the Result, even after the roll.
#[test]
fn the_situation_moves_the_result() {
    let mut table = aria(|hero| hero.fabula_points(1));
    table.rolls(4, 4).check("Aria", [Dex, Ins], 10);
    table.answer_check("Aria", json!({"amend": {"attributes": [Dex, Ins], "situation": 2}}));
    table.accept("Aria");
    assert_says(table.last_check().text(), "+2 = 10 against 10 Success");
}

#[test]
fn a_success_is_settled_at_once_and_can_be_reopened() {
    let mut table = aria(|hero| hero.fabula_points(1));
    table.rolls(6, 5).check("Aria", [Dex, Ins], 10);
    assert!(table.state.prompts.is_empty());
    assert_eq!(table.played.reopenable_by, Some(table.id("Aria")));
}

#[test]
fn each_way_to_mend_a_roll_shows_its_exact_chance() {
    let mut table = aria(|hero| hero.die(Ins, Die::D10).die(Wlp, Die::D10).fabula_points(1).bond("Bo", 2));
    table.dice([d10(7), d10(2)]).check("Aria", [Ins, Wlp], 10);
    let invoke = &table.view(&table.player("Aria")).prompts[0].offers[1];

    let chances: Vec<_> = choices(invoke).iter().map(|choice| choice.chance.as_ref().unwrap().to_string()).collect();
    assert_eq!(chances, ["3/10", "4/5", "16/25", "1/1"]);
}

#[test]
fn real_dice_are_typed_in_and_must_be_possible() {
    let mut table = Fixture::duel();
    table.send(json!({"type": "use_real_dice", "creature": table.id("Aria"), "real": true}));
    table.attack("Aria", "Imp");
    assert_eq!(table.refusal(|table| table.answer_check("Aria", json!({"faces": [9, 2]}))).ground, Ground::Invalid);

    table.answer_check("Aria", json!({"faces": [8, 2]}));
    assert_says(table.told(&Seat::Screen), "Rolled with real dice");
    assert!(table.played.rolled && table.hp("Imp") == 36);
}

#[test]
fn several_checks_are_open_at_once_and_each_answer_counts_once() {
    let mut table = aria(|hero| hero).hero("Bo", |hero| hero);
    table.call(json!({"type": "plain", "difficulty": {"level": 10}}), &["Aria", "Bo"], [Dex, Mig]);
    let roll = json!({"type": "answer", "prompt": table.open_check("Bo").unwrap().0, "answer": {"check": "roll"}});

    assert_eq!(table.refusal(|table| table.by("Aria").send(roll.clone())).ground, Ground::Forbidden);
    table.by("Bo").rolls(2, 3).send(roll.clone());
    assert_eq!(table.refusal(|table| table.send(roll)).ground, Ground::Stale);
    assert!(table.open_check("Aria").is_some());
}
