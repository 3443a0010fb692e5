//! The operations that stand around an operand while it is being sought.

use arrayvec::ArrayVec;

use super::expr::Token;
use super::subsets::{EntryId, SubsetTable};
use super::{Expr, Fraction, Op, Unary};

/// An operation that waits for an operand.
#[derive(Clone, Copy)]
pub(super) enum Pending {
    /// A tabled operand stands on its left.
    After(EntryId, Op),
    /// A tabled operand stands on its right.
    Before(EntryId, Op),
    Unary(Unary),
}

/// The operations between the whole expression and one operand, outermost first.
///
/// Six numbers have five. Four have three, and up to five roots and factorials around each, as
/// from 6,561 to 720.
pub(super) type Path = ArrayVec<Pending, 18>;

impl Pending {
    /// Each operation with a tabled operand, on either side where the side matters.
    pub fn all_with(known: EntryId, table: &SubsetTable) -> impl Iterator<Item = Self> {
        let all = [
            Self::After(known, Op::Add),
            Self::After(known, Op::Mul),
            Self::After(known, Op::Sub),
            Self::After(known, Op::Div),
            Self::Before(known, Op::Sub),
            Self::Before(known, Op::Div),
            Self::After(known, Op::Power),
            Self::Before(known, Op::Power),
        ];
        all.into_iter().filter(|pending| pending.is_allowed(table))
    }

    #[inline]
    pub fn is_allowed(self, table: &SubsetTable) -> bool {
        match self {
            Self::After(_, op) | Self::Before(_, op) => table.rules.allows(op),
            Self::Unary(unary) => table.rules.allows_unary(unary),
        }
    }

    /// The result with this operand, if it is a value that a search goes on from.
    #[inline]
    pub fn apply(self, table: &SubsetTable, operand: Fraction) -> Option<Fraction> {
        let result = match self {
            Self::After(known, op) => op.apply(table.entry(known).value, operand)?,
            Self::Before(known, op) => op.apply(operand, table.entry(known).value)?,
            Self::Unary(unary) => unary.apply(operand).ok().filter(|&new| new != operand)?,
        };
        if result.is_negative() && !table.rules.needs_negatives() {
            return None;
        }
        table.rules.admit(result)
    }

    /// Writes the tokens that come before those of the operand.
    #[inline]
    pub fn open(self, table: &SubsetTable, expr: &mut Expr) {
        if let Self::After(known, _) = self {
            table.write(known, expr);
        }
    }

    /// Writes the tokens that come after those of the operand.
    #[inline]
    pub fn close(self, table: &SubsetTable, expr: &mut Expr) {
        if let Self::Before(known, _) = self {
            table.write(known, expr);
        }
        expr.tokens.push(match self {
            Self::After(_, op) | Self::Before(_, op) => Token::Op(op),
            Self::Unary(unary) => Token::Unary(unary),
        });
    }
}

/// The expression that `path` makes around the operand that `write_innermost` writes.
#[inline(always)]
pub(super) fn assemble(
    table: &SubsetTable,
    path: &Path,
    write_innermost: impl FnOnce(&mut Expr),
) -> Expr {
    let mut expr = Expr::empty(table.rules);
    for pending in path {
        pending.open(table, &mut expr);
    }
    write_innermost(&mut expr);
    for pending in path.iter().rev() {
        pending.close(table, &mut expr);
    }
    expr
}
