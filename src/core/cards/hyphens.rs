//! Tells the hyphens of `Jh-7s-7d` from those of `77-TT` and `♠10-A`, which mean "up to".

use super::parse::is_fourteen;
use super::{Token, Word};

/// Two ranks with a hyphen may be the ends of a run, but this many are a list.
const FEWEST_BARE_RANKS: usize = 3;

/// Makes a space of each hyphen that stands between two single cards.
pub(super) fn without_hyphens(words: &[Word]) -> Vec<Word> {
    let mut spaced = words.to_vec();
    if !words.iter().any(is_hyphen) {
        return spaced;
    }
    let pieces: Vec<Vec<Word>> = words.split(is_hyphen).map(without_gaps).collect();
    let is_list = pieces.iter().all(|piece| is_card(piece))
        || pieces.len() >= FEWEST_BARE_RANKS && pieces.iter().all(|piece| is_bare_rank(piece));
    let ends_card = |word: &Word| is_hyphen(word) || word.token.is_gap();
    for (index, word) in spaced.iter_mut().enumerate() {
        if !is_hyphen(word) {
            continue;
        }
        let before = words[..index].rsplit(ends_card).next();
        let after = words[index + 1..].split(ends_card).next();
        if is_list || before.is_some_and(is_card) && after.is_some_and(is_card) {
            word.token = Token::Space;
        }
    }
    spaced
}

fn is_hyphen(word: &Word) -> bool {
    matches!(word.token, Token::Other('-' | '‐'..='—' | '−'))
}

fn without_gaps(words: &[Word]) -> Vec<Word> {
    let mut words = words.to_vec();
    words.retain(|word| !word.token.is_gap());
    words
}

fn is_bare_rank(words: &[Word]) -> bool {
    matches!(words, [word] if matches!(word.token, Token::Rank(_)))
}

/// Whether the words are one rank, with its suit before or after it.
fn is_card(words: &[Word]) -> bool {
    let is_suit = |word: &Word| matches!(word.token, Token::SuitLetter(_) | Token::SuitSign(_));
    match words {
        [suit, rank @ ..] | [rank @ .., suit] if is_suit(suit) => {
            is_bare_rank(rank) || rank.len() == 2 && is_fourteen(rank, 0)
        }
        _ => false,
    }
}
