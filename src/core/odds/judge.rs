//! Who wins on one board.

use arrayvec::ArrayVec;

use super::tally::{Lead, Winners};
use crate::core::cards::{Card, CardSet, RankKey, Suit, choose, combinations};
use crate::core::hands::{Evaluator, FIVE, Rules};

/// A player's cards, made ready to be scored on many boards.
///
/// A board's ranks and its flush are scored apart, and the better counts.
pub(super) struct Player<'a> {
    evaluator: &'a Evaluator,
    cards: CardSet,
    /// The ranks of all the cards, or of each pair if exactly two must be used.
    keys: ArrayVec<RankKey, 10>,
    size: usize,
    uses_two: bool,
}

impl<'a> Player<'a> {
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

    /// The strength with no flush. `board` is the key of the whole board, and `card_keys` gives
    /// the key of each of its cards, which only Omaha needs.
    #[inline]
    pub fn offsuit(&self, board: RankKey, card_keys: impl FnOnce() -> [RankKey; FIVE]) -> u16 {
        if self.uses_two {
            self.offsuit_of_two(card_keys())
        } else {
            self.evaluator
                .offsuit(self.keys[0] + board, FIVE + self.size)
        }
    }

    fn offsuit_of_two(&self, board: [RankKey; FIVE]) -> u16 {
        let mut best = 0;
        for third in 2..FIVE {
            for second in 1..third {
                for first in 0..second {
                    let three = board[first] + board[second] + board[third];
                    for &two in &self.keys {
                        best = best.max(self.evaluator.offsuit(two + three, FIVE));
                    }
                }
            }
        }
        best
    }

    /// The strength of the best flush, on a board that has these ranks in the suit; 0 if there is
    /// none.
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

    /// How many of a suit the board needs for this player to have a flush; over five if that cannot
    /// be.
    pub fn flush_needs(&self, suit: Suit) -> usize {
        let own = self.cards.ranks_in(suit).count_ones() as usize;
        if !self.uses_two {
            FIVE - own
        } else if own >= 2 {
            3
        } else {
            FIVE + 1
        }
    }
}

/// The winners on a board of three to five cards, by the interpreter.
pub(super) fn interpreted(rules: &Rules, hands: &[CardSet], board: &[Card]) -> Winners {
    let scores = hands.iter().map(|hand| {
        let own: ArrayVec<Card, FIVE> = hand.iter().collect();
        rules.best(&own, board).score
    });
    Lead::of(scores).winners
}

/// The winners on a full board, by table where the rules allow.
pub(super) fn winners(rules: &Rules, hands: &[CardSet], board: &[Card; FIVE]) -> Winners {
    let Some(evaluator) = rules.evaluator() else {
        return interpreted(rules, hands, board);
    };
    let key = RankKey::of(board);
    let cards = CardSet::of(board);
    let flush_suit = Suit::ALL
        .into_iter()
        .find(|&suit| cards.ranks_in(suit).count_ones() >= 3);
    let strengths = hands.iter().map(|&hand| {
        let player = Player::new(rules, evaluator, hand);
        let offsuit = player.offsuit(key, || board.map(|card| RankKey::of(&[card])));
        offsuit.max(flush_suit.map_or(0, |suit| player.flush(suit, cards.ranks_in(suit))))
    });
    Lead::of(strengths).winners
}

/// The work of scoring one player on one board.
pub(super) fn cost(rules: &Rules, hole: usize) -> u64 {
    const INTERPRETING: u64 = 110;
    const LOOKUP_OF_TWO: u64 = 3;
    const LOOKUP: u64 = 5;
    let plays = match rules.from_hole() {
        Some(used) => choose(hole, used) * choose(FIVE, FIVE - used),
        None => choose(hole + FIVE, FIVE),
    };
    if rules.heeds_suits() {
        INTERPRETING * plays
    } else if rules.from_hole().is_some() {
        LOOKUP_OF_TWO * plays
    } else {
        LOOKUP
    }
}
