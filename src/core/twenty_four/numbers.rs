//! Numbers as people type them.

use std::collections::BTreeSet;
use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, not, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::Location;
use winnow::token::{any, one_of};

use super::{Look, Puzzle, Rules};
use crate::core::cards::{after_suit_sign, suit_letter, suit_sign};
use crate::core::typed::{Input, MAX_TEXT, Place, Typed};

const HIGHEST_CARD: u8 = 13;
/// The value of digits that are too many for a `u32`.
pub(super) const OVERFLOW: u32 = u32::MAX;
const SEPARATORS: &str = " ,;/.。・･·`'\"‘’“”[](){}「」";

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
    /// A run with no spaces has several readings as a hand.
    #[error("it could be {}", spell(.0))]
    Ambiguous(Vec<Vec<u32>>),
    /// Digits that are too many for one number or card, and are not a run that makes a hand.
    #[error("the digits from {0} could be one number or several")]
    Run(Place),
}

fn spell(readings: &[Vec<u32>]) -> String {
    let mut spelled = Vec::new();
    for reading in readings {
        let numbers: Vec<String> = reading.iter().map(u32::to_string).collect();
        spelled.push(numbers.join(" "));
    }
    spelled.join(" or ")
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
    let classic = Pieces {
        deck: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
        dealt: 4,
        look: Look::Cards,
        rules: Rules::CLASSIC,
    };
    read_numbers(text, classic)
}

/// What a game's hands are made of, which says how a run is parted and what a letter is worth.
#[derive(Clone, Copy)]
pub(super) struct Pieces<'a> {
    pub deck: &'a [u8],
    pub dealt: usize,
    pub look: Look,
    pub rules: Rules,
}

pub(super) fn read_numbers(text: &str, pieces: Pieces<'_>) -> Result<Vec<u32>, NumbersError> {
    let typed = Typed::new(text, MAX_TEXT).ok_or(NumbersError::TooLong)?;
    let words = words(&typed)?;
    if let [word] = &words[..] {
        let mut readings = readings_as_hand(word.text, pieces);
        if readings.len() > 1 {
            return Err(NumbersError::Ambiguous(readings));
        }
        if let Some(reading) = readings.pop() {
            return Ok(reading);
        }
    }
    // A time or a ticket has its digits in groups, such as `11 58`.
    if pieces.look == Look::Digits && words.len() < pieces.dealt {
        return read_digits(&words, pieces);
    }
    let largest = largest_number(&words, pieces);
    let mut numbers = Vec::new();
    for word in words {
        let parts: Vec<u32> = repeat(1.., number(pieces.rules))
            .parse(Input::new(word.text))
            .unwrap_or_default();
        let mut runs = word.text.split(char::is_alphabetic);
        if runs.any(has_leading_zero) || parts.iter().any(|&part| part > largest) {
            return Err(NumbersError::Run(word.place));
        }
        numbers.extend(parts);
    }
    Ok(numbers)
}

/// Reads each character as a piece. Groups must make a whole hand, or they may as well be numbers.
fn read_digits(words: &[Word<'_>], pieces: Pieces<'_>) -> Result<Vec<u32>, NumbersError> {
    let value = |c: char| c.to_digit(10).or_else(|| letter_value(c, pieces.rules));
    let characters = words.iter().flat_map(|word| word.text.chars());
    let digits: Vec<u32> = characters.filter_map(value).collect();
    match words.iter().find(|word| word.text.len() > 1) {
        Some(group) if digits.len() != pieces.dealt => Err(NumbersError::Run(group.place)),
        _ => Ok(digits),
    }
}

/// Whether digits begin with a zero that their value would lose, as `08` and `000` do.
pub(super) fn has_leading_zero(digits: &str) -> bool {
    digits.len() > 1 && digits.starts_with('0')
}

/// Digits and card letters with no gap between them.
struct Word<'a> {
    text: &'a str,
    place: Place,
    /// Where it is in the folded text.
    span: Range<usize>,
}

fn words(typed: &Typed) -> Result<Vec<Word<'_>>, NumbersError> {
    let mut input = typed.input();
    let word = word_text.with_span().map(|(text, span)| Word {
        text,
        place: typed.place(span.start),
        span,
    });
    let words: Vec<Word<'_>> =
        preceded(gap, repeat(0.., terminated(word, (opt(suit_letter), gap))))
            .parse_next(&mut input)
            .unwrap_or_default();
    if !input.is_empty() {
        let place = typed.place(input.current_token_start());
        return Err(NumbersError::Stray(place));
    }
    // `2.5` may be a decimal and `1/2 3` may have a fraction, but `2.5.3` and `1/2/3` are lists.
    check_separator(typed, &words, '.', 3)?;
    check_separator(typed, &words, '/', 2)?;
    check_suits(typed, words.len())?;
    Ok(words)
}

/// Refuses more suits than words, as the `♣` of `3♠ 3♥ 8♦ ♣` shows that a card is missing.
fn check_suits(typed: &Typed, word_count: usize) -> Result<(), NumbersError> {
    let text = typed.text();
    let mut suits = text
        .match_indices(|c: char| !c.is_ascii() || c == ':')
        .filter(|(offset, _)| after_suit_sign(&text[*offset..]).is_some());
    match suits.nth(word_count) {
        Some((offset, _)) => Err(NumbersError::Stray(typed.place(offset))),
        None => Ok(()),
    }
}

/// Refuses a sign that can be part of a number, unless it parts all the words of a list of at
/// least `fewest`. After the last word it is only punctuation.
fn check_separator(
    typed: &Typed,
    words: &[Word<'_>],
    sign: char,
    fewest: usize,
) -> Result<(), NumbersError> {
    let text = typed.text();
    let (Some(first), Some(last)) = (words.first(), words.last()) else {
        return Ok(());
    };
    let Some(offset) = text[..last.span.start].find(sign) else {
        return Ok(());
    };
    let parts_all = words
        .windows(2)
        .all(|pair| text[pair[0].span.end..pair[1].span.start].contains(sign));
    if parts_all && words.len() >= fewest && offset > first.span.start {
        Ok(())
    } else {
        Err(NumbersError::Stray(typed.place(offset)))
    }
}

/// The largest value that digits are taken for, rather than for several numbers run together.
fn largest_number(words: &[Word<'_>], pieces: Pieces<'_>) -> u32 {
    let has_letter = |word: &Word<'_>| word.text.contains(char::is_alphabetic);
    if words.iter().any(has_letter) {
        // Among card letters, `33` is more likely two cards than one number.
        let letters = pieces.rules.letter_values();
        let values = pieces.deck.iter().copied().chain(letters);
        values.fold(HIGHEST_CARD, u8::max).into()
    } else if words.len() == 1 {
        // Alone, `33888` is a run of cards that went wrong.
        Puzzle::MAX_NUMBER
    } else {
        OVERFLOW - 1
    }
}

/// Reads digits, or a card's letter.
fn number<'a>(rules: Rules) -> impl Parser<Input<'a>, u32, EmptyError> {
    alt((
        digit1.map(|digits: &str| digits.parse().unwrap_or(OVERFLOW)),
        any.verify_map(move |letter| letter_value(letter, rules)),
    ))
}

pub(super) fn letter_value(letter: char, rules: Rules) -> Option<u32> {
    if letter == 't' {
        return Some(10);
    }
    let index = "ajqk".find(letter)?;
    Some(rules.letter_values()[index].into())
}

fn word_text<'a>(input: &mut Input<'a>) -> winnow::Result<&'a str, EmptyError> {
    // Without the look-ahead, "ten" would be blamed on its second letter.
    let foreign_letter = one_of(|c: char| c.is_ascii_alphabetic() && !"atjqkshdc".contains(c));
    let card_letter = terminated(one_of(['a', 't', 'j', 'q', 'k']), not(foreign_letter));
    repeat::<_, _, (), _, _>(1.., alt((digit1.void(), card_letter.void())))
        .take()
        .parse_next(input)
}

fn gap(input: &mut Input<'_>) -> winnow::Result<(), EmptyError> {
    let separator = one_of(|c| SEPARATORS.contains(c));
    repeat(0.., alt((separator.void(), suit_sign.void()))).parse_next(input)
}

/// The ways to read a run such as `3388` as a hand. Of those with the same cards, it keeps one.
fn readings_as_hand(run: &str, pieces: Pieces<'_>) -> Vec<Vec<u32>> {
    let mut readings = Vec::new();
    extend_reading(run, pieces, &mut Vec::new(), &mut readings);
    let mut seen = BTreeSet::new();
    readings.retain(|reading| {
        let mut sorted = reading.clone();
        sorted.sort_unstable();
        seen.insert(sorted)
    });
    readings
}

/// Lists each reading that goes on from `cards` with the rest of a run.
fn extend_reading(
    run: &str,
    pieces: Pieces<'_>,
    cards: &mut Vec<u32>,
    readings: &mut Vec<Vec<u32>>,
) {
    if cards.len() == pieces.dealt {
        if run.is_empty() {
            readings.push(cards.clone());
        }
        return;
    }
    for length in 1..=3 {
        if let Some((first, rest)) = run.split_at_checked(length)
            && let Ok(card) = number(pieces.rules).parse(Input::new(first))
            && pieces.deck.iter().any(|&piece| u32::from(piece) == card)
            && (length == 1 || !first.starts_with('0'))
        {
            cards.push(card);
            extend_reading(rest, pieces, cards, readings);
            cards.pop();
        }
    }
}
