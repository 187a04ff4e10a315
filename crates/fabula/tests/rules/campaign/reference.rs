use locale::Catalog;
use table::{Lang, Ruleset};

use crate::kit::*;

fn rows(table: &Fixture, rule: &str) -> Vec<String> {
    let topics = Fabula::reference(&table.state, english());
    topics.iter().find(|topic| topic.rule == rule).unwrap().rows.iter().map(|row| row.join(" | ")).collect()
}

#[test]
fn every_table_is_whole_in_every_language() {
    for lang in Lang::ALL {
        for topic in Fabula::reference(&State::default(), Catalog::of(lang)) {
            let width = topic.rows[0].len();
            assert!(topic.rows.iter().all(|row| row.len() == width), "{topic:?}");
            assert!([0, width].contains(&topic.columns.len()), "{topic:?}");
        }
    }
}

/// ECO-1: the listed prices.
#[test]
fn services_and_transport_have_their_prices() {
    let prices = |rule| -> Vec<u32> {
        let price = |row: &String| row.split(" | ").nth(1).unwrap().trim_end_matches(" zenit").parse().unwrap();
        rows(&Fixture::new(), rule).iter().map(price).collect()
    };
    assert_eq!(prices("TBL-16"), [10, 5, 10, 20, 10, 20, 40]);
    assert_eq!(prices("TBL-17"), [200, 500, 1_000, 2_000, 600, 2_000, 4_000, 8_000]);
    assert_eq!(rows(&Fixture::new(), "TBL-17")[7], "Vehicle (air) | 8000 zenit | carries 20 · speed ×3");
}

#[test]
fn the_reference_follows_the_tables_settings() {
    let revised = Fixture::new().by_the_book().settings(|settings| settings.study = StudyScale::Revised);
    assert_eq!([&Fixture::new(), &revised].map(|table| rows(table, "CLK-4").remove(3)), ["9 | 4", "9 | 3"]);
    assert!(rows(&Fixture::new(), "TBL-6")[0].starts_with("10+") && rows(&revised, "TBL-6")[0].starts_with("7+"));
}
