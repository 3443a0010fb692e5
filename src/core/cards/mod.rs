//! Playing cards, and how people type them.

mod card;
mod key;
mod lexer;
mod parse;
mod set;
mod split;

pub use card::{Card, Rank, Suit};
pub(crate) use key::{HandKey, RankKey};
pub(crate) use lexer::{Token, Word, suit_letter, suit_sign, words};
pub(crate) use parse::cards_of;
pub use parse::{CardsError, TypedCards, parse_cards, parse_hands, split_board};
pub use set::CardSet;
pub(crate) use set::{choose, combinations};
pub(crate) use split::split_hands;
