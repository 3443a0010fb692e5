//! Lines that go on from the last result, as in `75×4=300, -50=250, +1=251`.
//!
//! A line that begins with a minus may instead be a step of its own: `9-13=-4, -4×-6=24`.

use super::side::Side;
use super::word::{Symbol, Word, is_one_value, result_of};

/// Words that may be a step. There is at least one.
#[derive(Default)]
pub(super) struct Line {
    pub words: Vec<Word>,
    /// Whether more than a space parts it from the line before.
    pub follows_break: bool,
}

/// Makes whole steps of lines, so that `75×4=300, -50=250` is `75×4=300, 300-50=250`.
pub(super) fn whole_steps(lines: Vec<Line>) -> Vec<Vec<Word>> {
    let mut steps: Vec<Vec<Word>> = Vec::with_capacity(lines.len());
    for line in lines {
        let Some(step) = steps.last_mut().filter(|step| goes_on(step, &line.words)) else {
            steps.push(line.words);
            continue;
        };
        // As one chain, the false `300, -50=251, -1=250` would be the true `300-50=251-1=250`.
        match result_of(step) {
            Some(result) if line.follows_break => {
                let next = [result, &line.words].concat();
                steps.push(next);
            }
            _ => step.extend(line.words),
        }
    }
    steps
}

fn goes_on(step: &[Word], line: &[Word]) -> bool {
    match line.first() {
        Some(first) if first.is_minus() => subtracts_from(step, line),
        Some(first) => matches!(first.symbol, Symbol::Op(_)),
        None => false,
    }
}

/// The result that the line states decides. If that fits neither reading, the line subtracts only
/// where it would otherwise work nothing out.
fn subtracts_from(step: &[Word], line: &[Word]) -> bool {
    let mut sides = line.split(Word::is_equals);
    let first = sides.next().unwrap_or_default();
    let stated = sides.next().unwrap_or_default();
    if comes_to(first, stated) {
        return false;
    }
    let so_far = step.rsplit(Word::is_equals).next().unwrap_or_default();
    is_one_value(first) || comes_to(&[so_far, first].concat(), stated)
}

/// Whether the stated side equals the worked one, or runs on from its value.
fn comes_to(worked: &[Word], stated: &[Word]) -> bool {
    let read = |words: &[Word]| Side::read(words, words.first()?.place, &mut Vec::new()).ok();
    let (Some(worked), Some(stated)) = (read(worked), read(stated)) else {
        return false;
    };
    let Ok(value) = worked.value else {
        return false;
    };
    stated.tree.value == Some(value) || stated.carries_on_from(value)
}
