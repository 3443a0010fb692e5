//! The search for expressions with a given value.
//!
//! The values of small subsets of the numbers are tabled. A larger subset is split in two; each value of the smaller
//! side then says what the other side must be, and that is looked up or split again. No value is ever negative, which
//! loses nothing: sign flips turn any solution into one without negative steps.

use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;

use super::expr::Token;
use super::{Expr, Fraction, Op, Puzzle};

/// A subset of the puzzle's numbers, a bit for each.
pub(super) type Set = u8;
/// An index into the table. Fifteen subsets of four numbers have under 30,000 expressions between them.
pub(super) type Id = u16;

const SETS: usize = 1 << Puzzle::MAX_NUMBERS;
/// The table's first entry is a blank, so that zeroed slots are empty.
const NONE: Id = 0;

/// What the caller means to do, which decides how much is worth tabling.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Plan {
    /// Stop at the first expression. Only pairs are tabled, so with six numbers those that part three and three are missed.
    Glance,
    /// Visit each sum and each product in one grouping only.
    OneGrouping,
    /// Visit every tree, as a player might come upon any of them.
    EveryGrouping,
}

#[derive(Clone, Copy)]
struct Entry {
    value: Fraction,
    token: Token,
    left: Id,
    right: Id,
    set: Set,
    /// The next entry in the same slot.
    next: Id,
}

/// A tabled operand that waits for the other one.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub known: Id,
    pub op: Op,
    pub known_is_left: bool,
}

pub(super) type Path = ArrayVec<Pending, { Puzzle::MAX_NUMBERS }>;

/// The kind of operation that may not come last in an operand.
#[derive(Clone, Copy, PartialEq)]
enum Barred {
    Nothing,
    Sum,
    Product,
}

impl Barred {
    fn bars(self, token: Token) -> bool {
        matches!(token, Token::Op(op) if self == if op.is_additive() { Self::Sum } else { Self::Product })
    }
}

pub(super) struct Search {
    plan: Plan,
    pub all: Set,
    /// The numbers that equal the one before them.
    repeats: Set,
    /// For each set, the set of the same numbers that takes the first of any equal ones.
    normal: [Set; SETS],
    entries: Vec<Entry>,
    spans: [Range<Id>; SETS],
    slots: Vec<Id>,
    slot_shift: u32,
}

impl Search {
    pub fn new(numbers: &[u8], plan: Plan) -> Self {
        let count = numbers.len();
        let depth = if plan == Plan::Glance {
            (count / 2).min(2)
        } else {
            (count - 2).max(1)
        };
        let (capacity, slot_bits) = [(8, 6), (80, 10), (1200, 13), (12_000, 16)][depth - 1];
        let mut search = Self {
            plan,
            all: (1 << count) - 1,
            repeats: (1..count)
                .map(|i| Set::from(numbers[i] == numbers[i - 1]) << i)
                .sum(),
            normal: [0; SETS],
            entries: Vec::with_capacity(capacity),
            spans: [const { 0..0 }; SETS],
            slots: vec![NONE; 1 << slot_bits],
            slot_shift: u64::BITS - slot_bits,
        };
        search.insert(0, Fraction::ZERO, Token::Negate, NONE, NONE);
        for set in 1..=search.all {
            let misplaced = set & search.repeats & !(set << 1);
            if misplaced != 0 {
                let lowest = misplaced & misplaced.wrapping_neg();
                search.normal[usize::from(set)] = search.normal[usize::from(set - lowest / 2)];
                continue;
            }
            search.normal[usize::from(set)] = set;
            if set.count_ones() as usize <= depth {
                search.tabulate(set, numbers);
            }
        }
        search
    }

    /// Shows `found` the expressions whose value is `target`, until it breaks.
    pub fn find(&self, target: u16, found: &mut dyn FnMut(Expr) -> ControlFlow<()>) {
        let _ = self.make(
            self.all,
            target.into(),
            Barred::Nothing,
            &mut Path::new(),
            found,
        );
    }

    fn tabulate(&mut self, set: Set, numbers: &[u8]) {
        let start = self.entries.len() as Id;
        if set.is_power_of_two() {
            let number = numbers[set.trailing_zeros() as usize];
            self.insert(set, number.into(), Token::Number(number), NONE, NONE);
        }
        for (head, tail) in splits(set, self.repeats) {
            for a in self.span(head) {
                for b in self.span(tail) {
                    self.combine(set, a, b);
                }
            }
        }
        self.spans[usize::from(set)] = start..self.entries.len() as Id;
    }

    fn combine(&mut self, set: Set, a: Id, b: Id) {
        let (head, tail) = (*self.entry(a), *self.entry(b));
        let (x, y) = (head.value, tail.value);
        if !self.head_rule(Barred::Sum).bars(head.token) {
            self.insert(set, x + y, Token::Op(Op::Add), a, b);
            let difference = x - y;
            let (left, right) = if difference.is_negative() {
                (b, a)
            } else {
                (a, b)
            };
            if !self.entry(right).is_card(0) {
                self.insert(set, difference.abs(), Token::Op(Op::Sub), left, right);
            }
        }
        if !self.head_rule(Barred::Product).bars(head.token) {
            self.insert(set, x * y, Token::Op(Op::Mul), a, b);
            if !y.is_zero() && !tail.is_card(1) {
                self.insert(set, x.over(y), Token::Op(Op::Div), a, b);
            }
            if !x.is_zero() && !head.is_card(1) && a != b {
                self.insert(set, y.over(x), Token::Op(Op::Div), b, a);
            }
        }
    }

    /// A sum comes up in just one grouping if the side with its first number is a single term; a product likewise.
    fn head_rule(&self, kind: Barred) -> Barred {
        if self.plan == Plan::EveryGrouping {
            Barred::Nothing
        } else {
            kind
        }
    }

    #[inline(always)]
    fn insert(&mut self, set: Set, value: Fraction, token: Token, left: Id, right: Id) {
        let slot = self.slot(set, value);
        let next = std::mem::replace(&mut self.slots[slot], self.entries.len() as Id);
        self.entries.push(Entry {
            value,
            token,
            left,
            right,
            set,
            next,
        });
    }

    fn slot(&self, set: Set, value: Fraction) -> usize {
        let bits = value.to_f64().to_bits();
        (((bits ^ bits >> 32) + u64::from(set)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> self.slot_shift) as usize
    }

    pub fn value(&self, id: Id) -> Fraction {
        self.entry(id).value
    }

    fn entry(&self, id: Id) -> &Entry {
        &self.entries[usize::from(id)]
    }

    pub fn span(&self, set: Set) -> Range<Id> {
        self.spans[usize::from(self.normal[usize::from(set)])].clone()
    }

    /// Splits `set` into a tabled side and the rest, and says whether the tabled side has the first number.
    pub fn sides(&self, set: Set) -> impl Iterator<Item = (Range<Id>, Set, bool)> {
        splits(set, self.repeats).map(|(head, tail)| {
            let head_is_known = head.count_ones() <= tail.count_ones();
            let (known, rest) = if head_is_known {
                (head, tail)
            } else {
                (tail, head)
            };
            (
                self.span(known),
                self.normal[usize::from(rest)],
                head_is_known,
            )
        })
    }

    fn make(
        &self,
        set: Set,
        wanted: Fraction,
        barred: Barred,
        path: &mut Path,
        found: &mut dyn FnMut(Expr) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (span, rest, head_is_known) in self.sides(set) {
            let rest_is_tabled = !self.spans[usize::from(rest)].is_empty();
            let rules = |kind| match head_is_known {
                true => (self.head_rule(kind), Barred::Nothing),
                false => (Barred::Nothing, self.head_rule(kind)),
            };
            for known in span {
                let entry = self.entry(known);
                let x = entry.value;
                // Most lookups miss, so the miss is kept to a few instructions in line.
                macro_rules! need {
                    ($value:expr, $op:expr, $known_is_left:expr, $barred:expr) => {{
                        let (value, pending) = (
                            $value,
                            Pending {
                                known,
                                op: $op,
                                known_is_left: $known_is_left,
                            },
                        );
                        if !rest_is_tabled || self.slots[self.slot(rest, value)] != NONE {
                            self.follow(pending, rest, value, $barred, path, found)?;
                        }
                    }};
                }
                let (for_known, for_rest) = rules(Barred::Sum);
                if barred != Barred::Sum && !for_known.bars(entry.token) {
                    let gap = wanted - x;
                    need!(
                        gap.abs(),
                        if gap.is_negative() { Op::Sub } else { Op::Add },
                        true,
                        for_rest
                    );
                    if gap.is_zero() && !rest.is_power_of_two() {
                        need!(gap, Op::Sub, true, for_rest);
                    }
                    if !entry.is_card(0) && !wanted.is_zero() {
                        need!(wanted + x, Op::Sub, false, for_rest);
                    }
                }
                let (for_known, for_rest) = rules(Barred::Product);
                if barred == Barred::Product || for_known.bars(entry.token) {
                    continue;
                }
                if !x.is_zero() {
                    need!(wanted.over(x), Op::Mul, true, for_rest);
                    if !entry.is_card(1) {
                        need!(wanted * x, Op::Div, false, for_rest);
                    }
                    if !wanted.is_zero() {
                        need!(x.over(wanted), Op::Div, true, for_rest);
                    }
                } else if wanted.is_zero() {
                    found(self.zero_times(known, rest, path))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(never)]
    fn follow(
        &self,
        pending: Pending,
        set: Set,
        wanted: Fraction,
        barred: Barred,
        path: &mut Path,
        found: &mut dyn FnMut(Expr) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        path.push(pending);
        if self.spans[usize::from(set)].is_empty() {
            self.make(set, wanted, barred, path, found)?;
        } else {
            let mut id = self.slots[self.slot(set, wanted)];
            while id != NONE {
                let entry = self.entry(id);
                if entry.set == set && entry.value == wanted && !barred.bars(entry.token) {
                    found(self.assemble(path, |expr| self.write(id, expr)))?;
                }
                id = entry.next;
            }
        }
        path.pop();
        ControlFlow::Continue(())
    }

    /// Zero times anything is one solution, so the sum of the rest stands for all.
    fn zero_times(&self, zero: Id, rest: Set, path: &Path) -> Expr {
        self.assemble(path, |expr| {
            self.write(zero, expr);
            for (count, bit) in (0..Set::BITS)
                .filter(|bit| rest >> bit & 1 == 1)
                .enumerate()
            {
                self.write(self.span(1 << bit).start, expr);
                expr.0.extend((count > 0).then_some(Token::Op(Op::Add)));
            }
            expr.0.push(Token::Op(Op::Mul));
        })
    }

    /// The expression that `path` makes around its innermost operand.
    pub fn assemble(&self, path: &Path, innermost: impl FnOnce(&mut Expr)) -> Expr {
        let mut expr = Expr(ArrayVec::new());
        for pending in path.iter().filter(|pending| pending.known_is_left) {
            self.write(pending.known, &mut expr);
        }
        innermost(&mut expr);
        for pending in path.iter().rev() {
            if !pending.known_is_left {
                self.write(pending.known, &mut expr);
            }
            expr.0.push(Token::Op(pending.op));
        }
        expr
    }

    pub fn write(&self, id: Id, expr: &mut Expr) {
        let entry = self.entry(id);
        if entry.left != NONE {
            self.write(entry.left, expr);
            self.write(entry.right, expr);
        }
        expr.0.push(entry.token);
    }
}

impl Entry {
    /// Dividing by the number 1 and subtracting 0 are left out: they only repeat multiplying and adding.
    fn is_card(&self, number: u8) -> bool {
        self.token == Token::Number(number)
    }
}

/// The ways to cut a set in two, the head having its first number. Of equal numbers the head takes the first.
fn splits(set: Set, repeats: Set) -> impl Iterator<Item = (Set, Set)> {
    let others = set & (set - 1);
    std::iter::successors(Some(others), move |&tail| {
        Some(tail.wrapping_sub(1) & others)
    })
    .take_while(|&tail| tail != 0)
    .map(move |tail| (set ^ tail, tail))
    .filter(move |&(head, tail)| head & repeats & (tail << 1) == 0)
}
