//! Altering the story.

use crate::kit::*;

fn table() -> Fixture {
    Fixture::party(&["Bo", "Cai"]).hero("Dee", |hero| hero.fabula_points(1))
}

fn ask(table: &mut Fixture, gm: bool) -> Id {
    let wish =
        json!({"type": "alteration", "what": "Bo's brother is here", "heroes": table.ids(&["Bo", "Cai"]), "gm": gm});
    table.by("Dee").wish("Dee", wish);
    table.state.prompts[0].id
}

/// FAB-9: altering the story costs a point, which counts towards XP and can be refunded.
#[test]
fn an_alteration_costs_a_point() {
    let mut table = table();
    table.by("Dee").alter("Dee");
    table.gm_agrees();
    assert_eq!((table.points("Dee"), table.state.counts().fabula), (0, 1));
    assert_eq!(table.rule_against(|table| table.by("Dee").alter("Dee")), "FAB-9");

    let refund = json!({"payer": table.id("Dee"), "on": "story", "count": 1});
    table.step("session", "refund", refund.clone());
    assert_eq!((table.points("Dee"), table.state.counts().fabula), (1, 0));
    assert_eq!(table.refusal(|table| table.step("session", "refund", refund)).ground, Ground::Stale);
}

/// FAB-10, FAB-11: nothing is paid until everyone whom it touches has agreed, each for themselves.
#[test]
fn an_alteration_waits_for_consent() {
    let mut table = table();
    let prompt = ask(&mut table, true);
    let consent = |table: &mut Fixture, hero: Option<Id>| {
        table.step("request", "consent", json!({"prompt": prompt, "hero": hero}))
    };
    let [bo, cai] = ["Bo", "Cai"].map(|name| Some(table.id(name)));

    assert_eq!(table.refusal(|table| consent(table.by("Dee"), bo)).ground, Ground::Forbidden);
    assert_eq!(table.refusal(|table| consent(table.by("Dee"), None)).ground, Ground::Forbidden);
    consent(table.by("Bo"), bo);
    consent(&mut table, None);
    assert_eq!(table.points("Dee"), 1);

    consent(table.by("Cai"), cai);
    assert_eq!(table.points("Dee"), 0);
    assert_says(table.told(&Seat::Screen), "Dee alters the story.\nBo's brother is here");
}

/// FAB-11: one refusal ends it, at no cost.
#[test]
fn a_player_may_say_no() {
    let mut table = table().hero("Eve", |hero| hero);
    let refuse = json!({"prompt": ask(&mut table, false)});
    assert_eq!(
        table.refusal(|table| table.by("Eve").step("request", "refuse", refuse.clone())).ground,
        Ground::Forbidden
    );

    table.by("Cai").step("request", "refuse", refuse);
    assert_eq!((table.points("Dee"), table.state.prompts.len()), (1, 0));
}
