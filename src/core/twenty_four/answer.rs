use arrayvec::ArrayVec;

use super::expr::Token;
use super::grammar::{self, Instruction, Plain};
use super::word::{Literal, Word};
use super::working::Working;
use super::{Expr, FalseStep, Fraction, MAX_ANSWER, Puzzle, Refusal, lexer};
use crate::core::typed::Typed;

/// A well-formed answer, not yet held against a puzzle. It is one expression in infix or RPN, or
/// working in steps.
///
/// ```
/// use suanpai::core::twenty_four::{Answer, Puzzle, Refusal};
/// let answer = Answer::parse("24 = 3(4+4)×A")?;
/// assert!(answer.fits(&Puzzle::new(&[1, 3, 4, 4], 24).unwrap()));
/// assert_eq!(answer.check(&Puzzle::new(&[1, 3, 4, 4, 9], 24).unwrap()), Err(Refusal::Missing(vec![9])));
///
/// let working = Answer::parse("13-9=4, 10-4=6, 4*6=24")?;
/// let expr = working.check(&Puzzle::new(&[4, 9, 10, 13], 24).unwrap())?;
/// assert_eq!(expr.to_string(), "(13 − 9) × (10 − 4)");
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Answer(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Plain(Plain),
    Working(Working),
}

impl Answer {
    /// Reads an answer as people type it.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let typed = Typed::new(text, MAX_ANSWER).ok_or(Refusal::TooLong)?;
        let words = lexer::words(&typed);
        let refusal = match grammar::read_plain(&words, typed.place(0)) {
            Ok(plain) => return Ok(Self(Kind::Plain(plain))),
            Err(refusal) => refusal,
        };
        if !has_equals(&words) {
            return Err(refusal);
        }
        let (without_claim, _) = grammar::split_claim(&words);
        match Working::read(&words) {
            Ok(working) => Ok(Self(Kind::Working(working))),
            Err(in_working) if has_equals(without_claim) => Err(in_working),
            Err(_) => Err(refusal),
        }
    }

    /// The numbers that it uses, as written. The results of earlier steps are not among them.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let numbers: Vec<u32> = match &self.0 {
            Kind::Plain(plain) => plain.literals().map(|literal| literal.digits).collect(),
            Kind::Working(working) => working.numbers(),
        };
        numbers.into_iter()
    }

    /// Whether it uses exactly the puzzle's numbers, be its arithmetic right or wrong.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        match &self.0 {
            Kind::Plain(plain) => plain.check_numbers(puzzle).is_ok(),
            Kind::Working(working) => working.fits(puzzle),
        }
    }

    /// The expression, if it solves the puzzle. Steps are put together into one.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        let expr = match &self.0 {
            Kind::Plain(plain) => plain.to_expr(puzzle)?,
            Kind::Working(working) => working.to_expr(puzzle)?,
        };
        let value = expr.value().ok_or(Refusal::DivisionByZero)?;
        if value != puzzle.target().into() {
            return Err(Refusal::WrongValue(value));
        }
        if let Kind::Plain(plain) = &self.0 {
            plain.check_claim(&expr, value)?;
        }
        Ok(expr)
    }
}

fn has_equals(words: &[Word]) -> bool {
    words.iter().any(Word::is_equals)
}

impl Plain {
    fn to_expr(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        // Only a puzzle's numbers are sure to fit in an expression.
        self.check_numbers(puzzle)?;
        let mut expr = Expr {
            tokens: ArrayVec::new(),
        };
        for &instruction in &self.program {
            match instruction {
                Instruction::Push(literal) => expr.tokens.push(Token::Number(literal.digits as u8)),
                Instruction::Apply(op) => expr.tokens.push(Token::Op(op)),
                Instruction::Negate => expr.negate(),
            }
        }
        Ok(expr)
    }

    fn literals(&self) -> impl Iterator<Item = Literal> {
        self.program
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
            if let Some(index) = position(&unused, literal.digits) {
                unused.remove(index);
            } else if first_surplus.is_none() {
                first_surplus = Some(literal);
            }
        }
        if let Some(Literal { digits, place, .. }) = first_surplus {
            let is_spent = position(puzzle.numbers(), digits).is_some();
            return Err(Refusal::surplus(digits, place, is_spent, &unused));
        }
        if !unused.is_empty() {
            return Err(Refusal::Missing(unused));
        }
        Ok(())
    }

    fn check_claim(&self, expr: &Expr, value: Fraction) -> Result<(), Refusal> {
        let Some(claim) = self.claim else {
            return Ok(());
        };
        if value.whole() == Some(claim.digits.into()) {
            return Ok(());
        }
        Err(Refusal::FalseStep(Box::new(FalseStep {
            expression: expr.to_string(),
            value,
            claimed: claim.value()?,
            place: claim.place,
        })))
    }
}

impl Puzzle {
    /// Reads an answer and holds it against this puzzle.
    pub fn check(&self, answer: &str) -> Result<Expr, Refusal> {
        Answer::parse(answer)?.check(self)
    }
}
