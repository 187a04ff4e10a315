//! Every command against every kind of seat. The rows are the lines of the scripts, each of which names the seats that
//! may send it.

use serde::de::DeserializeOwned;
use serde_json::json;
use server::protocol::TableCommand;

use crate::kinds;
use crate::kit::Host;
use crate::markup::{assert_markup_stays_text, tour_with_markup};
use crate::script::{Line, Script, ScriptedTable, each_leaf};

fn only_the_named_seats_get_in(script: &Script, afterwards: fn(&ScriptedTable, &[Line])) {
    script.each_scene(|lines| {
        let host = Host::deterministic();
        let scripted = ScriptedTable::create(&host, script);
        let (gm, revoked) = (&scripted.gm, scripted.gm.seat(&[]));
        gm.play(&json!({ "type": "revoke_seat", "seat": 4 }));
        let (other_gm, invite) =
            (host.create_table(json!({ "name": "Other", "rules": script.rules })), gm.follow("/invite"));
        let outsiders = ["", &revoked.token, &invite.token, &other_gm.token, &host.me.token];

        for line in lines {
            let (command, place) = (scripted.ready(line), &line.place);
            for (outsider, token) in outsiders.iter().enumerate() {
                assert_eq!(gm.with_token(token).send(&command).0, 401, "{place}: outsider {outsider}");
            }
            for (&name, seat) in scripted.seats.iter().filter(|(name, _)| **name != line.words[0]) {
                if !line.says(name) {
                    let (status, answer) = seat.send(&command);
                    assert!(status == 403 || (status == 422 && line.says("?")), "{place}: {name} gets {answer}");
                } else if TableCommand::claims(&command) {
                    assert_eq!(seat.send(&command).0, 200, "{place}: {name}");
                } else {
                    let (status, answer) = seat.query(json!({ "type": "preview", "command": command }));
                    assert_eq!(status, 200, "{place}: {name} gets {answer}");
                }
            }
            // The command is accepted from the right seat, so the other seats were refused for lack of authority.
            scripted.send(line, &command);
        }
        afterwards(&scripted, lines);
    });
}

fn stays_text(scripted: &ScriptedTable, scene: &[Line]) {
    assert_markup_stays_text(scripted, ["en", "zh-TW", "ja"][scene.len() % 3]);
}

#[test]
fn each_command_of_fabula_ultima_is_for_its_own_seats_and_its_text_stays_text() {
    only_the_named_seats_get_in(&tour_with_markup("fabula"), stays_text);
}

#[test]
fn each_command_of_destiny_and_fate_is_for_its_own_seats_and_its_text_stays_text() {
    only_the_named_seats_get_in(&tour_with_markup("destiny"), stays_text);
}

#[test]
fn each_command_of_the_table_is_for_its_own_seats() {
    only_the_named_seats_get_in(&Script::read("fabula", "table", 0), |_, _| {});
}

#[track_caller]
fn has_a_row_for_each<Command: DeserializeOwned>(script: Script, places: &[&'static str]) {
    let commands = script.scenes.iter().flat_map(|(_, lines)| lines).map(|line| {
        let mut command = line.command.clone();
        each_leaf(&mut command, &mut |leaf| {
            if leaf.as_str().is_some_and(|text| text.starts_with("@/")) {
                *leaf = 1.into();
            }
        });
        command
    });
    let held = commands.flat_map(|command| kinds::held::<Command>(&command, places)).collect();
    assert_eq!(kinds::lacking(&held, places), [].into(), "these need a line in tests/scripts/");
}

#[test]
fn no_command_lacks_a_row() {
    let fabula = ["/type", "/step", "/answer", "/answer/check", "/action", "/activity", "/spend", "/adjustment"];
    has_a_row_for_each::<fabula::engine::Command>(Script::tour("fabula"), &fabula);
    has_a_row_for_each::<destiny::Command>(Script::tour("destiny"), &["/type", "/reaction", "/purchase", "/boon"]);
    has_a_row_for_each::<TableCommand>(Script::read("fabula", "table", 0), &["/type"]);
}
