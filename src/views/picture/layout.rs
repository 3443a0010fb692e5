//! Laying groups of cards out on a clear canvas. Every width and `x` is even, as a byte holds two
//! pixels.

use super::art::{BADGE, CARD_HEIGHT, CARD_WIDTH, Subject};
use super::{Emphasis, Group, Picture};

const MARGIN: usize = 4;
const GAP: usize = 10;
/// How far a lifted card stands above the others.
const LIFT: usize = 16;
const BETWEEN_GROUPS: usize = 28;
const BETWEEN_LINES: usize = 2 * GAP;
/// The step from card to card where each shows whole.
const SPREAD: usize = CARD_WIDTH + GAP;
/// The step from card to card where only each one's index shows.
const FANNED: usize = 38;
/// About what a phone shows without making the cards too small to read.
const LINE_WIDTH: usize = 940;

/// The size of the canvas, and what goes where on it.
pub struct Layout {
    pub width: usize,
    pub height: usize,
    pub placed: Vec<Placed>,
}

/// A card or a badge, and its top left corner.
pub struct Placed {
    pub subject: Subject,
    pub x: usize,
    pub y: usize,
    pub dimmed: bool,
}

impl Group {
    fn width(&self, step: usize) -> usize {
        self.badge.map_or(0, |_| BADGE + GAP) + (self.faces.len() - 1) * step + CARD_WIDTH
    }

    fn place(&self, mut x: usize, y: usize, step: usize, placed: &mut Vec<Placed>) {
        if let Some((number, wins)) = self.badge {
            placed.push(Placed {
                subject: Subject::Badge { number, wins },
                x,
                y: y + (CARD_HEIGHT - BADGE) / 2,
                dimmed: false,
            });
            x += BADGE + GAP;
        }
        for (index, &(face, emphasis)) in self.faces.iter().enumerate() {
            let y = if emphasis == Emphasis::Lifted {
                y - LIFT
            } else {
                y
            };
            placed.push(Placed {
                subject: Subject::Face(face),
                x: x + index * step,
                y,
                dimmed: emphasis == Emphasis::Dimmed,
            });
        }
    }
}

/// Groups that stand side by side.
struct Line<'a> {
    groups: &'a [Group],
    /// The distance from one card's left edge to the next one's.
    step: usize,
}

impl Line<'_> {
    fn width(&self) -> usize {
        let groups: usize = self.groups.iter().map(|group| group.width(self.step)).sum();
        groups + (self.groups.len() - 1) * BETWEEN_GROUPS
    }

    fn has_lifted_card(&self) -> bool {
        let mut faces = self.groups.iter().flat_map(|group| &group.faces);
        faces.any(|&(_, emphasis)| emphasis == Emphasis::Lifted)
    }
}

impl Picture {
    /// The board has a line of its own, and the hands flow below it.
    pub(super) fn lay_out(&self) -> Layout {
        let has_board = !self.board.faces.is_empty();
        let mut lines = Vec::new();
        if has_board {
            lines.push(Line {
                groups: std::slice::from_ref(&self.board),
                step: SPREAD,
            });
        }
        let step = self.step_in_hands();
        for groups in self.hands.chunks(self.hands_per_line(step)) {
            lines.push(Line { groups, step });
        }
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let mut placed = Vec::new();
        let mut y = MARGIN;
        for line in &lines {
            if line.has_lifted_card() {
                y += LIFT;
            }
            let mut x = MARGIN;
            if has_board {
                // This centres the line, and keeps `x` even.
                x += (width - line.width()) / 4 * 2;
            }
            for group in line.groups {
                group.place(x, y, line.step, &mut placed);
                x += group.width(line.step) + BETWEEN_GROUPS;
            }
            y += CARD_HEIGHT + BETWEEN_LINES;
        }
        Layout {
            width: width + 2 * MARGIN,
            height: y - BETWEEN_LINES + MARGIN,
            placed,
        }
    }

    /// Many cards are fanned, to keep them large.
    fn step_in_hands(&self) -> usize {
        let cards: usize = self.hands.iter().map(|hand| hand.faces.len()).sum();
        if cards <= 10 && self.hands.len() <= 2 {
            SPREAD
        } else {
            FANNED
        }
    }

    /// Shares the hands out evenly among the fewest lines that can hold them.
    fn hands_per_line(&self, step: usize) -> usize {
        let Some(widest) = self.hands.iter().map(|hand| hand.width(step)).max() else {
            return 1;
        };
        let fitting = ((LINE_WIDTH + BETWEEN_GROUPS) / (widest + BETWEEN_GROUPS)).max(1);
        let lines = self.hands.len().div_ceil(fitting);
        self.hands.len().div_ceil(lines)
    }
}
