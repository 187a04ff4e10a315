//! Where heavy work is done, out of the way of live tables.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;

use store::Cancel;
use table::msg;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::Semaphore;

use crate::fault::Fault;

/// A queue of jobs, each of which runs on a thread that gives way to the tables.
#[derive(Clone)]
pub struct Bench {
    turns: Arc<Semaphore>,
    priority: ThreadPriority,
}

/// Quick questions have a bench of their own, so that they never wait for a simulation.
pub struct Workshop {
    pub simulations: Bench,
    pub questions: Bench,
}

/// Backups, restores and recaps. Two run at once, but never two of one table, so no table can fill the queue.
pub struct FileJobs {
    bench: Bench,
    tables: Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>,
}

impl Default for Workshop {
    fn default() -> Self {
        let bench = || Bench { turns: Arc::new(Semaphore::new(1)), priority: ThreadPriority::Min };
        Self { simulations: bench(), questions: bench() }
    }
}

impl Default for FileJobs {
    fn default() -> Self {
        // At the lowest priority, a backup would hardly move on a busy computer.
        let priority = 30_u8.try_into().map_or(ThreadPriority::Min, ThreadPriority::Crossplatform);
        Self { bench: Bench { turns: Arc::new(Semaphore::new(2)), priority }, tables: Mutex::default() }
    }
}

/// How many threads a job may use: one core is always left to the tables.
pub fn spare_cores() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1)
}

/// Runs work that waits on the disk, with no queue and at the usual priority.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Fault> + Send + 'static) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))?
}

impl Bench {
    /// If nobody is waiting any more when its turn comes, the job never starts.
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
        let failed = |cause: &dyn std::fmt::Display| Fault::internal(msg!("server-rules-failed"), cause);
        let turn = self.turns.acquire_owned().await.map_err(|error| failed(&error))?;
        let work = move || {
            let _turn = turn;
            // Where the system will not lower it, the spare core still keeps the tables quick.
            let _ = set_current_thread_priority(self.priority);
            job()
        };
        // A priority cannot be raised again, so the thread is a new one. The runtime waits for it before it ends.
        let joined = tokio::task::spawn_blocking(|| thread::spawn(work).join()).await;
        joined.map_err(|error| failed(&error))?.map_err(|_| failed(&"a job panicked"))
    }
}

impl FileJobs {
    /// The job is cancelled if this is dropped, as it is when its caller hangs up or the server stops.
    pub async fn run<T: Send + 'static>(
        &self,
        table: &str,
        job: impl FnOnce(&Cancel) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        struct CancelOnDrop(Cancel);

        impl Drop for CancelOnDrop {
            fn drop(&mut self) {
                self.0.cancel();
            }
        }

        let (turn, cancel) = (self.queue_of(table).lock_owned().await, Cancel::default());
        let _waiting = CancelOnDrop(cancel.clone());
        let work = move || {
            let _turn = turn;
            job(&cancel)
        };
        self.bench.clone().run(work).await?
    }

    fn queue_of(&self, table: &str) -> Arc<tokio::sync::Mutex<()>> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        tables.retain(|_, queue| queue.strong_count() > 0);
        let queue = tables.get(table).and_then(Weak::upgrade).unwrap_or_default();
        tables.insert(table.to_owned(), Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn one_tables_endless_jobs_hold_up_no_other_and_end_when_nobody_waits() {
        let jobs = FileJobs::default();
        let endless = |cancel: &Cancel| {
            while cancel.check().is_ok() {
                thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        };
        tokio::select! {
            biased;
            _ = join_all((0..6).map(|_| jobs.run("busy", endless))) => panic!("nothing has cancelled them"),
            other = jobs.run("other", |_| Ok(7)) => assert_eq!(other.unwrap(), 7),
        }
        assert_eq!(jobs.run("busy", |_| Ok(8)).await.unwrap(), 8);
    }
}
