//! Parts of a solution that change nothing.

use super::mix;

/// The weight of one factor that equals 1.
pub const ONE: u8 = 1;
/// The weight of a part that cancels. It weighs as two ones, because `× 1 × 1` is `+ 1 − 1`.
pub const ZERO: u8 = 2;
/// From this weight on, one part can be a zero that multiplies the rest, so no fact matters.
pub const SWALLOWED: u8 = 3;

/// What the form keeps of one or more idle parts.
#[derive(Clone, Copy, Default)]
pub struct Idle {
    /// The sum of the parts' weights.
    pub weight: u8,
    /// A hash of the values that meet in the parts' sums.
    pub facts: u64,
    /// Whether a term inside the parts is a product that equals 1, as in `+ 1 − 7 ÷ 7`.
    pub has_cancelling_term: bool,
}

impl Idle {
    pub fn and(self, other: Self) -> Self {
        let mut both = Self {
            weight: self.weight + other.weight,
            facts: self.facts ^ other.facts,
            has_cancelling_term: self.has_cancelling_term || other.has_cancelling_term,
        };
        // A zero can be solved for such a term, which leaves two parts: `× 1 × 7 ÷ 7`.
        if both.has_cancelling_term && both.weight == ZERO {
            both.weight = SWALLOWED;
        }
        both
    }

    pub fn hash(self) -> u64 {
        mix(self.facts.wrapping_add(self.weight.into()))
    }
}
