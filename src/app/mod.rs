//! What all requests share, and the running of games against the store: their events, their timers and their posts.

mod advance;
mod posts;
mod request;
mod timers;
mod workers;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::sync::OnceCell;

pub use advance::REPLY_HEAD_START;
pub use posts::{Courier, Undelivered};
pub use request::{Access, Origin, Request};

use self::workers::Workers;
use crate::config::Config;
use crate::core::Budget;
use crate::core::twenty_four::{DealError, Dealt};
use crate::error::{Error, Result};
use crate::games::{Id, Millis, Setup};
use crate::store::{Store, StoreError};

pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

const TURNS: usize = 256;

pub struct App {
    pub config: Config,
    clock: Clock,
    rng: Mutex<StdRng>,
    store: OnceCell<Store>,
    workers: Workers,
    /// Within a process, events of one game queue up here instead of conflicting in the database.
    turns: Vec<tokio::sync::Mutex<()>>,
    /// The channels whose posts are being sent, and whether more have come since.
    deliveries: Mutex<HashMap<Id, bool>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(config: Config) -> Arc<Self> {
        Self::with(
            config,
            Arc::new(|| jiff::Timestamp::now().as_millisecond()),
            rand::make_rng(),
        )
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
        self.store
            .get_or_try_init(|| Store::open(&self.config.database_url))
            .await
    }

    pub fn opened_store(&self) -> Option<&Store> {
        self.store.get()
    }

    /// Deals a game's hands. An unranked game makes do with fewer, if that is all there are.
    pub async fn deal(&self, setup: &Setup, player: Id) -> Result<Vec<Dealt>> {
        let (dealer, rounds, mut rng, makes_do) = (
            setup.dealer(),
            setup.rounds,
            self.rng(),
            !setup.mode.traits().ranked,
        );
        let mut deal = move |budget| match dealer.deal(rounds, budget, &mut rng) {
            Err(DealError::TooFew(found @ 1..) | DealError::TooRare(found @ 2..)) if makes_do => {
                dealer.deal(found.div_ceil(2), budget, &mut rng)
            }
            dealt => dealt,
        };
        match setup.cards {
            ..=4 => deal(Budget::default()).map_err(Error::Deal),
            _ => {
                self.workers
                    .run(player, move |budget| deal(budget).map_err(Error::Deal))
                    .await
            }
        }
    }

    async fn turn(&self, game: Id) -> tokio::sync::MutexGuard<'_, ()> {
        self.turns[(game.0 ^ game.0 >> Id::TIME_SHIFT) as usize % TURNS]
            .lock()
            .await
    }
}
