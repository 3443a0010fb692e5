//! The numbers and results that are at hand between two steps of working.

use arrayvec::ArrayVec;

use super::expr::Token;
use super::side::{Node, Tree};
use super::word::Literal;
use super::{Expr, Fraction, Puzzle, Refusal};

/// What is yet to be used. The puzzle's numbers are in ascending order, and the results in the
/// order of their steps.
#[derive(Clone)]
pub(super) struct Pool {
    pub numbers: ArrayVec<u8, { Puzzle::MAX_NUMBERS }>,
    results: Vec<StepResult>,
}

#[derive(Clone)]
struct StepResult {
    /// The values of the step's sides. A false step has several, and later steps may use any.
    values: Vec<Fraction>,
    expr: Expr,
}

/// One way to make a side of a step from a pool.
struct Making {
    expr: Expr,
    left_over: Pool,
}

/// Where an operand comes from. People put the result that they go on from before the sign, so
/// after `13-9=4` the 4 of `4+2` is more likely that result, and the 4 of `10-4` the puzzle's.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Results,
    Numbers,
}

/// A number that a side needs and a pool lacks.
pub(super) struct Lack {
    pub literal: Literal,
    /// The puzzle's numbers that were still at hand.
    pub unused: Vec<u8>,
}

impl Pool {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            numbers: puzzle.numbers().iter().copied().collect(),
            results: Vec::new(),
        }
    }

    fn len(&self) -> usize {
        self.numbers.len() + self.results.len()
    }

    /// How far the working is from having used everything. Less is nearer.
    pub fn distance(&self) -> (usize, usize) {
        (self.numbers.len(), self.results.len())
    }

    /// Whether the same steps can follow both, however their results were made.
    pub fn is_like(&self, other: &Self) -> bool {
        self.numbers == other.numbers && self.sorted_values() == other.sorted_values()
    }

    fn sorted_values(&self) -> Vec<&[Fraction]> {
        let mut values: Vec<_> = self.results.iter().map(|r| &r.values[..]).collect();
        values.sort_unstable();
        values
    }

    /// The pool after each way to make `tree`, which then counts as any of `values`.
    ///
    /// `lack` is left with the furthest number at which a way came to an end.
    pub fn after(&self, tree: &Tree, values: &[Fraction], lack: &mut Option<Lack>) -> Vec<Self> {
        let mut pools = Vec::new();
        for making in self.work_out(tree, lack) {
            let mut pool = making.left_over;
            // A step that only changes a result's sign joins nothing, so any number could follow.
            if self.len() - pool.len() < 2 {
                continue;
            }
            pool.results.push(StepResult {
                values: values.to_vec(),
                expr: making.expr,
            });
            pools.push(pool);
        }
        pools
    }

    /// The one expression that everything has gone into.
    pub fn into_expr(mut self) -> Result<Expr, Refusal> {
        let last = self.results.pop().filter(|_| self.numbers.is_empty());
        let Some(last) = last else {
            return Err(Refusal::Missing(self.numbers.to_vec()));
        };
        match self.results.first().and_then(|other| other.values.first()) {
            Some(&unused) => Err(Refusal::UnusedResult(unused)),
            None => Ok(last.expr),
        }
    }

    /// Every way to make an operand, as an earlier result or afresh, with the likeliest first.
    fn make(&self, tree: &Tree, likelier: Source, lack: &mut Option<Lack>) -> Vec<Making> {
        let mut makings = Vec::new();
        if let Some(value) = tree.value.filter(|_| tree.is_one_value()) {
            for (index, result) in self.results.iter().enumerate().rev() {
                if result.values.contains(&value) {
                    let mut left_over = self.clone();
                    let expr = left_over.results.remove(index).expr;
                    makings.push(Making { expr, left_over });
                }
            }
        }
        if makings.is_empty() {
            return self.work_out(tree, lack);
        }
        // An earlier result fits, so nothing is lacking here.
        let mut afresh = self.work_out(tree, &mut None);
        if likelier == Source::Results {
            makings.append(&mut afresh);
            makings
        } else {
            afresh.append(&mut makings);
            afresh
        }
    }

    /// Every way to make a tree without taking it for one earlier result.
    fn work_out(&self, tree: &Tree, lack: &mut Option<Lack>) -> Vec<Making> {
        match &tree.node {
            Node::Number(literal) => Vec::from_iter(self.take_number(*literal, lack)),
            Node::Negate(inner) => {
                let mut makings = self.make(inner, Source::Results, lack);
                for making in &mut makings {
                    making.expr.negate();
                }
                makings
            }
            Node::Apply(left, op, right) => {
                let mut makings = Vec::new();
                for first in self.make(left, Source::Results, lack) {
                    let seconds = first.left_over.make(right, Source::Numbers, lack);
                    for Making { expr, left_over } in seconds {
                        if has_like(&makings, &left_over) {
                            continue;
                        }
                        let mut tokens = first.expr.tokens.clone();
                        tokens.extend(expr.tokens);
                        tokens.push(Token::Op(*op));
                        let expr = Expr { tokens };
                        makings.push(Making { expr, left_over });
                    }
                }
                makings
            }
        }
    }

    fn take_number(&self, literal: Literal, lack: &mut Option<Lack>) -> Option<Making> {
        let is_wanted = |&own: &u8| literal.decimals == 0 && u32::from(own) == literal.digits;
        let Some(index) = self.numbers.iter().position(is_wanted) else {
            let is_further = |last: &Lack| literal.place.index > last.literal.place.index;
            if lack.as_ref().is_none_or(is_further) {
                let unused = self.numbers.to_vec();
                *lack = Some(Lack { literal, unused });
            }
            return None;
        };
        let mut left_over = self.clone();
        let number = left_over.numbers.remove(index);
        let expr = Expr {
            tokens: ArrayVec::from_iter([Token::Number(number)]),
        };
        Some(Making { expr, left_over })
    }
}

fn has_like(makings: &[Making], pool: &Pool) -> bool {
    makings.iter().any(|making| making.left_over.is_like(pool))
}
