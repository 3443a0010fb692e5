//! Tells the arrows of `1+3->4`, which give a result, from those of `1+3=4 -> 2+4=6`, which part steps.

use super::word::{Symbol, Word, ends_in_result, is_one_value};

/// Makes an `=` of each arrow that gives a result. The others go on parting steps.
pub(super) fn with_arrows_as_equals(words: &[Word]) -> Vec<Word> {
    let mut read: Vec<Word> = Vec::with_capacity(words.len());
    for (index, &word) in words.iter().enumerate() {
        if word.symbol == Symbol::Arrow && gives_result(&read, &words[index + 1..]) {
            let symbol = Symbol::Equals;
            read.push(Word { symbol, ..word });
        } else {
            read.push(word);
        }
    }
    read
}

fn gives_result(before: &[Word], after: &[Word]) -> bool {
    let is_break = |word: &Word| word.symbol.is_break();
    let has_words = |piece: &&[Word]| !piece.is_empty();
    let Some(step) = before.rsplit(is_break).find(has_words) else {
        return false;
    };
    let Some(next) = after.split(is_break).find(has_words) else {
        return false;
    };
    if !step.last().is_some_and(|word| word.symbol.ends_value()) {
        return false;
    }
    if !step.iter().any(Word::is_equals) {
        return true;
    }
    // A chain goes on until it has come to one value, or until another `=` shows a new step.
    // A value may be said again, as in `24/5 -> 4.8`, but `300 -> -50` subtracts.
    let is_said_again = is_one_value(next) && !next[0].is_minus();
    let is_finished = ends_in_result(step) && !is_said_again;
    !is_finished && !next.iter().any(Word::is_equals)
}
