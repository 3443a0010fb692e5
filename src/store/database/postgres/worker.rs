//! A task with a connection of its own, which takes all the jobs that are waiting at once.
//!
//! A round trip costs more than most statements do. The busier the bot is, the more jobs share each one.

use std::time::{Duration, Instant};

use sqlx::{Connection, PgConnection, PgPool};
use tokio::sync::mpsc;

use crate::store::Result;
use crate::store::database::waiter::{Waiter, ask, tell};
use crate::store::database::{BUSY_TIMEOUT, within_time_limit};

/// The most jobs that are taken at once. PostgreSQL keeps up to 64 savepoints of a transaction in shared memory.
const GROUP: usize = 64;
/// Past this many waiting, callers wait their turn to join the queue.
const QUEUE: usize = 16 * GROUP;
/// A connection that has been idle for longer is tested first, as the server may have restarted.
const FRESH_FOR: Duration = Duration::from_millis(20);
/// A plan serves many calls, and its table may fill up meanwhile, so it must use indexes even if the table is empty now.
/// JIT is off because the penalty on a scan that is needed all the same would set it off.
const PLANNING: &str = "SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off";
/// After this long, statements are planned anew for the size that their tables have by then.
const PLANS_KEPT: Duration = Duration::from_secs(5);

/// A way to do jobs together. A value holds what one connection has been prepared for.
pub trait Batching: Default + Send + 'static {
    type Job: Send + Sync;
    type Outcome: Send;

    /// Returns each job's outcome, in order. After an error, the connection is not used again.
    fn run(
        &mut self,
        connection: &mut PgConnection,
        jobs: Vec<Self::Job>,
    ) -> impl Future<Output = Result<Vec<Self::Outcome>>> + Send;
}

pub struct Worker<B: Batching>(mpsc::Sender<Order<B>>);

enum Order<B: Batching> {
    Do(B::Job, Waiter<B::Outcome>),
    Stop,
}

struct Session<B> {
    connection: PgConnection,
    batching: B,
    last_used: Instant,
    plans_since: Instant,
}

impl<B: Batching> Worker<B> {
    /// It takes its connection from the pool when the first job comes.
    pub fn start(pool: PgPool) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(serve(pool, queue));
        Self(sender)
    }

    pub async fn run(&self, job: B::Job) -> Result<B::Outcome> {
        ask(&self.0, |waiter| Order::Do(job, waiter)).await
    }

    pub async fn stop(&self) {
        let _ = self.0.send(Order::Stop).await;
        self.0.closed().await;
    }
}

async fn serve<B: Batching>(pool: PgPool, mut queue: mpsc::Receiver<Order<B>>) {
    let mut session: Option<Session<B>> = None;
    let mut orders = Vec::new();
    let mut must_stop = false;
    while !must_stop && queue.recv_many(&mut orders, GROUP).await > 0 {
        let mut jobs = Vec::new();
        let mut waiters = Vec::new();
        for order in orders.drain(..) {
            match order {
                // Its caller has given up, and has told the player so.
                Order::Do(_, waiter) if waiter.is_closed() => {}
                Order::Do(job, waiter) => {
                    jobs.push(job);
                    waiters.push(waiter);
                }
                Order::Stop => must_stop = true,
            }
        }
        if !jobs.is_empty() {
            let outcomes = within_time_limit(run(&pool, &mut session, jobs)).await;
            tell(waiters, outcomes.map(|each| each.into_iter().map(Ok)));
        }
    }
    if let Some(session) = session {
        let _ = session.connection.close().await;
    }
}

/// The session is put back only if all goes well.
async fn run<B: Batching>(
    pool: &PgPool,
    kept: &mut Option<Session<B>>,
    jobs: Vec<B::Job>,
) -> Result<Vec<B::Outcome>> {
    let mut session = if let Some(mut session) = kept.take()
        && session.is_alive().await
    {
        session
    } else {
        Session::open(pool).await?
    };
    session.drop_old_plans().await?;
    let outcomes = session.batching.run(&mut session.connection, jobs).await?;
    session.last_used = Instant::now();
    *kept = Some(session);
    Ok(outcomes)
}

impl<B: Batching> Session<B> {
    async fn open(pool: &PgPool) -> Result<Self> {
        let mut connection = pool.acquire().await?.detach();
        connection.clear_cached_statements().await?;
        sqlx::raw_sql(PLANNING).execute(&mut connection).await?;
        Ok(Self {
            connection,
            batching: B::default(),
            last_used: Instant::now(),
            plans_since: Instant::now(),
        })
    }

    async fn drop_old_plans(&mut self) -> Result<()> {
        if self.plans_since.elapsed() > PLANS_KEPT {
            let discard = sqlx::raw_sql("DISCARD PLANS");
            discard.execute(&mut self.connection).await?;
            self.plans_since = Instant::now();
        }
        Ok(())
    }

    async fn is_alive(&mut self) -> bool {
        if self.last_used.elapsed() < FRESH_FOR {
            return true;
        }
        let ping = tokio::time::timeout(BUSY_TIMEOUT, self.connection.ping());
        matches!(ping.await, Ok(Ok(())))
    }
}
