use std::fmt;

use arrayvec::ArrayVec;

use super::{Fraction, Puzzle};

/// One of the four operations.
///
/// ```
/// use suanpai::core::twenty_four::Op;
/// assert_eq!([Op::Add, Op::Sub, Op::Mul, Op::Div].map(Op::symbol).join(" "), "+ − × ÷");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// `+`
    Add,
    /// `−`
    Sub,
    /// `×`
    Mul,
    /// `÷`
    Div,
}

impl Op {
    /// The sign as it is printed in infix.
    pub fn symbol(self) -> &'static str {
        ["+", "−", "×", "÷"][self as usize]
    }

    pub(super) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Sub)
    }

    pub(super) fn is_inverse(self) -> bool {
        matches!(self, Self::Sub | Self::Div)
    }

    /// The result, or `None` for division by zero.
    pub(crate) fn apply(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        match self {
            Self::Add => Some(left + right),
            Self::Sub => Some(left - right),
            Self::Mul => Some(left * right),
            Self::Div => left.checked_div(right),
        }
    }

    /// As [`Self::apply`], for values of any size. A result that is too large is `None` too.
    pub(super) fn apply_checked(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        let [a, b] = left.parts().map(i128::from);
        let [c, d] = right.parts().map(i128::from);
        match self {
            Self::Add => Fraction::reduced(a * d + c * b, b * d),
            Self::Sub => Fraction::reduced(a * d - c * b, b * d),
            Self::Mul => Fraction::reduced(a * c, b * d),
            Self::Div => Fraction::reduced(a * d, b * c),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u8),
    Op(Op),
    /// A player's leading minus. The solver never needs one.
    Negate,
}

/// There is room for every number and operator, and for a minus sign before each.
const MAX_TOKENS: usize = 2 * (2 * Puzzle::MAX_NUMBERS - 1);

/// An expression, held as an RPN program. It displays as infix with only the brackets that it
/// needs.
///
/// ```
/// use suanpai::core::twenty_four::Puzzle;
/// let expr = Puzzle::new(&[1, 2, 3, 4], 24)?.check("((1+3))*(2+4)").unwrap();
/// assert_eq!(expr.to_string(), "(1 + 3) × (2 + 4)");
/// assert_eq!(expr.rpn(), "1 3 + 2 4 + *");
/// # Ok::<(), suanpai::core::twenty_four::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub(super) tokens: ArrayVec<Token, MAX_TOKENS>,
}

/// A value that goes into an operation.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub value: Fraction,
    /// Whether it was worked out, rather than being one of the puzzle's own numbers.
    pub is_computed: bool,
}

/// One operation of an expression, with the values that go in and come out.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub op: Op,
    pub left: Operand,
    pub right: Operand,
    pub result: Fraction,
}

impl Expr {
    /// The value, or `None` if it divides by zero.
    pub fn value(&self) -> Option<Fraction> {
        self.run(|_| ())
    }

    /// The program as text: `8 3 8 3 / - /`.
    pub fn rpn(&self) -> String {
        let word = |token: &Token| match *token {
            Token::Number(number) => number.to_string(),
            Token::Op(op) => ["+", "-", "*", "/"][op as usize].to_owned(),
            Token::Negate => "neg".to_owned(),
        };
        self.tokens.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Evaluates, showing each step to `visit`.
    pub(super) fn run(&self, mut visit: impl FnMut(Step)) -> Option<Fraction> {
        let mut stack = ArrayVec::<Operand, { Puzzle::MAX_NUMBERS }>::new();
        for &token in &self.tokens {
            let value = match token {
                Token::Number(number) => number.into(),
                Token::Negate => -stack.pop()?.value,
                Token::Op(op) => {
                    let right = stack.pop()?;
                    let left = stack.pop()?;
                    let result = op.apply(left.value, right.value)?;
                    visit(Step {
                        op,
                        left,
                        right,
                        result,
                    });
                    result
                }
            };
            let is_computed = !matches!(token, Token::Number(_));
            stack.push(Operand { value, is_computed });
        }
        Some(stack.pop()?.value)
    }

    /// The two sides of the last operation.
    pub(super) fn split(&self) -> Option<(Self, Op, Self)> {
        let (&Token::Op(op), operands) = self.tokens.split_last()? else {
            return None;
        };
        let (left, right) = split_operands(operands);
        let expr_of = |tokens: &[Token]| Self {
            tokens: tokens.iter().copied().collect(),
        };
        Some((expr_of(left), op, expr_of(right)))
    }

    /// Puts a minus sign before the last value. Two of them cancel, so that a long run still fits.
    pub(super) fn negate(&mut self) {
        if self.tokens.last() == Some(&Token::Negate) {
            self.tokens.pop();
        } else {
            self.tokens.push(Token::Negate);
        }
    }

    pub(super) fn count_numbers(&self) -> usize {
        self.tokens
            .iter()
            .filter(|token| matches!(token, Token::Number(_)))
            .count()
    }
}

/// Parts the tokens before an operator into its left and its right operand.
fn split_operands(tokens: &[Token]) -> (&[Token], &[Token]) {
    let mut start = tokens.len();
    let mut wanted = 1;
    while wanted > 0 {
        start -= 1;
        match tokens[start] {
            Token::Number(_) => wanted -= 1,
            Token::Op(_) => wanted += 1,
            Token::Negate => {}
        }
    }
    tokens.split_at(start)
}

/// How tightly an expression holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Number,
}

/// Room for six numbers of three digits, with every sign and bracket that they can have.
type Line = arrayvec::ArrayString<128>;

/// Writes `tokens`, in brackets if they bind less tightly than `needed`.
fn write_infix(tokens: &[Token], needed: Binding, out: &mut Line) {
    let Some((&last, operands)) = tokens.split_last() else {
        return;
    };
    let binding = match last {
        Token::Number(_) => Binding::Number,
        Token::Op(op) if !op.is_additive() => Binding::Product,
        _ => Binding::Sum,
    };
    let follows_sign = !out.is_empty() && !out.ends_with('(');
    let bracketed = binding < needed || (last == Token::Negate && follows_sign);
    if bracketed {
        out.push('(');
    }
    match last {
        Token::Number(number) => write_number(number, out),
        Token::Negate => {
            out.push_str(Op::Sub.symbol());
            write_infix(operands, Binding::Product, out);
        }
        Token::Op(op) => {
            let (left, right) = split_operands(operands);
            write_infix(left, binding, out);
            out.push(' ');
            out.push_str(op.symbol());
            out.push(' ');
            let needed = match op {
                Op::Add => Binding::Sum,
                Op::Sub | Op::Mul => Binding::Product,
                Op::Div => Binding::Number,
            };
            write_infix(right, needed, out);
        }
    }
    if bracketed {
        out.push(')');
    }
}

/// Writes digits directly, which is quicker than `write!` over thousands of solutions.
fn write_number(number: u8, out: &mut Line) {
    for unit in [100, 10, 1] {
        if number >= unit || unit == 1 {
            out.push(char::from(b'0' + number / unit % 10));
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Line::new();
        write_infix(&self.tokens, Binding::Sum, &mut line);
        f.write_str(&line)
    }
}
