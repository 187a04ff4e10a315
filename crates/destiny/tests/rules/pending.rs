//! What becomes of open actions, questions and paid costs when something ends.

use crate::kit::*;

/// Aoi has paid 4 MP, a point of Fate and a point of Destiny for an attack on the Oni, and has yet to throw her dice.
fn paid_attack() -> (Table, Id) {
    let mut table = Table::new();
    let slash = table.skill("Slash", 10, |skill| (skill.mp, skill.power) = (4, power(0, 5)));
    let justice = table.destiny(Kind::Conviction, "Justice", 4);
    table.by(AOI, Command::ChooseDice { who: AOI, real: true });
    table.start(slash.at(ONI).boost(&[justice]).with(|effort| effort.fate = 1));
    (table, justice)
}

#[test]
fn what_was_paid_comes_back_if_no_die_was_rolled() {
    let (table, justice) = paid_attack();
    let endings = [
        Command::CallOff { prompt: table.action().prompt },
        Command::Dismiss { who: ONI },
        Command::BeginSettlement {},
    ];
    for ending in endings {
        let mut table = table.clone();
        table.waiving().gm(ending);
        assert_eq!((table.of(AOI).mp, table.fate(AOI), table.ledger(justice)), (30, (10, 0), (4, 0)));
        assert!(table.has_said("Aoi's action is called off") && table.has_said("gets back what was paid"));
    }
}

#[test]
fn what_was_paid_stays_spent_once_dice_are_rolled() {
    let (mut table, justice) = paid_attack();
    table.by(AOI, Command::Throw { prompt: table.action().prompt, faces: "89".into() });
    table.gm(Command::CallOff { prompt: table.action().prompt });
    assert_eq!((table.of(AOI).mp, table.fate(AOI), table.ledger(justice)), (26, (10, 1), (4, 1)));
    assert!(
        table.said().contains("stays spent") && table.said().contains("4 MP · 1 point of Conviction: Justice · 1 Fate")
    );
}

#[test]
fn an_attack_goes_on_when_one_of_its_targets_leaves() {
    let mut table = Table::new();
    let imp = table.add("Imp", Side::Foe);
    table.digits(1, 0).start(check(AOI, 50).at(imp).at(ONI).dealing(power(0, 9)));
    let at_damage = table.clone().take_it().take_it().clone();

    assert_eq!(table.gm(Command::Dismiss { who: imp }).take_it().finish().of(ONI).hp, 31);
    assert_eq!(at_damage.clone().gm(Command::Dismiss { who: imp }).finish().of(ONI).hp, 31);
    assert!(table.has_said("Aoi's action goes on without Imp"));
}

#[test]
fn a_blow_returns_to_its_target_when_the_coverer_leaves() {
    let mut table = Table::new();
    let destiny = table.destiny(Kind::Friendly, "Ren", 3);
    table.hit(check(ONI, 50).at(REN).dealing(power(0, 9)), &[]);
    table.react(AOI, Reaction::Cover { target: REN, destiny }).answer(ONI, true).gm(Command::Dismiss { who: AOI });
    assert_eq!(table.finish().of(REN).hp, 31);
}

#[test]
fn the_end_of_a_scenario_keeps_the_questions_that_still_make_sense() {
    let mut table = Table::new();
    table.by(AOI, Command::AllocateToPeer { who: AOI, peer: REN, kind: Kind::Friendly });
    table.by(AOI, Command::SpendFate { who: AOI, on: REN, boon: Boon::Bonus(1) });
    table.by(REN, Command::SpendFate { who: REN, on: REN, boon: Boon::Bonus(2) }).settle();

    assert!(table.has_said("Aoi's request lapses, with nothing paid: +20 to a series → Ren"));
    assert!(table.has_said("Ren did not use this, and it lapses: +40 to a series"));
    assert_eq!(table.answer(REN, true).of(AOI).destinies.len(), 1);
}

#[test]
fn a_question_lapses_with_a_line_when_its_roll_or_its_addressee_is_gone() {
    let mut table = Table::new();
    table.digits(8, 9).start(check(REN, 50)).react(AOI, Reaction::Reroll);
    for table in [table.clone().pass(), table.clone().gm(Command::Dismiss { who: REN })] {
        assert!(table.state.questions.is_empty() && table.has_said("Aoi's request lapses"));
    }
}

#[test]
fn awards_and_level_up_points_that_are_left_get_a_line() {
    let mut table = Table::new();
    let destiny = table.destiny(Kind::Conviction, "Justice", 4);
    table.dice(3, &[2]).gm(Command::LevelUp { who: AOI }).by(AOI, Command::FinishGrowing { who: AOI });
    table
        .settle_to(SettlementStep::Roleplay)
        .gm(Command::AwardRoleplay { who: AOI, destiny, size: AwardSize::D3 })
        .settle();
    for line in ["Level-up points given up: 2", "lapses: Conviction: Justice ±1d3", "lapses: The free point"] {
        assert!(table.has_said(line), "{line}");
    }
}

/// A waiver waits with its command for real dice, and still covers only what it covered at first.
#[test]
fn a_waiver_that_waits_covers_no_new_reason() {
    let mut table = Table::new();
    table.set(AOI, Counter::Hp, 5).set(AOI, Counter::MarkedFate, 5).gm(Command::ChooseDice { who: AOI, real: true });
    table.waiving().gm(Command::SpendFate { who: AOI, on: AOI, boon: Boon::Restore { pool: Pool::Hp, points: 1 } });
    let throw = Command::Throw { prompt: table.state.questions[0].prompt, faces: "1111".into() };

    assert_eq!(table.clone().set(AOI, Counter::Hp, 0).refuses(AOI, throw.clone()), "FAT-23");
    assert_eq!(table.by(AOI, throw).of(AOI).hp, 9);
}
