//! The quick reference, a module to a chapter. Its numbers are read from the code that applies them.

mod checks;
mod destiny;
mod fate;
mod growth;
mod prices;

use table::{Chapter, Phrasebook, Topic, TopicBuilder, msg};

use crate::basics::Settings;

pub(crate) fn topics(settings: Settings, book: &dyn Phrasebook) -> Vec<Topic> {
    let chapters = [
        destiny::chapter(settings),
        fate::chapter(settings),
        checks::chapter(settings),
        growth::chapter(settings),
        prices::chapter(settings),
        Chapter::new(msg!("df-settings"), [TopicBuilder::list(msg!("df-rules-in-use"), "", settings.lines())]),
    ];
    chapters.into_iter().flat_map(|chapter| chapter.build(book)).collect()
}
