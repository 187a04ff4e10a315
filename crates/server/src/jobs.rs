//! Runs simulations, odds and file jobs on low-priority threads, so they never delay a command.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;

use store::Cancel;
use table::msg;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::Semaphore;

use crate::support::fault::Fault;

/// A queue of jobs, each of which runs on a low-priority thread.
#[derive(Clone)]
pub struct JobQueue {
    permits: Arc<Semaphore>,
    priority: ThreadPriority,
}

/// Quick queries have their own queue, so that they never wait for a simulation.
pub struct BackgroundJobs {
    pub simulations: JobQueue,
    pub queries: JobQueue,
}

/// Backups, restores and recaps. Two run at once, but never two of one table, so no table can fill the queue.
pub struct FileJobs {
    queue: JobQueue,
    table_locks: Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>,
}

impl Default for BackgroundJobs {
    fn default() -> Self {
        let queue = || JobQueue { permits: Arc::new(Semaphore::new(1)), priority: ThreadPriority::Min };
        Self { simulations: queue(), queries: queue() }
    }
}

impl Default for FileJobs {
    fn default() -> Self {
        // At the lowest priority, a backup would hardly move on a busy computer.
        let priority = 30_u8.try_into().map_or(ThreadPriority::Min, ThreadPriority::Crossplatform);
        Self { queue: JobQueue { permits: Arc::new(Semaphore::new(2)), priority }, table_locks: Mutex::default() }
    }
}

/// How many threads a job may use: one core is always left to the tables.
pub fn spare_cores() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1)
}

/// Runs blocking work off the threads that serve the tables, with no queue and at the usual priority.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Fault> + Send + 'static) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await.map_err(|panic| Fault::internal(msg!("server-rules-failed"), panic))?
}

impl JobQueue {
    /// Waits for a free slot, and runs the job. If the future is dropped while it waits, the job never starts.
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
        let failed = |cause: &dyn std::fmt::Display| Fault::internal(msg!("server-rules-failed"), cause);
        let permit = self.permits.acquire_owned().await.map_err(|error| failed(&error))?;
        let work = move || {
            let _permit = permit;
            // If the system refuses to lower the priority, the spare core still keeps the tables responsive.
            let _ = set_current_thread_priority(self.priority);
            job()
        };
        // A priority cannot be raised again, so each job gets a new thread. Joining it from `spawn_blocking` makes the
        // runtime wait for it at shutdown.
        let joined = tokio::task::spawn_blocking(|| thread::spawn(work).join()).await;
        joined.map_err(|error| failed(&error))?.map_err(|_| failed(&"a job panicked"))
    }
}

impl FileJobs {
    /// Runs a job for a table. Dropping the future cancels it, as when the client disconnects or the server stops.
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

        let (table_lock, cancel) = (self.lock_for(table).lock_owned().await, Cancel::default());
        let _waiting = CancelOnDrop(cancel.clone());
        let work = move || {
            let _table_lock = table_lock;
            job(&cancel)
        };
        self.queue.clone().run(work).await?
    }

    fn lock_for(&self, table: &str) -> Arc<tokio::sync::Mutex<()>> {
        let mut table_locks = self.table_locks.lock().unwrap_or_else(PoisonError::into_inner);
        table_locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = table_locks.get(table).and_then(Weak::upgrade).unwrap_or_default();
        table_locks.insert(table.to_owned(), Arc::downgrade(&lock));
        lock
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
