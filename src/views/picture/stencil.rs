//! Figures and icons that are drawn once, and can then be stamped in any ink.

use std::ops::Range;
use std::sync::Arc;

use super::art::at;
use super::cache::Cache;
use super::canvas::Rect;
use super::icons::Icon;
use super::palette::{BLACK, FULL_COVER};
use super::pen::{Pen, TextBox};
use super::shapes;
use crate::core::cards::Suit;

/// The height of the box that pips and icons are drawn in.
const ICON_HEIGHT: f32 = 22.0;
const ICON_WEIGHT: f32 = 2.6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Glyph(char),
    Pip(Suit),
    Icon(Icon),
}

pub struct Stencil {
    /// The least rectangle around the shape, measured from the shape's centre.
    pub bounds: Rect,
    /// How much of each pixel there it covers, row by row, up to [`FULL_COVER`].
    pub covers: Vec<u8>,
}

/// Numbers are kept figure by figure, so there are about 50 shapes, each in under 100 heights.
static DRAWN: Cache<(Shape, i32), Stencil> = Cache::new();

impl Stencil {
    pub fn of(shape: Shape, height: i32) -> Arc<Self> {
        DRAWN.get_or_draw((shape, height), || Self::cut(shape, height))
    }

    fn cut(shape: Shape, height: i32) -> Self {
        // A square of twice the height has room for the widest shape and its stroke.
        let mut pen = Pen::new(2 * height, 2 * height);
        draw(&mut pen, shape, height as f32);
        let cover = |x: i32, y: i32| {
            let pixel = pen.pixmap.pixel((x + height) as u32, (y + height) as u32);
            let alpha = pixel.map_or(0, |pixel| pixel.alpha());
            (f32::from(alpha) / 255.0 * f32::from(FULL_COVER)).round() as u8
        };
        let side = -height..height;
        let (left, width) = span(side.clone(), |x| side.clone().any(|y| cover(x, y) > 0));
        let (top, depth) = span(side.clone(), |y| side.clone().any(|x| cover(x, y) > 0));
        let bounds = Rect::new(left, top, width, depth);
        let mut covers = Vec::new();
        for y in bounds.y..bounds.bottom() {
            covers.extend((bounds.x..bounds.right()).map(|x| cover(x, y)));
        }
        Self { bounds, covers }
    }
}

/// The first line that has ink, and how many there are from that to the last.
fn span(lines: Range<i32>, has_ink: impl Fn(i32) -> bool) -> (i32, i32) {
    let mut inked = lines.filter(|&line| has_ink(line));
    let first = inked.next().unwrap_or(0);
    let last = inked.next_back().unwrap_or(first);
    (first, last - first + 1)
}

fn draw(pen: &mut Pen, shape: Shape, height: f32) {
    let centred = at(height, height, height / ICON_HEIGHT);
    match shape {
        Shape::Glyph(character) => {
            let area = TextBox {
                x: height,
                y: height,
                width: 2.0 * height,
                height,
            };
            pen.write(&character.to_string(), area, BLACK);
        }
        Shape::Pip(suit) => pen.fill(shapes::pip(suit), BLACK, centred),
        Shape::Icon(icon) => {
            if let Some(outline) = icon.filled() {
                pen.fill(outline, BLACK, centred);
            }
            if let Some(outline) = icon.stroked() {
                pen.stroke(outline, BLACK, ICON_WEIGHT, centred);
            }
        }
    }
}
