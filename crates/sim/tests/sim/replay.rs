//! A run can be told again, and depends on its seed alone.

use sim::{Ending, Lineup, Progress, Tactics};

use crate::kit::{simulation, tally};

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
