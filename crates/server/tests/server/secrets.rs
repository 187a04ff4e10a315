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
    gm.play(&json!({ "type": "delete_document", "id": 1, "revision": 1 }));
    assert_eq!(others.each_ref().map(|seat| (seat.view(), seat.journal())), before);
    assert!(gm.journal().to_string().contains("Alarm"));
    assert!(!gm.seat(&[]).journal().to_string().contains("Alarm"));

    gm.play(&chat("nothing happened"));
    for (socket, hello) in &mut sockets {
        let frames = json!(socket.drain());
        assert_eq!(each(&frames, "seq"), json!([hello["seq"].as_u64().unwrap() + 1]));
        assert!(frames[0]["view"].is_null());
    }
}

#[test]
fn a_players_undo_passes_under_hidden_commands_and_leaves_them_whole() {
    let Fight { mut host, mut gm, mut player, hero, .. } = Fight::new();
    let (start, seen_at_start) = (gm.state(), player.view()["game"].take());
    player.play(&game::quiet_move(&hero));
    gm.play(&game::secret("Alarm"));
    gm.play(&game::secret("Flood"));
    let (whole, clocks) = (gm.state(), gm.view()["game"]["clocks"].take());

    player.press("undo");
    assert_eq!((player.view()["game"].take(), gm.view()["game"]["clocks"].take()), (seen_at_start, clocks));
    gm.press("redo");
    assert_eq!(gm.state(), whole);

    host.restart(&mut [&mut gm, &mut player]);
    (0..3).for_each(|_| gm.press("undo"));
    assert_eq!(gm.state(), start);
}

#[test]
fn a_roll_is_reopened_from_under_a_hidden_command() {
    let fight = Fight::new();
    let Fight { gm, player, .. } = &fight;
    fight.settled_attack();
    let dice = game::last_dice(player);
    gm.play(&game::secret("Alarm"));

    player.press("reopen");
    assert_eq!(game::open_dice(player), dice);
    assert!(gm.view()["game"]["clocks"].to_string().contains("Alarm"));
}
