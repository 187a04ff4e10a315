use crate::kit::*;

fn buy(purchase: Purchase) -> Command {
    Command::Buy { who: AOI, purchase }
}

fn skill(school: School, level: u8, teachers_price: u16) -> Command {
    let skill = Skill { name: "Agilao".into(), school: Some(school), level, stage: 2, mp: 12, ..Skill::default() };
    buy(Purchase::Skill { skill: Box::new(skill), teachers_price })
}

fn training(training: Training, steps: u16, partner: u16) -> Command {
    buy(Purchase::Attribute { attribute: Attribute::Will, training, steps, partner })
}

fn destiny(target: Target, direction: Direction, fate: u16) -> Command {
    buy(Purchase::Destiny { target, direction, fate })
}

fn background(origin: Origin, kind: Kind, value: u16) -> Command {
    buy(Purchase::Background { origin, destiny: Some(Grant { nature: nature(kind, "Hina"), value }) })
}

fn with_will(value: u16) -> Table {
    let mut table = Table::between_scenarios();
    table.edit(AOI, |profile| profile.attributes.extend([(Attribute::Will, value)]));
    table
}

fn price(table: &Table, command: Command) -> u16 {
    table.fate(AOI).0 - table.clone().gm(command).fate(AOI).0
}

fn for_sale(table: &Table, key: &str) -> table::Offer {
    keyed(offers_in(table.ledger_seen_by(AOI).menus), key)
}

fn gms_answer(table: &Table, key: &str) -> table::Offer {
    keyed(table.view(ONI).prompts.remove(0).offers, key)
}

fn psychic() -> Table {
    let mut table = Table::between_scenarios();
    table.edit(AOI, |profile| (profile.stage, profile.schools) = (3, [School::Psychic].into()));
    table
}

/// EX-47, FAT-31, FAT-32, AMB-37, BASE-21: a skill costs level × stage × 2 in one's own school, and × 4 in the other four.
#[test]
fn a_skills_price_depends_on_its_school() {
    let mut table = psychic();
    assert_eq!(School::ALL.map(|school| price(&table, skill(school, 3, 0))), [24, 24, 24, 24, 12]);
    assert_eq!(
        table.preview(AOI, &skill(School::Psychic, 3, 0)).details,
        ["Price 12 · Fate 40 → 28", "Level 3 × stage 2 × 2 = 12"]
    );

    table.configure(|settings| settings.skill_price_stage = PriceStage::Character);
    assert_eq!([School::Psychic, School::HighTech].map(|school| price(&table, skill(school, 3, 0))), [18, 36]);
    let details = table.edit(AOI, |profile| profile.stage = 1).preview(AOI, &skill(School::Psychic, 3, 0)).details;
    assert!(details[2].contains("above your stage"));
}

/// EX-47, FAT-33, AMB-38: a skill from another school costs double MP, until that school is learned.
#[test]
fn an_outside_skill_costs_double_mp() {
    let mut table = psychic();
    let plan =
        Plan::new(AOI, Rating::Skill(table.by(AOI, skill(School::HighTech, 3, 0)).of(AOI).profile.skills[0].key));
    let mp_after = |table: &Table| table.clone().digits(0, 0).start(plan.clone()).of(AOI).mp;

    assert_eq!(mp_after(&table), 30 - 24);
    assert_eq!(mp_after(table.edit(AOI, |profile| profile.schools.extend([School::HighTech]))), 30 - 12);
}

/// EX-47, FAT-34, AMB-38: the GM can grant a teacher's price, up to the list price.
#[test]
fn a_teacher_lowers_the_price() {
    let mut table = psychic();
    assert_eq!(table.refuses(AOI, skill(School::Psychic, 3, 13)), "AMB-38");
    assert_eq!(table.by(AOI, skill(School::Psychic, 3, 8)).fate(AOI), (40, 0));
    assert_eq!(table.answer(ONI, true).fate(AOI), (32, 0));
}

/// EX-48, FAT-35, BASE-30: a point of Fate buys two skill points, which are only counted.
#[test]
fn fate_buys_skill_points() {
    let mut table = Table::between_scenarios();
    table.by(AOI, buy(Purchase::SkillPoints { fate: 3 }));
    assert_eq!((table.of(AOI).skill_points, table.fate(AOI)), (6, (37, 0)));
}

/// EX-49, FAT-36, DES-65, AMB-26: each point moves a named Destiny by its own 1d3, up or down.
#[test]
fn fate_moves_a_destiny() {
    let mut table = Table::between_scenarios();
    let (justice, fire) = (table.destiny(Kind::Conviction, "Justice", 4), table.destiny(Kind::Phobia, "Fire", 2));
    table.dice(3, &[3, 1]).by(AOI, destiny(Target::Held(justice), Direction::Up, 2));
    assert_eq!((table.ledger(justice), table.fate(AOI)), ((8, 0), (38, 0)));

    table.dice(3, &[3]).by(AOI, destiny(Target::Held(fire), Direction::Down, 1));
    assert_eq!((table.of(AOI).destiny(fire).is_err(), table.fate(AOI)), (true, (37, 0)));
}

/// EX-49, FAT-37, FAT-38, FAT-39, AMB-39: a new Destiny must follow from the last scenario, except at creation.
#[test]
fn a_new_destiny_is_put_to_the_gm() {
    let new = || destiny(Target::New(nature(Kind::Conviction, "Revenge")), Direction::Up, 1);
    let result = |table: &mut Table| (table.of(AOI).destinies.first().map(|destiny| destiny.value), table.fate(AOI).0);

    assert_eq!(result(Table::between_scenarios().by(AOI, new()).answer(ONI, false)), (None, 40));
    assert_eq!(result(Table::between_scenarios().by(AOI, new()).dice(3, &[2]).answer(ONI, true)), (Some(2), 39));
    assert_eq!(result(Table::at_creation(40).dice(3, &[2]).by(AOI, new())), (Some(2), 39));
}

/// EX-50, FAT-40, FAT-42, FAT-43, FAT-44, FAT-45, FAT-46: five ways to raise an attribute by 1, at five prices.
#[test]
fn training_is_priced_by_its_method() {
    let mut table = with_will(27);
    assert_eq!(Training::ALL.map(|method| price(&table, training(method, 1, 28))), [4, 6, 8, 10, 27]);
    assert_eq!(table.refuses(AOI, training(Training::Partner, 1, 27)), "FAT-44");
    assert_eq!(
        table.by(AOI, training(Training::Books, 1, 0)).answer(ONI, true).of(AOI).profile.attribute(Attribute::Will),
        28
    );
}

/// EX-51, FAT-41: a bonus of 0 counts as 1.
#[test]
fn the_basis_is_at_least_one() {
    assert_eq!(Training::ALL.map(|method| price(&with_will(8), training(method, 1, 9))), [2, 3, 4, 5, 8]);
}

/// EX-52, AMB-40: each step is priced from the value before it, and never below 1.
#[test]
fn steps_are_priced_one_by_one() {
    assert_eq!(price(&with_will(29), training(Training::Teacher, 2, 0)), 6 + 9);
    assert_eq!(price(&with_will(0), training(Training::Unaided, 1, 0)), 1);
}

/// EX-53, FAT-30, FAT-47, AMB-36: purchases have their times, and attributes are not for creation.
#[test]
fn purchases_have_their_times() {
    let mut creation = Table::at_creation(40);
    assert_eq!(creation.refuses(AOI, training(Training::Books, 1, 0)), "FAT-47");
    assert_eq!(price(&creation, skill(School::Psychic, 1, 0)), 8);

    let mut table = Table::new();
    let justice = Target::Held(table.destiny(Kind::Conviction, "Justice", 4));
    let points = || buy(Purchase::SkillPoints { fate: 1 });
    for command in
        [skill(School::Psychic, 1, 0), training(Training::Books, 1, 0), points(), destiny(justice, Direction::Up, 1)]
    {
        assert_eq!(table.refuses(AOI, command), "FAT-30");
    }
    assert_eq!(price(table.gm(Command::Awaken { who: AOI }), points()), 1);
    assert_eq!(table.by(AOI, Command::FinishGrowing { who: AOI }).refuses(AOI, points()), "FAT-30");
}

/// EX-53, AMB-28: a purchase is paid at once, outside the cap, from Fate that is not marked.
#[test]
fn a_purchase_leaves_marked_fate_alone() {
    let mut table = Table::new();
    table.set(AOI, Counter::Fate, 15).set(AOI, Counter::MarkedFate, 5).dice(3, &[1]).gm(Command::LevelUp { who: AOI });

    assert_eq!(table.refuses(AOI, buy(Purchase::SkillPoints { fate: 12 })), "AMB-28");
    assert_eq!(table.by(AOI, buy(Purchase::SkillPoints { fate: 10 })).fate(AOI), (5, 5));
    assert_eq!(table.settle().fate(AOI), (0, 0));
}

/// EX-54, FAT-49, FAT-50, FAT-51: a background's price covers its Destiny, and more is bought separately.
#[test]
fn a_background_brings_its_destiny() {
    let mut table = Table::at_creation(40);
    assert_eq!(table.refuses(AOI, background(Origin::LovedOne, Kind::LovedOne, 11)), "FAT-51");
    let hina = table.by(AOI, background(Origin::LovedOne, Kind::LovedOne, 10)).of(AOI).destinies[0].id;
    assert_eq!((table.ledger(hina).0, table.fate(AOI).0), (10, 30));

    table.dice(3, &[2]).by(AOI, destiny(Target::Held(hina), Direction::Up, 1));
    assert_eq!((table.ledger(hina).0, table.fate(AOI).0), (12, 29));
}

/// EX-54, FAT-48, AMB-41, BASE-32: the listed backgrounds, which need the GM's leave except at a turning point.
#[test]
fn backgrounds_are_put_to_the_gm() {
    let listed = [(Origin::LovedOne, 10), (Origin::Mentor, 10), (Origin::ExpertContact, 5)];
    for (origin, both) in listed {
        assert_eq!(price(&Table::between_scenarios(), background(origin.clone(), Kind::Friendly, both)), both);
        assert_eq!(Table::new().refuses(AOI, background(origin, Kind::Friendly, both + 1)), "FAT-51");
    }
    let mentor = || background(Origin::Mentor, Kind::Mentor, 10);
    for mut table in [Table::new(), Table::between_scenarios()] {
        assert_eq!(table.clone().gm(Command::Awaken { who: AOI }).by(AOI, mentor()).of(AOI).backgrounds.len(), 1);
        assert!(table.by(AOI, mentor()).of(AOI).backgrounds.is_empty());
        assert_eq!(table.answer(ONI, true).of(AOI).backgrounds.len(), 1);
    }
}

/// BASE-33: a mentor can be called in for a point.
#[test]
fn a_mentor_can_be_called_in() {
    let mut table = Table::between_scenarios();
    let destiny = table.gm(background(Origin::Mentor, Kind::Mentor, 10)).of(AOI).destinies[0].id;
    assert_eq!(
        table
            .by(AOI, Command::MarkDestiny { who: AOI, destiny, purpose: DestinyUse::CallMentor, note: "".into() })
            .ledger(destiny),
        (10, 1)
    );
}

/// EX-55, FAT-52, FAT-53, FAT-54, AMB-42: a negative background pays only at creation, and costs its size to be rid of.
#[test]
fn negative_backgrounds() {
    let debt = || buy(Purchase::Burden { name: "Debt".into(), size: 5 });
    assert_eq!(Table::at_creation(40).by(AOI, debt()).answer(ONI, true).fate(AOI).0, 45);
    let mut table = Table::between_scenarios();
    assert_eq!(table.by(AOI, debt()).answer(ONI, true).fate(AOI).0, 40);

    let background =
        table.gm(Command::BeginScenario { title: "".into(), opening: "".into() }).of(AOI).backgrounds[0].id;
    let buy_off = |reason: &str| buy(Purchase::BuyOff { background, reason: reason.into() });
    assert_eq!(table.refuses(AOI, buy_off("")), "FAT-53");
    table.by(AOI, buy_off("The reward paid it")).answer(ONI, true);
    assert_eq!((table.fate(AOI).0, table.of(AOI).backgrounds.len()), (35, 0));
}

/// BASE-13, BASE-22: a skill bought with only its name typed deals damage, and its form shows its power.
#[test]
fn a_bought_attack_has_power() {
    let mut table = Table::between_scenarios();
    let sale = for_sale(&table, "buy-skill");
    let attack =
        choices(&sale.slots, "/purchase/skill/skill/effect").iter().find(|it| it.value == json!(Effect::Attack));
    let shown: Vec<_> = sale.slots.iter().chain(&attack.unwrap().slots).filter(|slot| !slot.minor).collect();
    for field in ["power/dice", "uses", "hits", "area", "power/element"] {
        assert!(shown.iter().any(|slot| slot.field.ends_with(field)), "{field}");
    }

    table.by(AOI, command_with(&sale, [("/purchase/skill/skill/name", json!("Kick"))]));
    let kick = Plan::new(AOI, Rating::Skill(table.of(AOI).profile.skills[0].key));
    assert_eq!(table.hit(kick.at(ONI), &[4]).finish().of(ONI).hp, 36);
}

/// FAT-49, FAT-50: the GM agrees to an unlisted background's terms, or changes them, even at creation.
#[test]
fn unlisted_terms_are_the_gms() {
    let mut table = Table::at_creation(40);
    table.by(AOI, background(Origin::Other { name: "Chosen".into(), price: 0, allowance: 100 }, Kind::Conviction, 100));
    assert!(table.of(AOI).destinies.is_empty());
    assert!(table.view(ONI).prompts[0].details.contains(&"Comes with Conviction: Hina, at 100".to_owned()));

    let terms =
        [("/purchase/background/origin/other/price", json!(8)), ("/purchase/background/destiny/value", json!(6))];
    let changed = command_with(&gms_answer(&table, "terms"), terms);
    assert_eq!(table.refusal(AOI, changed.clone()).ground, Ground::Forbidden);
    table.gm(changed);
    assert_eq!((table.fate(AOI).0, table.of(AOI).destinies[0].value, table.state.questions.len()), (32, 6, 0));
}

#[test]
fn the_gm_corrects_or_removes_any_background() {
    let mut table = Table::at_creation(40);
    table.by(AOI, background(Origin::Mentor, Kind::Mentor, 10));
    let sheet = <Destiny as table::Ruleset>::sheet(&table.state, &Seat::Gm, AOI, english()).unwrap();
    let [correct, remove] = ["correct-", "remove-"].map(|key| keyed(offers_in(sheet.changes.clone()), key));
    assert_eq!(table.refusal(AOI, command_of(&remove)).ground, Ground::Forbidden);

    table.gm(command_with(&correct, [("/name", json!("A harsh master")), ("/size", json!(3))]));
    assert!(table.said().contains("Mentor → A harsh master (negative, 3)"));
    table.gm(command_with(&remove, [("/refund", json!(10))]));
    assert_eq!((table.of(AOI).backgrounds.len(), table.fate(AOI).0), (0, 40));
}

/// FAT-42, FAT-43, FAT-44, FAT-45, FAT-46: the form opens on unaided study. The GM confirms any other method, or
/// names another in one tap.
#[test]
fn the_gm_confirms_how_a_character_trained() {
    let table = Table::between_scenarios();
    assert_eq!(table.clone().by(AOI, command_of(&for_sale(&table, "buy-attribute"))).fate(AOI).0, 20);
    for method in [Training::Surgery, Training::Teacher, Training::Partner, Training::Books] {
        assert_eq!(table.clone().by(AOI, training(method, 1, 21)).fate(AOI).0, 40);
    }

    let mut table = table;
    table.by(AOI, training(Training::Surgery, 1, 0));
    assert_eq!(table.clone().answer(ONI, true).fate(AOI).0, 36);
    assert_eq!(table.gm(command_of(&gms_answer(&table, "df-training-partner"))).fate(AOI).0, 32);
}
