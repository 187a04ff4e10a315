use std::time::Duration;

use fabula::ability::{Ability, Range};
use fabula::basics::{Attribute, Attributes, DamageType};
use fabula::creature::Character;
use fabula::sheet::{Foe, Hero, Rank, Role, Sheet};
use locale::Catalog;
use sim::{Lineup, Plan, Progress, Report, Simulation, Tactics, Tally};
use table::Lang;

pub fn simulation(lineup: &Lineup, tactics: Tactics, runs: u32) -> Simulation {
    Simulation::new(lineup, Plan { runs, seed: 7, tactics }).unwrap()
}

/// No test should see the rules refuse what the tactics chose.
pub fn tally(lineup: &Lineup, tactics: Tactics, runs: u32) -> Tally {
    let tally = simulation(lineup, tactics, runs).run(1, &Progress::default());
    assert_eq!(tally.refusal, None);
    tally
}

pub fn report(lineup: &Lineup, tactics: Tactics, runs: u32) -> Report {
    simulation(lineup, tactics, runs).report(&tally(lineup, tactics, runs), Duration::ZERO, Catalog::of(Lang::English))
}

/// DEX + MIG for HR + `damage`.
pub fn strike(name: &str, damage: u16, damage_type: DamageType) -> Ability {
    Ability::attack(name, Range::Melee, [Attribute::Dex, Attribute::Mig], 0, damage, damage_type)
}

/// Level 10, with a d8 for everything: 50 HP, 50 MP and Defense 8.
pub fn hero(name: &str, abilities: impl IntoIterator<Item = Ability>) -> Character {
    character(name, Role::Hero(Hero::default()), abilities)
}

/// The same dice, and 60 HP for each soldier that it is worth.
pub fn foe(name: &str, rank: Rank, abilities: impl IntoIterator<Item = Ability>) -> Character {
    character(name, Role::Foe(Foe { rank, ..Foe::default() }), abilities)
}

fn character(name: &str, role: Role, abilities: impl IntoIterator<Item = Ability>) -> Character {
    let abilities = abilities.into_iter().map(Into::into).collect();
    Sheet { abilities, ..Sheet::new(name, 10, Attributes::default(), role) }.into()
}

pub fn against(heroes: impl Into<Vec<Character>>, foes: impl Into<Vec<Character>>) -> Lineup {
    Lineup { heroes: heroes.into(), foes: foes.into(), ..Lineup::default() }
}
