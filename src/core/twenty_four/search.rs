//! The search for expressions with a given value.
//!
//! It works back from the target. A subset is split in two, and each tabled value of the smaller
//! side says what the other side must make. That is then looked up, or split again.

use std::ops::ControlFlow;

use super::expr::Token;
use super::subsets::{Barred, EntryId, NONE, Path, Pending, Sides, Subset, SubsetTable};
use super::{Expr, Fraction, Op};

/// Takes each expression that is found, and says whether to go on.
type Visitor<'a> = &'a mut dyn FnMut(Expr) -> ControlFlow<()>;

/// Shows `visit` the expressions whose value is `target`, until it breaks.
pub(super) fn find(table: &SubsetTable, target: u16, visit: Visitor<'_>) {
    let everything = Goal {
        subset: table.all,
        barred: Barred::Nothing,
        is_tabled: false,
    };
    let mut search = Search {
        path: Path::new(),
        visit,
    };
    let _ = search.split(table, everything, target.into());
}

/// The numbers that an operand is to be made of.
#[derive(Clone, Copy)]
struct Goal {
    subset: Subset,
    /// What the operand may not end in.
    barred: Barred,
    is_tabled: bool,
}

struct Search<'a> {
    /// The operations around the operand that is being sought.
    path: Path,
    visit: Visitor<'a>,
}

impl Search<'_> {
    /// Makes `wanted` by each last operation on each split of the goal's numbers.
    fn split(&mut self, table: &SubsetTable, goal: Goal, wanted: Fraction) -> ControlFlow<()> {
        for Sides {
            known,
            rest,
            known_is_head,
        } in table.sides(goal.subset)
        {
            let is_tabled = table.has(rest);
            let barred_in = |kind, is_head| {
                if is_head {
                    table.barred_in_head(kind)
                } else {
                    Barred::Nothing
                }
            };
            let rest_in = |kind| Goal {
                subset: rest,
                barred: barred_in(kind, !known_is_head),
                is_tabled,
            };
            for known in known {
                let last = table.entry(known).token;
                let allows =
                    |kind| goal.barred != kind && !barred_in(kind, known_is_head).bars(last);
                if allows(Barred::Sum) {
                    self.try_sums(table, known, rest_in(Barred::Sum), wanted)?;
                }
                if allows(Barred::Product) {
                    self.try_products(table, known, rest_in(Barred::Product), wanted)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Makes `wanted` as a sum or a difference of a known operand and the rest.
    #[inline(always)]
    fn try_sums(
        &mut self,
        table: &SubsetTable,
        known: EntryId,
        rest: Goal,
        wanted: Fraction,
    ) -> ControlFlow<()> {
        let entry = table.entry(known);
        let gap = wanted - entry.value;
        let op = if gap.is_negative() { Op::Sub } else { Op::Add };
        self.seek(table, Pending::on_left(known, op), rest, gap.abs())?;
        if gap.is_zero() && !rest.subset.is_power_of_two() {
            self.seek(table, Pending::on_left(known, Op::Sub), rest, gap)?;
        }
        if !entry.is_number(0) && !wanted.is_zero() {
            self.seek(
                table,
                Pending::on_right(known, Op::Sub),
                rest,
                wanted + entry.value,
            )?;
        }
        ControlFlow::Continue(())
    }

    /// Makes `wanted` as a product or a quotient of a known operand and the rest.
    #[inline(always)]
    fn try_products(
        &mut self,
        table: &SubsetTable,
        known: EntryId,
        rest: Goal,
        wanted: Fraction,
    ) -> ControlFlow<()> {
        let entry = table.entry(known);
        let value = entry.value;
        if value.is_zero() {
            if wanted.is_zero() {
                (self.visit)(zero_times(table, known, rest.subset, &self.path))?;
            }
            return ControlFlow::Continue(());
        }
        self.seek(
            table,
            Pending::on_left(known, Op::Mul),
            rest,
            wanted.over(value),
        )?;
        if !entry.is_number(1) {
            self.seek(
                table,
                Pending::on_right(known, Op::Div),
                rest,
                wanted * value,
            )?;
        }
        if !wanted.is_zero() {
            self.seek(
                table,
                Pending::on_left(known, Op::Div),
                rest,
                value.over(wanted),
            )?;
        }
        ControlFlow::Continue(())
    }

    /// Seeks the missing operand of `pending`. Most lookups miss, so only that test is inlined.
    #[inline(always)]
    fn seek(
        &mut self,
        table: &SubsetTable,
        pending: Pending,
        goal: Goal,
        wanted: Fraction,
    ) -> ControlFlow<()> {
        if goal.is_tabled && table.chain(goal.subset, wanted) == NONE {
            return ControlFlow::Continue(());
        }
        self.descend(table, pending, goal, wanted)
    }

    #[inline(never)]
    fn descend(
        &mut self,
        table: &SubsetTable,
        pending: Pending,
        goal: Goal,
        wanted: Fraction,
    ) -> ControlFlow<()> {
        self.path.push(pending);
        if goal.is_tabled {
            self.look_up(table, goal, wanted)?;
        } else {
            self.split(table, goal, wanted)?;
        }
        self.path.pop();
        ControlFlow::Continue(())
    }

    fn look_up(&mut self, table: &SubsetTable, goal: Goal, wanted: Fraction) -> ControlFlow<()> {
        let mut id = table.chain(goal.subset, wanted);
        while id != NONE {
            let entry = table.entry(id);
            if entry.subset == goal.subset
                && entry.value == wanted
                && !goal.barred.bars(entry.token)
            {
                (self.visit)(table.assemble(&self.path, |expr| table.write(id, expr)))?;
            }
            id = entry.next;
        }
        ControlFlow::Continue(())
    }
}

/// Zero times anything is one solution, so the sum of the rest stands for all that it can make.
fn zero_times(table: &SubsetTable, zero: EntryId, rest: Subset, path: &Path) -> Expr {
    table.assemble(path, |expr| {
        table.write(zero, expr);
        let bits = (0..Subset::BITS).filter(|bit| rest >> bit & 1 == 1);
        for (index, bit) in bits.enumerate() {
            table.write(table.span(1 << bit).start, expr);
            if index > 0 {
                expr.tokens.push(Token::Op(Op::Add));
            }
        }
        expr.tokens.push(Token::Op(Op::Mul));
    })
}
