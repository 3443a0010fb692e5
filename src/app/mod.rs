//! What all requests share, and the running of games against the store: their events, their timers and their posts.

mod admission;
mod batch;
mod draft;
mod lines;
mod locks;
mod memo;
mod posts;
mod privacy;
mod queue;
mod request;
mod results;
mod showing;
mod starts;
mod time;
mod timers;
mod workers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::sync::OnceCell;

pub use admission::{Admission, MOST_OF_CUSTOMER, MOST_REQUESTS};
pub use batch::{Applied, NewsRoute};
pub use lines::{Lines, Place};
pub use posts::{Outlet, Undelivered};
pub use queue::MOST_WAITING;
pub use request::{Access, Check, Install, KnownSettings, Member, Origin, Request, Source, Thread};
pub use time::{Clock, Mark, TOLERABLE_SKEW, Time, steady_clock, wall_clock};
pub use timers::Timer;
pub use workers::{Cost, Customer};

use self::admission::Admitted;
use self::memo::Memo;
use self::posts::Deliveries;
use self::queue::Queues;
use self::results::LatestResults;
use self::timers::RunningTimers;
use self::workers::{Payer, Workers};
use crate::config::Config;
use crate::core::hands::{House, Rules};
use crate::core::twenty_four::Variant;
use crate::error::{Error, Result};
use crate::games::{Hand, Locks, Setup};
use crate::ids::{GameId, Millis, RequestId, Venue};
use crate::store::{Opening, Store, StoreError};
use crate::views::Reply;

pub struct App {
    pub config: Config,
    pub time: Time,
    rng: Mutex<StdRng>,
    latest_id: Mutex<RequestId>,
    store: OnceCell<Store>,
    workers: Workers,
    admitted: Admitted,
    queues: Queues,
    deliveries: Deliveries,
    showings: Lines<GameId>,
    running_timers: RunningTimers,
    bulk_reads: Lines<Venue>,
    latest_results: LatestResults,
    /// Rule sets with a server's differences. Each counts all hands on its first use.
    pub houses: Memo<(String, House), Arc<Rules>, 64>,
    /// Whether powers would solve some sorted numbers for a target. A quarter of all classic hands ask.
    pub solved_by_powers: Memo<(Vec<u32>, u16), bool, 4096>,
}

/// No lock here guards anything that a panic could leave half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(config: Config, clock: Clock) -> Arc<Self> {
        Self::with(config, clock, rand::make_rng())
    }

    pub fn with(config: Config, clock: Clock, rng: StdRng) -> Arc<Self> {
        Arc::new(Self {
            config,
            workers: Workers::new(&clock),
            time: Time::new(clock),
            rng: Mutex::new(rng),
            latest_id: Mutex::new(RequestId(0)),
            store: OnceCell::new(),
            admitted: Admitted::default(),
            queues: Queues::default(),
            deliveries: Deliveries::default(),
            showings: Lines::default(),
            running_timers: RunningTimers::default(),
            bulk_reads: Lines::default(),
            latest_results: LatestResults::default(),
            houses: Memo::default(),
            solved_by_powers: Memo::default(),
        })
    }

    pub fn now(&self) -> Millis {
        self.time.now()
    }

    pub fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *lock(&self.rng))
    }

    /// An id for what does not come from Discord. Each is greater than the one before.
    pub fn new_id(&self) -> RequestId {
        let drawn = RequestId::at(self.now(), lock(&self.rng).next_u32().into());
        let mut latest = lock(&self.latest_id);
        *latest = drawn.max(RequestId(latest.0 + 1));
        *latest
    }

    /// It is opened on first use, so that a lookup in the terminal touches no file.
    pub async fn store(&self) -> Result<&Store, StoreError> {
        let open = || Box::pin(Store::open(&self.config.database_url, Opening::Shared));
        self.store.get_or_try_init(open).await
    }

    pub fn opened_store(&self) -> Option<&Store> {
        self.store.get()
    }

    async fn deal(
        &self,
        setup: &Setup,
        variant: &Arc<Variant>,
        locks: Locks,
        payer: Payer,
    ) -> Result<Vec<Hand>> {
        let cards = setup.cards.unwrap_or(variant.dealt());
        let cost = Cost::of_dealing(setup, variant.rules(), cards);
        let variant = variant.clone();
        let setup = setup.clone();
        let mut rng = self.rng();
        let deal = move |budget| {
            setup
                .deal(&variant, &locks, budget, &mut rng)
                .map_err(Error::Deal)
        };
        self.workers.run(cost, payer, deal).await
    }

    /// Fills in the stored names of a reply's players. Without the database, the reply is still worth showing.
    pub async fn name_players(&self, venue: Venue, reply: &mut Reply) {
        let Some(store) = self.opened_store().filter(|_| venue != Venue::Terminal) else {
            return;
        };
        for player in reply.unnamed_players() {
            match store.identity(venue, player).await {
                Ok(Some(known)) => drop(reply.names.insert(player, known.name)),
                Ok(None) => {}
                Err(_) => return,
            }
        }
    }
}
