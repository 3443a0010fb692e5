//! Writes an expression in infix, with only the brackets that it needs.

use std::fmt;

use super::expr::{MAX_TOKENS, Token, split_operands};
use super::{Expr, Op, Unary};

/// How tightly an expression holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    /// A power, a root or a factorial. One inside another has brackets, as `√9!` and `3!!` have two
    /// readings.
    Power,
    Number,
}

impl Binding {
    fn of(last: Token) -> Self {
        match last {
            Token::Number(_) => Self::Number,
            Token::Op(Op::Power) | Token::Unary(_) => Self::Power,
            Token::Op(Op::Mul | Op::Div) => Self::Product,
            Token::Op(Op::Add | Op::Sub) | Token::Negate => Self::Sum,
        }
    }
}

struct Writer {
    /// No token takes more than a sign of three bytes, two spaces and two brackets.
    line: arrayvec::ArrayString<{ 7 * MAX_TOKENS }>,
    keeps_grouping: bool,
}

impl Writer {
    /// Writes `tokens`, in brackets if they bind less tightly than `needed`.
    fn write(&mut self, tokens: &[Token], needed: Binding) {
        let Some((&last, operands)) = tokens.split_last() else {
            return;
        };
        let follows_sign = !self.line.is_empty() && !self.line.ends_with('(');
        let bracketed = Binding::of(last) < needed || (last == Token::Negate && follows_sign);
        if bracketed {
            self.line.push('(');
        }
        match last {
            Token::Number(number) => self.write_number(number),
            Token::Op(op) => self.write_operation(op, operands),
            Token::Negate => {
                self.line.push_str(Op::Sub.symbol());
                self.write(operands, Binding::Product);
            }
            Token::Unary(Unary::Root) => {
                self.line.push_str(Unary::Root.symbol());
                let is_nested = operands.last() == Some(&last);
                let needed = if is_nested {
                    Binding::Power
                } else {
                    Binding::Number
                };
                self.write(operands, needed);
            }
            Token::Unary(Unary::Factorial) => {
                self.write(operands, Binding::Number);
                self.line.push_str(Unary::Factorial.symbol());
            }
        }
        if bracketed {
            self.line.push(')');
        }
    }

    #[inline]
    fn write_operation(&mut self, op: Op, operands: &[Token]) {
        let (left, right) = split_operands(operands);
        if op == Op::Power {
            self.write(left, Binding::Number);
            self.line.push_str(op.symbol());
            self.write(right, Binding::Number);
            return;
        }
        self.write(left, Binding::of(Token::Op(op)));
        self.line.push(' ');
        self.line.push_str(op.symbol());
        self.line.push(' ');
        let needed = match op {
            Op::Add if !self.keeps_grouping => Binding::Sum,
            Op::Add | Op::Sub => Binding::Product,
            Op::Mul if !self.keeps_grouping => Binding::Product,
            _ => Binding::Power,
        };
        self.write(right, needed);
    }

    /// Writes digits directly, which is quicker than `write!` over thousands of solutions.
    fn write_number(&mut self, number: u8) {
        for unit in [100, 10, 1] {
            if number >= unit || unit == 1 {
                self.line.push(char::from(b'0' + number / unit % 10));
            }
        }
    }
}

impl Expr {
    /// Whether `a × (b ÷ c)` must keep its brackets, because `a × b` might pass the limit on values.
    fn keeps_grouping(&self) -> bool {
        /// No sum or product of two values within this passes the limit.
        const SAFE: u32 = 700;

        let is_nested = |pair: &[Token]| {
            matches!(pair[1], Token::Op(Op::Add | Op::Mul))
                && Binding::of(pair[0]) == Binding::of(pair[1])
        };
        if !self.rules.has_powers() || !self.tokens.windows(2).any(is_nested) {
            return false;
        }
        let mut is_safe = true;
        self.run(|step| {
            is_safe &= step.left.value.reduces_within(SAFE);
            is_safe &= step.right.value.reduces_within(SAFE);
        });
        !is_safe
    }

    /// The expression as its text is read back: `a + (b − c)` has become `(a + b) − c`.
    pub(super) fn regrouped_as_read(mut self) -> Self {
        if self.keeps_grouping() {
            return self;
        }
        for index in 0..self.tokens.len() {
            let sign @ Token::Op(Op::Add | Op::Mul) = self.tokens[index] else {
                continue;
            };
            let mut at = index;
            while let last @ Token::Op(_) = self.tokens[at - 1]
                && Binding::of(last) == Binding::of(sign)
            {
                let (before, _) = split_operands(&self.tokens[..at - 1]);
                let earlier = before.len();
                self.tokens[earlier..=at].rotate_right(1);
                at = earlier;
            }
        }
        self
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer {
            line: arrayvec::ArrayString::new(),
            keeps_grouping: self.keeps_grouping(),
        };
        writer.write(&self.tokens, Binding::Sum);
        f.write_str(&writer.line)
    }
}
