//! The parts that several kinds of picture have.

use super::canvas::{Canvas, Rect};
use super::icons::Icon;
use super::lettering::Label;
use super::palette::{BLACK, GOLD, NIGHT, Palette, Rgba, SLATE};
use super::stencil::Shape;

/// The clear space around a picture of full-sized cards.
pub const MARGIN: i32 = 4;
/// The space between full-sized cards.
pub const GAP: i32 = 10;

/// A phone shows this width at a little under half its size.
pub const PANEL_WIDTH: i32 = 720;
/// The space between a panel's edge and what is on it.
pub const PADDING: i32 = 16;
/// The space between the boxes on a panel.
pub const GUTTER: i32 = 10;
pub const BOX_RADIUS: i32 = 14;
const PANEL_RADIUS: i32 = 28;

/// The diameter of a badge.
pub const BADGE: i32 = 48;

/// A dark canvas with clear corners. Its rim sets it off from a dark theme.
pub fn panel(width: i32, height: i32, palette: &'static Palette) -> Canvas {
    let mut canvas = Canvas::new(width, height, palette);
    let area = Rect::new(0, 0, width, height);
    let top = Rect::new(0, 0, width, PANEL_RADIUS + 1);
    let bottom = Rect::new(0, height - PANEL_RADIUS, width, PANEL_RADIUS);
    for end in [top, bottom] {
        canvas.clipped(end, |canvas| {
            canvas.fill(area, PANEL_RADIUS, SLATE);
            canvas.fill(area.inset(2), PANEL_RADIUS - 2, NIGHT);
        });
    }
    // All rows between the corners are alike.
    for by in 1..height - 2 * PANEL_RADIUS {
        canvas.copy_down(Rect::new(0, PANEL_RADIUS, width, 1), by);
    }
    canvas
}

/// Draws the disc that numbers a hand, with its centre at a point.
pub fn badge(canvas: &mut Canvas, number: usize, x: i32, y: i32, ground: Rgba, ink: Rgba) {
    canvas.fill(Rect::around(x, y, BADGE - 2), BADGE, ground);
    let number = number.to_string();
    Label::new(&number, 22)
        .within(26)
        .write_centred(canvas, x, y, ink);
}

/// Draws the mark of a hand that wins the low half of a pot.
pub fn low_mark(canvas: &mut Canvas, area: Rect) {
    let height = area.height * 7 / 10;
    canvas.fill(area, area.width, GOLD);
    canvas.stamp(
        Shape::Icon(Icon::Low),
        area.centre_x(),
        area.centre_y(),
        height,
        BLACK,
    );
}
