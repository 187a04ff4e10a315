use serde_json::{Value, json};

use crate::game::Fight;
use crate::kit::{Client, each, ok};

/// The frame that answers a change to the draft `hero`.
fn save(seat: &Client, revision: &str, replaces: &[&str], text: Option<&str>) -> Value {
    let (mut socket, _) = seat.connect(None);
    let change = json!({ "key": "hero", "revision": revision, "replaces": replaces, "text": text });
    socket.send(&json!({ "type": "save_draft", "id": "save", "change": change }));
    std::iter::repeat_with(|| socket.next().unwrap()).find(|frame| frame["id"] == "save").unwrap()
}

fn texts(seat: &Client) -> Value {
    each(&ok(seat.query(json!({ "type": "drafts" }))), "text")
}

#[test]
fn a_draft_is_its_seats_alone_and_outlives_a_restart() {
    let Fight { mut host, mut gm, mut player, .. } = Fight::new();
    let seq = gm.connect(None).1["seq"].take();
    save(&player, "a", &[], Some("Mira"));
    host.restart(&mut [&mut gm, &mut player]);

    assert_eq!([texts(&player), texts(&gm)], [json!(["Mira"]), json!([])]);
    assert_eq!(gm.connect(None).1["seq"], seq);
    assert_eq!(save(&gm.follow("/screen"), "a", &[], Some("Mira"))["blocked"]["ground"], "forbidden");
    assert_eq!(save(&player, "b", &["a"], Some(&"x".repeat(300_000)))["type"], "refused");
}

#[test]
fn a_stale_copy_neither_replaces_nor_forgets_a_newer_one() {
    let Fight { host: _host, player, .. } = Fight::new();
    save(&player, "a", &[], Some("M"));
    for _sent_again in 0..2 {
        assert_eq!(save(&player, "b", &["a"], Some("Mira"))["answer"], Value::Null);
    }
    for text in [Some("Mo"), None] {
        assert_eq!(save(&player, "c", &["a"], text)["answer"]["revision"], "b");
    }
    assert_eq!(texts(&player), json!(["Mira"]));

    save(&player, "d", &["b"], None);
    assert_eq!(texts(&player), json!([]));
}
