//! The nearest value to a target that cannot be made.

use super::subsets::{EntryId, Path, Pending, Subset, SubsetTable};
use super::{Expr, Fraction, Op};

/// Finds an expression whose value is nearest to `target`. Of two as near, it takes the lower.
pub(super) fn find(table: &SubsetTable, target: u16) -> Expr {
    let mut search = Search {
        table,
        target: target.into(),
        path: Path::new(),
        best: None,
    };
    search.approach(table.all, Chain::minus(target));
    search.best.expect("any numbers can be added up").expr
}

struct Candidate {
    /// How far the value is from the target.
    distance: Fraction,
    value: Fraction,
    expr: Expr,
}

struct Search<'a> {
    table: &'a SubsetTable,
    target: Fraction,
    /// The operations around the operand that is being tried.
    path: Path,
    best: Option<Candidate>,
}

impl Search<'_> {
    /// Tries each value of `subset` as the innermost operand. `miss` takes that operand to the
    /// value of the whole expression, less the target.
    fn approach(&mut self, subset: Subset, miss: Chain) {
        let table = self.table;
        if table.has(subset) {
            self.try_entries(subset, miss);
            return;
        }
        for sides in table.sides(subset) {
            for known in sides.known {
                for pending in operations_with(known) {
                    self.path.push(pending);
                    self.approach(sides.rest, miss.after(pending, table.entry(known).value));
                    self.path.pop();
                }
            }
        }
    }

    /// Offers the entries of a tabled subset, but for those that are sure to be too far off.
    #[inline]
    fn try_entries(&mut self, subset: Subset, miss: Chain) {
        let table = self.table;
        let mut ids = table.span(subset);
        loop {
            let next = match &self.best {
                Some(best) => ids.find(|&id| !miss.exceeds(table.entry(id).value, best.distance)),
                None => ids.next(),
            };
            let Some(id) = next else {
                return;
            };
            self.offer(id);
        }
    }

    /// Keeps the expression around this innermost operand, if it is the nearest so far.
    #[inline(never)]
    fn offer(&mut self, id: EntryId) {
        let Some(value) = self.value_around(id) else {
            return;
        };
        let distance = (value - self.target).abs();
        let is_nearer = |best: &Candidate| (distance, value) < (best.distance, best.value);
        if self.best.as_ref().is_none_or(is_nearer) {
            let expr = self
                .table
                .assemble(&self.path, |expr| self.table.write(id, expr));
            self.best = Some(Candidate {
                distance,
                value,
                expr,
            });
        }
    }

    /// The value of the whole expression, or `None` if a step is negative or divides by zero.
    fn value_around(&self, id: EntryId) -> Option<Fraction> {
        let mut value = self.table.entry(id).value;
        for pending in self.path.iter().rev() {
            let known = self.table.entry(pending.known).value;
            value = if pending.known_is_left {
                pending.op.apply(known, value)?
            } else {
                pending.op.apply(value, known)?
            };
            if value.is_negative() {
                return None;
            }
        }
        Some(value)
    }
}

fn operations_with(known: EntryId) -> [Pending; 6] {
    [
        Pending::on_left(known, Op::Add),
        Pending::on_left(known, Op::Mul),
        Pending::on_left(known, Op::Sub),
        Pending::on_left(known, Op::Div),
        Pending::on_right(known, Op::Sub),
        Pending::on_right(known, Op::Div),
    ]
}

/// The function that takes x to (ax + b) ÷ (cx + d).
///
/// Any chain of operations with known operands is such a function, so it can be applied in one
/// step.
#[derive(Clone, Copy)]
struct Chain {
    a: i64,
    b: i64,
    c: i64,
    d: i64,
}

impl Chain {
    fn minus(target: u16) -> Self {
        Self {
            a: 1,
            b: -i64::from(target),
            c: 0,
            d: 1,
        }
    }

    /// The same chain, on the result of one more operation whose known operand has this value.
    fn after(self, pending: Pending, known: Fraction) -> Self {
        let [p, q] = known.parts();
        let [a, b, c, d] = match pending.op {
            Op::Add => [q, p, 0, q],
            Op::Sub if pending.known_is_left => [-q, p, 0, q],
            Op::Sub => [q, -p, 0, q],
            Op::Mul => [p, 0, 0, q],
            Op::Div if pending.known_is_left => [0, p, q, 0],
            Op::Div => [q, 0, 0, p],
        };
        // Such functions compose as their matrices multiply.
        Self {
            a: self.a * a + self.b * c,
            b: self.a * b + self.b * d,
            c: self.c * a + self.d * c,
            d: self.c * b + self.d * d,
        }
    }

    /// Whether it takes `x` further from zero than `limit`. It cannot see a division by zero on
    /// the way, so it serves only to rule values out.
    fn exceeds(self, x: Fraction, limit: Fraction) -> bool {
        let [p, q] = x.parts();
        let numerator = i128::from((self.a * p + self.b * q).abs());
        let denominator = i128::from((self.c * p + self.d * q).abs());
        let [limit_numerator, limit_denominator] = limit.parts();
        numerator * i128::from(limit_denominator) > denominator * i128::from(limit_numerator)
    }
}
