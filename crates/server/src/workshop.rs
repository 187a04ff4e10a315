//! Where heavy sums are done, out of the way of live tables.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use table::msg;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Semaphore, oneshot};

use crate::fault::Fault;

/// A queue of jobs. They run one at a time, on a thread that gives way to every other.
#[derive(Clone)]
pub struct Bench(Arc<Semaphore>);

/// Quick questions have a bench of their own, so that they never wait for a simulation.
pub struct Workshop {
    pub simulations: Bench,
    pub questions: Bench,
}

impl Default for Workshop {
    fn default() -> Self {
        let bench = || Bench(Arc::new(Semaphore::new(1)));
        Self { simulations: bench(), questions: bench() }
    }
}

/// How many threads a job may use: one core is always left to the tables.
pub fn spare_cores() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1)
}

impl Bench {
    /// If nobody is waiting any more when its turn comes, the job never starts.
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
        let failed = |cause: &dyn std::fmt::Display| Fault::internal(msg!("server-rules-failed"), cause);
        let turn = self.0.acquire_owned().await.map_err(|error| failed(&error))?;
        let (reply, answer) = oneshot::channel();
        let work = move || {
            // Where the system will not lower it, the spare core still keeps the tables quick.
            let _ = set_current_thread_priority(ThreadPriority::Min);
            let _ = reply.send(job());
            drop(turn);
        };
        thread::Builder::new().spawn(work).map_err(|error| failed(&error))?;
        answer.await.map_err(|error| failed(&error))
    }
}
