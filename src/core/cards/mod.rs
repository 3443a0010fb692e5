//! Playing cards, and how people type them.

mod board;
mod card;
mod emphasis;
mod hyphens;
mod key;
mod lexer;
mod parse;
mod range_lexer;
mod set;
mod split;

pub use board::split_board;
pub use card::{Card, Rank, Suit};
pub use emphasis::without_emphasis;
pub(crate) use key::{HandKey, RankKey};
pub(crate) use lexer::{Token, Word, after_suit_sign, suit_letter, suit_sign, words};
pub use parse::{CardsError, TypedCards, parse_cards, parse_hands};
pub(crate) use parse::{cards_of, hands_by_words};
pub use range_lexer::MAX_RANGE_TEXT;
pub(crate) use range_lexer::{RangeToken, range_words};
pub use set::CardSet;
pub(crate) use set::{choose, combinations};
pub(crate) use split::{check_versus, has_versus, is_unparted, split_hands};
