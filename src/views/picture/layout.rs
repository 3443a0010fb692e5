//! Laying groups of cards out on a clear canvas.

use super::art::{BADGE, CARD_HEIGHT, CARD_WIDTH, Subject, sprite};
use super::{Emphasis, Group, Picture, palette};

const MARGIN: usize = 4;
const GAP: usize = 10;
const LIFT: usize = 16;
const BETWEEN_GROUPS: usize = 28;
/// The part of a fanned card that shows: its index.
const FANNED: usize = 38;
/// About what a phone shows without making the cards too small to read.
const LINE_WIDTH: usize = 940;

struct Placed {
    subject: Subject,
    x: usize,
    y: usize,
    dimmed: bool,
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
            let y = if emphasis == Emphasis::Lifted { y - LIFT } else { y };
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
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let (width, height, placed) = self.lay_out();
        let mut canvas = vec![0; width * height];
        for Placed { subject, x, y, dimmed } in placed {
            for (row, (offset, pixels)) in canvas[y * width..].chunks_mut(width).zip(&sprite(subject, dimmed).rows) {
                let under = &mut row[x + offset..][..pixels.len()];
                // A card's soft edge would make a hole in the one that it lies on.
                let soft =
                    under.iter().zip(pixels).take_while(|&(&old, &new)| old != 0 && palette::is_soft(new)).count();
                under[soft..].copy_from_slice(&pixels[soft..]);
            }
        }
        let mut file = Vec::with_capacity(canvas.len() / 8);
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&palette::CHUNKS.0);
        encoder.set_trns(&palette::CHUNKS.1);
        // Most pixels are like the one above, so this filter leaves runs of zeros, and those are all that it looks for.
        encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
        encoder.set_filter(png::Filter::Up);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&canvas))
            .expect("memory takes any canvas");
        file
    }

    /// The board has a line of its own, and the hands flow below it. Many cards are fanned, to keep them large.
    fn lay_out(&self) -> (usize, usize, Vec<Placed>) {
        let spread = CARD_WIDTH + GAP;
        let held: usize = self.hands.iter().map(|hand| hand.faces.len()).sum();
        let step = if held <= 10 && self.hands.len() <= 2 { spread } else { FANNED };
        let widest = self.hands.iter().map(|hand| hand.width(step)).max().unwrap_or(0);
        let fitting = ((LINE_WIDTH + BETWEEN_GROUPS) / (widest + BETWEEN_GROUPS)).max(1);
        let per_line = self.hands.len().div_ceil(self.hands.len().div_ceil(fitting).max(1)).max(1);
        let board = (!self.board.faces.is_empty()).then_some((std::slice::from_ref(&self.board), spread));
        let lines: Vec<_> = board.into_iter().chain(self.hands.chunks(per_line).map(|line| (line, step))).collect();
        let line_width = |&(groups, step): &(&[Group], usize)| {
            groups.iter().map(|group| group.width(step) + BETWEEN_GROUPS).sum::<usize>() - BETWEEN_GROUPS
        };
        let width = lines.iter().map(line_width).max().unwrap_or(0);
        let (mut placed, mut y) = (Vec::new(), MARGIN);
        for line @ &(groups, step) in &lines {
            let is_lifted = groups.iter().flat_map(|group| &group.faces).any(|face| face.1 == Emphasis::Lifted);
            y += if is_lifted { LIFT } else { 0 };
            let mut x = MARGIN + if board.is_some() { (width - line_width(line)) / 2 } else { 0 };
            for group in groups {
                group.place(x, y, step, &mut placed);
                x += group.width(step) + BETWEEN_GROUPS;
            }
            y += CARD_HEIGHT + 2 * GAP;
        }
        (width + 2 * MARGIN, y - 2 * GAP + MARGIN, placed)
    }
}
