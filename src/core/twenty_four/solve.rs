use std::ops::ControlFlow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::difficulty::{self, Level, Model};
use super::search::{Plan, Search};
use super::{Expr, Form, Puzzle};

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

impl Puzzle {
    /// Any one solution. This is the quickest way to learn whether there is one.
    pub fn first_solution(&self) -> Option<Expr> {
        let first = |plan| {
            let mut first = None;
            Search::new(self.numbers(), plan).find(self.target(), &mut |expr| {
                first = Some(expr);
                ControlFlow::Break(())
            });
            first
        };
        first(Plan::Glance).or_else(|| {
            (self.numbers().len() == Self::MAX_NUMBERS).then(|| first(Plan::OneGrouping))?
        })
    }

    /// Every distinct solution, in no particular order.
    pub fn solutions(&self) -> Vec<Expr> {
        let (mut solutions, mut seen) = (Vec::new(), FxHashSet::default());
        self.visit(Plan::OneGrouping, |expr| {
            if seen.insert(expr.form()) {
                solutions.push(expr);
            }
        });
        solutions
    }

    /// Every distinct solution, easiest first, and the puzzle's difficulty.
    pub fn analyse(&self) -> Analysis {
        let mut easiest = FxHashMap::<Form, (f64, Expr)>::default();
        let (mut ease, hand) = (0.0, difficulty::of_hand(self));
        self.visit(Plan::EveryGrouping, |expr| {
            let cost = Model::FITTED.cost(&difficulty::of_way(self, hand, &expr));
            ease += (-cost).exp();
            let best = easiest
                .entry(expr.form())
                .or_insert_with(|| (cost, expr.clone()));
            if cost < best.0 {
                *best = (cost, expr);
            }
        });
        let mut ranked: Vec<_> = easiest.into_iter().collect();
        ranked
            .sort_by(|(a_form, (a, _)), (b_form, (b, _))| a.total_cmp(b).then(a_form.cmp(b_form)));
        Analysis {
            difficulty: (!ranked.is_empty()).then(|| difficulty::of_puzzle(self, ease)),
            solutions: ranked.into_iter().map(|(_, (_, expr))| expr).collect(),
        }
    }

    /// An expression whose value is as near to the target as any; of two values as near, the lower.
    pub fn nearest(&self) -> Expr {
        Search::new(self.numbers(), Plan::OneGrouping).nearest(self.target())
    }

    pub(super) fn visit(&self, plan: Plan, mut visit: impl FnMut(Expr)) {
        Search::new(self.numbers(), plan).find(self.target(), &mut |expr| {
            visit(expr);
            ControlFlow::Continue(())
        });
    }
}
