use serde_json::json;
use server::limits;

use crate::game;
use crate::kit::{Host, chat, each, list, ok, refused};

#[test]
fn a_taken_character_is_moved_only_by_the_gm() {
    let (_host, gm) = game::table();
    let [aoi, ren] = ["Aoi", "Ren"].map(|name| game::add(&gm, name));
    let (invite, first) = (gm.follow("/invite"), gm.seat(&[&aoi]));
    assert_eq!(each(&ok(invite.get("/invitation"))["cast"], "taken"), json!([true, false]));

    refused(403, invite.call("POST", "/seats", &json!({ "characters": [ren, aoi] })));
    refused(422, invite.call("POST", "/seats", &json!({ "characters": [999] })));
    let second = gm.seat(&[]);
    refused(403, second.send(&json!({ "type": "claim_character", "character": aoi })));
    second.play(&json!({ "type": "claim_character", "character": ren }));
    assert_eq!(each(&gm.view()["desk"]["seats"], "name"), json!(["Aoi", "Ren"]));

    gm.play(&json!({ "type": "assign_seat", "seat": 2, "characters": [ren, aoi] }));
    assert_eq!(each(&gm.view()["desk"]["seats"], "name"), json!(["Player 1", "Ren, Aoi"]));
    refused(403, first.send(&game::roll(&aoi)));
    second.play(&game::roll(&aoi));
    assert_eq!(gm.follow("/seats/1/link").token, second.token);
}

#[test]
fn sitting_down_twice_with_one_id_gives_one_seat() {
    let (_host, gm) = game::table();
    let (invite, aoi) = (gm.follow("/invite"), game::add(&gm, "Aoi"));
    let sit = |id| invite.call("POST", "/seats", &json!({ "id": id, "name": "Mei", "characters": [aoi] }));

    refused(422, sit("1"));
    assert_eq!(ok(sit("k3Vq9xLr27TzBw5m")), ok(sit("k3Vq9xLr27TzBw5m")));
    refused(403, sit("another-random-id"));
    assert_eq!(each(&gm.view()["desk"]["seats"], "name"), json!(["Mei"]));
}

#[test]
fn a_character_that_a_player_makes_is_theirs_through_undo_and_redo() {
    let (_host, gm) = game::table();
    let player = gm.seat(&[]);
    let aoi = game::add(&player, "Aoi");
    assert_eq!(player.view()["characters"], json!([aoi]));

    player.press("undo");
    assert_eq!(player.view()["characters"], json!([]));
    gm.press("redo");
    game::add(&gm, "Ren");
    assert_eq!(player.view()["characters"], json!([aoi]));
}

#[test]
fn a_latecomer_reads_the_public_history_and_sees_it_undone() {
    let (_host, gm) = game::table();
    gm.play(&json!({ "type": "put_document", "document": game::document("Wolf") }));
    gm.play(&chat("welcome"));
    game::add(&gm, "Aoi");
    let player = gm.seat(&[]);
    assert_eq!(player.journal(), gm.follow("/screen").journal());

    gm.press("undo");
    assert_eq!(each(&player.journal(), "seq"), json!([1, 2, 3]));
    assert_eq!(each(&player.journal(), "undone"), json!([false, true, false]));
}

#[test]
fn a_withdrawn_link_stops_working_and_its_socket_closes() {
    let (_host, gm) = game::table();
    let aoi = game::add(&gm, "Aoi");
    let (invite, screen, player) = (gm.follow("/invite"), gm.follow("/screen"), gm.seat(&[&aoi]));

    for (seat, command) in [
        (player, json!({ "type": "revoke_seat", "seat": 1 })),
        (screen, json!({ "type": "renew_link", "link": "screen" })),
    ] {
        let (mut socket, _) = seat.connect(None);
        gm.play(&command);
        assert_eq!(socket.next().unwrap()["why"], "revoked");
        assert_eq!(socket.next(), None);
        refused(401, seat.get("/view"));
        assert_eq!(seat.connect(None).1["why"], "unknown_link");
    }
    gm.play(&json!({ "type": "renew_link", "link": "invite" }));
    refused(401, invite.get("/invitation"));
    refused(422, gm.send(&json!({ "type": "revoke_seat", "seat": 0 })));
    assert_eq!(gm.seat(&[&aoi]).view()["seat_name"], "Aoi");
}

#[test]
fn a_leaked_gms_link_is_replaced_with_all_that_it_showed() {
    let (host, gm) = game::table();
    let aoi = game::add(&gm, "Aoi");
    let (invite, seats) = (gm.follow("/invite"), [gm.clone(), gm.follow("/screen"), gm.seat(&[&aoi])]);
    let mut sockets = seats.each_ref().map(|seat| seat.connect(None).0);

    refused(401, gm.call("POST", "/links", &json!(null)));
    let renewed = host.gm_of(&ok(gm.with_token(&host.me.token).call("POST", "/links", &json!(null))));

    for (seat, socket) in seats.iter().zip(&mut sockets) {
        assert_eq!(std::iter::from_fn(|| socket.next()).last().unwrap()["why"], "revoked");
        refused(401, seat.get("/view"));
    }
    refused(401, invite.get("/invitation"));
    assert_eq!(renewed.follow("/seats/0/link").view()["characters"], json!([aoi]));
}

#[test]
fn a_leaked_hosts_link_is_replaced_for_good_with_every_tables_links() {
    let (mut host, mut gm) = game::table();
    let mut deleted = host.create_table(json!({ "name": "Shelved", "rules": "fabula" }));
    let path = deleted.base.replace(&host.me.base, "");
    ok(host.me.call("DELETE", &path, &json!(null)));

    let token = ok(host.me.call("POST", "/host/links", &json!(null)))["host_token"].take();
    refused(401, host.me.get("/host"));
    host.restart(&mut [&mut gm, &mut deleted]);
    ok(host.me.call("POST", &path.replace("tables", "deleted"), &json!(null)));

    assert_eq!(host.me.token, token);
    assert_eq!([gm, deleted].map(|old| old.get("/view").0), [401; 2]);
    let tables = ok(host.me.get("/host"))["tables"].take();
    assert_eq!(list(&tables).iter().map(|listing| host.gm_of(listing).get("/view").0).collect::<Vec<_>>(), [200; 2]);
}

#[test]
fn a_table_has_only_so_many_seats() {
    let (_host, gm) = game::table();
    let invite = gm.follow("/invite");
    let sit = || invite.call("POST", "/seats", &json!({ "characters": [] }));
    (0..limits::SEATS).for_each(|_| drop(ok(sit())));

    assert!(refused(422, sit()).contains("32 players"));
    assert_eq!(list(&gm.view()["desk"]["seats"]).len(), limits::SEATS);
}

#[test]
fn only_a_seats_own_link_learns_that_its_table_was_deleted() {
    let host = Host::start();
    let gm = host.create_table(json!({ "name": "Friday", "rules": "fabula" }));
    let (player, path) = (gm.seat(&[]), gm.base.replace(&host.me.base, ""));
    ok(host.me.call("DELETE", &path, &json!(null)));
    assert_eq!(player.connect(None).1["why"], "deleted");
    assert_eq!(player.with_token("guess").connect(None).1["why"], "unknown_link");

    ok(host.me.call("POST", &path.replace("tables", "deleted"), &json!(null)));
    assert_eq!(player.connect(None).1["type"], "update");
}
