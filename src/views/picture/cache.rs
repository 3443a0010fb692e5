//! Keeping what has been drawn.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Nothing is ever dropped, so there must be few possible keys.
pub struct Cache<K, V>(Mutex<FxHashMap<K, Arc<V>>>);

impl<K: Eq + Hash, V> Cache<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(FxHashMap::with_hasher(FxBuildHasher)))
    }

    pub fn get_or_draw(&self, key: K, draw: impl FnOnce() -> V) -> Arc<V> {
        let mut drawn = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(drawn.entry(key).or_insert_with(|| Arc::new(draw())))
    }
}
