//! Carries the fitted model of difficulty over to games that it was not fitted to.
//!
//! There are no solving times for these. The numbers here are judgements, set so that each built-in
//! variant has hands of every level. None of them touches a classic rating.

use super::difficulty::{self, Features, Model};
use super::expr::{Operand, Token};
use super::solve::Way;
use super::{Expr, Op, Puzzle};

/// What a power, a root or a factorial costs, as people try the four usual signs first.
const UNUSUAL_SIGN: f64 = 4.0;
/// What a negative value on the way costs.
const NEGATIVE: f64 = 2.0;
/// What each step costs that works with a power or a factorial that few know by heart.
const LARGE_POWER: f64 = 2.0;
/// Values up to this are known by heart.
const FAMILIAR: u32 = 150;
/// About how many arrangements a solution has.
const WAYS_PER_SOLUTION: f64 = 2.0;
/// With leftovers, ease is multiplied by this, which puts a middling Countdown game mid-scale.
const LEFTOVERS: f64 = 2.5;
/// A puzzle that only needs adding up keeps this share of its difficulty, so it is always easy.
const ONLY_ADDING: f64 = 0.34;

/// Rates the ways to one puzzle's target.
pub(super) struct Rater<'a> {
    pub puzzle: &'a Puzzle,
    shared: Features,
}

impl<'a> Rater<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let shared = difficulty::of_hand(puzzle);
        Self { puzzle, shared }
    }

    /// How hard a way is to come upon.
    #[inline]
    pub fn cost(&self, way: &Expr) -> f64 {
        let rules = self.puzzle.rules();
        let has_unfitted = rules.has_powers() || rules.needs_negatives();
        let mut steps = 0;
        let mut powers = 0;
        let mut negatives = 0;
        let mut large_steps = 0;
        let features = difficulty::of_way(self.puzzle, self.shared, way, |step| {
            steps += 1;
            if has_unfitted {
                powers += u8::from(step.op == Op::Power);
                negatives += u8::from(step.result.is_negative());
                large_steps += u8::from(!(is_familiar(step.left) && is_familiar(step.right)));
            }
        });
        // Each step adds a sign and a number to the first number. All other tokens are `√` or `!`.
        let unusual_signs = powers + (way.tokens.len() as u8 - 1 - 2 * steps);
        let mut unfitted = NEGATIVE * f64::from(negatives);
        if unusual_signs > 0 {
            unfitted += UNUSUAL_SIGN * f64::from(unusual_signs);
            unfitted += LARGE_POWER * f64::from(large_steps);
        }
        Model::FITTED.cost(&features) + unfitted
    }

    /// The puzzle's difficulty, from the ease of all ways and the simplest way to each solution.
    pub fn difficulty(&self, ease_of_all: f64, solutions: &[Way]) -> f64 {
        let rules = self.puzzle.rules();
        if rules.is_classic() {
            return difficulty::of_puzzle(self.puzzle, ease_of_all);
        }
        let mut ease = ease_of_all;
        if rules.has_optional_steps() {
            // Most ways then only pad another with needless steps, which helps nobody to find it.
            ease = solutions.iter().map(|way| (-way.cost).exp()).sum();
            ease *= WAYS_PER_SOLUTION;
        }
        let difficulty = if rules.allows_leftovers() {
            Model::FITTED.difficulty(ease * LEFTOVERS)
        } else {
            // The model charges for large values, so it finds nearly any hand easy for a target of 10.
            let scale = f64::from(self.puzzle.target().clamp(10, 24)) / 24.0;
            difficulty::of_puzzle(self.puzzle, ease * scale * scale)
        };
        // Equal numbers have few arrangements, which the model takes for few ways in. So it rates
        // `6 6 6 6` medium, though adding up is the first thing that anyone tries.
        if solutions.iter().any(|way| only_adds(&way.expr)) {
            difficulty * ONLY_ADDING
        } else {
            difficulty
        }
    }
}

/// How large a value on the way feels.
///
/// With leftovers, people get near the target and then close the gap. So a value is no larger to
/// them than its distance from the target, and 700 is no harder than 7.
#[inline]
pub(super) fn felt_size(value: i64, puzzle: &Puzzle) -> i64 {
    let size = value.abs();
    if !puzzle.rules().allows_leftovers() {
        return size;
    }
    let unit = [100, 25, 10].into_iter().find(|unit| size % unit == 0);
    let gap = value - i64::from(puzzle.target());
    gap.abs().min(size / unit.unwrap_or(1))
}

fn is_familiar(operand: Operand) -> bool {
    operand.value.reduces_within(FAMILIAR)
}

fn only_adds(way: &Expr) -> bool {
    let is_adding = |token: &Token| matches!(token, Token::Number(_) | Token::Op(Op::Add));
    way.tokens.iter().all(is_adding)
}
