use crate::kit::*;
use Outcome::*;

fn spend(who: Id, on: Id, boon: Boon) -> Command {
    Command::SpendFate { who, on, boon }
}

fn restore(who: Id, pool: Pool, points: u16) -> Command {
    spend(who, AOI, Boon::Restore { pool, points })
}

fn mark(purpose: FateUse) -> Command {
    Command::MarkFate { who: AOI, purpose, on: None }
}

/// Aoi's attack chained into a Triple Axel, against Ren, with one point of Fate.
fn triple_axel(table: &mut Table) {
    let attack = table.skill("Attack", 45, |skill| skill.power = power(0, 5));
    let Rating::Skill(axel) =
        table.skill("Triple Axel", 45, |skill| (skill.hits, skill.power) = (3, power(0, 5))).rating
    else {
        unreachable!()
    };
    table.digits(7, 5).start(Plan { chain: vec![axel], ..attack.at(REN).with(|effort| effort.fate = 1) });
    for (first, second) in [(6, 5), (5, 5), (9, 4)] {
        table.digits(first, second).roll(|_| {});
    }
}

fn sworn_enemy(value: u16) -> (Table, Id) {
    let mut table = Table::new();
    let enmity = table.destiny(Kind::Hostile, "Oni", value);
    (table, enmity)
}

/// EX-30, FAT-4, FAT-6, AMB-19: a reroll is marked, and stands even if it is worse; a fumble can be rerolled in turn.
#[test]
fn a_reroll_stands() {
    let mut table = Table::new();
    table.digits(8, 6).start(check(AOI, 45)).digits(7, 7).react(AOI, Reaction::Reroll);
    assert_eq!((table.checks(), table.fate(AOI)), (vec![(45, 68, Failure), (45, 77, Fumble)], (10, 1)));
    assert_eq!(table.digits(1, 2).react(AOI, Reaction::Reroll).last_check(), (45, 12, Success));
}

/// EX-31, FAT-8, FAT-10: one point lifts every attack of a chain, and not the next action.
#[test]
fn one_point_covers_a_chain() {
    let mut table = Table::new();
    triple_axel(&mut table);

    assert_eq!(table.checks(), [(65, 57, Success), (65, 56, Success), (65, 55, Critical), (65, 49, Success)]);
    assert_eq!((table.fate(AOI), table.target(check(AOI, 45))), ((10, 1), 45));
}

/// EX-32, FAT-11, BASE-18: one point lifts every evasion against a chain, whose hits all come first.
#[test]
fn one_point_covers_the_evasions() {
    let mut table = Table::new();
    triple_axel(&mut table);
    table.digits(4, 8).roll(|effort| effort.fate = 1).digits(9, 3).roll(|_| {});
    table.digits(6, 5).roll(|_| {}).pass().digits(2, 7).roll(|_| {}).finish();

    assert_eq!(table.checks()[4..], [(50, 48, Success), (50, 39, Success), (50, 56, Failure), (50, 27, Success)]);
    assert_eq!((table.of(REN).hp, table.fate(REN)), (35, (10, 1)));
    assert_eq!(table.digits(1, 2).start(check(ONI, 50).at(REN)).digits(0, 0).roll(|_| {}).last_check().0, 30);
}

/// EX-33, FAT-9, AMB-4, AMB-6: several points add up, and with a Destiny, whose bonus is for one check only.
#[test]
fn fate_and_destiny_add_up() {
    let mut table = Table::new();
    let conviction = table.destiny(Kind::Conviction, "Justice", 5);
    table.digits(1, 2).start(Plan { repeats: 1, ..check(AOI, 30).boost(&[conviction]).with(|effort| effort.fate = 3) });
    table.digits(1, 2).roll(|_| {});

    assert_eq!(table.checks(), [(100, 12, Success), (90, 12, Success)]);
    assert_eq!((table.fate(AOI), table.ledger(conviction)), ((10, 3), (5, 1)));
}

/// AMB-29: the bonus counts from the next roll to the end of the series, rerolls included, and never backwards.
#[test]
fn the_bonus_is_not_retroactive() {
    let mut table = Table::new();
    table.digits(5, 6).start(Plan { repeats: 2, ..check(AOI, 40) });
    table.by(AOI, spend(AOI, AOI, Boon::Bonus(1))).pass();
    table.digits(8, 9).roll(|_| {}).digits(5, 6).react(AOI, Reaction::Reroll).digits(5, 6).roll(|_| {});
    assert_eq!(table.checks(), [(40, 56, Failure), (60, 89, Failure), (60, 56, Success), (60, 56, Success)]);
}

/// EX-34, FAT-7: a power roll is rerolled whole.
#[test]
fn power_is_rerolled_whole() {
    let mut table = Table::new();
    assert_eq!(table.hit(check(AOI, 50).at(ONI).dealing(felling(3, 5)), &[6, 4, 1, 1]).power().total(), 17);
    assert!(serde_json::from_str::<Reaction>(r#"{"reroll": [2, 3]}"#).is_err(), "no command picks dice to reroll");

    let roll = table.dice(6, &[2, 3, 2]).react(AOI, Reaction::Reroll).power();
    assert_eq!((roll.total(), roll.triggers()), (12, 0));
    assert_eq!(table.fate(AOI), (10, 1));
}

/// EX-35, FAT-12, FAT-13, AMB-30: one die, once, can be turned to a 6 that explodes.
#[test]
fn a_die_turned_to_six_explodes() {
    let mut table = Table::new();
    table.hit(check(AOI, 50).at(ONI).dealing(felling(2, 5)), &[1, 4]);
    let roll = table.dice(6, &[6, 2]).react(AOI, Reaction::TurnToSix(0)).power();

    assert_eq!((roll.chains.clone(), roll.total(), roll.triggers()), (vec![vec![6, 6, 2], vec![4]], 23, 2));
    assert_eq!((table.fate(AOI), table.refuses_reaction(AOI, Reaction::TurnToSix(3))), ((10, 1), "AMB-30"));
}

/// EX-36, FAT-14, AMB-31: damage is halved once, after armour and rounded down unless the table says otherwise.
#[test]
fn damage_is_halved_once() {
    for (rounding, before_armour, damage) in
        [(Rounding::Down, false, 11), (Rounding::Up, false, 12), (Rounding::Down, true, 8)]
    {
        let mut table = Table::new();
        table.configure(|settings| (settings.halve_rounding, settings.halve_before_armour) = (rounding, before_armour));
        table.edit(AOI, |profile| profile.armour = 7).set(AOI, Counter::Hp, 20);
        // Ren could cover her, which keeps the blow on the table.
        table.hold(REN, nature(Kind::Friendly, "Aoi"), 1);
        table.hit(check(ONI, 50).at(AOI).dealing(felling(1, 23)), &[6, 1]).react(AOI, Reaction::Halve(AOI));

        assert_eq!(table.refuses_reaction(AOI, Reaction::Halve(AOI)), "AMB-31");
        assert_eq!(
            (table.finish().of(AOI).hp, table.fate(AOI), table.of(AOI).statuses.len()),
            (20 - damage, (10, 1), 1)
        );
    }
}

/// EX-37, FAT-15, FAT-16: out of turn, a point buys a recovery check or a time unit's respite.
#[test]
fn fate_against_a_status() {
    let mut table = Table::new();
    let sleep = table.inflict(AOI, Status { recovery: 35, cannot_act: true, ..status("Sleep", 0) });
    table.gm(Command::SetOrder { order: vec![ONI] });
    assert_eq!(table.refuses_plan(Plan::new(AOI, Rating::Recovery(sleep))), "BASE-24");

    for (digit, result, statuses) in [(2, (35, 28, Success), 0), (4, (35, 48, Failure), 1)] {
        let mut table = table.clone();
        table.by(AOI, spend(AOI, AOI, Boon::Interrupt(sleep))).digits(8, digit).roll(|_| {}).finish();
        assert_eq!((table.last_check(), table.of(AOI).statuses.len(), table.fate(AOI)), (result, statuses, (10, 1)));
    }
    assert_eq!(table.by(AOI, spend(AOI, AOI, Boon::IgnoreStatus(sleep))).target(check(AOI, 50)), 50);
    table.gm(Command::EndTurn { turn: table.state.time.combat.as_ref().unwrap().turn });
    assert_eq!((table.refuses_plan(check(AOI, 50)), table.fate(AOI)), ("BASE-26", (10, 1)));
}

/// EX-38, FAT-17: a point restores Strength and Endurance bonuses in d6, which do not explode.
#[test]
fn fate_restores_hp() {
    let mut table = Table::new();
    table.edit(AOI, |profile| profile.attributes.extend([(Attribute::Endurance, 19)])).set(AOI, Counter::Hp, 5);
    assert_eq!(table.dice(6, &[6, 4, 2]).by(AOI, restore(AOI, Pool::Hp, 1)).of(AOI).hp, 17);
}

/// EX-39, FAT-18, FAT-22: several points restore MP together, up to its maximum.
#[test]
fn fate_restores_mp() {
    let mut table = Table::new();
    table.edit(AOI, |profile| profile.attributes.extend([(Attribute::Magic, 30)])).set(AOI, Counter::Mp, 4);
    table.dice(6, &[1, 2, 3, 4, 5, 6, 1, 2, 3, 4]).by(AOI, restore(AOI, Pool::Mp, 2));

    assert_eq!((table.of(AOI).mp, table.fate(AOI)), (30, (10, 2)));
    assert_eq!(table.refuses(AOI, restore(AOI, Pool::Mp, 1)), "AMB-32");
}

/// EX-40, FAT-23, AMB-32: 0 HP blocks both pools, and 0 MP only its own unless the table says otherwise.
#[test]
fn nothing_is_restored_from_zero() {
    let mut table = Table::new();
    table.set(AOI, Counter::Hp, 0).set(AOI, Counter::Mp, 5);
    for (who, pool) in [(AOI, Pool::Hp), (AOI, Pool::Mp), (REN, Pool::Hp)] {
        assert_eq!(table.refuses(who, restore(who, pool, 1)), "FAT-23");
    }

    assert_eq!(
        table.set(AOI, Counter::Hp, 10).set(AOI, Counter::Mp, 0).refuses(AOI, restore(AOI, Pool::Mp, 1)),
        "FAT-23"
    );
    assert_eq!(table.dice(6, &[1; 4]).by(AOI, restore(AOI, Pool::Hp, 1)).of(AOI).hp, 14);
    table.configure(|settings| settings.recovery_block = RecoveryBlock::EitherPool);
    assert_eq!(table.refuses(AOI, restore(AOI, Pool::Hp, 1)), "FAT-23");
}

/// AMB-32: HP can be restored while a lethal blow waits, with the recipient's bonuses.
#[test]
fn restoring_comes_before_the_blow() {
    let mut table = Table::new();
    table.edit(AOI, |profile| profile.attributes.extend([(Attribute::Strength, 0)])).set(AOI, Counter::Hp, 5);
    table.hit(check(ONI, 50).at(AOI).dealing(power(0, 20)), &[]).react(AOI, Reaction::Halve(AOI));
    table.by(REN, restore(REN, Pool::Hp, 1)).dice(6, &[5, 4]).answer(AOI, true);
    assert_eq!(table.finish().of(AOI).hp, 5 + 9 - 10);
}

/// EX-41, FAT-19, FAT-20, FAT-21, AMB-12, AMB-27: help needs consent, and costs double without a tie of one's own.
#[test]
fn fate_for_someone_else() {
    let given = |prepare: &dyn Fn(&mut Table) -> Id, points, consent| {
        let mut table = Table::new();
        prepare(&mut table);
        table.by(AOI, spend(AOI, REN, Boon::Bonus(points))).answer(REN, consent);
        assert!(table.of(AOI).destinies.iter().all(|destiny| destiny.marked == 0));
        (table.fate(AOI).1, table.fate(REN).1, table.target(check(REN, 0)))
    };
    let stranger = |_: &mut Table| AOI;
    assert_eq!(given(&stranger, 1, true), (2, 0, 20));
    assert_eq!(given(&|table| table.destiny(Kind::Friendly, "Ren", 1), 1, true), (1, 0, 20));
    assert_eq!(given(&|table| table.destiny(Kind::Hostile, "Ren", 1), 1, true), (1, 0, 20));
    assert_eq!(given(&|table| table.destiny(Kind::Loss, "Ren", 1), 1, true), (2, 0, 20));
    assert_eq!(given(&|table| table.hold(REN, nature(Kind::Friendly, "Aoi"), 5), 1, true), (2, 0, 20));
    assert_eq!(given(&stranger, 1, false), (0, 0, 0));
    assert_eq!(given(&stranger, 2, true), (4, 0, 40));

    let mut table = Table::new();
    assert_eq!(table.refuses(AOI, spend(AOI, REN, Boon::Bonus(3))), "FAT-2");
    table.configure(|settings| settings.cap_counts = CapCounts::Effects).by(AOI, spend(AOI, REN, Boon::Bonus(3)));
    assert_eq!(table.answer(REN, true).fate(AOI), (10, 6));
}

/// FAT-21: a friend's offer to reroll waits for the roller, and lapses if they pass.
#[test]
fn a_friend_can_offer_a_reroll() {
    let mut table = Table::new();
    table.digits(8, 9).start(check(REN, 50)).react(AOI, Reaction::Reroll);
    assert_eq!((table.clone().pass().state.questions.len(), table.fate(AOI)), (0, (10, 0)));

    assert_eq!(table.digits(1, 2).answer(REN, true).last_check(), (50, 12, Success));
    assert_eq!(table.fate(AOI), (10, 2));
}

/// EX-42, FAT-2, FAT-5: five points a scenario, deducted at its end.
#[test]
fn the_cap_is_five() {
    let mut table = Table::new();
    table.set(AOI, Counter::Fate, 20).set(AOI, Counter::MarkedFate, 4);
    assert_eq!(table.refuses(AOI, spend(AOI, REN, Boon::Bonus(1))), "FAT-2");
    table.digits(8, 9).start(check(AOI, 50)).digits(8, 9).react(AOI, Reaction::Reroll).finish();

    assert_eq!((table.fate(AOI), table.refuses(AOI, mark(FateUse::Halve))), ((20, 5), "FAT-2"));
    assert_eq!(table.settle().fate(AOI), (15, 0));
}

/// EX-43, AMB-3: Fate that is not there cannot be marked.
#[test]
fn fate_cannot_be_overdrawn() {
    let mut table = Table::new();
    table.set(AOI, Counter::Fate, 2).set(AOI, Counter::MarkedFate, 2);
    assert_eq!(table.refuses_plan(check(AOI, 50).with(|effort| effort.fate = 1)), "AMB-3");
}

/// FAT-3, FAT-25: in the ledger, any use is one tap on an offer, with no roll: 1 point for oneself, 2 against an enemy.
#[test]
fn the_ledger_works_alone() {
    let (mut table, _) = sworn_enemy(5);
    table.set(AOI, Counter::Hp, 5);
    let ledger =
        <Destiny as table::Ruleset>::sheet(&table.state, &seat_of(AOI), AOI, english()).unwrap().ledger.unwrap();
    let marked = |offer: &table::Offer| {
        assert!(offer.slots.is_empty());
        let mut table = table.clone();
        table.by(AOI, serde_json::from_value(serde_json::json!(offer.command)).unwrap());
        (table.fate(AOI).1, table.of(AOI).destinies[0].marked)
    };

    assert_eq!(
        ledger.fate_marks.iter().map(|offer| marked(offer).0).collect::<Vec<_>>(),
        [1, 1, 1, 1, 1, 1, 1, 1, 2, 2]
    );
    let on_the_enemy: Vec<_> =
        ledger.destinies[0].marks.iter().filter(|it| it.key != "df-use-other").map(marked).collect();
    assert_eq!(on_the_enemy, [(0, 1), (0, 1), (0, 1), (0, 1), (1, 0), (2, 0), (2, 0), (2, 0)]);
}

/// EX-44, FAT-24, FAT-26, AMB-34: enmity of 5 lets 2 Fate force a success to be rerolled at −20, with no consent.
#[test]
fn an_enemy_is_forced_to_reroll() {
    let (mut table, enmity) = sworn_enemy(5);
    table.digits(3, 3).start(check(ONI, 60)).digits(8, 4).react(AOI, Reaction::ForceReroll);
    assert_eq!(table.checks(), [(60, 33, Critical), (40, 48, Failure)]);
    assert_eq!((table.fate(AOI), table.ledger(enmity)), ((10, 2), (5, 0)));

    let (mut table, _) = sworn_enemy(4);
    assert!(table.clone().digits(3, 3).start(check(ONI, 60)).state.actions.is_empty());
    table.digits(3, 3).attempt(&Seat::Gm, &Command::Check(Box::new(check(ONI, 60))), true).unwrap();
    assert_eq!(table.refuses_reaction(AOI, Reaction::ForceReroll), "FAT-24");

    let (mut table, _) = sworn_enemy(5);
    table.set(ONI, Counter::Fate, 1).digits(8, 9).start(check(ONI, 60));
    assert_eq!(table.refuses_reaction(AOI, Reaction::ForceReroll), "FAT-26");
}

/// AMB-35: the sides answer each other until both pass, the roller's first, and each −20 stays.
#[test]
fn the_sides_answer_each_other() {
    let (mut table, _) = sworn_enemy(5);
    table.set(ONI, Counter::Fate, 5).digits(1, 2).start(check(ONI, 60).dealing(power(1, 0)));
    table.digits(8, 9).react(AOI, Reaction::ForceReroll).digits(1, 2).react(ONI, Reaction::Reroll);
    assert_eq!(table.clone().digits(1, 3).dice(6, &[3]).react(AOI, Reaction::ForceReroll).last_check().0, 20);

    assert_eq!(table.dice(6, &[3]).pass().action().awaited, [ONI]);
    assert_eq!(table.refuses_reaction(AOI, Reaction::TurnToOne(0)), "AMB-35");
    assert_eq!(table.pass().action().awaited, [AOI]);
    assert_eq!(table.react(AOI, Reaction::TurnToOne(0)).action().awaited, [ONI]);
}

/// EX-45, FAT-27, AMB-30: a 6 turned to 1 loses its side effect and the rest of its chain.
#[test]
fn an_enemys_die_is_turned_to_one() {
    for (die, chains, total, triggers) in [(0, vec![vec![1], vec![4]], 15, 0), (1, vec![vec![6, 1], vec![4]], 21, 1)] {
        let (mut table, _) = sworn_enemy(5);
        table.set(ONI, Counter::Fate, 1).hit(check(ONI, 60).at(REN).dealing(felling(2, 10)), &[6, 6, 3, 4]).pass();
        let roll = table.react(AOI, Reaction::TurnToOne(die)).power();

        assert_eq!((roll.chains.clone(), roll.total(), roll.triggers()), (chains, total, triggers));
        assert_eq!(table.fate(AOI), (10, 2));
    }
}

/// EX-46, FAT-28, FAT-29: every side effect is cancelled, and the exploded damage stays.
#[test]
fn side_effects_are_cancelled() {
    let (mut table, _) = sworn_enemy(5);
    assert_eq!(table.hit(check(ONI, 60).at(AOI).dealing(felling(2, 10)), &[6, 2, 6, 5]).power().triggers(), 2);
    table.react(AOI, Reaction::CancelSideEffects).finish();
    assert_eq!((table.of(AOI).hp, table.of(AOI).statuses.len(), table.fate(AOI)), (40 - 29, 0, (10, 2)));
}

/// FAT-17, FAT-23, AMB-32: the question about a lethal blow offers to restore HP, which is the last chance to.
#[test]
fn a_lethal_blow_offers_restoring() {
    let mut table = Table::new();
    table.set(AOI, Counter::Hp, 5).hit(check(ONI, 50).at(AOI).dealing(power(0, 20)), &[]);
    let restore = keyed(table.view(AOI).prompts.remove(0).offers, "restore");
    assert_eq!(restore.label, "Restore HP");
    assert_eq!(table.dice(6, &[5; 4]).by(AOI, command_of(&restore)).finish().of(AOI).hp, 5);
}
