//! Odds from random deals, for when there are too many to count.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::deals::Deal;
use super::tally::Tally;
use super::{Range, Spot, judge};
use crate::core::cards::{Card, CardSet};
use crate::core::hands::FIVE;

/// The work of picking one holding or one card.
const PICK_COST: u64 = 12;

impl Spot<'_> {
    /// Tallies up to `wanted` deals within `work`.
    pub(super) fn sample(&self, wanted: u64, work: u64, seed: u64) -> Tally {
        let (rng, mut tally) = (
            &mut SmallRng::seed_from_u64(seed),
            Tally::new(self.ranges.len()),
        );
        let rules = &*self.rules;
        let stock: Vec<Card> = self.stock.iter().collect();
        let judging = (judge::cost(rules, self.hole) + 5 * PICK_COST) * self.ranges.len() as u64
            + 10 * PICK_COST;
        let mut deal: Deal = self.ranges.iter().map(|_| CardSet::EMPTY).collect();
        let (mut done, mut spent) = (0, 0);
        while done < wanted && spent < work {
            let Some(mut taken) = self.pick_holdings(&mut deal, &mut spent, rng) else {
                continue;
            };
            let mut draw = || loop {
                let card = stock[rng.random_range(..stock.len())];
                if taken.insert(card) {
                    return card;
                }
            };
            // Every choice of holdings leaves as many cards, so dealing these last favours none.
            for (holding, _) in deal
                .iter_mut()
                .zip(&self.ranges)
                .filter(|(_, range)| **range == Range::Random)
            {
                *holding = (0..self.hole).map(|_| draw()).collect();
            }
            let board: [Card; FIVE] =
                std::array::from_fn(|at| self.board.get(at).copied().unwrap_or_else(&mut draw));
            tally.add(judge::winners(rules, &deal, &board), 1);
            (done, spent) = (done + 1, spent + judging);
        }
        tally
    }

    /// On a clash the whole deal is thrown away. Redrawing only the one holding would favour the earlier seats.
    fn pick_holdings(
        &self,
        deal: &mut Deal,
        spent: &mut u64,
        rng: &mut impl Rng,
    ) -> Option<CardSet> {
        let mut taken = CardSet::EMPTY;
        for (holding, range) in deal.iter_mut().zip(&self.ranges) {
            if let Range::OneOf { holdings, .. } = range {
                *spent += PICK_COST;
                *holding = *holdings
                    .choose(rng)
                    .filter(|&&holding| (holding & taken).is_empty())?;
                taken = taken | *holding;
            }
        }
        Some(taken)
    }
}
