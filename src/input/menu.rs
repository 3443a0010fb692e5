//! "Solve or rank this", on a message that was written for people.
//!
//! Talk before and after the cards is passed over. Everything from the first card or number to the last must then read
//! as one question, so that no answer ever comes from part of them.

use std::ops::Range;

use crate::call::{Call, Value};
use crate::core::cards::{
    CardsError, TypedCards, parse_cards, parse_hands, split_board, without_emphasis,
};
use crate::core::hands::{FIVE, Rules};
use crate::core::odds::parse_ranges;
use crate::core::twenty_four::{Puzzle, parse_numbers};
use crate::error::{Error, Result};
use crate::lookup::question::{after_any, before_any};

/// English words that also spell cards.
const LOOKALIKES: [&str; 10] = ["a", "A", "as", "at", "At", "ah", "ad", "ads", "aka", "ta"];
/// What belongs to the cards that it touches.
const BEFORE_CARDS: &str = "[(【:对對一";
const AFTER_CARDS: &str = "])】+:";
const CHINESE_RANKS: &str = "一二三四五六七八九十";
/// How many words are tried when telling how far a message could be read.
const MOST_WORDS: usize = 64;

/// A word of the message, by its place in the text.
struct Word {
    span: Range<usize>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It has a suit, or is a range.
    Cards,
    /// Ranks with no suits, which may be a puzzle's numbers too.
    Ranks,
    /// A number that no card has.
    Number,
    Lookalike,
    Talk,
}

pub fn read(text: &str, poker: &Rules) -> Result<Call> {
    let text = &*without_emphasis(text);
    let words = words(text, poker);
    let has_suits = words.iter().any(|word| word.kind == Kind::Cards);
    let counts = |index: &usize| match words[*index].kind {
        Kind::Cards => true,
        Kind::Ranks => !is_lone_24(text, &words, *index),
        // Beside hands, such a number is money or time.
        Kind::Number => !has_suits,
        Kind::Lookalike | Kind::Talk => false,
    };
    let counted: Vec<usize> = (0..words.len()).filter(counts).collect();
    let (Some(&first), Some(&last)) = (counted.first(), counted.last()) else {
        return Err(Error::NothingToRead);
    };
    let stretch =
        |from: usize, to: usize| widened(text, words[from].span.start..words[to].span.end);

    // A lookalike at either end is tried both as a card and as talk.
    let ranks_are_capitals = text[stretch(first, last)].contains(['A', 'K', 'Q', 'J', 'T']);
    let may_be_card = |index: usize, inner: usize| {
        words.get(index).is_some_and(|word| {
            let is_in_style = !ranks_are_capitals || text[word.span.clone()].starts_with('A');
            word.kind == Kind::Lookalike
                && is_in_style
                && are_listed_together(text, word, &words[inner])
        })
    };
    let earliest = first
        .checked_sub(1)
        .filter(|&before| may_be_card(before, first))
        .unwrap_or(first);
    let latest = if may_be_card(last + 1, last) {
        last + 1
    } else {
        last
    };
    let mut whole_readings = Vec::new();
    for from in earliest..=first {
        for to in last..=latest {
            if let Some(reading) =
                reading(&text[stretch(from, to)], poker).filter(|reading| reading.is_whole)
            {
                whole_readings.push((stretch(from, to), reading.call));
            }
        }
    }
    match &whole_readings[..] {
        [(_, call)] => return Ok(call.clone()),
        [(one, _), .., (other, _)] => {
            let readings = [one, other].map(|span| text[span.clone()].to_owned());
            return Err(Error::TwoReadings(readings));
        }
        [] => {}
    }

    // If it is all cards, but too few or too many, the command says what is wrong with them.
    let everything = stretch(earliest, latest);
    if let Some(reading) = reading(&text[everything.clone()], poker) {
        return Ok(reading.call);
    }
    let beginnings = counted
        .iter()
        .take(MOST_WORDS)
        .rev()
        .map(|&to| stretch(first, to));
    let mut beginnings = beginnings.filter(|span| span.end < stretch(first, last).end);
    match beginnings.find(|span| reading(&text[span.clone()], poker).is_some()) {
        Some(read) => Err(Error::PartlyRead {
            rest: text[read.end..everything.end].trim().to_owned(),
            read: text[read].to_owned(),
        }),
        None => Ok(call("hand", "cards", &text[everything])),
    }
}

struct Reading {
    call: Call,
    /// Whether there is enough to answer.
    is_whole: bool,
}

/// `None` if the text has anything but cards or numbers, and what may stand between them.
fn reading(text: &str, poker: &Rules) -> Option<Reading> {
    let whole = |command, option| {
        Some(Reading {
            call: call(command, option, text),
            is_whole: true,
        })
    };
    let (hands_text, board) = split_board(text);
    let board = parse_cards(board).ok()?;
    let hands = parse_hands(hands_text);
    let numbers = parse_numbers(text).unwrap_or_default();
    let is_puzzle = numbers.len() >= 4 && Puzzle::new(&numbers, 0).is_ok();
    match hands.as_deref() {
        Ok([_, _, ..]) => whole("compare", "hands"),
        Ok([TypedCards::Suited(cards)]) if cards.len() + board.len() >= FIVE => {
            whole("hand", "cards")
        }
        Ok([TypedCards::Suited(_)]) if is_puzzle && is_evenly_spaced(text) => {
            whole("solve", "numbers")
        }
        Ok([TypedCards::Bare(_)]) | Err(_) if is_puzzle => whole("solve", "numbers"),
        Ok([hand]) => Some(Reading {
            call: call("hand", "cards", text),
            is_whole: hand.len() + board.len() >= FIVE,
        }),
        _ if parse_ranges(hands_text, poker).is_ok_and(|ranges| ranges.len() > 1) => {
            whole("odds", "hands")
        }
        _ if !numbers.is_empty() => Some(Reading {
            call: call("solve", "numbers", text),
            is_whole: false,
        }),
        _ => None,
    }
}

fn call(command: &str, option: &str, text: &str) -> Call {
    Call::new(command).with(option, Value::text(text))
}

/// `A♠ 5♥ T♦ K♣` is a puzzle, while `Ah Kh, Qs Qd` is two hands that lack their `vs`.
fn is_evenly_spaced(text: &str) -> bool {
    let commas = text.matches([',', '，', '、']).count();
    let groups = text
        .split([' ', ',', '，', '、'])
        .filter(|group| !group.is_empty())
        .count();
    matches!((groups, commas), (1, 0) | (4, 0 | 3))
}

/// The 24 of "make 24 with 3 3 8 8" is the game's name.
fn is_lone_24(text: &str, words: &[Word], index: usize) -> bool {
    let word = &words[index];
    let neighbours = [index.checked_sub(1), Some(index + 1)];
    let mut neighbours = neighbours.into_iter().filter_map(|other| words.get(other?));
    let is_in_a_list =
        neighbours.any(|other| other.kind != Kind::Talk && are_listed_together(text, word, other));
    &text[word.span.clone()] == "24" && !is_in_a_list
}

/// Whether only spaces and commas stand between two words.
fn are_listed_together(text: &str, one: &Word, other: &Word) -> bool {
    let gap = &text[one.span.end.min(other.span.end)..one.span.start.max(other.span.start)];
    gap.chars()
        .all(|c| c.is_whitespace() || ",，、".contains(c))
}

/// Takes in the brackets and signs that touch a stretch of cards.
fn widened(text: &str, span: Range<usize>) -> Range<usize> {
    let before = text[..span.start].trim_end_matches(|c| BEFORE_CARDS.contains(c));
    let after = text[span.end..].trim_start_matches(|c| AFTER_CARDS.contains(c));
    let wide = &text[before.len()..text.len() - after.len()];
    // A colon belongs to the cards only as part of an emoji's name, and 一 only as part of 一对.
    let has_emoji_names = text[span.clone()].contains(':');
    let start = match text[before.len()..span.start].rfind(':') {
        Some(colon) if !has_emoji_names => before.len() + colon + 1,
        _ => before.len(),
    };
    let end = match text[span.end..before.len() + wide.len()].find(':') {
        Some(colon) if !has_emoji_names => span.end + colon,
        _ => before.len() + wide.len(),
    };
    // A board before the hands is known only by its name.
    let lead = text[..start].trim_end_matches([' ', ':']);
    let name_start = lead.len().saturating_sub("board".len());
    match lead.get(name_start..) {
        Some(name) if name.eq_ignore_ascii_case("board") && text[start..].starts_with('[') => {
            name_start..end
        }
        _ => start..end,
    }
}

fn words(text: &str, poker: &Rules) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let two_characters: String = rest.chars().take(2).collect();
        let (length, kind) = if let Some(length) = range_in_signs(&text[..start], rest) {
            (length, Kind::Cards)
        } else if is_word_character(first) {
            let length = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
            let is_emoji_name =
                text[..start].ends_with(':') && is_suit(&format!(":{}:", &rest[..length]));
            (
                length,
                if is_emoji_name {
                    Kind::Cards
                } else {
                    kind_of(&rest[..length], poker)
                },
            )
        } else if first.is_alphabetic() && is_suit(&two_characters) {
            let after_suit = &rest[two_characters.len()..];
            let after_rank = after_suit.trim_start_matches(|c| CHINESE_RANKS.contains(c));
            (rest.len() - after_rank.len(), Kind::Cards)
        } else {
            start += first.len_utf8();
            continue;
        };
        words.push(Word {
            span: start..start + length,
            kind,
        });
        start += length;
    }
    words
}

/// The length of a `**` or a `15%` at the front of `rest`, if a `vs` or a bracket shows that it is a player's.
fn range_in_signs(before: &str, rest: &str) -> Option<usize> {
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let after = match after_number.strip_prefix('%') {
        Some(after) if rest.starts_with(|c: char| c.is_ascii_digit()) => after,
        _ => rest.strip_prefix('*')?.trim_start_matches('*'),
    };
    let is_a_players = before_any(before.trim_end(), &["vs"]).is_some()
        || after_any(after.trim_start(), &["vs"]).is_some()
        || after.starts_with('(');
    is_a_players.then_some(rest.len() - after.len())
}

/// Chinese has no spaces, so only letters, digits and suit signs run together into words.
fn is_word_character(c: char) -> bool {
    let is_full_width = matches!(c, 'Ａ'..='Ｚ' | 'ａ'..='ｚ');
    c.is_ascii_alphabetic()
        || c.is_numeric()
        || is_full_width
        || "♠♤♥♡❤♦♢◆♣♧\u{fe0e}\u{fe0f}".contains(c)
}

fn is_suit(name: &str) -> bool {
    matches!(parse_cards(&format!("{name}A")), Ok(TypedCards::Suited(cards)) if cards.len() == 1)
}

fn kind_of(word: &str, poker: &Rules) -> Kind {
    if LOOKALIKES.contains(&word) {
        return Kind::Lookalike;
    }
    let is_number = word.chars().all(char::is_numeric);
    // No ordinary word has a digit, a suit sign, or a capital after its first letter.
    let is_unlike_talk =
        word.chars().any(|c| !c.is_alphabetic()) || word.chars().skip(1).any(char::is_uppercase);
    match parse_hands(word).as_deref() {
        Ok([TypedCards::Bare(_)]) => Kind::Ranks,
        // With its suit first, a card can be a word such as "ha".
        Ok([_, ..]) if !is_unlike_talk && word.to_lowercase().starts_with(['s', 'h', 'd', 'c']) => {
            Kind::Lookalike
        }
        Ok([_, ..]) => Kind::Cards,
        _ if is_number && parse_numbers(word).is_ok() => Kind::Number,
        Err(CardsError::Ambiguous(_)) => Kind::Ranks,
        _ if is_number => Kind::Talk,
        _ if parse_ranges(word, poker).is_ok_and(|ranges| !ranges.is_empty()) => Kind::Cards,
        // It is cards with a mistake in them, which must not be passed over.
        Err(CardsError::Duplicate(_) | CardsError::MissingSuit(_) | CardsError::MissingRank(_))
            if is_unlike_talk =>
        {
            Kind::Cards
        }
        Err(CardsError::Stray(place)) if is_unlike_talk && place.index >= 4 => Kind::Cards,
        _ => Kind::Talk,
    }
}
