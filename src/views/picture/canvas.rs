//! The pixels of a picture, and the few ways to mark them.

use std::ops::Range;

use super::palette::{FULL_COVER, Mixes, Palette, Rgba, SOFT};
use super::sprite::Sprite;
use super::stencil::{Shape, Stencil};

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The square with this centre.
    pub fn around(x: i32, y: i32, side: i32) -> Self {
        Self::new(x - side / 2, y - side / 2, side, side)
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2 * by,
            self.height - 2 * by,
        )
    }

    /// The part that is also in another rectangle.
    fn overlap(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, right - x, bottom - y)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre_x(self) -> i32 {
        self.x + self.width / 2
    }

    pub fn centre_y(self) -> i32 {
        self.y + self.height / 2
    }
}

pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pub palette: &'static Palette,
    /// Indices into the palette, two to a byte with the left one high.
    pub pixels: Vec<u8>,
    /// The bytes in a row.
    stride: usize,
    /// Only this part can be painted.
    clip: Rect,
}

impl Canvas {
    /// A clear canvas.
    pub fn new(width: i32, height: i32, palette: &'static Palette) -> Self {
        let stride = (width as usize).div_ceil(2);
        Self {
            width,
            height,
            palette,
            pixels: vec![0; stride * height as usize],
            stride,
            clip: Rect::new(0, 0, width, height),
        }
    }

    pub fn into_sprite(self) -> Sprite {
        Sprite {
            stride: self.stride,
            pixels: self.pixels,
        }
    }

    /// Copies a sprite whole onto the canvas. `x` must be even, as a byte holds two pixels.
    pub fn place(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let rows = self.pixels[y as usize * self.stride..].chunks_mut(self.stride);
        for (row, pixels) in rows.zip(sprite.pixels.chunks(sprite.stride)) {
            copy_row(&mut row[x as usize / 2..][..pixels.len()], pixels);
        }
    }

    /// Copies an area straight down. An edge that falls within a byte takes its neighbour along.
    pub fn copy_down(&mut self, area: Rect, by: i32) {
        let left = area.x as usize / 2;
        let right = (area.right() as usize).div_ceil(2);
        for y in area.y..area.bottom() {
            let from = y as usize * self.stride;
            let to = (y + by) as usize * self.stride;
            self.pixels
                .copy_within(from + left..from + right, to + left);
        }
    }

    /// Stamps and fills with all that falls outside an area left out.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let before = self.clip;
        self.clip = before.overlap(area);
        draw(self);
        self.clip = before;
    }

    /// Stamps a shape of this height with its centre at a point.
    pub fn stamp(&mut self, shape: Shape, x: i32, y: i32, height: i32, ink: Rgba) {
        let mixes = self.palette.mixes(ink);
        let stencil = Stencil::of(shape, height);
        let whole = Rect {
            x: x + stencil.bounds.x,
            y: y + stencil.bounds.y,
            ..stencil.bounds
        };
        let shown = whole.overlap(self.clip);
        if shown.width <= 0 {
            return;
        }
        for y in shown.y..shown.bottom() {
            let first = (y - whole.y) * whole.width + shown.x - whole.x;
            let covers = &stencil.covers[first as usize..][..shown.width as usize];
            mix_row(self.row(y), shown.x as usize, covers, mixes);
        }
    }

    /// Fills a rectangle with rounded corners.
    pub fn fill(&mut self, area: Rect, radius: i32, ink: Rgba) {
        let mixes = self.palette.mixes(ink);
        let radius = radius.min(area.width / 2).min(area.height / 2);
        let shown = area.overlap(self.clip);
        if shown.width <= 0 {
            return;
        }
        for y in shown.y..shown.bottom() {
            let from_end = (y - area.y).min(area.bottom() - 1 - y);
            let row = self.row(y);
            let mut inset = 0;
            while from_end < radius && inset < radius {
                let cover = corner_cover(inset, from_end, radius);
                if cover == FULL_COVER {
                    break;
                }
                for x in [area.x + inset, area.right() - 1 - inset] {
                    if (shown.x..shown.right()).contains(&x) {
                        mix_pixel(row, x as usize, &mixes[usize::from(cover)]);
                    }
                }
                inset += 1;
            }
            let start = shown.x.max(area.x + inset);
            let end = shown.right().min(area.right() - inset);
            if start < end {
                cover_row(row, start as usize..end as usize, mixes);
            }
        }
    }

    fn row(&mut self, y: i32) -> &mut [u8] {
        &mut self.pixels[y as usize * self.stride..][..self.stride]
    }
}

/// Covers some pixels wholly. Only the ends can share a byte with a pixel that stays as it is.
fn cover_row(row: &mut [u8], pixels: Range<usize>, mixes: &Mixes) {
    let solid = &mixes[usize::from(FULL_COVER)];
    mix_pixel(row, pixels.start, solid);
    mix_pixel(row, pixels.end - 1, solid);
    row[pixels.start.div_ceil(2)..pixels.end / 2].fill(solid[0] << 4 | solid[0]);
}

/// Covers each pixel from `start` on by its own amount. All but the ends are done a byte at a time.
fn mix_row(row: &mut [u8], start: usize, covers: &[u8], mixes: &Mixes) {
    let mixed = |cover: u8| &mixes[usize::from(cover)];
    let (odd_first, rest) = covers.split_at(start % 2);
    let (pairs, odd_last) = rest.as_chunks::<2>();
    if let [cover] = *odd_first {
        mix_pixel(row, start, mixed(cover));
    }
    for (pair, &[left, right]) in row[start.div_ceil(2)..].iter_mut().zip(pairs) {
        *pair = mixed(left)[usize::from(*pair >> 4)] << 4 | mixed(right)[usize::from(*pair & 15)];
    }
    if let [cover] = *odd_last {
        mix_pixel(row, start + covers.len() - 1, mixed(cover));
    }
}

fn mix_pixel(row: &mut [u8], x: usize, mixed: &[u8; 16]) {
    let shift = if x.is_multiple_of(2) { 4 } else { 0 };
    let pair = &mut row[x / 2];
    let under = *pair >> shift & 15;
    *pair = *pair & !(15 << shift) | mixed[usize::from(under)] << shift;
}

/// How much of a pixel a rounded corner covers. The pixel is measured from the sharp corner.
fn corner_cover(x: i32, y: i32, radius: i32) -> u8 {
    let across = (radius - x) as f32 - 0.5;
    let down = (radius - y) as f32 - 0.5;
    let depth = radius as f32 + 0.5 - (across * across + down * down).sqrt();
    (depth.clamp(0.0, 1.0) * f32::from(FULL_COVER) + 0.5) as u8
}

/// Copies one row of a sprite onto the canvas.
///
/// Sprites are placed from the left, so only the start of a row can lie on another sprite. Its
/// clear and soft pixels would make a hole there, so they let what is under them show.
fn copy_row(under: &mut [u8], pixels: &[u8]) {
    let over = |new: u8, old: u8| if new > SOFT { new } else { new.max(old) };
    let edge = pixels.iter().take_while(|&pair| pair >> 4 <= SOFT).count();
    for (old, new) in under.iter_mut().zip(&pixels[..edge]) {
        *old = over(new >> 4, *old >> 4) << 4 | over(new & 15, *old & 15);
    }
    under[edge..].copy_from_slice(&pixels[edge..]);
}
