//! How hard a puzzle feels.
//!
//! Each way to the target has a cost: the weighted sum of its [`Feature`]s. A player needs to come upon only one way, so
//! a puzzle's ease is the sum of `exp(−cost)` over them all. A logistic curve then maps `−ln ease` to 0..1.
//! `examples/fit_difficulty.rs` fits the weights to people's solving times.

use serde::{Deserialize, Serialize};

use super::expr::Step;
use super::search::Plan;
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
    /// The numbers above 1 that divide the target, each of which invites a try that may fail; scaled likewise.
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

/// The solving times are for four cards. Each further card brings about this many times the ease, and far more to
/// search, so it is divided out: a middling hand of five or six cards then stands mid-scale too.
const EASE_PER_CARD: f64 = 13.0;

pub(super) fn of_puzzle(puzzle: &Puzzle, ease: f64) -> f64 {
    Model::FITTED
        .difficulty(ease / EASE_PER_CARD.powi(puzzle.numbers().len().saturating_sub(4) as i32))
}

/// The features of every way to a puzzle's target.
pub fn ways(puzzle: &Puzzle) -> Vec<Features> {
    let (mut ways, hand) = (Vec::new(), of_hand(puzzle));
    puzzle.visit(Plan::EveryGrouping, |expr| {
        ways.push(of_way(puzzle, hand, &expr))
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

pub(super) fn of_way(puzzle: &Puzzle, mut features: Features, way: &Expr) -> Features {
    let mut steps_left = puzzle.numbers().len() - 1;
    let mut count = |feature: Feature, amount: f64| features[feature as usize] += amount;
    way.run(|step| {
        steps_left -= 1;
        count_operation(step, steps_left == 0, &mut count);
        match step.result.whole() {
            _ if steps_left == 0 => {}
            None => count(Feature::Fraction, 1.0),
            Some(whole) => {
                count(Feature::Size, (whole as f64).ln_1p());
                count(
                    Feature::Divisor,
                    (whole > 0 && i64::from(puzzle.target()) % whole == 0).into(),
                );
            }
        }
    });
    features
}

fn count_operation(step: Step, is_last: bool, count: &mut impl FnMut(Feature, f64)) {
    use Feature::{
        Add, Divide, LastAdd, LastDivide, LastMultiply, LastSubtract, Multiply, Subtract,
    };

    let Step {
        op,
        left,
        right,
        plain,
        ..
    } = step;
    // The operand that is `value`, if there is one where it can be applied to the other.
    let operand = |value: Fraction| match (left == value && !op.is_inverse(), right == value) {
        (false, false) => None,
        (on_left, on_right) => Some(on_left && plain[0] || on_right && plain[1]),
    };
    if let Some(is_plain) = operand(if op.is_additive() {
        Fraction::ZERO
    } else {
        Fraction::ONE
    }) {
        count(Feature::Idle, 1.0);
        return count(Feature::IdleComputed, (!is_plain).into());
    }
    let by_op = if is_last {
        [LastAdd, LastSubtract, LastMultiply, LastDivide]
    } else {
        [Add, Subtract, Multiply, Divide]
    };
    count(by_op[op as usize], 1.0);
    if op.is_additive() {
        count(Feature::Nudge, operand(Fraction::ONE).is_some().into());
        if let (Some(left), Some(right)) = (left.whole(), right.whole()) {
            let carries = if op == Op::Add {
                left % 10 + right % 10 >= 10
            } else {
                left % 10 < right % 10
            };
            count(Feature::Carry, carries.into());
        }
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
