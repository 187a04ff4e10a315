//! The scripts in `tests/scripts/`, and a table that plays them. `docs/testing.md` describes their lines.

use std::collections::BTreeMap;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::kit::{Client, Host, list};

pub const GAMES: [&str; 2] = ["fabula", "destiny"];

#[derive(Clone, Default)]
pub struct Script {
    pub rules: &'static str,
    /// Played at the start of every scene.
    pub cast: Vec<Line>,
    pub scenes: Vec<(String, Vec<Line>)>,
}

#[derive(Clone)]
pub struct Line {
    /// The file's name and the line's number.
    pub place: String,
    /// The words before the command. The first is the seat that sends it.
    pub words: Vec<String>,
    pub command: Value,
    pub faces: Vec<u32>,
}

impl Script {
    /// The script that holds every command of a game.
    pub fn tour(rules: &'static str) -> Self {
        Self::read(rules, rules, 0)
    }

    /// Where a definition has alternatives, takes the one at `variant`.
    pub fn read(rules: &'static str, name: &str, variant: usize) -> Self {
        let file = fs::read_to_string(format!("{}/tests/scripts/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let mut lines: Vec<(usize, String)> = Vec::new();
        for (number, line) in (1..).zip(file.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            match lines.last_mut().filter(|_| line.starts_with(' ')) {
                Some((_, begun)) => *begun += line,
                None => lines.push((number, line.to_owned())),
            }
        }

        let (mut script, mut defined) = (Self { rules, ..Self::default() }, BTreeMap::<String, String>::new());
        for (number, line) in lines {
            // Backwards, so that `$imp` does not cut `$impact` short.
            let expand = |text: &str| defined.iter().rfold(text.to_owned(), |text, (name, it)| text.replace(name, it));
            match line.split_once("= ") {
                Some(("", title)) => script.scenes.push((title.to_owned(), Vec::new())),
                Some((name, text)) if name.starts_with('$') => {
                    let text = expand(text.split(" | ").cycle().nth(variant).unwrap());
                    defined.insert(name.trim().to_owned(), text);
                }
                _ => {
                    let line = Line::read(format!("{name}.txt:{number}"), &expand(&line));
                    script.scenes.last_mut().map_or(&mut script.cast, |(_, lines)| lines).push(line);
                }
            }
        }
        script
    }

    pub fn lines(&mut self) -> impl Iterator<Item = &mut Line> {
        self.cast.iter_mut().chain(self.scenes.iter_mut().flat_map(|(_, lines)| lines))
    }

    /// Plays the scenes in parallel, so that one run reports each that fails.
    pub fn each_scene(&self, play: impl Fn(&[Line]) + Sync) {
        thread::scope(|scope| {
            for (title, lines) in &self.scenes {
                thread::Builder::new().name(title.clone()).spawn_scoped(scope, || play(lines)).unwrap();
            }
        });
    }
}

impl Line {
    fn read(place: String, text: &str) -> Self {
        let (words, rest) = text.split_at(text.find('{').unwrap_or_else(|| panic!("{place} has no command")));
        let values: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(rest).into_iter().collect();
        let mut values = values.unwrap_or_else(|error| panic!("{place}: {error}"));
        let (command, words) = (values.remove(0), words.split_whitespace().map(str::to_owned).collect());
        Self { place, words, command, faces: serde_json::from_value(values.into()).unwrap() }
    }

    pub fn says(&self, word: &str) -> bool {
        self.words.iter().any(|said| said == word)
    }

    /// The command, with each `"@/path"` looked up in the state. What is not there becomes null.
    /// `"@revision"` is that of the sheet of the command's creature.
    pub fn command_at(&self, state: impl Fn() -> Value) -> Value {
        let (mut command, state) = (self.command.clone(), std::cell::LazyCell::new(state));
        each_leaf(&mut command, &mut |leaf| {
            if let Some(path) = leaf.as_str().and_then(|text| text.strip_prefix("@/")) {
                let found = path.split('/').try_fold(&*state, |value, step| match step {
                    "last" => value.as_array()?.last(),
                    _ => value.pointer(&format!("/{step}")),
                });
                *leaf = found.cloned().unwrap_or_default();
            }
        });
        if command["revision"] == "@revision" {
            let creature = list(&state["creatures"]).iter().find(|it| it["id"] == command["creature"]);
            let sheet =
                creature.and_then(|it| serde_json::from_value::<fabula::sheet::Sheet>(it["sheet"].clone()).ok());
            command["revision"] = json!(sheet.unwrap().revision());
        }
        command
    }
}

pub fn each_leaf(value: &mut Value, visit: &mut dyn FnMut(&mut Value)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_leaf(item, visit)),
        Value::Object(fields) => fields.values_mut().for_each(|field| each_leaf(field, visit)),
        leaf => visit(leaf),
    }
}

/// A table with a script's cast. Two players have the first two characters, and a guest has none.
pub struct ScriptedTable<'a> {
    pub host: &'a Host,
    pub gm: Client,
    pub seats: BTreeMap<&'static str, Client>,
}

impl<'a> ScriptedTable<'a> {
    pub fn create(host: &'a Host, script: &Script) -> Self {
        let gm = host.create_table(json!({ "name": "Tour", "rules": script.rules }));
        let mut scripted = Self { host, gm: gm.clone(), seats: [("gm", gm.clone())].into() };
        script.cast.iter().for_each(|line| scripted.play(line));
        let (cast, screen) = (gm.view()["cast"].take(), gm.follow("/screen"));
        let [aria, bo] = [0, 1].map(|place| gm.seat(&[&cast[place]["id"]]));
        scripted.seats.extend([("aria", aria), ("bo", bo), ("guest", gm.seat(&[])), ("screen", screen)]);
        scripted
    }

    /// Loads the line's dice, and gives its command as the table now stands.
    pub fn ready(&self, line: &Line) -> Value {
        self.host.load_dice(&line.faces);
        let mut command = line.command_at(|| self.gm.state());
        if ["undo", "redo", "reopen"].iter().any(|button| command["type"] == *button) {
            command = self.seats[&*line.words[0]].button(command["type"].as_str().unwrap());
        }
        command
    }

    pub fn play(&self, line: &Line) {
        self.send(line, &self.ready(line));
    }

    pub fn send(&self, line: &Line, command: &Value) {
        let (status, answer) = self.seats[&*line.words[0]].send(command);
        assert_eq!(status, 200, "{}: {answer}", line.place);
    }
}
