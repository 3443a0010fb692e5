//! Chooses the cheapest way to exact odds.

use std::ops::ControlFlow;

use super::deals::{Stop, each_deal};
use super::heads_up::HeadsUp;
use super::judge::Tables;
use super::tally::Tally;
use super::threads::{threads_for, total_work};
use super::three_way::ThreeWay;
use super::{Combo, OddsError, Range, Spot, by_deal};
use crate::core::Budget;

impl Spot<'_> {
    /// An upper estimate of the work of exact [`odds`](Self::odds), in the units of a [`Budget`].
    ///
    /// It takes next to no time, because it ignores that ranges clash and that deals can be alike
    /// but for their suits. It leaves out the tables that a rule set builds once, on its first use.
    pub fn work(&self) -> u64 {
        let whole_ranges = if let Some(ranges) = self.two_card_ranges() {
            HeadsUp::new(self, &ranges).cost()
        } else if let Some(count) = self.three_way() {
            count.cost()
        } else {
            u64::MAX
        };
        whole_ranges.min(self.work_by_deal())
    }

    /// The exact tally, or `None` if it would cost too much.
    pub(super) fn count(&self, budget: Budget) -> Result<Option<Tally>, OddsError> {
        let mut named = Vec::new();
        for range in self.ranges.iter().filter(|&range| *range != Range::Random) {
            named.push(range.holdings(self.stock));
        }
        match each_deal(&named, by_deal::steps(budget), |_| false) {
            ControlFlow::Continue(()) => Err(OddsError::Impossible),
            ControlFlow::Break(Stop::OutOfSteps) => Ok(None),
            ControlFlow::Break(Stop::Asked) => Ok(self
                .count_whole_ranges(budget)
                .or_else(|| self.count_by_deal(budget))),
        }
    }

    /// Counts two or three ranges without visiting their deals, if that is affordable and cheaper.
    fn count_whole_ranges(&self, budget: Budget) -> Option<Tally> {
        let most = total_work(budget).min(self.work_by_deal());
        let threads = |cost: u64| (cost <= most).then(|| threads_for(cost, budget));
        if let Some(ranges) = self.two_card_ranges() {
            let count = HeadsUp::new(self, &ranges);
            Some(count.tally(self.rules.evaluator()?, threads(count.cost())?))
        } else {
            let count = self.three_way()?;
            Some(count.tally(self.rules.evaluator()?, threads(count.cost())?))
        }
    }

    fn three_way(&self) -> Option<ThreeWay<'_>> {
        ThreeWay::new(self, &self.two_card_ranges()?)
    }

    /// The holdings of each player, if there are so many players and they can be counted as whole
    /// ranges.
    fn two_card_ranges<const PLAYERS: usize>(&self) -> Option<[Vec<Combo>; PLAYERS]> {
        let ranges: &[Range; PLAYERS] = self.ranges.as_slice().try_into().ok()?;
        // Known hands are one deal, which only a look in the table can beat.
        let may_be_cheaper = ranges.iter().any(|range| range.known().is_none())
            || PLAYERS == 2 && self.preflop_table().is_some();
        let fits = may_be_cheaper && self.is_like_holdem();
        fits.then(|| ranges.each_ref().map(|range| self.holdings_of(range)))
    }

    /// Whether the game is dealt and played as hold'em is.
    pub(super) fn is_like_holdem(&self) -> bool {
        Tables::exist(&self.rules)
            && self.rules.from_hole().is_none()
            && self.rules.low().is_none()
            && self.ranges.iter().all(|range| self.hole_of(range) == 2)
    }
}
