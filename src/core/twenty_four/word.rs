//! The pieces that an answer is made of.

use super::numbers::OVERFLOW;
use super::{Flaw, Fraction, Op, Refusal, Unary};
use crate::core::Place;

/// The raised digits, from 0 to 9.
pub(super) const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// The arrows that are one character.
pub(super) const ARROWS: [char; 6] = ['→', '⇒', '⟶', '➡', '➔', '➜'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symbol {
    Number(u32),
    /// `4.8` has the digits 48 and one decimal. Its place is that of its point.
    Decimal {
        digits: u32,
        decimals: u8,
    },
    Op(Op),
    Unary(Unary),
    Open,
    Close,
    Equals,
    /// A comma, a new line or an end of LaTeX. It parts steps, and may break up a lone expression.
    Comma,
    /// A semicolon, a full stop or their like, which can only end a step.
    Stop,
    /// An arrow, which parts steps unless a reading makes an `=` of it.
    Arrow,
    /// A character that no answer may have, and why not.
    Illegal(Flaw),
}

/// A symbol, and where it was typed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    pub symbol: Symbol,
    pub place: Place,
    pub follows_space: bool,
}

/// A number as it was typed, which may be of any size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Literal {
    pub digits: u32,
    /// How many of the digits stand after the point.
    pub decimals: u8,
    pub place: Place,
}

impl Symbol {
    pub fn is_break(self) -> bool {
        matches!(self, Self::Comma | Self::Stop | Self::Arrow)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_) | Self::Decimal { .. })
    }

    /// Whether a value with no minus can begin with it.
    pub fn begins_operand(self) -> bool {
        self.is_number() || matches!(self, Self::Open | Self::Unary(Unary::Root))
    }

    /// Whether a value can end with it.
    pub fn ends_value(self) -> bool {
        self.is_number() || matches!(self, Self::Close | Self::Unary(Unary::Factorial))
    }
}

impl Word {
    pub fn literal(self) -> Option<Literal> {
        let (digits, decimals) = match self.symbol {
            Symbol::Number(digits) => (digits, 0),
            Symbol::Decimal { digits, decimals } => (digits, decimals),
            _ => return None,
        };
        Some(Literal {
            digits,
            decimals,
            place: self.place,
        })
    }

    pub fn is_equals(&self) -> bool {
        self.symbol == Symbol::Equals
    }

    pub fn is_minus(&self) -> bool {
        self.symbol == Symbol::Op(Op::Sub)
    }

    /// Whether it is part of an exponent such as that of `2³`.
    pub fn is_raised(self) -> bool {
        SUPERSCRIPTS.contains(self.place.found)
    }

    /// Whether it is the stroke of a fraction, rather than `÷` or another sign for division.
    pub fn is_slash(self) -> bool {
        self.symbol == Symbol::Op(Op::Div) && "/／∕⁄".contains(self.place.found)
    }
}

impl Literal {
    pub fn value(self) -> Result<Fraction, Refusal> {
        10_i128
            .checked_pow(self.decimals.into())
            .filter(|_| self.digits != OVERFLOW)
            .and_then(|scale| Fraction::reduced(self.digits.into(), scale))
            .ok_or(Refusal::Syntax(Flaw::TooLarge, self.place))
    }
}

/// Whether the words are a way to write one value: `4`, `−4`, `4.8` or `24/5`.
pub(super) fn is_one_value(words: &[Word]) -> bool {
    match words {
        [number] => number.symbol.is_number(),
        [minus, rest @ ..] if minus.is_minus() => is_one_value(rest),
        [top, slash, bottom] => {
            top.symbol.is_number() && slash.is_slash() && bottom.symbol.is_number()
        }
        _ => false,
    }
}

/// The words after the last `=`, if they are one value.
pub(super) fn result_of(words: &[Word]) -> Option<&[Word]> {
    let equals = words.iter().rposition(Word::is_equals)?;
    Some(&words[equals + 1..]).filter(|result| is_one_value(result))
}

/// Whether the words end as a finished step does.
pub(super) fn ends_in_result(words: &[Word]) -> bool {
    result_of(words).is_some()
}

/// Writes the words of an expression in the usual signs. A fraction keeps its stroke.
pub(super) fn spell(words: &[Word]) -> String {
    let mut text = String::new();
    let mut follows_value = false;
    for word in words {
        match word.symbol {
            Symbol::Number(number) => text += &number.to_string(),
            Symbol::Decimal { digits, decimals } => {
                let decimals = usize::from(decimals);
                text += &format!("{digits:0width$}", width = decimals + 1);
                text.insert(text.len() - decimals, '.');
            }
            Symbol::Op(_) if word.is_slash() => text.push('/'),
            Symbol::Op(Op::Power) => text += Op::Power.symbol(),
            Symbol::Unary(unary) => text += unary.symbol(),
            Symbol::Op(op) if follows_value => text += &format!(" {} ", op.symbol()),
            Symbol::Op(op) => text += op.symbol(),
            Symbol::Open => text.push('('),
            Symbol::Close => text.push(')'),
            Symbol::Equals | Symbol::Comma | Symbol::Stop | Symbol::Arrow | Symbol::Illegal(_) => {}
        }
        follows_value = word.symbol.ends_value();
    }
    text
}
