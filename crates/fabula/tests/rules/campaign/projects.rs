use crate::kit::*;

fn workshop(build: impl FnOnce(Build) -> Build) -> Fixture {
    Fixture::party(&["Aria"])
        .hero("Tam", |hero| build(hero.modifier(json!({"type": "property", "property": "projects"})).zenit(10_000)))
}

/// A permanent invention for one person.
fn plan(potency: &str) -> Value {
    json!({"type": "project", "name": "Glider", "potency": potency, "area": "individual", "permanent": true, "ingredient": "Roc feather"})
}

fn work(table: &mut Fixture, workers: &[&str], days: u8) {
    table.step(
        "project",
        "work",
        json!({"project": table.state.projects[0].id, "workers": table.ids(workers), "days": days}),
    );
}

fn progress(table: &Fixture) -> u32 {
    table.state.projects[0].progress
}

/// PRJ-1, PRJ-7: a Tinkerer starts it. Each hero adds 1 a day, and a Tinkerer 2.
#[test]
fn a_tinkerer_starts_and_anyone_works() {
    let mut table = workshop(|hero| hero);
    assert_eq!(table.rule_against(|table| table.wish("Aria", plan("major"))), "PRJ-1");
    table.wish("Tam", plan("major"));

    work(&mut table, &["Aria"], 1);
    assert_eq!(progress(&table), 1);
    work(&mut table, &["Aria", "Tam"], 2);
    assert_eq!(progress(&table), 7);
}

/// PRJ-3, PRJ-5, PRJ-6: cost and progress come from potency, area, uses and a flaw.
#[test]
fn the_plan_sets_cost_and_progress() {
    let flawed = |plan| Plan { flaw: "Very loud".into(), ..plan };
    let cases = [
        (Plan::new("", Potency::Major, Area::Large, true), 6_000, 60),
        (flawed(Plan::new("", Potency::Major, Area::Individual, true)), 1_500, 15),
        (flawed(Plan::new("", Potency::Minor, Area::Individual, false)), 75, 1),
        (Plan::new("", Potency::Medium, Area::Small, false), 400, 4),
        (Plan::new("", Potency::Extreme, Area::Huge, true), 16_000, 160),
    ];
    for (plan, cost, needed) in cases {
        assert_eq!((plan.cost(), plan.needed()), (cost, needed));
    }
}

/// PRJ-3, PRJ-4: it is paid for at the start, and from medium potency up it needs its ingredient.
#[test]
fn a_project_is_paid_for_and_supplied_first() {
    let bare = |potency| json!({"type": "project", "name": "Lamp", "potency": potency, "area": "individual", "permanent": true, "materials": 120});
    let mut table = workshop(|hero| hero.zenit(1_000));
    assert_eq!(table.rule_against(|table| table.wish("Tam", bare("medium"))), "PRJ-4");
    assert_eq!(table.rule_against(|table| table.wish("Tam", plan("major"))), "ECO-1");

    table.wish("Tam", bare("minor"));
    assert_eq!(table.get("Tam").zenit(), 1_000 - (500 - 120));
}

/// PRJ-8: a helper costs half the project, and adds 1 a day.
#[test]
fn helpers_can_be_hired() {
    let mut table = workshop(|hero| hero);
    table.wish("Tam", plan("major"));
    let hire = json!({"project": table.state.projects[0].id, "payer": table.id("Tam")});
    table.by("Tam").step("project", "hire", hire.clone());
    assert_eq!(table.refusal(|table| table.step("project", "hire", hire)).ground, Ground::Stale);

    work(&mut table, &[], 3);
    assert_eq!((table.get("Tam").zenit(), progress(&table)), (10_000 - 2_000 - 1_000, 3));
}

/// PRJ-9: a last day with progress to spare takes an hour or two, and an exact one takes the day.
#[test]
fn the_last_day_may_be_short() {
    for (workers, time) in [(&["Aria"][..], "5 days"), (&["Aria", "Tam"], "Full days: 1, and an hour or two")] {
        let mut table = workshop(|hero| hero);
        table.wish("Tam", plan("minor"));
        work(&mut table, workers, 30);

        assert_says(table.told(&Seat::Screen), time);
        assert_eq!((table.state.projects.len(), &table.get("Tam").sheet.items[1].name), (0, &"Glider".into()));
    }
}

/// PRJ-11, PRJ-12: what an invention can do goes by its potency and its inventor's level.
#[test]
fn potency_bounds_what_it_does() {
    assert_eq!(
        Potency::ALL.map(|potency| potency.benchmarks(5)),
        [None, Some([10, 30]), Some([30, 40]), Some([40, 60])]
    );

    let table = workshop(|hero| hero.level(20));
    let working = |potency| {
        table.working(json!({"type": "request", "step": "make", "hero": table.id("Tam"), "wish": plan(potency)}))
    };
    assert!(!working("minor").contains("Resistance"));
    assert_says(working("medium"), "It can deal 20 damage, or heal 40\nOne Resistance");
    assert_says(working("major"), "One Immunity, or 2 Resistances");
    assert_says(working("extreme"), "It can deal 60 damage, or heal 80\n2 Immunities, or 3 Resistances");
}

/// PRJ-13: each SL pays 100 zenit, and adds 1 a day.
#[test]
fn vision_pays_and_hastens() {
    let mut table = workshop(|hero| {
        hero.with(|sheet| (0..3).for_each(|_| Pack::core().learn(sheet, &Lesson::new("visionary", [])).unwrap()))
    });
    table.wish("Tam", plan("major"));
    work(&mut table, &["Tam"], 1);
    assert_eq!((table.get("Tam").zenit(), progress(&table), table.state.projects[0].plan.needed()), (8_300, 5, 20));
}
