//! Brackets in a text of ranges, which may part players or share out a weight.

use crate::core::cards::{RangeToken, Token, Word};
use crate::core::odds::OddsError;

/// Makes tags of each weight before brackets, so that `50%(AKo)` reads as `[50]AKo[/]`.
pub(super) fn with_weights_as_tags(mut words: Vec<Word>) -> Result<Vec<Word>, OddsError> {
    let mut weighted_until = 0;
    for index in 0..words.len() {
        let [percentage, bracket, inside @ ..] = &words[index..] else {
            break;
        };
        let (Some(weight), Token::Open) = (bare_percentage(percentage), bracket.token) else {
            continue;
        };
        let is_inside_another = index < weighted_until;
        let Some(length) = bracketed_length(inside).filter(|_| !is_inside_another) else {
            return Err(OddsError::BadWeight(percentage.place));
        };
        weighted_until = index + 2 + length;
        words[index].token = Token::Range(RangeToken::OpenWeight(weight));
        words[index + 1].token = Token::Space;
        words[weighted_until].token = Token::Range(RangeToken::CloseWeight(None));
    }
    Ok(words)
}

/// The share of a percentage that has no `top` before it, and so may be a weight.
pub(super) fn bare_percentage(word: &Word) -> Option<f64> {
    match word.token {
        Token::Range(RangeToken::Top(share)) if !word.place.found.is_alphabetic() => Some(share),
        _ => None,
    }
}

/// How many words come before the end of a bracket that is open, if it ends within one player.
fn bracketed_length(words: &[Word]) -> Option<usize> {
    let mut depth = 0;
    for (index, word) in words.iter().enumerate() {
        match word.token {
            Token::Open => depth += 1,
            Token::Close if depth == 0 => return Some(index),
            Token::Close => depth -= 1,
            Token::Versus => return None,
            _ => {}
        }
    }
    None
}

/// Whether anything but gaps stands outside all brackets, as the `QQ+` of `QQ+,(AKs)` does.
pub(super) fn has_words_outside(words: &[Word]) -> bool {
    let mut depth = 0_usize;
    for word in words {
        match word.token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            token if depth == 0 && !token.is_gap() => return true,
            _ => {}
        }
    }
    false
}

/// A bracket with a hand tight on each side. The 75 of `AKo(75)` may be a hand or a weight.
pub(super) fn wedged_bracket(words: &[Word]) -> Option<&Word> {
    let is_wedged = |three: &&[Word]| {
        matches!(three[1].token, Token::Open | Token::Close)
            && !three[0].token.is_gap()
            && !three[2].token.is_gap()
    };
    words.windows(3).find(is_wedged).map(|three| &three[1])
}
