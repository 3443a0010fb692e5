//! Finds where one hand ends and the next begins.

use super::{CardsError, Token, Word};

/// Parts words into hands: at `vs` and its like, or at brackets if the text has none of those.
///
/// A `对` that is not clearly "versus" stays in its hand, which then reads as a pair or is refused.
pub(crate) fn split_hands(words: &[Word]) -> Vec<&[Word]> {
    let mut hands = split_at_versus(words);
    if hands.len() == 1 {
        let is_bracket = |word: &Word| matches!(word.token, Token::Open | Token::Close);
        hands = words.split(is_bracket).collect();
    }
    hands.retain(|hand| !hand.iter().all(|word| word.token.is_gap()));
    hands
}

/// Whether `vs` or its like parts the text, so that brackets do not.
pub(crate) fn has_versus(words: &[Word]) -> bool {
    split_at_versus(words).len() > 1
}

fn split_at_versus(words: &[Word]) -> Vec<&[Word]> {
    let has_clear_versus = has_clear_versus(words);
    let mut hands = Vec::new();
    let mut start = 0;
    // The first sign of a pair in the present hand, counted from its start.
    let mut earlier_mark = None;
    for (index, word) in words.iter().enumerate() {
        let before = &words[start..index];
        let after = &words[index + 1..];
        let parts_hands = match word.token {
            Token::Versus => true,
            Token::PairOrVersus => {
                stands_between_hands(before, after)
                    && !could_end_pair(before, after)
                    && !could_begin_pair(before, after, earlier_mark, has_clear_versus)
            }
            _ => false,
        };
        if parts_hands {
            hands.push(before);
            start = index + 1;
            earlier_mark = None;
        } else if word.token.is_pair_mark() {
            earlier_mark.get_or_insert(before.len());
        }
    }
    hands.push(&words[start..]);
    hands
}

/// Refuses a `vs` that lacks a hand on one side. A spare `|` or `;` is a spoiler or punctuation.
pub(crate) fn check_versus(words: &[Word]) -> Result<(), CardsError> {
    let mut has_hand = false;
    let mut last_versus = None;
    for word in words.iter().filter(|word| !word.token.is_gap()) {
        if word.token != Token::Versus {
            has_hand = true;
        } else if word.place.found.is_alphabetic() {
            if !has_hand {
                return Err(CardsError::MissingHand(word.place));
            }
            has_hand = false;
            last_versus = Some(word.place);
        }
    }
    match last_versus {
        Some(place) if !has_hand => Err(CardsError::MissingHand(place)),
        _ => Ok(()),
    }
}

/// Whether the text has no `vs` and no brackets to say where a hand ends.
pub(crate) fn is_unparted(words: &[Word]) -> bool {
    let is_mark = |word: &Word| matches!(word.token, Token::Versus | Token::Open | Token::Close);
    !words.iter().any(is_mark) && split_hands(words).len() == 1
}

/// Whether the text parts hands by `vs` or its like, or by a `对` with a gap on each side.
fn has_clear_versus(words: &[Word]) -> bool {
    let is_spaced_versus = |three: &[Word]| {
        three[0].token.is_gap() && three[1].token == Token::PairOrVersus && three[2].token.is_gap()
    };
    words.iter().any(|word| word.token == Token::Versus) || words.windows(3).any(is_spaced_versus)
}

fn stands_between_hands(before: &[Word], after: &[Word]) -> bool {
    let previous = without_gaps(before).next_back();
    let next = without_gaps(after).next();
    let touching = before.iter().rfind(|word| word.token != Token::Space);
    let begins_bracket = touching.is_some_and(|word| word.token == Token::Open);
    previous.is_some_and(|token| !token.is_pair_mark())
        && !begins_bracket
        && next.is_some_and(|token| token != Token::Versus)
}

/// Whether a `对` clings to the one rank before it, as in `K对 A`. Some players write a pair so.
fn could_end_pair(before: &[Word], after: &[Word]) -> bool {
    without_gaps(before).rev().take(2).count() == 1
        && matches!(
            before.last(),
            Some(Word {
                token: Token::Rank(_),
                ..
            })
        )
        && is_gap(after.first())
}

/// Whether a `对` between two hands could as well make a pair of the rank after it.
///
/// Spacing tells them apart: `K对A` and `对K 对 A` are two hands, while `K 对A`, `对K对A` and
/// `333对4 vs 222对5` each have two readings.
fn could_begin_pair(
    before: &[Word],
    after: &[Word],
    earlier_mark: Option<usize>,
    has_clear_versus: bool,
) -> bool {
    let gaps = after.iter().take_while(|word| word.token.is_gap()).count();
    if !starts_with_lone_rank(&after[gaps..]) {
        return false;
    }
    if gaps > 0 {
        // A gap after the sign means "versus", unless this writer spaces pairs out too.
        return earlier_mark.is_some_and(|mark| is_gap(before.get(mark + 1)));
    }
    earlier_mark.is_some() || has_clear_versus || is_gap(before.last())
}

/// Whether the words begin with a rank that no other rank or suit follows directly.
fn starts_with_lone_rank(words: &[Word]) -> bool {
    let token = |index: usize| words.get(index).map(|word| word.token);
    matches!(token(0), Some(Token::Rank(_)))
        && !matches!(
            token(1),
            Some(Token::Rank(_) | Token::SuitLetter(_) | Token::SuitSign(_))
        )
}

fn without_gaps(words: &[Word]) -> impl DoubleEndedIterator<Item = Token> {
    words
        .iter()
        .map(|word| word.token)
        .filter(|token| !token.is_gap())
}

fn is_gap(word: Option<&Word>) -> bool {
    word.is_some_and(|word| word.token.is_gap())
}
