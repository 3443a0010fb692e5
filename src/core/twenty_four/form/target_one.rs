//! The form of a solution for the target 1.
//!
//! There the core equals 1, just as an idle factor does, so the two can trade places: in
//! `(13 − 12) × 13 ÷ 13`, either `13 − 12` or `13 ÷ 13` is the core. The form must not depend on
//! which of them the reduction happened to keep.

use super::idle::{ONE, SWALLOWED, ZERO};
use super::reduce::{Numbers, Reduced};
use super::{hash_with_idle_parts, mix};

/// The one form of the solutions in which a zero multiplies numbers that could be the core.
const ANY_CORE: u64 = 1;

/// Hashes a solution that equals 1 and has idle parts.
pub fn hash(reduced: &Reduced) -> u64 {
    let idle = reduced.idle();
    if idle.weight >= SWALLOWED {
        // If any cores of this puzzle trade places, the number 1 is among them. So it can take the
        // shared form without the test.
        return if reduced.core().size == 1 || can_make_one_and_zero(&reduced.idle_numbers()) {
            ANY_CORE
        } else {
            hash_with_idle_parts(reduced)
        };
    }
    if usize::from(idle.weight) <= reduced.reciprocals() {
        // Every idle 1 is a numerator, as in `1 ÷ 2 + 1 ÷ 2`, so none is free to be the core.
        return hash_with_idle_parts(reduced);
    }
    let core = reduced.core_as_idle();
    if core.weight == ONE && idle.weight == ONE {
        return core.hash().wrapping_add(idle.hash());
    }
    let numbers = reduced.numbers();
    if numbers.contains(&0) {
        // The only idle part is then `+ 0`, which cannot be written as a factor.
        return hash_with_idle_parts(reduced);
    }
    let are_two_zeros = core.weight == ZERO && idle.weight == ZERO;
    if core.weight >= SWALLOWED || are_two_zeros && can_split_off_one(&numbers) {
        return ANY_CORE;
    }
    mix(core.and(idle).hash())
}

/// Whether one of two cancelling parts is two ones as well, as `+ 1 + 2 − 3` is `× 1 × (3 − 2)`.
/// One of those can then be the core, while the other part is a zero that multiplies the second.
fn can_split_off_one(numbers: &Numbers) -> bool {
    numbers.contains(&1) || left_after_one(numbers).any(|rest| can_make_one_and_zero(&rest))
}

/// Whether some of these ascending numbers make 1, while others of them make 0.
fn can_make_one_and_zero(numbers: &Numbers) -> bool {
    // These leave three or more numbers to make the 1, which is not worth a search.
    let has_plenty = matches!(numbers[..], [0, _, _, _] | [_, _, _, _, _]);
    has_plenty || left_after_one(numbers).any(|rest| can_make_zero(&rest))
}

/// What is left of ascending numbers after each way to make 1 from one or two of them.
fn left_after_one(numbers: &Numbers) -> impl Iterator<Item = Numbers> {
    (0..numbers.len()).filter_map(|first| {
        let used = match numbers[first..] {
            [1, ..] => 1,
            [low, high, ..] if low > 0 && high - low <= 1 => 2,
            _ => return None,
        };
        let mut rest = numbers.clone();
        rest.drain(first..first + used);
        Some(rest)
    })
}

/// Whether some of up to three ascending numbers make 0.
fn can_make_zero(numbers: &[u8]) -> bool {
    match *numbers {
        [0, ..] => true,
        [a, b] => a == b,
        [a, b, c] => a == b || b == c || a + b == c || a.checked_mul(b) == Some(c),
        _ => false,
    }
}
