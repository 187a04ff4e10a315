use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::Error;

pub type Reply<T> = oneshot::Sender<Result<T, Error>>;

/// A thread with a connection of its own. Dropping it finishes the jobs that it was given.
pub struct Worker<Job>(Option<(Sender<Job>, JoinHandle<()>)>);

impl<Job: Send + 'static> Worker<Job> {
    pub fn spawn(name: &str, db: Connection, run: fn(Connection, Receiver<Job>)) -> Result<Self, Error> {
        db.set_prepared_statement_cache_capacity(32);
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || run(db, queue))?;
        Ok(Self(Some((jobs, thread))))
    }

    pub async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        self.send(job(reply))?;
        answer.await.map_err(|_| Error::Stopped)?
    }

    pub fn ask_blocking<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        self.send(job(reply))?;
        answer.blocking_recv().map_err(|_| Error::Stopped)?
    }

    pub fn send(&self, job: Job) -> Result<(), Error> {
        let (jobs, _) = self.0.as_ref().ok_or(Error::Stopped)?;
        jobs.send(job).map_err(|_| Error::Stopped)
    }
}

impl<Job> Drop for Worker<Job> {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            // A thread that panicked has said so already.
            let _ = thread.join();
        }
    }
}
