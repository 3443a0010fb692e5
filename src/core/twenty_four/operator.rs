//! The operations that an expression can have.

use super::{Fraction, Refusal};

/// An operation with two sides.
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
    /// `^`, with a whole exponent.
    Power,
}

/// An operation on one value.
///
/// ```
/// use suanpai::core::twenty_four::Unary;
/// assert_eq!([Unary::Root, Unary::Factorial].map(Unary::symbol), ["√", "!"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    /// `√`, where the square root is exact.
    Root,
    /// `!`, of a whole number from 0.
    Factorial,
}

impl Op {
    pub(super) const ALL: [Self; 5] = [Self::Add, Self::Sub, Self::Mul, Self::Div, Self::Power];

    /// The sign as it is printed in infix.
    pub fn symbol(self) -> &'static str {
        ["+", "−", "×", "÷", "^"][self as usize]
    }

    /// The sign as it is printed in RPN.
    pub(super) fn ascii(self) -> &'static str {
        ["+", "-", "*", "/", "^"][self as usize]
    }

    pub(super) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Sub)
    }

    pub(super) fn is_multiplicative(self) -> bool {
        matches!(self, Self::Mul | Self::Div)
    }

    pub(super) fn is_inverse(self) -> bool {
        matches!(self, Self::Sub | Self::Div)
    }

    /// The result, if there is one, for values that came from a puzzle's numbers.
    #[inline(always)]
    pub(super) fn apply(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        match self {
            Self::Add => Some(left + right),
            Self::Sub => Some(left - right),
            Self::Mul => Some(left * right),
            Self::Div => left.checked_div(right),
            Self::Power => left.power(right).ok(),
        }
    }

    /// The result in lowest terms, or why there is none, for values of any size.
    pub(super) fn apply_checked(
        self,
        left: Fraction,
        right: Fraction,
    ) -> Result<Fraction, Refusal> {
        let [a, b] = left.parts().map(i128::from);
        let [c, d] = right.parts().map(i128::from);
        let result = match self {
            Self::Add => Fraction::reduced(a * d + c * b, b * d),
            Self::Sub => Fraction::reduced(a * d - c * b, b * d),
            Self::Mul => Fraction::reduced(a * c, b * d),
            Self::Div if right.is_zero() => return Err(Refusal::DivisionByZero),
            Self::Div => Fraction::reduced(a * d, b * c),
            Self::Power => return left.power(right),
        };
        result.ok_or(Refusal::TooLarge)
    }
}

impl Unary {
    pub(super) const ALL: [Self; 2] = [Self::Root, Self::Factorial];

    /// The sign, in infix and in RPN.
    pub fn symbol(self) -> &'static str {
        ["√", "!"][self as usize]
    }

    /// The result, or why there is none.
    #[inline(always)]
    pub(super) fn apply(self, value: Fraction) -> Result<Fraction, Refusal> {
        match self {
            Self::Root => value.lowest().root(2).ok_or(Refusal::Root(value)),
            Self::Factorial => value.factorial(),
        }
    }

    /// The other value that it turns into `result`, if there is one.
    pub(super) fn undo(self, result: Fraction) -> Option<Fraction> {
        let before = match self {
            Self::Root if result.is_negative() => None,
            Self::Root => Some(result * result),
            Self::Factorial => result.inverse_factorial(),
        };
        before.filter(|&before| before != result)
    }
}
