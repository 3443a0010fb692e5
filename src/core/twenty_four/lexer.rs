//! Turns the text of an answer into symbols.

use winnow::combinator::{alt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of};

use super::{Flaw, Op, numbers};
use crate::core::cards::suit_sign;
use crate::core::typed::{Input, Place, Typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symbol {
    Number(u32),
    Op(Op),
    Open,
    Close,
    Equals,
    /// A character that no answer may have, and why not.
    Illegal(Flaw),
}

/// A symbol, and where it was typed.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub symbol: Symbol,
    pub place: Place,
}

/// A number as it was typed, which may be of any size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Literal {
    pub value: u32,
    pub place: Place,
}

impl Word {
    pub fn literal(self) -> Option<Literal> {
        match self.symbol {
            Symbol::Number(value) => Some(Literal {
                value,
                place: self.place,
            }),
            _ => None,
        }
    }
}

/// Reads all of the text. That cannot fail, since any character is at least an illegal symbol.
pub(super) fn words(typed: &Typed) -> Vec<Word> {
    let word = symbol.with_span().map(|(symbol, span)| Word {
        symbol,
        place: typed.place(span.start),
    });
    preceded(filler, repeat(0.., terminated(word, filler)))
        .parse(typed.input())
        .unwrap_or_default()
}

fn symbol(input: &mut Input<'_>) -> winnow::Result<Symbol, EmptyError> {
    let sign = any.map(|sign| match sign {
        '+' | '➕' => Symbol::Op(Op::Add),
        '-' | '−' | '–' | '—' | '‐' | '➖' => Symbol::Op(Op::Sub),
        '*' | 'x' | '×' | '✕' | '✖' | '·' | '⋅' | '∗' | '•' => Symbol::Op(Op::Mul),
        '/' | '÷' | '∕' | '⁄' | '➗' => Symbol::Op(Op::Div),
        '(' | '[' | '{' => Symbol::Open,
        ')' | ']' | '}' => Symbol::Close,
        '=' => Symbol::Equals,
        '^' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '√' => Symbol::Illegal(Flaw::Power),
        '!' => Symbol::Illegal(Flaw::Factorial),
        '.' => Symbol::Illegal(Flaw::Decimal),
        _ => Symbol::Illegal(Flaw::Stray),
    });
    alt((
        numbers::number.map(Symbol::Number),
        "\\*".value(Symbol::Op(Op::Mul)),
        sign,
    ))
    .parse_next(input)
}

/// Skips spaces, suits, the commas of RPN, and the backticks and spoiler bars of Markdown.
fn filler(input: &mut Input<'_>) -> winnow::Result<(), EmptyError> {
    let mark = one_of([' ', ',', '`', '\u{fe0f}']);
    repeat(0.., alt((mark.void(), "||".void(), suit_sign.void()))).parse_next(input)
}
