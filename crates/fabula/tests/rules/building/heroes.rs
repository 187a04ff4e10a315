use ::dice::d6;

use super::*;

/// A legal Guardian 3 and Weaponmaster 2, who has bought nothing.
fn mira(change: impl FnOnce(&mut HeroDraft)) -> HeroDraft {
    let mut draft: HeroDraft =
        from(json!({"name": "Mira", "identity": "Gatekeeper", "theme": "Duty", "origin": "Tor"}));
    draft.skills = skills(&[("protect", 1), ("defensive-mastery", 2), ("melee-weapon-mastery", 2)]);
    change(&mut draft);
    draft
}

fn veteran(level: u8, levels: &[(&str, usize)]) -> HeroDraft {
    mira(|draft| {
        draft.veteran = Some(Veteran { level, xp: 7, zenit: 1234, fabula_points: 1 });
        draft.skills = skills(levels);
    })
}

fn create(draft: HeroDraft) -> Command {
    Command::CreateHero { draft: draft.into(), faces: None }
}

fn created(draft: HeroDraft) -> Fixture {
    let mut table = Fixture::new();
    table.dice(draft.veteran.is_none().then_some([d6(3), d6(5)]).into_iter().flatten()).play(create(draft));
    table
}

const GUARDIAN_10: [(&str, usize); 2] = [("defensive-mastery", 5), ("fortress", 5)];

/// CRE-12, CRE-13: a new hero has 3 Fabula Points, full pools, no XP and no Bonds.
#[test]
fn a_new_hero_starts_fresh() {
    let table = created(mira(|_| {}));
    let hero = table.get("Mira");

    assert_eq!((hero.points, hero.hp, hero.mp, hero.ip), (3, 55, 45, 6));
    assert_eq!(Pool::ALL.map(|pool| hero.max(pool)), [55, 45, 6]);
    assert_eq!((hero.sheet.hero().unwrap().xp, hero.sheet.bonds.len()), (0, 0));
}

/// CRE-1: heroes start at level 5, and none is above 50.
#[test]
fn levels_run_from_5_to_50() {
    assert_eq!(created(mira(|_| {})).get("Mira").sheet.level, 5);
    let out_of_range = |level| broken(veteran(level, &[]).build(&State::default())).contains(&"CRE-1");
    assert_eq!([4, 5, 50, 51].map(out_of_range), [true, false, false, true]);
}

/// CRE-2: the three Traits are free text, and all are needed.
#[test]
fn a_hero_has_three_traits() {
    let table = created(mira(|draft| draft.theme = "Soup <b>".into()));
    assert_eq!(json!(table.get("Mira").sheet.traits()), json!(["Gatekeeper", "Soup <b>", "Tor"]));
    assert_eq!(broken(mira(|draft| draft.origin = " ".into()).build(&State::default())), ["CRE-2"]);
}

/// CRE-4: five levels, in two or three classes.
#[test]
fn the_first_levels_are_split_over_two_or_three_classes() {
    let with = |levels: &[_]| broken(mira(|draft| draft.skills = skills(levels)).build(&State::default()));

    assert!(with(&[("fortress", 4), ("dodge", 1)]).is_empty());
    assert!(with(&[("fortress", 3), ("dodge", 1), ("focused", 1)]).is_empty());
    assert_eq!(with(&[("fortress", 5)]), ["CRE-4"]);
    assert_eq!(with(&[("fortress", 2), ("dodge", 1), ("focused", 1), ("agony", 1)]), ["LVL-9"]);
    assert_eq!(with(&[("fortress", 3), ("dodge", 1)]), ["LVL-15"]);
    assert_eq!(with(&[("fortress", 3), ("dodge", 3)]), ["LVL-15"]);

    let four_alike = hero_plan(&mira(|draft| draft.skills = skills(&[("fortress", 4)]))).workings;
    assert_eq!((against(&four_alike, "protect"), against(&four_alike, "dodge")), (Some("CRE-4"), None));
}

/// CRE-5, CRE-6: each of the four attributes has a die from d6 to d12, given out from one of three arrays.
#[test]
fn the_dice_are_one_of_three_arrays_in_any_order() {
    let with = |sizes| broken(mira(|draft| draft.attributes = dice(sizes)).build(&State::default()));
    for legal in [[8, 8, 8, 8], [6, 8, 10, 8], [10, 6, 6, 10]] {
        assert!(with(legal).is_empty());
    }
    for illegal in [[12, 8, 6, 6], [10, 8, 8, 8], [6, 6, 6, 6]] {
        assert_eq!(with(illegal), ["CRE-6"]);
    }
    assert!(serde_json::from_value::<Attributes>(json!({"dex": 4, "ins": 8, "mig": 8, "wlp": 8})).is_err());

    let arrays = hero_plan(&mira(|_| {})).workings.dice.arrays;
    assert_eq!(
        Vec::from_iter(arrays.into_iter().map(|array| array.label)),
        ["d8 d8 d8 d8", "d10 d8 d8 d6", "d10 d10 d6 d6"]
    );
}

#[test]
fn tapping_dice_from_the_top_reaches_any_legal_set() {
    for wanted in [[6, 10, 6, 10], [8, 6, 8, 10], [10, 10, 6, 6], [8, 8, 8, 8]] {
        let mut draft = mira(|draft| draft.attributes = dice([10, 8, 6, 8]));
        for (place, size) in wanted.into_iter().enumerate() {
            let choices = hero_plan(&draft).workings.dice.attributes.swap_remove(place).dice;
            draft.attributes = choices[usize::from(size / 2 - 3)].attributes.unwrap();
            assert!(broken(draft.build(&State::default())).is_empty());
        }
        assert_eq!(draft.attributes, dice(wanted));
    }
}

/// CRE-7, CRE-8: IP start at 6, and the free benefits of different classes add up, once each.
#[test]
fn free_benefits_add_up() {
    let maxima = |levels: &[_]| {
        let hero = mira(|draft| draft.skills = skills(levels)).build(&State::default()).unwrap().creature();
        Pool::ALL.map(|pool| hero.max(pool))
    };
    assert_eq!(maxima(&[]), [45, 45, 6]);
    assert_eq!(maxima(&[("dodge", 3), ("resourceful", 1), ("agony", 1)]), [50, 45, 10]);
    assert_eq!(maxima(&[("agony", 2), ("adrenaline", 2), ("consume", 1)]), [55, 50, 6]);
}

/// CRE-9: starting equipment costs 500 zenit at most.
#[test]
fn shopping_stops_at_the_budget() {
    let full = mira(|draft| draft.gear = gear(&["bronze-sword", "steel-plate"]));
    assert!(broken(full.build(&State::default())).is_empty());
    let shop = hero_plan(&full).workings.shop;
    assert!(shop.iter().flat_map(|aisle| &aisle.goods).all(|good| good.blocked.is_some()));

    let over = mira(|draft| draft.gear = gear(&["bronze-sword", "steel-plate", "bronze-shield"]));
    let refusal = Fixture::new().refusal(|table| table.play(create(over)));
    assert_eq!(refusal.rule, Some("CRE-9"));
    assert_says(english().try_say(&refusal.reason).unwrap(), "100 zenit over");
}

/// CRE-10: starting money is what is left of the budget, plus 2d6 × 10.
#[test]
fn starting_money_is_rolled_at_the_table() {
    let draft = mira(|draft| draft.gear = gear(&["bronze-sword", "brigandine"]));
    let table = created(draft.clone());
    assert_eq!(table.get("Mira").sheet.hero().unwrap().zenit, 150 + 80);
    assert_says(table.told(&Seat::Screen), "150 unspent = 230 zenit");

    let mut table = Fixture::new();
    let typed = |faces| Command::CreateHero { draft: draft.clone().into(), faces: Some(faces) };
    assert_eq!(table.refusal(|table| table.play(typed([7, 1]))).ground, Ground::Invalid);
    table.play(typed([6, 6]));
    assert_eq!(table.get("Mira").sheet.hero().unwrap().zenit, 150 + 120);
    assert!(table.played.rolled);
}

/// CRE-11: only basic items are for sale, and martial ones only to a class that allows them.
#[test]
fn only_permitted_basic_items_are_sold() {
    assert!(broken(mira(|draft| draft.gear = gear(&["katana", "runic-plate"])).build(&State::default())).is_empty());
    assert_eq!(broken(mira(|draft| draft.gear = gear(&["pistol"])).build(&State::default())), ["CRE-11"]);
    assert_eq!(
        mira(|draft| draft.gear = gear(&["sword-of-kings"])).build(&State::default()).unwrap_err().rule,
        Some("CRE-11")
    );
}

#[test]
fn purchases_take_the_slots_that_are_free() {
    let slots = |draft: HeroDraft| {
        Vec::from_iter(draft.build(&State::default()).unwrap().sheet.items.into_iter().map(|item| item.slot))
    };
    let mut draft = mira(|draft| draft.gear = gear(&["bronze-shield", "staff", "steel-dagger", "silk-shirt"]));
    assert_eq!(
        slots(draft.clone()),
        [Some(EquipSlot::OffHand), None, Some(EquipSlot::MainHand), Some(EquipSlot::Armor)]
    );

    draft.gear[0].packed = true;
    assert_eq!(slots(draft), [None, Some(EquipSlot::MainHand), None, Some(EquipSlot::Armor)]);
}

/// CRE-14: a skill's SL is how often it was picked, up to its maximum.
#[test]
fn a_skill_is_picked_up_to_its_maximum() {
    let draft = mira(|draft| draft.skills = skills(&[("dodge", 3), ("fortress", 1)]));
    assert_eq!(draft.build(&State::default()).unwrap().creature().defense(Defense::Physical), 8 + 3);
    let workings = hero_plan(&draft).workings;
    assert_eq!((row(&workings, "dodge").level, against(&workings, "dodge")), (3, Some("CRE-14")));
    assert_eq!(
        broken(mira(|draft| draft.skills = skills(&[("dodge", 4), ("fortress", 1)])).build(&State::default())),
        ["CRE-14"]
    );
}

#[test]
fn each_level_of_a_magic_skill_asks_for_a_different_spell() {
    let mut draft = mira(|draft| draft.skills = skills(&[("elemental-magic", 2), ("fortress", 3)]));
    assert_eq!(broken(draft.build(&State::default())), ["LVL-17"]);

    for at in [1, 0] {
        let workings = hero_plan(&draft).workings;
        draft.skills[at] = row(&workings, "elemental-magic").questions[at].choices[0].learned.clone();
    }
    let build = draft.build(&State::default()).unwrap();
    assert!(build.problems.is_empty());
    assert_eq!(build.sheet.abilities.iter().filter(|own| own.kind == AbilityKind::Spell).count(), 2);
}

/// CRE-15: a mastered class gives a Heroic Skill on top of its ten picks, and some need that very class.
#[test]
fn mastery_brings_a_heroic_skill() {
    let with =
        |more: &[_]| broken(veteran(12, &[more, &GUARDIAN_10, &[("dodge", 2)]].concat()).build(&State::default()));

    assert!(with(&[("unbreakable", 1)]).is_empty());
    assert_eq!(with(&[]), ["CRE-15"]);
    assert_eq!(with(&[("vanish", 1)]), ["CRE-15"]);
    assert_eq!(with(&[("unbreakable", 1), ("extra-ip", 1)]), ["CRE-15"]);
}

#[test]
fn a_hero_who_has_been_played_needs_no_budget_and_rolls_nothing() {
    let others = [("dodge", 3), ("focused", 4), ("agony", 3), ("extra-ip", 1)];
    let mut draft = veteran(20, &[&others[..], &GUARDIAN_10].concat());
    draft.gear = gear(&["waraxe", "steel-plate", "pistol"]);
    assert_eq!(broken(draft.build(&State::default())), ["LVL-5"]);

    draft.attributes = dice([6, 8, 12, 8]);
    let table = created(draft);
    let (hero, purse) = (table.get("Mira"), table.get("Mira").sheet.hero().unwrap());
    assert_eq!((hero.sheet.level, hero.points, purse.xp, purse.zenit), (20, 1, 7, 1234));
    assert_eq!(hero.sheet.items[2].slot, None);
}

#[test]
fn the_gm_can_waive_a_rule_but_not_the_name() {
    let mut table = Fixture::new();
    table.waiving().dice([d6(1), d6(1)]).play(create(mira(|draft| draft.attributes = dice([12; 4]))));
    assert_says(table.told(&Seat::Gm), "CRE-6");

    let nameless = table.refusal(|table| table.waiving().play(create(mira(|draft| draft.name = "".into()))));
    assert_eq!(nameless.ground, Ground::Invalid);
}

#[test]
fn a_player_who_has_a_hero_cannot_make_another() {
    let mut table = Fixture::duel();
    assert_eq!(table.refusal(|table| table.by("Aria").play(create(mira(|_| {})))).ground, Ground::Forbidden);
}

#[test]
fn a_draft_that_outlives_a_pack_is_planned_without_it() {
    let trimmed = |draft: &HeroDraft| {
        let inquiry = from(json!({ "hero": draft }));
        let reply = Fabula::consult(&State::default(), &Seat::Gm, &inquiry, &<_>::default(), english()).unwrap();
        json!(reply)["hero"]["trimmed"].take()
    };
    let stale = mira(|draft| {
        draft.skills.extend(skills(&[("undertow", 1)]));
        draft.gear.push(from(json!({ "item": "tide-ring" })));
    });
    assert_eq!([trimmed(&stale), trimmed(&mira(|_| {}))], [json!(mira(|_| {})), json!(null)]);
}
