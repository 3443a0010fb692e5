//! Powers, roots and factorials in a form.

use super::group::{Group, Kind};
use super::idle::SWALLOWED;
use super::mix;
use super::reduce::Reduced;
use crate::core::twenty_four::{Fraction, Op, Unary};

impl Reduced {
    #[inline(always)]
    pub fn apply_unary(&mut self, unary: Unary, operand: Group) -> Group {
        let value = self.value(operand).abs();
        let Some(result) = unary.apply(value).ok().filter(|&result| result != value) else {
            return operand;
        };
        let node = self.close(operand).first_member();
        let hash = mix(self.nodes[node].hash).rotate_left(1 + unary as u32);
        self.seal(node, result, hash)
    }

    #[inline(always)]
    pub fn raise(&mut self, base: Group, exponent: Group) -> Group {
        let signed = self.value(exponent);
        let is_reciprocal = signed.is_negative() != exponent.negated;
        let times = signed.abs();
        if times.is_one() && is_reciprocal {
            let mut one = exponent;
            one.negated ^= true;
            return self.join(one, Op::Div, base);
        }
        if times.is_one() {
            // `x^1` is one more way to apply a 1.
            return self.join(base, Op::Mul, exponent);
        }
        let base = self.close(base);
        let node = base.first_member();
        let lower = self.nodes[node];
        let upper = self.close(exponent).first_member();
        let upper = self.nodes[upper];
        let value = lower.value.power(times).unwrap_or(lower.value);
        let mut power = if value.is_zero() || value.is_one() {
            // As with a zero that multiplies, it does not matter what the other side is.
            self.idle.weight += SWALLOWED;
            self.seal(node, value, mix(value.is_one().into()))
        } else {
            self.seal(node, value, mix(mix(lower.hash).wrapping_sub(upper.hash)))
        };
        self.nodes[node].size += upper.size;
        power.negated = base.negated && times.whole().is_some_and(|whole| whole % 2 == 1);
        if is_reciprocal && !times.is_zero() {
            // So `x × a^(−n)` is `x ÷ a^n`.
            power.kind = Kind::Product;
            power.inverse = power.members;
        }
        power
    }

    /// Makes a node into the result of an operation on it.
    fn seal(&mut self, index: usize, value: Fraction, hash: u64) -> Group {
        let node = &mut self.nodes[index];
        node.value = value;
        node.hash = hash;
        node.group = Group {
            kind: Kind::Sealed,
            ..node.group.part(0)
        };
        Group::single(index, false)
    }
}
