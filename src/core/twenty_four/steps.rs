//! Finds where one step of working ends and the next begins.

use super::Unary;
use super::going_on::{Line, whole_steps};
use super::word::{Symbol, Word, ends_in_result};

/// Parts working into steps, each of which has at least one word.
pub(super) fn split_steps(words: &[Word]) -> Vec<Vec<Word>> {
    let words = with_step_brackets_as_stops(with_inner_steps_first(words));
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut follows_break = false;
    for (index, &word) in words.iter().enumerate() {
        if word.symbol.is_break() {
            follows_break = true;
            continue;
        }
        let is_new = if follows_break {
            begins_after_break(&line.words, word)
        } else {
            begins_after_space(&line.words, word, &words[index..])
        };
        if is_new {
            lines.push(std::mem::take(&mut line));
            line.follows_break = follows_break;
        }
        line.words.push(word);
        follows_break = false;
    }
    if !line.words.is_empty() {
        lines.push(line);
    }
    whole_steps(lines)
}

/// Moves a step that is an operand to before its line, and leaves its result in its place:
/// `(13-9=4)×6` becomes `13-9=4; (4)×6`.
fn with_inner_steps_first(words: &[Word]) -> Vec<Word> {
    let is_op = |word: Option<&Word>| {
        word.is_some_and(|word| matches!(word.symbol, Symbol::Op(_) | Symbol::Unary(_)))
    };
    let mut done = Vec::new();
    let mut line: Vec<Word> = Vec::new();
    let mut open = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        if word.symbol == Symbol::Open {
            open.push(line.len());
        } else if word.symbol == Symbol::Close
            && let Some(start) = open.pop()
            && (is_op(line[..start].last()) || is_op(words.get(index + 1)))
            && let Some(equals) = line[start + 1..].iter().rposition(Word::is_equals)
        {
            let step = line.split_off(start + 1);
            line.extend(&step[equals + 1..]);
            done.extend(step);
            let symbol = Symbol::Stop;
            done.push(Word { symbol, ..word });
        }
        line.push(word);
        if word.symbol.is_break() && open.is_empty() {
            done.append(&mut line);
        }
    }
    done.append(&mut line);
    done
}

/// Other brackets that hold an `=`, as in `(13-9=4)(10-4=6)`, part steps and group nothing.
fn with_step_brackets_as_stops(mut words: Vec<Word>) -> Vec<Word> {
    // Each open bracket's index is kept with whether it holds an `=`.
    let mut open: Vec<(usize, bool)> = Vec::new();
    for index in 0..words.len() {
        match words[index].symbol {
            Symbol::Open => open.push((index, false)),
            Symbol::Equals => {
                for (_, holds_equals) in &mut open {
                    *holds_equals = true;
                }
            }
            Symbol::Close => {
                if let Some((start, true)) = open.pop() {
                    words[start].symbol = Symbol::Stop;
                    words[index].symbol = Symbol::Stop;
                }
            }
            _ => {}
        }
    }
    words
}

/// A line that ends in a sign goes on in the next one. So does any line before an `=`, and an
/// unfinished one before a sign such as `×`.
fn begins_after_break(step: &[Word], word: Word) -> bool {
    let ends_value = step.last().is_some_and(|last| last.symbol.ends_value());
    let begins_value = word.symbol.begins_operand() || word.is_minus();
    let uses_result = matches!(word.symbol, Symbol::Op(_)) && ends_in_result(step);
    ends_value && begins_value || uses_result
}

/// Whether only a space parts `word` from a finished step. Discord turns the lines that are pasted
/// into a command into spaces.
fn begins_after_space(step: &[Word], word: Word, rest: &[Word]) -> bool {
    let Some(equals) = step.iter().rposition(Word::is_equals) else {
        return false;
    };
    let result = &step[equals + 1..];
    let ends_in_number = result.last().is_some_and(|last| last.symbol.is_number());
    if matches!(word.symbol, Symbol::Open | Symbol::Unary(Unary::Root)) {
        // In `24 = 3 (4+4)` the bracket multiplies.
        let is_finished = equals > 1 && result.len() == 1 && ends_in_number;
        is_finished && word.follows_space && rest.iter().any(Word::is_equals)
    } else if word.is_minus() {
        let clings = rest.get(1).is_some_and(|next| !next.follows_space);
        ends_in_result(step) && word.follows_space && clings && rest.iter().any(Word::is_equals)
    } else {
        ends_in_number && word.symbol.is_number()
    }
}
