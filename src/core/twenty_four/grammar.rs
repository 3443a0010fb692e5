//! The grammar of answers.
//!
//! ```text
//! answer  = [claim "="] (rpn | sum) ["=" [claim]]
//! sum     = product {("+" | "−") product}
//! product = factor {("×" | "÷") factor | factor beside a bracket}
//! factor  = "−" factor | number | "(" sum ")"
//! ```

use winnow::combinator::{alt, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of};

use super::answer::{Answer, Flaw, Instruction, MAX_DEPTH};
use super::{Op, numbers};
use crate::core::cards::suit_sign;
use crate::core::typed::{Input, Place, Typed};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Symbol {
    Number(u32),
    Op(Op),
    Open,
    Close,
    Equals,
    Barred(Flaw),
}

type Word = (Symbol, Place);
type Fault = (Flaw, Place);

pub(super) fn parse(typed: &Typed) -> Result<Answer, Fault> {
    let located = symbol
        .with_span()
        .map(|(symbol, span)| (symbol, typed.place(span.start)));
    let words: Vec<Word> = preceded(filler, repeat(0.., terminated(located, filler)))
        .parse(typed.input())
        .unwrap_or_default();
    let (words, claim) = without_claim(without_full_stop(&words));
    if let Some(fault) = words.iter().find_map(barred) {
        return Err(fault);
    }
    let end = words.last().map_or(typed.place(0), |word| word.1);
    let mut reader = Reader {
        words,
        end,
        program: Vec::new(),
    };
    match words {
        [
            (Symbol::Number(_), _),
            (Symbol::Number(_), _),
            ..,
            (Symbol::Op(_), _),
        ] => reader.rpn()?,
        _ => reader.infix()?,
    }
    Ok(Answer {
        program: reader.program,
        claim,
    })
}

fn symbol(input: &mut Input<'_>) -> winnow::Result<Symbol, EmptyError> {
    let sign = any.map(|sign| match sign {
        '+' | '➕' => Symbol::Op(Op::Add),
        '-' | '−' | '–' | '—' | '‐' | '➖' => Symbol::Op(Op::Sub),
        '*' | 'x' | '×' | '✕' | '✖' | '·' | '⋅' | '∗' | '•' => Symbol::Op(Op::Mul),
        '/' | '÷' | '∕' | '⁄' | '➗' => Symbol::Op(Op::Div),
        '(' | '[' | '{' => Symbol::Open,
        ')' | ']' | '}' => Symbol::Close,
        '=' => Symbol::Equals,
        '^' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '√' => Symbol::Barred(Flaw::Power),
        '!' => Symbol::Barred(Flaw::Factorial),
        '.' => Symbol::Barred(Flaw::Decimal),
        _ => Symbol::Barred(Flaw::Stray),
    });
    alt((
        numbers::number.map(Symbol::Number),
        "\\*".value(Symbol::Op(Op::Mul)),
        sign,
    ))
    .parse_next(input)
}

/// Spaces, suits, the commas of RPN, and the backticks and bars that keep an answer from Markdown or from view.
fn filler(input: &mut Input<'_>) -> winnow::Result<(), EmptyError> {
    let mark = one_of([' ', ',', '`', '\u{fe0f}']);
    repeat(0.., alt((mark.void(), "||".void(), suit_sign.void()))).parse_next(input)
}

fn barred(&(symbol, place): &Word) -> Option<Fault> {
    if let Symbol::Barred(flaw) = symbol {
        Some((flaw, place))
    } else {
        None
    }
}

/// A sentence may end in a full stop, and a claim in an exclamation mark.
fn without_full_stop(words: &[Word]) -> &[Word] {
    match words {
        [
            rest @ ..,
            (
                _,
                Place {
                    found: '.' | '。', ..
                },
            ),
        ] => rest,
        [
            ..,
            (Symbol::Equals, _),
            (Symbol::Number(_), _),
            (Symbol::Barred(Flaw::Factorial), _),
        ] => &words[..words.len() - 1],
        _ => words,
    }
}

fn without_claim(words: &[Word]) -> (&[Word], Option<(u32, Place)>) {
    match *words {
        [
            ref rest @ ..,
            (Symbol::Equals, _),
            (Symbol::Number(claim), place),
        ]
        | [
            (Symbol::Number(claim), place),
            (Symbol::Equals, _),
            ref rest @ ..,
        ] if !rest.is_empty() => (rest, Some((claim, place))),
        [ref rest @ .., (Symbol::Equals, _)] | [(Symbol::Equals, _), ref rest @ ..] => (rest, None),
        _ => (words, None),
    }
}

struct Reader<'a> {
    words: &'a [Word],
    /// The last word, which takes the blame when the answer stops short.
    end: Place,
    program: Vec<Instruction>,
}

impl Reader<'_> {
    /// Takes the next word if `accept` does.
    fn take<T>(&mut self, accept: impl Fn(Symbol) -> Option<T>) -> Option<T> {
        let mut next = opt(any::<_, EmptyError>.verify_map(|(symbol, _): Word| accept(symbol)));
        next.parse_next(&mut self.words).ok().flatten()
    }

    fn operator(&mut self, additive: bool) -> Option<Op> {
        self.take(|symbol| match symbol {
            Symbol::Op(op) if op.is_additive() == additive => Some(op),
            _ => None,
        })
    }

    fn rpn(&mut self) -> Result<(), Fault> {
        let mut waiting = Vec::new();
        for &(symbol, place) in self.words {
            self.program.push(match symbol {
                Symbol::Number(number) => {
                    waiting.push(place);
                    Instruction::Push(number, place)
                }
                Symbol::Op(op) if waiting.len() > 1 => {
                    waiting.pop();
                    Instruction::Apply(op)
                }
                Symbol::Op(_) => return Err((Flaw::NumberExpected, place)),
                _ => return Err((Flaw::Stray, place)),
            });
        }
        waiting
            .get(1)
            .map_or(Ok(()), |&place| Err((Flaw::OperatorExpected, place)))
    }

    fn infix(&mut self) -> Result<(), Fault> {
        self.sum(0)?;
        self.words
            .first()
            .map_or(Ok(()), |&word| Err(unexpected(word)))
    }

    fn sum(&mut self, depth: usize) -> Result<(), Fault> {
        self.product(depth)?;
        while let Some(op) = self.operator(true) {
            self.product(depth)?;
            self.program.push(Instruction::Apply(op));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), Fault> {
        let (mut after_bracket, mut after_division) = (self.factor(depth)?, false);
        loop {
            let op = match *self.words {
                [(Symbol::Op(Op::Mul), place), (Symbol::Op(Op::Mul), _), ..] => {
                    return Err((Flaw::Power, place));
                }
                [(Symbol::Op(Op::Div), at), (Symbol::Op(Op::Div), _), ..] => {
                    return Err((Flaw::FloorDivision, at));
                }
                [(next, place), ..]
                    if next == Symbol::Open
                        || after_bracket && matches!(next, Symbol::Number(_)) =>
                {
                    if after_division {
                        return Err((Flaw::Ambiguous, place));
                    }
                    Op::Mul
                }
                _ => match self.operator(false) {
                    Some(op) => op,
                    None => return Ok(()),
                },
            };
            (after_bracket, after_division) = (self.factor(depth)?, op == Op::Div);
            self.program.push(Instruction::Apply(op));
        }
    }

    /// Says whether the factor ends in a bracket.
    fn factor(&mut self, depth: usize) -> Result<bool, Fault> {
        let place = self.words.first().map_or(self.end, |word| word.1);
        match self.take(Some) {
            Some(Symbol::Number(number)) => {
                self.program.push(Instruction::Push(number, place));
                Ok(false)
            }
            Some(Symbol::Op(Op::Sub)) => self
                .factor(depth)
                .inspect(|_| self.program.push(Instruction::Negate)),
            Some(Symbol::Open) if depth == MAX_DEPTH => Err((Flaw::TooDeep, place)),
            Some(Symbol::Open) => {
                self.sum(depth + 1)?;
                match self.take(|symbol| (symbol == Symbol::Close).then_some(true)) {
                    Some(closed) => Ok(closed),
                    None => Err(self
                        .words
                        .first()
                        .map_or((Flaw::Unmatched, place), |&word| unexpected(word))),
                }
            }
            _ => Err((Flaw::NumberExpected, place)),
        }
    }
}

/// The fault of a word that follows a whole expression.
fn unexpected((symbol, place): Word) -> Fault {
    match symbol {
        Symbol::Close => (Flaw::Unmatched, place),
        Symbol::Equals => (Flaw::Stray, place),
        _ => (Flaw::OperatorExpected, place),
    }
}
