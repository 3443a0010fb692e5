//! How hard a puzzle feels.
//!
//! Each way to the target has a cost: the weighted sum of its [`Feature`]s. A player needs to come
//! upon only one way, so a puzzle's ease is the sum of `exp(−cost)` over them all. A logistic curve
//! then maps `−ln ease` to 0..1. `examples/fit_difficulty.rs` fits the weights to people's solving
//! times.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::expr::{Operand, Step};
use super::rating::felt_size;
use super::subsets::Coverage;
use super::{Expr, Fraction, Op, Puzzle};

/// Something about a way to the target that makes it easier or harder to see.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the operations name themselves")]
pub enum Feature {
    Add,
    Subtract,
    Multiply,
    Divide,
    LastAdd,
    LastSubtract,
    LastMultiply,
    LastDivide,
    /// A step that changes nothing, such as × 1.
    Idle,
    /// An idle step whose 1 or 0 has to be computed.
    IdleComputed,
    /// Adding or subtracting 1.
    Nudge,
    /// A sum that carries, or a difference that borrows.
    Carry,
    /// A value on the way that is not whole.
    Fraction,
    /// `ln(1 + value)` of a whole value on the way.
    Size,
    /// A value on the way that divides the target.
    Divisor,
    /// The different numbers in the puzzle, scaled to four cards.
    Variety,
    /// The numbers above 1 that divide the target, each of which invites a try that may fail;
    /// scaled likewise.
    Lure,
}

/// How many features there are.
pub const FEATURES: usize = Feature::Lure as usize + 1;

/// The amount of each [`Feature`] in one way to the target.
pub type Features = [f64; FEATURES];

/// The model's coefficients.
#[derive(Clone, Debug)]
pub struct Model {
    /// The logistic curve's intercept.
    pub intercept: f64,
    /// The logistic curve's slope.
    pub slope: f64,
    /// The cost of each [`Feature`].
    pub weights: Features,
}

impl Model {
    /// The coefficients in use, as `examples/fit_difficulty.rs` prints them.
    pub const FITTED: Self = Self {
        intercept: -3.262,
        slope: 0.808,
        weights: [
            0.170, 0.166, -0.037, 0.445, -0.675, -0.759, 0.516, 0.929, -1.559, 0.403, -1.210,
            0.226, 2.934, 0.845, -0.646, 0.836, 0.213,
        ],
    };

    /// The cost of one way.
    pub fn cost(&self, way: &Features) -> f64 {
        way.iter()
            .zip(&self.weights)
            .map(|(amount, weight)| amount * weight)
            .sum()
    }

    /// The difficulty of a puzzle with this ease.
    pub fn difficulty(&self, ease: f64) -> f64 {
        1.0 / (1.0 + (self.slope * ease.ln() - self.intercept).exp())
    }
}

/// The solving times are for four cards. Each further card brings about this many times the ease,
/// and far more to search, so it is divided out: a middling hand of five or six cards then stands
/// mid-scale too.
const EASE_PER_CARD: f64 = 13.0;

pub(super) fn of_puzzle(puzzle: &Puzzle, ease: f64) -> f64 {
    let further_cards = puzzle.numbers().len().saturating_sub(4);
    Model::FITTED.difficulty(ease / EASE_PER_CARD.powi(further_cards as i32))
}

/// The features of every way to a puzzle's target.
pub fn ways(puzzle: &Puzzle) -> Vec<Features> {
    let shared = of_hand(puzzle);
    let mut ways = Vec::new();
    puzzle.visit(Coverage::EveryGrouping, |expr| {
        ways.push(of_way(puzzle, shared, &expr, |_| ()))
    });
    ways
}

/// The features that all of a puzzle's ways share.
pub(super) fn of_hand(puzzle: &Puzzle) -> Features {
    let numbers = puzzle.numbers();
    let scale = 4.0 / numbers.len() as f64;
    let lures = numbers
        .iter()
        .filter(|&&number| number > 1 && puzzle.target().is_multiple_of(number.into()));
    let mut features = [0.0; FEATURES];
    features[Feature::Variety as usize] = numbers.chunk_by(PartialEq::eq).count() as f64 * scale;
    features[Feature::Lure as usize] = lures.count() as f64 * scale;
    features
}

/// Adds the features of one way to those that all of the puzzle's ways share. Each step is
/// shown to `visit` too.
pub(super) fn of_way(
    puzzle: &Puzzle,
    mut features: Features,
    way: &Expr,
    mut visit: impl FnMut(Step),
) -> Features {
    let numbers = if puzzle.rules().allows_leftovers() {
        way.count_numbers()
    } else {
        puzzle.numbers().len()
    };
    let mut steps_left = numbers - 1;
    way.run(|step| {
        visit(step);
        steps_left -= 1;
        let is_last = steps_left == 0;
        count_operation(&mut features, step, is_last);
        if !is_last {
            count_value(&mut features, step.result, puzzle);
        }
    });
    features
}

fn count_if(features: &mut Features, feature: Feature, holds: bool) {
    features[feature as usize] += f64::from(holds);
}

/// Counts the features of a value on the way to the target.
fn count_value(features: &mut Features, value: Fraction, puzzle: &Puzzle) {
    let target = puzzle.target();
    let Some(whole) = value.whole() else {
        features[Feature::Fraction as usize] += 1.0;
        return;
    };
    features[Feature::Size as usize] += log_size(felt_size(whole, puzzle));
    let divides_target = whole > 0 && i64::from(target) % whole == 0;
    count_if(features, Feature::Divisor, divides_target);
}

/// `ln(1 + value)`. Most values are small, and looking those up saves a tenth of an analysis.
fn log_size(value: i64) -> f64 {
    static SMALL: LazyLock<[f64; 256]> =
        LazyLock::new(|| std::array::from_fn(|value| (value as f64).ln_1p()));
    match u8::try_from(value) {
        Ok(small) => SMALL[usize::from(small)],
        Err(_) => (value as f64).ln_1p(),
    }
}

fn count_operation(features: &mut Features, step: Step, is_last: bool) {
    let idle = if step.op.is_additive() {
        applied(step, Fraction::is_zero)
    } else {
        applied(step, Fraction::is_one)
    };
    if let Some(idle) = idle {
        features[Feature::Idle as usize] += 1.0;
        count_if(features, Feature::IdleComputed, idle.is_computed);
        return;
    }
    // The model has no weight for a power, which is repeated multiplication.
    let feature = match (step.op, is_last) {
        (Op::Add, false) => Feature::Add,
        (Op::Sub, false) => Feature::Subtract,
        (Op::Mul | Op::Power, false) => Feature::Multiply,
        (Op::Div, false) => Feature::Divide,
        (Op::Add, true) => Feature::LastAdd,
        (Op::Sub, true) => Feature::LastSubtract,
        (Op::Mul | Op::Power, true) => Feature::LastMultiply,
        (Op::Div, true) => Feature::LastDivide,
    };
    features[feature as usize] += 1.0;
    if step.op.is_additive() {
        count_if(
            features,
            Feature::Nudge,
            applied(step, Fraction::is_one).is_some(),
        );
        count_if(features, Feature::Carry, carries(step));
    }
}

/// The operand that `fits` and is applied to the other, as the 1 is in `x − 1` but not in
/// `1 − x`. Of two such, it prefers one of the puzzle's own numbers.
#[inline]
fn applied(step: Step, fits: impl Fn(Fraction) -> bool) -> Option<Operand> {
    let on_left = fits(step.left.value) && !step.op.is_inverse();
    let on_right = fits(step.right.value);
    if on_left && (!on_right || step.right.is_computed) {
        Some(step.left)
    } else {
        on_right.then_some(step.right)
    }
}

/// Whether a sum of whole numbers carries, or a difference of them borrows.
fn carries(step: Step) -> bool {
    match (step.left.value.whole(), step.right.value.whole()) {
        (Some(left), Some(right)) if step.op == Op::Add => left % 10 + right % 10 >= 10,
        (Some(left), Some(right)) => left % 10 < right % 10,
        _ => false,
    }
}

/// A band of difficulty.
///
/// ```
/// use suanpai::core::twenty_four::Level;
/// assert_eq!(Level::of(0.97), Level::Expert);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Under 0.35.
    Easy,
    /// From 0.35.
    Medium,
    /// From 0.65.
    Hard,
    /// From 0.85.
    Expert,
}

impl Level {
    /// The band of a difficulty.
    pub fn of(difficulty: f64) -> Self {
        match difficulty {
            ..0.35 => Self::Easy,
            ..0.65 => Self::Medium,
            ..0.85 => Self::Hard,
            _ => Self::Expert,
        }
    }
}
