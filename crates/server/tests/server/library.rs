use serde_json::json;

use crate::game;
use crate::kit::{each, ok, refused};

#[test]
fn documents_are_checked_kept_and_left_alone_by_undo() {
    let (mut host, mut gm) = game::table();
    let put = |name| json!({ "type": "put_document", "document": game::document(name) });
    let replace = |id, name| json!({ "type": "replace_document", "id": id, "document": game::document(name) });
    let revision = gm.view()["desk"]["library_revision"].take();

    game::add(&gm, "Aoi");
    gm.play(&put("Wolf"));
    gm.play(&put("Crow"));
    refused(422, gm.send(&put(" ")));
    gm.play(&replace(1, "Dire Wolf"));
    gm.play(&json!({ "type": "delete_document", "id": 2 }));
    gm.play(&put("Moth"));
    refused(422, gm.send(&replace(2, "Raven")));
    gm.press("undo");
    host.restart(&mut [&mut gm]);

    assert_ne!(gm.view()["desk"]["library_revision"], revision);
    assert_eq!(each(&ok(gm.query(json!({ "type": "library" }))), "name"), json!(["Dire Wolf", "Moth"]));
    assert!(ok(gm.query(json!({ "type": "document", "id": 1 }))).to_string().contains("Dire Wolf"));
    refused(422, gm.query(json!({ "type": "document", "id": 2 })));
}
