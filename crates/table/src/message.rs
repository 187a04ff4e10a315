use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Label;

/// Something to say, in no language yet: a Fluent id and its named arguments. Build one with [`msg!`](crate::msg).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<Cow<'static, str>, Arg>,
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// A message that is nothing but its argument: a chat line, say, or a name.
    pub fn plain(text: impl Into<Arg>) -> Self {
        crate::msg!("plain", text = text)
    }
}

/// Builds a [`Message`]. A test looks for every id written this way in every catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// What fills a gap in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arg {
    Number(i64),
    /// A number that always shows its sign.
    Signed(i64),
    Text(Label),
    /// Who is spoken of. The journal sets it in bold.
    Name(Label),
    Message(Box<Message>),
    /// Items in the reader's way of listing: "a, b" or "a、b".
    List(Vec<Arg>),
    /// Items one after another with spaces between, as the terms of a sum are.
    Run(Vec<Arg>),
    /// Separate facts, with a dot between.
    Facts(Vec<Arg>),
}

impl Arg {
    pub fn signed(number: impl Into<i64>) -> Self {
        Self::Signed(number.into())
    }

    pub fn name(name: &Label) -> Self {
        Self::Name(name.clone())
    }

    pub fn list(items: impl IntoIterator<Item: Into<Arg>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn run(items: impl IntoIterator<Item: Into<Arg>>) -> Self {
        Self::Run(items.into_iter().map(Into::into).collect())
    }

    pub fn facts(items: impl IntoIterator<Item: Into<Arg>>) -> Self {
        Self::Facts(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! args_from {
    ($($type:ty),* => |$value:ident| $arg:expr) => {
        $(impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                $arg
            }
        })*
    };
}

args_from!(u8, u16, u32, i8, i16, i32 => |number| Self::Number(i64::from(number)));
args_from!(usize, u64 => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)));
args_from!(&str, String => |text| Self::Text(Label::from(text)));
args_from!(&Label => |text| Self::Text(text.clone()));
args_from!(Label => |text| Self::Text(text));
args_from!(i64 => |number| Self::Number(number));
args_from!(Message => |message| Self::Message(Box::new(message)));
