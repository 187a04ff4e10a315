//! Zips, as Fultimator's "export all" and people's file managers make them.

use std::io::{Cursor, Read};

use table::{Message, msg};
use zip::ZipArchive;

use crate::limits;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Hands `read` the path and contents of each JSON file, one at a time. Pictures and the like are passed over.
pub fn each_file<T>(bytes: &[u8], read: impl Fn(&str, Result<Vec<u8>, Message>) -> T) -> Result<Vec<T>, Message> {
    limits::size(bytes.len(), limits::ZIP)?;
    let mut zip = Zip::new(Cursor::new(bytes)).map_err(|_| msg!("import-zip-damaged"))?;
    if zip.len() > limits::ENTRIES {
        return Err(msg!("import-zip-too-many", most = limits::ENTRIES));
    }
    let (mut results, mut unpacked) = (Vec::new(), 0);
    for index in 0..zip.len() {
        let path = zip.name_for_index(index).and_then(Result::ok).ok_or_else(|| msg!("import-zip-damaged"))?;
        let path = path.replace('\\', "/");
        let contents = match extension(&path).as_deref() {
            Some("json") => {
                let mut contents = Vec::new();
                let outcome = unpack(&mut zip, index, &mut contents);
                unpacked += contents.len();
                limits::unpacked(unpacked)?;
                outcome.map(|()| contents)
            }
            Some("zip") => Err(msg!("import-zip-in-zip")),
            _ => continue,
        };
        results.push(read(&path, contents));
    }
    if results.is_empty() { Err(msg!("import-zip-empty")) } else { Ok(results) }
}

/// Nothing for a folder, or for the `._` twin that macOS adds beside each file.
fn extension(path: &str) -> Option<String> {
    let name = path.rsplit('/').next()?;
    let is_macos_metadata = name.starts_with("._") || path.split('/').any(|part| part == "__MACOSX");
    name.rsplit_once('.').filter(|_| !is_macos_metadata).map(|(_, extension)| extension.to_lowercase())
}

/// A zip can lie about its sizes, so this stops by itself just past the limit on a file.
fn unpack(zip: &mut Zip, index: usize, contents: &mut Vec<u8>) -> Result<(), Message> {
    let entry = zip.by_index(index).map_err(|_| msg!("import-zip-unreadable"))?;
    limits::size(entry.size().try_into().unwrap_or(usize::MAX), limits::FILE)?;
    entry.take(limits::FILE as u64 + 1).read_to_end(contents).map_err(|_| msg!("import-zip-damaged"))?;
    Ok(())
}
