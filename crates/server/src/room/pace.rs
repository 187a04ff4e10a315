use std::time::{Duration, Instant};

use axum::http::StatusCode;
use table::msg;

use crate::fault::Fault;
use crate::limits::{PACE_COMMANDS, PACE_SECONDS};

/// Counts a player's commands, so that a runaway script cannot fill the host's disk.
pub struct Pace {
    since: Instant,
    commands: u32,
}

impl From<Instant> for Pace {
    fn from(since: Instant) -> Self {
        Self { since, commands: 0 }
    }
}

impl Pace {
    pub fn count(&mut self, now: Instant) -> Result<(), Fault> {
        if now - self.since >= Duration::from_secs(PACE_SECONDS) {
            *self = now.into();
        }
        if self.commands == PACE_COMMANDS {
            return Err(Fault::new(StatusCode::TOO_MANY_REQUESTS, msg!("server-too-fast")));
        }
        self.commands += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_cut_off_until_its_time_is_up() {
        let start = Instant::now();
        let mut pace = Pace::from(start);
        let accepted = (0..PACE_COMMANDS * 2).filter(|_| pace.count(start).is_ok()).count();

        assert_eq!(accepted, PACE_COMMANDS as usize);
        assert!(pace.count(start + Duration::from_secs(PACE_SECONDS - 1)).is_err());
        assert!(pace.count(start + Duration::from_secs(PACE_SECONDS)).is_ok());
    }
}
