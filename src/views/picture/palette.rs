//! The few inks of the art, and the shades between them that smooth its edges.

use std::collections::HashMap;
use std::sync::LazyLock;

use tiny_skia::Pixmap;

pub type Rgba = [u8; 4];

pub const PAPER: Rgba = [255, 254, 250, 255];
pub const BLACK: Rgba = [28, 30, 38, 255];
pub const RED: Rgba = [208, 30, 48, 255];
pub const GOLD: Rgba = [240, 182, 48, 255];
/// A mid grey, which shows on Discord's light and dark themes alike.
pub const EDGE: Rgba = [122, 127, 138, 255];

/// Added to an index, it gives the same shade dimmed.
pub const DIM: u8 = 48;
/// The steps from one ink to another. Cards are drawn at twice the size at which they are shown, so few are needed.
const STEPS: u16 = 4;

/// The shades from index 1 on; 0 is clear. Pictures are stored as differences of indices, and small ones take the fewest
/// bits, so the commonest ramps lead on from one to the next: red, paper, black.
static BRIGHT: LazyLock<Vec<Rgba>> = LazyLock::new(|| {
    let clear = |[r, g, b, _]: Rgba| [r, g, b, 0];
    let between = |from, to| (1..STEPS).map(move |step| blend(from, to, step, STEPS));
    let mut palette = vec![[0; 4]];
    palette.extend(between(clear(EDGE), EDGE).chain([EDGE]).chain(between(EDGE, PAPER)));
    for inks in [RED, PAPER, BLACK, GOLD].windows(2) {
        palette.extend([inks[0]].into_iter().chain(between(inks[0], inks[1])));
    }
    palette.push(GOLD);
    for (from, to) in [(GOLD, PAPER), (GOLD, RED), (RED, BLACK), (GOLD, clear(GOLD))] {
        palette.extend(between(from, to));
    }
    palette
});

/// The contents of a PNG's `PLTE` and `tRNS` chunks.
pub static CHUNKS: LazyLock<(Vec<u8>, Vec<u8>)> = LazyLock::new(|| {
    let mut all = BRIGHT.clone();
    all.resize(DIM.into(), [0; 4]);
    all.extend(BRIGHT.iter().map(|&shade| blend(shade, [96, 100, 110, shade[3]], 2, 5)));
    (all.iter().flat_map(|shade| &shade[..3]).copied().collect(), all.iter().map(|shade| shade[3]).collect())
});

/// Whether an index is one of the partly clear shades around a card.
pub fn is_soft(index: u8) -> bool {
    u16::from(index % DIM) < STEPS
}

fn blend(from: Rgba, to: Rgba, step: u16, steps: u16) -> Rgba {
    std::array::from_fn(|at| ((u16::from(from[at]) * (steps - step) + u16::from(to[at]) * step) / steps) as u8)
}

/// Each pixel's nearest shade.
pub fn indices(pixmap: &Pixmap) -> Vec<u8> {
    let nearest = |pixel: Rgba| {
        let distance = |shade: &Rgba| {
            let premultiplied = [0, 1, 2].map(|at| i32::from(shade[at]) * i32::from(shade[3]) / 255);
            premultiplied
                .into_iter()
                .chain([shade[3].into()])
                .zip(pixel)
                .map(|(a, b)| (a - i32::from(b)).pow(2))
                .sum::<i32>()
        };
        (0..).zip(BRIGHT.iter()).min_by_key(|(_, shade)| distance(shade)).map_or(0, |(index, _)| index)
    };
    let (mut known, mut indices) = (HashMap::new(), Vec::new());
    for run in pixmap.data().as_chunks::<4>().0.chunk_by(PartialEq::eq) {
        indices.extend(std::iter::repeat_n(*known.entry(run[0]).or_insert_with(|| nearest(run[0])), run.len()));
    }
    indices
}
