//! The grammar of one expression. Working is made of several.
//!
//! ```text
//! plain   = [claim "="] (rpn | sum) ["=" [claim]]
//! sum     = product {("+" | "−") product}
//! product = factor {("×" | "÷") factor | factor beside a bracket}
//! factor  = "−" factor | number | "(" sum ")"
//! ```

use super::word::{Literal, Symbol, Word};
use super::{Flaw, MAX_DEPTH, Op, Refusal};
use crate::core::typed::Place;

/// One piece of a typed expression, in the order of RPN.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    Push(Literal),
    Apply(Op),
    Negate,
}

/// An answer that is one expression of whole numbers.
#[derive(Clone, Debug)]
pub(super) struct Plain {
    pub program: Vec<Instruction>,
    /// The value that the answer says it equals.
    pub claim: Option<Literal>,
}

/// Reads one expression and its claim. An empty one is blamed on `start`.
pub(super) fn read_plain(words: &[Word], start: Place) -> Result<Plain, Refusal> {
    let mut words = words.to_vec();
    words.retain(|word| word.symbol != Symbol::Comma);
    let (words, claim) = split_claim(&words);
    for word in words {
        let flaw = match word.symbol {
            Symbol::Illegal(flaw) => flaw,
            Symbol::Decimal { .. } => Flaw::Decimal,
            Symbol::Stop => Flaw::Stray,
            _ => continue,
        };
        return Err(Refusal::Syntax(flaw, word.place));
    }
    let program = if is_rpn(words) {
        read_rpn(words)?
    } else {
        read_infix(words, start)?
    };
    Ok(Plain { program, claim })
}

/// Reads an expression in infix. An empty one is blamed on `if_empty`.
pub(super) fn read_infix(words: &[Word], if_empty: Place) -> Result<Vec<Instruction>, Refusal> {
    let mut reader = InfixReader {
        words,
        end: words.last().map_or(if_empty, |word| word.place),
        program: Vec::with_capacity(words.len()),
    };
    reader.sum(0)?;
    match reader.next() {
        Some(word) => Err(unexpected(word)),
        None => Ok(reader.program),
    }
}

/// Parts an expression from the `= 24` after it or the `24 =` before it. A lone `=` is dropped.
pub(super) fn split_claim(words: &[Word]) -> (&[Word], Option<Literal>) {
    if let [expression @ .., equals, number] = words
        && let Some(claim) = claim_of(equals, number)
        && !expression.is_empty()
    {
        return (expression, Some(claim));
    }
    if let [number, equals, expression @ ..] = words
        && let Some(claim) = claim_of(equals, number)
        && !expression.is_empty()
    {
        return (expression, Some(claim));
    }
    match words {
        [expression @ .., last] if last.symbol == Symbol::Equals => (expression, None),
        [first, expression @ ..] if first.symbol == Symbol::Equals => (expression, None),
        _ => (words, None),
    }
}

fn claim_of(equals: &Word, number: &Word) -> Option<Literal> {
    let is_claim = equals.symbol == Symbol::Equals && matches!(number.symbol, Symbol::Number(_));
    number.literal().filter(|_| is_claim)
}

/// RPN starts with two numbers and ends in an operator, which infix never does.
fn is_rpn(words: &[Word]) -> bool {
    let [first, second, .., last] = words else {
        return false;
    };
    first.literal().is_some() && second.literal().is_some() && matches!(last.symbol, Symbol::Op(_))
}

fn read_rpn(words: &[Word]) -> Result<Vec<Instruction>, Refusal> {
    let mut program = Vec::new();
    // This has the place at which each value on the stack begins.
    let mut stack = Vec::new();
    for word in words {
        let place = word.place;
        if let Some(literal) = word.literal() {
            stack.push(place);
            program.push(Instruction::Push(literal));
            continue;
        }
        match word.symbol {
            Symbol::Op(op) if stack.len() > 1 => {
                stack.pop();
                program.push(Instruction::Apply(op));
            }
            Symbol::Op(_) => return Err(Refusal::Syntax(Flaw::NumberExpected, place)),
            _ => return Err(Refusal::Syntax(Flaw::Stray, place)),
        }
    }
    match stack.get(1) {
        Some(&left_over) => Err(Refusal::Syntax(Flaw::OperatorExpected, left_over)),
        None => Ok(program),
    }
}

/// Reads infix by recursive descent. Each `depth` is the number of brackets that are open.
struct InfixReader<'a> {
    /// The words that are yet to be read.
    words: &'a [Word],
    /// The place of the last word, which is reported when the answer stops short.
    end: Place,
    program: Vec<Instruction>,
}

/// What a factor ends in. A number may follow a bracket with no sign between them.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Number,
    Bracket,
}

impl InfixReader<'_> {
    fn peek(&self) -> Option<Symbol> {
        self.words.first().map(|word| word.symbol)
    }

    fn next(&mut self) -> Option<Word> {
        self.words.split_off_first().copied()
    }

    fn sum(&mut self, depth: usize) -> Result<(), Refusal> {
        self.product(depth)?;
        while let Some(Symbol::Op(op @ (Op::Add | Op::Sub))) = self.peek() {
            self.next();
            self.product(depth)?;
            self.program.push(Instruction::Apply(op));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), Refusal> {
        let mut ending = self.factor(depth)?;
        let mut last_op = None;
        while let Some(op) = self.product_operator(ending, last_op)? {
            ending = self.factor(depth)?;
            self.program.push(Instruction::Apply(op));
            last_op = Some(op);
        }
        Ok(())
    }

    /// Reads the `×` or `÷` after a factor, or the multiplication that a bracket implies.
    fn product_operator(
        &mut self,
        ending: Ending,
        last_op: Option<Op>,
    ) -> Result<Option<Op>, Refusal> {
        let Some(&Word { symbol, place, .. }) = self.words.first() else {
            return Ok(None);
        };
        if let Symbol::Op(op @ (Op::Mul | Op::Div)) = symbol {
            self.next();
            if self.peek() == Some(symbol) {
                let flaw = if op == Op::Mul {
                    Flaw::Power
                } else {
                    Flaw::FloorDivision
                };
                return Err(Refusal::Syntax(flaw, place));
            }
            return Ok(Some(op));
        }
        let is_implied = match symbol {
            Symbol::Open => true,
            Symbol::Number(_) | Symbol::Decimal { .. } => ending == Ending::Bracket,
            _ => false,
        };
        if is_implied && last_op == Some(Op::Div) {
            return Err(Refusal::Syntax(Flaw::Ambiguous, place));
        }
        Ok(is_implied.then_some(Op::Mul))
    }

    fn factor(&mut self, depth: usize) -> Result<Ending, Refusal> {
        let Some(word) = self.next() else {
            return Err(Refusal::Syntax(Flaw::NumberExpected, self.end));
        };
        if let Some(literal) = word.literal() {
            self.program.push(Instruction::Push(literal));
            return Ok(Ending::Number);
        }
        let place = word.place;
        match word.symbol {
            Symbol::Op(Op::Sub) => {
                let ending = self.factor(depth)?;
                self.program.push(Instruction::Negate);
                Ok(ending)
            }
            Symbol::Open if depth == MAX_DEPTH => Err(Refusal::Syntax(Flaw::TooDeep, place)),
            Symbol::Open => {
                self.sum(depth + 1)?;
                match self.next() {
                    Some(word) if word.symbol == Symbol::Close => Ok(Ending::Bracket),
                    Some(word) => Err(unexpected(word)),
                    None => Err(Refusal::Syntax(Flaw::Unmatched, place)),
                }
            }
            _ => Err(Refusal::Syntax(Flaw::NumberExpected, place)),
        }
    }
}

/// Refuses a word that follows a whole expression.
fn unexpected(word: Word) -> Refusal {
    let flaw = match word.symbol {
        Symbol::Close => Flaw::Unmatched,
        Symbol::Equals => Flaw::Stray,
        _ => Flaw::OperatorExpected,
    };
    Refusal::Syntax(flaw, word.place)
}
