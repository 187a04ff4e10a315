use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Arg, Message, Phrasebook};

/// Declares one of a game's closed lists of words: a copyable enum that is stored by name, knows `ALL` its variants,
/// and reads as the message `PREFIX-name`. The crate that uses it needs `serde`, `ts-rs` and `schemars`.
///
/// ```
/// table::vocabulary! {
///     pub enum Weather: "weather" { Clear = "clear", Storm = "storm" }
/// }
///
/// assert_eq!(Weather::ALL.len(), 2);
/// assert_eq!(Weather::Storm.message().id, "weather-storm");
/// ```
#[macro_export]
macro_rules! vocabulary {
    ($(#[$meta:meta])* $vis:vis enum $name:ident: $prefix:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $key:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, ts_rs::TS, schemars::JsonSchema)]
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $key)] $variant),+
        }

        impl $name {
            pub const ALL: [Self; [$($key),+].len()] = [$(Self::$variant),+];

            pub fn message(self) -> $crate::Message {
                $crate::Message::new(match self {
                    $(Self::$variant => concat!($prefix, "-", $key)),+
                })
            }
        }

        impl From<$name> for $crate::Arg {
            fn from(word: $name) -> Self {
                word.message().into()
            }
        }
    };
}

/// A game's lists of words in one reader's language, so that the client's editors need no copy of them.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Glossary(BTreeMap<String, Vec<Word>>);

/// A value that commands accept, and what to call it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Word {
    #[ts(type = "string | number")]
    pub value: Value,
    pub label: String,
}

impl Glossary {
    pub fn with<T>(mut self, list: &str, words: impl IntoIterator<Item = T>, book: &dyn Phrasebook) -> Self
    where
        T: Serialize + Into<Arg>,
    {
        let word = |word: T| Word { value: serde_json::json!(word), label: book.say(&Message::plain(word)) };
        self.0.insert(list.to_owned(), words.into_iter().map(word).collect());
        self
    }
}
