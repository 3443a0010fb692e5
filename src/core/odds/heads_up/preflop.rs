//! The passes before the flop for every holding of a deck, which a rule set can keep.
//!
//! A record depends only on its two shapes, the board and the dead cards. So before the flop and
//! with no dead cards, the passes for two random hands have the records of any two ranges.

use std::fmt;

use super::pass::Pass;
use super::{Counted, plan_passes};
use crate::core::Budget;
use crate::core::hands::Rules;
use crate::core::odds::range::every_holding;
use crate::core::odds::threads::{threads_for, total_work};
use crate::core::odds::{Range, Spot};

/// The records of any two holdings before the flop.
pub(crate) struct PreflopTable(Vec<Counted>);

impl fmt::Debug for PreflopTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreflopTable").finish_non_exhaustive()
    }
}

impl Rules {
    /// Counts every pair of holdings before the flop, and keeps the records, which take about 1 MB.
    /// From then on, the odds of two players with no board and no dead cards are only looked up.
    ///
    /// It is as much work as `random vs random`, so it is for a program that will run for long.
    /// Other threads can work out odds meanwhile, and do not wait for it.
    ///
    /// It returns whether the rule set now has the table. There is none for a game that is not
    /// played as hold'em is, or if the budget is too small.
    ///
    /// ```
    /// use suanpai::core::{Budget, hands::Rules};
    /// assert!(Rules::built_in("shortdeck").unwrap().prepare_preflop_odds(Budget::default()));
    /// assert!(!Rules::built_in("omaha").unwrap().prepare_preflop_odds(Budget::default()));
    /// ```
    pub fn prepare_preflop_odds(&self, budget: Budget) -> bool {
        if self.preflop_table.get().is_none()
            && let Some(table) = PreflopTable::count(self, budget)
        {
            self.preflop_table.get_or_init(|| table);
        }
        self.preflop_table.get().is_some()
    }
}

impl PreflopTable {
    fn count(rules: &Rules, budget: Budget) -> Option<Self> {
        let spot = Spot::new(rules, vec![Range::Random; 2], &[], &[]).ok()?;
        if !spot.is_like_holdem() {
            return None;
        }
        let holdings = every_holding(spot.stock, 2);
        let passes = plan_passes(&spot, &holdings, &holdings);
        let cost = passes.iter().map(Pass::cost).sum();
        if cost > total_work(budget) {
            return None;
        }
        let threads = threads_for(cost, budget);
        Some(Self(Counted::all(passes, rules.evaluator()?, threads)))
    }

    pub(super) fn passes(&self) -> &[Counted] {
        &self.0
    }
}

impl Spot<'_> {
    /// The rule set's table, if it has one and there is no board and no dead card.
    pub(in crate::core::odds) fn preflop_table(&self) -> Option<&PreflopTable> {
        let table = self.rules.preflop_table.get()?;
        (self.stock == self.rules.deck()).then_some(table)
    }
}
