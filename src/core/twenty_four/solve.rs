use std::ops::{ControlFlow, RangeInclusive};

use rustc_hash::{FxHashMap, FxHashSet};

use super::difficulty::Level;
use super::rating::Rater;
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
#[derive(Clone)]
pub(super) struct Way {
    form: Form,
    pub cost: f64,
    pub expr: Expr,
}

impl Way {
    /// Takes out its needless steps.
    fn tidy(&mut self, rater: &Rater<'_>) {
        if let Some(expr) = self.expr.shortest(rater.puzzle.target().into()) {
            self.form = expr.form_as_written();
            self.cost = rater.cost(&expr);
            self.expr = expr;
        }
    }

    /// Less is simpler. In the classic game, all ways have as many steps.
    fn simplicity(&self) -> (usize, f64) {
        (self.expr.tokens.len(), self.cost)
    }
}

/// The simplest way so far to each solution.
#[derive(Clone, Default)]
struct Simplest {
    /// They are in the order in which their solutions turned up.
    ways: Vec<Way>,
    /// Where in `ways` each solution is.
    indices: FxHashMap<Form, usize>,
}

impl Simplest {
    fn has_shorter(&self, form: Form, expr: &Expr) -> bool {
        let known = self.indices.get(&form);
        known.is_some_and(|&index| self.ways[index].expr.tokens.len() < expr.tokens.len())
    }

    #[inline]
    fn keep(&mut self, way: Way) {
        let index = *self.indices.entry(way.form).or_insert(self.ways.len());
        match self.ways.get_mut(index) {
            Some(known) if known.simplicity() <= way.simplicity() => {}
            Some(known) => *known = way,
            None => self.ways.push(way),
        }
    }

    /// The same solutions without their needless steps, which makes some of them one.
    fn tidied(self, rater: &Rater<'_>) -> Self {
        // Ways that turned up together are much alike, so the processor tidies them faster in order.
        let mut ways = Vec::with_capacity(self.ways.len());
        for mut way in self.ways {
            way.tidy(rater);
            ways.push(Some(way));
        }
        let mut tidy = Self::default();
        tidy.ways.reserve(ways.len());
        tidy.indices.reserve(ways.len());
        // Of two ways that are as simple, the one that comes first in the map is listed.
        for &index in self.indices.values() {
            if let Some(way) = ways[index].take() {
                tidy.keep(way);
            }
        }
        tidy
    }

    /// `ease` is that of all the ways that were offered. It is not needed where steps are optional.
    fn into_analysis(self, rater: &Rater<'_>, ease: f64) -> Analysis {
        let mut ways = self.ways;
        ways.sort_unstable_by(|a, b| {
            let by_length = a.expr.tokens.len().cmp(&b.expr.tokens.len());
            by_length.then(a.cost.total_cmp(&b.cost).then(a.form.cmp(&b.form)))
        });
        Analysis {
            difficulty: (!ways.is_empty()).then(|| rater.difficulty(ease, &ways)),
            solutions: ways.into_iter().map(|way| way.expr).collect(),
        }
    }
}

impl Puzzle {
    /// Any one solution. This is the quickest way to learn whether there is one.
    pub fn first_solution(&self) -> Option<Expr> {
        let mut first = self.first_within(Coverage::Quick);
        if first.is_none() && self.numbers().len() == Self::MAX_NUMBERS {
            first = self.first_within(Coverage::OneGrouping);
        }
        first.map(Expr::tidied)
    }

    fn first_within(&self, coverage: Coverage) -> Option<Expr> {
        let mut first = None;
        let table = SubsetTable::new(self, coverage);
        let _ = search::find(&table, self.target(), &mut |expr| {
            first = Some(expr);
            ControlFlow::Break(())
        });
        first
    }

    /// Which of `targets` these numbers can make. It is much quicker than a puzzle for each.
    ///
    /// ```
    /// use suanpai::core::twenty_four::Puzzle;
    /// assert_eq!(Puzzle::new(&[2, 6], 24)?.reachable(1..=10), [3, 4, 8]);
    /// # Ok::<(), suanpai::core::twenty_four::PuzzleError>(())
    /// ```
    pub fn reachable(&self, targets: RangeInclusive<u16>) -> Vec<u16> {
        let table = SubsetTable::new(self, Coverage::OneGrouping);
        let stop = &mut |_| ControlFlow::Break(());
        targets
            .take_while(|&target| u32::from(target) <= Self::MAX_TARGET)
            .filter(|&target| search::find(&table, target, stop).is_break())
            .collect()
    }

    /// Every distinct solution, in no particular order.
    pub fn solutions(&self) -> Vec<Expr> {
        if !self.rules().is_plain() {
            // Here it takes every arrangement to find the one that may be listed.
            return self.analyse().solutions;
        }
        let mut solutions = Vec::new();
        let mut seen = FxHashSet::default();
        self.visit(Coverage::OneGrouping, |expr| {
            if seen.insert(expr.form_as_written()) {
                solutions.push(expr);
            }
        });
        solutions
    }

    /// Every distinct solution, easiest first, and the puzzle's difficulty.
    pub fn analyse(&self) -> Analysis {
        self.analyse_unless(None).0
    }

    /// The analysis, and how many ways to the target it went through.
    ///
    /// Where ways are many, the analysis so far is shown to `is_enough` now and then. If that says
    /// so, it is returned as it stands. More ways could only add solutions and make it easier.
    pub(super) fn analyse_unless(
        &self,
        is_enough: Option<&dyn Fn(&Analysis) -> bool>,
    ) -> (Analysis, u64) {
        let rater = Rater::new(self);
        let has_optional_steps = self.rules().has_optional_steps();
        let is_enough = is_enough.filter(|_| has_optional_steps);
        let mut simplest = Simplest::default();
        let mut ease = 0.0;
        let mut count = 0;
        let mut next_look = 32;
        let table = SubsetTable::new(self, Coverage::EveryGrouping);
        let _ = search::find(&table, self.target(), &mut |expr| {
            count += 1;
            let form = expr.form_as_written();
            // Only the simplest way counts where steps are optional, so a longer one needs no cost.
            if !(has_optional_steps && simplest.has_shorter(form, &expr)) {
                let cost = rater.cost(&expr);
                if !has_optional_steps {
                    ease += (-cost).exp();
                }
                let mut way = Way { form, cost, expr };
                if self.rules().allows_leftovers() {
                    // A number may be needless in one grouping only. The others must still be
                    // listed, or a player's answer might be none of the solutions.
                    way.tidy(&rater);
                }
                simplest.keep(way);
            }
            if let Some(is_enough) = is_enough.filter(|_| count == next_look) {
                next_look *= 3;
                if is_enough(&simplest.clone().tidied(&rater).into_analysis(&rater, ease)) {
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        });
        if has_optional_steps {
            simplest = simplest.tidied(&rater);
        }
        (simplest.into_analysis(&rater, ease), count)
    }

    /// An expression whose value is as near to the target as any; of two values as near, the lower.
    pub fn nearest(&self) -> Expr {
        let table = SubsetTable::new(self, Coverage::OneGrouping);
        nearest::find(&table, self.target()).tidied()
    }

    /// Visits the expressions that make the target.
    pub(super) fn visit(&self, coverage: Coverage, mut visit: impl FnMut(Expr)) {
        let table = SubsetTable::new(self, coverage);
        let _ = search::find(&table, self.target(), &mut |expr| {
            visit(expr);
            ControlFlow::Continue(())
        });
    }
}
