//! Fills the table with what the rules allow.

use super::splits::splits;
use super::{Barred, Entry, EntryId, NONE, Subset, SubsetTable};
use crate::core::twenty_four::expr::Token;
use crate::core::twenty_four::{Expr, Fraction, Op};

impl SubsetTable {
    /// Tables a subset, whose own subsets have been tabled.
    pub(super) fn tabulate(&mut self, subset: Subset, numbers: &[u8]) {
        let start = self.entries.len() as EntryId;
        if subset.is_power_of_two() {
            let number = numbers[subset.trailing_zeros() as usize];
            self.insert(subset, number.into(), Token::Number(number), NONE, NONE);
            self.add_unaries(start);
        }
        for split in splits(subset, self.repeats) {
            for head in self.span(split.head) {
                for tail in self.span(split.tail) {
                    // With powers only pairs are tabled. If the two are equal, each pair of their
                    // roots and factorials would come up twice.
                    if !(self.rules.has_powers() && tail < head) {
                        self.combine(subset, head, tail);
                    }
                }
            }
        }
        self.spans[usize::from(subset)] = start..self.entries.len() as EntryId;
    }

    /// Tables each operation on two entries.
    fn combine(&mut self, subset: Subset, head_id: EntryId, tail_id: EntryId) {
        let head = *self.entry(head_id);
        let tail = *self.entry(tail_id);
        if !self.barred_in_head(Barred::Sum).bars(head.token) {
            self.add(subset, head_id, Op::Add, tail_id, head.value + tail.value);
            let difference = head.value - tail.value;
            let is_reversed = difference.is_negative();
            let larger = if is_reversed { tail_id } else { head_id };
            let smaller = if is_reversed { head_id } else { tail_id };
            if !self.only_repeats(Op::Sub, self.entry(smaller)) {
                self.add(subset, larger, Op::Sub, smaller, difference.abs());
            }
            if self.has_negatives && !difference.is_zero() {
                self.add(subset, smaller, Op::Sub, larger, -difference.abs());
            }
        }
        if !self.barred_in_head(Barred::Product).bars(head.token) {
            self.add(subset, head_id, Op::Mul, tail_id, head.value * tail.value);
            if !self.only_repeats(Op::Div, &tail)
                && let Some(quotient) = head.value.checked_div(tail.value)
            {
                self.add(subset, head_id, Op::Div, tail_id, quotient);
            }
            if head_id != tail_id
                && !self.only_repeats(Op::Div, &head)
                && let Some(quotient) = tail.value.checked_div(head.value)
            {
                self.add(subset, tail_id, Op::Div, head_id, quotient);
            }
        }
        if self.rules.allows(Op::Power) {
            let orders = [(head_id, tail_id), (tail_id, head_id)];
            for &(base, exponent) in &orders[usize::from(head_id == tail_id)..] {
                if let Ok(power) = self.entry(base).value.power(self.entry(exponent).value) {
                    self.add(subset, base, Op::Power, exponent, power);
                }
            }
        }
    }

    /// Tables one operation, if the rules allow it.
    #[inline(always)]
    fn add(&mut self, subset: Subset, left: EntryId, op: Op, right: EntryId, value: Fraction) {
        if self.is_plain {
            self.insert(subset, value, Token::Op(op), left, right);
        } else if self.rules.allows(op)
            && let Some(value) = self.rules.admit(value)
            && !self.is_pointless(value, self.entry(left).value)
            && !self.is_pointless(value, self.entry(right).value)
        {
            let id = self.entries.len() as EntryId;
            self.insert(subset, value, Token::Op(op), left, right);
            if self.rules.has_powers() {
                self.drop_or_extend(id);
            }
        }
    }

    /// Tables the roots and factorials of an entry, and theirs in turn.
    fn add_unaries(&mut self, id: EntryId) {
        let entry = *self.entry(id);
        for unary in self.rules.unary_operators() {
            if let Ok(value) = self.rules.apply_unary(unary, entry.value)
                && value != entry.value
            {
                let new = self.entries.len() as EntryId;
                self.insert(entry.subset, value, Token::Unary(unary), id, NONE);
                self.drop_or_extend(new);
            }
        }
    }

    /// Takes the newest entry out again if it has a needless step, as `√4 ÷ √4` has, since so would
    /// all that is built on it. Otherwise its roots and factorials follow it.
    fn drop_or_extend(&mut self, id: EntryId) {
        let entry = *self.entry(id);
        let mut expr = Expr::empty(self.rules);
        self.write(id, &mut expr);
        if expr.shortened(entry.value).is_none() {
            return self.add_unaries(id);
        }
        let bucket = self.bucket(entry.subset, entry.value);
        self.buckets[bucket] = entry.next;
        self.entries.pop();
    }

    #[inline(always)]
    pub(super) fn insert(
        &mut self,
        subset: Subset,
        value: Fraction,
        token: Token,
        left: EntryId,
        right: EntryId,
    ) {
        let bucket = self.bucket(subset, value);
        let next = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as EntryId);
        self.entries.push(Entry {
            value,
            token,
            left,
            right,
            subset,
            next,
        });
    }
}
