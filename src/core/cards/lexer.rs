//! Turns a text about cards into tokens.

use winnow::ascii::digit1;
use winnow::combinator::{alt, not, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::{Location, Stream};
use winnow::token::{any, one_of, take_while};

use super::{CardsError, RangeToken, Rank, Suit, without_emphasis};
use crate::core::typed::{Input, MAX_TEXT, Place, Typed, fold};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Rank(Rank),
    /// `s`, `h`, `d` or `c`, which belongs to just one rank.
    SuitLetter(Suit),
    /// A symbol or a name, which may stand on either side.
    SuitSign(Suit),
    Space,
    Comma,
    Quote,
    Open,
    Close,
    Versus,
    /// `对` or `對`, which means "pair" before a rank and "versus" between two hands.
    PairOrVersus,
    /// `一对` or `一對`, which can only mean "pair".
    Pair,
    /// `Board`, or the name of a street.
    Label,
    Random,
    /// A `*` that is no Markdown.
    AnyCard,
    /// Only a text of ranges has these.
    Range(RangeToken),
    Other(char),
}

impl Token {
    /// Whether it only spaces cards out.
    pub fn is_gap(self) -> bool {
        matches!(
            self,
            Self::Space | Self::Comma | Self::Quote | Self::Open | Self::Close
        )
    }

    /// Whether it can stand before a rank to make a pair of it.
    pub fn is_pair_mark(self) -> bool {
        matches!(self, Self::Pair | Self::PairOrVersus)
    }
}

/// A token, and where it was typed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub token: Token,
    pub place: Place,
}

const SPADES: &[&str] = &["♠", "♤", ":spades:", ":spade:", "黑桃"];
const HEARTS: &[&str] = &[
    "♥", "♡", "❤", ":hearts:", ":heart:", "红心", "紅心", "红桃", "紅桃", "愛心", "爱心",
];
const DIAMONDS: &[&str] = &[
    "♦",
    "♢",
    "◆",
    ":diamonds:",
    ":diamond:",
    "方块",
    "方塊",
    "方片",
    "紅磚",
    "红砖",
];
const CLUBS: &[&str] = &["♣", "♧", ":clubs:", ":club:", "梅花", "草花"];
const SUIT_SIGNS: [(Suit, &[&str]); 4] = [
    (Suit::Spades, SPADES),
    (Suit::Hearts, HEARTS),
    (Suit::Diamonds, DIAMONDS),
    (Suit::Clubs, CLUBS),
];
const VERSUS: &[&str] = &["versus", "vs.", "vs", "v.s.", "|", ";"];
const PAIR_OR_VERSUS: &[&str] = &["對", "对"];
const PAIR: &[&str] = &["一對", "一对"];
const RANDOM: &[&str] = &["random", "随机", "隨機"];
/// Labels that come along from a hand history.
const LABELS: &[&str] = &["board", "flop", "turn", "river", "公共牌", "公牌"];
/// A hand history has these on both sides of a street's name.
const HEADING_MARK: &str = "***";
const ON: &str = "on";
const CHINESE_NUMERALS: &str = "一二三四五六七八九十";

pub(crate) fn words(text: &str) -> Result<Vec<Word>, CardsError> {
    words_with(text, MAX_TEXT, |_| None)
}

/// Reads a text of up to `limit` characters. At each place, `special` has the first try: given the
/// rest of the folded text, it may return a token and the text after it.
pub(super) fn words_with(
    text: &str,
    limit: usize,
    special: impl Fn(&str) -> Option<(Token, &str)>,
) -> Result<Vec<Word>, CardsError> {
    let typed = Typed::new(&without_emphasis(text), limit).ok_or(CardsError::TooLong)?;
    let mut input = typed.input();
    let mut words = Vec::new();
    let mut has_begun = false;
    while !input.is_empty() {
        let start = input.current_token_start();
        let place = typed.place(start);
        has_begun |= words.last().is_some_and(|word: &Word| !word.token.is_gap());
        if let Some((token, rest)) = special(&typed.text()[start..]) {
            input.next_slice(input.len() - rest.len());
            words.push(Word { token, place });
        } else if !has_begun && starts_with_on(&input) {
            // `on` is a label only in front of a board, so that it never joins a hand to one.
            let _ = (ON, label_ending).parse_next(&mut input);
            let token = Token::Label;
            words.push(Word { token, place });
        } else if let Some(rest) = after_heading(&input) {
            input.next_slice(input.len() - rest.len());
            let token = Token::Label;
            words.push(Word { token, place });
        } else if let Ok(digits) = digit1::<_, EmptyError>.parse_next(&mut input) {
            read_digits(digits, |offset| typed.place(start + offset), &mut words)?;
        } else if let Ok(rank) = chinese_court(&mut input) {
            // As with digits, `九十二` may end in a queen, or in a ten and a two.
            if typed.text()[..start].ends_with(|c| CHINESE_NUMERALS.contains(c)) {
                return Err(CardsError::Ambiguous(place));
            }
            let token = Token::Rank(rank);
            words.push(Word { token, place });
        } else if let Ok(token) = token(&mut input) {
            words.push(Word { token, place });
        }
    }
    Ok(words)
}

/// The byte offset of the first word that begins a board: a label, or `on` as a whole word.
pub(super) fn board_start(text: &str) -> Option<usize> {
    let folded: String = text.chars().map(fold).collect();
    let mut is_inside_word = false;
    for ((offset, _), (folded_offset, c)) in text.char_indices().zip(folded.char_indices()) {
        let rest = &folded[folded_offset..];
        let is_label = LABELS.iter().any(|label| rest.starts_with(label));
        if is_label || after_heading(rest).is_some() || !is_inside_word && starts_with_on(rest) {
            return Some(offset);
        }
        is_inside_word = joins_word(c);
    }
    None
}

/// The folded text after the `*** FLOP ***` that it begins with.
fn after_heading(folded: &str) -> Option<&str> {
    let inside = folded.strip_prefix(HEADING_MARK)?.trim_start();
    let rest = LABELS.iter().find_map(|label| inside.strip_prefix(label))?;
    rest.trim_start().strip_prefix(HEADING_MARK)
}

fn starts_with_on(folded: &str) -> bool {
    folded
        .strip_prefix(ON)
        .is_some_and(|rest| !rest.starts_with(joins_word))
}

/// Whether a character makes one word with the letter beside it. Chinese characters do not, since
/// Chinese is written without spaces.
fn joins_word(c: char) -> bool {
    const FIRST_CJK: char = '\u{2e80}';
    c.is_alphanumeric() && c < FIRST_CJK
}

fn label_ending<'a>(input: &mut Input<'a>) -> winnow::Result<&'a str, EmptyError> {
    take_while(0.., [' ', ':']).parse_next(input)
}

fn token(input: &mut Input<'_>) -> winnow::Result<Token, EmptyError> {
    let label = (any_of(LABELS), label_ending);
    let single = any.map(|found| match found {
        ' ' | '`' => Token::Space,
        '*' => Token::AnyCard,
        ',' => Token::Comma,
        '\'' | '"' | '‘' | '’' | '“' | '”' | '「' | '」' => Token::Quote,
        '[' | '(' | '{' => Token::Open,
        ']' | ')' | '}' => Token::Close,
        _ => Rank::from_letter(found)
            .or_else(|| Rank::from_number(chinese_value(found)?))
            .map_or(Token::Other(found), Token::Rank),
    });
    alt((
        any_of(VERSUS).value(Token::Versus),
        any_of(PAIR_OR_VERSUS).value(Token::PairOrVersus),
        any_of(PAIR).value(Token::Pair),
        any_of(RANDOM).value(Token::Random),
        label.value(Token::Label),
        suit_sign.map(Token::SuitSign),
        suit_letter.map(Token::SuitLetter),
        single,
    ))
    .parse_next(input)
}

fn chinese_value(numeral: char) -> Option<u32> {
    let index = CHINESE_NUMERALS.chars().position(|own| own == numeral)?;
    Some(index as u32 + 1)
}

/// Reads `十一`, `十二` or `十三`, and nothing if it is none of them.
fn chinese_court(input: &mut Input<'_>) -> winnow::Result<Rank, EmptyError> {
    let court = any.verify_map(|numeral| Rank::from_number(10 + chinese_value(numeral)?));
    opt(preceded('十', court))
        .parse_next(input)?
        .ok_or(EmptyError)
}

/// Reads digits that count 1 to 13 as one card. Any other digits are a card each, except `10`.
fn read_digits(
    digits: &str,
    place: impl Fn(usize) -> Place,
    words: &mut Vec<Word>,
) -> Result<(), CardsError> {
    let mut offset = 0;
    while offset < digits.len() {
        let length = match &digits.as_bytes()[offset..] {
            [b'1', b'0', ..] => 2,
            [b'1', b'1'..=b'3'] if offset == 0 => 2,
            [b'1', b'1'..=b'3', ..] => return Err(CardsError::Ambiguous(place(offset))),
            _ => 1,
        };
        let rank = digits[offset..offset + length]
            .parse()
            .ok()
            .and_then(Rank::from_number);
        let place = place(offset);
        let token = Token::Rank(rank.ok_or(CardsError::Stray(place))?);
        words.push(Word { token, place });
        offset += length;
    }
    Ok(())
}

pub(crate) fn suit_sign(input: &mut Input<'_>) -> winnow::Result<Suit, EmptyError> {
    for (suit, signs) in SUIT_SIGNS {
        let variation_selector = opt(one_of(['\u{fe0e}', '\u{fe0f}']));
        if (any_of(signs), variation_selector)
            .parse_next(input)
            .is_ok()
        {
            return Ok(suit);
        }
    }
    Err(EmptyError)
}

/// The folded text after the suit sign that it begins with.
pub(crate) fn after_suit_sign(text: &str) -> Option<&str> {
    let mut input = Input::new(text);
    suit_sign(&mut input).ok()?;
    Some(&text[input.current_token_start()..])
}

pub(crate) fn suit_letter(input: &mut Input<'_>) -> winnow::Result<Suit, EmptyError> {
    preceded(not(any_of(LABELS)), any.verify_map(Suit::from_letter)).parse_next(input)
}

fn any_of<'a>(texts: &'static [&'static str]) -> impl Parser<Input<'a>, (), EmptyError> {
    move |input: &mut Input<'a>| {
        let mut text = *texts
            .iter()
            .find(|text| input.starts_with(**text))
            .ok_or(EmptyError)?;
        text.parse_next(input).map(drop)
    }
}
