//! Portraits: who may set one, what counts as one, and who may see it.

use serde_json::{Value, json};
use server::limits::PICTURE_BYTES;

use crate::game::{self, Fight};
use crate::kit::{Client, Host, list, ok, refused, text};

/// As much of a square PNG as the server reads.
pub fn png(side: u32) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &side.to_be_bytes(), &side.to_be_bytes(), b"\x08\x06\0\0\0"].concat()
}

fn put(seat: &Client, whose: &str, id: &Value, bytes: Vec<u8>) -> (u16, Value) {
    seat.upload("PUT", &format!("/portraits?{whose}={id}"), bytes)
}

/// Uploads a portrait, and returns the path of the new picture.
fn upload_portrait(seat: &Client, whose: &str, id: &Value, side: u32) -> String {
    path(&ok(put(seat, whose, id, png(side)))["picture"])
}

fn path(picture: &Value) -> String {
    format!("/portraits?picture={}", text(picture))
}

/// The picture that a seat is shown for a character.
fn seen(seat: &Client, character: &Value) -> Option<Vec<u8>> {
    seat.view()["portraits"].get(character.to_string()).map(|picture| seat.download(&path(picture)))
}

fn last(seat: &Client, among: &str) -> Value {
    list(&seat.view()["game"][among]).last().unwrap()["id"].clone()
}

#[test]
fn the_gm_or_its_player_gives_a_hero_a_portrait_that_outlasts_a_restart_and_a_move() {
    let Fight { mut host, mut gm, mut player, hero, foes } = Fight::new();
    for (seat, whose, id) in [
        (&gm.seat(&[]), "character", &hero),
        (&gm.follow("/screen"), "character", &hero),
        (&player, "character", &foes[0]),
        (&player, "character", &json!(999)),
        (&player, "document", &json!(1)),
    ] {
        refused(403, put(seat, whose, id, png(1)));
        refused(403, seat.upload("DELETE", &format!("/portraits?{whose}={id}"), Vec::new()));
    }
    let first = upload_portrait(&gm, "character", &hero, 1);
    let (second, foe) =
        (upload_portrait(&player, "character", &hero, 2), upload_portrait(&gm, "character", &foes[0], 3));
    refused(404, gm.get(&first));

    upload_portrait(&gm, "document", &json!(1), 4);
    let guest = gm.follow("/invite");
    assert_eq!(path(&ok(guest.get("/invitation"))["portraits"][hero.to_string()]), second);
    assert_eq!(guest.download(&second), png(2));
    refused(404, guest.get(&foe));
    refused(401, gm.with_token("wrong").get(&second));

    host.restart(&mut [&mut gm, &mut player]);
    let elsewhere = Host::start();
    let moved = elsewhere.gm_of(&ok(elsewhere.me.upload("POST", "/backups", gm.download("/backup"))));
    for seat in [&player, &moved] {
        assert_eq!([seen(seat, &hero), seen(seat, &foes[0])], [Some(png(2)), Some(png(3))]);
    }
    // A backup that is restored beside its own table is a copy, whose portraits go their own way.
    let copy = host.gm_of(&ok(host.me.upload("POST", "/backups", gm.download("/backup"))));
    ok(player.upload("DELETE", &format!("/portraits?character={hero}"), Vec::new()));
    assert_eq!([seen(&gm, &hero), seen(&copy, &hero)], [None, Some(png(2))]);
    for table in [&moved, &copy] {
        table.play(&json!({ "type": "add_from_library", "document": 1, "copies": 1, "entrance": {} }));
        assert_eq!(seen(table, &last(table, "creatures")), Some(png(4)));
    }
}

#[test]
fn only_a_small_raster_image_is_taken_and_it_is_never_served_as_a_page() {
    let (_host, gm) = game::table();
    let hero = game::add(&gm, "Aoi");
    let padded = |bytes| png(1).into_iter().chain(*b"<script>").cycle().take(bytes).collect::<Vec<_>>();
    for page in [r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#, "<!doctype html><title>Aoi</title>", ""] {
        assert!(refused(422, put(&gm, "character", &hero, page.into())).contains("JPEG, PNG or WebP"));
    }
    assert!(refused(422, put(&gm, "character", &hero, png(1025))).contains("1024 pixels"));
    assert!(refused(413, put(&gm, "character", &hero, padded(PICTURE_BYTES + 1))).contains("128 kB"));
    assert_eq!(seen(&gm, &hero), None);

    let picture = path(&ok(put(&gm, "character", &hero, padded(PICTURE_BYTES)))["picture"]);
    let served = gm.request("GET", &picture, Vec::new());
    let names = ["content-type", "x-content-type-options", "content-disposition", "content-security-policy"];
    assert_eq!(
        names.map(|name| &served.headers()[name]),
        ["image/png", "nosniff", "attachment", "default-src 'none'; sandbox"]
    );
}

#[test]
fn a_foe_in_the_library_and_a_second_form_show_their_faces_only_on_entering() {
    let Fight { host: _host, gm, player, .. } = &Fight::new();
    let (document, (mut socket, _)) = (json!(1), player.connect(None));
    gm.play(&json!({ "type": "improvise_foe", "name": "Witch", "level": 5, "rank": "elite", "villain": "minor" }));
    let witch = last(gm, "creatures");
    upload_portrait(gm, "character", &witch, 1);
    socket.drain();

    let secret = upload_portrait(gm, "document", &document, 2);
    gm.play(&json!({ "type": "form", "step": "prepare", "document": document }));
    assert_eq!(socket.drain(), [Value::Null; 0]);
    assert_eq!(player.get(&secret), player.get("/portraits?picture=none"));

    let forms = gm.view()["portraits"].take();
    let (form, _) = forms.as_object().unwrap().iter().find(|(_, picture)| path(picture) == secret).unwrap();
    gm.play(&json!({ "type": "form", "step": "take", "villain": witch, "form": form.parse::<u32>().unwrap() }));
    assert_eq!(seen(player, &witch), Some(png(2)));
    assert!(!player.view().to_string().contains(form));
    gm.press("undo");
    assert_eq!(seen(player, &witch), Some(png(1)));
    refused(404, player.get(&secret));

    let character = ok(gm.query(json!({ "type": "document", "id": document })))["character"].take();
    let scene = json!({ "name": "Ambush", "foes": [{ "character": character, "copies": 1, "original": document }] });
    gm.play(&json!({ "type": "put_document", "document": { "scene": scene } }));
    let scene = list(&ok(gm.query(json!({ "type": "library" })))).last().unwrap()["id"].clone();
    gm.play(&json!({ "type": "open_prepared", "document": scene, "joins": true }));
    let troop = last(gm, "creatures");
    gm.play(&json!({ "type": "add_from_library", "document": document, "copies": 1, "entrance": {} }));
    gm.play(&json!({ "type": "delete_document", "id": document, "revision": 1 }));
    assert_eq!([seen(player, &troop), seen(player, &last(gm, "creatures"))], [Some(png(2)), Some(png(2))]);

    gm.play(&json!({ "type": "restore_document", "id": document, "to": 1 }));
    assert_eq!(path(&ok(gm.query(json!({ "type": "library" })))[0]["portrait"]), secret);
}

#[test]
fn a_hidden_character_keeps_its_portrait_to_itself_until_it_is_revealed() {
    let (_host, gm) = game::table();
    let player = gm.seat(&[]);
    gm.play(&json!({ "type": "put_document", "document": game::document("Oni") }));
    let picture = upload_portrait(&gm, "document", &json!(1), 1);
    gm.play(&json!({ "type": "bring_in", "document": 1, "arrival": { "side": "foe", "exposure": "hidden" } }));
    let hidden = last(&gm, "characters");
    assert_eq!((seen(&gm, &hidden), &player.view()["portraits"]), (Some(png(1)), &json!({})));
    refused(404, player.get(&picture));

    gm.play(&json!({ "type": "expose", "who": hidden, "exposure": "open" }));
    assert_eq!(seen(&player, &last(&player, "characters")), Some(png(1)));
}
