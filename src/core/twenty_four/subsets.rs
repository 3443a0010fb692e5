//! A table of the expressions that small subsets of a puzzle's numbers can make.
//!
//! No value in it is negative. That loses nothing, since sign flips turn any solution into one
//! without negative steps.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::expr::Token;
use super::{Expr, Fraction, Op, Puzzle};

/// A subset of the puzzle's numbers, with a bit for each.
pub(super) type Subset = u8;
/// The index of an entry. Fifteen subsets of four numbers have under 30,000 between them.
pub(super) type EntryId = u16;

const SUBSETS: usize = 1 << Puzzle::MAX_NUMBERS;
/// The first entry is a blank, so that a zeroed bucket is an empty one.
pub(super) const NONE: EntryId = 0;

/// Which expressions a search must come upon. That decides how much is worth tabling.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Coverage {
    /// Only pairs are tabled. With six numbers, that misses what parts them three and three.
    Quick,
    /// Each sum and each product comes up in one grouping only.
    OneGrouping,
    /// Every tree comes up, as a player might come upon any of them.
    EveryGrouping,
}

/// The kind of operation that may not come last in an operand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Barred {
    Nothing,
    Sum,
    Product,
}

impl Barred {
    pub fn bars(self, last: Token) -> bool {
        match last {
            Token::Op(op) if op.is_additive() => self == Self::Sum,
            Token::Op(_) => self == Self::Product,
            _ => false,
        }
    }
}

/// One expression: a number, or an operation on two earlier entries.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub value: Fraction,
    pub token: Token,
    left: EntryId,
    right: EntryId,
    pub subset: Subset,
    /// The next entry in the same bucket.
    pub next: EntryId,
}

impl Entry {
    /// Whether it is this number of the puzzle. Dividing by a 1 and subtracting a 0 are left out
    /// of every search, because they only repeat multiplying and adding.
    pub fn is_number(&self, number: u8) -> bool {
        self.token == Token::Number(number)
    }
}

/// An operation with one tabled operand, which waits for its other one.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub known: EntryId,
    pub op: Op,
    pub known_is_left: bool,
}

impl Pending {
    /// An operation whose known operand is the left one.
    pub fn on_left(known: EntryId, op: Op) -> Self {
        Self {
            known,
            op,
            known_is_left: true,
        }
    }

    /// An operation whose known operand is the right one.
    pub fn on_right(known: EntryId, op: Op) -> Self {
        Self {
            known,
            op,
            known_is_left: false,
        }
    }
}

/// The operations between the whole expression and one operand, outermost first.
pub(super) type Path = ArrayVec<Pending, { Puzzle::MAX_NUMBERS }>;

/// A subset in two parts, of which the head has its first number.
#[derive(Clone, Copy)]
struct Split {
    head: Subset,
    tail: Subset,
}

/// A subset in two parts, of which the smaller is always tabled.
pub(super) struct Sides {
    /// The entries of the smaller part.
    pub known: Range<EntryId>,
    pub rest: Subset,
    /// Whether the smaller part has the subset's first number.
    pub known_is_head: bool,
}

pub(super) struct SubsetTable {
    coverage: Coverage,
    /// The subset that has every number.
    pub all: Subset,
    /// The numbers that equal the one before them.
    repeats: Subset,
    /// For each subset, the one with the same values that takes the first of any equal numbers.
    /// Only those are tabled.
    normal: [Subset; SUBSETS],
    entries: Vec<Entry>,
    /// The entries of each subset.
    spans: [Range<EntryId>; SUBSETS],
    /// A hash table by subset and value. Each bucket is the start of a chain of entries.
    buckets: Vec<EntryId>,
    bucket_shift: u32,
}

impl SubsetTable {
    /// Tables the subsets of these ascending numbers.
    pub fn new(numbers: &[u8], coverage: Coverage) -> Self {
        /// The entries to expect, and the bits of a bucket's index, for subsets of up to one,
        /// two, three and four numbers.
        const CAPACITIES: [usize; 4] = [8, 80, 1200, 12_000];
        const BUCKET_BITS: [u32; 4] = [6, 10, 13, 16];

        let count = numbers.len();
        let largest = match coverage {
            Coverage::Quick => (count / 2).min(2),
            _ => (count - 2).max(1),
        };
        let bucket_bits = BUCKET_BITS[largest - 1];
        let repeat_bit = |index: usize| Subset::from(numbers[index] == numbers[index - 1]) << index;
        let mut table = Self {
            coverage,
            all: (1 << count) - 1,
            repeats: (1..count).map(repeat_bit).sum(),
            normal: [0; SUBSETS],
            entries: Vec::with_capacity(CAPACITIES[largest - 1]),
            spans: [const { 0..0 }; SUBSETS],
            buckets: vec![NONE; 1 << bucket_bits],
            bucket_shift: u64::BITS - bucket_bits,
        };
        table.insert(0, Fraction::ZERO, Token::Negate, NONE, NONE);
        for subset in 1..=table.all {
            let normal = table.find_normal(subset);
            table.normal[usize::from(subset)] = normal;
            if normal == subset && subset.count_ones() as usize <= largest {
                table.tabulate(subset, numbers);
            }
        }
        table
    }

    /// Finds a subset's normal form, given those of the subsets before it.
    fn find_normal(&self, subset: Subset) -> Subset {
        let misplaced = subset & self.repeats & !(subset << 1);
        if misplaced == 0 {
            return subset;
        }
        // Taking away half of its bit moves a number to the equal one before it.
        let lowest = misplaced & misplaced.wrapping_neg();
        self.normal[usize::from(subset - lowest / 2)]
    }

    fn tabulate(&mut self, subset: Subset, numbers: &[u8]) {
        let start = self.entries.len() as EntryId;
        if subset.is_power_of_two() {
            let number = numbers[subset.trailing_zeros() as usize];
            self.insert(subset, number.into(), Token::Number(number), NONE, NONE);
        }
        for split in splits(subset, self.repeats) {
            for head in self.span(split.head) {
                for tail in self.span(split.tail) {
                    self.combine(subset, head, tail);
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
            let sum = head.value + tail.value;
            self.insert(subset, sum, Token::Op(Op::Add), head_id, tail_id);
            let difference = head.value - tail.value;
            let is_reversed = difference.is_negative();
            let larger = if is_reversed { tail_id } else { head_id };
            let smaller = if is_reversed { head_id } else { tail_id };
            if !self.entry(smaller).is_number(0) {
                self.insert(
                    subset,
                    difference.abs(),
                    Token::Op(Op::Sub),
                    larger,
                    smaller,
                );
            }
        }
        if !self.barred_in_head(Barred::Product).bars(head.token) {
            let product = head.value * tail.value;
            self.insert(subset, product, Token::Op(Op::Mul), head_id, tail_id);
            if !tail.value.is_zero() && !tail.is_number(1) {
                let quotient = head.value.over(tail.value);
                self.insert(subset, quotient, Token::Op(Op::Div), head_id, tail_id);
            }
            if !head.value.is_zero() && !head.is_number(1) && head_id != tail_id {
                let quotient = tail.value.over(head.value);
                self.insert(subset, quotient, Token::Op(Op::Div), tail_id, head_id);
            }
        }
    }

    /// What the head of a sum or a product may not end in. A sum comes up in just one grouping if
    /// its head is a single term, and a product if its head is a single factor.
    pub fn barred_in_head(&self, kind: Barred) -> Barred {
        if self.coverage == Coverage::EveryGrouping {
            Barred::Nothing
        } else {
            kind
        }
    }

    #[inline(always)]
    fn insert(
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

    fn bucket(&self, subset: Subset, value: Fraction) -> usize {
        let bits = value.to_f64().to_bits();
        let hash = ((bits ^ bits >> 32) + u64::from(subset)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> self.bucket_shift) as usize
    }

    /// The start of the chain that has every entry of a normal subset with this value, among
    /// others. It is [`NONE`] if the chain is empty.
    #[inline(always)]
    pub fn chain(&self, subset: Subset, value: Fraction) -> EntryId {
        self.buckets[self.bucket(subset, value)]
    }

    pub fn entry(&self, id: EntryId) -> &Entry {
        &self.entries[usize::from(id)]
    }

    /// The entries of a subset. There are none if it is too large to be tabled.
    pub fn span(&self, subset: Subset) -> Range<EntryId> {
        self.spans[usize::from(self.normal[usize::from(subset)])].clone()
    }

    /// Whether a normal subset is tabled.
    pub fn has(&self, subset: Subset) -> bool {
        !self.spans[usize::from(subset)].is_empty()
    }

    /// Each way to part a subset into a tabled side and the rest.
    pub fn sides(&self, subset: Subset) -> impl Iterator<Item = Sides> {
        splits(subset, self.repeats).map(move |Split { head, tail }| {
            let known_is_head = head.count_ones() <= tail.count_ones();
            let known = if known_is_head { head } else { tail };
            Sides {
                known: self.span(known),
                rest: self.normal[usize::from(subset ^ known)],
                known_is_head,
            }
        })
    }

    /// The expression that `path` makes around the operand that `write_innermost` writes.
    pub fn assemble(&self, path: &Path, write_innermost: impl FnOnce(&mut Expr)) -> Expr {
        let mut expr = Expr {
            tokens: ArrayVec::new(),
        };
        for pending in path {
            if pending.known_is_left {
                self.write(pending.known, &mut expr);
            }
        }
        write_innermost(&mut expr);
        for pending in path.iter().rev() {
            if !pending.known_is_left {
                self.write(pending.known, &mut expr);
            }
            expr.tokens.push(Token::Op(pending.op));
        }
        expr
    }

    /// Appends an entry's tokens to `expr`.
    pub fn write(&self, id: EntryId, expr: &mut Expr) {
        let entry = self.entry(id);
        if entry.left != NONE {
            self.write(entry.left, expr);
            self.write(entry.right, expr);
        }
        expr.tokens.push(entry.token);
    }
}

/// The ways to cut a subset in two. Of equal numbers, the head takes the first.
fn splits(subset: Subset, repeats: Subset) -> impl Iterator<Item = Split> {
    let all_but_first = subset & (subset - 1);
    let next_tail = move |tail: &Subset| Some(tail.wrapping_sub(1) & all_but_first);
    std::iter::successors(Some(all_but_first), next_tail)
        .take_while(|&tail| tail != 0)
        .map(move |tail| Split {
            head: subset ^ tail,
            tail,
        })
        .filter(move |split| split.head & repeats & (split.tail << 1) == 0)
}
