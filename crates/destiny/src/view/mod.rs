//! What a seat sees. Each view is filled with what that seat may know; nothing is sent and then hidden.

mod prompt;
mod settlement;
mod sheet;

use serde::Serialize;
pub use settlement::{LineView, SettlementView, StatementView, StepView};
pub use sheet::{Editor, Fact, Ledger, LedgerRow, Section, SheetView};
use table::{Arg, Id, Menu, Message, Offer, PromptView, Tag, Tone, msg};
use ts_rs::TS;

use crate::content::BLANKS;
use crate::offers::Reader;
use crate::{Character, Exposure, Fate, Kind, Phase, Pool, Profile, Side, Subject};

#[derive(Clone, Debug, Serialize, TS)]
pub struct View {
    /// The scenario's title, or what is happening between scenarios.
    pub title: String,
    pub time: Option<String>,
    /// Whose move it is.
    pub headline: String,
    pub your_move: bool,
    pub characters: Vec<CharacterView>,
    /// The turn list. It is empty outside a fight.
    pub order: Vec<Id>,
    pub prompts: Vec<PromptView>,
    /// What a player's own characters can do. The GM finds a character's actions on its sheet.
    pub actions: Vec<Actions>,
    pub next: Option<Offer>,
    pub tools: Vec<Menu>,
    pub ties: Vec<Tie>,
    /// The settlement under way, or the last one until another scenario begins.
    pub settlement: Option<SettlementView>,
    pub settings: Vec<String>,
    /// For the GM, a sheet to start a new foe from.
    pub blank: Option<Profile>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Actions {
    pub character: Id,
    /// Whether one of them is the thing to do next.
    pub due: bool,
    pub menus: Vec<Menu>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CharacterView {
    pub id: Id,
    pub name: String,
    pub summary: String,
    pub side: Side,
    pub hidden: bool,
    pub yours: bool,
    /// Whether it is this character's turn.
    pub acting: bool,
    pub down: bool,
    pub creating: bool,
    pub hp: Option<PoolView>,
    pub mp: Option<PoolView>,
    pub fate: Option<FateView>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct PoolView {
    pub now: u16,
    pub max: u16,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct FateView {
    pub total: u16,
    /// The total once what is marked has been settled.
    pub settled: u16,
    /// How much of the scenario's cap is used.
    pub used: u16,
    pub cap: u16,
    /// How many more points could be used on oneself.
    pub usable: u16,
}

/// An arrow in the picture of the party's relationships.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Tie {
    pub from: Id,
    /// Set when the subject is at the table.
    pub to: Option<Id>,
    pub name: String,
    pub kind: Kind,
    pub kind_name: String,
    pub value: u16,
}

impl Reader<'_> {
    pub(crate) fn view(self) -> View {
        let state = self.state;
        let known = state.characters.iter().filter(|character| character.is_present() || self.seat.is_gm());
        let own = state.party().filter(|character| self.seat.characters().contains(&character.id));
        let prompts = self.prompts();
        let (headline, your_move) = self.headline(&prompts);
        let is_timed = state.phase == Phase::Scenario || state.time.combat.is_some();
        View {
            title: self.say(state.phase_title()),
            time: is_timed.then(|| self.say(msg!("df-time-unit", unit = state.time.unit))),
            headline: self.say(headline),
            your_move,
            characters: known.map(|character| self.character(character)).collect(),
            order: state.time.combat.iter().flat_map(|combat| combat.order.clone()).collect(),
            prompts,
            actions: own.map(|character| self.desk(character)).collect(),
            next: self.next(),
            tools: self.tools(),
            ties: state.party().flat_map(|holder| self.ties(holder)).collect(),
            settlement: self.settlement(),
            settings: state.settings.lines().into_iter().map(|line| self.say(line)).collect(),
            blank: self.seat.is_gm().then(|| BLANKS.character.clone()),
        }
    }

    fn desk(self, character: &Character) -> Actions {
        let menus = self.actions(character);
        let due = match (&self.state.time.combat, &self.state.phase) {
            (Some(combat), _) => combat.acting == character.id && !combat.acted,
            (_, Phase::Settlement(_)) => !menus.is_empty(),
            (_, Phase::Scenario | Phase::Interlude(_)) => false,
        };
        Actions { character: character.id, due, menus }
    }

    /// Whether a character is this seat's own to play, rather than one that the GM may stand in for.
    fn plays(self, character: &Character) -> bool {
        if self.seat.is_gm() { !character.is_player() } else { self.seat.controls(character.id) }
    }

    fn headline(self, prompts: &[PromptView]) -> (Message, bool) {
        let state = self.state;
        let acting = state.time.combat.as_ref().and_then(|combat| state.character(combat.acting).ok());
        match (prompts.first(), acting, &state.phase) {
            _ if prompts.iter().any(|prompt| prompt.yours) => (msg!("df-your-answer"), true),
            (Some(prompt), ..) if prompts.len() == 1 || prompt.awaited.is_empty() => {
                (Message::plain(prompt.waiting.clone()), false)
            }
            (Some(_), ..) => {
                let awaited = state.scene().filter(|it| prompts.iter().any(|prompt| prompt.awaited.contains(&it.id)));
                (msg!("df-waiting-for", who = Arg::list(awaited)), false)
            }
            (_, Some(acting), _) => (msg!("df-turn-of", who = acting), self.plays(acting)),
            (.., Phase::Settlement(settlement)) => {
                (settlement.step.message(), state.party().any(|it| self.plays(it) && state.has_yet_to_settle(it)))
            }
            (.., Phase::Scenario) => (msg!("df-free-play"), false),
            (.., Phase::Interlude(_)) => (msg!("df-time-to-prepare"), false),
        }
    }

    pub(crate) fn summary(self, character: &Character) -> String {
        let Profile { concept, level, stage, .. } = &*character.profile;
        let rank = character.is_open_to(self.seat).then(|| msg!("df-rank", level = *level, stage = *stage));
        self.facts((!concept.is_blank()).then(|| Message::plain(concept)).into_iter().chain(rank)).unwrap_or_default()
    }

    fn character(self, character: &Character) -> CharacterView {
        let is_open = character.is_open_to(self.seat);
        let pool = |pool| is_open.then(|| character.pool(pool)).map(|(now, max)| PoolView { now, max });
        let has_fate = character.is_player() || character.fate != Fate::default();
        CharacterView {
            id: character.id,
            name: self.book.name(character.name()),
            summary: self.summary(character),
            side: character.side,
            hidden: character.exposure == Exposure::Hidden,
            yours: self.seat.characters().contains(&character.id),
            acting: self.state.time.combat.as_ref().is_some_and(|combat| combat.acting == character.id),
            down: character.is_down(),
            creating: character.growth.creating,
            hp: pool(Pool::Hp),
            mp: pool(Pool::Mp),
            fate: (is_open && has_fate).then(|| self.fate(character.fate)),
            tags: self.tags(character),
        }
    }

    fn fate(self, fate: Fate) -> FateView {
        let used = fate.counted(self.state.settings);
        FateView {
            total: fate.total,
            settled: fate.available(),
            used,
            usable: fate.usable(self.state.settings),
            cap: Fate::CAP,
        }
    }

    fn tags(self, character: &Character) -> Vec<Tag> {
        let is_open = character.is_open_to(self.seat);
        let statuses = character.statuses.iter().map(|affliction| match &affliction.status {
            status if !character.feels(affliction) => (msg!("df-ignored", status = &status.name), Tone::Plain),
            status if is_open => (status.message(), Tone::Bad),
            status => (Message::plain(&status.name), Tone::Bad),
        });
        let mut tags: Vec<_> =
            character.is_down().then(|| (msg!("df-down"), Tone::Fumble)).into_iter().chain(statuses).collect();
        if is_open {
            let loss: i32 = character.destinies_of(Kind::Loss).map(|loss| loss.penalty(self.state.settings)).sum();
            let bonus = Fate::BONUS * i32::from(character.this_scenario.bonus_in_hand);
            let notes = [
                (loss != 0, Message::plain(Arg::run([Kind::Loss.into(), Arg::signed(loss)])), Tone::Bad),
                (bonus != 0, msg!("df-series-bonus", amount = bonus), Tone::Good),
                (character.growth.creating, msg!("df-creating"), Tone::Plain),
                (character.growth.advancing, msg!("df-advancing"), Tone::Good),
                (character.real_dice, msg!("df-real-dice"), Tone::Plain),
                (
                    !character.is_player() && character.exposure != Exposure::Veiled,
                    character.exposure.message(),
                    Tone::Plain,
                ),
            ];
            tags.extend(notes.into_iter().filter(|note| note.0).map(|(_, text, tone)| (text, tone)));
        }
        tags.into_iter().map(|(text, tone)| Tag { text: self.say(text), tone }).collect()
    }

    fn ties(self, holder: &Character) -> Vec<Tie> {
        let ties = holder.destinies.iter().filter(|destiny| destiny.kind().is_about_someone()).map(|destiny| Tie {
            from: holder.id,
            to: if let Subject::Person(who) = destiny.nature.subject { Some(who) } else { None },
            name: self.say(self.state.subject_name(holder, &destiny.nature.subject)),
            kind: destiny.kind(),
            kind_name: self.say(destiny.kind()),
            value: destiny.value,
        });
        ties.collect()
    }
}
