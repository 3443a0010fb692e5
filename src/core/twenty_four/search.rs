//! The search for expressions with a given value.
//!
//! It works back from the target. A subset is split in two, and each tabled value of the smaller
//! side says what the other side must make. That is then looked up, or split again.

use std::ops::ControlFlow;

use super::expr::Token;
use super::path::{Path, Pending, assemble};
use super::subsets::{Barred, EntryId, NONE, Sides, Subset, SubsetTable};
use super::{Expr, Fraction, Op, walk};

/// Takes each expression that is found, and says whether to go on.
type Visitor<'a> = &'a mut dyn FnMut(Expr) -> ControlFlow<()>;

/// Shows `visit` the expressions whose value is `target`, until it breaks.
pub(super) fn find(table: &SubsetTable, target: u16, visit: Visitor<'_>) -> ControlFlow<()> {
    if table.is_plain {
        find_with::<true>(table, target, visit)
    } else {
        find_with::<false>(table, target, visit)
    }
}

fn find_with<const IS_PLAIN: bool>(
    table: &SubsetTable,
    target: u16,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let mut search = Search::<IS_PLAIN> {
        path: Path::new(),
        visit,
    };
    for subset in table.usable() {
        let goal = Goal {
            subset,
            barred: Barred::Nothing,
            is_tabled: table.has(subset),
            may_be_negative: table.has_negatives && !table.rules.allows(Op::Add),
        };
        search.make(table, &goal, target.into())?;
    }
    ControlFlow::Continue(())
}

/// The numbers that an operand is to be made of.
#[derive(Clone, Copy)]
struct Goal {
    subset: Subset,
    /// What the operand may not end in.
    barred: Barred,
    is_tabled: bool,
    /// Negative values are tried only where no flip of signs can do without them: in an exponent,
    /// and under rules with no `+`.
    may_be_negative: bool,
}

/// A value that is to be made of one tabled operand and the rest of the numbers.
#[derive(Clone, Copy)]
struct Task<'a> {
    known: EntryId,
    rest: &'a Goal,
    wanted: Fraction,
}

/// It is compiled a second time for plain arithmetic, where no step need ask what the rules allow.
struct Search<'a, const IS_PLAIN: bool> {
    /// The operations around the operand that is being sought.
    path: Path,
    visit: Visitor<'a>,
}

impl<const IS_PLAIN: bool> Search<'_, IS_PLAIN> {
    #[inline(always)]
    fn make(&mut self, table: &SubsetTable, goal: &Goal, wanted: Fraction) -> ControlFlow<()> {
        if goal.is_tabled {
            return self.look_up(table, goal, wanted);
        }
        self.split(table, goal, wanted)?;
        if IS_PLAIN {
            return ControlFlow::Continue(());
        }
        for unary in table.rules.unary_operators() {
            let before = unary.undo(wanted);
            if let Some(before) = before.and_then(|value| table.rules.admit(value)) {
                self.descend(table, Pending::Unary(unary), goal, before)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Makes `wanted` by each last operation on each split of the goal's numbers.
    fn split(&mut self, table: &SubsetTable, goal: &Goal, mut wanted: Fraction) -> ControlFlow<()> {
        let allows_power = !IS_PLAIN && table.rules.allows(Op::Power);
        if allows_power {
            // Roots and logarithms need lowest terms, which are found here once for all of them.
            wanted = wanted.lowest();
        }
        for Sides {
            known,
            rest,
            known_is_head,
        } in table.sides(goal.subset)
        {
            let is_tabled = table.has(rest);
            // Only plain arithmetic bars anything, so the other rules are spared these tests.
            let barred_in = |kind, is_head| {
                if IS_PLAIN && is_head {
                    table.barred_in_head(kind)
                } else {
                    Barred::Nothing
                }
            };
            // These goals are the same for every known operand, so they are made before the loop.
            let rest_in = |kind| Goal {
                subset: rest,
                barred: barred_in(kind, !known_is_head),
                is_tabled,
                ..*goal
            };
            let rest_as_base = rest_in(Barred::Nothing);
            let rest_as_exponent = Goal {
                may_be_negative: table.has_negatives,
                ..rest_as_base
            };
            let rest_in_sum = rest_in(Barred::Sum);
            let rest_in_product = rest_in(Barred::Product);
            for known in known {
                let entry = table.entry(known);
                if !IS_PLAIN && table.is_pointless(wanted, entry.value) {
                    continue;
                }
                let task = |rest| Task {
                    known,
                    rest,
                    wanted,
                };
                if allows_power {
                    self.try_as_exponent(table, task(&rest_as_base))?;
                    if entry.value.is_negative() && !goal.may_be_negative {
                        continue;
                    }
                    self.try_as_base(table, task(&rest_as_exponent))?;
                }
                let is_barred =
                    |kind| goal.barred == kind || barred_in(kind, known_is_head).bars(entry.token);
                let allows = |kind| !(IS_PLAIN && is_barred(kind));
                if allows(Barred::Sum) {
                    self.try_sums(table, task(&rest_in_sum))?;
                }
                if allows(Barred::Product) {
                    self.try_products(table, task(&rest_in_product))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_sums(&mut self, table: &SubsetTable, task: Task<'_>) -> ControlFlow<()> {
        let Task { known, wanted, .. } = task;
        let entry = table.entry(known);
        let gap = wanted - entry.value;
        if !IS_PLAIN && task.rest.may_be_negative {
            self.seek(table, task, Pending::After(known, Op::Add), gap)?;
            self.seek(table, task, Pending::After(known, Op::Sub), -gap)?;
        } else {
            let op = if gap.is_negative() { Op::Sub } else { Op::Add };
            self.seek(table, task, Pending::After(known, op), gap.abs())?;
            if gap.is_zero() && !task.rest.subset.is_power_of_two() {
                self.seek(table, task, Pending::After(known, Op::Sub), gap)?;
            }
        }
        if !table.only_repeats(Op::Sub, entry) && !wanted.is_zero() {
            let total = wanted + entry.value;
            self.seek(table, task, Pending::Before(known, Op::Sub), total)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_products(&mut self, table: &SubsetTable, task: Task<'_>) -> ControlFlow<()> {
        let Task { known, wanted, .. } = task;
        let entry = table.entry(known);
        let Some(factor) = wanted.checked_div(entry.value) else {
            let op = table.rules.operators().find(|op| op.is_multiplicative());
            if let Some(op) = op.filter(|_| wanted.is_zero()) {
                self.take_anything(table, task, Pending::After(known, op))?;
            }
            return ControlFlow::Continue(());
        };
        self.seek(table, task, Pending::After(known, Op::Mul), factor)?;
        if !table.only_repeats(Op::Div, entry) {
            let dividend = wanted * entry.value;
            self.seek(table, task, Pending::Before(known, Op::Div), dividend)?;
        }
        if let Some(divisor) = entry.value.checked_div(wanted) {
            self.seek(table, task, Pending::After(known, Op::Div), divisor)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_as_base(&mut self, table: &SubsetTable, task: Task<'_>) -> ControlFlow<()> {
        let base = table.entry(task.known).value;
        let pending = Pending::After(task.known, Op::Power);
        if base.is_zero() || base.abs().is_one() {
            if task.wanted == base || task.wanted == base.abs() {
                self.take_anything(table, task, pending)?;
            }
        } else if let Some(exponent) = task.wanted.logarithm(base)
            && (table.has_negatives || !exponent.is_negative())
        {
            self.seek(table, task, pending, exponent)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_as_exponent(&mut self, table: &SubsetTable, task: Task<'_>) -> ControlFlow<()> {
        let pending = Pending::Before(task.known, Op::Power);
        let Some(exponent) = table.entry(task.known).value.whole() else {
            return ControlFlow::Continue(());
        };
        let power = match exponent {
            0 if task.wanted.is_one() => return self.take_anything(table, task, pending),
            0 => None,
            1.. => Some(task.wanted),
            _ => Fraction::ONE.checked_div(task.wanted),
        };
        let degree = exponent.unsigned_abs() as u32;
        if let Some(base) = power.and_then(|power| power.root(degree)) {
            self.seek(table, task, pending, base)?;
            if degree.is_multiple_of(2) && !base.is_zero() && task.rest.may_be_negative {
                self.seek(table, task, pending, -base)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Seeks the missing operand of `pending`. Most lookups miss, so only that test is inlined.
    #[inline(always)]
    fn seek(
        &mut self,
        table: &SubsetTable,
        task: Task<'_>,
        pending: Pending,
        mut operand: Fraction,
    ) -> ControlFlow<()> {
        if task.rest.is_tabled && table.chain(task.rest.subset, operand) == NONE {
            return ControlFlow::Continue(());
        }
        if !IS_PLAIN {
            if !pending.is_allowed(table) || table.is_pointless(task.wanted, operand) {
                return ControlFlow::Continue(());
            }
            match table.rules.admit(operand) {
                Some(admitted) => operand = admitted,
                None => return ControlFlow::Continue(()),
            }
        }
        self.descend(table, pending, task.rest, operand)
    }

    #[inline(never)]
    fn descend(
        &mut self,
        table: &SubsetTable,
        pending: Pending,
        goal: &Goal,
        wanted: Fraction,
    ) -> ControlFlow<()> {
        self.path.push(pending);
        self.make(table, goal, wanted)?;
        self.path.pop();
        ControlFlow::Continue(())
    }

    fn look_up(&mut self, table: &SubsetTable, goal: &Goal, wanted: Fraction) -> ControlFlow<()> {
        let mut id = table.chain(goal.subset, wanted);
        while id != NONE {
            let entry = table.entry(id);
            if entry.subset == goal.subset
                && entry.value == wanted
                && !goal.barred.bars(entry.token)
            {
                (self.visit)(assemble(table, &self.path, |expr| table.write(id, expr)))?;
            }
            id = entry.next;
        }
        ControlFlow::Continue(())
    }

    /// Zero times anything is one solution, and so is 1 to any power. So one operand that works
    /// stands for all that the rest can make. It is their sum, if that will do.
    #[inline(never)]
    fn take_anything(
        &mut self,
        table: &SubsetTable,
        task: Task<'_>,
        pending: Pending,
    ) -> ControlFlow<()> {
        let works = |operand| pending.apply(table, operand) == Some(task.wanted);
        let mut operand = Some(sum_of(table, task.rest.subset))
            .filter(|sum| table.rules.allows(Op::Add) && sum.value().is_some_and(works));
        if operand.is_none() {
            let _ = walk::each(table, task.rest.subset, &mut |made| {
                if !works(made.value) {
                    return ControlFlow::Continue(());
                }
                made.write(table, operand.insert(Expr::empty(table.rules)));
                ControlFlow::Break(())
            });
        }
        let Some(operand) = operand else {
            return ControlFlow::Continue(());
        };
        (self.visit)(assemble(table, &self.path, |expr| {
            pending.open(table, expr);
            expr.tokens.extend(operand.tokens);
            pending.close(table, expr);
        }))
    }
}

fn sum_of(table: &SubsetTable, subset: Subset) -> Expr {
    let mut sum = Expr::empty(table.rules);
    let bits = (0..Subset::BITS).filter(|bit| subset >> bit & 1 == 1);
    for (index, bit) in bits.enumerate() {
        table.write(table.span(1 << bit).start, &mut sum);
        if index > 0 {
            sum.tokens.push(Token::Op(Op::Add));
        }
    }
    sum
}
