//! The words of a text about cards.

use winnow::ascii::digit1;
use winnow::combinator::{alt, not, opt, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::Location;
use winnow::token::{any, one_of, take_while};

use super::{CardsError, Rank, Suit};
use crate::core::typed::{Input, Place, Typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Rank(Rank),
    /// `s`, `h`, `d` or `c`, which only ever follows its rank.
    SuitLetter(Suit),
    /// A symbol or a name, which may stand on either side.
    SuitSign(Suit),
    Space,
    Comma,
    Open,
    Close,
    Versus,
    /// `Board`, or the name of a street.
    Label,
    Random,
    Other(char),
}

pub(crate) type Word = (Token, Place);

const SUIT_SIGNS: [(Suit, &[&str]); 4] = [
    (Suit::Spades, &["♠", "♤", ":spades:", "黑桃"]),
    (
        Suit::Hearts,
        &[
            "♥", "♡", "❤", ":hearts:", ":heart:", "红心", "紅心", "红桃", "紅桃", "愛心", "爱心",
        ],
    ),
    (
        Suit::Diamonds,
        &[
            "♦",
            "♢",
            "◆",
            ":diamonds:",
            "方块",
            "方塊",
            "方片",
            "紅磚",
            "红砖",
        ],
    ),
    (Suit::Clubs, &["♣", "♧", ":clubs:", "梅花", "草花"]),
];
const VERSUS: &[&str] = &["versus", "vs.", "vs", "v.s.", "|", ";", "對", "对"];
const RANDOM: &[&str] = &["random", "随机", "隨機"];
/// Labels that come along from a hand history.
pub(super) const LABELS: &[&str] = &["board", "flop", "turn", "river", "公共牌", "公牌"];

pub(crate) fn words(typed: &Typed) -> Result<Vec<Word>, CardsError> {
    let (mut input, mut words) = (typed.input(), Vec::new());
    while !input.is_empty() {
        let start = input.current_token_start();
        if let Ok(digits) = digit1::<_, EmptyError>.parse_next(&mut input) {
            read_digits(digits, |offset| typed.place(start + offset), &mut words)?;
        } else if let Ok(token) = token(&mut input) {
            words.push((token, typed.place(start)));
        }
    }
    Ok(words)
}

fn token(input: &mut Input<'_>) -> winnow::Result<Token, EmptyError> {
    let label = (any_of(LABELS), take_while(0.., [' ', ':', '*']));
    let single = any.map(|found| match found {
        ' ' | '`' | '*' => Token::Space,
        ',' => Token::Comma,
        '[' | '(' => Token::Open,
        ']' | ')' => Token::Close,
        _ => Rank::from_letter(found).map_or(Token::Other(found), Token::Rank),
    });
    alt((
        any_of(VERSUS).value(Token::Versus),
        any_of(RANDOM).value(Token::Random),
        label.value(Token::Label),
        suit_sign.map(Token::SuitSign),
        suit_letter.map(Token::SuitLetter),
        single,
    ))
    .parse_next(input)
}

/// Digits that count 1 to 13 are one card. Any others are a card each, but for `10`.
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
        words.push((
            Token::Rank(rank.ok_or_else(|| CardsError::Stray(place(offset)))?),
            place(offset),
        ));
        offset += length;
    }
    Ok(())
}

pub(crate) fn suit_sign(input: &mut Input<'_>) -> winnow::Result<Suit, EmptyError> {
    let variation_selector = || opt(one_of(['\u{fe0e}', '\u{fe0f}']));
    SUIT_SIGNS
        .iter()
        .find_map(|&(suit, signs)| {
            terminated(any_of(signs), variation_selector())
                .value(suit)
                .parse_next(input)
                .ok()
        })
        .ok_or(EmptyError)
}

pub(crate) fn suit_letter(input: &mut Input<'_>) -> winnow::Result<Suit, EmptyError> {
    (not(any_of(LABELS)), any.verify_map(Suit::from_letter))
        .map(|((), suit)| suit)
        .parse_next(input)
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
