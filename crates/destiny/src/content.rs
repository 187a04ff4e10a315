//! The files under `content/`: the sheets that new characters start from, and the ready-made table.

use std::sync::LazyLock;

use serde::Deserialize;
use table::{Demo, Id, Label};

use crate::{Arrival, Command, Exposure, Profile, Side, StartingDestiny};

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
    party: Vec<Member>,
    cast: Vec<Role>,
    library: Vec<Profile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    profile: Profile,
    destinies: Vec<StartingDestiny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Role {
    side: Side,
    exposure: Exposure,
    profile: Profile,
}

pub fn demo() -> Demo<Command, Profile> {
    let Scenario { title, party, cast, library } =
        toml::from_str(include_str!("../content/demo.toml")).expect("a test reads the demo scenario");
    let add = |profile: &Profile, arrival| Command::AddCharacter { profile: Box::new(profile.clone()), arrival };

    // The party comes first, so on a new table its ids count from 1.
    let mut commands: Vec<_> = party.iter().map(|member| add(&member.profile, Arrival::default())).collect();
    for (who, member) in (1..).map(Id).zip(party) {
        commands.extend(member.destinies.iter().map(|it| Command::WriteDestiny {
            who,
            destiny: None,
            nature: it.nature(),
            value: it.value,
            marked: 0,
        }));
    }
    commands.push(Command::BeginScenario { title: title.clone() });
    commands.extend(
        cast.iter().map(|role| add(&role.profile, Arrival { side: role.side, exposure: role.exposure, count: 1 })),
    );
    Demo { name: title, documents: library, commands }
}
