//! A player's totals, and their times at each difficulty.

use super::canvas::{Canvas, Rect};
use super::icons::Icon;
use super::lettering::Label;
use super::palette::{BLUE, CORAL, GOLD, GREEN, NAVY, PAPER, Rgba, SILVER, SLATE, STATS, faded};
use super::parts::{BOX_RADIUS, GUTTER, PADDING, PANEL_WIDTH, panel};
use super::stencil::Shape;
use super::{StatsCard, Times};

const INNER_WIDTH: i32 = PANEL_WIDTH - 2 * PADDING;
const TOTAL_HEIGHT: i32 = 124;
const ROW_HEIGHT: i32 = 88;
/// The row of a difficulty that has no times is lower.
const EMPTY_ROW_HEIGHT: i32 = 52;
/// The inks of easy, medium, hard and expert.
const INKS: [Rgba; 4] = [GREEN, BLUE, GOLD, CORAL];
const STAR: i32 = 30;
const BAR_LEFT: i32 = 222;
const BAR_HEIGHT: i32 = 22;
const SHORTEST_BAR: i32 = 10;
const AFTER_BAR: i32 = 14;
const TIME_HEIGHT: i32 = 24;

pub fn draw(card: &StatsCard) -> Canvas {
    let row_height = |times: &Option<Times>| match times {
        Some(_) => ROW_HEIGHT,
        None => EMPTY_ROW_HEIGHT,
    };
    let rows: i32 = card
        .times
        .iter()
        .map(|times| GUTTER + row_height(times))
        .sum();
    let mut canvas = panel(PANEL_WIDTH, TOTAL_HEIGHT + rows + 2 * PADDING, &STATS);
    draw_totals(&mut canvas, card);
    let scale = Scale::new(card);
    let mut y = PADDING + TOTAL_HEIGHT + GUTTER;
    for (stars, (times, ink)) in (1..).zip(card.times.iter().zip(INKS)) {
        let row = Rect::new(PADDING, y, INNER_WIDTH, row_height(times));
        canvas.fill(row, BOX_RADIUS, NAVY);
        for star in 0..stars {
            let x = row.x + PADDING + STAR / 2 + star * (STAR + 4);
            canvas.stamp(Shape::Icon(Icon::Star), x, row.centre_y(), STAR, ink);
        }
        match times {
            Some(times) => draw_times(&mut canvas, row.centre_y(), times, &scale, ink),
            None => canvas.fill(Rect::new(BAR_LEFT, row.centre_y() - 2, 24, 4), 2, SLATE),
        }
        y = row.bottom() + GUTTER;
    }
    canvas
}

fn draw_totals(canvas: &mut Canvas, card: &StatsCard) {
    let mut totals = vec![(Icon::Gem, BLUE, card.points.to_string())];
    if let Some(place) = card.place {
        totals.push((Icon::Podium, SILVER, format!("#{place}")));
    }
    totals.push((Icon::Trophy, GOLD, card.wins.to_string()));
    totals.push((Icon::Flame, CORAL, card.streak.to_string()));
    if let Some(rating) = card.rating {
        totals.push((Icon::Trend, GREEN, rating.to_string()));
    }
    let count = totals.len() as i32;
    let edge = |index: i32| PADDING + index * (INNER_WIDTH + GUTTER) / count;
    for (index, (icon, ink, number)) in (0..).zip(totals) {
        let width = edge(index + 1) - edge(index) - GUTTER;
        let area = Rect::new(edge(index), PADDING, width, TOTAL_HEIGHT);
        canvas.fill(area, BOX_RADIUS, NAVY);
        canvas.stamp(Shape::Icon(icon), area.centre_x(), area.y + 38, 44, ink);
        let label = Label::new(&number, 30).within(width - 22);
        label.write_centred(canvas, area.centre_x(), area.y + 92, PAPER);
    }
}

/// Draws the best time, marked with a bolt, above the median, marked as "about".
fn draw_times(canvas: &mut Canvas, middle: i32, times: &Times, scale: &Scale, ink: Rgba) {
    for (icon, milliseconds, y, bar_ink, text_ink) in [
        (Icon::Bolt, times.best, middle - 19, ink, PAPER),
        (Icon::About, times.median, middle + 19, faded(ink), SILVER),
    ] {
        let bar = Rect::new(
            BAR_LEFT,
            y - BAR_HEIGHT / 2,
            scale.length(milliseconds),
            BAR_HEIGHT,
        );
        canvas.stamp(Shape::Icon(icon), BAR_LEFT - 24, y, 28, text_ink);
        canvas.fill(bar, 6, bar_ink);
        let time = clock(milliseconds);
        Label::new(&time, TIME_HEIGHT).write(canvas, bar.right() + AFTER_BAR, y, text_ink);
    }
}

/// Turns times into the lengths of bars.
struct Scale {
    slowest: i64,
    /// The longest bar leaves room for the widest label.
    longest_bar: i32,
}

impl Scale {
    fn new(card: &StatsCard) -> Self {
        let all = card
            .times
            .iter()
            .flatten()
            .flat_map(|times| [times.best, times.median]);
        let widths = all
            .clone()
            .map(|time| Label::new(&clock(time), TIME_HEIGHT).width());
        let room = PANEL_WIDTH - 2 * PADDING - BAR_LEFT - AFTER_BAR;
        Self {
            slowest: all.fold(1, i64::max),
            longest_bar: room - widths.max().unwrap_or(0),
        }
    }

    /// Lengths are about in proportion for seconds, and logarithmic for more. One puzzle that was
    /// left for days would otherwise flatten every other bar.
    fn length(&self, milliseconds: i64) -> i32 {
        let weight = |time: i64| (time.max(0) as f64 / 10_000.0).ln_1p();
        let share = weight(milliseconds) / weight(self.slowest);
        SHORTEST_BAR + (share * f64::from(self.longest_bar - SHORTEST_BAR)) as i32
    }
}

/// A time as `4.2s`, `1:05` or `2:00:00`. It is rounded down, as it is in messages.
pub fn clock(milliseconds: i64) -> String {
    let tenths = milliseconds.max(0) / 100;
    let seconds = tenths / 10;
    let minutes = seconds / 60;
    let hours = minutes / 60;
    if minutes == 0 {
        format!("{seconds}.{}s", tenths % 10)
    } else if hours == 0 {
        format!("{minutes}:{:02}", seconds % 60)
    } else {
        format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60)
    }
}
