//! Pictures of cards, drawn from the project's own shapes with no font.
//!
//! Each face is drawn once and kept as palette indices. A picture is then only rows copied into
//! place, and compressed.

mod art;
mod encode;
mod layout;
mod palette;
mod pen;
mod shapes;
mod sprite;

use crate::core::cards::{Card, Rank, Suit};

/// What to draw. Only a front end that can show it pays for drawing it.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The board goes above the hands, if it has any cards.
    pub board: Group,
    pub hands: Vec<Group>,
    pub alt: String,
}

#[derive(Clone, Debug, Default)]
pub struct Group {
    /// A hand's number, and whether it wins.
    pub badge: Option<(usize, bool)>,
    pub faces: Vec<(Face, Emphasis)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Card(Card),
    /// A card whose suit is not known.
    Rank(Rank),
    /// A number that no card has.
    Tile(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Plain,
    Lifted,
    Dimmed,
}

impl Picture {
    /// A puzzle's numbers, in ascending order. Suits go round, so equal numbers get different ones.
    pub fn of_numbers(numbers: &[u8], alt: String) -> Self {
        let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        let mut faces = Vec::new();
        for (&number, suit) in numbers.iter().zip(suits.into_iter().cycle()) {
            let face = match Rank::from_number(number.into()) {
                Some(rank) => Face::Card(Card::new(rank, suit)),
                None => Face::Tile(number),
            };
            faces.push((face, Emphasis::Plain));
        }
        Self {
            board: Group { badge: None, faces },
            hands: Vec::new(),
            alt,
        }
    }
}
