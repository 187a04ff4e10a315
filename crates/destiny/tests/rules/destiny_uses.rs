use crate::kit::*;
use Outcome::*;

fn mark(destiny: Id, purpose: DestinyUse) -> Command {
    Command::MarkDestiny { who: AOI, destiny, purpose, note: "As agreed".into() }
}

fn favour(destiny: Id, difficulty: Difficulty) -> Command {
    Command::AskFavour { who: AOI, destiny, favour: "Lend me the car".into(), difficulty }
}

/// EX-7, DES-6, DES-7, DES-10, AMB-2: a boost adds twice the value and marks a point, win or lose.
#[test]
fn a_boost_is_marked_and_not_yet_deducted() {
    let mut table = Table::new();
    let conviction = table.destiny(Kind::Conviction, "Justice", 8);
    table.digits(7, 5).start(check(AOI, 40).boost(&[conviction])).finish();

    assert_eq!(table.last_check(), (56, 57, Failure));
    assert_eq!(table.ledger(conviction), (8, 1));
}

/// EX-8, DES-8, AMB-1: a Destiny works at its full value until settlement, unless the table says otherwise.
#[test]
fn marks_weaken_a_destiny_only_at_settlement() {
    for (basis, bonuses) in [(DestinyBasis::Allocated, [16, 16, 16]), (DestinyBasis::Remaining, [16, 14, 12])] {
        let mut table = Table::new();
        let conviction =
            table.configure(|settings| settings.destiny_basis = basis).destiny(Kind::Conviction, "Justice", 8);
        let boosted = || check(AOI, 0).boost(&[conviction]);

        assert_eq!([(); 3].map(|()| table.target(boosted())), bonuses);
        assert_eq!(table.settle().ledger(conviction), (5, 0));
        assert_eq!(table.target(boosted()), 10);
    }
}

/// EX-9, AMB-3: a Destiny has as many uses as points, and is gone when they are settled.
#[test]
fn a_destiny_can_be_used_up() {
    let mut table = Table::new();
    let conviction = table.destiny(Kind::Conviction, "Justice", 2);
    table.by(AOI, mark(conviction, DestinyUse::Boost)).by(AOI, mark(conviction, DestinyUse::Boost));
    assert_eq!(table.refuses_plan(check(AOI, 40).boost(&[conviction])), "AMB-3");
    assert!(table.clone().settle().of(AOI).destinies.is_empty());

    table.configure(|settings| settings.allow_overdraw = true).by(AOI, mark(conviction, DestinyUse::Boost));
    assert_eq!(table.ledger(conviction), (2, 3));
}

/// DES-1, DES-5, DES-9, DES-14, DES-15, DES-18, DES-33: what each kind can be marked for.
#[test]
fn each_kind_has_its_uses() {
    use DestinyUse::*;
    let mut table = Table::new();
    for kind in Kind::ALL {
        let destiny = table.destiny(kind, "Something", 9);
        let is_accepted =
            |&purpose: &DestinyUse| table.clone().attempt(&seat_of(AOI), &mark(destiny, purpose), false).is_ok();
        let expected: &[_] = match kind {
            Kind::Conviction | Kind::Initiation | Kind::Fame => &[Boost, IgnoreStatuses, Other],
            Kind::Phobia | Kind::Obsession | Kind::Trauma => &[Boost, IgnoreStatuses, Other],
            Kind::Friendly | Kind::LovedOne => &[Boost, IgnoreStatuses, Cover, Favour, Other],
            Kind::Mentor => &[Boost, IgnoreStatuses, Cover, Favour, CallMentor, Other],
            Kind::Hostile => &[Boost, IgnoreStatuses, Duel, Postpone, Other],
            Kind::Specialty | Kind::Weapon | Kind::Tool => &[Boost, Reroll, IgnoreStatuses, Other],
            Kind::Armour => &[Reroll, IgnoreStatuses, Other],
            Kind::Loss | Kind::Untouchable => &[],
        };
        assert_eq!(DestinyUse::ALL.into_iter().filter(is_accepted).collect::<Vec<_>>(), expected, "{kind:?}");
    }
    assert_eq!(table.of(AOI).destinies.len(), Kind::ALL.len());
}

/// EX-10, DES-13: two Destinies cannot give the same effect, nor one give it twice.
#[test]
fn like_effects_do_not_stack() {
    let mut table = Table::new();
    table.item(Item { name: "Katana".into(), ..Item::default() });
    let slash = table.skill("Slash", 40, |skill| (skill.uses, skill.power) = (Some(ItemKind::Weapon), power(2, 0)));
    let [justice, mercy] =
        [("Justice", 8), ("Mercy", 5)].map(|(name, value)| table.destiny(Kind::Conviction, name, value));
    let (specialty, katana) = (table.destiny(Kind::Specialty, "Slash", 6), table.destiny(Kind::Weapon, "Katana", 4));

    for boosts in [[justice, mercy], [specialty, katana], [justice, justice]] {
        assert_eq!(table.refuses_plan(slash.clone().boost(&boosts)), "DES-13");
    }
}

/// EX-11, DES-43, AMB-5: the best bonus and an extra die can come from different Destinies.
#[test]
fn unlike_effects_combine() {
    let mut table = Table::new();
    let slash = table.skill("Slash", 40, |skill| skill.power = power(2, 0));
    let (conviction, specialty) =
        (table.destiny(Kind::Conviction, "Justice", 10), table.destiny(Kind::Specialty, "Slash", 4));
    table.digits(1, 2).dice(6, &[1, 2, 3]).start(slash.boost(&[conviction, specialty]));

    assert_eq!((table.last_check().0, table.power().chains.len()), (60, 3));
    assert_eq!((table.ledger(conviction), table.ledger(specialty)), ((10, 1), (4, 1)));
}

/// EX-12, DES-11, DES-12: a point sets statuses aside for one time unit, and cures nothing.
#[test]
fn statuses_are_ignored_a_time_unit_at_a_time() {
    let mut table = Table::new();
    let conviction = table.destiny(Kind::Conviction, "Justice", 5);
    table.inflict(AOI, status("Shock", 20));

    for _ in 0..2 {
        assert_eq!(table.by(AOI, mark(conviction, DestinyUse::IgnoreStatuses)).target(check(AOI, 50)), 50);
        table.next_unit();
    }
    assert_eq!((table.target(check(AOI, 50)), table.ledger(conviction)), (30, (5, 2)));
}

/// AMB-7: Destiny ignores every status and Fate ignores one; neither lifts a restraint or a Loss.
#[test]
fn what_ignoring_reaches() {
    let mut table = Table::new();
    let (phobia, _) = (table.destiny(Kind::Phobia, "Fire", 3), table.destiny(Kind::Loss, "Hina", 4));
    let (shock, _) = (table.inflict(AOI, status("Shock", 20)), table.inflict(AOI, status("Poison", 10)));
    let related = || check(AOI, 50).with(|effort| effort.restraints = vec![phobia]);

    assert_eq!(
        table.by(AOI, Command::SpendFate { who: AOI, on: AOI, boon: Boon::IgnoreStatus(shock) }).target(related()),
        33
    );
    assert_eq!(table.by(AOI, mark(phobia, DestinyUse::IgnoreStatuses)).target(related()), 43);
}

/// EX-13, DES-16, DES-17, AMB-8: cult magic needs an initiation of 10 into its own doctrine, and marks nothing.
#[test]
fn cult_magic_has_a_threshold() {
    let mut table = Table::new();
    let rite =
        table.skill("Rite", 50, |skill| (skill.school, skill.doctrine) = (Some(School::CultMagic), "Shinto".into()));
    table.destiny(Kind::Initiation, "Voodoo", 20);
    assert_eq!(table.refuses_plan(rite.clone()), "DES-16");

    let initiation = table.destiny(Kind::Initiation, "Shinto", 10);
    assert_eq!(table.by(AOI, mark(initiation, DestinyUse::Boost)).target(rite.clone()), 50);
    assert_eq!(table.ledger(initiation), (10, 1));
    assert_eq!(table.clone().settle().refuses_plan(rite.clone()), "DES-17");

    let restore = Command::TakeFreePoint { who: AOI, destiny: initiation, direction: Direction::Up };
    assert_eq!(table.settle_to(SettlementStep::FreePoint).by(AOI, restore).settle().target(rite), 50);
}

/// EX-14, DES-19, DES-20, DES-21, DES-22, AMB-9: a phobia weighs on what is related, even as it helps to flee.
#[test]
fn a_restraint_cuts_both_ways() {
    let mut table = Table::new();
    let fire = table.destiny(Kind::Phobia, "Fire", 12);

    assert_eq!(table.target(check(AOI, 50).with(|effort| effort.restraints = vec![fire])), 38);
    assert_eq!(table.target(check(AOI, 50)), 50);
    assert_eq!(
        table.refuses_plan(check(AOI, 50).boost(&[fire]).with(|effort| effort.resisting = Some(fire))),
        "DES-20"
    );
    assert_eq!(table.ledger(fire), (12, 0));
    assert_eq!((table.target(check(AOI, 50).boost(&[fire])), table.ledger(fire)), (62, (12, 1)));
}

/// EX-15, DES-28, DES-29, DES-30, AMB-11: a favour is granted on a low roll, which does not explode, and is asked once.
#[test]
fn favours_cost_a_point_only_when_granted() {
    let cases: [(_, &[u32], _); 3] =
        [(Difficulty::Easy, &[6], 1), (Difficulty::Hard, &[3, 4], 1), (Difficulty::Deadly, &[2, 3, 3], 0)];
    for (difficulty, dice, marked) in cases {
        let mut table = Table::new();
        let (friend, rival) = (table.destiny(Kind::Friendly, "Ren", 7), table.destiny(Kind::Hostile, "Oni", 7));
        assert_eq!(table.dice(6, dice).by(AOI, favour(friend, difficulty)).ledger(friend), (7, marked));
        assert!(table.state.actions.is_empty(), "there is nothing to reroll");

        assert_eq!(table.refuses(AOI, favour(friend, difficulty)), "AMB-11");
        assert_eq!(table.refuses(AOI, favour(rival, difficulty)), "DES-28");
    }
}

/// EX-17, DES-26, DES-27, BASE-27, BASE-28: a friend within reach takes the hit, with their own armour.
#[test]
fn cover_needs_the_gms_word_on_reach() {
    for (in_reach, aoi, ren, marked) in [(true, 16, 40, 1), (false, 30, 20, 0)] {
        let mut table = Table::new();
        let friend =
            table.edit(AOI, |profile| profile.armour = 6).set(AOI, Counter::Hp, 30).destiny(Kind::Friendly, "Ren", 3);
        table.hit(check(ONI, 50).at(REN).dealing(felling(1, 12)), &[6, 2]);
        assert_eq!(table.action().awaited, [AOI, REN]);

        table.react(AOI, Reaction::Cover { target: REN, destiny: friend }).answer(ONI, in_reach).finish();
        assert_eq!((table.of(AOI).hp, table.of(REN).hp, table.ledger(friend)), (aoi, ren, (3, marked)));
        assert_eq!(table.of(AOI).statuses.len(), usize::from(in_reach));
    }
}

/// EX-18, DES-31, DES-32, AMB-14: an enemy can be challenged or put off, for a point each and no roll.
#[test]
fn enmity_calls_or_postpones_the_reckoning() {
    let mut table = Table::new();
    let (rival, friend) = (table.destiny(Kind::Hostile, "Oni", 3), table.destiny(Kind::Friendly, "Ren", 3));
    table.by(AOI, mark(rival, DestinyUse::Duel)).by(AOI, mark(rival, DestinyUse::Postpone));

    assert_eq!(table.ledger(rival), (3, 2));
    assert_eq!(table.refuses(AOI, mark(friend, DestinyUse::Duel)), "DES-31");
    assert_eq!(table.refuses(AOI, mark(friend, DestinyUse::Postpone)), "DES-32");
}

/// EX-20, DES-35, DES-36, DES-37, AMB-10, AMB-16: Loss weighs on every check until the GM ends it.
#[test]
fn a_lost_love_becomes_loss() {
    let mut table = Table::new();
    let (hina, phobia) = (table.destiny(Kind::LovedOne, "Hina", 9), table.destiny(Kind::Phobia, "Fire", 5));
    table.by(AOI, mark(hina, DestinyUse::Boost)).gm(Command::Lose { who: AOI, destiny: hina });

    assert_eq!((table.target(check(AOI, 60)), table.ledger(hina)), (51, (9, 1)));
    assert_eq!(table.target(check(AOI, 60).with(|effort| effort.restraints = vec![phobia])), 46);
    assert_eq!(table.refuses(AOI, mark(hina, DestinyUse::Boost)), "AMB-16");
    assert_eq!(table.gm(Command::HealLoss { who: AOI, destiny: hina }).target(check(AOI, 60)), 60);
}

/// EX-21, DES-40, DES-41: recognition is a free roll under Fame, with more dice for strangers.
#[test]
fn fame_is_rolled_for() {
    use Acquaintance::*;
    let mut table = Table::new();
    let fame = table.destiny(Kind::Fame, "Exorcisms", 6);
    let cases: [(_, &[u32], _); 3] =
        [(SameTrade, &[6], "= 6 Known"), (Connected, &[3, 4], "= 7 Not known"), (Other, &[1, 2, 3], "= 6 Known")];
    for (by, dice, verdict) in cases {
        assert!(
            table
                .dice(6, dice)
                .by(AOI, Command::RollRecognition { who: AOI, destiny: fame, by })
                .said()
                .contains(verdict)
        );
    }
    assert_eq!(table.ledger(fame), (6, 0));
}

/// DES-38, DES-39, AMB-17: Fame has a reason, and modifies a negotiation for free by what the table says.
#[test]
fn fame_sways_a_negotiation() {
    let mut table = Table::new();
    let haggle = || check(AOI, 50).with(|effort| effort.fame = -6);
    let unexplained = Command::WriteDestiny {
        who: AOI,
        destiny: None,
        nature: nature(Kind::Fame, " "),
        value: 6,
        marked: None,
        seen: None,
    };
    assert_eq!((table.refuses(ONI, unexplained), table.refuses_plan(haggle())), ("DES-38", "DES-39"));

    let fame = table.destiny(Kind::Fame, "Fraud", 6);
    assert_eq!((table.target(haggle()), table.ledger(fame)), (44, (6, 0)));
}

/// EX-22, DES-42, DES-45, AMB-18, AMB-19: a specialty boosts and rerolls its own skill, paid for separately.
#[test]
fn a_specialty_boosts_and_rerolls() {
    let mut table = Table::new();
    let (slash, kick) = (table.skill("Slash", 45, |skill| skill.power = power(2, 4)), table.skill("Kick", 45, |_| {}));
    let specialty = table.destiny(Kind::Specialty, "Slash", 6);
    assert_eq!(table.refuses_plan(kick.boost(&[specialty])), "DES-42");

    table.digits(8, 7).start(slash.boost(&[specialty]));
    table.digits(9, 2).dice(6, &[3, 5, 2]).react(AOI, Reaction::RerollWith(specialty));
    assert_eq!(table.checks(), [(57, 78, Failure), (57, 29, Success)]);
    assert_eq!((table.power().total(), table.ledger(specialty)), (14, (6, 2)));
    assert_eq!(table.dice(6, &[1, 1, 1]).react(AOI, Reaction::RerollWith(specialty)).power().total(), 7);
}

/// EX-22, DES-44, DES-48, DES-53: a skill with no power dice gets the bonus and still no dice.
#[test]
fn no_die_is_added_to_none() {
    for (kind, uses) in
        [(Kind::Specialty, ItemKind::Weapon), (Kind::Weapon, ItemKind::Weapon), (Kind::Tool, ItemKind::Tool)]
    {
        let mut table = Table::new();
        table.item(Item { name: "Pride".into(), kind: uses, ..Item::default() });
        let plan = table.skill("Pride", 45, |skill| (skill.uses, skill.power) = (Some(uses), power(0, 4)));
        let destiny = table.destiny(kind, "Pride", 6);

        table.hit(plan.at(ONI).boost(&[destiny]), &[]).finish();
        assert_eq!((table.last_check().0, table.of(ONI).hp), (57, 36), "{kind:?}");
    }
}

/// EX-23, DES-46, DES-47, DES-51, AMB-20, BASE-29: a favourite gun's bonus counts once, and for that gun alone.
#[test]
fn a_favourite_weapon_is_one_weapon() {
    let mut table = Table::new();
    let gun = Item { name: "Uzi".into(), full_auto: Some(10), ..Item::default() };
    table.item(gun.clone());
    let favourite = table.destiny(Kind::Weapon, "Uzi", 5);
    let twin = table.item(Item { ready: false, ..gun });
    let shot = table
        .skill("Shoot", 40, |skill| (skill.uses, skill.power) = (Some(ItemKind::Weapon), power(2, 0)))
        .boost(&[favourite]);

    for (full_auto, target) in [(true, 60), (false, 50)] {
        let mut table = table.clone();
        table.digits(1, 2).dice(6, &[1, 2, 3]).start(Plan { full_auto, ..shot.clone() });
        assert_eq!((table.last_check().0, table.power().chains.len(), table.ledger(favourite)), (target, 3, (5, 1)));
    }
    assert_eq!(table.by(AOI, Command::Equip { who: AOI, item: twin, ready: true }).refuses_plan(shot), "DES-46");
}

/// DES-49, DES-50: a fist can be a favourite weapon under a name of its own, and reroll like one.
#[test]
fn a_fist_can_be_a_favourite_weapon() {
    let mut table = Table::new();
    let fist = table.destiny(Kind::Weapon, "Thunder Fist", 3);
    table.digits(8, 9).start(check(AOI, 40).at(ONI)).digits(1, 2).react(AOI, Reaction::RerollWith(fist));
    assert_eq!((table.last_check(), table.ledger(fist)), ((40, 12, Success), (3, 1)));
}

/// EX-24, DES-52, DES-54: a favourite tool boosts and rerolls a check that uses it.
#[test]
fn a_favourite_tool_boosts_and_rerolls() {
    let mut table = Table::new();
    table.item(Item { name: "Lockpicks".into(), kind: ItemKind::Tool, ..Item::default() });
    let (pick, picks) =
        (table.skill("Pick", 35, |skill| skill.uses = Some(ItemKind::Tool)), table.destiny(Kind::Tool, "Lockpicks", 3));

    table.digits(5, 2).start(pick.boost(&[picks]).with(|effort| effort.mode = Some(Mode::Plain)));
    table.digits(4, 1).react(AOI, Reaction::RerollWith(picks));
    assert_eq!((table.checks(), table.ledger(picks)), (vec![(41, 52, Failure), (41, 41, Success)], (3, 2)));
}

/// EX-25, DES-55, DES-56, DES-57, AMB-21: favourite armour rerolls evasion while it is worn, and boosts nothing.
#[test]
fn favourite_armour_only_rerolls() {
    let mut table = Table::new();
    let key = table.item(Item { name: "Coat".into(), kind: ItemKind::Armour, ..Item::default() });
    let coat = table.destiny(Kind::Armour, "Coat", 4);
    assert_eq!(
        table.clone().digits(8, 9).start(check(AOI, 30)).refuses_reaction(AOI, Reaction::RerollWith(coat)),
        "DES-56"
    );

    table.digits(1, 2).start(check(ONI, 50).at(AOI));
    let effort = Effort { boosts: vec![coat], ..Effort::default() };
    assert_eq!(table.refuses(AOI, Command::Roll { prompt: table.action().prompt, effort }), "DES-55");
    assert_eq!(table.digits(8, 5).roll(|_| {}).last_check(), (30, 58, Failure));

    let take_off = Command::Equip { who: AOI, item: key, ready: false };
    assert_eq!(table.clone().by(AOI, take_off).refuses_reaction(AOI, Reaction::RerollWith(coat)), "DES-57");
    table.digits(7, 1).react(AOI, Reaction::RerollWith(coat));
    assert_eq!((table.last_check(), table.ledger(coat)), ((30, 17, Success), (4, 1)));
}

/// EX-26, DES-58, DES-59, AMB-22: an untouchable Destiny still weighs, and is used or changed only by the GM's leave.
#[test]
fn an_untouchable_destiny_is_out_of_reach() {
    let mut table = Table::new();
    let trauma = table.hold(AOI, Nature { untouchable: true, ..nature(Kind::Trauma, "The fire") }, 7);
    assert_eq!(table.refuses_plan(check(AOI, 50).boost(&[trauma])), "DES-58");
    assert_eq!(table.target(check(AOI, 50).with(|effort| effort.restraints = vec![trauma])), 43);
    assert_eq!(table.waiving().gm(mark(trauma, DestinyUse::Boost)).ledger(trauma), (7, 1));

    table
        .settle_to(SettlementStep::FreePoint)
        .by(AOI, Command::TakeFreePoint { who: AOI, destiny: trauma, direction: Direction::Down });
    assert_eq!(table.ledger(trauma), (6, 0));
    assert_eq!(table.answer(ONI, true).ledger(trauma), (5, 0));
}

/// DES-19: a restraint that the GM holds to be related weighs on a check whatever the player declares, and only once.
#[test]
fn the_gm_imposes_a_restraint() {
    let mut table = Table::new();
    let fire = table.destiny(Kind::Phobia, "Fire", 12);
    let (who, rating, title) = (vec![AOI], Rating::Typed(50), "".into());
    table.gm(Command::CallCheck(Call { who, rating, title, modifier: 0, mode: None, restraints: vec![fire] }));

    assert_eq!(table.clone().digits(0, 0).roll(|_| {}).last_check().0, 38);
    assert_eq!(table.digits(0, 0).roll(|effort| effort.restraints = vec![fire]).last_check().0, 38);
}

/// DES-9: a use that was agreed with the GM marks a point, with its words in the journal.
#[test]
fn a_destiny_can_have_a_use_of_its_own() {
    let mut table = Table::new();
    let destiny = table.destiny(Kind::Conviction, "Justice", 4);
    let other = keyed(table.ledger_seen_by(AOI).destinies.remove(0).marks, "df-use-other");
    assert_eq!(table.refusal(AOI, command_of(&other)).ground, Ground::Invalid);

    table.by(AOI, command_with(&other, [("/note", json!("Stands up once more"))]));
    assert!(table.said().contains("Stands up once more"));
    assert_eq!(table.ledger(destiny), (4, 1));
}

/// DES-10, DES-49, DES-52, DES-54: a favourite weapon or tool in hand boosts and rerolls a defence.
#[test]
fn a_favourite_item_helps_a_defence() {
    for (kind, item) in [(Kind::Weapon, ItemKind::Weapon), (Kind::Tool, ItemKind::Tool)] {
        let mut table = Table::new();
        let key =
            table.edit(AOI, |it| it.defence = 40).item(Item { name: "Pride".into(), kind: item, ..Item::default() });
        let favourite = table.destiny(kind, "Pride", 5);
        let roll = keyed(table.digits(1, 2).start(check(ONI, 50).at(AOI)).view(AOI).prompts.remove(0).offers, "roll");
        assert_eq!(choices(&roll.slots, "/effort/boosts")[0].value, json!(favourite));
        let defend =
            command_with(&roll, [("/effort/guard", json!(Guard::Defend)), ("/effort/boosts", json!([favourite]))]);
        let put_away = Command::Equip { who: AOI, item: key, ready: false };
        assert_eq!(table.clone().by(AOI, put_away).refuses(AOI, defend.clone()), "DES-46");

        let reroll = keyed(table.digits(8, 9).by(AOI, defend).view(AOI).prompts.remove(0).offers, "reroll-with");
        table.digits(4, 5).by(AOI, command_of(&reroll));
        assert_eq!((table.last_check(), table.ledger(favourite)), ((50, 45, Success), (5, 2)));
    }
}
