//! Keeps a busy table from slowing the others, with which it shares a few threads.

use std::future::poll_fn;
use std::pin::pin;
use std::time::{Duration, Instant};

use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::task::{block_in_place, yield_now};

/// Computing for longer than this on a shared thread would be felt at other tables.
const HEAVY: Duration = Duration::from_millis(2);
/// How long a table may answer queries without a break. After that it rests for as long as it works.
const BURST: Duration = Duration::from_secs(1);

/// What one table's requests have cost lately.
pub struct Load {
    was_heavy: bool,
    /// When the queries so far will have been made up for by rest.
    rested_at: Instant,
}

impl Load {
    pub fn new() -> Self {
        Self { was_heavy: false, rested_at: Instant::now() }
    }

    /// A query may cost anything. A command costs about as much as the last, since that goes with the table's size.
    pub async fn carry<T>(&mut self, is_query: bool, request: impl Future<Output = T>) -> T {
        let can_step_aside = Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
        let steps_aside = can_step_aside && (is_query || self.was_heavy);
        let (mut request, mut busy) = (pin!(request), Duration::ZERO);
        let outcome = poll_fn(|cx| {
            let (began, mut poll) = (Instant::now(), || request.as_mut().poll(cx));
            let polled = if steps_aside { block_in_place(poll) } else { poll() };
            busy += began.elapsed();
            polled
        })
        .await;
        if is_query {
            let rest = self.rest_after(busy, Instant::now());
            if rest.is_zero() { yield_now().await } else { tokio::time::sleep(rest).await }
        } else {
            self.was_heavy = busy > HEAVY;
        }
        outcome
    }

    fn rest_after(&mut self, busy: Duration, now: Instant) -> Duration {
        self.rested_at = self.rested_at.max(now - busy) + 2 * busy;
        self.rested_at.saturating_duration_since(now + BURST).min(busy)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_flood_of_queries_gets_half_of_the_time_once_its_burst_is_over() {
        let (mut load, cost) = (Load::new(), Duration::from_millis(10));
        let mut now = load.rested_at;
        let mut rest = |_| {
            let rest = load.rest_after(cost, now + cost);
            now += cost + rest;
            rest
        };
        assert_eq!((0..100).map(&mut rest).sum::<Duration>(), Duration::ZERO);
        assert_eq!((0..1000).map(&mut rest).sum::<Duration>(), cost * 1000);
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn a_query_does_not_hold_the_thread_that_other_tables_need() {
        let (tell, told) = mpsc::channel();
        let query = async move {
            tokio::spawn(async move { tell.send(()) });
            told.recv_timeout(Duration::from_secs(20))
        };
        assert_eq!(tokio::spawn(async { Load::new().carry(true, query).await }).await.unwrap(), Ok(()));
    }
}
