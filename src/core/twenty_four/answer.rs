use arrayvec::ArrayVec;

use super::expr::Token;
use super::grammar::{self, Instruction, Parsed};
use super::lexer::Literal;
use super::{Expr, Flaw, MAX_ANSWER, Puzzle, Refusal};
use crate::core::typed::Typed;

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
    parsed: Parsed,
}

impl Answer {
    /// Reads an answer as people type it.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let typed = Typed::new(text, MAX_ANSWER).ok_or(Refusal::TooLong)?;
        let parsed = grammar::parse(&typed)?;
        Ok(Self { parsed })
    }

    /// The numbers that it uses, as written.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.literals().map(|literal| literal.value)
    }

    /// Whether it uses exactly the puzzle's numbers.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        self.check_numbers(puzzle).is_ok()
    }

    /// The expression, if it solves the puzzle.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        self.check_numbers(puzzle)?;
        let expr = self.to_expr();
        let value = expr.value().ok_or(Refusal::DivisionByZero)?;
        if value != puzzle.target().into() {
            return Err(Refusal::WrongValue(value));
        }
        if let Some(claim) = self.parsed.claim
            && claim.value != u32::from(puzzle.target())
        {
            return Err(Refusal::Syntax(Flaw::Stray, claim.place));
        }
        Ok(expr)
    }

    /// The numbers must have been checked against a puzzle, so that they fit in an expression.
    fn to_expr(&self) -> Expr {
        let mut tokens = ArrayVec::new();
        for &instruction in &self.parsed.program {
            match instruction {
                Instruction::Push(literal) => tokens.push(Token::Number(literal.value as u8)),
                Instruction::Apply(op) => tokens.push(Token::Op(op)),
                // Two minus signs cancel, which also keeps a long run of them from overflowing.
                Instruction::Negate if tokens.last() == Some(&Token::Negate) => {
                    tokens.pop();
                }
                Instruction::Negate => tokens.push(Token::Negate),
            }
        }
        Expr { tokens }
    }

    fn literals(&self) -> impl Iterator<Item = Literal> {
        self.parsed
            .program
            .iter()
            .filter_map(|instruction| match *instruction {
                Instruction::Push(literal) => Some(literal),
                _ => None,
            })
    }

    fn check_numbers(&self, puzzle: &Puzzle) -> Result<(), Refusal> {
        let position =
            |numbers: &[u8], value| numbers.iter().position(|&own| u32::from(own) == value);
        let mut unused = puzzle.numbers().to_vec();
        let mut first_surplus = None;
        for literal in self.literals() {
            if let Some(index) = position(&unused, literal.value) {
                unused.remove(index);
            } else if first_surplus.is_none() {
                first_surplus = Some(literal);
            }
        }
        if let Some(Literal { value, place }) = first_surplus {
            return Err(if spells(&value.to_string(), &unused) {
                Refusal::Glued(value, place)
            } else if position(puzzle.numbers(), value).is_some() {
                Refusal::Reused(value, place)
            } else {
                Refusal::Extra(value, place)
            });
        }
        if !unused.is_empty() {
            return Err(Refusal::Missing(unused));
        }
        Ok(())
    }
}

/// Whether some of `numbers`, side by side, give `digits`.
fn spells(digits: &str, numbers: &[u8]) -> bool {
    for (index, number) in numbers.iter().enumerate() {
        if let Some(rest) = digits.strip_prefix(&number.to_string()) {
            let others = [&numbers[..index], &numbers[index + 1..]].concat();
            if rest.is_empty() || spells(rest, &others) {
                return true;
            }
        }
    }
    false
}

impl Puzzle {
    /// Reads an answer and holds it against this puzzle.
    pub fn check(&self, answer: &str) -> Result<Expr, Refusal> {
        Answer::parse(answer)?.check(self)
    }
}
