//! Several puzzles, one to a row: its number in the list, its own numbers and its target.

use super::ListedPuzzle;
use super::canvas::{Canvas, Rect};
use super::icons::Icon;
use super::lettering::Label;
use super::palette::{GOLD, NAVY, NIGHT, ODDS, PAPER, SLATE};
use super::parts::{BADGE, BOX_RADIUS, GUTTER, PADDING, badge, panel};
use super::stencil::Shape;

/// The space between a row's edge and what is in it.
const INSET: i32 = 10;
const TILE_WIDTH: i32 = 68;
const TILE_HEIGHT: i32 = 56;
const TILE_GAP: i32 = 6;
const FIGURE_HEIGHT: i32 = 30;
const ARROW: i32 = 30;
const ROW_HEIGHT: i32 = TILE_HEIGHT + 2 * INSET;
/// Where a row's tiles start, measured from its left edge.
const TILES_LEFT: i32 = INSET + BADGE + 2 * INSET;

pub fn draw(puzzles: &[ListedPuzzle]) -> Canvas {
    let most_tiles = puzzles.iter().map(|puzzle| puzzle.numbers.len()).max();
    let tiles_width = most_tiles.unwrap_or(0) as i32 * (TILE_WIDTH + TILE_GAP);
    let arrow_left = TILES_LEFT + tiles_width + INSET;
    let target_left = arrow_left + ARROW + 2 * INSET;
    let target_width =
        |puzzle: &ListedPuzzle| Label::new(&puzzle.target.to_string(), FIGURE_HEIGHT).width();
    let widest_target = puzzles.iter().map(target_width).max().unwrap_or(0);
    let row_width = target_left + widest_target + 2 * INSET;
    let rows_height = puzzles.len() as i32 * (ROW_HEIGHT + GUTTER) - GUTTER;

    let mut canvas = panel(row_width + 2 * PADDING, rows_height + 2 * PADDING, &ODDS);
    let mut row = Rect::new(PADDING, PADDING, row_width, ROW_HEIGHT);
    for puzzle in puzzles {
        let y = row.centre_y();
        let badge_x = row.x + INSET + BADGE / 2;
        let arrow_x = row.x + arrow_left + ARROW / 2;
        canvas.fill(row, BOX_RADIUS, NAVY);
        badge(&mut canvas, puzzle.number, badge_x, y, SLATE, PAPER);
        draw_tiles(&mut canvas, row, &puzzle.numbers);
        canvas.stamp(Shape::Icon(Icon::Arrow), arrow_x, y, ARROW, GOLD);
        let target = puzzle.target.to_string();
        Label::new(&target, FIGURE_HEIGHT).write(&mut canvas, row.x + target_left, y, GOLD);
        row.y += ROW_HEIGHT + GUTTER;
    }
    canvas
}

fn draw_tiles(canvas: &mut Canvas, row: Rect, numbers: &[u8]) {
    let mut tile = Rect::new(row.x + TILES_LEFT, row.y + INSET, TILE_WIDTH, TILE_HEIGHT);
    for number in numbers {
        canvas.fill(tile, 8, PAPER);
        Label::new(&number.to_string(), FIGURE_HEIGHT)
            .within(TILE_WIDTH - 14)
            .write_centred(canvas, tile.centre_x(), tile.centre_y(), NIGHT);
        tile.x += TILE_WIDTH + TILE_GAP;
    }
}
