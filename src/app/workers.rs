//! The bounded queue for heavy computing, which keeps it off the async threads and away from players' answers.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::lock;
use crate::core::Budget;
use crate::error::{Error, Result};
use crate::games::Id;

/// Two, so that a short job need not wait for a long one. They share the cores, which the default budget has room for.
const AT_ONCE: usize = 2;
const MOST_JOBS: usize = 32;
const MOST_JOBS_EACH: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct Workers {
    threads: usize,
    free: Semaphore,
    /// Each job's player, and once it is done, when its cooldown ends.
    jobs: Mutex<Vec<(Id, Option<Instant>)>>,
}

/// A place in the queue. It stays taken for as long again as its job ran, which is the player's cooldown.
struct Place<'a> {
    workers: &'a Workers,
    player: Id,
    started: Option<Instant>,
}

impl Default for Workers {
    fn default() -> Self {
        Self {
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            free: Semaphore::new(AT_ONCE),
            jobs: Mutex::default(),
        }
    }
}

impl Workers {
    /// Runs a job, or refuses it at once if the queue or the player's share of it is full.
    pub async fn run<T: Send + 'static>(
        &self,
        player: Id,
        job: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut place = self.take_place(player)?;
        let _worker = tokio::time::timeout(LONGEST_WAIT, self.free.acquire())
            .await
            .map_err(|_| Error::Busy)?;
        // At the terminal there is nobody else to make room for.
        place.started = (player != Id::TERMINAL).then(Instant::now);
        let budget = Budget {
            threads: self.threads,
            ..Budget::default()
        };
        tokio::task::spawn_blocking(move || job(budget))
            .await
            .map_err(|_| Error::Bug)?
    }

    fn take_place(&self, player: Id) -> Result<Place<'_>> {
        let (mut jobs, now) = (lock(&self.jobs), Instant::now());
        jobs.retain(|job| job.1.is_none_or(|cooled| cooled > now));
        let waiting = jobs.iter().filter(|job| job.1.is_none()).count();
        if waiting >= MOST_JOBS
            || jobs.iter().filter(|job| job.0 == player).count() >= MOST_JOBS_EACH
        {
            return Err(Error::Busy);
        }
        jobs.push((player, None));
        Ok(Place {
            workers: self,
            player,
            started: None,
        })
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        if let Some(job) = lock(&self.workers.jobs)
            .iter_mut()
            .find(|job| **job == (self.player, None))
        {
            job.1 = Some(
                Instant::now()
                    + self
                        .started
                        .map_or(Duration::ZERO, |started| started.elapsed()),
            );
        }
    }
}
