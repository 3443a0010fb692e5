use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::difficulty::{self, Level, Model};
use super::subsets::{Coverage, SubsetTable};
use super::{Expr, Form, Puzzle, nearest, search};

/// Every distinct solution of a puzzle, and how hard it is.
///
/// ```
/// use suanpai::core::twenty_four::{Level, Puzzle};
/// let analysis = Puzzle::new(&[5, 5, 7, 7], 24)?.analyse();
/// assert_eq!(analysis.solutions.len(), 4);
/// assert_eq!(analysis.level(), Some(Level::Easy));
/// # Ok::<(), suanpai::core::twenty_four::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Easiest first, each in the arrangement that is easiest to follow.
    pub solutions: Vec<Expr>,
    /// From 0 to 1; `None` if there is no solution.
    pub difficulty: Option<f64>,
}

impl Analysis {
    /// The band that the difficulty falls in.
    pub fn level(&self) -> Option<Level> {
        self.difficulty.map(Level::of)
    }
}

/// One arrangement of a solution, and how hard it is to come upon.
struct Way {
    form: Form,
    cost: f64,
    expr: Expr,
}

impl Puzzle {
    /// Any one solution. This is the quickest way to learn whether there is one.
    pub fn first_solution(&self) -> Option<Expr> {
        let first = self.first_within(Coverage::Quick);
        if first.is_none() && self.numbers().len() == Self::MAX_NUMBERS {
            return self.first_within(Coverage::OneGrouping);
        }
        first
    }

    fn first_within(&self, coverage: Coverage) -> Option<Expr> {
        let mut first = None;
        let table = SubsetTable::new(self.numbers(), coverage);
        search::find(&table, self.target(), &mut |expr| {
            first = Some(expr);
            ControlFlow::Break(())
        });
        first
    }

    /// Every distinct solution, in no particular order.
    pub fn solutions(&self) -> Vec<Expr> {
        let mut solutions = Vec::new();
        let mut seen = FxHashSet::default();
        self.visit(Coverage::OneGrouping, |expr| {
            if seen.insert(expr.form()) {
                solutions.push(expr);
            }
        });
        solutions
    }

    /// Every distinct solution, easiest first, and the puzzle's difficulty.
    pub fn analyse(&self) -> Analysis {
        let shared_features = difficulty::of_hand(self);
        let mut easiest = FxHashMap::<Form, Way>::default();
        let mut ease = 0.0;
        self.visit(Coverage::EveryGrouping, |expr| {
            let cost = Model::FITTED.cost(&difficulty::of_way(self, shared_features, &expr));
            ease += (-cost).exp();
            let form = expr.form();
            match easiest.entry(form) {
                Entry::Occupied(known) if known.get().cost <= cost => {}
                entry => {
                    entry.insert_entry(Way { form, cost, expr });
                }
            }
        });
        let mut ways: Vec<Way> = easiest.into_values().collect();
        ways.sort_by(|a, b| a.cost.total_cmp(&b.cost).then(a.form.cmp(&b.form)));
        Analysis {
            difficulty: (!ways.is_empty()).then(|| difficulty::of_puzzle(self, ease)),
            solutions: ways.into_iter().map(|way| way.expr).collect(),
        }
    }

    /// An expression whose value is as near to the target as any; of two values as near, the lower.
    pub fn nearest(&self) -> Expr {
        let table = SubsetTable::new(self.numbers(), Coverage::OneGrouping);
        nearest::find(&table, self.target())
    }

    /// Visits the expressions that make the target.
    pub(super) fn visit(&self, coverage: Coverage, mut visit: impl FnMut(Expr)) {
        let table = SubsetTable::new(self.numbers(), coverage);
        search::find(&table, self.target(), &mut |expr| {
            visit(expr);
            ControlFlow::Continue(())
        });
    }
}
