//! Chat: talk, dice, whispers and saved lines.

use std::sync::Arc;

use dice::notation::{Line, narrow};
use locale::Catalog;
use serde_json::Value;
use store::{Store, Write};
use table::chat::{Told, fill};
use table::{Arg, Audience, Card, Id, Label, Lang, Message, Phrasebook, Refusal, Style, msg};

use super::draft::{Draft, Share};
use super::history::Actor;
use super::roster::GM;
use super::state::Table;
use crate::fault::Fault;
use crate::games::Game;
use crate::limits;
use crate::protocol::{ChatAids, ChatLine, SeatId, Speaker};

/// Owns the GM's saved lines. No character has this id.
const GMS_OWN: Id = Id(0);

impl<G: Game> Draft<'_, G> {
    pub async fn chat(&mut self, actor: Actor, line: ChatLine, sent: Value) -> Result<(), Fault> {
        let (table, seat) = (&self.table, self.sender);
        let text = limits::filled(&line.text, msg!("server-a-chat-line"), limits::CHAT_CHARS)?;
        let (whisper, text) = table.typed_whisper(text)?.map_or((line.whisper, text), |(to, text)| (Some(to), text));
        let character = table.sheet_for(seat, line.speaker)?;
        let text = table.fill(text, character)?;

        let command = G::read_chat(character, &text, &Lang::ALL.map(|lang| Catalog::of(lang) as _))?;
        if let Some(command) = command {
            if whisper.is_some() {
                return Err(Refusal::invalid(msg!("chat-check-is-public")).into());
            }
            return self.play(actor, &command).await;
        }

        let dice = Line::parse(&text).map_err(Refusal::from)?;
        let who = line.speaker.map_or_else(|| table.speaker(seat), |character| table.named(character));
        let (headline, audience) = match whisper {
            _ if dice.as_ref().is_some_and(|dice| dice.secret) => {
                (msg!("chat-secret", who = who, text = &*text), Audience::Gm)
            }
            Some(to) => {
                let whom = table.listeners(&to)?;
                (msg!("chat-whisper", who = who, whom = whom, text = &*text), Audience::Players(to))
            }
            None => (msg!("server-chat", who = who, text = &*text), Audience::Everyone),
        };
        let mut card = Card { style: Style::Chat, ..Card::new(headline) };
        if let Some(dice) = dice {
            let rolls = dice.roll(&mut *self.dice).map_err(Refusal::from)?;
            card = Told::onto(card, &rolls.into_iter().map(Told::at::<G>).collect::<Vec<_>>());
        }
        let mut shares = self.share(seat, &[card.clone().to(audience)]);
        shares.insert(seat, Share { cards: vec![card], mark: None });
        self.record(seat, sent, Vec::new(), shares);
        Ok(())
    }

    pub fn save_lines(&mut self, speaker: Option<Id>, text: &str) -> Result<(), Refusal> {
        let text = limits::trimmed(text, msg!("chat-the-saved-lines"), limits::SAVED_LINES_CHARS)?.to_owned();
        let character = self.table.sheet_for(self.sender, speaker)?;
        let owner = self.table.owner_of_lines(self.sender, character);
        let owner = owner.ok_or_else(|| Refusal::invalid(msg!("chat-lines-need-character")))?;
        self.writes.push(Write::SavedLines { owner, text });
        Ok(())
    }
}

impl<G: Game> Table<G> {
    pub async fn chat_aids(
        &self,
        seat: SeatId,
        speaker: Option<Id>,
        store: &Store,
        lang: Lang,
    ) -> Result<ChatAids, Fault> {
        let (book, reader, character) = (Catalog::of(lang), self.seat(seat), self.sheet_for(seat, speaker)?);
        let own = G::speakers(self.state()).into_iter().filter(|&(id, _)| reader.controls(id));
        Ok(ChatAids {
            speakers: own.map(|(id, name)| Speaker { id, name: book.name(&name) }).collect(),
            palette: character.map(|character| G::palette(self.state(), character, book)).transpose()?,
            saved: match self.owner_of_lines(seat, character) {
                Some(owner) => Some(store.saved_lines(&self.id, owner).await?),
                None => None,
            },
        })
    }

    /// A seat's name for the journal, which keeps names as they were then.
    pub fn speaker(&self, seat: SeatId) -> Arg {
        let name = Message::plain(self.name_of(seat));
        let names = Lang::ALL.map(|lang| (lang, Catalog::of(lang).say(&name)));
        if names.iter().all(|(_, name)| *name == names[0].1) {
            return Arg::Name(names[0].1.as_str().into());
        }
        Arg::Name(Label::Translated(Arc::new(names.into())))
    }

    /// Whose sheet a line draws on: the character that it is spoken as, or else the seat's first.
    fn sheet_for(&self, seat: SeatId, speaker: Option<Id>) -> Result<Option<Id>, Refusal> {
        let Some(character) = speaker else { return Ok(self.characters(seat).first().copied()) };
        self.seat(seat).must_control(character)?;
        let in_play = G::speakers(self.state()).iter().any(|&(id, _)| id == character);
        if in_play { Ok(speaker) } else { Err(Refusal::invalid(msg!("server-no-such-character"))) }
    }

    /// Foes come and go, so they all share the GM's own lines.
    fn owner_of_lines(&self, seat: SeatId, character: Option<Id>) -> Option<Id> {
        character.filter(|&character| self.is_cast(character)).or((seat == GM).then_some(GMS_OWN))
    }

    fn fill(&self, text: &str, character: Option<Id>) -> Result<String, Refusal> {
        let needed = character.filter(|_| text.contains(['{', '｛']));
        let palettes =
            needed.iter().flat_map(|&id| Lang::ALL.map(|lang| G::palette(self.state(), id, Catalog::of(lang))));
        fill(text, &palettes.collect::<Result<Vec<_>, _>>()?)
    }

    fn named(&self, character: Id) -> Arg {
        let found = G::speakers(self.state()).into_iter().find(|&(id, _)| id == character);
        Arg::Name(found.map(|(_, name)| name).unwrap_or_default())
    }

    /// The names of those whispered to, each of whom must have a player to hear it.
    fn listeners(&self, characters: &[Id]) -> Result<Arg, Refusal> {
        if characters.iter().any(|&character| !self.is_cast(character)) {
            return Err(Refusal::invalid(msg!("server-no-such-character")));
        }
        let mut listeners = self.cast().filter(|character| characters.contains(character));
        match listeners.clone().find(|&character| !self.head.roster.is_taken(character)) {
            Some(unplayed) => Err(Refusal::invalid(msg!("chat-nobody-plays", name = self.named(unplayed)))),
            None if characters.is_empty() => Ok(self.speaker(GM)),
            None => Ok(Arg::list(listeners.by_ref().map(|character| self.named(character)))),
        }
    }

    /// `/w Aria text` or `/w gm text`. A name that fits nobody is refused, so that the text is never said aloud.
    fn typed_whisper<'a>(&self, text: &'a str) -> Result<Option<(Vec<Id>, &'a str)>, Refusal> {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if !["/W", "/WHISPER"].contains(&&*narrow(word)) {
            return Ok(None);
        }
        let names_in = |lang| {
            let cast = self.cast_members(lang).into_iter().map(|member| (narrow(&member.name), vec![member.id]));
            cast.chain([(narrow(&Catalog::of(lang).say(&msg!("server-gm"))), Vec::new())])
        };
        let (names, rest): (Vec<_>, _) = (Lang::ALL.into_iter().flat_map(names_in).collect(), rest.trim_start());
        // A name may have spaces in it, and its first word will do if it is nobody else's.
        let addressed = rest.rmatch_indices(char::is_whitespace).find_map(|(end, _)| {
            let typed = narrow(&rest[..end]);
            let fitting = names.iter().filter(|(name, _)| *name == typed || name.split(' ').next() == Some(&typed));
            let mut listeners = fitting.map(|(_, to)| to);
            let to = listeners.next()?;
            listeners.all(|other| other == to).then(|| (to.clone(), rest[end..].trim_start()))
        });
        addressed.map(Some).ok_or_else(|| Refusal::invalid(msg!("chat-whisper-form")))
    }
}
