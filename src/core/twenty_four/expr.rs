use arrayvec::ArrayVec;

use super::{Fraction, Op, Puzzle, Refusal, Rules, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u8),
    Op(Op),
    Unary(Unary),
    /// A player's leading minus. The solver never needs one.
    Negate,
}

/// There is room for six numbers with a minus sign before each value, and for four numbers with as
/// many roots and factorials as can change a value within the limit.
pub(super) const MAX_TOKENS: usize = 40;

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
    /// The rules of the puzzle that it is for, which say what it could leave out.
    pub(super) rules: Rules,
}

/// A value that goes into an operation.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub value: Fraction,
    /// Whether it was worked out, rather than being one of the puzzle's own numbers.
    pub is_computed: bool,
}

/// One two-sided operation of an expression, with the values that go in and come out.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub op: Op,
    pub left: Operand,
    pub right: Operand,
    pub result: Fraction,
}

impl Expr {
    pub(super) fn empty(rules: Rules) -> Self {
        Self {
            tokens: ArrayVec::new(),
            rules,
        }
    }

    /// The value, or `None` if it divides by zero.
    pub fn value(&self) -> Option<Fraction> {
        self.run(|_| ())
    }

    /// The program as text: `8 3 8 3 / - /`.
    pub fn rpn(&self) -> String {
        let word = |token: &Token| match *token {
            Token::Number(number) => number.to_string(),
            Token::Op(op) => op.ascii().to_owned(),
            Token::Unary(unary) => unary.symbol().to_owned(),
            Token::Negate => "neg".to_owned(),
        };
        self.tokens.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Evaluates, showing each step to `visit`.
    pub(super) fn run(&self, mut visit: impl FnMut(Step)) -> Option<Fraction> {
        // The last operand is kept off the stack, where it is quicker to work on. So the first
        // number pushes a blank.
        let mut stack = ArrayVec::<Operand, { Puzzle::MAX_NUMBERS }>::new();
        let mut last = Operand {
            value: Fraction::ZERO,
            is_computed: false,
        };
        for &token in &self.tokens {
            last.value = match token {
                Token::Number(number) => {
                    stack.push(last);
                    number.into()
                }
                Token::Negate => -last.value,
                Token::Unary(unary) => unary.apply(last.value).ok()?,
                Token::Op(op) => {
                    let left = stack.pop()?;
                    let result = op.apply(left.value, last.value)?;
                    visit(Step {
                        op,
                        left,
                        right: last,
                        result,
                    });
                    result
                }
            };
            last.is_computed = !matches!(token, Token::Number(_));
        }
        (!self.tokens.is_empty()).then_some(last.value)
    }

    /// The value of what a player wrote, or the first step that the rules refuse.
    pub(super) fn checked_value(&self) -> Result<Fraction, Refusal> {
        let rules = self.rules;
        let mut stack = [Fraction::ZERO; Puzzle::MAX_NUMBERS];
        let mut depth = 0;
        for &token in &self.tokens {
            match token {
                Token::Number(number) => {
                    stack[depth] = number.into();
                    depth += 1;
                }
                // With a leading minus, either of + and − could stand in for the other.
                Token::Negate if !rules.allows(Op::Sub) => {
                    return Err(Refusal::NotAllowed(Op::Sub));
                }
                Token::Negate if !rules.allows(Op::Add) => {
                    return Err(Refusal::NotAllowed(Op::Add));
                }
                Token::Negate => stack[depth - 1] = -stack[depth - 1],
                Token::Unary(unary) => {
                    stack[depth - 1] = rules.apply_unary(unary, stack[depth - 1])?
                }
                Token::Op(op) => {
                    depth -= 1;
                    stack[depth - 1] = rules.apply(op, stack[depth - 1], stack[depth])?;
                }
            }
        }
        Ok(stack[0])
    }

    /// The two sides of the last operation.
    pub(super) fn split(&self) -> Option<(Self, Op, Self)> {
        let (&Token::Op(op), operands) = self.tokens.split_last()? else {
            return None;
        };
        let (left, right) = split_operands(operands);
        let expr_of = |tokens: &[Token]| Self {
            tokens: tokens.iter().copied().collect(),
            rules: self.rules,
        };
        Some((expr_of(left), op, expr_of(right)))
    }

    /// Adds a token that a player wrote. Two minus signs cancel, so that a long run still fits.
    pub(super) fn append(&mut self, token: Token) -> Result<(), Refusal> {
        if token == Token::Negate && self.tokens.last() == Some(&token) {
            self.tokens.pop();
            return Ok(());
        }
        self.tokens.try_push(token).map_err(|_| Refusal::TooLong)
    }

    pub(super) fn count_numbers(&self) -> usize {
        self.tokens
            .iter()
            .filter(|token| matches!(token, Token::Number(_)))
            .count()
    }
}

/// Parts the tokens before an operator into its left and its right operand.
pub(super) fn split_operands(tokens: &[Token]) -> (&[Token], &[Token]) {
    let mut start = tokens.len();
    let mut wanted = 1;
    while wanted > 0 {
        start -= 1;
        match tokens[start] {
            Token::Number(_) => wanted -= 1,
            Token::Op(_) => wanted += 1,
            Token::Negate | Token::Unary(_) => {}
        }
    }
    tokens.split_at(start)
}
