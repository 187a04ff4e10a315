use crate::kit::*;

fn armoured(points: u16) -> Table {
    let mut table = Table::new();
    table.edit(ONI, |profile| profile.armour = points);
    table
}

fn blow(power: Power) -> Plan {
    check(AOI, 50).at(ONI).dealing(power)
}

/// EX-5, BASE-12, BASE-13, BASE-14, BASE-15: sixes explode and trigger side effects, and armour comes off the power.
#[test]
fn sixes_explode_and_armour_subtracts() {
    for (armour, damage) in [(7, 15), (30, 0)] {
        let mut table = armoured(armour);
        let roll = table.hit(blow(felling(2, 5)), &[6, 6, 2, 3]).power();
        assert_eq!((roll.chains.clone(), roll.total(), roll.triggers()), (vec![vec![6, 6, 2], vec![3]], 22, 2));

        assert_eq!(table.finish().of(ONI).hp, 40 - damage);
        assert_eq!(table.of(ONI).statuses[0].status, status("Knockdown", 0));
    }
}

/// BASE-17: a critical hit does no more than any other.
#[test]
fn a_critical_is_only_announced() {
    let mut table = armoured(0);
    assert_eq!(table.digits(1, 1).start(blow(power(0, 9))).last_check().2, Outcome::Critical);
    assert_eq!(table.take_it().finish().of(ONI).hp, 31);
}

/// BASE-18: a miss ends the attack, an evasion avoids it, and a defence takes some damage off.
#[test]
fn hit_then_evasion_then_power() {
    let mut table = armoured(0);
    table.edit(ONI, |profile| (profile.defence, profile.defence_points) = (60, 4));

    assert_eq!(table.digits(8, 9).start(blow(power(1, 5))).finish().checks().len(), 1);
    table.digits(1, 2).start(blow(power(1, 5))).digits(2, 3).roll(|_| {});
    assert_eq!((table.state.actions.len(), table.of(ONI).hp), (0, 40));
    table.digits(1, 2).start(blow(power(1, 5))).digits(5, 4).dice(6, &[5]).roll(|effort| effort.guard = Guard::Defend);
    assert_eq!(table.finish().of(ONI).hp, 40 - (10 - 4));
}

#[test]
fn several_targets_evade_apart_and_share_the_power_roll() {
    let mut table = Table::new();
    table.edit(REN, |profile| profile.armour = 3);
    let sweep = check(ONI, 50).at(AOI).at(REN).dealing(power(1, 6));

    table.digits(1, 2).start(sweep.clone()).take_it().dice(6, &[4]).take_it().finish();
    assert_eq!((table.of(AOI).hp, table.of(REN).hp), (30, 33));
    table.digits(1, 2).start(sweep).digits(0, 1).roll(|_| {}).dice(6, &[4]).take_it().finish();
    assert_eq!((table.of(AOI).hp, table.of(REN).hp), (30, 26));
}

#[test]
fn the_multiplier_comes_from_the_sheet_or_from_the_gm() {
    use Affinity::*;
    let outcomes =
        [(Normal, 11, 40), (Weak, 2, 40), (Resist, 16, 40), (Null, 20, 40), (Absorb, 29, 40), (Reflect, 20, 29)];
    for (affinity, oni, aoi) in outcomes {
        let fire = blow(Power { element: "Fire".into(), ..power(0, 11) });
        let (mut listed, mut ruled) = (armoured(2), armoured(2));
        listed.edit(ONI, |profile| profile.affinities.push(ElementAffinity { element: "fire".into(), affinity }));

        listed.set(ONI, Counter::Hp, 20).hit(fire.clone(), &[]);
        ruled.set(ONI, Counter::Hp, 20).hit(fire, &[]).react(ONI, Reaction::Multiply(affinity));
        for mut table in [listed, ruled] {
            assert_eq!((table.finish().of(ONI).hp, table.of(AOI).hp), (oni, aoi), "{affinity:?}");
        }
    }
}

#[test]
fn healing_is_not_evaded() {
    let mut table = Table::new();
    let dia = table.skill("Dia", 50, |skill| (skill.effect, skill.power) = (Effect::Heal, power(1, 4)));
    table.set(REN, Counter::Hp, 10).digits(1, 2).dice(6, &[3]).start(dia.at(REN)).finish();
    assert_eq!(table.of(REN).hp, 17);
}

#[test]
fn only_those_who_can_answer_are_asked() {
    let mut table = Table::new();
    assert_eq!(table.digits(8, 9).start(check(AOI, 50)).action().awaited, [AOI]);
    assert_eq!(
        table.refusal(REN, Command::Pass { prompt: table.action().prompt, who: vec![AOI] }).ground,
        Ground::Forbidden
    );

    // Ren could still pay for her, so her consent keeps the roll open. Once he cannot, it stands.
    assert_eq!(table.set(AOI, Counter::Fate, 0).action().awaited, [AOI]);
    assert!(table.set(REN, Counter::Fate, 1).state.actions.is_empty());
}

#[test]
fn an_answer_to_dice_that_have_changed_is_stale() {
    let mut table = Table::new();
    let prompt = table.digits(8, 9).start(check(AOI, 50)).action().prompt;
    table.digits(7, 9).react(AOI, Reaction::Reroll);
    assert_eq!(
        table.refusal(AOI, Command::React { prompt, who: AOI, reaction: Reaction::Reroll }).ground,
        Ground::Stale
    );
}

#[test]
fn a_hurried_series_rolls_on_until_somebody_has_a_choice() {
    let mut table = Table::new();
    let flurry = Plan { repeats: 2, ..check(ONI, 50).at(AOI).dealing(power(0, 5)).with(|effort| effort.hurry = true) };

    table.digits(1, 2).digits(8, 9).digits(1, 3).start(flurry);
    assert_eq!((table.checks().len(), table.action().roller()), (3, AOI));
    table.roll(|effort| (effort.guard, effort.hurry) = (Guard::TakeIt, true)).finish();
    assert_eq!(table.of(AOI).hp, 30);
}

#[test]
fn the_gm_can_adjust_or_call_off_what_is_on_the_table() {
    let mut table = armoured(0);
    let adjust =
        |table: &Table, who, by| Command::React { prompt: table.action().prompt, who, reaction: Reaction::Adjust(by) };
    table.digits(5, 6).start(blow(power(1, 0)));
    assert_eq!(table.refusal(AOI, adjust(&table, AOI, 10)).ground, Ground::Forbidden);

    table.gm(adjust(&table, AOI, 10)).dice(6, &[3]).take_it();
    table.gm(adjust(&table, AOI, 4)).pass();
    table.gm(adjust(&table, ONI, -2));
    assert_eq!(table.clone().finish().of(ONI).hp, 40 - (3 + 4 - 2));
    assert_eq!(table.gm(Command::CallOff { prompt: table.action().prompt }).finish().of(ONI).hp, 40);
}

/// BASE-18: each target evades for itself, and one answer from the GM rolls for every foe that has no other choice.
#[test]
fn a_crowd_evades_on_one_answer() {
    let mut table = Table::new();
    for (name, starting_fate) in [("Imp", 0), ("Boss", 3)] {
        let profile = Box::new(Profile { name: name.into(), starting_fate, ..Profile::default() });
        table.gm(Command::AddCharacter { profile, arrival: Arrival { side: Side::Foe, ..Arrival::default() } });
    }
    let [imp, boss] = [3, 4].map(|place| table.state.characters[place].id);
    table.digits(1, 0).start(blow(power(0, 9)).at(imp).at(boss));
    table.digits(1, 0).digits(2, 0).roll(|effort| effort.hurry = true);

    assert_eq!(table.checks()[1..], [(30, 1, Outcome::Success), (20, 2, Outcome::Success)]);
    assert_eq!(table.action().awaited, [boss]);
}

/// FAT-10, BASE-18, BASE-22: each skill of a chain keeps its own reach.
#[test]
fn a_chain_keeps_each_skills_reach() {
    let mut table = Table::new();
    let imp = table.add("Imp", Side::Foe);
    let sweep = table.skill("Sweep", 50, |skill| (skill.area, skill.power) = (true, power(0, 5)));
    let stab = table.skill("Stab", 50, |skill| skill.power = power(0, 10));
    let [sweep_key, stab_key] = [0, 1].map(|place| table.of(AOI).profile.skills[place].key);
    let hp_after = |plan: Plan| {
        let mut table = table.clone();
        table.digits(1, 2).start(plan).digits(1, 2).roll(|_| {});
        while matches!(table.action().stage, Stage::Declare(_)) {
            table.take_it();
        }
        [ONI, imp].map(|foe| table.finish().of(foe).hp)
    };

    let chained = Plan { chain: vec![stab_key], ..sweep.at(ONI).at(imp) };
    let preview = table.preview(AOI, &Command::Check(Box::new(chained.clone())));
    assert_eq!(preview.details.last().unwrap(), "Sweep → Oni, Imp · Stab → Oni");
    assert_eq!(hp_after(chained.clone()), [25, 35]);
    assert_eq!(hp_after(Plan { chain_targets: vec![imp], ..chained }), [35, 25]);
    assert_eq!(
        hp_after(Plan { chain: vec![sweep_key], chain_targets: vec![ONI, imp], ..stab.clone().at(imp) }),
        [35, 25]
    );
    assert_eq!(table.refuses_plan(stab.at(ONI).at(imp)), "BASE-22");
}

/// A player's undo could not take back what they learned of a foe with secret numbers.
#[test]
fn an_answer_that_tells_of_a_secret_foe_is_marked_as_revealing() {
    for (exposure, is_secret) in [(Exposure::Veiled, true), (Exposure::Open, false)] {
        let mut table = Table::new();
        table.state.characters[2].exposure = exposure;
        let reveals = |table: &mut Table, command: &dyn Fn(Id) -> Command| {
            table.attempt(&seat_of(AOI), &command(table.action().prompt), false).unwrap().revealed
        };
        let pass = |prompt| Command::Pass { prompt, who: vec![AOI] };
        let take_it = |prompt| Command::Roll { prompt, effort: Effort { guard: Guard::TakeIt, ..Effort::default() } };

        assert!(!reveals(table.clone().digits(8, 9).start(blow(power(1, 0))), &pass));
        assert_eq!(reveals(table.clone().hit(blow(power(1, 0)), &[3]), &pass), is_secret);
        assert_eq!(reveals(table.digits(1, 2).start(check(ONI, 50).at(AOI).dealing(power(0, 9))), &take_it), is_secret);
    }
}
