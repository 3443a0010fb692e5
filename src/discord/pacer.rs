//! Keeping under Discord's global limit of 50 requests a second, which serenity's limiter does not.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use crate::app::{Lines, lock};
use crate::ids::ServerId;

/// It leaves room for requests that the network delays into the next second.
const PER_SECOND: f64 = 45.0;

/// A request that would have to wait longer fails, so that its caller can say why and come back.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct Pacer {
    /// Each server has one request in the common line at a time, so servers take turns.
    servers: Lines<Option<ServerId>>,
    /// Requests go in the order in which they came, as tokio's lock is fair.
    line: tokio::sync::Mutex<()>,
    pace: Mutex<Pace>,
}

struct Pace {
    gap: Duration,
    next: Instant,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            servers: Lines::default(),
            line: tokio::sync::Mutex::default(),
            pace: Mutex::new(Pace {
                gap: Duration::from_secs_f64(1.0 / PER_SECOND),
                next: Instant::now(),
            }),
        }
    }
}

impl Pacer {
    pub fn set_share(&self, share: f64) {
        lock(&self.pace).gap = Duration::from_secs_f64(1.0 / (PER_SECOND * share));
    }

    /// Lets no request go for a while.
    pub fn hold(&self, time: Duration) {
        let mut pace = lock(&self.pace);
        pace.next = pace.next.max(Instant::now() + time);
    }

    /// Returns when the caller may make one request. The error is what is left of a long hold.
    pub async fn wait(&self, server: Option<ServerId>) -> Result<(), Duration> {
        let _first_of_server = self.servers.wait(server).await;
        let _first_in_line = self.line.lock().await;
        while let Some(next) = self.take_turn() {
            let left = next - Instant::now();
            if left > LONGEST_WAIT {
                return Err(left);
            }
            sleep_until(next).await;
        }
        Ok(())
    }

    /// Takes the next turn if it has come, and otherwise says when it will.
    fn take_turn(&self) -> Option<Instant> {
        let mut pace = lock(&self.pace);
        let now = Instant::now();
        if now < pace.next {
            return Some(pace.next);
        }
        pace.next = now + pace.gap;
        None
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn requests_keep_to_their_share_of_the_limit_and_wait_out_a_hold() {
    let pacer = Pacer::default();
    let start = Instant::now();
    let burst = async || {
        let turn = |_| async {
            pacer.wait(None).await.unwrap();
            start.elapsed()
        };
        futures_util::future::join_all((0..200).map(turn)).await
    };
    let busiest_second = |times: &[Duration]| {
        let within = |&from: &Duration| {
            times
                .iter()
                .filter(|&&time| time >= from && (time - from).as_secs() < 1)
                .count()
        };
        times.iter().map(within).max().unwrap()
    };
    assert!((40..=46).contains(&busiest_second(&burst().await)));
    pacer.set_share(0.5);
    pacer.hold(Duration::from_secs(6));
    let times = burst().await;
    assert!(times[0].as_secs() >= 10 && (20..=23).contains(&busiest_second(&times)));
    pacer.hold(Duration::from_secs(3600));
    assert_eq!(pacer.wait(None).await, Err(Duration::from_secs(3600)));
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_servers_backlog_costs_another_server_one_turn() {
    let pacer = Pacer::default();
    let start = Instant::now();
    let backlog = (0..500).map(|_| pacer.wait(Some(ServerId(1))));
    let neighbour = async {
        pacer.wait(Some(ServerId(2))).await.unwrap();
        start.elapsed()
    };
    let (_, waited) = tokio::join!(futures_util::future::join_all(backlog), neighbour);
    assert!(waited < Duration::from_millis(100), "{waited:?}");
}
