//! The clock and chance. The server reads them nowhere else, so a test that fixes them gets the same bytes each time.

use std::time::{SystemTime, UNIX_EPOCH};

use dice::{Dice, Seeded};

pub trait World: Send + Sync {
    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    /// The dice for one request.
    fn dice(&self) -> Box<dyn Dice + Send + Sync>;

    /// Fills in the bytes of a token or an id.
    fn scramble(&self, bytes: &mut [u8]);
}

/// The system's clock, and chance that nobody can predict.
pub struct Real;

impl World for Real {
    fn now(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
    }

    fn dice(&self) -> Box<dyn Dice + Send + Sync> {
        Box::new(Seeded::from_os())
    }

    fn scramble(&self, bytes: &mut [u8]) {
        rand::fill(bytes);
    }
}
