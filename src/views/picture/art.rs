//! Drawing one card or badge.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::Face;
use super::palette::{self, BLACK, EDGE, GOLD, PAPER, RED, Rgba};
use super::shapes::{self, court};
use crate::core::cards::Card;

pub const CARD_WIDTH: usize = 144;
pub const CARD_HEIGHT: usize = 200;
pub const BADGE: usize = 48;

const WIDTH: f32 = CARD_WIDTH as f32;
const HEIGHT: f32 = CARD_HEIGHT as f32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Face(Face),
    Badge(usize, bool),
}

pub struct Sprite {
    /// The bytes in a row.
    pub stride: usize,
    /// Palette indices, two to a byte.
    pub pixels: Vec<u8>,
}

/// There are under 200 subjects, of 15 KB at most, each plain or dimmed.
pub fn sprite(subject: Subject, dimmed: bool) -> Arc<Sprite> {
    type Drawn = FxHashMap<(Subject, bool), Arc<Sprite>>;
    static DRAWN: LazyLock<Mutex<Drawn>> = LazyLock::new(Mutex::default);
    let new = || {
        let pixmap = draw(subject);
        Arc::new(Sprite {
            stride: pixmap.width() as usize / 2,
            pixels: palette::indices(&pixmap, dimmed),
        })
    };
    DRAWN
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry((subject, dimmed))
        .or_insert_with(new)
        .clone()
}

fn draw(subject: Subject) -> Pixmap {
    let (width, height) = if matches!(subject, Subject::Badge(..)) {
        (BADGE, BADGE)
    } else {
        (CARD_WIDTH, CARD_HEIGHT)
    };
    let mut pen = Pen {
        pixmap: Pixmap::new(width as u32, height as u32).expect("it has an area"),
        frame: Transform::identity(),
    };
    match subject {
        Subject::Badge(number, wins) => {
            let (size, (disc, ink)) = (
                BADGE as f32,
                if wins { (GOLD, BLACK) } else { (EDGE, PAPER) },
            );
            pen.fill(
                &shapes::rounded(1.0, 1.0, size - 2.0, size - 2.0, size / 2.0 - 1.0),
                disc,
                Transform::identity(),
            );
            pen.write(
                &number.to_string(),
                (size / 2.0, size / 2.0),
                22.0,
                26.0,
                ink,
            );
        }
        Subject::Face(face) => {
            pen.fill(
                &shapes::rounded(0.0, 0.0, WIDTH, HEIGHT, 13.0),
                EDGE,
                Transform::identity(),
            );
            pen.fill(
                &shapes::rounded(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0, 11.0),
                PAPER,
                Transform::identity(),
            );
            match face {
                Face::Card(card) => pen.card(card),
                Face::Rank(rank) => {
                    pen.both_ways(|pen| pen.index(rank.label(), BLACK));
                    pen.write(rank.label(), (WIDTH / 2.0, HEIGHT / 2.0), 56.0, 64.0, EDGE);
                }
                Face::Tile(number) => pen.write(
                    &number.to_string(),
                    (WIDTH / 2.0, HEIGHT / 2.0),
                    60.0,
                    100.0,
                    BLACK,
                ),
            }
        }
    }
    pen.pixmap
}

/// Where a number card's pips stand: a column from −1 to 1, and a height from −1 (the top) to 1.
fn pip_places(count: usize) -> Vec<(f32, f32)> {
    let third = 1.0 / 3.0;
    let (sides, middle): (&[f32], &[f32]) = match count {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -third, third, 1.0], &[0.0]),
        _ => (&[-1.0, -third, third, 1.0], &[-2.0 * third, 2.0 * third]),
    };
    sides
        .iter()
        .flat_map(|&y| [(-1.0, y), (1.0, y)])
        .chain(middle.iter().map(|&y| (0.0, y)))
        .collect()
}

struct Pen {
    pixmap: Pixmap,
    frame: Transform,
}

fn at(x: f32, y: f32, scale: f32) -> Transform {
    Transform::from_translate(x, y).pre_scale(scale, scale)
}

fn paint([red, green, blue, alpha]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

impl Pen {
    fn card(&mut self, card: Card) {
        let (ink, pip) = (
            if card.suit().is_red() { RED } else { BLACK },
            shapes::pip(card.suit()),
        );
        let (x, y) = (WIDTH / 2.0, HEIGHT / 2.0);
        match card.rank().index() + 2 {
            14 => self.fill(pip, ink, at(x, y, 2.9)),
            figure @ 11.. => {
                self.stroke(
                    &shapes::rounded(x - 32.0, 16.0, 64.0, HEIGHT - 32.0, 6.0),
                    GOLD,
                    2.0,
                    Transform::identity(),
                );
                self.both_ways(|pen| pen.figure(figure - 11, ink));
            }
            count => {
                for (column, height) in pip_places(count) {
                    let turn = if height > 0.0 { 180.0 } else { 0.0 };
                    self.fill(
                        pip,
                        ink,
                        at(
                            x + 20.5 * column,
                            y + 57.0 * height,
                            if count < 9 { 1.25 } else { 1.15 },
                        )
                        .pre_rotate(turn),
                    );
                }
            }
        }
        self.both_ways(|pen| {
            pen.index(card.rank().label(), ink);
            pen.fill(pip, ink, at(20.0, 56.0, 0.9));
        });
    }

    /// Larger than on a printed card, so that it reads on a phone.
    fn index(&mut self, label: &str, ink: Rgba) {
        self.write(label, (20.0, 26.0), 26.0, 22.0, ink);
    }

    fn figure(&mut self, which: usize, ink: Rgba) {
        let place = at(WIDTH / 2.0, HEIGHT / 2.0, 1.0).pre_scale(1.15, 1.42);
        let hair = if ink == RED { BLACK } else { RED };
        for (part, colour) in [
            (court::ROBE, ink),
            (court::COLLAR, GOLD),
            (court::HAIR[which], hair),
            (court::FACE, PAPER),
            (court::HEADGEAR[which], GOLD),
        ] {
            self.fill(part, colour, place);
            self.stroke(part, BLACK, 1.0, place);
        }
        self.stroke(court::FEATURES, BLACK, 1.6, place);
    }

    /// Draws something upright, and again turned about the card's centre.
    fn both_ways(&mut self, draw: impl Fn(&mut Self)) {
        for turn in [180.0, 0.0] {
            self.frame = Transform::from_rotate_at(turn, WIDTH / 2.0, HEIGHT / 2.0);
            draw(self);
        }
    }

    /// Writes around a centre, narrowing the figures where they would not fit in `room`.
    fn write(&mut self, text: &str, (x, y): (f32, f32), height: f32, room: f32, ink: Rgba) {
        let advance = |character: char| if character == '1' { 9.5 } else { 14.0 };
        let (scale, width) = (height / 16.0, text.chars().map(advance).sum::<f32>() - 4.0);
        let narrowed = scale.min(room / width);
        let mut left = x - width * narrowed / 2.0;
        for character in text.chars() {
            let bearing = if character == '1' {
                1.6 * narrowed
            } else {
                0.0
            };
            let place = Transform::from_translate(left - bearing, y - height / 2.0)
                .pre_scale(narrowed, scale);
            if let Some(path) = shapes::path(shapes::glyph(character)).transform(place) {
                self.pixmap.stroke_path(
                    &path,
                    &paint(ink),
                    &nib(2.9 * (scale + narrowed) / 2.0),
                    self.frame,
                    None,
                );
            }
            left += advance(character) * narrowed;
        }
    }

    fn fill(&mut self, outline: &str, ink: Rgba, place: Transform) {
        self.pixmap.fill_path(
            &shapes::path(outline),
            &paint(ink),
            FillRule::Winding,
            self.frame.pre_concat(place),
            None,
        );
    }

    fn stroke(&mut self, outline: &str, ink: Rgba, width: f32, place: Transform) {
        self.pixmap.stroke_path(
            &shapes::path(outline),
            &paint(ink),
            &nib(width),
            self.frame.pre_concat(place),
            None,
        );
    }
}

fn nib(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}
