//! Reading the files and game terms that arguments name.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fabula::creature::Character;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use table::{Message, msg};

/// Reads one byte past `limit` at most, which is enough for the file's reader to refuse it.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(msg!("show-no-file")),
        Err(error) => Err(Message::plain(error.to_string())),
    }
}

/// The character in a file, or each of those in a zip.
pub fn characters(path: &Path) -> Vec<Result<Character, Message>> {
    let file = path.display().to_string();
    let read = if path.is_dir() { Err(msg!("show-folder")) } else { bytes(path, formats::limits::ZIP) };
    match read {
        Ok(bytes) => formats::read(&file, &bytes).into_iter().map(|imported| imported.character).collect(),
        Err(problem) => vec![Err(msg!("import-failed", file = file, problem = problem))],
    }
}

/// A parser for one of a game's terms, spelt as in its files.
pub fn word<T>(words: &[T]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Send + Sync + Serialize + DeserializeOwned + 'static,
{
    let spellings = words.iter().filter_map(|word| json!(word).as_str().map(str::to_owned));
    PossibleValuesParser::new(spellings).try_map(|text| serde_json::from_value(text.into()))
}
