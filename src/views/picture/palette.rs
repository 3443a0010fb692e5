//! The few inks of the art, and the shades between them that smooth its edges.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

pub type Rgba = [u8; 4];

pub const PAPER: Rgba = [255, 254, 250, 255];
pub const BLACK: Rgba = [28, 30, 38, 255];
pub const RED: Rgba = [208, 30, 48, 255];
pub const GOLD: Rgba = [240, 182, 48, 255];
/// A mid grey, which shows on Discord's light and dark themes alike.
pub const EDGE: Rgba = [122, 127, 138, 255];

/// The index of the half-clear shade around a card. Only 0, which is clear, comes before it.
pub const SOFT: u8 = 1;

/// There are sixteen shades, so that a byte holds two pixels, which halves the work of compressing.
///
/// Cards are drawn at twice the size at which they are shown, so a step or two between inks is
/// enough. The dimmed black and the dimmed paper double as steps between black and paper.
static SHADES: LazyLock<[Rgba; 16]> = LazyLock::new(|| {
    let rose = blend(RED, PAPER, 1, 3);
    let blush = blend(RED, PAPER, 2, 3);
    [
        [0; 4],
        [EDGE[0], EDGE[1], EDGE[2], 128],
        GOLD,
        blend(GOLD, PAPER, 1, 2),
        RED,
        rose,
        blush,
        PAPER,
        dim(PAPER),
        EDGE,
        dim(BLACK),
        BLACK,
        dim(blush),
        dim(rose),
        dim(RED),
        dim(GOLD),
    ]
});

/// The red, green and blue of each shade, for a PNG's `PLTE` chunk.
pub fn colours() -> Vec<u8> {
    SHADES
        .iter()
        .flat_map(|&[red, green, blue, _]| [red, green, blue])
        .collect()
}

/// The opacity of each shade, for a PNG's `tRNS` chunk.
pub fn alphas() -> Vec<u8> {
    SHADES.iter().map(|&[.., alpha]| alpha).collect()
}

fn dim(shade: Rgba) -> Rgba {
    blend(shade, premultiplied([96, 100, 110, shade[3]]), 2, 5)
}

/// The shade that lies `step` of `steps` along the way from one to another.
fn blend(from: Rgba, to: Rgba, step: u16, steps: u16) -> Rgba {
    std::array::from_fn(|at| {
        ((u16::from(from[at]) * (steps - step) + u16::from(to[at]) * step) / steps) as u8
    })
}

fn premultiplied([red, green, blue, alpha]: Rgba) -> Rgba {
    blend([0; 4], [red, green, blue, 255], alpha.into(), 255)
}

/// The index of the shade that is nearest to a premultiplied pixel.
fn nearest(pixel: Rgba) -> u8 {
    let distance = |shade: Rgba| {
        shade
            .iter()
            .zip(pixel)
            .map(|(own, other)| u32::from(own.abs_diff(other)).pow(2))
            .sum()
    };
    (0..)
        .zip(*SHADES)
        .min_by_key::<u32, _>(|&(_, shade)| distance(premultiplied(shade)))
        .map_or(0, |(index, _)| index)
}

/// The index of each pixel's nearest shade, two to a byte.
pub fn indices(pixmap: &Pixmap, dimmed: bool) -> Vec<u8> {
    let mut known = FxHashMap::default();
    let mut index = |pixel: Rgba| {
        *known
            .entry(pixel)
            .or_insert_with(|| nearest(if dimmed { dim(pixel) } else { pixel }))
    };
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let (pairs, _) = pixels.as_chunks::<2>();
    pairs
        .iter()
        .map(|&[left, right]| index(left) << 4 | index(right))
        .collect()
}
