use arrayvec::ArrayVec;

use super::expr::Token;
use super::{Expr, Fraction, Op, Puzzle, grammar};
use crate::core::typed::{Place, Typed};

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

/// An instruction of a typed answer, whose numbers may be anything.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    Push(u32, Place),
    Apply(Op),
    Negate,
}

/// A well-formed answer in infix or RPN, not yet held against a puzzle.
///
/// ```
/// use suanpai::core::twenty_four::{Answer, Puzzle, Refusal};
/// let answer = Answer::parse("24 = 3(4+4)×A")?;
/// assert!(answer.fits(&Puzzle::new(&[1, 3, 4, 4], 24).unwrap()));
/// assert_eq!(answer.check(&Puzzle::new(&[1, 3, 4, 4, 9], 24).unwrap()), Err(Refusal::Missing(vec![9])));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Answer {
    pub(super) program: Vec<Instruction>,
    /// The value that it says it equals.
    pub(super) claim: Option<(u32, Place)>,
}

impl Answer {
    /// Reads an answer as people type it.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let typed = Typed::new(text, MAX_ANSWER).ok_or(Refusal::TooLong)?;
        grammar::parse(&typed).map_err(|(flaw, place)| Refusal::Syntax(flaw, place))
    }

    /// The numbers that it uses, as written.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.placed_numbers().map(|(number, _)| number)
    }

    /// Whether it uses exactly the puzzle's numbers.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        self.check_numbers(puzzle).is_ok()
    }

    /// The expression, if it solves the puzzle.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        self.check_numbers(puzzle)?;
        let mut expr = Expr(ArrayVec::new());
        for &instruction in &self.program {
            match instruction {
                Instruction::Push(number, _) => expr.0.push(Token::Number(number as u8)),
                Instruction::Apply(op) => expr.0.push(Token::Op(op)),
                Instruction::Negate if expr.0.last() == Some(&Token::Negate) => {
                    expr.0.truncate(expr.0.len() - 1)
                }
                Instruction::Negate => expr.0.push(Token::Negate),
            }
        }
        match (expr.value().ok_or(Refusal::DivisionByZero)?, self.claim) {
            (value, _) if value != puzzle.target().into() => Err(Refusal::WrongValue(value)),
            (_, Some((claim, place))) if claim != u32::from(puzzle.target()) => {
                Err(Refusal::Syntax(Flaw::Stray, place))
            }
            _ => Ok(expr),
        }
    }

    fn placed_numbers(&self) -> impl Iterator<Item = (u32, Place)> {
        self.program
            .iter()
            .filter_map(|instruction| match *instruction {
                Instruction::Push(number, place) => Some((number, place)),
                _ => None,
            })
    }

    fn check_numbers(&self, puzzle: &Puzzle) -> Result<(), Refusal> {
        let mut unused = puzzle.numbers().to_vec();
        let mut surplus = None;
        for (number, place) in self.placed_numbers() {
            match unused.iter().position(|&own| u32::from(own) == number) {
                Some(index) => _ = unused.remove(index),
                None => surplus = surplus.or(Some((number, place))),
            }
        }
        match surplus {
            Some((number, place)) if spells(&number.to_string(), &unused) => {
                Err(Refusal::Glued(number, place))
            }
            Some((number, place))
                if puzzle.numbers().iter().any(|&own| u32::from(own) == number) =>
            {
                Err(Refusal::Reused(number, place))
            }
            Some((number, place)) => Err(Refusal::Extra(number, place)),
            None if unused.is_empty() => Ok(()),
            None => Err(Refusal::Missing(unused)),
        }
    }
}

/// Whether some of `numbers`, side by side, give `digits`.
fn spells(digits: &str, numbers: &[u8]) -> bool {
    digits.is_empty()
        || (0..numbers.len()).any(|i| {
            let others = [&numbers[..i], &numbers[i + 1..]].concat();
            digits
                .strip_prefix(&numbers[i].to_string())
                .is_some_and(|rest| spells(rest, &others))
        })
}

impl Puzzle {
    /// Reads an answer and holds it against this puzzle.
    pub fn check(&self, answer: &str) -> Result<Expr, Refusal> {
        Answer::parse(answer)?.check(self)
    }
}
