//! Laying groups of cards out on a clear canvas. Every width and `x` is even, as a byte holds two pixels.

use super::art::{BADGE, CARD_HEIGHT, CARD_WIDTH, Subject};
use super::{Emphasis, Group, Picture};

const MARGIN: usize = 4;
const GAP: usize = 10;
const LIFT: usize = 16;
const BETWEEN_GROUPS: usize = 28;
/// The part of a fanned card that shows: its index.
const FANNED: usize = 38;
/// About what a phone shows without making the cards too small to read.
const LINE_WIDTH: usize = 940;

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
                subject: Subject::Badge(number, wins),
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

impl Picture {
    /// The board has a line of its own, and the hands flow below it. Many cards are fanned, to keep them large.
    pub(super) fn lay_out(&self) -> (usize, usize, Vec<Placed>) {
        let spread = CARD_WIDTH + GAP;
        let held: usize = self.hands.iter().map(|hand| hand.faces.len()).sum();
        let step = if held <= 10 && self.hands.len() <= 2 {
            spread
        } else {
            FANNED
        };
        let widest = self
            .hands
            .iter()
            .map(|hand| hand.width(step))
            .max()
            .unwrap_or(0);
        let fitting = ((LINE_WIDTH + BETWEEN_GROUPS) / (widest + BETWEEN_GROUPS)).max(1);
        let per_line = self
            .hands
            .len()
            .div_ceil(self.hands.len().div_ceil(fitting).max(1))
            .max(1);
        let board =
            (!self.board.faces.is_empty()).then_some((std::slice::from_ref(&self.board), spread));
        let lines: Vec<_> = board
            .into_iter()
            .chain(self.hands.chunks(per_line).map(|line| (line, step)))
            .collect();
        let line_width = |&(groups, step): &(&[Group], usize)| {
            groups
                .iter()
                .map(|group| group.width(step) + BETWEEN_GROUPS)
                .sum::<usize>()
                - BETWEEN_GROUPS
        };
        let width = lines.iter().map(line_width).max().unwrap_or(0);
        let (mut placed, mut y) = (Vec::new(), MARGIN);
        for line @ &(groups, step) in &lines {
            let is_lifted = groups
                .iter()
                .flat_map(|group| &group.faces)
                .any(|face| face.1 == Emphasis::Lifted);
            y += if is_lifted { LIFT } else { 0 };
            let mut x = MARGIN
                + if board.is_some() {
                    (width - line_width(line)) / 4 * 2
                } else {
                    0
                };
            for group in groups {
                group.place(x, y, step, &mut placed);
                x += group.width(step) + BETWEEN_GROUPS;
            }
            y += CARD_HEIGHT + 2 * GAP;
        }
        (width + 2 * MARGIN, y - 2 * GAP + MARGIN, placed)
    }
}
