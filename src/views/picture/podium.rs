//! A game's first three, each with a medal on a block that shows its points.

use super::Step;
use super::canvas::{Canvas, Rect};
use super::icons::Icon;
use super::lettering::Label;
use super::palette::{BRONZE, GOLD, NIGHT, PODIUM, RED, Rgba, SILVER, shaded};
use super::parts::{BOX_RADIUS, GUTTER, PADDING, PANEL_WIDTH, panel};
use super::stencil::Shape;

const HEIGHT: i32 = 268;
const BLOCK_WIDTH: i32 = (PANEL_WIDTH - 2 * PADDING - 2 * GUTTER) / 3;
const MEDAL: i32 = 72;
/// Where each sparkle is from the centre of a gold medal, and its height.
const SPARKLES: [(i32, i32, i32); 4] = [(-66, -22, 26), (-84, 12, 14), (68, 6, 22), (78, -32, 14)];

pub fn draw(steps: &[Step]) -> Canvas {
    let mut standing: Vec<&Step> = steps.iter().take(3).collect();
    // The winner stands in the middle, with the second on the left.
    if standing.len() == 3 {
        standing.swap(0, 1);
    }
    let mut canvas = panel(PANEL_WIDTH, HEIGHT, &PODIUM);
    let mut x = (PANEL_WIDTH - standing.len() as i32 * (BLOCK_WIDTH + GUTTER) + GUTTER) / 2;
    for step in standing {
        let (metal, height) = match step.place {
            ..=1 => (GOLD, 124),
            2 => (SILVER, 98),
            _ => (BRONZE, 76),
        };
        let block = Rect::new(x, HEIGHT - PADDING - height, BLOCK_WIDTH, height);
        draw_block(&mut canvas, block, step.points, metal);
        draw_medal(
            &mut canvas,
            block.centre_x(),
            block.y - 8 - MEDAL / 2,
            step.place,
            metal,
        );
        x += BLOCK_WIDTH + GUTTER;
    }
    canvas
}

fn draw_block(canvas: &mut Canvas, block: Rect, points: i64, metal: Rgba) {
    const GEM: i32 = 36;
    const AFTER_GEM: i32 = 14;
    let front = Rect {
        height: block.height - 8,
        ..block
    };
    canvas.fill(block, BOX_RADIUS, shaded(metal));
    canvas.fill(front, BOX_RADIUS, metal);
    let points = points.to_string();
    let label = Label::new(&points, 38).within(BLOCK_WIDTH - GEM - AFTER_GEM - 2 * PADDING);
    let left = front.centre_x() - (GEM + AFTER_GEM + label.width()) / 2;
    canvas.stamp(
        Shape::Icon(Icon::Gem),
        left + GEM / 2,
        front.centre_y(),
        GEM,
        NIGHT,
    );
    label.write(canvas, left + GEM + AFTER_GEM, front.centre_y(), NIGHT);
}

fn draw_medal(canvas: &mut Canvas, x: i32, y: i32, place: usize, metal: Rgba) {
    let disc = Rect::around(x, y, MEDAL);
    canvas.stamp(Shape::Icon(Icon::Ribbon), x, disc.y, 56, RED);
    canvas.fill(disc, MEDAL, shaded(metal));
    canvas.fill(disc.inset(6), MEDAL, metal);
    let place = place.to_string();
    Label::new(&place, 32)
        .within(40)
        .write_centred(canvas, x, y, NIGHT);
    if metal == GOLD {
        for (across, down, height) in SPARKLES {
            canvas.stamp(
                Shape::Icon(Icon::Sparkle),
                x + across,
                y + down,
                height,
                GOLD,
            );
        }
    }
}
