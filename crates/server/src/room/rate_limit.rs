//! Limits on how fast a seat may send commands and queries.

use std::time::{Duration, Instant};

use axum::http::StatusCode;
use table::{Message, msg};

use super::Room;
use super::seats::roster::GM;
use crate::games::Game;
use crate::protocol::SeatId;
use crate::support::fault::Fault;
use crate::support::limits::{COMMANDS_PER_WINDOW, QUERIES_PER_WINDOW, RATE_WINDOW_SECONDS};

/// Counts a seat's requests, so that a runaway script can neither fill the host's disk nor hold up its table.
pub struct RateLimiter {
    since: Instant,
    commands: u32,
    queries: u32,
}

impl From<Instant> for RateLimiter {
    fn from(since: Instant) -> Self {
        Self { since, commands: 0, queries: 0 }
    }
}

impl RateLimiter {
    pub fn count_command(&mut self, now: Instant) -> Result<(), Fault> {
        count_up_to(COMMANDS_PER_WINDOW, &mut self.window_at(now).commands, msg!("server-too-fast"))
    }

    fn count_query(&mut self, now: Instant) -> Result<(), Fault> {
        count_up_to(QUERIES_PER_WINDOW, &mut self.window_at(now).queries, msg!("server-too-many-queries"))
    }

    fn window_at(&mut self, now: Instant) -> &mut Self {
        if now - self.since >= Duration::from_secs(RATE_WINDOW_SECONDS) {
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
    pub(super) fn check_query_rate(&mut self, seat: SeatId) -> Result<(), Fault> {
        let now = self.services.env.instant();
        if seat == GM { Ok(()) } else { self.rate_limiters.entry(seat).or_insert_with(|| now.into()).count_query(now) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_cut_off_until_its_time_is_up() {
        let start = Instant::now();
        let mut limiter = RateLimiter::from(start);
        let accepted = (0..COMMANDS_PER_WINDOW * 2).filter(|_| limiter.count_command(start).is_ok()).count();

        assert_eq!(accepted, COMMANDS_PER_WINDOW as usize);
        assert_eq!(
            (0..QUERIES_PER_WINDOW * 2).filter(|_| limiter.count_query(start).is_ok()).count(),
            QUERIES_PER_WINDOW as usize
        );
        assert!(limiter.count_command(start + Duration::from_secs(RATE_WINDOW_SECONDS - 1)).is_err());
        assert!(limiter.count_command(start + Duration::from_secs(RATE_WINDOW_SECONDS)).is_ok());
    }
}
