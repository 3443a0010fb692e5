//! What all requests share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::sync::{OnceCell, Semaphore};

use crate::config::Config;
use crate::core::Budget;
use crate::error::{Error, Result};
use crate::games::{Id, Millis};
use crate::store::{Store, StoreError};

pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

/// How many heavy jobs may run or wait: in all, and for one player.
const MOST_JOBS: usize = 32;
const MOST_JOBS_EACH: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const TURNS: usize = 256;

pub struct App {
    pub config: Config,
    clock: Clock,
    rng: Mutex<StdRng>,
    store: OnceCell<Store>,
    threads: usize,
    /// Heavy jobs run two at a time, so that a short one need not wait for a long one.
    workers: Semaphore,
    jobs: Mutex<HashMap<Id, usize>>,
    /// Within a process, events of one game queue up here instead of conflicting in the database.
    turns: Vec<tokio::sync::Mutex<()>>,
    /// The channels whose posts are being sent, and whether more have come since.
    pub(super) deliveries: Mutex<HashMap<Id, bool>>,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(config: Config) -> Arc<Self> {
        Self::with(config, Arc::new(|| jiff::Timestamp::now().as_millisecond()), rand::make_rng())
    }

    pub fn with(config: Config, clock: Clock, rng: StdRng) -> Arc<Self> {
        Arc::new(Self {
            config,
            clock,
            rng: Mutex::new(rng),
            store: OnceCell::new(),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            workers: Semaphore::new(2),
            jobs: Mutex::default(),
            turns: (0..TURNS).map(|_| tokio::sync::Mutex::default()).collect(),
            deliveries: Mutex::default(),
        })
    }

    pub fn now(&self) -> Millis {
        (self.clock)()
    }

    pub fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *lock(&self.rng))
    }

    pub fn new_id(&self) -> Id {
        Id::at(self.now(), lock(&self.rng).next_u32().into())
    }

    /// Opened on first use, so that a lookup in the terminal touches no file.
    pub async fn store(&self) -> Result<&Store, StoreError> {
        self.store.get_or_try_init(|| Store::open(&self.config.database_url)).await
    }

    pub fn opened_store(&self) -> Option<&Store> {
        self.store.get()
    }

    pub(super) async fn turn(&self, game: Id) -> tokio::sync::MutexGuard<'_, ()> {
        self.turns[(game.0 ^ game.0 >> Id::TIME_SHIFT) as usize % TURNS].lock().await
    }

    /// Runs a job that may take a while off the async threads, or refuses it if too many are waiting.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        player: Id,
        job: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _place = Place::take(self, player)?;
        let _worker = tokio::time::timeout(LONGEST_WAIT, self.workers.acquire()).await.map_err(|_| Error::Busy)?;
        // Two jobs may share the cores, which the default budget has room for.
        let budget = Budget { threads: self.threads, ..Budget::default() };
        tokio::task::spawn_blocking(move || job(budget)).await.map_err(|_| Error::Bug)?
    }
}

/// A place in the queue of heavy jobs.
struct Place<'a>(&'a App, Id);

impl<'a> Place<'a> {
    fn take(app: &'a App, player: Id) -> Result<Self> {
        let mut jobs = lock(&app.jobs);
        if jobs.values().sum::<usize>() >= MOST_JOBS || jobs.get(&player) >= Some(&MOST_JOBS_EACH) {
            return Err(Error::Busy);
        }
        *jobs.entry(player).or_default() += 1;
        Ok(Self(app, player))
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        lock(&self.0.jobs).retain(|&player, jobs| {
            *jobs -= usize::from(player == self.1);
            *jobs > 0
        });
    }
}
