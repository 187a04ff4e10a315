//! The ready-made table, in `content/demo.toml`.

use serde::Deserialize;
use table::{Context, Demo, Label, Library, Memory, Seat};

use crate::character::{Exposure, Profile, Side};
use crate::engine::{AllOnes, Command, State};
use crate::roster::Arrival;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    title: Label,
    opening: Label,
    party: Vec<Profile>,
    cast: Vec<Role>,
    library: Vec<Profile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Role {
    side: Side,
    exposure: Exposure,
    profile: Profile,
}

pub fn demo() -> Demo<Command, Profile> {
    let Scenario { title, opening, party, cast, library } =
        toml::from_str(include_str!("../content/demo.toml")).expect("a test reads the demo scenario");
    let add = |profile, arrival| Command::AddCharacter { profile: Box::new(profile), arrival };
    let party = party.into_iter().map(|profile| add(profile, Arrival::default()));
    let cast =
        cast.into_iter().map(|Role { side, exposure, profile }| add(profile, Arrival { side, exposure, count: 1 }));
    let mut commands: Vec<_> = party.chain(cast).collect();
    commands.extend(ties_among(&commands));
    // The opening comes last, so that it is what the journal shows.
    commands.push(Command::BeginScenario { title: title.clone(), opening });
    Demo { name: title, documents: library, commands }
}

/// Ties the demo's Destinies to the people in sight whom they name. Their ids are found by playing the arrivals.
fn ties_among(arrivals: &[Command]) -> Vec<Command> {
    let (mut state, mut dice, mut memory) = (State::default(), AllOnes, Memory::default());
    let mut cx = Context::new(&mut dice, &mut memory).silent();
    for arrival in arrivals {
        state.play(&Seat::Gm, arrival, &Library::new(), &mut cx).expect("a test plays the demo");
    }
    let mut ties = Vec::new();
    for holder in &state.characters {
        for destiny in &holder.destinies {
            let tie = |subject| Command::TieSubject { who: holder.id, destiny: destiny.id, subject };
            ties.extend(state.namesakes(holder, destiny).into_iter().map(tie));
        }
    }
    ties
}
