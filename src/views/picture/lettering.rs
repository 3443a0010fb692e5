//! Writing numbers on a canvas, figure by figure.

use super::canvas::Canvas;
use super::palette::Rgba;
use super::shapes::{GLYPH_HEIGHT, GLYPH_SPACING, advance, text_width};
use super::stencil::Shape;

/// Anything lower than this would be a smudge.
const LEAST_HEIGHT: i32 = 6;

/// A text and the height of its figures.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    text: &'a str,
    height: i32,
}

impl<'a> Label<'a> {
    pub fn new(text: &'a str, height: i32) -> Self {
        Self { text, height }
    }

    /// Makes the figures smaller if they would not fit a width.
    pub fn within(self, width: i32) -> Self {
        let fitting = (width as f32 / text_width(self.text) * GLYPH_HEIGHT) as i32;
        Self::new(self.text, fitting.clamp(LEAST_HEIGHT, self.height))
    }

    pub fn width(self) -> i32 {
        (text_width(self.text) * self.scale()).round() as i32
    }

    /// Writes from a left edge. `y` is the middle of the line.
    pub fn write(self, canvas: &mut Canvas, left: i32, y: i32, ink: Rgba) {
        let mut along = 0.0;
        for character in self.text.chars() {
            let centre = along + (advance(character) - GLYPH_SPACING) / 2.0;
            let x = left + (centre * self.scale()).round() as i32;
            canvas.stamp(Shape::Glyph(character), x, y, self.height, ink);
            along += advance(character);
        }
    }

    pub fn write_centred(self, canvas: &mut Canvas, x: i32, y: i32, ink: Rgba) {
        self.write(canvas, x - self.width() / 2, y, ink);
    }

    fn scale(self) -> f32 {
        self.height as f32 / GLYPH_HEIGHT
    }
}
