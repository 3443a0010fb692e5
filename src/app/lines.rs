//! A waiting line for each of many keys, so that those of one key wait only for each other.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::lock;

pub struct Lines<K> {
    /// How many of one line may be served at once.
    width: usize,
    /// A line is there only while somebody is in it.
    lines: Mutex<HashMap<K, Line>>,
}

struct Line {
    length: usize,
    free: Arc<Semaphore>,
}

/// A place in a line, which is given up when it is dropped.
pub struct Place<'a, K: Eq + Hash> {
    lines: &'a Lines<K>,
    key: K,
    served: Option<OwnedSemaphorePermit>,
}

impl<K> Default for Lines<K> {
    fn default() -> Self {
        Self::of_width(1)
    }
}

impl<K> Lines<K> {
    pub fn of_width(width: usize) -> Self {
        let lines = Mutex::default();
        Self { width, lines }
    }
}

impl<K: Copy + Eq + Hash> Lines<K> {
    /// How many are waiting or being served.
    pub fn length(&self, key: K) -> usize {
        lock(&self.lines).get(&key).map_or(0, |line| line.length)
    }

    /// Returns once it is the caller's turn. Turns come in the order in which they were asked for.
    pub async fn wait(&self, key: K) -> Place<'_, K> {
        let free = self.lengthen(key);
        // The place is made before the wait, so that giving up the wait gives it up too.
        let mut place = Place {
            lines: self,
            key,
            served: None,
        };
        place.served = free.acquire_owned().await.ok();
        place
    }

    fn lengthen(&self, key: K) -> Arc<Semaphore> {
        let mut lines = lock(&self.lines);
        let line = lines.entry(key).or_insert_with(|| Line {
            length: 0,
            free: Arc::new(Semaphore::new(self.width)),
        });
        line.length += 1;
        line.free.clone()
    }
}

impl<K: Eq + Hash> Drop for Place<'_, K> {
    fn drop(&mut self) {
        let mut lines = lock(&self.lines.lines);
        match lines.get_mut(&self.key) {
            Some(line) if line.length > 1 => line.length -= 1,
            _ => drop(lines.remove(&self.key)),
        }
    }
}

#[cfg(test)]
#[tokio::test]
async fn a_line_holds_up_only_its_own_and_leaves_nothing_behind() {
    use futures_util::FutureExt;

    let lines = Lines::default();
    let first = lines.wait('a').await;
    assert!(lines.wait('b').now_or_never().is_some());
    assert!(lines.wait('a').now_or_never().is_none());
    assert_eq!(lines.length('a'), 1);
    drop(first);
    assert!(lines.wait('a').now_or_never().is_some());
    assert!(lock(&lines.lines).is_empty());
}
