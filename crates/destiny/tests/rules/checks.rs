use dice::Chance;

use crate::kit::*;
use Outcome::*;

fn rolled(mode: Mode, target: i16, first: u32, second: u32) -> (u8, Outcome) {
    let plan = check(AOI, target).with(|effort| effort.mode = Some(mode));
    let (_, reading, outcome) = Table::new().digits(first, second).start(plan).last_check();
    (reading, outcome)
}

/// EX-1, BASE-3, BASE-4, BASE-5: the mode says which die gives the tens.
#[test]
fn each_mode_reads_the_dice_its_own_way() {
    assert_eq!(rolled(Mode::Swap, 50, 6, 3), (36, Success));
    assert_eq!(rolled(Mode::Plain, 50, 6, 3), (63, Failure));
    assert_eq!(rolled(Mode::Reverse, 50, 1, 9), (91, Failure));
}

/// EX-2, BASE-2: a reading succeeds up to and including the target.
#[test]
fn the_target_itself_succeeds() {
    assert_eq!(rolled(Mode::Plain, 50, 5, 0), (50, Success));
    assert_eq!(rolled(Mode::Plain, 50, 5, 1), (51, Failure));
}

/// EX-3, BASE-6, BASE-7: doubles are a critical or a fumble.
#[test]
fn doubles_are_extreme() {
    assert_eq!(rolled(Mode::Swap, 50, 4, 4), (44, Critical));
    assert_eq!(rolled(Mode::Swap, 50, 6, 6), (66, Fumble));
}

/// EX-4, BASE-1, BASE-8, BASE-9, BASE-10: 00 is zero and always a critical, 99 always fumbles, and targets are not clamped.
#[test]
fn the_ends_of_the_scale_ignore_the_target() {
    assert_eq!(rolled(Mode::Plain, -10, 0, 0), (0, Critical));
    assert_eq!(rolled(Mode::Plain, 120, 9, 9), (99, Fumble));
    assert_eq!(rolled(Mode::Plain, 120, 9, 8), (98, Success));
    assert_eq!(Table::new().target(check(AOI, 120).with(|effort| effort.modifier = 15)), 135);
}

/// EX-6: the chances shown before a roll are the ones that players have published.
#[test]
fn chances_match_the_published_tables() {
    let swap = [(14, 26), (24, 41), (25, 43), (34, 54), (44, 65), (54, 75)].map(|row| (Mode::Swap, row));
    let reverse = [(60, 38), (70, 51), (80, 66), (90, 83), (100, 99)].map(|row| (Mode::Reverse, row));
    for (mode, (target, percent)) in swap.into_iter().chain(reverse) {
        let command = Command::Check(Box::new(check(AOI, target).with(|effort| effort.mode = Some(mode))));
        assert_eq!(Table::new().preview(AOI, &command).chance, Some(Chance::new(percent, 100)), "{mode:?} {target}");
    }
}

#[test]
fn the_preview_shows_the_sum_that_is_then_rolled_against() {
    let mut table = Table::new();
    let (plan, sword) = (table.skill("Sword", 45, |_| {}), table.destiny(Kind::Specialty, "Sword", 6));
    let plan = plan.boost(&[sword]).with(|effort| effort.fate = 1);

    let preview = table.preview(AOI, &Command::Check(Box::new(plan.clone())));
    assert_eq!(preview.details[0], "20 + 25 + 12 + 20 = 77 · Swap");
    assert_eq!(preview.chance, Some(Chance::new(92, 100)));
    assert_eq!(table.target(plan), 77);
}

/// BASE-11: the GM sets a check's mode, and the table has a default.
#[test]
fn the_gm_calls_the_mode() {
    let mut table = Table::new();
    let (rating, title) = (Rating::Attribute(Attribute::Will), "".into());
    table.gm(Command::CallCheck(Call {
        who: vec![AOI],
        rating,
        title,
        modifier: 10,
        mode: Some(Mode::Reverse),
        restraints: vec![],
    }));
    let effort = Effort { mode: Some(Mode::Swap), ..Effort::default() };

    assert_eq!(table.refuses(AOI, Command::Roll { prompt: table.action().prompt, effort }), "BASE-11");
    assert_eq!(table.digits(1, 2).roll(|_| {}).last_check(), (30, 21, Success));
    table.configure(|settings| settings.default_check_mode = Mode::Plain);
    assert_eq!(table.digits(6, 3).start(check(AOI, 50)).last_check(), (50, 63, Failure));
}

/// BASE-4: a swap roller may choose the worse reading, by reopening a success that stood at once.
#[test]
fn a_success_can_be_reopened_and_read_the_other_way() {
    let (mut table, command) = (Table::new(), Command::Check(Box::new(check(AOI, 50))));
    assert_eq!(table.clone().digits(6, 3).attempt(&seat_of(AOI), &command, false).unwrap().reopenable_by, Some(AOI));

    table.digits(6, 3).attempt(&seat_of(AOI), &command, true).unwrap();
    assert_eq!(table.react(AOI, Reaction::ReadWorse).last_check(), (50, 63, Failure));
}

/// BASE-19, BASE-16: ten attributes, each with a bonus that the table or the sheet can set otherwise.
#[test]
fn a_bonus_is_a_tenth_of_its_attribute() {
    let mut table = Table::new();
    table.edit(AOI, |profile| profile.attributes = Attribute::ALL.into_iter().zip(20..).collect());
    let targets = Attribute::ALL.map(|attribute| table.target(Plan::new(AOI, Rating::Attribute(attribute))));
    assert_eq!(targets, [20, 21, 22, 23, 24, 25, 26, 27, 28, 29]);

    let blessing = |table: &Table| table.of(AOI).profile.bonus(Attribute::Blessing, table.state.settings);
    assert_eq!(blessing(&table), 2);
    assert_eq!(blessing(table.configure(|settings| settings.bonus_divisor = 5)), 5);
    assert_eq!(blessing(table.edit(AOI, |profile| profile.bonuses = [(Attribute::Blessing, 7)].into())), 7);
}

/// BASE-25, BASE-26: a status weighs on checks or stops them, until a recovery check throws it off.
#[test]
fn a_status_lasts_until_it_is_recovered_from() {
    let mut table = Table::new();
    let sleep = table.inflict(AOI, Status { cannot_act: true, ..status("Sleep", 0) });
    table.inflict(AOI, status("Shock", 5));
    assert_eq!(table.refuses_plan(check(AOI, 50)), "BASE-26");

    // With no target of its own, a status is resisted with Will.
    assert_eq!(table.target(Plan::new(AOI, Rating::Recovery(sleep))), 20 - 5);
    assert_eq!(table.target(check(AOI, 50)), 45);
}

/// BASE-23: at 0 HP a character cannot act, and pools stay between 0 and their maximum.
#[test]
fn nobody_acts_at_zero_hp() {
    let mut table = Table::new();
    table.by(AOI, Command::Set { who: AOI, counter: Counter::Hp, amount: Amount::Lose(99) });
    assert_eq!((table.of(AOI).hp, table.refuses_plan(check(AOI, 50))), (0, "BASE-23"));
    assert_eq!(table.by(AOI, Command::Set { who: AOI, counter: Counter::Hp, amount: Amount::Gain(99) }).of(AOI).hp, 40);
}

/// BASE-22: a skill brings its attribute, modifier, MP cost and power.
#[test]
fn a_skill_is_paid_for_in_mp() {
    let mut table = Table::new();
    let agi = table.skill("Agi", 45, |skill| (skill.mp, skill.power) = (20, power(1, 3)));

    table.digits(4, 5).dice(6, &[2]).start(agi.clone());
    assert_eq!((table.last_check(), table.power().total(), table.of(AOI).mp), ((45, 45, Success), 5, 10));
    assert_eq!(table.refuses_plan(agi), "BASE-22");
}

/// BASE-24: a time unit is one round of the GM's turn list, which passes over the fallen.
#[test]
fn the_turn_list_advances_time() {
    let mut table = Table::new();
    table.gm(Command::SetOrder { order: vec![ONI, REN, AOI] }).set(REN, Counter::Hp, 0);
    let combat = |table: &Table| table.state.time.combat.clone().unwrap();
    let first = combat(&table).turn;
    assert_eq!(table.refuses_plan(check(AOI, 50).at(ONI)), "BASE-24");
    assert_eq!(table.refusal(AOI, Command::EndTurn { turn: first }).ground, Ground::Forbidden);

    table.gm(Command::EndTurn { turn: first });
    assert_eq!((combat(&table).acting, table.state.time.unit), (AOI, 1));
    assert_eq!(table.refusal(ONI, Command::EndTurn { turn: first }).ground, Ground::Stale);
    table.by(AOI, Command::EndTurn { turn: combat(&table).turn });
    assert_eq!((combat(&table).acting, table.state.time.unit), (ONI, 2));
}

/// BASE-24: the turn list can be put in order after the fight has begun, and nobody misses a round by it.
#[test]
fn an_unused_first_turn_goes_with_the_top_of_the_list() {
    let mut table = Table::new();
    let acting_after = |table: &mut Table, order: [_; 3]| {
        table.gm(Command::SetOrder { order: order.into() }).state.time.combat.as_ref().unwrap().acting
    };
    assert_eq!(acting_after(&mut table, [AOI, REN, ONI]), AOI);
    assert_eq!(acting_after(&mut table, [REN, AOI, ONI]), REN);

    table.hit(check(REN, 50).at(ONI).dealing(power(1, 0)), &[2]).finish();
    assert_eq!(acting_after(&mut table, [ONI, REN, AOI]), REN);
}

#[test]
fn real_dice_are_typed_after_the_points_are_paid() {
    let mut table = Table::new();
    table.by(AOI, Command::ChooseDice { who: AOI, real: true });
    table.start(check(AOI, 40).dealing(power(2, 5)).with(|effort| effort.fate = 1));
    assert_eq!(table.fate(AOI), (10, 1));
    let throw = |table: &Table, faces: &str| Command::Throw { prompt: table.action().prompt, faces: faces.into() };

    for wrong in ["7", "7 5 1", "7x"] {
        assert_eq!(table.refusal(AOI, throw(&table, wrong)).ground, Ground::Invalid, "{wrong}");
    }
    assert_eq!(table.by(AOI, throw(&table, "７、５")).last_check(), (60, 57, Success));
    for wrong in ["6 3", "7 3", "0 3"] {
        assert_eq!(table.refusal(AOI, throw(&table, wrong)).ground, Ground::Invalid, "{wrong}");
    }
    assert_eq!(table.by(AOI, throw(&table, "6362")).power().total(), 22);
    assert!(table.said().ends_with("Real dice"));
}

#[test]
fn a_waiver_outlasts_the_wait_for_real_dice() {
    let mut table = Table::new();
    table.by(AOI, Command::ChooseDice { who: AOI, real: true }).set(AOI, Counter::Hp, 0);
    let heal = Command::SpendFate { who: AOI, on: AOI, boon: Boon::Restore { pool: Pool::Hp, points: 1 } };

    table.waiving().gm(heal);
    assert_eq!(table.fate(AOI), (10, 0));
    table.by(AOI, Command::Throw { prompt: table.state.questions[0].prompt, faces: "1 2 3 4".into() });
    assert_eq!((table.of(AOI).hp, table.fate(AOI)), (10, (10, 1)));
}
