use table::DocumentId;

use super::*;

fn reef() -> Pack {
    let tough = json!({"type": "grant", "modifier": {"type": "bonus", "stat": "defense", "amount": 3}});
    from(json!({
        "name": "Reef",
        "npc_skills": {"barnacles": {"name": "Barnacles", "abilities": [{"trigger": "passive", "effects": [tough]}]}},
        "spells": {"riptide": {"name": "Riptide", "abilities": [{"kind": "spell"}]}},
        "items": {"pearl": {"name": "Pearl", "gear": {"type": "accessory"}, "price": 90}},
    }))
}

#[test]
fn a_foe_is_designed_from_homebrew_and_keeps_what_it_took() {
    let library = [(DocumentId(1), Document::Pack(reef()))].into();
    let design = design(Species::Humanoid, |design| {
        (design.skills, design.gear) = (skills(&[("barnacles", 1)]), gear(&["pearl"]))
    });
    let inquiry = Inquiry::Foe { design: design.into(), packs: vec![DocumentId(1)] };
    let Ok(Reply::Foe(plan)) = Fabula::consult(&State::default(), &Seat::Gm, &inquiry, &library, english()) else {
        panic!("that is no foe")
    };
    assert_eq!(row(&plan.workings, "riptide").name, "Riptide");
    assert_eq!(plan.workings.shop.last().unwrap().goods[0].name, "Pearl");

    // The pack is gone from the library by now.
    let reopened = Design::of(&plan.character.rescaled(10, Rank::Elite).unwrap());
    assert_eq!(fabula::view::StatBlock::of(&reopened.character().unwrap(), english()).defense, 8 + 3);
    assert_eq!(row(&foe_plan(&reopened).workings, "barnacles").level, 1);
    assert!(reopened.homebrew.unwrap().spells.is_empty());
}

#[test]
fn a_spell_that_names_a_class_is_taught_by_that_class() {
    let spell = |class| json!({"name": "Squall", "class": class, "abilities": [{"kind": "spell"}]});
    let pack =
        Pack::core().with(&from(json!({"spells": {"squall": spell("elementalist"), "lull": spell("spiritist")}})));
    let mut sheet = Sheet::clone(&Fixture::duel().get("Aria").sheet);
    let lesson = |spell: &str| Lesson::new("elemental-magic", [Pick::Learn(spell.into())]);

    assert!(pack.learn(&mut sheet, &lesson("lull")).is_err());
    pack.learn(&mut sheet, &lesson("squall")).unwrap();
    assert_eq!(sheet.skill_level("squall"), 1);
}
