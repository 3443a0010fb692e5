//! A table of the expressions that small subsets of a puzzle's numbers can make.
//!
//! Under most rules no value in it is negative. That loses nothing, since sign flips turn any
//! solution into one without negative steps.

mod fill;
mod splits;

use std::ops::Range;

use self::splits::{Split, splits};
use super::expr::Token;
use super::{Expr, Fraction, Op, Puzzle, Rules};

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
    /// Each sum and each product comes up in one grouping only, if the rules allow any grouping.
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

/// One expression: a number, or an operation on earlier entries.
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

/// A subset in two parts, of which the smaller is always tabled.
pub(super) struct Sides {
    /// The entries of the smaller part.
    pub known: Range<EntryId>,
    pub rest: Subset,
    /// Whether the smaller part has the subset's first number.
    pub known_is_head: bool,
}

pub(super) struct SubsetTable {
    pub rules: Rules,
    /// These two are facts about the rules that every step of a search asks for.
    pub is_plain: bool,
    pub has_negatives: bool,
    /// Whether a sum or a product is to come up in one grouping only.
    skips_regroupings: bool,
    /// The most numbers in a subset that is tabled.
    largest: u32,
    /// The subset that has every number.
    all: Subset,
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
    /// Tables the subsets of a puzzle's numbers.
    pub fn new(puzzle: &Puzzle, coverage: Coverage) -> Self {
        /// The entries to expect, and the bits of a bucket's index, for subsets of up to one,
        /// two, three and four numbers.
        const CAPACITIES: [usize; 4] = [8, 80, 1200, 12_000];
        const BUCKET_BITS: [u32; 4] = [6, 10, 13, 16];

        let numbers = puzzle.numbers();
        let rules = puzzle.rules();
        let count = numbers.len();
        let largest = match coverage {
            Coverage::Quick => (count / 2).min(2),
            _ => (count - 2).max(1),
        };
        // With powers, two numbers make about as many values as three do without.
        let scale = largest - 1 + usize::from(rules.has_powers());
        let bucket_bits = BUCKET_BITS[scale];
        let repeat_bit = |index: usize| Subset::from(numbers[index] == numbers[index - 1]) << index;
        let mut table = Self {
            rules,
            is_plain: rules.is_plain(),
            has_negatives: rules.needs_negatives(),
            skips_regroupings: rules.is_plain() && coverage != Coverage::EveryGrouping,
            largest: largest as u32,
            all: (1 << count) - 1,
            repeats: (1..count).map(repeat_bit).sum(),
            normal: [0; SUBSETS],
            entries: Vec::with_capacity(CAPACITIES[scale]),
            spans: [const { 0..0 }; SUBSETS],
            buckets: vec![NONE; 1 << bucket_bits],
            bucket_shift: u64::BITS - bucket_bits,
        };
        table.insert(0, Fraction::ZERO, Token::Negate, NONE, NONE);
        for subset in 1..=table.all {
            let normal = table.find_normal(subset);
            table.normal[usize::from(subset)] = normal;
            if normal == subset && table.has(subset) {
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
        let lowest = misplaced.isolate_lowest_one();
        self.normal[usize::from(subset - lowest / 2)]
    }

    /// Whether `op` with this right operand only repeats its opposite. Subtracting the puzzle's 0
    /// and dividing by its 1 are left out of every search that can add and multiply instead.
    #[inline(always)]
    pub fn only_repeats(&self, op: Op, right: &Entry) -> bool {
        match op {
            Op::Sub => right.token == Token::Number(0) && self.rules.allows(Op::Add),
            _ => right.token == Token::Number(1) && self.rules.allows(Op::Mul),
        }
    }

    /// Whether an operation only gives back an operand, while its other one could be left over.
    #[inline(always)]
    pub fn is_pointless(&self, result: Fraction, operand: Fraction) -> bool {
        self.rules.allows_leftovers() && result == operand
    }

    /// What the head of a sum or a product may not end in. A sum comes up in just one grouping if
    /// its head is a single term, and a product if its head is a single factor.
    pub fn barred_in_head(&self, kind: Barred) -> Barred {
        if self.skips_regroupings {
            kind
        } else {
            Barred::Nothing
        }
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
        subset.count_ones() <= self.largest
    }

    /// The normal subsets that a whole answer may use. All the numbers come first, as they make most.
    pub fn usable(&self) -> impl Iterator<Item = Subset> {
        let first = if self.rules.allows_leftovers() {
            1
        } else {
            self.all
        };
        (first..=self.all)
            .rev()
            .filter(|&subset| self.normal[usize::from(subset)] == subset)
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

    /// Appends an entry's tokens to `expr`.
    #[inline(always)]
    pub fn write(&self, id: EntryId, expr: &mut Expr) {
        let entry = self.entry(id);
        if entry.left != NONE {
            self.write_operands(entry, expr);
        }
        expr.tokens.push(entry.token);
    }

    /// This stands apart so that writing a bare number takes no call.
    fn write_operands(&self, entry: &Entry, expr: &mut Expr) {
        self.write(entry.left, expr);
        if entry.right != NONE {
            self.write(entry.right, expr);
        }
    }
}
