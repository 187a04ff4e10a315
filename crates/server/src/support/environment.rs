//! The clock and randomness. The server reads them nowhere else, so a test that fixes them is deterministic.

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use dice::{Dice, Seeded};

pub trait Environment: Send + Sync {
    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    /// A time that never goes back, for the limits on rates.
    fn instant(&self) -> Instant {
        Instant::now()
    }

    /// The dice for one request.
    fn dice(&self) -> Box<dyn Dice + Send + Sync>;

    /// Fills in the bytes of a token or an id.
    fn fill_random(&self, bytes: &mut [u8]);
}

/// The system's clock and its secure random numbers.
pub struct SystemEnvironment;

impl Environment for SystemEnvironment {
    fn now(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
    }

    fn dice(&self) -> Box<dyn Dice + Send + Sync> {
        Box::new(Seeded::from_os())
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        rand::fill(bytes);
    }
}
