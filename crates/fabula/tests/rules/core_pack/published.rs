//! The files that are made from the pack's types and data. `UPDATE=1 cargo test` writes them anew.

use std::path::Path;
use std::{env, fs};

use fabula::pack::Entry;
use table::{Lang, Phrasebook};

use crate::kit::*;

fn assert_current(file: &str, made: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(file);
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, made).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    assert!(stored == made, "docs/{file} is out of date: run UPDATE=1 cargo test -p fableloom-fabula published");
}

#[derive(Clone, Copy, PartialEq)]
enum Play {
    Automatic,
    Narrative,
    Card,
}

impl Play {
    fn of(entry: &Entry) -> Self {
        let mut gadgets = Pack::core().taught_by(entry).map(|(_, taught)| taught);
        let by_hand = |entry: &Entry| entry.abilities.iter().any(|ability| ability.effects.contains(&Effect::ByHand));
        let acts = |ability: &Ability| {
            let mut effects = ability.effects.iter().chain(&ability.afterwards);
            !ability.options.is_empty() || effects.any(|effect| !matches!(effect, Effect::Ask { .. }))
        };
        match entry {
            _ if by_hand(entry) || gadgets.any(by_hand) => Self::Card,
            _ if entry.abilities.iter().any(acts) || !entry.teaches.is_empty() => Self::Automatic,
            _ => Self::Narrative,
        }
    }

    fn word(self) -> &'static str {
        ["Automatic", "Narrative", "Card"][self as usize]
    }
}

/// The class skills, the class spells, the Arcana, and the skills and spells of foes. Spellcaster has two forms.
fn counted() -> impl Iterator<Item = (&'static Key, &'static Entry)> {
    let counts = |shelf| !matches!(shelf, Shelf::Gadgets | Shelf::HeroicSkills);
    let entries =
        Pack::core().entries().filter(move |(shelf, key, _)| counts(*shelf) && *key != "spellcaster-two-spells");
    entries.map(|(_, key, entry)| (key, entry))
}

#[test]
fn each_automatic_entry_has_a_test_of_its_own() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/core_pack")).unwrap();
    let tests: String = folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let automatic: Vec<_> =
        counted().filter(|(_, entry)| Play::of(entry) == Play::Automatic).map(|(key, _)| key).collect();
    let untested: Vec<_> =
        automatic.iter().filter(|key| !tests.contains(&format!("fn {}()", key.replace('-', "_")))).collect();

    assert!(untested.is_empty(), "{untested:?}");
    assert_eq!(counted().count(), 154);
    assert!(automatic.len() >= 130);
}

#[test]
fn the_schema_is_current() {
    assert_current("pack.schema.json", &(serde_json::to_string_pretty(&schemars::schema_for!(Pack)).unwrap() + "\n"));
}

#[test]
fn the_table_of_the_core_pack_is_current() {
    let count = |play| counted().filter(|(_, entry)| Play::of(entry) == play).count();
    let mut page = format!(
        "# The core pack\n\n\
        Generated from `crates/fabula/content/core/`, in the numbers of edition 1.1. The Core Rulebook is needed to play.\n\
        The Chinese and Japanese names are model-written. To add your own entries, see [homebrew](homebrew.md).\n\n\
        | How it plays | Meaning | Of the {} skills, spells and Arcana |\n|---|---|---|\n\
        | Automatic | The table does the arithmetic. A note says what is left to people | {} |\n\
        | Narrative | It changes no number, or is the GM's ruling. The table takes its cost and shows its note | {} |\n\
        | Card | All or part of it opens the quick-effect card, with its cost filled in | {} |\n\n\
        Gadgets count as one skill, and Heroic Skills are not counted. Whether someone can see or hear is always the table's call.\n",
        counted().count(),
        count(Play::Automatic),
        count(Play::Narrative),
        count(Play::Card),
    );
    let names = |name: &table::Label| Lang::ALL.map(|lang| name.in_lang(lang).to_owned()).join("<br>");
    let mut entries: Vec<_> = Pack::core().entries().collect();
    entries.sort_by_key(|(shelf, _, entry)| (*shelf, &entry.class, &entry.list));
    for group in
        entries.chunk_by(|(a, _, one), (b, _, other)| (a, &one.class, &one.list) == (b, &other.class, &other.list))
    {
        let (shelf, _, first) = group[0];
        let class = first.class.as_ref().or(first.list.as_ref()).and_then(|key| Pack::core().classes.get(key));
        let owner = class.map(|class| english().name(&class.name)).or((shelf == Shelf::Spells).then(|| "NPC".into()));
        page += &format!(
            "\n## {}{}\n\n",
            english().say(&shelf.message()),
            owner.map(|owner| format!(": {owner}")).unwrap_or_default()
        );
        page += "| Key | Name | Max SL | How it plays | What the table does | Note |\n|---|---|---|---|---|---|\n";
        for (_, key, entry) in group {
            let does = entry.abilities.iter().map(|ability| english().say(&ability.summary()));
            let does = does.chain(
                (!entry.teaches.is_empty())
                    .then(|| format!("Teaches {} from: {}", entry.picks, entry.teaches.join(", "))),
            );
            let notes = [&entry.text].into_iter().chain(entry.abilities.iter().map(|ability| &ability.text));
            let note: String = notes.map(|note| english().name(note)).collect();
            let (name, play, does) =
                (names(&entry.name), Play::of(entry).word(), does.collect::<Vec<_>>().join("<br>"));
            page += &format!("| `{key}` | {name} | {} | {play} | {does} | {note} |\n", entry.max_level);
        }
    }
    page += "\n## Bestiary\n\nThese foes are original.\n\n| Key | Name | Level | Rank | Species | HP |\n|---|---|---|---|---|---|\n";
    let mut foes: Vec<_> =
        Pack::core().foes.keys().map(|key| (key, Creature::new(Id(1), Pack::core().foe(key).unwrap()))).collect();
    foes.sort_by_key(|(_, foe)| foe.sheet.level);
    for (key, Creature { sheet, hp, .. }) in foes {
        let [rank, species] = sheet
            .foe()
            .map(|foe| [foe.rank.message(), foe.species.message()])
            .unwrap()
            .map(|word| english().say(&word));
        page += &format!("| `{key}` | {} | {} | {rank} | {species} | {hp} |\n", names(&sheet.name), sheet.level);
    }
    assert_current("core-pack.md", &page);
}
