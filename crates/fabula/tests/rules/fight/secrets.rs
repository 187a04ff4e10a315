use table::Ruleset;

use crate::kit::*;

/// All that a seat can be sent about the table as it stands, and about the last command.
fn sent(table: &Fixture, seat: &Seat) -> String {
    let sheets: Vec<_> = table
        .state
        .creatures
        .iter()
        .map(|creature| Fabula::sheet(&table.state, seat, creature.id, english()).ok())
        .collect();
    json!([table.view(seat), sheets, table.told(seat)]).to_string()
}

/// Two tables that differ in every hidden fact, and in nothing else.
fn twins() -> [Fixture; 2] {
    let heroes = || Fixture::new().hero("Aria", |hero| hero.fabula_points(2).bond("Bo", 1)).hero("Bo", |hero| hero);
    let plain = heroes().foe("Regent", |foe| foe.villain(Tier::Minor).bonus("max_hp", 40));
    let mut wily = heroes().foe("Regent", |foe| {
        let foe = foe
            .villain(Tier::Major)
            .level(9)
            .rank(Rank::Champion3)
            .die(Wlp, Die::D12)
            .affinity(Fire, Affinity::Absorbs);
        let foe = foe.bonus("defense", 1).bonus("initiative", -1).ability(json!({"name": "Doom", "kind": "spell"}));
        foe.with(|sheet| sheet.immunities.extend([Status::Dazed]))
    });
    wily.send(json!({"type": "add_clock", "name": "Alarm", "sections": 4, "difficulty": 10, "secret": true}));
    wily.grant("Regent", json!({"type": "bonus", "stat": "magic_defense", "amount": 3}), "scene");
    wily.adjust("Regent", json!({"pool": {"pool": "mp", "value": 3}}));
    assert_eq!(wily.told(&Seat::Screen), "");
    [plain.conflict(), wily.conflict()]
}

#[test]
fn tables_that_differ_only_in_secrets_look_the_same_to_players() {
    let steps: [fn(&mut Fixture); 10] = [
        |table| table.play(Command::RollInitiative { leader: table.id("Aria") }),
        |table| table.rolls(6, 5).roll("Bo"),
        |table| table.rolls(8, 7).roll("Aria"),
        |table| table.rolls(2, 3).attack("Aria", "Regent"),
        |table| table.rolls(7, 5).invoke_trait("Aria", Reroll::Both),
        |table| table.rolls(1, 2).attack("Regent", "Bo"),
        |table| table.rolls(6, 3).invoke_trait("Regent", Reroll::Both),
        |table| table.effect("Regent", json!({"type": "recover", "pool": "mp", "amount": 20})),
        |table| table.inflict("Regent", Status::Shaken),
        |table| {
            table.send(json!({"type": "add_clock", "name": "Gate", "sections": 6, "difficulty": 10, "secret": false}))
        },
    ];
    let mut tables = twins();
    for step in steps {
        tables.iter_mut().for_each(step);
        for seat in [tables[0].player("Aria"), Seat::Screen] {
            assert_eq!(sent(&tables[0], &seat), sent(&tables[1], &seat));
        }
        assert_ne!(sent(&tables[0], &Seat::Gm), sent(&tables[1], &Seat::Gm));
    }
}

#[test]
fn a_hit_chance_waits_for_study() {
    let mut table = Fixture::duel();
    let chance = |table: &Fixture| {
        let (seat, offer) = (table.player("Aria"), table.offer(&table.player("Aria"), "Aria", "Sword"));
        let preview = Fabula::preview(&table.state, &seat, &from(json!(offer.command)), english());
        assert_eq!(preview.chance, choices(&offer)[0].chance);
        preview.chance.map(|chance| chance.to_string())
    };
    assert_eq!(chance(&table), None);
    table.adjust("Imp", json!({"knowledge": {"facts": ["defenses"], "names": []}}));
    assert_eq!(chance(&table).as_deref(), Some("43/64"));
}

#[test]
fn players_read_the_damage_but_not_the_foes_numbers() {
    let mut table = Fixture::duel();
    table.rolls(7, 5).attack("Aria", "Imp");
    let hero = "Aria attacks Imp with Sword\n[7] [5] = 12 Hit\nDEX + MIG\nImp takes 13 physical damage.\nHR 7 + 6 = 13 physical";
    assert_eq!(table.told(&Seat::Screen), hero);

    table.rolls(7, 5).attack("Imp", "Aria");
    assert_eq!(table.told(&Seat::Screen), "Imp attacks Aria\nHit\nAria takes 12 physical damage.\nHP 45 → 33");
}

#[test]
fn an_affinity_is_known_as_it_was_last_seen() {
    let mut table = Fixture::new().hero("Aria", |hero| hero).foe("Imp", |foe| foe.affinity(Fire, Affinity::Absorbs));
    let tags = |table: &Fixture| {
        table.view(&Seat::Screen).creatures.remove(1).tags.into_iter().map(|tag| tag.text).collect::<Vec<_>>()
    };
    assert!(tags(&table).is_empty());

    table.damage("Imp", 5, Fire);
    table.adjust("Imp", json!({"affinity": {"damage_type": Fire, "affinity": "vulnerable"}}));
    assert_eq!(tags(&table), ["Absorbs: fire"]);
}

#[test]
fn a_secret_difficulty_hides_the_odds_too() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.fabula_points(1));
    table.call(json!({"type": "plain", "difficulty": {"level": 13, "secret": true}}), &["Aria"], [Dex, Ins]);
    let aria = table.player("Aria");
    assert_eq!(table.view(&aria).prompts[0].chance, None);
    assert!(table.view(&Seat::Gm).prompts[0].chance.is_some());

    table.rolls(3, 4).roll("Aria");
    assert!(choices(&table.view(&aria).prompts[0].offers[1]).iter().all(|choice| choice.chance.is_none()));
    table.accept("Aria");
    assert!(!table.told(&aria).contains("13"));
}

#[test]
fn a_foes_unknown_spell_goes_by_the_foes_name() {
    let penalty = json!({"type": "bonus", "stat": "checks", "amount": -2});
    let curse = json!({"name": "Doom", "kind": "spell", "effects": [{"type": "grant", "modifier": penalty, "duration": "scene"}]});
    let mut table = Fixture::new().hero("Aria", |hero| hero).foe("Imp", |foe| foe.ability(curse));
    table.uses("Imp", "Doom", &["Aria"]);
    assert!(!sent(&table, &table.player("Aria")).contains("Doom"));

    table.rolls(5, 4).check("Aria", [Dex, Ins], 10);
    assert_says(table.told(&Seat::Screen), "−2 (Imp)");
}
#[test]
fn what_tells_the_players_of_a_foe_is_marked_as_revealing() {
    let mut table = Fixture::duel();
    let (aria, imp) = (table.id("Aria"), table.id("Imp"));
    let fire = |target| json!({"type": "quick_effect", "user": aria, "targets": [target], "effect": {"type": "damage", "amount": 1, "damage_type": "fire"}});
    table.by("Aria").send(fire(aria));
    assert!(!table.played.revealed);
    table.by("Aria").send(fire(imp));
    assert!(table.played.revealed);

    let shard = json!({"ability": {"inventory": "shard"}, "targets": [imp], "damage_type": "fire"});
    table.by("Aria").act("Aria", json!({"use": shard}));
    assert!(table.played.revealed && !table.played.rolled);

    table.rolls(6, 6).check("Aria", [Dex, Ins], 10);
    let scan = json!({"scan": {"target": imp, "vulnerability": true}});
    let opportunity = table.state.opportunities[0].id;
    table.by("Aria").send(json!({"type": "spend_opportunity", "opportunity": opportunity, "spend": scan}));
    assert!(table.played.revealed);
}

#[test]
fn a_contest_over_a_secret_clock_reads_as_an_opposed_check() {
    let mut table = Fixture::new().hero("Aria", |hero| hero).hero("Bo", |hero| hero);
    table.send(json!({"type": "add_clock", "name": "Doom", "sections": 4, "difficulty": 10, "secret": true}));
    table.call(json!({"type": "opposed"}), &["Aria", "Bo"], [Dex, Ins]);
    let opposed = table.told(&Seat::Screen);
    let stake = json!({"clock": table.state.clocks[0].id, "direction": "fill", "on_failure": false});
    table.call(json!({"type": "contested", "stake": stake}), &["Aria", "Bo"], [Dex, Ins]);
    assert_eq!(table.told(&Seat::Screen), opposed);
}

/// TBL-6.
#[test]
fn spell_mimic_is_offered_whatever_an_unstudied_caster_is() {
    let cast = |species| {
        let table = Fixture::new().hero("Aria", |hero| hero.knows("spell-mimic", 1));
        let mut table = table.foe("Imp", |foe| foe.species(species).knows("heal", 1));
        table.uses("Imp", "Heal", &["Imp"]);
        table
    };
    let [mut beast, mut demon] = [Species::Beast, Species::Demon].map(cast);
    assert_eq!(json!(beast.view(&beast.player("Aria"))), json!(demon.view(&demon.player("Aria"))));

    beast.reacts("Aria", "Spell Mimic", &[]);
    demon.reacts("Aria", "Spell Mimic", &[]);
    assert_eq!([beast, demon].map(|table| table.get("Aria").sheet.abilities.len()), [2, 1]);
}
