//! A simulated fight is a real one.

use fabula::{Fabula, State};
use sim::{Ending, Lineup, Progress, Tactics};
use table::{Context, Library, Ruleset, Seat};

use crate::kit::{simulation, tally};

/// As the server does it: each command is read from JSON and played on a copy with a journal, and the state is stored.
#[test]
fn the_same_dice_and_choices_at_a_live_table_end_in_the_same_state() {
    for (tactics, run) in Tactics::ALL.into_iter().flat_map(|tactics| (0..2).map(move |run| (tactics, run))) {
        let simulation = simulation(&Lineup::demo(), tactics, 5);
        let replay = simulation.replay(run);
        let (mut stored, mut memory) = (serde_json::to_vec(&replay.start).unwrap(), replay.memory);
        let (mut dice, mut entries) = (simulation.dice(run), Vec::new());
        for command in &replay.commands {
            let command = serde_json::from_value(serde_json::json!(command)).unwrap();
            let mut state = Fabula::upgrade(Fabula::VERSION, &stored).unwrap();
            let mut cx = Context::new(&mut dice, &mut memory);
            Fabula::play(&mut state, &Seat::Gm, &command, &Library::new(), &mut cx).unwrap();
            entries.extend(cx.finish().entries);
            stored = serde_json::to_vec(&state).unwrap();
        }

        assert_eq!(serde_json::from_slice::<State>(&stored).unwrap(), replay.end);
        assert_eq!(entries, replay.entries);
    }
}

/// The runs are silent, and share what the tactics have learnt. A replay has a journal, and starts from nothing.
#[test]
fn a_replay_is_the_run_that_was_counted() {
    for tactics in Tactics::ALL {
        let (lineup, runs) = (Lineup::demo(), 8);
        let replays: Vec<_> = (0..runs).map(|run| simulation(&lineup, tactics, runs).replay(run)).collect();
        let counted = tally(&lineup, tactics, runs);

        assert_eq!(replays.iter().filter(|replay| replay.ending == Ending::Won).count() as u64, counted.wins);
        for (place, account) in counted.accounts.iter().enumerate() {
            assert_eq!(
                replays.iter().filter(|replay| replay.end.creatures[place].hp == 0).count() as u64,
                account.falls
            );
        }
    }
}

#[test]
fn threads_change_nothing_and_the_seed_does() {
    for tactics in Tactics::ALL {
        let simulation = simulation(&Lineup::demo(), tactics, 70);
        let alone = simulation.run(1, &Progress::default());
        let reseeded = sim::Simulation::new(&Lineup::demo(), sim::Plan { runs: 70, seed: 8, tactics }).unwrap();

        assert_eq!(simulation.run(3, &Progress::default()), alone);
        assert_ne!(reseeded.run(1, &Progress::default()), alone);
    }
}
