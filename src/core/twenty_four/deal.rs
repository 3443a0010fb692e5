use std::ops::RangeInclusive;
use std::sync::OnceLock;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Expr, Level, Puzzle, PuzzleError};
use crate::core::Budget;

/// Deals puzzles from one deck of cards. Every different hand that fits is equally likely.
///
/// ```
/// use suanpai::core::{Budget, twenty_four::{Dealer, Level}};
/// let dealer = Dealer { level: Some(Level::Hard), ..Dealer::default() };
/// let hands = dealer.deal(3, Budget::default(), &mut rand::rng())?;
/// assert!(hands.iter().all(|hand| hand.level == Some(Level::Hard)));
/// # Ok::<(), suanpai::core::twenty_four::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    /// How many cards a hand has, within [`Dealer::CARDS`].
    pub cards: usize,
    /// The value to make.
    pub target: u32,
    /// The level wanted, or any.
    pub level: Option<Level>,
    /// How many distinct solutions a hand may have. Starting at 0 lets unsolvable hands through.
    pub solutions: RangeInclusive<usize>,
}

/// A puzzle as dealt.
///
/// ```
/// use suanpai::core::{Budget, twenty_four::Dealer};
/// let dealt = Dealer::default().deal(1, Budget::default(), &mut rand::rng()).unwrap().remove(0);
/// assert_eq!(dealt.solutions, dealt.puzzle.solutions().len());
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    /// The cards and the target.
    pub puzzle: Puzzle,
    /// `None` if it has no solution.
    pub level: Option<Level>,
    /// How many distinct solutions it has.
    pub solutions: usize,
}

/// Why puzzles cannot be dealt.
///
/// ```
/// use suanpai::core::{Budget, twenty_four::{DealError, Dealer}};
/// let every_solvable_hand_and_one = Dealer::default().deal(1363, Budget::default(), &mut rand::rng());
/// assert_eq!(every_solvable_hand_and_one, Err(DealError::TooFew(1362)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The number of cards is not within [`Dealer::CARDS`].
    #[error("a hand has 4 to 6 cards, not {0}")]
    Cards(usize),
    /// The target is past its limit.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// Only this many hands fit.
    #[error("only {0} such hands exist")]
    TooFew(usize),
    /// The budget ran out after this many were found.
    #[error("only {0} such hands turned up")]
    TooRare(usize),
}

impl Default for Dealer {
    /// The classic game.
    fn default() -> Self {
        Self {
            cards: 4,
            target: 24,
            level: None,
            solutions: 1..=usize::MAX,
        }
    }
}

impl Dealer {
    /// The sizes of hand that can be dealt.
    pub const CARDS: RangeInclusive<usize> = 4..=6;

    /// Deals `count` different puzzles.
    pub fn deal(
        &self,
        count: usize,
        budget: Budget,
        rng: &mut impl Rng,
    ) -> Result<Vec<Dealt>, DealError> {
        let solved = self.deal_where(count, budget, rng, |_| true)?;
        Ok(solved.into_iter().map(|(dealt, _)| dealt).collect())
    }

    /// Deals only hands that `is_wanted` takes, and keeps each one's solutions, easiest first.
    pub fn deal_where(
        &self,
        count: usize,
        budget: Budget,
        rng: &mut impl Rng,
        mut is_wanted: impl FnMut(&Dealt) -> bool,
    ) -> Result<Vec<(Dealt, Vec<Expr>)>, DealError> {
        if !Self::CARDS.contains(&self.cards) {
            return Err(DealError::Cards(self.cards));
        }
        let mut hands = every_hand(self.cards).to_vec();
        let mut dealt = Vec::new();
        let mut work = 0;
        let mut unseen = &mut hands[..];
        while dealt.len() < count {
            if work > budget.work {
                return Err(DealError::TooRare(dealt.len()));
            }
            let ([hand], rest) = unseen.partial_shuffle(rng, 1) else {
                return Err(DealError::TooFew(dealt.len()));
            };
            unseen = rest;
            let puzzle = Puzzle::new(&hand.map(u32::from)[..self.cards], self.target)?;
            let analysis = puzzle.analyse();
            let hand = Dealt {
                puzzle,
                level: analysis.level(),
                solutions: analysis.solutions.len(),
            };
            work += self.analysis_cost(hand.solutions);
            if self.accepts(&hand) && is_wanted(&hand) {
                dealt.push((hand, analysis.solutions));
            }
        }
        Ok(dealt)
    }

    fn accepts(&self, hand: &Dealt) -> bool {
        self.solutions.contains(&hand.solutions)
            && self.level.is_none_or(|wanted| hand.level == Some(wanted))
    }

    /// The work of analysing a hand that turned out to have this many solutions.
    fn analysis_cost(&self, solutions: usize) -> u64 {
        let solutions = solutions as u64;
        match self.cards {
            4 => 2_000 + 1_500 * solutions,
            5 => 25_000 + 4_000 * solutions,
            _ => 400_000 + 12_000 * solutions,
        }
    }
}

/// The values of a hand's cards, in ascending order. A hand of fewer than six leaves the end
/// unused.
type Hand = [u8; Puzzle::MAX_NUMBERS];

fn every_hand(cards: usize) -> &'static [Hand] {
    static LISTED: [OnceLock<Vec<Hand>>; Puzzle::MAX_NUMBERS + 1] = [const { OnceLock::new() }; _];
    LISTED[cards].get_or_init(|| {
        let mut hands = Vec::new();
        list_hands(cards, &mut Hand::default(), 0, &mut hands);
        hands
    })
}

/// Lists the ascending hands that go on from `hand[..filled]`, with no card more often than a deck
/// has it.
fn list_hands(cards: usize, hand: &mut Hand, filled: usize, hands: &mut Vec<Hand>) {
    if filled == cards {
        hands.push(*hand);
        return;
    }
    for card in hand[..filled].last().copied().unwrap_or(1)..=13 {
        let has_all_four = filled >= 4 && hand[filled - 4] == card;
        if !has_all_four {
            hand[filled] = card;
            list_hands(cards, hand, filled + 1, hands);
        }
    }
}
