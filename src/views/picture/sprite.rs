//! Cards and badges that are drawn once and then kept.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::art::Subject;
use super::palette;

pub struct Sprite {
    /// The bytes in a row.
    pub stride: usize,
    /// Palette indices, two to a byte.
    pub pixels: Vec<u8>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    subject: Subject,
    dimmed: bool,
}

/// Nothing is ever dropped: there are under 200 subjects of 15 KB at most, each plain or dimmed.
static DRAWN: LazyLock<Mutex<FxHashMap<Key, Arc<Sprite>>>> = LazyLock::new(Mutex::default);

impl Sprite {
    pub fn of(subject: Subject, dimmed: bool) -> Arc<Self> {
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        let sprite = drawn.entry(Key { subject, dimmed }).or_insert_with(|| {
            let pixmap = subject.draw();
            Arc::new(Self {
                stride: pixmap.width() as usize / 2,
                pixels: palette::indices(&pixmap, dimmed),
            })
        });
        Arc::clone(sprite)
    }
}
