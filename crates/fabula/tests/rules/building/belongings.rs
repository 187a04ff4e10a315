use super::*;

fn editing(table: &Fixture, change: impl FnOnce(&mut Belongings)) -> Command {
    let was = Belongings::of(&table.get("Aria").sheet);
    let mut now = was.clone();
    change(&mut now);
    Command::EditBelongings { hero: table.id("Aria"), was, now }
}

fn edit(table: &mut Fixture, change: impl FnOnce(&mut Belongings)) {
    let command = editing(table, change);
    table.by("Aria").play(command);
}

fn bond(towards: &str, emotions: Value) -> Bond {
    from(json!({"towards": towards, "emotions": emotions}))
}

#[test]
fn a_player_edits_their_own_sheet_and_the_table_reads_all_but_the_notes() {
    let mut table = Fixture::duel();
    edit(&mut table, |own| {
        own.items =
            vec![Item { slot: Some(EquipSlot::MainHand), ..sword("Sword", 60) }, Item::new("Rope", Gear::Other)];
        own.bonds.push(bond("Bo", json!(["loyalty"])));
        own.notes = "I mean to betray Bo".into();
    });

    let told = table.told(&Seat::Screen);
    for line in ["− Sword", "HR + 60", "+ Rope · Backpack", "+ Bond towards Bo", "Notes changed"] {
        assert_says(&told, line);
    }
    assert!(!told.contains("betray"));
    assert_eq!(table.get("Aria").sheet.text, "I mean to betray Bo".into());
}

#[test]
fn nobody_else_reads_or_edits_them() {
    let mut table = Fixture::duel().hero("Bo", |hero| hero);
    let command = editing(&table, |own| own.items.clear());
    assert_eq!(table.refusal(|table| table.by("Bo").play(command)).ground, Ground::Forbidden);
    assert!(
        Fabula::consult(
            &table.state,
            &table.player("Bo"),
            &Inquiry::Belongings(table.id("Aria")),
            &table.library,
            english()
        )
        .is_err()
    );
}

#[test]
fn an_edit_merges_with_what_changed_meanwhile() {
    let mut table = Fixture::duel();
    let packing = editing(&table, |own| {
        own.items.push(Item::new("Rope", Gear::Other));
        own.items[0].text = "A gift".into();
        own.notes = "Hm".into();
    });
    edit(&mut table, |own| {
        own.items[0].name = "Dawn".into();
        own.items.insert(0, Item::new("Map", Gear::Other));
    });
    table.by("Aria").play(packing);

    let Belongings { items, notes, .. } = Belongings::of(&table.get("Aria").sheet);
    let items = Vec::from_iter(items.into_iter().map(|item| [item.name, item.text]));
    assert_eq!(json!([items, notes]), json!([[["Map", ""], ["Dawn", "A gift"], ["Rope", ""]], "Hm"]));
}

#[test]
fn an_edit_of_something_that_changed_meanwhile_is_stale() {
    let mut table = Fixture::duel();
    let (notes, items) = (editing(&table, |own| own.notes = "Hm".into()), editing(&table, |own| own.items.clear()));
    edit(&mut table, |own| (own.notes, own.items[0].price) = ("Ha".into(), 9));

    for command in [notes, items] {
        assert_eq!(table.refusal(|table| table.play(command)).ground, Ground::Stale);
    }
}

#[test]
fn the_rules_of_equipment_and_bonds_hold_in_the_editor() {
    let mut table = Fixture::duel();
    let mut against = |change: &dyn Fn(&mut Belongings)| table.rule_against(|table| edit(table, change));

    assert_eq!(against(&|own| own.items[0].martial = true), "EQP-5");
    assert_eq!(against(&|own| own.bonds.push(bond("Bo", json!(["loyalty", "mistrust"])))), "BND-2");
    assert_eq!(against(&|own| own.bonds.push(bond("aria", json!(["hatred"])))), "BND-7");
    assert_eq!(against(&|own| own.bonds = vec![bond("Bo", json!(["hatred"])); 7]), "BND-4");

    let mut table = table.fight(Side::Heroes);
    assert_eq!(table.rule_against(|table| edit(table, |own| own.items[0].slot = None)), "ACT-2");
    edit(&mut table, |own| own.items.push(Item::new("Rope", Gear::Other)));
}
