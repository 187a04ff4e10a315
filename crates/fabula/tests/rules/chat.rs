use locale::Catalog;
use table::chat::Chat;
use table::{Lang, Refusal};

use crate::kit::*;

fn read(speaker: Id, text: &str) -> Result<Option<Command>, Refusal> {
    Fabula::read_chat(Some(speaker), text, &Lang::ALL.map(|lang| Catalog::of(lang) as _))
}

#[test]
fn a_check_can_be_written_in_many_ways() {
    for (text, attributes, modifier, difficulty, goal) in [
        ("DEX+INS", [Dex, Ins], 0, None, ""),
        ("dex+dex+1>=10 jump the gap", [Dex, Dex], 1, Some(10), "jump the gap"),
        ("【DEX + INS】+1", [Dex, Ins], 1, None, ""),
        ("[MIG + WLP] - 2 + 1 >= 13 2 guards", [Mig, Wlp], -1, Some(13), "2 guards"),
        ("【敏捷】＋【洞察】ー１≧７　ゲートを開ける", [Dex, Ins], -1, Some(7), "ゲートを開ける"),
        ("洞察力+力量+1 [5]", [Ins, Mig], 1, None, "[5]"),
        ("INS+INS - a long shot", [Ins, Ins], 0, None, "- a long shot"),
    ] {
        let check = OwnCheck { roller: Id(1), attributes, modifier, difficulty, goal: goal.into() };
        assert_eq!(read(Id(1), text), Ok(Some(Command::MakeCheck(check))), "{text}");
    }
}

#[test]
fn talk_of_attributes_is_no_check_and_a_check_half_understood_is_refused() {
    for talk in ["DEX", "DEX+1", "DEX+INSIDE", "roll DEX+INS", "DEX+INS?", "DEX+INS+MIG", "1D8+1D10"] {
        assert_eq!(read(Id(1), talk), Ok(None), "{talk}");
    }
    for flawed in ["SDEX+INS", "DEX+INS+500", "DEX+INS>=-1", "DEX+INS +1D6", "DEX+INS >10"] {
        assert!(read(Id(1), flawed).is_err(), "{flawed}");
    }
}

/// CHK-8, CHK-18: a check that is typed in chat can be rerolled into a critical success, like any other.
#[test]
fn a_typed_check_can_be_invoked_on() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.fabula_points(1)).hero("Bo", |hero| hero);
    let check = read(table.id("Aria"), "DEX+INS+1>=13").unwrap().unwrap();
    assert_eq!(table.refusal(|table| table.by("Bo").play(check.clone())).ground, Ground::Forbidden);

    table.by("Aria").rolls(7, 2).play(check);
    table.dice([d8(7)]).invoke_trait("Aria", Reroll::Second);
    assert_says(table.last_check().text(), "+1 = 15 against 13 Critical success");
}

#[test]
fn a_palette_has_the_dice_as_they_are_now() {
    let mut table = Fixture::new().hero("Aria", |hero| hero.bonus("accuracy", 2));
    table.inflict("Aria", Status::Slow);
    let palette = table.get("Aria").palette(english());

    assert_eq!(table::chat::fill(&palette.lines[0].clone(), &[palette]).unwrap(), "1D6+1D8+2 Sword · HR + 6");
}
