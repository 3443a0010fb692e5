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
pub const DIM: u8 = 96;
const SHADES: u16 = 7;

/// The shades from index 1 on; 0 is clear.
static BRIGHT: LazyLock<Vec<Rgba>> = LazyLock::new(|| {
    let clear = |[r, g, b, _]: Rgba| [r, g, b, 0];
    let inks = [(PAPER, BLACK), (PAPER, RED), (PAPER, GOLD), (PAPER, EDGE), (GOLD, BLACK), (GOLD, RED), (RED, BLACK)];
    let ramps = inks.into_iter().chain([(EDGE, clear(EDGE)), (GOLD, clear(GOLD))]);
    let shades = ramps.flat_map(|(from, to)| (0..=SHADES).map(move |step| blend(from, to, step, SHADES)));
    [[0; 4]].into_iter().chain(shades.filter(|shade| shade[3] > 0)).collect()
});

/// The contents of a PNG's `PLTE` and `tRNS` chunks.
pub static CHUNKS: LazyLock<(Vec<u8>, Vec<u8>)> = LazyLock::new(|| {
    let mut all = BRIGHT.clone();
    all.resize(DIM.into(), [0; 4]);
    all.extend(BRIGHT.iter().map(|&shade| blend(shade, [96, 100, 110, shade[3]], 2, 5)));
    (all.iter().flat_map(|shade| &shade[..3]).copied().collect(), all.iter().map(|shade| shade[3]).collect())
});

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
