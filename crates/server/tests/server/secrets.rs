//! What is hidden leaves no trace in anything that a player is sent.

use serde_json::json;

use crate::game::{self, Fight};
use crate::kit::{chat, each};

#[test]
fn a_hidden_command_and_its_undo_send_others_nothing_and_leave_no_gap() {
    let Fight { host: _host, gm, player, hero, .. } = &Fight::new();
    player.play(&game::quiet_move(hero));
    let others = [player.clone(), gm.follow("/screen")];
    let before = others.each_ref().map(|seat| (seat.view(), seat.journal()));
    let mut sockets = others.each_ref().map(|seat| seat.connect(None));
    assert!(before[0].0["undo"].is_object());

    gm.play(&game::secret("Alarm"));
    gm.press("undo");
    gm.press("redo");
    gm.play(&json!({ "type": "delete_document", "id": 1 }));
    assert_eq!(others.each_ref().map(|seat| (seat.view(), seat.journal())), before);
    assert!(gm.journal().to_string().contains("Alarm"));
    assert!(!gm.seat(&[]).journal().to_string().contains("Alarm"));
    assert_eq!(player.send(&player.button("undo")).1["ground"], "stale");

    gm.play(&chat("nothing happened"));
    for (socket, hello) in &mut sockets {
        let frames = json!(socket.drain());
        assert_eq!(each(&frames, "seq"), json!([hello["seq"].as_u64().unwrap() + 1]));
        assert!(frames[0]["view"].is_null());
    }
}
