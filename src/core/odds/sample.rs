//! Odds from random deals, for when there are too many to count.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::deals::Deal;
use super::tally::Tally;
use super::{Odds, OddsError, Range, Spot, judge};
use crate::core::Budget;
use crate::core::cards::{Card, CardSet};
use crate::core::hands::FIVE;

/// This many samples give a margin of 0.07 points.
const SAMPLES: u64 = 2_000_000;
/// With fewer samples than this, the margin would be over three points.
const FEWEST_SAMPLES: i64 = 1000;
/// The work of picking one holding or one card.
const PICK_COST: u64 = 12;
/// A 95% confidence interval reaches this many standard errors to each side.
const STANDARD_ERRORS: f64 = 1.96;
/// A share of the pot lies between 0 and 1, so its standard deviation is at most a half.
const MOST_DEVIATION: f64 = 0.5;

impl Spot<'_> {
    /// Samples deals with half of the budget. The attempt to count them may have spent the rest.
    pub(super) fn sample(&self, budget: Budget, seed: u64) -> Result<Odds, OddsError> {
        let threads = budget.threads.max(1);
        let tally = Tally::in_parallel(threads, |thread| {
            self.tally_samples(
                SAMPLES / threads as u64,
                budget.work / 2,
                seed ^ thread as u64,
            )
        });
        if tally.total() < FEWEST_SAMPLES {
            return Err(OddsError::Tangled);
        }
        Ok(Odds {
            players: tally.chances(),
            margin: Some(STANDARD_ERRORS * MOST_DEVIATION / (tally.total() as f64).sqrt()),
        })
    }

    /// Tallies up to `wanted` deals within `work`.
    fn tally_samples(&self, wanted: u64, work: u64, seed: u64) -> Tally {
        let rules = &*self.rules;
        let players = self.ranges.len();
        let player_cost = judge::cost(rules, self.hole) + 5 * PICK_COST;
        let sample_cost = player_cost * players as u64 + 10 * PICK_COST;
        let stock: Vec<Card> = self.stock.iter().collect();
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut tally = Tally::new(players);
        let mut deal: Deal = self.ranges.iter().map(|_| CardSet::EMPTY).collect();
        let mut done = 0;
        let mut spent = 0;
        while done < wanted && spent < work {
            let Some(mut taken) = self.pick_holdings(&mut deal, &mut spent, rng) else {
                continue;
            };
            // Every choice of holdings leaves as many cards, so dealing these last favours none.
            for (holding, range) in deal.iter_mut().zip(&self.ranges) {
                if *range == Range::Random {
                    *holding = CardSet::EMPTY;
                    for _ in 0..self.hole {
                        holding.insert(pick_card(&stock, &mut taken, rng));
                    }
                }
            }
            let board: [Card; FIVE] = std::array::from_fn(|index| match self.board.get(index) {
                Some(&shown) => shown,
                None => pick_card(&stock, &mut taken, rng),
            });
            tally.add(judge::winners(rules, &deal, &board), 1);
            done += 1;
            spent += sample_cost;
        }
        tally
    }

    /// Picks a holding from each range that is not random, and returns all their cards.
    ///
    /// On a clash it returns `None`, and the whole deal is thrown away. Redrawing only the one
    /// holding would favour the earlier seats.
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
                *holding = *holdings.choose(rng)?;
                if !(*holding & taken).is_empty() {
                    return None;
                }
                taken = taken | *holding;
            }
        }
        Some(taken)
    }
}

/// Picks a card that is not yet taken, and takes it.
#[inline]
fn pick_card(stock: &[Card], taken: &mut CardSet, rng: &mut impl Rng) -> Card {
    loop {
        let card = stock[rng.random_range(..stock.len())];
        if taken.insert(card) {
            return card;
        }
    }
}
