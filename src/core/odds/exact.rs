//! Exact odds, by counting the boards of every deal.

use std::ops::ControlFlow;

use super::boards::Boards;
use super::deals::{Class, Classes, Deal, Stop, each_deal};
use super::tally::Tally;
use super::{OddsError, Range, Spot};
use crate::core::Budget;
use crate::core::cards::{Card, CardSet, choose, combinations};

/// The work of setting up a count, whatever its size.
const SETUP_COST: u64 = 10_000;
/// The work of trying one holding on a walk over the deals.
const STEP_COST: u64 = 2;
/// A count walks the deals this many times at most.
const WALKS: u64 = 4;
/// The work of sorting one deal into its class.
const CLASSING_COST: u64 = 150;
/// Classes pay only where a deal takes more work than this to count.
const WORTH_CLASSING: u64 = 4 * CLASSING_COST;
/// The most classes that are kept in memory.
const MOST_CLASSES: u64 = 60_000;
/// Four suits have this many orders, so a class has at most this many deals.
const SUIT_ORDERS: u64 = 24;
/// Less work than this is not worth starting threads for.
const WORTH_THREADS: u64 = 5_000_000;

impl Spot<'_> {
    /// An upper estimate of the work of exact [`odds`](Self::odds), in the units of a [`Budget`].
    ///
    /// It takes next to no time, because it ignores that ranges clash and that suits can be
    /// swapped. It leaves out the tables that a rule set builds once, on its first use.
    pub fn work(&self) -> u64 {
        let finding = CLASSING_COST + WALKS * STEP_COST * self.ranges.len() as u64;
        let mut work = self.deal_cost() + finding;
        for range in &self.ranges {
            work = work.saturating_mul(match range {
                Range::Random => choose(self.stock.len(), self.hole),
                Range::OneOf { holdings, .. } => holdings.len() as u64,
            });
        }
        work.saturating_add(SETUP_COST)
    }

    /// The exact tally, or `None` if it would cost too much.
    pub(super) fn count(&self, budget: Budget) -> Result<Option<Tally>, OddsError> {
        let work_per_walk = budget.work / WALKS;
        let steps = work_per_walk / STEP_COST;
        match each_deal(&self.named_holdings(), steps, |_| false) {
            ControlFlow::Continue(()) => return Err(OddsError::Impossible),
            ControlFlow::Break(Stop::OutOfSteps) => return Ok(None),
            ControlFlow::Break(Stop::Asked) => {}
        }
        let deal_cost = self.deal_cost();
        let affordable = budget.work * budget.threads.max(1) as u64 / deal_cost;
        let classable = (affordable * SUIT_ORDERS).min(work_per_walk / CLASSING_COST);
        let most_deals = affordable.max(classable);
        let Some(ranges) = self.all_holdings(most_deals) else {
            return Ok(None);
        };
        let Some(deals) = count_deals(&ranges, steps, most_deals) else {
            return Ok(None);
        };
        if deal_cost > WORTH_CLASSING
            && let Some(classes) = self.classes(&ranges, steps, affordable.min(MOST_CLASSES))
        {
            let threads = self.threads(classes.len() as u64, budget);
            return Ok(Some(self.tally_classes(&classes, threads)));
        }
        if deals > affordable {
            return Ok(None);
        }
        let threads = self.threads(deals, budget);
        Ok(Some(self.tally_deals(&ranges, steps, threads)))
    }

    /// The work of counting the boards of one deal.
    fn deal_cost(&self) -> u64 {
        let players = self.ranges.len();
        let unseen = self.stock.len().saturating_sub(players * self.hole);
        Boards::cost(&self.rules, self.board.len(), unseen, players, self.hole)
    }

    /// How many threads should share this many deals.
    fn threads(&self, deals: u64, budget: Budget) -> usize {
        if deals * self.deal_cost() < WORTH_THREADS {
            1
        } else {
            budget.threads.clamp(1, deals as usize)
        }
    }

    /// The holdings of each range that is not random.
    fn named_holdings(&self) -> Vec<Vec<CardSet>> {
        let mut ranges = Vec::new();
        for range in &self.ranges {
            if let Range::OneOf { holdings, .. } = range {
                ranges.push(holdings.clone());
            }
        }
        ranges
    }

    /// The holdings of each range, or `None` if a random hand has more than `most`.
    fn all_holdings(&self, most: u64) -> Option<Vec<Vec<CardSet>>> {
        let holdings_of = |range: &Range| match range {
            Range::OneOf { holdings, .. } => Some(holdings.clone()),
            Range::Random => self.random_holdings(most),
        };
        self.ranges.iter().map(holdings_of).collect()
    }

    fn random_holdings(&self, most: u64) -> Option<Vec<CardSet>> {
        let unseen: Vec<Card> = self.unseen().iter().collect();
        if choose(unseen.len(), self.hole) > most {
            return None;
        }
        let mut holdings = Vec::new();
        combinations(&unseen, self.hole, |cards| {
            holdings.push(CardSet::of(cards))
        });
        Some(holdings)
    }

    /// Sorts the deals into classes, or returns `None` if there are more than `most` of those.
    fn classes(&self, ranges: &[Vec<CardSet>], steps: u64, most: u64) -> Option<Vec<Class>> {
        let board = CardSet::of(&self.board);
        let mut classes = Classes::new(board, self.stock, self.rules.heeds_suits());
        let walk = each_deal(ranges, steps, |deal: &Deal| {
            classes.add(deal);
            classes.list.len() as u64 <= most
        });
        walk.is_continue().then_some(classes.list)
    }

    fn tally_classes(&self, classes: &[Class], threads: usize) -> Tally {
        Tally::in_parallel(threads, |thread| {
            let mut boards = self.boards();
            for class in classes.iter().skip(thread).step_by(threads) {
                boards.count(&class.deal, class.weight);
            }
            boards.tally
        })
    }

    /// Every thread walks all the deals, and they take turns at counting them.
    fn tally_deals(&self, ranges: &[Vec<CardSet>], steps: u64, threads: usize) -> Tally {
        Tally::in_parallel(threads, |thread| {
            let mut boards = self.boards();
            let mut turns = (0..threads).cycle();
            // The same walk has already reached its end within these steps.
            let _ = each_deal(ranges, steps, |deal| {
                if turns.next() == Some(thread) {
                    boards.count(deal, 1);
                }
                true
            });
            boards.tally
        })
    }

    fn boards(&self) -> Boards<'_> {
        Boards::new(&self.rules, &self.board, self.stock, self.ranges.len())
    }
}

/// The number of deals, or `None` if there are more than `most` or the steps run out.
fn count_deals(ranges: &[Vec<CardSet>], steps: u64, most: u64) -> Option<u64> {
    let mut deals = 0;
    let walk = each_deal(ranges, steps, |_| {
        deals += 1;
        deals <= most
    });
    walk.is_continue().then_some(deals)
}
