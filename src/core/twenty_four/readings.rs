//! The ways to read an answer whose signs have two meanings.
//!
//! A dash may be a bullet or a minus, an arrow may give a result or part steps, and the comma of
//! `5,100` may part thousands or steps. The results that the answer states show which was meant.

use super::Op;
use super::arrows::with_arrows_as_equals;
use super::lexer::{self, Style, digits_around};
use super::word::{Symbol, Word};
use crate::core::typed::{Typed, fold};

/// Each different number with a comma doubles the readings. No working has more results than this.
const MOST_GROUPED: usize = 5;

/// The words of each reading, with the likeliest first. Most answers have just one.
pub(super) fn readings(typed: &Typed) -> Vec<Vec<Word>> {
    let mut readings = Vec::new();
    for grouped in choices_of(&groupings(typed.text())) {
        let mut style = Style {
            bullet: None,
            grouped: &grouped,
        };
        let unlisted = lexer::words(typed, style);
        style.bullet = bullet(&unlisted);
        if style.bullet.is_some() {
            let listed = lexer::words(typed, style);
            if is_list(&unlisted, &listed) {
                add_readings_of_arrows(listed, &mut readings);
            }
        }
        add_readings_of_arrows(unlisted, &mut readings);
    }
    readings
}

fn add_readings_of_arrows(words: Vec<Word>, readings: &mut Vec<Vec<Word>>) {
    if words.iter().any(|word| word.symbol == Symbol::Arrow) {
        readings.push(without_last_punctuation(with_arrows_as_equals(&words)));
    }
    readings.push(without_last_punctuation(words));
}

/// The different pieces of the text that look like `1,000`.
fn groupings(text: &str) -> Vec<&str> {
    let mut groupings = Vec::new();
    for (comma, _) in text.match_indices(',') {
        if let Some(digits) = digits_around(text, comma)
            && !groupings.contains(&digits)
        {
            groupings.push(digits);
        }
    }
    groupings.truncate(MOST_GROUPED);
    groupings
}

/// Every choice of some of the groupings, beginning with none.
fn choices_of<'a>(groupings: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut choices = vec![Vec::new()];
    for &grouping in groupings {
        for mut choice in choices.clone() {
            choice.push(grouping);
            choices.push(choice);
        }
    }
    choices
}

/// The sign that the answer begins with, if a space after it makes it look like a bullet.
fn bullet(words: &[Word]) -> Option<char> {
    let first = words.first()?;
    let is_sign = matches!(first.symbol, Symbol::Op(Op::Add | Op::Sub | Op::Mul));
    let is_spaced = words.get(1)?.follows_space;
    (is_sign && is_spaced && !first.place.found.is_alphabetic()).then(|| fold(first.place.found))
}

/// One dash alone is no list, or the minus of `- 4*6` would be dropped.
fn is_list(unlisted: &[Word], listed: &[Word]) -> bool {
    let minuses = |words: &[Word]| words.iter().filter(|word| word.is_minus()).count();
    let begins_with_dash = unlisted.first().is_some_and(Word::is_minus);
    !begins_with_dash || minuses(unlisted) > minuses(listed) + 1
}

fn without_last_punctuation(mut words: Vec<Word>) -> Vec<Word> {
    while ends_in_punctuation(&words) {
        words.pop();
    }
    words
}

/// After a result, `!` is no factorial, and `√` is the tick that Chinese schools use.
fn ends_in_punctuation(words: &[Word]) -> bool {
    let is_cheer = |word: &Word| "!！?？√".contains(word.place.found);
    let Some(last) = words.last() else {
        return false;
    };
    if !is_cheer(last) {
        return last.symbol.is_break();
    }
    let mut before = words
        .iter()
        .rev()
        .skip_while(|word| is_cheer(word))
        .map(|word| word.symbol)
        .filter(|&symbol| symbol != Symbol::Comma);
    before.next().is_some_and(Symbol::is_number) && before.next() == Some(Symbol::Equals)
}
