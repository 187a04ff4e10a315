use super::*;

fn imp(level: u8, sizes: [u8; 4]) -> Character {
    design(Species::Monster, |design| (design.sheet.level, design.sheet.attributes) = (level, dice(sizes)))
        .character()
        .unwrap()
}

/// NPC-4: one die rises at each of levels 20, 40 and 60, and none passes d12.
#[test]
fn dice_rise_with_level() {
    let at = |level| imp(5, [6, 12, 6, 8]).rescaled(level, Rank::Soldier).unwrap().sheet.attributes;
    assert_eq!([19, 20, 40, 60].map(at), [[6, 12, 6, 8], [6, 12, 6, 10], [6, 12, 8, 10], [8, 12, 8, 10]].map(dice));
}

#[test]
fn rescaling_keeps_a_design_legal_and_can_be_taken_back() {
    let starts = [imp(5, [10, 6, 10, 6]), imp(25, [12, 10, 6, 6]), imp(45, [8, 10, 8, 10]), imp(60, [12, 12, 8, 6])];
    for (start, level) in starts.iter().flat_map(|start| [5, 20, 40, 60].map(|level| (start, level))) {
        let moved = start.rescaled(level, Rank::Champion3).unwrap();
        assert!(broken(Design::of(&moved).build()).is_empty(), "{moved:?}");
        let back = moved.rescaled(start.sheet.level, Rank::Soldier).unwrap();
        assert_eq!(StatBlock::of(&back, english()), StatBlock::of(start, english()));
    }
}

#[test]
fn every_number_follows_level_and_rank() {
    let block = StatBlock::of(&imp(5, [8; 4]).rescaled(20, Rank::Champion3).unwrap(), english());
    assert_eq!((block.hp, block.mp, block.initiative), ((40 + 50) * 3, (20 + 40) * 2, 8 + 3));
    assert_eq!((block.attacks[0].accuracy, block.attacks[0].damage), (2, 10));
}

#[test]
fn a_foe_in_a_fight_keeps_its_wounds_and_its_secret() {
    let mut table = Fixture::duel().fight(Side::Foes);
    table.damage("Imp", 30, Physical);
    table.wait("Imp");
    table.play(Command::Rescale { creature: table.id("Imp"), level: 5, rank: Rank::Champion3 });

    assert_eq!((table.hp("Imp"), table.get("Imp").max(Pool::Hp), table.get("Imp").turns_left), (60, 150, 2));
    assert_eq!(table.told(&table.player("Aria")), "");
}

#[test]
fn only_the_gm_rescales_and_only_foes() {
    let mut table = Fixture::duel();
    let rescale = |creature| Command::Rescale { creature, level: 10, rank: Rank::Elite };
    assert_eq!(table.refusal(|table| table.play(rescale(table.id("Aria")))).ground, Ground::Invalid);
    let imp = table.id("Imp");
    assert_eq!(table.refusal(|table| table.by("Aria").play(rescale(imp))).ground, Ground::Forbidden);
}
