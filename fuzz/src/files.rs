use fabula::Fabula;
use fabula::engine::Document;
use serde_json::Value;
use store::Write;
use table::{DocumentId, Phrasebook, Ruleset};

use crate::book;
use crate::whim::Whim;

/// Whatever is read can be shelved and exported, and is the same after a save and a load.
pub fn character(bytes: &[u8]) {
    for imported in formats::read("file", &meddled(bytes).map_or_else(|| bytes.to_vec(), String::into_bytes)) {
        match imported.character {
            Ok(mut character) => {
                assert_eq!(character.sheet.flaws(), []);
                formats::export::character(&character, book());
                Fabula::library_listing(DocumentId(1), &Document::Character(character.clone()), book());

                character.sheet.notes.clear();
                let saved = formats::own::write(&character);
                assert_eq!(formats::read("saved", saved.as_bytes()).remove(0).character, Ok(character));
            }
            Err(problem) => drop(book().say(&problem)),
        }
    }
}

/// Bytes that follow a whole JSON value are taken as changes to it.
fn meddled(bytes: &[u8]) -> Option<String> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<Value>();
    let mut value = values.next()?.ok()?;
    let mut whim = Whim(bytes[values.byte_offset()..].trim_ascii_start());
    for _ in 0..whim.pick(8) {
        whim.meddle(&mut value);
    }
    Some(value.to_string())
}

pub fn pack(bytes: &[u8]) {
    match formats::own::read_pack("pack.toml", bytes) {
        Ok(pack) => {
            let saved = formats::own::write_pack(&pack);
            assert_eq!(formats::own::read_pack("saved.toml", saved.as_bytes()).as_ref(), Ok(&pack));
            Fabula::library_listing(DocumentId(1), &Document::Pack(pack), book());
        }
        Err(problem) => drop(book().say(&problem)),
    }
}

/// The bytes are what a backup unpacks to, since no fuzzer would get past its checksum.
pub fn backup(bytes: &[u8]) {
    let file = zstd::bulk::compress(bytes, -5).expect("memory can be written to");
    let Ok((_, rows)) = store::backup::unpack::<Value, _>(&*file) else { return };
    for (write, _) in rows.map_while(Result::ok) {
        match write {
            Write::State { snapshot, .. } => {
                let json = snapshot.json().expect("a snapshot can be read back");
                drop((Fabula::upgrade(snapshot.version, &json), destiny::Destiny::upgrade(snapshot.version, &json)));
            }
            Write::RestoredDocument(store::Document { version, json, .. }) => {
                drop(Fabula::upgrade_document(version, json.as_bytes()))
            }
            Write::RestoredEvent { event, .. } => event.cards.iter().for_each(|kept| drop(book().show(&kept.card))),
            _ => {}
        }
    }
}
