use std::io::{Cursor, Write};

use formats::limits;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::*;

pub fn zip(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path.to_string(), SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// For each result, the file's name or the error.
fn report(zip: &[u8]) -> Vec<String> {
    let line = |it: formats::Imported| it.character.map_or_else(|error| english(&error), |_| it.file_name);
    formats::read("npcs.zip", zip).into_iter().map(line).collect()
}

#[test]
fn a_bad_file_does_not_stop_the_others_and_clutter_is_passed_over() {
    let files = [
        ("act 1/", ""),
        ("act 1/warden.json", OLD_FOE),
        ("__MACOSX/act 1/._warden.json", "\0\u{5}"),
        ("act 1/.DS_Store", "\0"),
        ("act 1/map.png", "picture"),
        ("act 1/torn.json", "{"),
        ("old.zip", "PK"),
        ("英雄\\歐斯克.JSON", NEW_HERO),
    ];
    assert_eq!(
        report(&zip(files)),
        [
            "npcs.zip/act 1/warden.json",
            "npcs.zip/act 1/torn.json: The file ends too early. Export it again.",
            "npcs.zip/old.zip: It is a zip within a zip. Unpack the outer one first.",
            "npcs.zip/英雄/歐斯克.JSON",
        ]
    );
}

#[test]
fn a_zip_with_nothing_to_read_says_so() {
    let whole = zip([("warden.json", OLD_FOE)]);

    assert_eq!(report(&zip([("map.png", "")])), ["npcs.zip: The zip holds no JSON file."]);
    assert_eq!(report(&whole[..whole.len() / 2]), ["npcs.zip: The zip is damaged."]);
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    let crowded = zip((0..=limits::ENTRIES).map(|index| (index, "")));
    assert_eq!(report(&crowded), ["npcs.zip: The zip holds more than the limit of 2000 entries."]);

    let heavy = [b"PK\x03\x04".to_vec(), vec![0; limits::ZIP]].concat();
    assert_eq!(report(&heavy), ["npcs.zip: It is larger than the limit of 16 MiB."]);

    let filler = vec![0; limits::FILE + 1];
    let swollen = zip([("big.json", &filler[..]), ("warden.json", OLD_FOE.as_bytes())]);
    assert_eq!(report(&swollen), ["npcs.zip/big.json: It is larger than the limit of 4 MiB.", "npcs.zip/warden.json"]);

    let many = zip((0..=limits::UNPACKED / limits::FILE).map(|index| (format!("{index}.json"), &filler[1..])));
    assert_eq!(report(&many), ["npcs.zip: The zip unpacks to more than the limit of 32 MiB."]);
}
