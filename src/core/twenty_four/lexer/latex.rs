//! The LaTeX that people paste.

use super::Lexer;
use crate::core::twenty_four::word::Symbol;
use crate::core::twenty_four::{Flaw, Op, Unary};

impl Lexer<'_> {
    /// Reads up to the matching brace, so that a `\frac` knows where each of its halves ends.
    pub(super) fn read_braces(&mut self) {
        self.push(Symbol::Open, self.offset());
        self.skip("{");
        while !self.rest.is_empty() {
            let start = self.offset();
            if self.skip("}") {
                return self.push(Symbol::Close, start);
            }
            self.read();
        }
    }

    /// Reads a backslash and what it names. Markdown's `\*` is read here too.
    pub(super) fn read_latex(&mut self) {
        let start = self.offset();
        self.skip("\\");
        let rest = self
            .rest
            .trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let length = match self.rest.len() - rest.len() {
            0 => rest.chars().next().map_or(0, char::len_utf8),
            letters => letters,
        };
        let (name, rest) = self.rest.split_at(length);
        self.rest = rest;
        let symbol = match name {
            "times" | "cdot" | "ast" | "*" => Symbol::Op(Op::Mul),
            "div" => Symbol::Op(Op::Div),
            "{" => Symbol::Open,
            "}" => Symbol::Close,
            "(" | ")" | "[" | "]" | "\\" | "quad" | "qquad" => Symbol::Comma,
            "to" | "rightarrow" | "implies" => Symbol::Arrow,
            "checkmark" => Symbol::Stop,
            // `\sqrt[3]{8}` is a cube root, which no rules have.
            "sqrt" if rest.starts_with('[') => Symbol::Illegal(Flaw::Stray),
            "sqrt" => Symbol::Unary(Unary::Root),
            "frac" | "dfrac" | "tfrac" | "cfrac" => return self.read_fraction(start),
            "left" | "right" | "big" | "bigl" | "bigr" | "bigg" | "biggl" | "biggr" => return,
            "boxed" | "mathbf" | "displaystyle" | "," | ";" | ":" | "!" | " " => return,
            "begin" | "end" if self.skip_environment() => Symbol::Comma,
            _ => Symbol::Illegal(Flaw::Stray),
        };
        self.push(symbol, start);
    }

    /// Passes over a name such as `{align*}`, if that comes next.
    fn skip_environment(&mut self) -> bool {
        let Some(name) = self.rest.strip_prefix('{') else {
            return false;
        };
        let after = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let rest = after.strip_prefix("*}").or(after.strip_prefix('}'));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Reads the two halves of a `\frac`, as one division in brackets.
    fn read_fraction(&mut self, start: usize) {
        if self.last().is_some_and(Symbol::is_number) {
            // `2\frac{1}{2}` is a product to some and two and a half to others.
            self.push(Symbol::Illegal(Flaw::Ambiguous), start);
        }
        self.push(Symbol::Open, start);
        self.read_half(start);
        self.push(Symbol::Op(Op::Div), start);
        self.read_half(start);
        self.push(Symbol::Close, start);
    }

    /// With no braces, LaTeX takes one digit: `\frac83` is 8/3.
    fn read_half(&mut self, fraction_start: usize) {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with('{') {
            let open = self.words.len();
            self.read_braces();
            // A lone number needs no brackets, and reads better in a refusal without them.
            if let [_, number, close] = self.words[open..]
                && number.symbol.is_number()
                && close.symbol == Symbol::Close
            {
                self.words.truncate(open);
                self.words.push(number);
            }
        } else if let Some(digit) = self.rest.chars().next().and_then(|c| c.to_digit(10)) {
            self.push(Symbol::Number(digit), self.offset());
            self.rest = &self.rest[1..];
        } else {
            self.push(Symbol::Illegal(Flaw::NumberExpected), fraction_start);
        }
    }
}
