use formats::limits;
use serde_json::json;

use crate::*;

#[test]
fn a_fault_names_the_file_and_the_field() {
    let dice = |might| json!({"attributes": {"dexterity": 8, "insight": 8, "might": might, "will": 8}});
    for (changes, error) in [
        (dice(json!(9)), "attributes.might: “9” is not a die size. It must be 6, 8, 10 or 12."),
        (dice(json!({"base": 7})), "attributes.might.base: “7” is not a die size. It must be 6, 8, 10 or 12."),
        (json!({"attributes": null}), "attributes.dexterity: It is missing."),
        (json!({"lvl": 0}), "lvl: It must be from 1 to 99."),
        (json!({"extra": {"hp": "lots"}}), "extra.hp: “lots” is not a whole number."),
        (json!({"extra": {"hp": 1e300}}), "extra.hp: It must be from −9999 to 9999."),
        (json!({"affinities": {"ice": "yes"}}), "affinities.ice: “yes” is not one of vu, no, rs, im, ab."),
        (json!({"attacks": [{}, {"range": "far"}]}), "attacks[1].range: “far” is not one of melee, ranged."),
        (json!({"spells": ["Zap"]}), "spells[0]: “Zap” stands where an entry with named fields belongs."),
        (json!({"special": vec![0; 201]}), "special: That is more than the limit of 200."),
    ] {
        assert_eq!(outcome(changed(OLD_FOE, changes)), Err(format!("test.json: {error}")));
    }
}

#[test]
fn what_is_no_character_is_refused_for_what_it_is() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    for (file, words) in [
        (json!({"dataType": "weapon", "name": "Oar"}).to_string(), "a Fultimator item (weapon)"),
        (json!({"type": "party", "system": {}}).to_string(), "a Foundry document (party)"),
        (json!({"name": "left-pad"}).to_string(), "not one hero or foe"),
        ("\n".to_owned(), "is empty"),
        (OLD_FOE[..100].to_owned(), "ends too early"),
        ("{\n  name".to_owned(), "line 2, column 3"),
        (nested(limits::NESTING), "not one hero or foe"),
        (nested(limits::NESTING + 1), "the limit of 64 levels"),
        (nested(100_000), "the limit of 64 levels"),
        (" ".repeat(limits::FILE + 1), "the limit of 4 MiB"),
    ] {
        let error = outcome(file).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
    assert!(outcome(b"{\"name\": \"\xE9\"}").unwrap_err().contains("not UTF-8"));
}

#[test]
fn a_picture_is_told_where_a_portrait_is_set() {
    let jpeg = [b"\xFF\xD8\xFF\xE0".as_slice(), &vec![0; limits::FILE]].concat();
    for (name, bytes) in [("photo", &jpeg[..]), ("photo.json", &jpeg[..100]), ("Map.SVG", b"<svg/>")] {
        let error = english(&formats::read(name, bytes).remove(0).character.unwrap_err());
        assert!(error.contains("It is a picture. To use it as a portrait, tap the face"), "{error}");
    }
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_value() {
    let long = "x".repeat(9_000);
    let own = formats::own::write(&read(OLD_FOE));
    let files = [
        changed(OLD_FOE, json!({"lvl": long})),
        changed(ACTOR_FOE, json!({"items": [long]})),
        changed(&own, json!({"start": {"hp": long}})),
        changed(&own, json!({"start": {"statuses": [long]}})),
        changed(&own, json!({long.clone(): 1})),
    ];
    let packs = [
        format!("[skills.a]\nmax_level = '{long}'"),
        format!("[skills.a]\nname = 'A'\nrequires = ['{long}']"),
        format!("[skills.a]\n{long} = 1"),
        format!("[[skills.a.abilities]]\ntrigger = '{long}'"),
    ];
    let of_pack = |pack: String| english(&formats::own::read_pack("a.toml", pack.as_bytes()).unwrap_err());
    for error in files.map(|file| outcome(file).unwrap_err()).into_iter().chain(packs.map(of_pack)) {
        assert!(error.contains(&long[..40]) && !error.contains(&long[..200]), "{error}");
    }
}

#[test]
fn a_file_that_notepad_saved_reads_the_same() {
    let marked = format!("\u{FEFF}{}", NEW_FOE.replace('\n', "\r\n"));
    let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();

    assert_eq!(outcome(marked), Ok(read(NEW_FOE)));
    assert_eq!(outcome(wide), Ok(read(NEW_FOE)));
}

#[test]
fn numbers_and_words_may_be_typed_loosely() {
    let dice = json!({"dexterity": "6", "insight": 8.0, "might": "d12", "will": " ８ "});
    let loose = json!({"lvl": "20", "rank": "Champion (2)", "villain": "MINOR", "attributes": dice});
    assert_eq!(read_with(OLD_FOE, loose), read(OLD_FOE));
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let number = regex::Regex::new(r"(: -?\d+)").unwrap();
    for fixture in FIXTURES {
        assert_eq!(read(&number.replace_all(fixture, "${1}.0")), read(fixture));
    }
}
