//! No reader drops a character: changing or adding a meaningful one changes the reading, or is refused.

mod answers;
mod cards;
mod numbers;
mod ranges;

use std::fmt::Debug;

use proptest::prelude::*;

/// A text with one character added or changed.
struct Edit<'a> {
    before: &'a str,
    /// The character that was there, if this is a change.
    old: Option<char>,
    new: char,
    after: &'a str,
}

impl Edit<'_> {
    fn text(&self) -> String {
        format!("{}{}{}", self.before, self.new, self.after)
    }
}

/// Every way to add one of these characters to a text, or to change one of them into another.
fn edits<'a>(text: &'a str, meaningful: &str) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
        let (before, after) = text.split_at(offset);
        let next = after.chars().next();
        for new in meaningful.chars() {
            edits.push(Edit {
                before,
                old: None,
                new,
                after,
            });
            if let Some(old) = next.filter(|&old| old != new && meaningful.contains(old)) {
                let after = &after[old.len_utf8()..];
                edits.push(Edit {
                    before,
                    old: Some(old),
                    new,
                    after,
                });
            }
        }
    }
    edits
}

/// Fails if an edit leaves the reading as it was, unless `is_synonym` knows it for another spelling.
/// A text that is refused has no reading to keep, and another is drawn in its place.
fn check_edits<Reading: PartialEq + Debug>(
    text: &str,
    meaningful: &str,
    read: impl Fn(&str) -> Option<Reading>,
    is_synonym: impl Fn(&Edit<'_>) -> bool,
) -> Result<(), TestCaseError> {
    let reading = read(text);
    prop_assume!(reading.is_some());
    for edit in edits(text, meaningful) {
        let edited = edit.text();
        let is_dropped = read(&edited) == reading && !is_synonym(&edit);
        prop_assert!(
            !is_dropped,
            "{edited:?} reads as {text:?} does: {reading:?}"
        );
    }
    Ok(())
}
