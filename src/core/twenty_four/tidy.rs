//! Takes out the steps that an expression can do without.
//!
//! A root or a factorial may be left out, and so may either side of an operation if numbers may be
//! left over. Every choice of such cuts is tried, so `√4 ÷ √4` and `+ 5 − 5` are found too.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::expr::{Token, split_operands};
use super::{Expr, Fraction, Op, Puzzle, Rules, Unary};

/// The parts of most expressions have no more remainders than this between them.
const USUAL_REMAINDERS: usize = 32;

/// What is left of a part of the expression after some cuts.
#[derive(Clone, Copy)]
struct Remainder {
    value: Fraction,
    /// A bit for each token that stays.
    kept: u64,
    /// How many tokens stay.
    length: usize,
}

impl Expr {
    /// The same value in as few of these steps as the rules allow.
    pub(super) fn tidied(self) -> Self {
        if !self.rules.has_optional_steps() {
            return self;
        }
        let shortest = self.value().and_then(|value| self.shortest(value));
        shortest.unwrap_or(self)
    }

    /// The tidied expression, unless it has no step to lose. `value` is its value.
    pub(super) fn shortest(&self, value: Fraction) -> Option<Self> {
        let mut shortest = self.shortened(value)?;
        // A cut may allow another grouping, in which more numbers can be left over.
        while self.rules.allows_leftovers()
            && let Some(shorter) = shortest.shortened(value)
        {
            shortest = shorter;
        }
        Some(shortest)
    }

    /// The shortest remainder with the expression's own value, unless that is the whole.
    pub(super) fn shortened(&self, value: Fraction) -> Option<Self> {
        if self.rules.allows_leftovers() {
            // Which cuts are possible depends on the arrangement. So it is made one that the solver
            // comes upon too, and that the text keeps.
            let read = self.clone().regrouped_as_read();
            let flipped = read.without_negatives().map(Self::regrouped_as_read);
            flipped.unwrap_or(read).shortened_as_grouped(value)
        } else if self.has_unary() {
            self.shortened_as_grouped(value)
        } else {
            None
        }
    }

    fn has_unary(&self) -> bool {
        let is_unary = |token: &Token| matches!(token, Token::Unary(_));
        self.tokens.iter().any(is_unary)
    }

    /// The same solution with its signs flipped, if that rids it of negative values.
    fn without_negatives(&self) -> Option<Self> {
        if self.rules.has_powers() || self.rules.needs_negatives() {
            return None;
        }
        let mut has_negative = self.tokens.contains(&Token::Negate);
        let value = self.run(|step| has_negative |= step.result.is_negative())?;
        if !has_negative || value.is_negative() {
            return None;
        }
        unsigned(&self.tokens, self.rules).map(|(expr, _)| expr)
    }

    fn shortened_as_grouped(&self, value: Fraction) -> Option<Self> {
        let mut all = Vec::with_capacity(USUAL_REMAINDERS);
        let whole = self.list_remainders(&mut all);
        let remainders = &all[whole];
        let alike = remainders.iter().filter(|rest| rest.value == value);
        let shortest = alike.min_by_key(|rest| rest.length)?;
        if shortest.length == self.tokens.len() {
            return None;
        }
        let mut shorter = Self::empty(self.rules);
        for (index, &token) in self.tokens.iter().enumerate() {
            if shortest.kept >> index & 1 == 1 {
                shorter.tokens.push(token);
            }
        }
        Some(shorter)
    }

    /// Runs the program on every remainder of each operand at once. It returns where in `all`
    /// those of the whole expression lie.
    fn list_remainders(&self, all: &mut Vec<Remainder>) -> Range<usize> {
        // These say where the remainders of the last operand begin, and where those of the operands
        // before it lie.
        let mut top = 0;
        let mut waiting = ArrayVec::<Range<usize>, { Puzzle::MAX_NUMBERS }>::new();
        for (index, &token) in self.tokens.iter().enumerate() {
            let bit = 1 << index;
            match token {
                Token::Number(number) => {
                    waiting.push(top..all.len());
                    top = all.len();
                    all.push(Remainder {
                        value: number.into(),
                        kept: bit,
                        length: 1,
                    });
                }
                Token::Negate => {
                    for rest in &mut all[top..] {
                        rest.value = -rest.value;
                        rest.kept |= bit;
                        rest.length += 1;
                    }
                }
                Token::Unary(unary) => apply_or_not(self.rules, unary, bit, all, top),
                Token::Op(op) => {
                    let left = waiting.pop().unwrap_or_default();
                    let right = top..all.len();
                    // With leftovers, either side alone is a remainder too.
                    top = if self.rules.allows_leftovers() {
                        left.start
                    } else {
                        right.end
                    };
                    join(self.rules, op, bit, all, [left, right]);
                }
            }
        }
        top..all.len()
    }
}

/// An expression with no negative step for the size of these tokens' value, and that value.
fn unsigned(tokens: &[Token], rules: Rules) -> Option<(Expr, Fraction)> {
    let (&last, operands) = tokens.split_last()?;
    let op = match last {
        Token::Op(op) => op,
        Token::Negate => return unsigned(operands, rules).map(|(expr, value)| (expr, -value)),
        Token::Unary(_) => return None,
        Token::Number(number) => {
            let mut expr = Expr::empty(rules);
            expr.tokens.push(last);
            return Some((expr, number.into()));
        }
    };
    let (left, right) = split_operands(operands);
    let (mut first, left) = unsigned(left, rules)?;
    let (mut second, right) = unsigned(right, rules)?;
    let signs_agree = left.is_negative() == right.is_negative();
    let sign = match op {
        Op::Add | Op::Sub if signs_agree == (op == Op::Add) => Op::Add,
        Op::Add | Op::Sub => Op::Sub,
        _ => op,
    };
    if sign == Op::Sub && left.abs() < right.abs() {
        std::mem::swap(&mut first, &mut second);
    }
    first.tokens.extend(second.tokens);
    first.tokens.push(Token::Op(sign));
    Some((first, op.apply(left, right)?))
}

/// Adds each remainder of one operand, joined to each of another.
fn join(rules: Rules, op: Op, bit: u64, all: &mut Vec<Remainder>, sides: [Range<usize>; 2]) {
    let [left, right] = sides;
    for first in left {
        let first = all[first];
        for second in right.clone() {
            let second = all[second];
            let result = op.apply(first.value, second.value);
            if let Some(value) = result.and_then(|value| rules.admit(value)) {
                all.push(Remainder {
                    value,
                    kept: first.kept | second.kept | bit,
                    length: first.length + second.length + 1,
                });
            }
        }
    }
}

/// Gives the last operand of `all`, which begins at `start`, its remainders with a sign applied.
fn apply_or_not(rules: Rules, unary: Unary, bit: u64, all: &mut Vec<Remainder>, start: usize) {
    for index in start..all.len() {
        let without = all[index];
        let result = unary.apply(without.value).ok();
        if let Some(value) = result.and_then(|value| rules.admit(value)) {
            let with = Remainder {
                value,
                kept: without.kept | bit,
                length: without.length + 1,
            };
            let is_no_longer =
                |other: &Remainder| other.length <= with.length && other.value == value;
            // Without this test, each sign of `√√√1` would double the list.
            if !all[start..].iter().any(is_no_longer) {
                all.push(with);
            }
        }
    }
}
