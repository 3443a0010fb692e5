//! Answers that show their working: `6×(3+5-4)=6×4=24`, or `13-9=4, 10-4=6, 4*6=24`.
//!
//! A step is a chain of sides that must all be equal. One side does the work, using up numbers and
//! earlier results, and the others only say the same again. Which side that is, and whether a 4 is
//! the puzzle's or a result, can depend on later steps, so every choice is followed at once. They
//! stay few: a puzzle has room for five steps that do work, and choices that leave the same values
//! at hand are merged.

use super::pool::{Lack, Pool};
use super::program::Mark;
use super::side::{Node, Side, Tree};
use super::steps::split_steps;
use super::word::{Symbol, Word, spell};
use super::{Expr, FalseStep, Flaw, Fraction, Puzzle, Refusal};
use crate::core::Place;

/// Steps such as `√4=2` use nothing up, so there may be dozens, each with its choices. Only this many
/// of the likeliest are followed past one.
const MOST_POOLS: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Working {
    steps: Vec<Step>,
}

#[derive(Clone, Debug, Default)]
struct Step {
    /// There is at least one.
    sides: Vec<Side>,
    /// Whether it may only say an earlier result again, as `24/5=4.8` does, or the `24×1` of
    /// `3×8×(5-4)=24×1`.
    may_restate: bool,
}

impl Working {
    pub fn read(words: &[Word]) -> Result<Self, Refusal> {
        for word in words {
            if let Symbol::Illegal(flaw) = word.symbol {
                return Err(Refusal::Syntax(flaw, word.place));
            }
        }
        let mut working = Self { steps: Vec::new() };
        let mut known = Vec::new();
        for words in split_steps(words) {
            working.add_chain(read_sides(&words, &mut known)?);
        }
        Ok(working)
    }

    /// Adds a chain as one step, or as several where it runs on as at a calculator: `8-4=4*6=24`
    /// is `8-4=4` and then `4*6=24`.
    fn add_chain(&mut self, sides: Vec<Side>) {
        let mut step = Step::default();
        let mut runs_on = false;
        for side in sides {
            if let Some(so_far) = step.sides.last().and_then(|last| last.tree.value)
                && step.does_work()
                && side.carries_on_from(so_far)
            {
                self.add_step(std::mem::take(&mut step), runs_on);
                runs_on = true;
            }
            step.sides.push(side);
        }
        self.add_step(step, runs_on);
    }

    fn add_step(&mut self, mut step: Step, runs_on: bool) {
        let values = step.values();
        let gives_same = |earlier: &Step| earlier.does_work() && earlier.values() == values;
        let is_repeat = if runs_on {
            self.steps.last().is_some_and(gives_same)
        } else {
            let is_only_values = step.sides.iter().all(|side| side.tree.is_one_value());
            is_only_values && self.steps.iter().any(gives_same)
        };
        step.may_restate = is_repeat;
        self.steps.push(step);
    }

    /// The numbers that no earlier result accounts for.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        let mut results = Vec::new();
        for step in &self.steps {
            if step.does_work() && !step.may_restate {
                list_numbers(&step.longest_side().tree, &mut results, &mut numbers);
                results.push(step.values());
            }
        }
        numbers
    }

    pub fn marks(&self) -> Vec<(Mark, Place)> {
        let sides = self.steps.iter().flat_map(|step| &step.sides);
        sides.flat_map(|side| side.marks.iter().copied()).collect()
    }

    /// How many steps come before the first that is false, or `None` if all are true.
    pub fn first_false_step(&self) -> Option<usize> {
        let is_false = |step: &Step| step.check_truth().is_err();
        self.steps.iter().position(is_false)
    }

    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        self.follow(puzzle)
            .is_ok_and(|pool| pool.missing().is_empty())
    }

    /// The expression that the steps amount to, if they are true and use everything once.
    pub fn to_expr(&self, puzzle: &Puzzle) -> Result<Expr, Refusal> {
        for step in &self.steps {
            step.check_truth()?;
        }
        self.follow(puzzle)?.into_expr()
    }

    /// What is at hand after the last step. Finished working may have the whole expression once
    /// more, after it or before it, and then that is the answer.
    fn follow(&self, puzzle: &Puzzle) -> Result<Pool, Refusal> {
        let outcome = follow(&self.steps, puzzle);
        if outcome.is_ok() || self.steps.len() < 2 {
            return outcome;
        }
        let (before, last) = self.steps.split_at(self.steps.len() - 1);
        let (first, after) = self.steps.split_at(1);
        for (summary, steps) in [(last, before), (first, after)] {
            if let Some((pool, value)) = finished(summary, puzzle)
                && finished(steps, puzzle).is_some_and(|(_, other)| other == value)
            {
                return Ok(pool);
            }
        }
        outcome
    }
}

/// Reads the sides of a chain. An `=` at either end is dropped.
fn read_sides(words: &[Word], known: &mut Vec<Fraction>) -> Result<Vec<Side>, Refusal> {
    let mut sides = Vec::new();
    for piece in words.split_inclusive(Word::is_equals) {
        let last = piece[piece.len() - 1];
        let side = &piece[..piece.len() - usize::from(last.is_equals())];
        if side.is_empty() && sides.is_empty() && words.len() > 1 {
            continue;
        }
        sides.push(Side::read(side, last.place, known)?);
    }
    match &sides[..] {
        // A number alone is no step. More likely its comma was meant as a point.
        [side] if !side.tree.does_work() => {
            Err(Refusal::Syntax(Flaw::OperatorExpected, side.place()))
        }
        [] => Err(Refusal::Syntax(Flaw::NumberExpected, words[0].place)),
        _ => Ok(sides),
    }
}

/// The pool and the last step's values, if the steps put all of the puzzle into one result.
fn finished(steps: &[Step], puzzle: &Puzzle) -> Option<(Pool, Vec<Fraction>)> {
    let pool = follow(steps, puzzle).ok()?;
    let values = steps.last()?.values();
    (pool.distance() == (0, 1)).then_some((pool, values))
}

/// Follows the steps in every way that they allow, and returns the pool that has least left.
fn follow(steps: &[Step], puzzle: &Puzzle) -> Result<Pool, Refusal> {
    let mut pools = vec![Pool::of(puzzle)];
    for (index, step) in steps.iter().enumerate() {
        if !step.does_work() {
            continue;
        }
        let next = step.apply(&pools);
        if next.is_empty() {
            return Err(explain(step, &steps[..index], &pools, puzzle));
        }
        pools = next;
    }
    let nearest = pools.into_iter().min_by_key(Pool::distance);
    Ok(nearest.unwrap_or_else(|| Pool::of(puzzle)))
}

/// Why a step can follow none of the pools.
fn explain(step: &Step, earlier: &[Step], pools: &[Pool], puzzle: &Puzzle) -> Refusal {
    let side = step.longest_side();
    let mut lack = None;
    for pool in pools {
        pool.after(&side.tree, &[], &mut lack);
    }
    let Some(Lack { literal, unused }) = lack else {
        return Refusal::Syntax(Flaw::OperatorExpected, side.place());
    };
    if literal.decimals > 0 {
        return Refusal::Syntax(Flaw::Decimal, literal.place);
    }
    let is_it = |value: Fraction| value.whole() == Some(literal.digits.into());
    let is_dealt = puzzle.numbers().iter().any(|&own| is_it(own.into()));
    let is_result = earlier.iter().flat_map(Step::values).any(is_it);
    Refusal::surplus(
        literal.digits,
        literal.place,
        is_dealt || is_result,
        &unused,
    )
}

/// Adds the numbers of a tree to `numbers`, but for those that use up one of `results`.
fn list_numbers(tree: &Tree, results: &mut Vec<Vec<Fraction>>, numbers: &mut Vec<u32>) {
    let parts = match &tree.node {
        Node::Number(literal) => return numbers.push(literal.digits),
        Node::Negate(inner) | Node::Unary(_, inner) => vec![inner],
        Node::Apply(left, _, right) => vec![left, right],
    };
    for part in parts {
        let value = part.value.filter(|_| part.is_one_value());
        let is_it = |values: &Vec<Fraction>| value.is_some_and(|value| values.contains(&value));
        if let Some(index) = results.iter().position(is_it) {
            results.remove(index);
        } else {
            list_numbers(part, results, numbers);
        }
    }
}

impl Step {
    /// `J=11` must be true, but it uses nothing up.
    fn does_work(&self) -> bool {
        self.sides.iter().any(|side| side.tree.does_work())
    }

    /// The different values of its sides. A true step has one.
    fn values(&self) -> Vec<Fraction> {
        let mut values: Vec<_> = self.sides.iter().filter_map(|s| s.tree.value).collect();
        values.sort_unstable();
        values.dedup();
        values
    }

    /// The side that most likely does the work.
    fn longest_side(&self) -> &Side {
        let mut longest = &self.sides[0];
        for side in &self.sides {
            if side.tree.count() > longest.tree.count() {
                longest = side;
            }
        }
        longest
    }

    /// Every pool that can come of taking this step from one of `pools`.
    fn apply(&self, pools: &[Pool]) -> Vec<Pool> {
        let values = self.values();
        let mut next = Vec::new();
        if self.may_restate {
            next.extend_from_slice(pools);
        }
        for side in self.sides.iter().filter(|side| side.tree.does_work()) {
            for pool in pools {
                for after in pool.after(&side.tree, &values, &mut None) {
                    if !next.iter().any(|other| other.is_like(&after)) {
                        next.push(after);
                    }
                }
            }
        }
        if self.sides.iter().any(|side| side.tree.is_unary()) {
            next.truncate(MOST_POOLS);
        }
        next
    }

    fn check_truth(&self) -> Result<(), Refusal> {
        let value_of = |side: &Side| side.value.clone();
        for pair in self.sides.windows(2) {
            // In `7=11-5` it is the right side that was worked out.
            let (worked, claim) = if !pair[0].tree.does_work() && pair[1].tree.does_work() {
                (&pair[1], &pair[0])
            } else {
                (&pair[0], &pair[1])
            };
            let value = value_of(worked)?;
            let claimed = value_of(claim)?;
            if value != claimed {
                return Err(Refusal::FalseStep(Box::new(FalseStep {
                    expression: spell(&worked.words),
                    value,
                    claimed,
                    place: claim.place(),
                })));
            }
        }
        value_of(&self.sides[0]).map(drop)
    }
}
