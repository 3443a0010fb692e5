//! Reading what `/compare` is asked. Its suggestions use this too, so that they take just what it takes.

use std::sync::Arc;

use super::question;
use crate::config::Config;
use crate::core::cards::TypedCards;
use crate::core::hands::Rules;
use crate::core::odds::{OddsError, Range, parse_ranges};
use crate::error::{Error, Result};
use crate::options::Cards;
use crate::views::hands::Named;

pub struct Dispute {
    pub sides: Sides,
    /// The sides with `vs` between them, and no words of the question.
    pub text: String,
    pub board: TypedCards,
}

/// What is held against each other. There are at least two.
pub enum Sides {
    Hands(Vec<TypedCards>),
    Ranges(Vec<Range>),
    Categories(Vec<Named>),
}

impl Dispute {
    /// `typed` no longer has the name of its game, and `board` is the option of that name.
    pub fn read(
        typed: &str,
        board: Option<&Cards>,
        rules: &Arc<Rules>,
        config: &Config,
    ) -> Result<Self> {
        let asked = question::bare(typed);
        let (text, board) = super::hands_and_board(asked, board)?;
        let text = question::with_versus(text);
        let error = match super::hands(&text) {
            Ok(hands) if hands.len() < 2 => {
                return Err(range_error_or(Error::TooFewHands, &text, rules));
            }
            Ok(hands) => {
                let sides = Sides::Hands(hands);
                return Ok(Self { sides, text, board });
            }
            Err(error) => error,
        };
        // `AKs` and `random` are no cards, but it is plain what is asked.
        let ranges = parse_ranges(&text, rules).unwrap_or_default();
        let sides = if ranges.len() >= 2 && !rules.hole().is_empty() {
            Sides::Ranges(ranges)
        } else {
            let named = question::categories(asked, rules, config).filter(|_| board.is_empty());
            Sides::Categories(named.ok_or_else(|| range_error_or(error, &text, rules))?)
        };
        Ok(Self { sides, text, board })
    }
}

/// What the reader of ranges says is of more use for text such as `AA KK` or `AKo:50`.
fn range_error_or(error: Error, text: &str, rules: &Arc<Rules>) -> Error {
    match parse_ranges(text, rules) {
        Ok(_) | Err(OddsError::Hand(_) | OddsError::BadRange(_) | OddsError::HandsOnly) => error,
        Err(of_ranges) => Error::Odds(rules.clone(), text.to_owned(), of_ranges),
    }
}
