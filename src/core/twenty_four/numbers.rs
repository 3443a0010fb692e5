//! Numbers as people type them.

use std::collections::BTreeSet;

use winnow::ascii::digit1;
use winnow::combinator::{alt, not, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::Location;
use winnow::token::{any, one_of};

use super::Puzzle;
use crate::core::cards::{suit_letter, suit_sign};
use crate::core::typed::{Input, MAX_TEXT, Place, Typed};

const HIGHEST_CARD: u32 = 13;
const CLASSIC_COUNT: usize = 4;

/// Why some text is not a list of numbers.
///
/// ```
/// use suanpai::core::twenty_four::{NumbersError, parse_numbers};
/// assert!(matches!(parse_numbers("3 3 8 ?"), Err(NumbersError::Stray(place)) if place.index == 6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumbersError {
    /// The text is over [`MAX_TEXT`] characters.
    #[error("the text is too long")]
    TooLong,
    /// A character is no number, card or separator.
    #[error("{0} is not a number")]
    Stray(Place),
    /// A run with no spaces has several readings as four cards.
    #[error("it could be any of {0:?}")]
    Ambiguous(Vec<Vec<u32>>),
    /// Digits that are too many for one number or card, and are not a run of four cards.
    #[error("the digits from {0} could be one number or several")]
    Run(Place),
}

/// Reads numbers, card letters and runs such as `3388`. Suits are ignored.
///
/// ```
/// use suanpai::core::twenty_four::parse_numbers;
/// assert_eq!(parse_numbers("a♠ 5♥，t k"), Ok(vec![1, 5, 10, 13]));
/// assert_eq!(parse_numbers("10JQK"), Ok(vec![10, 11, 12, 13]));
/// assert!(parse_numbers("11213").is_err());
/// ```
pub fn parse_numbers(text: &str) -> Result<Vec<u32>, NumbersError> {
    let typed = Typed::new(text, MAX_TEXT).ok_or(NumbersError::TooLong)?;
    let mut input = typed.input();
    let words: Vec<_> = preceded(
        gap,
        repeat(0.., terminated(word.with_span(), (opt(suit_letter), gap))),
    )
    .parse_next(&mut input)
    .unwrap_or_default();
    if !input.is_empty() {
        return Err(NumbersError::Stray(
            typed.place(input.current_token_start()),
        ));
    }
    if let [(run, _)] = words[..] {
        let mut readings = Vec::new();
        read_as_cards(run, &mut Vec::new(), &mut readings);
        let mut seen = BTreeSet::new();
        readings.retain(|reading| {
            let mut sorted = reading.clone();
            sorted.sort_unstable();
            seen.insert(sorted)
        });
        match readings.len() {
            0 => {}
            1 => return Ok(readings.remove(0)),
            _ => return Err(NumbersError::Ambiguous(readings)),
        }
    }
    // Among card letters, `33` is more likely two cards than one number. Alone, `33888` is a run that failed.
    let most = match words[..] {
        _ if words
            .iter()
            .any(|(word, _)| word.contains(char::is_alphabetic)) =>
        {
            HIGHEST_CARD
        }
        [_] => Puzzle::MAX_NUMBER,
        _ => u32::MAX - 1,
    };
    let mut numbers = Vec::new();
    for (word, span) in words {
        let pieces: Vec<u32> = repeat(1.., number)
            .parse(Input::new(word))
            .unwrap_or_default();
        if pieces.iter().any(|&piece| piece > most) {
            return Err(NumbersError::Run(typed.place(span.start)));
        }
        numbers.extend(pieces);
    }
    Ok(numbers)
}

/// Digits, or a card's letter.
pub(super) fn number(input: &mut Input<'_>) -> winnow::Result<u32, EmptyError> {
    alt((
        digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX)),
        any.verify_map(letter_value),
    ))
    .parse_next(input)
}

fn letter_value(letter: char) -> Option<u32> {
    [('a', 1), ('t', 10), ('j', 11), ('q', 12), ('k', 13)]
        .iter()
        .find(|card| card.0 == letter)
        .map(|card| card.1)
}

fn word<'a>(input: &mut Input<'a>) -> winnow::Result<&'a str, EmptyError> {
    // Without the look-ahead, "ten" would be blamed on its second letter.
    let foreign_letter = one_of(|c: char| c.is_ascii_alphabetic() && !"atjqkshdc".contains(c));
    let card_letter = terminated(any.verify_map(letter_value), not(foreign_letter));
    repeat::<_, _, (), _, _>(1.., alt((digit1.void(), card_letter.void())))
        .take()
        .parse_next(input)
}

fn gap(input: &mut Input<'_>) -> winnow::Result<(), EmptyError> {
    repeat(
        0..,
        alt((
            one_of([' ', ',', ';', '`', '[', ']', '(', ')']).void(),
            suit_sign.void(),
        )),
    )
    .parse_next(input)
}

fn read_as_cards(run: &str, cards: &mut Vec<u32>, readings: &mut Vec<Vec<u32>>) {
    if cards.len() == CLASSIC_COUNT {
        readings.extend(run.is_empty().then(|| cards.clone()));
        return;
    }
    for (first, rest) in [1, 2]
        .into_iter()
        .filter_map(|length| run.split_at_checked(length))
    {
        if let Ok(card @ 1..=HIGHEST_CARD) = number.parse(Input::new(first))
            && !first.starts_with('0')
        {
            cards.push(card);
            read_as_cards(rest, cards, readings);
            cards.pop();
        }
    }
}
