//! Fills, strokes and lettering on a pixmap.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::palette::Rgba;
use super::shapes::{self, GLYPH_HEIGHT, advance};

/// The width of a glyph's stroke, before scaling.
const GLYPH_WEIGHT: f32 = 2.9;

/// Where a text is centred, and how large it may be.
#[derive(Clone, Copy)]
pub struct TextBox {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub struct Pen {
    pub pixmap: Pixmap,
    /// This applies to all that is drawn, after each shape's own transform.
    frame: Transform,
}

impl Pen {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            pixmap: Pixmap::new(width as u32, height as u32).expect("it has an area"),
            frame: Transform::identity(),
        }
    }

    /// Draws something upside down, turned about the pixmap's centre, and then upright.
    pub fn both_ways(&mut self, draw: impl Fn(&mut Self)) {
        let x = self.pixmap.width() as f32 / 2.0;
        let y = self.pixmap.height() as f32 / 2.0;
        for degrees in [180.0, 0.0] {
            self.frame = Transform::from_rotate_at(degrees, x, y);
            draw(self);
        }
    }

    /// Writes at the box's full height, and narrows the figures if they would not fit its width.
    pub fn write(&mut self, text: &str, area: TextBox, ink: Rgba) {
        let bearing = |character: char| if character == '1' { 1.6 } else { 0.0 };
        let natural_width = shapes::text_width(text);
        let scale_y = area.height / GLYPH_HEIGHT;
        let scale_x = scale_y.min(area.width / natural_width);
        let stroke = round_stroke(GLYPH_WEIGHT * (scale_y + scale_x) / 2.0);
        let top = area.y - area.height / 2.0;
        let mut left = area.x - natural_width * scale_x / 2.0;
        for character in text.chars() {
            let transform = Transform::from_translate(left - bearing(character) * scale_x, top)
                .pre_scale(scale_x, scale_y);
            // The path is scaled before it is stroked, so that narrowing leaves the stroke even.
            if let Some(path) = shapes::path(shapes::glyph(character)).transform(transform) {
                self.pixmap
                    .stroke_path(&path, &paint(ink), &stroke, self.frame, None);
            }
            left += advance(character) * scale_x;
        }
    }

    pub fn fill(&mut self, outline: &str, ink: Rgba, transform: Transform) {
        let path = shapes::path(outline);
        let transform = self.frame.pre_concat(transform);
        self.pixmap
            .fill_path(&path, &paint(ink), FillRule::Winding, transform, None);
    }

    pub fn stroke(&mut self, outline: &str, ink: Rgba, width: f32, transform: Transform) {
        let path = shapes::path(outline);
        let transform = self.frame.pre_concat(transform);
        self.pixmap
            .stroke_path(&path, &paint(ink), &round_stroke(width), transform, None);
    }
}

fn paint([red, green, blue, alpha]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn round_stroke(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}
