//! The words that people put before an answer or a step. The text here is already folded.

use super::word::ARROWS;

/// These are labels even with no colon. Of two that begin alike, the longer comes first.
const PHRASES: &[&str] = &[
    "the answer is",
    "answer is",
    "answer",
    "答案是",
    "答案为",
    "答案為",
    "答案",
];
/// These may have a number before their colon, which anywhere else would be divided.
const NUMBERED: &[&str] = &["step", "步骤", "步驟"];
/// An expression may have these letters, so they alone make no label: `K:A` is a division.
const EXPRESSION_LETTERS: &str = "atjqkxх加上减減去乘除以ー黑红紅桃心方块塊片梅花";
const MOST_LETTERS: usize = 30;

/// The text after the label that it begins with, such as `Answer:`, `Step 2:` or `2. `.
pub(super) fn after_label(text: &str) -> Option<&str> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return after_list_number(text);
    }
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    after_words_and_colon(text)
        .or_else(|| after_step_number(text))
        .or_else(|| after_any(text, PHRASES))
}

fn after_list_number(text: &str) -> Option<&str> {
    let rest = text[1..].strip_prefix(". ")?;
    // With nothing after it, the digit is the end of a sentence.
    let has_step = rest.contains('=') || rest.contains("->") || rest.contains(ARROWS);
    has_step.then_some(rest)
}

fn after_words_and_colon(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_alphabetic() || " '’".contains(c));
    let label = &text[..text.len() - rest.len()];
    let is_talk = label.contains(|c: char| c.is_alphabetic() && !EXPRESSION_LETTERS.contains(c));
    if !is_talk || label.chars().count() > MOST_LETTERS {
        return None;
    }
    // The label may be bold while its colon is not.
    let has_colon = rest.starts_with(':') || rest.starts_with("**:");
    has_colon.then(|| rest.strip_prefix(':').unwrap_or(rest))
}

fn after_step_number(text: &str) -> Option<&str> {
    after_any(text, NUMBERED)?
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ')
        .strip_prefix(':')
}

fn after_any<'a>(text: &'a str, beginnings: &[&str]) -> Option<&'a str> {
    beginnings.iter().find_map(|start| text.strip_prefix(start))
}
