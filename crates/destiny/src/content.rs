//! The files under `content/`: the sheets that new characters start from, and the ready-made table.

use std::sync::LazyLock;

use serde::Deserialize;
use table::{Demo, Label};

use crate::{Arrival, Command, Exposure, Profile, Side};

pub static BLANKS: LazyLock<Blanks> =
    LazyLock::new(|| toml::from_str(include_str!("../content/blanks.toml")).expect("a test reads the blank sheets"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blanks {
    pub character: Profile,
    pub foe: Profile,
}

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
    // The opening comes last, so that it is what the journal shows.
    let commands = party.chain(cast).chain([Command::BeginScenario { title: title.clone(), opening }]).collect();
    Demo { name: title, documents: library, commands }
}
