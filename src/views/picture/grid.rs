//! The 13 × 13 grid of starting hands.

use std::cmp::Ordering;

use super::cache::Cache;
use super::canvas::{Canvas, Rect};
use super::lettering::Label;
use super::palette::{
    BLUE, EQUITY, GOLD, GREEN, NAVY, NIGHT, PAPER, Rgba, SLATE, STEEL, WEIGHT, faded,
};
use super::parts::{GUTTER, PADDING, PANEL_WIDTH, panel};
use super::shares::{length, whole_percent};
use super::sprite::Sprite;
use super::{Cell, Cells, Shading, board, heat};
use crate::core::cards::Card;

const RANKS: [char; 13] = [
    'A', 'K', 'Q', 'J', 'T', '9', '8', '7', '6', '5', '4', '3', '2',
];
const SIDE: i32 = RANKS.len() as i32;
/// The space between cells.
const GAP: i32 = 2;
const RADIUS: i32 = 5;
/// The height that a gauge of weight takes from its cell.
const GAUGE: i32 = 9;

type Row = [Option<Cell>; RANKS.len()];

/// What each cell shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Pairs, suited hands and offsuit hands each have an ink.
    Kinds,
    /// The ink tells the hand's equity.
    Heat,
    /// The equity is also written below the hand's name.
    HeatAndFigures,
}

/// Draws a grid by itself, below its board.
pub fn draw(board: &[Card], cells: &Cells, shading: Shading) -> Canvas {
    let (style, palette, scale_room) = match shading {
        Shading::Weight => (Style::Kinds, &*WEIGHT, 0),
        Shading::Equity => (Style::HeatAndFigures, &*EQUITY, GUTTER + heat::SCALE_HEIGHT),
    };
    let width = PANEL_WIDTH - 2 * PADDING;
    let area = Rect::new(
        PADDING,
        board::below(board),
        width,
        style.height(width, cells),
    );
    let mut canvas = panel(PANEL_WIDTH, area.bottom() + scale_room + PADDING, palette);
    board::draw(&mut canvas, board);
    style.draw(&mut canvas, area, cells);
    if shading == Shading::Equity {
        heat::draw_scale(&mut canvas, area.x, area.bottom() + GUTTER, width);
    }
    canvas
}

/// The rows down to the last that has a hand. Most ranges end well above the bottom.
pub fn rows_in_use(cells: &Cells) -> &[Row] {
    let has_a_hand = |row: &Row| row.iter().any(Option::is_some);
    &cells[..=cells.iter().rposition(has_a_hand).unwrap_or(0)]
}

impl Style {
    /// Cells are as low as they can be, since Discord shrinks a tall picture.
    fn row_height(self, width: i32) -> i32 {
        let hundredths = match self {
            Self::Kinds => 80,
            Self::Heat => 64,
            Self::HeatAndFigures => 100,
        };
        (width + GAP) / SIDE * hundredths / 100
    }

    pub fn height(self, width: i32, rows: &[Row]) -> i32 {
        self.row_height(width) * rows.len() as i32 - GAP
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        let across = (area.width + GAP) / SIDE;
        let down = self.row_height(area.width);
        let left = area.centre_x() - (SIDE * across - GAP) / 2;
        let place = |row: usize, column: usize| {
            let x = left + column as i32 * across;
            let y = area.y + row as i32 * down;
            Rect::new(x, y, across - GAP, down - GAP)
        };
        // Every row starts out as the same blank cells.
        for column in 0..RANKS.len() {
            canvas.fill(place(0, column), RADIUS, NAVY);
        }
        let first_row = Rect::new(left, area.y, SIDE * across - GAP, down - GAP);
        for row in 1..rows.len() as i32 {
            canvas.copy_down(first_row, row * down);
        }
        for (row, line) in rows.iter().enumerate() {
            for (column, &cell) in line.iter().enumerate() {
                let place = place(row, column);
                let hand = Hand { row, column };
                match (self, cell) {
                    (Self::Kinds, Some(cell)) => draw_weight(canvas, place, hand, cell.weight),
                    (Self::Kinds, None) => hand.write_name(canvas, place, STEEL),
                    (_, Some(cell)) => self.draw_heat(canvas, place, hand, cell),
                    // Equities stand out better where the hands outside the range have no names.
                    (_, None) => {}
                }
            }
        }
    }

    /// Draws a hand in the ink of its equity, above a gauge of its weight if that is partial.
    fn draw_heat(self, canvas: &mut Canvas, mut place: Rect, hand: Hand, cell: Cell) {
        if cell.weight < 1.0 {
            place.height -= GAUGE;
            let track = Rect::new(place.x, place.bottom() + 1, place.width, GAUGE - 1);
            let width = length(cell.weight.into(), track.width);
            canvas.fill(
                Rect::new(place.x, place.bottom(), place.width, GAUGE),
                0,
                NIGHT,
            );
            canvas.fill(track, 2, SLATE);
            canvas.fill(Rect { width, ..track }, 2, GOLD);
        }
        let (ground, ink) = cell.equity.map_or((STEEL, NIGHT), heat::inks);
        let figure = cell.equity.filter(|_| self == Self::HeatAndFigures);
        let part = |hundredths: i32| place.height * hundredths / 100;
        let tile = Tile {
            hand,
            margin: place.x % 2,
            width: place.width,
            height: place.height,
            name_room: part(if figure.is_some() { 56 } else { 100 }),
            ground,
            ink,
        };
        let sprite = TILES.get_or_draw(tile, || tile.draw());
        canvas.place(&sprite, place.x - tile.margin, place.y);
        if let Some(equity) = figure {
            let y = place.y + part(77);
            Label::new(&whole_percent(equity), part(30)).write_centred(
                canvas,
                place.centre_x(),
                y,
                ink,
            );
        }
    }
}

/// A cell of a grid of equities, with its hand's name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tile {
    hand: Hand,
    /// A sprite starts on a whole byte, so a cell at an odd place takes a pixel of the gap along.
    margin: i32,
    width: i32,
    height: i32,
    /// The height in which the name is centred.
    name_room: i32,
    ground: Rgba,
    ink: Rgba,
}

/// Each hand has eight grounds in a few sizes, of about 1 KB.
static TILES: Cache<Tile, Sprite> = Cache::new();

impl Tile {
    fn draw(self) -> Sprite {
        let even_width = (self.margin + self.width + 1) / 2 * 2;
        let mut canvas = Canvas::new(even_width, self.height, &EQUITY);
        let cell = Rect::new(self.margin, 0, self.width, self.height);
        let upper = Rect::new(self.margin, 0, self.width, self.name_room);
        canvas.fill(Rect::new(0, 0, even_width, self.height), 0, NIGHT);
        canvas.fill(cell, RADIUS, self.ground);
        self.hand.write_name(&mut canvas, upper, self.ink);
        canvas.into_sprite()
    }
}

/// Draws a hand in the ink of its kind. A partial weight is an outline, filled that far up.
fn draw_weight(canvas: &mut Canvas, place: Rect, hand: Hand, weight: f32) {
    canvas.fill(place, RADIUS, hand.ground());
    if weight >= 1.0 {
        hand.write_name(canvas, place, NIGHT);
        return;
    }
    let inside = place.inset(2);
    let height = length(weight.into(), inside.height);
    let level = Rect::new(inside.x, inside.bottom() - height, inside.width, height);
    canvas.fill(inside, RADIUS - 2, NIGHT);
    // A faded ink lets the name be read across the level.
    canvas.fill(level, 0, faded(hand.ground()));
    hand.write_name(canvas, place, PAPER);
}

/// A starting hand, by its place in the grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hand {
    row: usize,
    column: usize,
}

impl Hand {
    fn name(self) -> String {
        let high = RANKS[self.row.min(self.column)];
        let low = RANKS[self.row.max(self.column)];
        match self.row.cmp(&self.column) {
            Ordering::Less => format!("{high}{low}s"),
            Ordering::Equal => format!("{high}{low}"),
            Ordering::Greater => format!("{high}{low}o"),
        }
    }

    fn write_name(self, canvas: &mut Canvas, area: Rect, ink: Rgba) {
        let height = area.width * 32 / 100;
        Label::new(&self.name(), height).write_centred(
            canvas,
            area.centre_x(),
            area.centre_y(),
            ink,
        );
    }

    fn ground(self) -> Rgba {
        match self.row.cmp(&self.column) {
            Ordering::Less => GREEN,
            Ordering::Equal => GOLD,
            Ordering::Greater => BLUE,
        }
    }
}
