//! The nearest value to a target that cannot be made.

use super::search::{Path, Pending, Search, Set};
use super::{Expr, Fraction, Op};

/// By how much a value misses the target, then the value; and its expression.
type Best = Option<([Fraction; 2], Expr)>;

/// Any chain of operations with known operands takes x to (ax + b) ÷ (cx + d), so it can be applied in one step.
#[derive(Clone, Copy)]
struct Chain([i64; 4]);

impl Chain {
    /// The same chain, on the result of one more operation.
    fn after(self, op: Op, known: Fraction, known_is_left: bool) -> Self {
        let ([a, b, c, d], [p, q]) = (self.0, known.parts());
        let [e, f, g, h] = match (op, known_is_left) {
            (Op::Add, _) => [q, p, 0, q],
            (Op::Sub, true) => [-q, p, 0, q],
            (Op::Sub, false) => [q, -p, 0, q],
            (Op::Mul, _) => [p, 0, 0, q],
            (Op::Div, true) => [0, p, q, 0],
            (Op::Div, false) => [q, 0, 0, p],
        };
        Self([a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h])
    }

    /// It cannot see a division by zero on the way, so it serves only to rule values out.
    fn exceeds(self, x: Fraction, limit: Fraction) -> bool {
        let ([a, b, c, d], [p, q], [most, per]) = (self.0, x.parts(), limit.parts());
        let wide = |factor: i64, other: i64| i128::from(factor.abs()) * i128::from(other);
        wide(a * p + b * q, per) > wide(c * p + d * q, most)
    }
}

impl Search {
    /// An expression whose value is nearest to `target`; of two as near, the lower.
    pub fn nearest(&self, target: u16) -> Expr {
        let (mut best, miss) = (None, Chain([1, -i64::from(target), 0, 1]));
        self.approach(self.all, target.into(), miss, &mut Path::new(), &mut best);
        best.expect("any numbers can be added up").1
    }

    /// `miss` takes a value of `set` to its distance from the target, once `path` has been applied to it.
    fn approach(&self, set: Set, target: Fraction, miss: Chain, path: &mut Path, best: &mut Best) {
        for id in self.span(set) {
            if best
                .as_ref()
                .is_some_and(|([least, _], _)| miss.exceeds(self.value(id), *least))
            {
                continue;
            }
            let value = path
                .iter()
                .rev()
                .try_fold(self.value(id), |value, pending| {
                    let known = self.value(pending.known);
                    let (left, right) = if pending.known_is_left {
                        (known, value)
                    } else {
                        (value, known)
                    };
                    pending
                        .op
                        .apply(left, right)
                        .filter(|value| !value.is_negative())
                });
            let Some(rank) = value.map(|value| [(value - target).abs(), value]) else {
                continue;
            };
            if best.as_ref().is_none_or(|(least, _)| rank < *least) {
                *best = Some((rank, self.assemble(path, |expr| self.write(id, expr))));
            }
        }
        if !self.span(set).is_empty() {
            return;
        }
        let orders = [Op::Add, Op::Mul, Op::Sub, Op::Div].map(|op| (op, true));
        for (span, rest, _) in self.sides(set) {
            for known in span {
                for (op, known_is_left) in orders
                    .into_iter()
                    .chain([(Op::Sub, false), (Op::Div, false)])
                {
                    path.push(Pending {
                        known,
                        op,
                        known_is_left,
                    });
                    self.approach(
                        rest,
                        target,
                        miss.after(op, self.value(known), known_is_left),
                        path,
                        best,
                    );
                    path.pop();
                }
            }
        }
    }
}
