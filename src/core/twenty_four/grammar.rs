//! The grammar of one expression. Working is made of several.
//!
//! ```text
//! plain   = [claim "="] (rpn | sum) ["=" [claim]]
//! sum     = product {("+" | "−") product}
//! product = factor {("×" | "÷") factor | factor beside a bracket or a root}
//! factor  = "−" factor | operand ["^" factor]
//! operand = {"√"} (number | "(" sum ")") {"!"}
//! ```

use super::program::{Instruction, Mark, Program};
use super::word::{Literal, Symbol, Word};
use super::{Flaw, MAX_DEPTH, Op, Refusal, Unary};
use crate::core::typed::Place;

/// An answer that is one expression of whole numbers.
#[derive(Clone, Debug)]
pub(super) struct Plain {
    pub program: Program,
    /// The value that the answer says it equals.
    pub claim: Option<Literal>,
}

/// Reads one expression and its claim. An empty one is blamed on `start`.
pub(super) fn read_plain(typed: &[Word], start: Place) -> Result<Plain, Refusal> {
    let mut words = typed.to_vec();
    words.retain(|word| word.symbol != Symbol::Comma);
    let (words, claim) = split_claim(&words);
    for word in words {
        let flaw = match word.symbol {
            Symbol::Illegal(flaw) => flaw,
            Symbol::Decimal { .. } => Flaw::Decimal,
            Symbol::Stop | Symbol::Arrow => Flaw::Stray,
            _ => continue,
        };
        return Err(Refusal::Syntax(flaw, word.place));
    }
    let program = if is_rpn(words) {
        read_rpn(words)?
    } else {
        let program = read_infix(words, start)?;
        check_commas(typed)?;
        program
    };
    Ok(Plain { program, claim })
}

/// Refuses the commas that may change what infix means. `(1+3), (2+4)` may be a list, and
/// `8-4, *6` may multiply the 4 or the difference.
fn check_commas(words: &[Word]) -> Result<(), Refusal> {
    // Each open bracket keeps whether there was a sum before it.
    let mut outer_sums = Vec::new();
    let mut has_sum = false;
    let mut follows_value = false;
    let mut follows_comma = false;
    for word in words {
        let follows_pause = follows_value && follows_comma;
        match word.symbol {
            Symbol::Comma => {
                follows_comma = true;
                continue;
            }
            symbol if follows_pause && symbol.begins_operand() => {
                return Err(Refusal::Syntax(Flaw::OperatorExpected, word.place));
            }
            Symbol::Op(Op::Add | Op::Sub) => has_sum |= follows_value,
            Symbol::Op(_) if follows_pause && has_sum => {
                return Err(Refusal::Syntax(Flaw::Ambiguous, word.place));
            }
            Symbol::Open => outer_sums.push(std::mem::take(&mut has_sum)),
            Symbol::Close => has_sum = outer_sums.pop().unwrap_or(false),
            _ => {}
        }
        follows_value = word.symbol.ends_value();
        follows_comma = false;
    }
    Ok(())
}

/// Reads an expression in infix. An empty one is blamed on `if_empty`.
pub(super) fn read_infix(words: &[Word], if_empty: Place) -> Result<Program, Refusal> {
    let mut reader = InfixReader {
        words,
        end: words.last().map_or(if_empty, |word| word.place),
        program: Program::default(),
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

/// RPN ends in an operator, and has two numbers with nothing to join them at its start, or else a
/// root after its first number. Infix has neither.
fn is_rpn(words: &[Word]) -> bool {
    let [first, rest @ ..] = words else {
        return false;
    };
    let is_unary = |word: &&Word| matches!(word.symbol, Symbol::Unary(_));
    let second = rest.iter().find(|word| !is_unary(word));
    let starts_so = second.is_none_or(|word| word.symbol.is_number());
    let ends_so = match rest.iter().rfind(|word| !is_unary(word)) {
        Some(last) => matches!(last.symbol, Symbol::Op(_)),
        None => {
            rest.iter()
                .any(|word| word.symbol == Symbol::Unary(Unary::Root))
                || rest.iter().all(|word| word.follows_space)
        }
    };
    first.symbol.is_number() && starts_so && ends_so
}

fn read_rpn(words: &[Word]) -> Result<Program, Refusal> {
    let mut program = Program::default();
    // This has the place at which each value on the stack begins.
    let mut stack = Vec::new();
    for word in words {
        let place = word.place;
        if let Some(literal) = word.literal() {
            stack.push(place);
            program.instructions.push(Instruction::Push(literal));
            continue;
        }
        match word.symbol {
            Symbol::Op(op) if stack.len() > 1 => {
                stack.pop();
                if op == Op::Power {
                    program.marks.push((Mark::Power, place));
                }
                program.instructions.push(Instruction::Apply(op));
            }
            Symbol::Unary(unary) => {
                program.marks.push((Mark::Unary(unary), place));
                program.instructions.push(Instruction::Unary(unary));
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
    program: Program,
}

/// What a factor ends in. A number may follow a bracket with no sign between them.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Number,
    /// A closing bracket or a `!`.
    Bracket,
    /// The exponent after a `^`, which nothing shows the end of.
    Exponent,
    /// A raised exponent.
    Superscript,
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
            self.program.instructions.push(Instruction::Apply(op));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), Refusal> {
        let mut ending = self.factor(depth)?;
        let mut last_op = None;
        while let Some(op) = self.product_operator(ending, last_op)? {
            ending = self.factor(depth)?;
            self.program.instructions.push(Instruction::Apply(op));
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
            if op == Op::Div && self.peek() == Some(symbol) {
                return Err(Refusal::Syntax(Flaw::FloorDivision, place));
            }
            return Ok(Some(op));
        }
        let is_implied = match symbol {
            Symbol::Open | Symbol::Unary(Unary::Root) => true,
            Symbol::Number(_) | Symbol::Decimal { .. } => ending == Ending::Bracket,
            _ => false,
        };
        if is_implied && last_op == Some(Op::Div) {
            return Err(Refusal::Syntax(Flaw::Ambiguous, place));
        }
        // `2^3(4)` may have all of `3(4)` for its exponent, and `2³√8` may have a cube root.
        let is_root = symbol == Symbol::Unary(Unary::Root);
        if is_implied && (ending == Ending::Exponent || ending == Ending::Superscript && is_root) {
            self.program.marks.push((Mark::Doubt, place));
        }
        Ok(is_implied.then_some(Op::Mul))
    }

    /// A minus sign takes in a whole power, as in any textbook: `−2^2` is −4.
    fn factor(&mut self, depth: usize) -> Result<Ending, Refusal> {
        if self.peek() == Some(Symbol::Op(Op::Sub)) {
            self.next();
            let ending = self.factor(depth)?;
            self.program.instructions.push(Instruction::Negate);
            return Ok(ending);
        }
        let ending = self.operand(depth)?;
        let Some(sign) = self.power_sign() else {
            return Ok(ending);
        };
        self.program.marks.push((Mark::Power, sign.place));
        if let Ending::Exponent | Ending::Superscript = self.factor(depth)? {
            // Books read `2^3^2` from the right, and many calculators from the left.
            self.program.marks.push((Mark::Doubt, sign.place));
        }
        self.program
            .instructions
            .push(Instruction::Apply(Op::Power));
        Ok(if sign.is_raised() {
            Ending::Superscript
        } else {
            Ending::Exponent
        })
    }

    /// Reads a `^` or a `**`.
    fn power_sign(&mut self) -> Option<Word> {
        let is_times = |word: &Word| word.symbol == Symbol::Op(Op::Mul);
        let (sign, rest) = match self.words {
            [sign, rest @ ..] if sign.symbol == Symbol::Op(Op::Power) => (sign, rest),
            [sign, second, rest @ ..] if is_times(sign) && is_times(second) => (sign, rest),
            _ => return None,
        };
        self.words = rest;
        Some(*sign)
    }

    /// A root takes in only the number or the bracket after it: `√9×8` is 24.
    fn operand(&mut self, depth: usize) -> Result<Ending, Refusal> {
        let mut roots = 0;
        while self.unary_sign(Unary::Root).is_some() {
            roots += 1;
        }
        let is_raised = self.words.first().is_some_and(|word| word.is_raised());
        let mut ending = self.number_or_bracket(depth)?;
        // `√9!` and `2³!` may be taken either way round, and `3!!` may be a double factorial.
        let mut is_doubtful = roots > 0 || is_raised;
        while let Some(place) = self.unary_sign(Unary::Factorial) {
            if is_doubtful {
                self.program.marks.push((Mark::Doubt, place));
            }
            self.program
                .instructions
                .push(Instruction::Unary(Unary::Factorial));
            is_doubtful = true;
            ending = Ending::Bracket;
        }
        for _ in 0..roots {
            self.program
                .instructions
                .push(Instruction::Unary(Unary::Root));
        }
        Ok(ending)
    }

    /// Reads and marks this sign, if it comes next.
    fn unary_sign(&mut self, unary: Unary) -> Option<Place> {
        if self.peek() != Some(Symbol::Unary(unary)) {
            return None;
        }
        let place = self.next()?.place;
        self.program.marks.push((Mark::Unary(unary), place));
        Some(place)
    }

    fn number_or_bracket(&mut self, depth: usize) -> Result<Ending, Refusal> {
        let Some(word) = self.next() else {
            return Err(Refusal::Syntax(Flaw::NumberExpected, self.end));
        };
        if let Some(literal) = word.literal() {
            self.program.instructions.push(Instruction::Push(literal));
            return Ok(Ending::Number);
        }
        let place = word.place;
        match word.symbol {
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
