//! The quick reference, a module to a chapter. Its numbers are read from the code that applies them.

mod checks;
mod conflicts;
mod harm;
mod heroes;
mod magic;
mod options;
mod points;
mod travel;

pub(crate) use options::differences;
use table::{Phrasebook, Topic};

use crate::basics::Settings;

pub(crate) fn topics(settings: Settings, book: &dyn Phrasebook) -> Vec<Topic> {
    let chapters = [
        checks::chapter(settings),
        conflicts::chapter(settings),
        harm::chapter(settings),
        points::chapter(settings),
        magic::chapter(settings),
        travel::chapter(),
        heroes::chapter(settings),
        options::chapter(settings),
    ];
    chapters.into_iter().flat_map(|chapter| chapter.build(book)).collect()
}
