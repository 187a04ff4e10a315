use crate::kit::*;

fn gear(name: &str, gear: Gear, modifiers: Value) -> Item {
    Item { modifiers: from(modifiers), ..Item::new(name, gear) }
}

fn bonus(stat: &str, amount: i16) -> Value {
    json!({"type": "bonus", "stat": stat, "amount": amount})
}

fn shield() -> Item {
    gear("Shield", Gear::Shield, json!([bonus("defense", 2), bonus("magic_defense", 2)]))
}

fn plate() -> Item {
    gear("Plate", Gear::Armor, json!([{"type": "base_defense", "defense": "physical", "value": 11}]))
}

/// Aria holds the Sword (0), and carries a Shield (1), a Bow (2), Plate (3) and a Ring (4).
fn packed() -> Fixture {
    let pack = [shield(), bow(), plate(), gear("Ring", Gear::Accessory, json!([bonus("defense", 1)]))];
    Fixture::new()
        .hero("Aria", |hero| pack.into_iter().fold(hero, |hero, item| hero.item(item, None)))
        .foe("Imp", |foe| foe)
}

fn equip(table: &mut Fixture, loadout: Value) {
    table.act("Aria", json!({"equipment": loadout}));
}

fn minor(table: &mut Fixture, actor: &str, activity: Value) {
    table.send(json!({"type": "minor", "turn": table.turn(), "actor": table.id(actor), "activity": activity}));
}

fn defenses(table: &Fixture) -> [i32; 2] {
    Defense::ALL.map(|defense| table.get("Aria").defense(defense))
}

/// ACT-2, EQP-4, DIF-10: one action swaps any weapons, shields and accessories, which grant nothing until then.
#[test]
fn the_equipment_action_moves_items_between_slots_and_backpack() {
    let mut table = packed().fight(Side::Heroes);
    assert_eq!(defenses(&table), [8, 8]);
    assert_eq!(table.rule_against(|table| table.uses("Aria", "Bow", &["Imp"])), "EQP-4");

    equip(&mut table, json!({"off_hand": 1, "accessory": 4}));
    assert_eq!((defenses(&table), table.get("Aria").sheet.items[0].slot, table.side()), ([11, 10], None, Side::Foes));
}

/// ACT-3: armor changes only outside a fight.
#[test]
fn armor_stays_as_it_is_in_a_fight() {
    let mut table = packed();
    equip(&mut table, json!({"armor": 3}));
    let mut table = table.fight(Side::Heroes);
    assert_eq!(table.rule_against(|table| equip(table, json!({}))), "ACT-3");
    assert_eq!(table.rule_against(|table| minor(table, "Aria", json!({"drop": {"item": 3}}))), "ACT-3");
}

/// EQP-1, EQP-2: each item has its slots, and a two-handed weapon fills both hands.
#[test]
fn items_go_only_in_their_own_slots() {
    let mut table = packed();
    let wrong = [
        json!({"main_hand": 1}),
        json!({"main_hand": 2, "off_hand": 1}),
        json!({"off_hand": 2}),
        json!({"main_hand": 0, "off_hand": 0}),
        json!({"accessory": 3}),
    ];
    for loadout in wrong {
        assert_eq!(table.rule_against(|table| equip(table, loadout)), "EQP-2");
    }
    equip(&mut table, json!({"off_hand": 0}));
    assert_eq!(table.get("Aria").sheet.items[0].slot, Some(EquipSlot::OffHand));
}

/// EQP-3: an empty hand strikes for HR + 0, and full hands cannot.
#[test]
fn an_empty_hand_is_an_unarmed_strike() {
    let mut table = packed();
    let punch =
        |table: &mut Fixture| table.act("Aria", json!({"use": {"ability": "unarmed", "targets": [table.id("Imp")]}}));
    punch(table.rolls(5, 4));
    assert_eq!(table.hp("Imp"), 45);

    equip(&mut table, json!({"main_hand": 2}));
    assert_eq!(table.rule_against(punch), "EQP-3");
}

/// EQP-5: anyone may carry a martial item, but equipping it takes the right class.
#[test]
fn martial_items_need_permission() {
    let class: Class = from(json!({"name": "Guardian", "level": 5, "martial": ["shields"]}));
    let trained = |hero: Build| {
        let hero = hero.with(|sheet| sheet.role = Role::Hero(Hero { classes: vec![class], ..Hero::default() }));
        hero.item(Item { martial: true, ..shield() }, None).item(Item { martial: true, ..bow() }, None)
    };
    let mut table = Fixture::new().hero("Aria", trained);
    equip(&mut table, json!({"off_hand": 1}));
    assert_eq!(table.rule_against(|table| equip(table, json!({"main_hand": 2}))), "EQP-5");
}

/// EQP-6, EQP-7, LVL-12, LVL-13: defenses follow the current dice, except where martial armor stands in.
#[test]
fn defenses_come_from_dice_armor_and_shield() {
    let mut table = packed();
    equip(&mut table, json!({"off_hand": 1}));
    table.inflict("Aria", Status::Enraged);
    assert_eq!(defenses(&table), [6 + 2, 6 + 2]);

    equip(&mut table, json!({"off_hand": 1, "armor": 3, "accessory": 4}));
    assert_eq!(defenses(&table), [11 + 2 + 1, 6 + 2]);
}

/// LVL-10, LVL-11: a level 5 hero with WLP d10 and INS d6 has 55 MP, and no status lowers a maximum.
#[test]
fn maxima_come_from_level_and_base_dice() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.die(Wlp, Die::D10).die(Ins, Die::D6));
    table.inflict("Aria", Status::Poisoned);
    assert_eq!([Pool::Hp, Pool::Mp].map(|pool| table.get("Aria").max(pool)), [45, 55]);
}

/// CON-17, CON-18, CON-19: dropping and picking up cost no action, and what is picked up may fill a free slot.
#[test]
fn items_are_dropped_and_picked_up_for_free() {
    let mut table = packed().fight(Side::Heroes);
    minor(&mut table, "Aria", json!({"drop": {"item": 2}}));
    let take_up = |table: &mut Fixture| minor(table, "Aria", json!({"pick_up": {"item": 0, "equip": true}}));
    assert_eq!(table.rule_against(take_up), "CON-19");

    minor(&mut table, "Aria", json!({"drop": {"item": 0}}));
    take_up(&mut table);
    table.rolls(5, 4).attack("Aria", "Imp");
    assert_eq!((table.hp("Imp"), table.state.scene.items.len()), (37, 1));
}

/// CON-17, CON-20: an item is handed over for free, on one's own turn.
#[test]
fn an_item_is_handed_over_on_ones_own_turn() {
    let mut table = Fixture::duel().hero("Bo", Build::unarmed).fight(Side::Heroes);
    let hand = |table: &mut Fixture, from, to| minor(table, from, json!({"hand": {"item": 0, "to": table.id(to)}}));
    hand(&mut table, "Aria", "Bo");
    assert_eq!((table.get("Aria").sheet.items.len(), table.get("Bo").sheet.items[0].slot), (0, None));

    assert_eq!(table.rule_against(|table| hand(table, "Bo", "Aria")), "CON-11");
    table.wait("Aria");
}
