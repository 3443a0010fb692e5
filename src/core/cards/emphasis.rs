//! Tells the stars of Markdown's `**AsAh**` from those of `AsAh vs **`, which stand for cards.

use std::borrow::Cow;
use std::ops::Range;

/// Markdown has italics, bold, and both at once.
const MOST_STARS: usize = 3;
/// Emphasised text cannot begin with these, so `**|**` is two unknown hands.
const ENDINGS: &str = "|;,)]}；，、）】";

/// The byte offsets of the stars on each side of some emphasised text.
pub(super) struct Emphasis {
    pub opening: Range<usize>,
    pub closing: Range<usize>,
}

/// The text with a space for each star that makes something bold or italic.
///
/// ```
/// use suanpai::core::cards::without_emphasis;
/// assert_eq!(without_emphasis("**AsAh** vs **"), "  AsAh   vs **");
/// ```
pub fn without_emphasis(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(text);
    for Emphasis { opening, closing } in emphases(text) {
        let spaces = " ".repeat(opening.len());
        plain.to_mut().replace_range(opening, &spaces);
        plain.to_mut().replace_range(closing, &spaces);
    }
    plain
}

/// Each two like runs of stars that cling to the text between them, in order.
pub(super) fn emphases(text: &str) -> Vec<Emphasis> {
    let mut emphases = Vec::new();
    let mut open: Option<Range<usize>> = None;
    let mut end = 0;
    while let Some(distance) = text[end..].find('*') {
        let start = end + distance;
        end = text.len() - text[start..].trim_start_matches('*').len();
        let run = start..end;
        let closes = |opening: &mut Range<usize>| {
            opening.len() == run.len() && !text[..start].ends_with(char::is_whitespace)
        };
        if let Some(opening) = open.take_if(closes) {
            let closing = run;
            emphases.push(Emphasis { opening, closing });
        } else if open.is_none() && run.len() <= MOST_STARS && can_open(text, &run) {
            open = Some(run);
        }
    }
    emphases
}

/// Stars that cling to a card before them, as in `AsAh**vs KdKc**`, belong to that hand.
fn can_open(text: &str, run: &Range<usize>) -> bool {
    let before = &text[..run.start];
    let after = &text[run.end..];
    let is_versus = |word: Option<&str>| word.is_some_and(|word| word.eq_ignore_ascii_case("vs"));
    let follows_versus = is_versus(before.get(before.len().saturating_sub(2)..));
    let follows_card = before.ends_with(ends_card) && !follows_versus;
    let precedes_text = after.starts_with(|c: char| !c.is_whitespace() && !ENDINGS.contains(c));
    // In `**vsAsAh` the stars are a hand, and in `**vs**` they are bold.
    let precedes_versus = is_versus(after.get(..2)) && !after[2..].starts_with('*');
    precedes_text && !follows_card && !precedes_versus
}

/// The last of these makes an emoji of the suit before it.
fn ends_card(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '♠'..='♧' | '\u{fe0f}')
}
