//! The odds on offers and previews, against playing every roll that the dice could give.

use dice::Chance;
use table::{Input, Offer, Ruleset};

use crate::kit::*;
use crate::odds::reaches;

/// Plays `roll` once for each pair of digits, and counts those that leave the last check a success.
fn successes(table: &Table, roll: impl Fn(&mut Table)) -> Chance {
    Chance::of_pairs(10, 10, |first, second| {
        let mut table = table.clone();
        roll(table.digits(first - 1, second - 1));
        table.last_check().2.succeeded()
    })
}

fn answer(table: &Table, who: Id, key: &str) -> Offer {
    let prompt = Destiny::view(&table.state, &seat_of(who), english()).prompts.remove(0);
    prompt.offers.into_iter().find(|offer| offer.key == format!("{key}-by-{}", who.0)).unwrap()
}

/// The Oni, whom Aoi hates enough to spend Fate against.
fn feud(exposure: Exposure) -> Table {
    let mut table = Table::new();
    table.destiny(Kind::Hostile, "Oni", 5);
    if exposure == Exposure::Open {
        table.gm(Command::Expose { who: ONI, exposure });
    }
    table
}

/// BASE-3, BASE-4, BASE-5: whoever picks a mode sees the chance in each.
#[test]
fn each_mode_of_a_check() {
    let table = Table::new();
    let plan = |mode| check(AOI, 37).with(|effort| (effort.mode, effort.fate) = (Some(mode), 1));
    let [plain, swap, reverse] = Mode::ALL.map(|mode| successes(&table, |table| _ = table.start(plan(mode))));

    let preview = table.preview(AOI, &Command::Check(Box::new(plan(Mode::Reverse))));
    let [plain, swap, last] = [&plain, &swap, &reverse].map(|chance| chance.percent(0));
    assert_eq!(preview.details[2], format!("Plain {plain} · Swap {swap} · Reverse swap {last}"));
    assert_eq!(preview.chance, Some(reverse));
}

/// BASE-11, DES-19: the GM sees each roller's chance before asking, and the table sees it while it waits.
#[test]
fn a_called_check() {
    let mut table = Table::new();
    let restraints = vec![table.destiny(Kind::Phobia, "Fire", 12)];
    let rating = Rating::Attribute(Attribute::Will);
    let call =
        Call { who: vec![REN, AOI], rating, title: "".into(), modifier: 25, mode: Some(Mode::Plain), restraints };
    let preview = table.preview(ONI, &Command::CallCheck(call.clone()));
    let aoi = successes(table.gm(Command::CallCheck(call)), |table| _ = table.roll(|_| {}));

    assert_eq!(preview.details, [format!("Ren 46% · Aoi {}", aoi.percent(0))]);
    assert_eq!(Destiny::view(&table.state, &Seat::Screen, english()).prompts[1].chance, Some(aoi));
}

/// FAT-6, AMB-19: a reroll keeps the check's modifiers.
#[test]
fn a_reroll() {
    let mut table = Table::new();
    table.digits(9, 8).start(check(AOI, 25).with(|effort| effort.fate = 1));

    let played = successes(&table, |table| _ = table.react(AOI, Reaction::Reroll));
    assert_eq!(answer(&table, AOI, "reroll").chance, Some(played));
}

/// FAT-26: a forced reroll shows the chance that it fails, unless the enemy's numbers are secret.
#[test]
fn a_forced_reroll() {
    let [open, veiled] = [Exposure::Open, Exposure::Veiled].map(|exposure| {
        let mut table = feud(exposure);
        table.digits(3, 3).start(check(ONI, 60).at(AOI));
        table
    });

    let played = successes(&open, |table| _ = table.react(AOI, Reaction::ForceReroll));
    assert_eq!(answer(&open, AOI, "force-reroll").chance, Some(played.complement()));
    assert_eq!(answer(&veiled, AOI, "force-reroll").chance, None);
}

/// FAT-7, BASE-12: rerolled power shows its chance to do better, however far the dice explode.
#[test]
fn a_power_reroll() {
    for (faces, fixed, to_beat) in [(&[1, 1][..], 5, 2), (&[6, 6, 2, 3], 5, 17), (&[1, 2], -9, 9)] {
        let mut table = Table::new();
        table.hit(check(AOI, 50).at(ONI).dealing(power(2, fixed)), faces);

        let shown = answer(&table, AOI, "reroll").chance.unwrap();
        assert!((shown.to_f64() - reaches(2, to_beat + 1)).abs() < 1e-12, "{faces:?}");
    }
}

/// FAT-13, FAT-27: a turned die shows what the power becomes. A new 6 explodes, so that is an average.
/// The die on offer is the one that changes most.
#[test]
fn a_turned_die() {
    let mut table = Table::new();
    table.hit(check(AOI, 50).at(ONI).dealing(power(2, 5)), &[1, 4]);
    let explosion: f64 = (1..200).map(|total| reaches(1, total)).sum();
    let average = format!("1 Fate · Power {:.1} on average", 6.0 + 4.0 + 5.0 + explosion);
    assert_eq!(answer(&table, AOI, "six").detail, Some(average));

    let mut table = feud(Exposure::Veiled);
    table.hit(check(ONI, 50).at(AOI).dealing(power(2, 10)), &[6, 1, 6, 6, 3]);
    assert_eq!(answer(&table, AOI, "one").detail.unwrap(), "2 Fate · Power 18");
}

/// BASE-15, BASE-18: an attack on an open sheet shows its chance to get through, and to bring the target down.
#[test]
fn the_stakes_of_an_attack() {
    let mut table = Table::new();
    table.edit(AOI, |profile| profile.armour = 3).set(AOI, Counter::Hp, 9);
    let attack = |who, target| check(who, 60).at(target).dealing(power(2, 1));
    let hits = successes(&table, |table| _ = table.start(attack(ONI, AOI)));
    let evades = successes(table.clone().digits(1, 0).start(attack(ONI, AOI)), |table| _ = table.roll(|_| {}));
    let lands = hits.to_f64() * (1.0 - evades.to_f64());

    let stakes =
        |who, target| table.preview(who, &Command::Check(Box::new(attack(who, target)))).details.pop().unwrap();
    let (lands, fells) = (100.0 * lands, 100.0 * lands * reaches(2, 9 + 3 - 1));
    assert_eq!(stakes(ONI, AOI), format!("{lands:.0}% to get through to Aoi · {fells:.0}% to bring them down"));
    assert_eq!(stakes(AOI, ONI), "Power 2d6 +1 · 9.4 on average");
}

/// DES-28, DES-29: each size of favour shows its chance.
#[test]
fn a_favour() {
    let mut table = Table::new();
    table.destiny(Kind::Friendly, "Ren", 5);
    let menus = Destiny::view(&table.state, &seat_of(AOI), english()).actions.remove(0).menus;
    let favour = menus.into_iter().flat_map(|menu| menu.offers).find(|offer| offer.key == "df-use-favour").unwrap();
    let choices = |input: &Input| if let Input::One { choices } = input { choices.clone() } else { Vec::new() };
    let sizes = choices(&choices(&favour.slots[0].input)[0].slots[0].input);

    let granted = |dice: u32| {
        let sum = |roll: u32| (0..dice).map(|die| roll / 6_u32.pow(die) % 6 + 1).sum::<u32>();
        Some(Chance::of((0..6_u32.pow(dice)).map(|roll| sum(roll) <= 5)))
    };
    assert_eq!(sizes.into_iter().map(|size| size.chance).collect::<Vec<_>>(), [1, 2, 3].map(granted));
}
