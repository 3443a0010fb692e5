//! Bounded queues for computing, which keep it off the async threads and away from players' answers.
//!
//! Each [`Customer`] has a line of their own in front of a lane, and is let onto only half of its workers. So customers
//! take turns, and one alone can make no other wait.

use std::sync::Mutex;

use tokio::sync::Semaphore;

use super::{Clock, Lines, lock};
use crate::core::Budget;
use crate::core::twenty_four::{Op, Rules};
use crate::error::{Error, Result};
use crate::games::Setup;
use crate::ids::{Millis, ServerId, UserId, Venue};

/// A lane has room for this many customers' whole shares.
const FULL_CUSTOMERS: usize = 4;

/// The most that a job can take. Each kind has its own lane, so a quick job never waits behind a heavy one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    /// It takes less than handing it to another thread would.
    Trivial,
    /// Up to about a tenth of a second.
    Quick,
    /// Up to a few seconds.
    Heavy,
}

impl Cost {
    pub fn of_solving(rules: Rules, numbers: usize) -> Self {
        if is_small(rules, numbers) {
            Self::Trivial
        } else {
            Self::Quick
        }
    }

    /// The cost of several jobs in one, of which this is the dearest.
    pub fn times(self, count: usize) -> Self {
        match self {
            _ if count <= 1 => self,
            Self::Trivial => Self::Quick,
            Self::Quick | Self::Heavy => Self::Heavy,
        }
    }

    /// A rare difficulty or target can take a search through every hand.
    pub fn of_dealing(setup: &Setup, rules: Rules, numbers: usize) -> Self {
        if !is_small(rules, numbers) {
            Self::Heavy
        } else if setup.difficulty.is_some() || setup.target.is_some() {
            Self::Quick
        } else {
            Self::Trivial
        }
    }
}

/// Four numbers with only + − × ÷ are solved in microseconds.
fn is_small(rules: Rules, numbers: usize) -> bool {
    let is_plain =
        rules.unary_operators().next().is_none() && rules.operators().all(|op| op != Op::Power);
    numbers <= 4 && is_plain
}

/// Those among whom the bot's time is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Customer {
    Server(ServerId),
    /// Somebody in a direct message.
    Person(UserId),
    /// The terminal, where there is nobody else to make room for.
    Terminal,
    /// A venue's running games. They do not wait for its commands, and are never refused.
    Games(Venue),
}

/// Whom a job counts against.
#[derive(Clone, Copy)]
pub struct Payer {
    pub customer: Customer,
    /// `None` where no one player's share is limited.
    pub player: Option<UserId>,
}

impl Payer {
    pub fn games_of(venue: Venue) -> Self {
        Self {
            customer: Customer::Games(venue),
            player: None,
        }
    }
}

pub struct Workers {
    quick: Lane,
    heavy: Lane,
    cores: usize,
}

struct Lane {
    limits: Limits,
    clock: Clock,
    lines: Lines<Customer>,
    free: Semaphore,
    jobs: Mutex<Vec<Job>>,
}

#[derive(Clone, Copy)]
struct Limits {
    /// How many jobs of one customer run at once. The lane runs twice as many.
    running: usize,
    /// How many jobs one customer may have, running or waiting.
    of_customer: usize,
    of_player: usize,
}

struct Job {
    player: Option<UserId>,
    /// Once it is done, it still counts against its player for as long again as it ran.
    cools_down_at: Option<Millis>,
}

/// A job's entry in its lane. Dropping it starts the cooldown.
struct Ticket<'a> {
    lane: &'a Lane,
    player: Option<UserId>,
    started: Option<Millis>,
}

impl Workers {
    pub fn new(clock: &Clock) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let quick = Limits {
            running: cores.div_ceil(2),
            of_customer: 256,
            of_player: 16,
        };
        // A heavy job has several threads.
        let heavy = Limits {
            running: 1,
            of_customer: 32,
            of_player: 2,
        };
        Self {
            quick: Lane::new(quick, clock),
            heavy: Lane::new(heavy, clock),
            cores,
        }
    }

    /// Runs a job, or refuses it at once if its lane or the payer's share of that is full.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        payer: Payer,
        job: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (lane, threads) = match (cost, payer.customer) {
            (Cost::Trivial, _) => return job(Budget::default()),
            (Cost::Quick, _) => (&self.quick, 1),
            (Cost::Heavy, Customer::Terminal) => (&self.heavy, self.cores),
            // A core is left for replies, which would otherwise wait milliseconds at each step.
            (Cost::Heavy, _) => (&self.heavy, (self.cores - 1).max(1)),
        };
        let mut ticket = lane.enter(payer)?;
        let _place = lane.lines.wait(payer.customer).await;
        let _worker = lane.free.acquire().await;
        ticket.started = Some((lane.clock)());
        let budget = Budget {
            threads,
            ..Budget::default()
        };
        let done = tokio::task::spawn_blocking(move || job(budget)).await;
        done.unwrap_or(Err(Error::Bug))
    }
}

impl Lane {
    fn new(limits: Limits, clock: &Clock) -> Self {
        Self {
            limits,
            clock: clock.clone(),
            lines: Lines::of_width(limits.running),
            free: Semaphore::new(2 * limits.running),
            jobs: Mutex::default(),
        }
    }

    fn enter(&self, Payer { customer, player }: Payer) -> Result<Ticket<'_>> {
        let now = (self.clock)();
        let mut jobs = lock(&self.jobs);
        jobs.retain(|job| job.cools_down_at.is_none_or(|cooled| cooled > now));
        let under_way = jobs.iter().filter(|job| job.cools_down_at.is_none());
        let own = jobs
            .iter()
            .filter(|job| player.is_some() && job.player == player);
        let is_full = under_way.count() >= FULL_CUSTOMERS * self.limits.of_customer
            || self.lines.length(customer) >= self.limits.of_customer
            || own.count() >= self.limits.of_player;
        if is_full && !matches!(customer, Customer::Games(_)) {
            return Err(Error::Busy);
        }
        jobs.push(Job {
            player,
            cools_down_at: None,
        });
        Ok(Ticket {
            lane: self,
            player,
            started: None,
        })
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let now = (self.lane.clock)();
        let ran_for = self.started.map_or(0, |started| now - started);
        let mut jobs = lock(&self.lane.jobs);
        let is_own = |job: &&mut Job| job.player == self.player && job.cools_down_at.is_none();
        if let Some(job) = jobs.iter_mut().find(is_own) {
            job.cools_down_at = Some(now + ran_for);
        }
    }
}
