//! How much an import takes. Lists and amounts within a file have the limits of [`fabula::basics::limits`].

use serde_json::Value;
use table::{Message, msg};

const MEBIBYTE: usize = 1 << 20;

/// Bytes in one character file. A portrait may be embedded in it.
pub const FILE: usize = 4 * MEBIBYTE;
/// Bytes in a zip, and so the most that [`read`](crate::read) accepts.
pub const ZIP: usize = 16 * MEBIBYTE;
/// Bytes in all of a zip's character files, once unpacked.
pub const UNPACKED: usize = 32 * MEBIBYTE;
/// Entries in a zip, of any kind.
pub const ENTRIES: usize = 2_000;
/// Lists and objects within one another. It is half of what the JSON parser takes, so that whatever is accepted can be
/// read back from deep inside a table's state.
pub const NESTING: usize = 64;

/// Whether the outcome of parsing JSON shows it to be past [`NESTING`].
pub fn is_too_deep(parsed: &serde_json::Result<Value>) -> bool {
    fn depth(value: &Value) -> usize {
        match value {
            Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    match parsed {
        Ok(value) => depth(value) > NESTING,
        Err(error) => error.to_string().starts_with("recursion limit"),
    }
}

pub(crate) fn size(bytes: usize, most: usize) -> Result<(), Message> {
    if bytes <= most { Ok(()) } else { Err(msg!("import-too-big", most = most / MEBIBYTE)) }
}

pub(crate) fn unpacked(bytes: usize) -> Result<(), Message> {
    if bytes <= UNPACKED { Ok(()) } else { Err(msg!("import-zip-unpacks-too-big", most = UNPACKED / MEBIBYTE)) }
}
