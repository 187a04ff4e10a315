//! How much an import takes. Lists and amounts within a file have the limits of [`fabula::limits`].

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
/// Lists and objects within one another. The JSON parser sets this one.
pub const NESTING: usize = 127;

pub(crate) fn size(bytes: usize, most: usize) -> Result<(), Message> {
    if bytes <= most { Ok(()) } else { Err(msg!("import-too-big", most = most / MEBIBYTE)) }
}

pub(crate) fn unpacked(bytes: usize) -> Result<(), Message> {
    if bytes <= UNPACKED { Ok(()) } else { Err(msg!("import-zip-unpacks-too-big", most = UNPACKED / MEBIBYTE)) }
}
