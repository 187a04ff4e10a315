//! The rules of Destiny & Fate (宿命・命運).

mod percentile;

use std::collections::BTreeMap;

pub use percentile::{Mode, Outcome};
use serde::{Deserialize, Serialize};
use table::{
    Arg, Card, Context, Demo, DocumentId, Glossary, Id, Label, Library, Message, Phrasebook, Playable, Preview,
    Refusal, Ruleset, Seat, Shelved, ShownDie, msg,
};

/// The game, as the server sees it.
pub struct Destiny;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    characters: BTreeMap<Id, Profile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Label,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Typed(i16),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    AddCharacter { profile: Profile },
    Check { who: Id, rating: Rating },
}

#[derive(Serialize)]
pub struct View {
    pub party: Vec<Playable>,
}

impl State {
    fn profile(&self, who: Id) -> Result<&Profile, Refusal> {
        self.characters.get(&who).ok_or_else(|| Refusal::invalid(msg!("df-no-such-character")))
    }
}

impl Ruleset for Destiny {
    const NAME: &'static str = "destiny";
    const VERSION: u32 = 1;

    type State = State;
    type Command = Command;
    type View = View;
    type Sheet = Profile;
    type Document = Profile;

    fn play(
        state: &mut State,
        seat: &Seat,
        command: &Command,
        _: &Library<Profile>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        match command {
            Command::AddCharacter { profile } => {
                if *seat == Seat::Screen {
                    seat.must_be_gm()?;
                }
                Self::validate(profile)?;
                state.characters.insert(cx.new_id(), profile.clone());
                cx.write(|| Card::new(msg!("df-joins", who = Arg::name(&profile.name))).public());
            }
            &Command::Check { who, rating: Rating::Typed(target) } => {
                seat.must_control(who)?;
                let name = Arg::name(&state.profile(who)?.name);
                let digits = [(); 2].map(|()| (cx.roll(who, "check", 10) % 10) as u8);
                let outcome = Outcome::of(Mode::Swap.read(digits), target.into());
                let dice = digits.map(|digit| ShownDie { sides: 10, shows: digit.into(), dropped: false });
                let card = Card::new(msg!("df-checks", who = name)).dice(dice);
                cx.write(|| card.badge(outcome.message(), outcome.tone()).public());
            }
        }
        Ok(())
    }

    fn label(_: &State, command: &Command) -> Message {
        match command {
            Command::AddCharacter { .. } => msg!("df-do-add-character"),
            Command::Check { .. } => msg!("df-do-check"),
        }
    }

    fn preview(state: &State, _: &Seat, command: &Command, book: &dyn Phrasebook) -> Preview {
        let chance = match command {
            Command::AddCharacter { .. } => None,
            &Command::Check { rating: Rating::Typed(target), .. } => Some(Mode::Swap.chance(target.into())),
        };
        Preview { label: book.say(&Self::label(state, command)), details: Vec::new(), chance }
    }

    fn view(state: &State, _: &Seat, book: &dyn Phrasebook) -> View {
        View { party: Self::playable(state, book) }
    }

    fn sheet(state: &State, _: &Seat, character: Id, _: &dyn Phrasebook) -> Result<Profile, Refusal> {
        state.profile(character).cloned()
    }

    fn playable(state: &State, book: &dyn Phrasebook) -> Vec<Playable> {
        let playable =
            |(&id, profile): (&Id, &Profile)| Playable { id, name: book.name(&profile.name), summary: String::new() };
        state.characters.iter().map(playable).collect()
    }

    fn glossary(book: &dyn Phrasebook) -> Glossary {
        Glossary::default().with("mode", Mode::ALL, book)
    }

    fn demo() -> Demo<Command, Profile> {
        let commands = ["葵", "蓮"].map(|name| Command::AddCharacter { profile: Profile { name: name.into() } });
        Demo { name: "宿命・命運".into(), documents: Vec::new(), commands: commands.into() }
    }

    fn documents_named(_: &Command) -> Vec<DocumentId> {
        Vec::new()
    }

    fn validate(profile: &Profile) -> Result<(), Refusal> {
        if profile.name.is_blank() { Err(Refusal::invalid(msg!("df-needs-name"))) } else { Ok(()) }
    }

    fn shelve(id: DocumentId, profile: &Profile, book: &dyn Phrasebook) -> Shelved {
        Shelved { id, name: book.name(&profile.name), summary: String::new(), notes: Vec::new(), offers: Vec::new() }
    }
}
