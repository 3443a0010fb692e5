//! Numbers in digits: whole, with thousands, with decimals, or raised.

use std::borrow::Cow;

use super::Lexer;
use crate::core::twenty_four::numbers::{OVERFLOW, has_leading_zero};
use crate::core::twenty_four::word::{SUPERSCRIPTS, Symbol};
use crate::core::twenty_four::{Flaw, Op};

const GROUP: usize = 3;

impl<'a> Lexer<'a> {
    pub(super) fn read_number(&mut self) {
        let start = self.offset();
        let whole = self.read_whole();
        if has_leading_zero(&whole) {
            // `08` may be glued together from a 0 and an 8.
            self.push(Symbol::Illegal(Flaw::Stray), start);
        } else if let Some(after_point) = self.rest.strip_prefix('.')
            && after_point.starts_with(is_digit)
        {
            let point = self.offset();
            let (part, rest) = split_digits(after_point);
            self.rest = rest;
            let digits = [&whole, part].concat().parse().unwrap_or(OVERFLOW);
            let decimals = u8::try_from(part.len()).unwrap_or(u8::MAX);
            self.push(Symbol::Decimal { digits, decimals }, point);
        } else {
            self.push(Symbol::Number(whole.parse().unwrap_or(OVERFLOW)), start);
        }
    }

    /// Reads digits, and passes over the commas that this reading takes to part thousands.
    fn read_whole(&mut self) -> Cow<'a, str> {
        let mut whole = Cow::Borrowed(self.read_digits());
        while self.rest.starts_with(',')
            && let Some(grouping) = digits_around(self.typed.text(), self.offset())
            && self.style.grouped.contains(&grouping)
        {
            self.skip(",");
            whole += self.read_digits();
        }
        whole
    }

    fn read_digits(&mut self) -> &'a str {
        let (digits, rest) = split_digits(self.rest);
        self.rest = rest;
        digits
    }

    /// Reads a raised exponent, which uses up a number as any other does.
    pub(super) fn read_superscript(&mut self) {
        let start = self.offset();
        self.push(Symbol::Op(Op::Power), start);
        if self.skip("⁻") {
            self.push(Symbol::Op(Op::Sub), start);
        }
        let first_digit = self.offset();
        let mut exponent = None;
        while let Some(raised) = self.rest.chars().next()
            && let Some(digit) = SUPERSCRIPTS.chars().position(|known| known == raised)
        {
            let tens = exponent.unwrap_or(0_u32).saturating_mul(10);
            exponent = Some(tens.saturating_add(digit as u32));
            self.rest = &self.rest[raised.len_utf8()..];
        }
        let missing = Symbol::Illegal(Flaw::NumberExpected);
        match exponent {
            Some(exponent) => self.push(Symbol::Number(exponent), first_digit),
            None => self.push(missing, start),
        }
    }
}

/// A comma with its digits, if it could part thousands: up to three before it, and three after.
pub(in crate::core::twenty_four) fn digits_around(text: &str, comma: usize) -> Option<&str> {
    let start = text[..comma].trim_end_matches(is_digit).len();
    let (after, _) = split_digits(&text[comma + 1..]);
    let is_grouped = (1..=GROUP).contains(&(comma - start)) && after.len() == GROUP;
    is_grouped.then(|| &text[start..=comma + GROUP])
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Parts the digits at the front of a text from the rest of it.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()))
}
