//! A puzzle's numbers as cards, and its target.

use super::Face;
use super::art::{CARD_HEIGHT, CARD_WIDTH, Subject};
use super::canvas::{Canvas, Rect};
use super::icons::Icon;
use super::lettering::Label;
use super::palette::{BLACK, CARDS, GOLD};
use super::parts::{GAP, MARGIN};
use super::sprite::Sprite;
use super::stencil::Shape;
use crate::core::cards::{Card, Rank, Suit};

const PLATE_HEIGHT: i32 = 52;
const PLATE_PADDING: i32 = 28;
const FIGURE_HEIGHT: i32 = 32;
const ARROW: i32 = 36;
const AFTER_ARROW: i32 = 16;

/// The target goes below the cards, since beside them it would make them smaller on a phone.
pub fn draw(numbers: &[u8], target: u16) -> Canvas {
    let target = target.to_string();
    let label = Label::new(&target, FIGURE_HEIGHT);
    let plate_width = ARROW + AFTER_ARROW + label.width() + 2 * PLATE_PADDING;
    let cards_width = numbers.len() as i32 * (CARD_WIDTH + GAP) - GAP;
    let width = cards_width.max(plate_width) + 2 * MARGIN;
    let plate_top = MARGIN + CARD_HEIGHT + GAP;
    let plate = Rect::new(
        (width - plate_width) / 2,
        plate_top,
        plate_width,
        PLATE_HEIGHT,
    );
    let mut canvas = Canvas::new(width, plate.bottom() + MARGIN, &CARDS);

    // Suits go round, so that equal numbers get different ones.
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let mut x = MARGIN;
    for (&number, suit) in numbers.iter().zip(suits.into_iter().cycle()) {
        canvas.place(&Sprite::of(subject(number, suit), false), x, MARGIN);
        x += CARD_WIDTH + GAP;
    }

    let left = plate.x + PLATE_PADDING;
    let y = plate.centre_y();
    canvas.fill(plate, 12, GOLD);
    canvas.stamp(Shape::Icon(Icon::Arrow), left + ARROW / 2, y, ARROW, BLACK);
    label.write(&mut canvas, left + ARROW + AFTER_ARROW, y, BLACK);
    canvas
}

fn subject(number: u8, suit: Suit) -> Subject {
    let Some(rank) = Rank::from_number(number.into()) else {
        return Subject::Face(Face::Tile(number));
    };
    let card = Card::new(rank, suit);
    match number {
        2..=10 => Subject::Face(Face::Card(card)),
        _ => Subject::Valued(card, number),
    }
}
