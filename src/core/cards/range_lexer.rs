//! The tokens that only ranges have. Their digits are numbers, where all others are ranks.

use super::lexer::words_with;
use super::{CardsError, Token, Word};
use crate::core::MAX_TEXT;
use crate::core::hands::MAX_HANDS;

/// The most characters in one player's range.
pub const MAX_RANGE_TEXT: usize = 30_000;
/// A full table's ranges, and room for what parts them.
const MOST_TEXT: usize = MAX_HANDS * MAX_RANGE_TEXT + MAX_TEXT;

const ANY: [&str; 4] = ["any two", "anytwo", "any", "任意"];
/// These follow a hand, and mean what `+` does.
const AND_ABOVE: [&str; 3] = ["以上", "及以上", "或以上"];
const TOP: [&str; 2] = ["top", "前"];

/// Each number is a share of the whole, so that `50%` is 0.5. It may be over 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RangeToken {
    /// `:0.5`, `:50%` or `@50`.
    Weight(f64),
    /// A weight that is below zero, or has two readings.
    UnclearWeight,
    /// `[50]`.
    OpenWeight(f64),
    /// `[/50]`, or `[/]`.
    CloseWeight(Option<f64>),
    /// `15%`, `top 15%` or `前15%`.
    Top(f64),
}

/// A token, and the text after it.
type Read<'a> = Option<(RangeToken, &'a str)>;

pub(crate) fn range_words(text: &str) -> Result<Vec<Word>, CardsError> {
    words_with(text, MOST_TEXT, |text| {
        if let Some(rest) = after_any_of(&ANY, text) {
            return Some((Token::Random, rest));
        }
        if let Some(rest) = after_any_of(&AND_ABOVE, text) {
            return Some((Token::Other('+'), rest));
        }
        let (token, rest) = match text.as_bytes().first()? {
            b':' => colon_weight(&text[1..]),
            b'@' => at_weight(&text[1..]),
            b'[' => closing_tag(&text[1..]).or_else(|| opening_tag(&text[1..])),
            _ => top(text),
        }?;
        Some((Token::Range(token), rest))
    })
}

fn colon_weight(text: &str) -> Read<'_> {
    let text = text.trim_start();
    if let Some((_, rest)) = text.strip_prefix('-').and_then(number) {
        return Some((RangeToken::UnclearWeight, rest));
    }
    let (number, rest) = number(text)?;
    if let Some(rest) = after_percent_sign(rest) {
        return Some((RangeToken::Weight(hundredths(number)?), rest));
    }
    if number == "0" && may_be_decimals(rest) {
        return Some((RangeToken::UnclearWeight, rest));
    }
    Some((RangeToken::Weight(number.parse().ok()?), rest))
}

/// Whether a comma and digits follow, as in `AK:0,75`, which may be three quarters or the hand 75.
/// A pair, or a hand with more to it, is taken to be a hand.
fn may_be_decimals(text: &str) -> bool {
    let Some((digits, rest)) = text.strip_prefix(',').map(digits) else {
        return false;
    };
    let is_pair = matches!(digits.as_bytes(), [one, other] if one == other) || digits == "1010";
    let goes_on = rest.starts_with(|c: char| c.is_alphabetic() || ":@+-%".contains(c));
    !digits.is_empty() && !is_pair && !goes_on
}

fn at_weight(text: &str) -> Read<'_> {
    let (number, rest) = number(text.trim_start())?;
    let weight = hundredths(number)?;
    Some(match after_percent_sign(rest) {
        Some(rest) => (RangeToken::Weight(weight), rest),
        // `@0.5` is half a percent by the rule, but may well be meant as a half.
        None if weight > 0.0 && weight < 0.01 => (RangeToken::UnclearWeight, rest),
        None => (RangeToken::Weight(weight), rest),
    })
}

/// `[55]` may also be a pair of fives in brackets. It is a weight if a hand clings to it, or if the
/// next bracket closes one.
fn opening_tag(text: &str) -> Read<'_> {
    let (weight, rest) = tag_weight(text)?;
    let is_closed = || {
        rest.find('[')
            .is_some_and(|at| rest[at..].starts_with("[/"))
    };
    let clings = rest.starts_with(|c: char| c.is_ascii_digit() || "akqjt".contains(c));
    let is_no_hand =
        text[..text.len() - rest.len()].contains(['.', '0']) && !text.starts_with("1010");
    (clings || is_no_hand || is_closed()).then_some((RangeToken::OpenWeight(weight), rest))
}

fn closing_tag(text: &str) -> Read<'_> {
    let text = text.strip_prefix('/')?;
    if let Some(rest) = text.strip_prefix(']') {
        return Some((RangeToken::CloseWeight(None), rest));
    }
    let (weight, rest) = tag_weight(text)?;
    Some((RangeToken::CloseWeight(Some(weight)), rest))
}

/// Reads a tag's percentage, and the bracket after it.
fn tag_weight(text: &str) -> Option<(f64, &str)> {
    let (number, rest) = number(text)?;
    let rest = rest.strip_prefix(']')?;
    Some((hundredths(number)?, rest))
}

fn top(text: &str) -> Read<'_> {
    let text = after_any_of(&TOP, text).map_or(text, str::trim_start);
    let (number, rest) = number(text)?;
    let rest = after_percent_sign(rest)?;
    Some((RangeToken::Top(hundredths(number)?), rest))
}

fn after_any_of<'a>(words: &[&str], text: &'a str) -> Option<&'a str> {
    words.iter().find_map(|word| text.strip_prefix(word))
}

fn after_percent_sign(text: &str) -> Option<&str> {
    text.strip_prefix('%').or_else(|| text.strip_prefix(" %"))
}

/// Parts a number such as `1`, `.5` or `1e-05` from the text after it.
fn number(text: &str) -> Option<(&str, &str)> {
    let (whole, mut rest) = digits(text);
    match rest.strip_prefix('.').map(digits) {
        Some((decimals, after)) if !decimals.is_empty() => rest = after,
        _ if whole.is_empty() => return None,
        _ => {}
    }
    if let Some(power) = rest.strip_prefix('e') {
        let (exponent, after) = digits(power.strip_prefix(['-', '+']).unwrap_or(power));
        if !exponent.is_empty() {
            rest = after;
        }
    }
    Some(text.split_at(text.len() - rest.len()))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A hundredth of a number. Moving its decimal point makes `33.3%` exactly what `0.333` is, which
/// dividing would not.
fn hundredths(number: &str) -> Option<f64> {
    let (digits, exponent) = number.split_once('e').unwrap_or((number, "0"));
    let exponent = exponent.parse::<i32>().ok()?.saturating_sub(2);
    format!("{digits}e{exponent}").parse().ok()
}
