//! An environment whose clock stands still, whose tokens come in a fixed order, and whose dice are loaded.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use dice::{Dice, Seeded};
use server::Environment;

#[derive(Default)]
pub struct FixedEnvironment {
    faces: Mutex<Vec<u32>>,
    tokens: AtomicU64,
    requests: AtomicU64,
}

/// Dice that show the given faces in turn, and then threes and fours, which are special in neither game.
pub struct LoadedDice {
    faces: Vec<u32>,
    rolled: usize,
}

impl FixedEnvironment {
    /// Makes each later request roll these faces first.
    pub fn load(&self, faces: &[u32]) {
        faces.clone_into(&mut self.faces.lock().unwrap());
    }
}

impl Environment for FixedEnvironment {
    fn now(&self) -> i64 {
        1_800_000_000_000
    }

    /// Requests seem a second apart, so that no test depends on how fast the machine is.
    fn instant(&self) -> Instant {
        Instant::now() + Duration::from_secs(self.requests.fetch_add(1, Ordering::Relaxed))
    }

    fn dice(&self) -> Box<dyn Dice + Send + Sync> {
        Box::new(LoadedDice::with(&self.faces.lock().unwrap()))
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        let mut dice = Seeded::new(self.tokens.fetch_add(1, Ordering::Relaxed));
        bytes.fill_with(|| dice.roll(255) as u8);
    }
}

impl LoadedDice {
    pub fn with(faces: &[u32]) -> Self {
        Self { faces: faces.to_vec(), rolled: 0 }
    }
}

impl Dice for LoadedDice {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.faces.get(self.rolled).copied().unwrap_or([3, 4][self.rolled % 2]);
        self.rolled += 1;
        face.min(sides)
    }
}
