//! What all requests share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::sync::OnceCell;

use super::workers::Workers;
use crate::config::Config;
use crate::games::{Id, Millis};
use crate::store::{Store, StoreError};

pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

const TURNS: usize = 256;

pub struct App {
    pub config: Config,
    clock: Clock,
    rng: Mutex<StdRng>,
    store: OnceCell<Store>,
    pub(super) workers: Workers,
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
            workers: Workers::default(),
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
}
