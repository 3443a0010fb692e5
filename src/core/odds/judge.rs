//! Who wins on one board.

use arrayvec::ArrayVec;

use super::tally::{Winners, leaders};
use crate::core::cards::{Card, CardSet, RankKey, Suit, choose, combinations};
use crate::core::hands::{Evaluator, FIVE, Rules};

/// A player's cards, ready for many boards. A board's ranks and its flush are scored apart, and the better counts.
pub(super) struct Holding<'a> {
    evaluator: &'a Evaluator,
    cards: CardSet,
    /// The ranks of all the cards, or of each pair if exactly two must be used.
    keys: ArrayVec<RankKey, 10>,
    size: usize,
    uses_two: bool,
}

impl<'a> Holding<'a> {
    pub fn new(rules: &Rules, evaluator: &'a Evaluator, cards: CardSet) -> Self {
        let own: ArrayVec<Card, FIVE> = cards.iter().collect();
        let mut keys = ArrayVec::new();
        combinations(&own, rules.from_hole().unwrap_or(own.len()), |used| {
            keys.push(RankKey::of(used))
        });
        Self {
            evaluator,
            cards,
            keys,
            size: own.len(),
            uses_two: rules.from_hole().is_some(),
        }
    }

    /// The strength with no flush, on a board whose ranks have these keys.
    #[inline]
    pub fn offsuit(&self, board: RankKey, each: impl FnOnce() -> [RankKey; FIVE]) -> u16 {
        if self.uses_two {
            self.offsuit_of_two(each())
        } else {
            self.evaluator
                .offsuit(self.keys[0] + board, FIVE + self.size)
        }
    }

    fn offsuit_of_two(&self, board: [RankKey; FIVE]) -> u16 {
        let mut best = 0;
        for (a, b, c) in
            (2..FIVE).flat_map(|c| (1..c).flat_map(move |b| (0..b).map(move |a| (a, b, c))))
        {
            let three = board[a] + board[b] + board[c];
            best = self
                .keys
                .iter()
                .map(|&two| self.evaluator.offsuit(two + three, FIVE))
                .fold(best, u16::max);
        }
        best
    }

    /// The strength of the best flush, on a board that has these ranks in the suit; 0 if there is none.
    #[inline]
    pub fn flush(&self, suit: Suit, board: u16) -> u16 {
        let own = self.cards.ranks_in(suit);
        if self.uses_two {
            self.flush_of_two(own, board)
        } else {
            self.evaluator.flush(own | board)
        }
    }

    fn flush_of_two(&self, own: u16, board: u16) -> u16 {
        let bits = |mask: u16| {
            (0..u16::BITS)
                .map(|at| mask & 1 << at)
                .filter(|&bit| bit != 0)
                .collect::<ArrayVec<_, FIVE>>()
        };
        let mut best = 0;
        combinations(&bits(own), 2, |two| {
            combinations(&bits(board), 3, |three| {
                best = best.max(self.evaluator.flush(two.iter().chain(three).sum()))
            });
        });
        best
    }

    /// How many of a suit the board needs for this player to have a flush; over five if that cannot be.
    pub fn flush_needs(&self, suit: Suit) -> usize {
        match (
            self.uses_two,
            self.cards.ranks_in(suit).count_ones() as usize,
        ) {
            (true, 2..) => 3,
            (true, _) => FIVE + 1,
            (false, own) => FIVE - own,
        }
    }
}

/// The winners on a board of three to five cards, by the interpreter.
pub(super) fn interpreted(rules: &Rules, hands: &[CardSet], board: &[Card]) -> Winners {
    leaders(hands.iter().map(|hand| {
        rules
            .best(&hand.iter().collect::<ArrayVec<_, FIVE>>(), board)
            .score
    }))
    .1
}

/// The winners on a full board, by table where the rules allow.
pub(super) fn winners(rules: &Rules, hands: &[CardSet], board: &[Card; FIVE]) -> Winners {
    let Some(evaluator) = rules.evaluator() else {
        return interpreted(rules, hands, board);
    };
    let (key, cards) = (RankKey::of(board), CardSet::of(board));
    let flush = Suit::ALL
        .into_iter()
        .find(|&suit| cards.ranks_in(suit).count_ones() >= 3);
    let strengths = hands.iter().map(|&hand| {
        let holding = Holding::new(rules, evaluator, hand);
        let offsuit = holding.offsuit(key, || board.map(|card| RankKey::of(&[card])));
        offsuit.max(flush.map_or(0, |suit| holding.flush(suit, cards.ranks_in(suit))))
    });
    leaders(strengths).1
}

/// The work of scoring one player on one board.
pub(super) fn cost(rules: &Rules, hole: usize) -> u64 {
    let ways = rules
        .from_hole()
        .map(|used| choose(hole, used) * choose(FIVE, FIVE - used));
    match (rules.heeds_suits(), ways) {
        (true, ways) => 110 * ways.unwrap_or(choose(hole + FIVE, FIVE)),
        (false, Some(ways)) => 3 * ways,
        (false, None) => 5,
    }
}
