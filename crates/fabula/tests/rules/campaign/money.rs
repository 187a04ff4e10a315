use crate::kit::*;

fn sell(table: &mut Fixture, place: usize, price: Option<u32>) {
    let goods = json!({"item": table.get("Aria").sheet.items[place].id});
    table.step("money", "sell", json!({"hero": table.id("Aria"), "goods": goods, "price": price}));
}

/// ECO-1, ADD-15: IP cost 10 zenit each, where there is a shop, and never pass the maximum.
#[test]
fn inventory_points_are_bought() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.zenit(45).ip(1));
    let hero = table.id("Aria");
    let buy = |table: &mut Fixture, count: u8| {
        table.by("Aria").step("money", "buy", json!({"hero": hero, "ware": {"inventory_points": count}}));
    };
    assert_eq!(table.rule_against(|table| buy(table, 1)), "ECO-1");

    table.step("money", "open_shops", json!({"open": true}));
    assert_eq!(table.rule_against(|table| buy(table, 5)), "ECO-1");
    buy(&mut table, 4);
    assert_eq!((table.get("Aria").ip, table.get("Aria").zenit()), (5, 5));

    table.step("money", "give", json!({"heroes": [hero], "zenit": 100}));
    assert_eq!(table.rule_against(|table| buy(table, 2)), "ADD-15");
}

/// ADD-21: half its price, unless the GM names another.
#[test]
fn an_item_sells_for_half() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.zenit(150));
    table.step("money", "buy", json!({"hero": table.id("Aria"), "ware": {"other": {"name": "Lute", "price": 125}}}));
    sell(&mut table, 1, None);
    assert_eq!(table.get("Aria").zenit(), 25 + 62);

    sell(&mut table, 0, Some(300));
    assert_eq!((table.get("Aria").zenit(), table.get("Aria").sheet.items.len()), (387, 0));
}

/// INV-3, INV-4: the GM names the cost, the item stays, and it sells for 5 zenit an IP at most.
#[test]
fn an_improvised_item_stays_and_sells_for_little() {
    let mut table = Fixture::party(&["Aria"]);
    let grapnel = |ip| json!({"type": "item", "name": "Grapnel", "ip": ip});
    assert_eq!(table.rule_against(|table| table.wish("Aria", grapnel(1))), "INV-2");
    table.by("Aria").wish("Aria", grapnel(2));
    assert_eq!(table.get("Aria").ip, 6);

    table.step(
        "request",
        "make",
        json!({"hero": table.id("Aria"), "wish": grapnel(3), "prompt": table.state.prompts[0].id}),
    );
    table.next_scene(json!({}));
    assert_eq!((table.get("Aria").ip, &table.get("Aria").sheet.items[1].name), (3, &"Grapnel".into()));

    assert_eq!(table.rule_against(|table| sell(table, 1, Some(16))), "INV-4");
    sell(&mut table, 1, None);
    assert_eq!(table.get("Aria").zenit(), 15);
}

#[test]
fn treasure_is_given_and_zenit_change_hands() {
    let mut table = Fixture::party(&["Aria", "Bo"]);
    table.step("money", "give", json!({"heroes": table.ids(&["Bo", "Aria"]), "zenit": 200, "item": "Frost pearl"}));
    assert_eq!(table.get("Bo").sheet.items[1].name, "Frost pearl".into());

    let pay = json!({"hero": table.id("Aria"), "to": table.id("Bo"), "zenit": 150});
    table.by("Aria").step("money", "pay", pay.clone());
    assert_eq!(["Aria", "Bo"].map(|name| table.get(name).zenit()), [50, 350]);
    assert_eq!(table.rule_against(|table| table.step("money", "pay", pay)), "ECO-1");

    for zenit in [0, u32::MAX] {
        let gift = json!({"heroes": table.ids(&["Bo"]), "zenit": zenit});
        assert_eq!(table.refusal(|table| table.step("money", "give", gift)).ground, Ground::Invalid);
    }
}

/// ADD-21: equipment is bought at its listed price, into the backpack.
#[test]
fn equipment_is_bought_and_sold() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.zenit(260));
    table.step("money", "buy", json!({"hero": table.id("Aria"), "ware": {"listed": "waraxe"}}));
    assert_eq!((table.get("Aria").zenit(), table.get("Aria").sheet.items[1].slot), (10, None));

    sell(&mut table, 1, None);
    assert_eq!(table.get("Aria").zenit(), 135);
}

#[test]
fn shops_stock_a_pack_while_it_is_open_to_the_players() {
    let mut table = Fixture::new().hero("Aria", |hero| hero);
    let pearl = json!({"name": "Pearl", "gear": {"type": "accessory"}, "price": 90});
    table.library.insert(table::DocumentId(1), from(json!({"pack": {"name": "Reef", "items": {"pearl": pearl}}})));
    let hero = table.id("Aria");
    table.step("money", "give", json!({"heroes": [hero], "zenit": 200}));
    table.step("money", "open_shops", json!({"open": true}));
    let stocked = |table: &Fixture| json!(table.view(&table.player("Aria"))).to_string().contains("Pearl");
    let buy =
        |table: &mut Fixture| table.by("Aria").step("money", "buy", json!({"hero": hero, "ware": {"listed": "pearl"}}));
    assert!(!stocked(&table));
    assert_eq!(table.refusal(buy).ground, Ground::Stale);

    table.send(json!({"type": "share_pack", "document": 1}));
    assert!(stocked(&table));
    buy(&mut table);
    assert_says(table.told(&Seat::Screen), "Pearl for 90 zenit");
}
#[test]
fn treasure_with_a_listed_name_is_the_listed_item() {
    let mut table = Fixture::new().hero("Aria", Build::unarmed);
    table.step("money", "give", json!({"heroes": [1], "zenit": 0, "item": "bronze sword", "listed": "bronze-plate"}));
    let items = &table.get("Aria").sheet.items;
    assert_eq!((items[0].price, items[1].price, items[1].attack().is_some()), (200, 200, true));
}

#[test]
fn selling_marks_what_is_worn_and_paying_starts_on_another_hero() {
    let table =
        Fixture::new().hero("Aria", |hero| hero.unarmed().zenit(9).wears("bronze-plate")).hero("Bo", |hero| hero);
    let menus =
        <Fabula as table::Ruleset>::sheet(&table.state, &Seat::Gm, table.id("Aria"), english()).unwrap().adjustments;
    let offer = |key| menus.iter().flat_map(|menu| &menu.offers).find(|offer| offer.key == key).unwrap();
    assert_eq!(choices(offer("money-selling"))[0].detail.as_deref(), Some("100 zenit · Equipped: Armor"));
    assert_eq!(json!(offer("money-paying").command)["to"], json!(table.id("Bo")));
}
