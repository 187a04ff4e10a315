//! What a seat sees. Each view is filled with what that seat may know; nothing is sent and then hidden.

mod character;
mod prompt;
mod settlement;
mod sheet;

pub use character::{CharacterView, FateView, PoolView};
use serde::Serialize;
pub use settlement::{LineView, SettlementView, StatementView, StepView};
pub use sheet::{Editor, Fact, Ledger, LedgerRow, Section, SheetView};
use table::{Arg, Id, Menu, Message, Offer, PromptView, msg};
use ts_rs::TS;

use crate::character::{BLANKS, Character, Kind, Profile, Subject};
use crate::engine::Phase;
use crate::offers::SeatView;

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
    /// Asks whether someone or something that bears a Destiny's typed name is its subject. Play does not wait for these.
    pub namesakes: Vec<PromptView>,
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

impl SeatView<'_> {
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
            namesakes: self.namesakes(),
            actions: own.map(|character| self.character_actions(character)).collect(),
            next: self.next(),
            tools: self.tools(),
            ties: state.party().flat_map(|holder| self.ties(holder)).collect(),
            settlement: self.settlement(),
            settings: state.settings.lines().into_iter().map(|line| self.say(line)).collect(),
            blank: self.seat.is_gm().then(|| BLANKS.character.clone()),
        }
    }

    fn character_actions(self, character: &Character) -> Actions {
        let menus = self.actions(character);
        let due = self.has_yet_to_act(character) || (self.state.settlement().is_ok() && !menus.is_empty());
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

    fn ties(self, holder: &Character) -> Vec<Tie> {
        let ties = holder.destinies.iter().filter(|destiny| destiny.is_about_someone()).map(|destiny| Tie {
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
