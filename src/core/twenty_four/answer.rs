use std::borrow::Cow;

use super::expr::Token;
use super::grammar::{self, Plain};
use super::numbers::letter_value;
use super::program::{Instruction, check_marks};
use super::readings::readings;
use super::word::{Literal, Symbol, Word};
use super::working::Working;
use super::{Expr, FalseStep, Flaw, Fraction, MAX_ANSWER, Puzzle, Refusal, Rules};
use crate::core::typed::{Place, Typed, fold};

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
pub struct Answer {
    /// The reading in which letters have their classic values.
    kind: Kind,
    /// The words of each reading are kept, for rules that value letters otherwise.
    readings: Vec<Vec<Word>>,
    start: Place,
}

#[derive(Clone, Debug)]
enum Kind {
    Plain(Plain),
    Working(Working),
}

impl Answer {
    /// Reads an answer as people type it.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let typed = Typed::new(text, MAX_ANSWER).ok_or(Refusal::TooLong)?;
        let readings = readings(&typed);
        let start = typed.place(0);
        let kind = Kind::truest(&readings, start)?;
        Ok(Self {
            kind,
            readings,
            start,
        })
    }

    /// The numbers that it uses, as written, with letters at their classic values. The results of
    /// earlier steps are not among them.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let numbers: Vec<u32> = match &self.kind {
            Kind::Plain(plain) => plain.literals().map(|literal| literal.digits).collect(),
            Kind::Working(working) => working.numbers(),
        };
        numbers.into_iter()
    }

    /// Whether it uses the puzzle's numbers as the rules ask, be its arithmetic right or wrong.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        match self.under(puzzle.rules()).as_deref() {
            Ok(Kind::Plain(plain)) => plain.check_numbers(puzzle).is_ok(),
            Ok(Kind::Working(working)) => working.fits(puzzle),
            Err(_) => false,
        }
    }

    /// The expression, if it solves the puzzle. Steps are put together into one.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        let kind = self.under(puzzle.rules())?;
        let (expr, value) = kind.work_out(puzzle)?;
        if value != puzzle.target().into() {
            return Err(Refusal::WrongValue(value));
        }
        kind.check_claim(&expr, value)?;
        Ok(expr)
    }

    /// The expression and its value, if it keeps the puzzle's rules, on the target or off it.
    ///
    /// ```
    /// use suanpai::core::twenty_four::{Answer, Puzzle, Variant};
    /// let rules = Variant::built_in("countdown").unwrap().rules();
    /// let puzzle = Puzzle::with_rules(&[3, 6, 25, 50, 75, 100], 107, rules).unwrap();
    /// let (_, value) = Answer::parse("100+6 = 106")?.evaluate(&puzzle)?;
    /// assert_eq!(value.whole(), Some(106));
    /// # Ok::<(), suanpai::core::twenty_four::Refusal>(())
    /// ```
    pub fn evaluate(&self, puzzle: &Puzzle) -> Result<(Expr, Fraction), Refusal> {
        let kind = self.under(puzzle.rules())?;
        let (expr, value) = kind.work_out(puzzle)?;
        kind.check_claim(&expr, value)?;
        Ok((expr, value))
    }

    /// The reading in which letters are worth what the rules say.
    fn under(&self, rules: Rules) -> Result<Cow<'_, Kind>, Refusal> {
        if rules.letter_values() == Rules::CLASSIC.letter_values() {
            return Ok(Cow::Borrowed(&self.kind));
        }
        let mut readings = self.readings.clone();
        for word in readings.iter_mut().flatten() {
            if let Symbol::Number(number) = &mut word.symbol {
                *number = letter_value(fold(word.place.found), rules).unwrap_or(*number);
            }
        }
        Kind::truest(&readings, self.start).map(Cow::Owned)
    }
}

impl Kind {
    /// The first reading whose steps are all true. With none, the one that stays true longest is
    /// taken, or else the refusal of the one that could be read furthest.
    fn truest(readings: &[Vec<Word>], start: Place) -> Result<Self, Refusal> {
        if let [only] = readings {
            return Self::read(only, start);
        }
        let mut false_readings = Vec::new();
        let mut refusals = Vec::new();
        for words in readings {
            match Self::read(words, start) {
                Ok(Self::Working(working)) if working.first_false_step().is_some() => {
                    false_readings.push(working);
                }
                Ok(kind) => return Ok(kind),
                Err(refusal) => refusals.push(refusal),
            }
        }
        // The last of equals is the maximum, and the likeliest reading is the first.
        let workings = false_readings.into_iter().rev();
        if let Some(working) = workings.max_by_key(Working::first_false_step) {
            return Ok(Self::Working(working));
        }
        let reach = |refusal: &Refusal| match refusal {
            Refusal::Syntax(_, place) => place.index,
            _ => 0,
        };
        let furthest = refusals.into_iter().rev().max_by_key(reach);
        Err(furthest.unwrap_or(Refusal::Syntax(Flaw::NumberExpected, start)))
    }

    fn read(words: &[Word], start: Place) -> Result<Self, Refusal> {
        let refusal = match grammar::read_plain(words, start) {
            Ok(plain) => return Ok(Self::Plain(plain)),
            Err(refusal) => refusal,
        };
        if !has_equals(words) {
            return Err(refusal);
        }
        let (without_claim, _) = grammar::split_claim(words);
        match Working::read(words) {
            Ok(working) => Ok(Self::Working(working)),
            Err(in_working) if has_equals(without_claim) => Err(in_working),
            Err(_) => Err(refusal),
        }
    }

    fn work_out(&self, puzzle: &Puzzle) -> Result<(Expr, Fraction), Refusal> {
        let expr = match self {
            Self::Plain(plain) => {
                check_marks(&plain.program.marks, puzzle.rules())?;
                plain.to_expr(puzzle)?
            }
            Self::Working(working) => {
                check_marks(&working.marks(), puzzle.rules())?;
                working.to_expr(puzzle)?
            }
        };
        let value = expr.checked_value()?;
        Ok((expr, value))
    }

    /// Working has no claim apart from its steps, which have been checked.
    fn check_claim(&self, expr: &Expr, value: Fraction) -> Result<(), Refusal> {
        match self {
            Self::Plain(plain) => plain.check_claim(expr, value),
            Self::Working(_) => Ok(()),
        }
    }
}

fn has_equals(words: &[Word]) -> bool {
    words.iter().any(Word::is_equals)
}

impl Plain {
    fn to_expr(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        // Only a puzzle's numbers are sure to fit in an expression.
        self.check_numbers(puzzle)?;
        let mut expr = Expr::empty(puzzle.rules());
        for &instruction in &self.program.instructions {
            expr.append(match instruction {
                Instruction::Push(literal) => Token::Number(literal.digits as u8),
                Instruction::Apply(op) => Token::Op(op),
                Instruction::Unary(unary) => Token::Unary(unary),
                Instruction::Negate => Token::Negate,
            })?;
        }
        Ok(expr)
    }

    fn literals(&self) -> impl Iterator<Item = Literal> {
        self.program
            .instructions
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
        if !unused.is_empty() && !puzzle.rules().allows_leftovers() {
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
