use destiny::{CapCounts, Destiny, DestinyBasis, PriceStage, RecoveryBlock, Rounding, Settings, State};
use locale::Catalog;
use table::{Lang, Ruleset};

/// The rows and notes of the topic with that main rule.
fn lines(settings: Settings, rule: &str) -> Vec<String> {
    let topics = Destiny::reference(&State { settings, ..State::default() }, Catalog::of(Lang::English));
    let topic = topics.into_iter().find(|topic| topic.rule == rule).unwrap();
    topic.rows.iter().map(|row| row.join(" | ")).chain(topic.notes).collect()
}

#[test]
fn every_topic_is_whole_in_every_language() {
    for topic in Lang::ALL.into_iter().flat_map(|lang| Destiny::reference(&State::default(), Catalog::of(lang))) {
        assert!(topic.is_rectangular(), "{topic:?}");
    }
}

#[test]
fn every_rule_of_destiny_and_fate_has_a_topic_and_every_id_is_in_the_index() {
    let index = include_str!("../../../../docs/rules/destiny.md");
    let topics = Destiny::reference(&State::default(), Catalog::of(Lang::English));
    let explained: Vec<_> = topics.iter().flat_map(|topic| topic.ids()).collect();

    let rules = (1..=69).map(|number| format!("DES-{number}")).chain((1..=54).map(|number| format!("FAT-{number}")));
    let missing: Vec<_> = rules.filter(|id| !explained.contains(&id.as_str())).collect();
    assert!(missing.is_empty(), "no topic explains {missing:?}");
    let unlisted: Vec<_> = explained.iter().filter(|id| !index.contains(&format!("| {id} |"))).collect();
    assert!(unlisted.is_empty(), "the index lacks {unlisted:?}");
}

/// FAT-2, FAT-24, FAT-42 to FAT-46, DES-17, BASE-32.
#[test]
fn the_reference_gives_the_cap_the_thresholds_and_the_prices() {
    let lines = |rule| lines(Settings::default(), rule);
    assert_eq!(lines("FAT-1")[2], "You can use at most 5 points in one scenario.");
    assert!(lines("FAT-24")[3].starts_with("Each costs 2 Fate, and needs a hostile Destiny of 5 or more"));
    assert_eq!(lines("DES-5").len(), 7);
    assert!(lines("DES-5")[1].contains("a value of 10 or more"));
    assert_eq!(lines("FAT-40")[0], "Cyber surgery | Its bonus × 2");
    assert_eq!(lines("FAT-40")[4], "Unaided study | Its current value");
    assert_eq!(lines("FAT-48")[2], "Expert contact | 5 | 5");
}

#[test]
fn the_reference_follows_the_tables_settings() {
    let usual = Settings::default();
    let cases = [
        (Settings { destiny_basis: DestinyBasis::Remaining, ..usual }, "DES-1", "less the points that are marked"),
        (Settings { allow_overdraw: true, ..usual }, "DES-1", "you may use more points"),
        (Settings { cap_counts: CapCounts::Effects, ..usual }, "FAT-1", "at most 5 effects"),
        (Settings { halve_rounding: Rounding::Up, ..usual }, "FAT-3", "rounding up"),
        (Settings { halve_before_armour: true, ..usual }, "FAT-3", "before armour"),
        (Settings { recovery_block: RecoveryBlock::EitherPool, ..usual }, "FAT-3", "or at 0 MP"),
        (Settings { bonus_divisor: 5, ..usual }, "BASE-1", "divided by 5"),
        (Settings { peer_allocations_per_scenario: Some(2), ..usual }, "DES-63", "in a scenario is 2"),
        (Settings { scenario_fate_award: 3, ..usual }, "AMB-33", "also gains 3 Fate"),
        (Settings { skill_price_stage: PriceStage::Character, ..usual }, "FAT-30", "your awakening stage × 4"),
    ];
    for (settings, rule, words) in cases {
        let says = |settings| lines(settings, rule).iter().any(|line| line.contains(words));
        assert!(says(settings) && !says(usual), "{rule}: {words}");
    }
}
