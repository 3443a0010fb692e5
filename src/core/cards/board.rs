//! Finds a board in the same text as the hands.

use super::emphasis::{Emphasis, emphases};
use super::lexer::board_start;
use super::{Token, Word, cards_of, range_words};

const FULL_BOARD: usize = 5;

/// Parts a text into its hands and its board. A board follows the hands after `on` or a label such
/// as `Board` or `flop`, or it comes first, with its label and in brackets.
///
/// ```
/// use suanpai::core::cards::split_board;
/// assert_eq!(split_board("[Ah Kd] [Qs Qc] Board [2c 7d 9h]"), ("[Ah Kd] [Qs Qc] ", "Board [2c 7d 9h]"));
/// assert_eq!(split_board("AhKh vs QsQd on Kd7s2h"), ("AhKh vs QsQd ", "on Kd7s2h"));
/// assert_eq!(split_board("Board [2c 7d 9h] AhKd vs QsQc"), ("AhKd vs QsQc", "Board [2c 7d 9h]"));
/// ```
pub fn split_board(text: &str) -> (&str, &str) {
    let Some(mut start) = board_start(text) else {
        return (text, "");
    };
    // Stars that were parted from their partners would be taken for cards.
    let has_label = |own: &Emphasis| (own.opening.end..own.closing.start).contains(&start);
    if let Some(Emphasis { opening, closing }) = emphases(text).into_iter().find(has_label) {
        if text[..opening.start].trim().is_empty() && text[closing.end..].trim().is_empty() {
            return split_board(&text[opening.end..closing.start]);
        }
        if opening.end == start {
            start = opening.start;
        }
    }
    if let Some(end) = leading_board_end(text) {
        let (board, rest) = text.split_at(end);
        let hands = rest.trim_start_matches(|c: char| c.is_whitespace() || ":：,，".contains(c));
        if !hands.is_empty() {
            return (hands, board);
        }
    }
    text.split_at(start)
}

/// The byte offset after a board that begins the text. Its turn and river may each have their own
/// brackets, which cannot be taken for a hand since they hold one card.
fn leading_board_end(text: &str) -> Option<usize> {
    let words = range_words(text).ok()?;
    let first = words.iter().find(|word| word.token != Token::Space)?;
    if first.token != Token::Label {
        return None;
    }
    let mut count = 0;
    let mut last_bracket = None;
    for piece in words.split_inclusive(|word| word.token == Token::Close) {
        match bracketed_count(piece) {
            Some(more) if count == 0 || more == 1 && count < FULL_BOARD => count += more,
            _ => break,
        }
        last_bracket = piece.last();
    }
    let (offset, bracket) = text.char_indices().nth(last_bracket?.place.index)?;
    let end = offset + bracket.len_utf8();
    let mut closings = emphases(text).into_iter().map(|own| own.closing);
    let bold_ending = closings.find(|closing| closing.start == end);
    Some(bold_ending.map_or(end, |closing| closing.end))
}

/// How many cards are in brackets, if no more than labels and gaps come before those.
fn bracketed_count(piece: &[Word]) -> Option<usize> {
    let open = piece.iter().position(|word| word.token == Token::Open)?;
    let is_blank = |word: &Word| word.token == Token::Label || word.token.is_gap();
    if !piece[..open].iter().all(is_blank) || piece.last()?.token != Token::Close {
        return None;
    }
    Some(cards_of(&piece[open..]).ok()?.len())
}
