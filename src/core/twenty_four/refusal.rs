//! The limits on an answer, and the reasons to refuse one.

use super::Fraction;
use crate::core::Place;

/// The most characters in an answer.
pub const MAX_ANSWER: usize = 200;
/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 32;

/// What is wrong with the way an answer is written.
///
/// ```
/// use suanpai::core::twenty_four::{Answer, Flaw, Refusal};
/// assert!(matches!(Answer::parse("2^3*3"), Err(Refusal::Syntax(Flaw::Power, _))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A character that has no meaning here.
    Stray,
    /// `^`, `**` or `2³`.
    Power,
    /// `//`.
    FloorDivision,
    /// `!`.
    Factorial,
    /// A decimal point.
    Decimal,
    /// `8/2(1+1)`, which has two readings.
    Ambiguous,
    /// A number should come here.
    NumberExpected,
    /// An operator should come here.
    OperatorExpected,
    /// A bracket has no partner.
    Unmatched,
    /// More than [`MAX_DEPTH`] brackets are open.
    TooDeep,
}

/// Why an answer is not right.
///
/// ```
/// use suanpai::core::twenty_four::{Puzzle, Refusal};
/// let puzzle = Puzzle::new(&[3, 3, 8, 8], 24).unwrap();
/// assert_eq!(puzzle.check("3*8").unwrap_err(), Refusal::Missing(vec![3, 8]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It is over [`MAX_ANSWER`] characters.
    #[error("the answer is too long")]
    TooLong,
    /// It is not an expression of the game.
    #[error("{0:?}: {1}")]
    Syntax(Flaw, Place),
    /// Two or more of the puzzle's numbers are written as one.
    #[error("{0} is glued together from other numbers")]
    Glued(u32, Place),
    /// A number is not in the puzzle.
    #[error("{0} is not in the puzzle")]
    Extra(u32, Place),
    /// A number is used more often than the puzzle has it.
    #[error("{0} is used too often")]
    Reused(u32, Place),
    /// These numbers are not used.
    #[error("{0:?} are not used")]
    Missing(Vec<u8>),
    /// It divides by zero.
    #[error("it divides by zero")]
    DivisionByZero,
    /// It makes another value.
    #[error("it makes {0}")]
    WrongValue(Fraction),
}
