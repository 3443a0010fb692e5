//! Each seat's cards, chances and outs, between the board and the grids of ranges.

use super::canvas::{Canvas, Rect};
use super::grid::{Style, rows_in_use};
use super::icons::Icon;
use super::lettering::Label;
use super::palette::{BLUE, EQUITY, GOLD, GREEN, NAVY, NIGHT, ODDS, PAPER, SLATE};
use super::parts::{BADGE, BOX_RADIUS, GUTTER, PADDING, PANEL_WIDTH, badge, panel};
use super::shares::{leads, length, percent};
use super::small_cards::{self, CARD_HEIGHT, CARD_WIDTH, CHIP_HEIGHT, CHIP_WIDTH};
use super::stencil::Shape;
use super::{Cells, Holding, Seat, board, heat};
use crate::core::cards::Card;

/// The space between cards, and between chips.
const GAP: i32 = 6;
/// The space between a seat's edge and what is in it.
const INSET: i32 = 12;
/// Where a seat's cards start, measured from its left edge.
const CARDS_LEFT: i32 = INSET + BADGE + INSET;
const BAR_HEIGHT: i32 = 26;
const LEAST_BAR_WIDTH: i32 = 196;
/// More seats than this take two columns, since Discord shrinks a tall picture.
const MOST_IN_ONE_COLUMN: usize = 5;
/// Larger hands than this stay in one column, since two would be too wide for a phone.
const MOST_CARDS_IN_TWO_COLUMNS: usize = 5;
/// The height above a grid, which has its seat's number and the scale.
const GRID_HEADING: i32 = GUTTER + heat::SCALE_HEIGHT + GUTTER;

pub fn draw(board: &[Card], seats: &[Seat], grids: &[(usize, Box<Cells>)]) -> Canvas {
    let layout = Layout::new(seats);
    let mut y = board::below(board);
    let mut areas = Vec::new();
    for row in seats.chunks(layout.columns) {
        let height = row
            .iter()
            .map(|seat| layout.height(seat))
            .max()
            .unwrap_or(0);
        for column in 0..row.len() as i32 {
            let x = PADDING + column * (layout.seat_width + GUTTER);
            areas.push(Rect::new(x, y, layout.seat_width, height));
        }
        y += height + GUTTER;
    }
    // Two grids with figures would make the picture too tall.
    let style = if grids.len() == 1 {
        Style::HeatAndFigures
    } else {
        Style::Heat
    };
    let inner_width = layout.width() - 2 * PADDING;
    let mut grid_areas = Vec::new();
    for (_, cells) in grids {
        let height = GRID_HEADING + style.height(inner_width, rows_in_use(cells));
        grid_areas.push(Rect::new(PADDING, y, inner_width, height));
        y += height + GUTTER;
    }

    let palette = if grids.is_empty() { &ODDS } else { &EQUITY };
    let mut canvas = panel(layout.width(), y - GUTTER + PADDING, palette);
    board::draw(&mut canvas, board);
    for (index, (seat, area)) in seats.iter().zip(areas).enumerate() {
        let leads = leads(seat.equity, seats.iter().map(|other| other.equity));
        layout.draw_seat(&mut canvas, area, index + 1, seat, leads);
    }
    for ((seat, cells), area) in grids.iter().zip(grid_areas) {
        draw_grid(&mut canvas, area, seat + 1, cells, style);
    }
    canvas
}

/// Draws a seat's number and the scale, and its grid below them.
fn draw_grid(canvas: &mut Canvas, area: Rect, number: usize, cells: &Cells, style: Style) {
    let top = area.y + GUTTER;
    badge(
        canvas,
        number,
        area.x + INSET + BADGE / 2,
        top + BADGE / 2,
        SLATE,
        PAPER,
    );
    heat::draw_scale(canvas, area.x + CARDS_LEFT, top, area.width - CARDS_LEFT);
    let below = Rect::new(
        area.x,
        area.y + GRID_HEADING,
        area.width,
        area.height - GRID_HEADING,
    );
    style.draw(canvas, below, rows_in_use(cells));
}

/// The measures that all seats share, so that their bars can be compared.
struct Layout {
    columns: usize,
    /// The cards in the largest hand.
    cards: usize,
    seat_width: i32,
}

impl Layout {
    fn new(seats: &[Seat]) -> Self {
        let held = seats.iter().map(|seat| match &seat.holding {
            Holding::Cards(cards) => cards.len(),
            Holding::Range | Holding::Random => 2,
        });
        let cards = held.max().unwrap_or(0);
        let narrowest = bar_left(cards) + LEAST_BAR_WIDTH + INSET;
        let is_crowded = seats.len() > MOST_IN_ONE_COLUMN;
        let (columns, seat_width) = if is_crowded && cards <= MOST_CARDS_IN_TWO_COLUMNS {
            (2, narrowest)
        } else {
            (1, narrowest.max(PANEL_WIDTH - 2 * PADDING))
        };
        Self {
            columns,
            cards,
            seat_width,
        }
    }

    fn width(&self) -> i32 {
        self.columns as i32 * (self.seat_width + GUTTER) - GUTTER + 2 * PADDING
    }

    fn chips_in_line(&self) -> usize {
        ((self.seat_width - CARDS_LEFT - INSET + GAP) / (CHIP_WIDTH + GAP)) as usize
    }

    fn height(&self, seat: &Seat) -> i32 {
        let lines = seat.outs.len().div_ceil(self.chips_in_line()) as i32;
        let outs = if lines == 0 {
            0
        } else {
            lines * (CHIP_HEIGHT + GAP) - GAP + INSET
        };
        CARD_HEIGHT + 2 * INSET + outs
    }

    fn draw_seat(&self, canvas: &mut Canvas, area: Rect, number: usize, seat: &Seat, leads: bool) {
        let top = area.y + INSET;
        let badge_x = area.x + INSET + BADGE / 2;
        let badge_y = top + CARD_HEIGHT / 2;
        if leads {
            canvas.fill(area, BOX_RADIUS, GOLD);
            canvas.fill(area.inset(3), BOX_RADIUS - 3, NAVY);
            badge(canvas, number, badge_x, badge_y, GOLD, NIGHT);
        } else {
            canvas.fill(area, BOX_RADIUS, NAVY);
            badge(canvas, number, badge_x, badge_y, SLATE, PAPER);
        }
        self.draw_holding(canvas, area.x + CARDS_LEFT, top, &seat.holding);

        let left = area.x + bar_left(self.cards);
        let bar_top = top + CARD_HEIGHT - BAR_HEIGHT;
        let bar = Rect::new(left, bar_top, area.right() - INSET - left, BAR_HEIGHT);
        draw_bar(canvas, bar, seat);
        let equity = percent(seat.equity);
        let label = Label::new(&equity, 34).within(bar.width - 56);
        label.write(canvas, left + 4, top + 24, if leads { GOLD } else { PAPER });
        if leads {
            canvas.stamp(
                Shape::Icon(Icon::Crown),
                bar.right() - 20,
                top + 24,
                36,
                GOLD,
            );
        }
        self.draw_outs(canvas, area.x, top + CARD_HEIGHT + INSET, &seat.outs);
    }

    fn draw_holding(&self, canvas: &mut Canvas, left: i32, top: i32, holding: &Holding) {
        for index in 0..self.cards {
            let x = left + index as i32 * (CARD_WIDTH + GAP);
            let area = Rect::new(x, top, CARD_WIDTH, CARD_HEIGHT);
            small_cards::held(canvas, area, holding, index);
        }
    }

    /// Draws the outs as chips, with their count below the seat's badge.
    fn draw_outs(&self, canvas: &mut Canvas, left: i32, top: i32, outs: &[Card]) {
        if outs.is_empty() {
            return;
        }
        let count = format!("+{}", outs.len());
        let label = Label::new(&count, 20).within(BADGE);
        label.write_centred(
            canvas,
            left + INSET + BADGE / 2,
            top + CHIP_HEIGHT / 2,
            GREEN,
        );
        for (line, cards) in (0..).zip(outs.chunks(self.chips_in_line())) {
            for (column, &card) in (0..).zip(cards) {
                let x = left + CARDS_LEFT + column * (CHIP_WIDTH + GAP);
                small_cards::chip(canvas, x, top + line * (CHIP_HEIGHT + GAP), card);
            }
        }
    }
}

/// Where a seat's bar starts, measured from its left edge.
fn bar_left(cards: usize) -> i32 {
    CARDS_LEFT + cards as i32 * (CARD_WIDTH + GAP) + INSET
}

/// Wins are green. Ties follow them in blue, with an equals sign where there is room.
fn draw_bar(canvas: &mut Canvas, bar: Rect, seat: &Seat) {
    const RADIUS: i32 = 6;
    let wins = length(seat.win, bar.width);
    let both = length(seat.win + seat.tie, bar.width);
    canvas.fill(bar, RADIUS, NIGHT);
    if both > wins {
        canvas.fill(Rect { width: both, ..bar }, RADIUS, BLUE);
    }
    canvas.fill(Rect { width: wins, ..bar }, RADIUS, GREEN);
    if both - wins >= BAR_HEIGHT {
        let x = bar.x + (wins + both) / 2;
        canvas.stamp(Shape::Icon(Icon::Equals), x, bar.centre_y(), 22, NIGHT);
    }
}
