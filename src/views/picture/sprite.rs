//! What is drawn once, and then copied into place.

use std::sync::Arc;

use super::art::Subject;
use super::cache::Cache;
use super::palette::CARDS;

pub struct Sprite {
    /// The bytes in a row.
    pub stride: usize,
    /// Indices into a palette, two to a byte.
    pub pixels: Vec<u8>,
}

/// There are under 350 subjects of 15 KB, each plain or dimmed. A variant that gives the letters
/// other values adds 16 at most.
static DRAWN: Cache<(Subject, bool), Sprite> = Cache::new();

impl Sprite {
    /// A full-sized card, in the shades of [`CARDS`].
    pub fn of(subject: Subject, dimmed: bool) -> Arc<Self> {
        DRAWN.get_or_draw((subject, dimmed), || {
            let pixmap = subject.draw();
            Self {
                stride: pixmap.width() as usize / 2,
                pixels: CARDS.indices(&pixmap, dimmed),
            }
        })
    }
}
