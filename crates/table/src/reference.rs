//! A game's rules in brief, for looking up during play.

use serde::Serialize;
use ts_rs::TS;

use crate::{Arg, Message, Phrasebook};

/// One table of a game's quick reference, in its reader's language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Topic {
    pub title: String,
    /// The title of the topic's chapter. Empty outside the reference.
    pub chapter: String,
    /// The topic's main id in the rules index, such as `TBL-13`.
    pub rule: &'static str,
    /// The ids of the other rules that the topic explains.
    pub covers: Vec<String>,
    /// The column headings. Empty where the rows need none.
    pub columns: Vec<String>,
    /// In a plain list, each row has one cell.
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

impl Topic {
    /// The ids of all the rules that the topic explains.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        [self.rule].into_iter().filter(|id| !id.is_empty()).chain(self.covers.iter().map(String::as_str))
    }

    /// Whether the topic has rows, all as wide as each other and as any headings.
    pub fn is_rectangular(&self) -> bool {
        let Some(width) = self.rows.first().map(Vec::len) else { return false };
        self.rows.iter().all(|row| row.len() == width) && [0, width].contains(&self.columns.len())
    }
}

/// Builds a row of a [`TopicBuilder`] from anything that a message can hold.
#[macro_export]
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::Arg::from($cell)),*] };
}

/// A [`Topic`] in no language yet.
pub struct TopicBuilder {
    title: Message,
    rule: &'static str,
    covers: Vec<String>,
    columns: Vec<Arg>,
    rows: Vec<Vec<Arg>>,
    notes: Vec<Message>,
}

/// Topics that belong together, under a title.
pub struct Chapter {
    title: Message,
    topics: Vec<TopicBuilder>,
}

impl TopicBuilder {
    pub fn table(title: Message, rule: &'static str, rows: impl IntoIterator<Item = Vec<Arg>>) -> Self {
        let rows = rows.into_iter().collect();
        Self { title, rule, covers: Vec::new(), columns: Vec::new(), rows, notes: Vec::new() }
    }

    pub fn list(title: Message, rule: &'static str, items: impl IntoIterator<Item = Message>) -> Self {
        Self::table(title, rule, items.into_iter().map(|item| row![item]))
    }

    /// Adds rules that the topic explains, by their series and numbers: `covers("RST", 2..=5)`.
    pub fn covers(mut self, series: &str, numbers: impl IntoIterator<Item = u8>) -> Self {
        self.covers.extend(numbers.into_iter().map(|number| format!("{series}-{number}")));
        self
    }

    pub fn columns(self, columns: Vec<Arg>) -> Self {
        Self { columns, ..self }
    }

    pub fn notes(mut self, notes: impl IntoIterator<Item = Message>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub fn build(self, book: &dyn Phrasebook) -> Topic {
        let say = |cells: Vec<Arg>| cells.into_iter().map(|cell| book.say(&Message::plain(cell))).collect();
        Topic {
            title: book.say(&self.title),
            chapter: String::new(),
            rule: self.rule,
            covers: self.covers,
            columns: say(self.columns),
            rows: self.rows.into_iter().map(say).collect(),
            notes: self.notes.iter().map(|note| book.say(note)).collect(),
        }
    }
}

impl Chapter {
    pub fn new(title: Message, topics: impl IntoIterator<Item = TopicBuilder>) -> Self {
        Self { title, topics: topics.into_iter().collect() }
    }

    pub fn build(self, book: &dyn Phrasebook) -> impl Iterator<Item = Topic> {
        let chapter = book.say(&self.title);
        self.topics.into_iter().map(move |topic| Topic { chapter: chapter.clone(), ..topic.build(book) })
    }
}
