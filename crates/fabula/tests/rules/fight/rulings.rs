use crate::kit::*;

#[test]
fn what_the_gm_allows_out_of_turn_uses_up_no_turn() {
    let mut table = Fixture::duel().fight(Side::Heroes);
    table.waiving().rolls(5, 4).attack("Imp", "Aria");
    assert_eq!((table.hp("Aria"), table.side(), table.get("Imp").turns_left), (35, Side::Heroes, 1));
    assert_eq!(table.played.entries[0].card.style, table::Style::Ruling);
}

#[test]
fn only_the_gm_makes_rulings_and_acts_for_others() {
    let mut table = Fixture::duel().hero("Bo", |hero| hero);
    assert_eq!(table.refusal(|table| table.by("Aria").adjust("Aria", json!({"points": 9}))).ground, Ground::Forbidden);
    assert_eq!(table.refusal(|table| table.by("Aria").wait("Bo")).ground, Ground::Forbidden);
    assert_eq!(table.refusal(|table| table.by("Aria").damage("Imp", 5, Fire)).ground, Ground::Forbidden);
}

#[test]
fn setting_hp_can_fell_a_foe_and_raise_it_again() {
    let mut table = Fixture::duel();
    for (value, standing) in [(0, Standing::Defeated), (5, Standing::Present)] {
        table.adjust("Imp", json!({"pool": {"pool": "hp", "value": value}}));
        assert_eq!((table.hp("Imp"), table.get("Imp").standing), (value, standing));
    }
}

#[test]
fn cancelling_a_roll_finishes_its_action() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.fabula_points(1)).foe("Imp", |foe| foe).fight(Side::Heroes);
    table.rolls(1, 2).attack("Aria", "Imp");
    table.answer(json!("cancel"));
    assert_eq!((table.side(), table.state.prompts.len()), (Side::Foes, 0));
}

/// NPC-4, NPC-13: an unplanned foe needs only a level and a rank, and joins this round or the next.
#[test]
fn a_foe_is_improvised_from_a_level_and_a_rank() {
    let mut table = Fixture::duel().fight(Side::Heroes);
    for acts in [true, false] {
        let entrance = json!({"acts_this_round": acts});
        table.send(json!({"type": "improvise_foe", "name": "", "level": 20, "rank": "elite", "entrance": entrance}));
    }
    assert_eq!((table.hp("Foe"), table.get("Foe").turns_left, table.get("Foe 2").turns_left), (180, 2, 0));
}

#[test]
fn correcting_a_sheet_keeps_wounds_and_keeps_full_pools_full() {
    let mut table = Fixture::duel();
    table.damage("Imp", 10, Physical);
    let sheet = Sheet { level: 10, ..Sheet::clone(&table.get("Imp").sheet) };
    table.play(edit(table.get("Imp"), sheet));
    assert_eq!((table.hp("Imp"), table.get("Imp").mp), (40, 50));
}

#[test]
fn a_flawed_sheet_is_refused_with_each_field_named() {
    let mut table = Fixture::duel();
    let sheet = Build(Sheet::clone(&table.get("Imp").sheet).into()).level(0).ability(json!({"name": " "})).0.sheet;
    let refusal = table.refusal(|table| table.play(edit(table.get("Imp"), sheet)));
    assert_eq!(refusal.shown(english()).reason, "level: It must be from 1 to 99. abilities[1].name: It needs a name.");
}
