use locale::Catalog;
use table::{Arg, Card, Entry, Label, Lang, Message, Phrasebook, Refusal, Style, msg};

use super::state::Table;
use crate::games::Game;
use crate::limits;
use crate::protocol::SeatId;

impl<G: Game> Table<G> {
    pub fn chat(&self, seat: SeatId, text: &str) -> Result<Entry, Refusal> {
        let text = limits::filled(text, msg!("server-a-chat-line"), limits::CHAT_CHARS)?;
        let line = msg!("server-chat", who = self.speaker(seat), text = text);
        Ok(Card { style: Style::Chat, ..Card::new(line) }.public())
    }

    /// A seat's name for the journal, which keeps names as they were then.
    pub fn speaker(&self, seat: SeatId) -> Arg {
        let name = Message::plain(self.name_of(seat));
        let [english, chinese, japanese] = Lang::ALL.map(|lang| (lang, Catalog::of(lang).say(&name)));
        if english.1 == chinese.1 && english.1 == japanese.1 {
            return Arg::Name(english.1.into());
        }
        Arg::Name(Label::Translated(std::sync::Arc::new([english, chinese, japanese].into())))
    }
}
