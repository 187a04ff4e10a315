use std::time::{Duration, Instant};

use axum::http::StatusCode;
use table::{Message, msg};

use super::Room;
use super::roster::GM;
use crate::fault::Fault;
use crate::games::Game;
use crate::limits::{PACE_COMMANDS, PACE_QUERIES, PACE_SECONDS};
use crate::protocol::SeatId;

/// Counts a seat's requests, so that a runaway script can neither fill the host's disk nor hold up its table.
pub struct Pace {
    since: Instant,
    commands: u32,
    queries: u32,
}

impl From<Instant> for Pace {
    fn from(since: Instant) -> Self {
        Self { since, commands: 0, queries: 0 }
    }
}

impl Pace {
    /// Counts a command.
    pub fn count(&mut self, now: Instant) -> Result<(), Fault> {
        count_up_to(PACE_COMMANDS, &mut self.at(now).commands, msg!("server-too-fast"))
    }

    fn count_query(&mut self, now: Instant) -> Result<(), Fault> {
        count_up_to(PACE_QUERIES, &mut self.at(now).queries, msg!("server-too-many-queries"))
    }

    fn at(&mut self, now: Instant) -> &mut Self {
        if now - self.since >= Duration::from_secs(PACE_SECONDS) {
            *self = now.into();
        }
        self
    }
}

fn count_up_to(most: u32, count: &mut u32, refusal: Message) -> Result<(), Fault> {
    if *count == most {
        return Err(Fault::new(StatusCode::TOO_MANY_REQUESTS, refusal));
    }
    *count += 1;
    Ok(())
}

impl<G: Game> Room<'_, G> {
    pub(super) fn keep_query_pace(&mut self, seat: SeatId) -> Result<(), Fault> {
        let now = Instant::now();
        if seat == GM { Ok(()) } else { self.paces.entry(seat).or_insert_with(|| now.into()).count_query(now) }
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
        assert_eq!((0..PACE_QUERIES * 2).filter(|_| pace.count_query(start).is_ok()).count(), PACE_QUERIES as usize);
        assert!(pace.count(start + Duration::from_secs(PACE_SECONDS - 1)).is_err());
        assert!(pace.count(start + Duration::from_secs(PACE_SECONDS)).is_ok());
    }
}
