//! Discord's time. Rounds start by its ids, so they must end by its clock, whatever the host's says.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

use crate::ids::{Millis, SECOND};

/// A host's clock that is off by less than this is as good as right.
pub const TOLERABLE_SKEW: Millis = 2 * SECOND;

/// The host's clock.
pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

/// The clock as the host shows it, for when there is no Discord to ask.
pub fn wall_clock() -> Clock {
    Arc::new(|| jiff::Timestamp::now().as_millisecond())
}

/// A clock that starts at the host's and never jumps, so that setting the host's right ends no round early.
pub fn steady_clock() -> Clock {
    let start = jiff::Timestamp::now();
    let started = Instant::now();
    Arc::new(move || (start + started.elapsed()).as_millisecond())
}

/// The host's clock, moved by just as much as Discord's timestamps prove that it must be.
pub struct Time {
    host: Clock,
    /// How far Discord's clock is ahead of the host's.
    lead: AtomicI64,
}

/// A moment by the host's clock, from which to measure. No correction moves it.
#[derive(Clone, Copy)]
pub struct Mark(Millis);

impl Time {
    pub(super) fn new(host: Clock) -> Self {
        let lead = AtomicI64::new(0);
        Self { host, lead }
    }

    pub fn now(&self) -> Millis {
        (self.host)() + self.lead()
    }

    pub fn lead(&self) -> Millis {
        self.lead.load(Ordering::Relaxed)
    }

    pub fn mark(&self) -> Mark {
        Mark((self.host)())
    }

    pub fn since(&self, mark: Mark) -> Millis {
        ((self.host)() - mark.0).max(0)
    }

    /// Takes a timestamp that Discord has made, however long ago.
    pub fn note_past(&self, stamp: Millis) {
        self.keep_lead_within(stamp - (self.host)(), Millis::MAX);
    }

    /// Takes a timestamp that Discord has made since `asked`. It is a range where it has been rounded.
    pub fn note_fresh(&self, asked: Mark, stamp: RangeInclusive<Millis>) {
        self.keep_lead_within(stamp.start() - (self.host)(), stamp.end() - asked.0);
    }

    fn keep_lead_within(&self, least: Millis, most: Millis) {
        let before = self.lead();
        let lead = before.min(most).max(least);
        if lead != before {
            self.lead.store(lead, Ordering::Relaxed);
        }
        if (lead - before).abs() >= TOLERABLE_SKEW {
            let seconds = -lead / SECOND;
            tracing::warn!(
                "this machine's clock is {seconds:+} s from Discord's, which games keep to"
            );
        }
    }
}

#[cfg(test)]
#[test]
fn only_a_clock_that_is_proved_wrong_is_corrected() {
    let host = Arc::new(AtomicI64::new(100_000));
    let clock = host.clone();
    let time = Time::new(Arc::new(move || clock.load(Ordering::Relaxed)));
    let asked = time.mark();
    host.store(100_200, Ordering::Relaxed);
    time.note_past(5);
    time.note_fresh(asked, 100_100..=100_100);
    time.note_fresh(asked, 100_000..=100_999);
    assert_eq!(time.now(), 100_200);
    time.note_fresh(asked, 10_100..=10_100);
    assert_eq!((time.now(), time.since(asked)), (10_300, 200));
    time.note_past(500_000);
    assert_eq!(time.now(), 500_000);
}
