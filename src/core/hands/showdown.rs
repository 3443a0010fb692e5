use std::cmp::Reverse;
use std::collections::BTreeSet;

use arrayvec::ArrayVec;

use super::{Comparing, HandError, Play, Rules, Score, Table, TieBreak};
use crate::core::cards::{Card, Suit};

/// Who wins, and why. Hands are counted from 0.
///
/// ```
/// use suanpai::core::{cards::{parse_cards, parse_hands}, hands::{Rules, Table}};
/// let poker = Rules::built_in("poker").unwrap();
/// let table = Table::seat(&poker, &parse_hands("2c3d vs AhKh vs AdKc").unwrap(), &parse_cards("As7c9hJd4s").unwrap()).unwrap();
/// let showdown = table.showdown(&poker).unwrap();
/// assert_eq!((showdown.winners, showdown.order[2]), (vec![1, 2], 0));
/// ```
#[derive(Clone, Debug)]
pub struct Showdown {
    /// Each hand's best play.
    pub plays: Vec<Play>,
    /// The hands from best to worst.
    pub order: Vec<usize>,
    /// Every hand that wins or ties for the win; none if the leaders do not compare.
    pub winners: Vec<usize>,
    /// What decided it.
    pub reason: Reason,
}

/// What decided a showdown.
///
/// ```
/// use suanpai::core::{cards::{parse_cards, parse_hands}, hands::{Reason, Rules, Table}};
/// let poker = Rules::built_in("poker").unwrap();
/// let table = Table::seat(&poker, &parse_hands("AhKh vs AdQc").unwrap(), &parse_cards("As7c9h2d4s").unwrap()).unwrap();
/// assert!(matches!(table.showdown(&poker).unwrap().reason, Reason::TieBreak { kicker: true, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other hand is playable.
    Unopposed,
    /// The winner's category is above that of this hand, the best of the rest.
    Category(usize),
    /// The winner is a bomb, which beats this hand though the two would not otherwise compare.
    Bomb(usize),
    /// A tie-break within one category.
    TieBreak {
        /// Which.
        by: TieBreak,
        /// The winner's card that counted.
        card: Card,
        /// The runner-up's card in the same position.
        against: Card,
        /// Whether those cards are kickers: outside the category's sets, or below its leading card.
        kicker: bool,
    },
    /// Nothing parts the winners.
    Tie,
    /// These leading hands do not compare.
    Incomparable(BTreeSet<usize>),
    /// No hand is playable.
    NonePlayable,
}

impl Rules {
    /// Whether a hand with one score beats a hand with another.
    pub fn beats(&self, score: Score, other: Score) -> bool {
        let is_bomb = || {
            self.category_of(score)
                .is_some_and(|category| category.bomb)
        };
        score > other && (self.compares(score, other) || other == Score::UNPLAYABLE || is_bomb())
    }

    fn compares(&self, score: Score, other: Score) -> bool {
        let size = |score| self.category_of(score).map(|category| category.size);
        match self.comparing {
            Comparing::Any => true,
            Comparing::SameSize => size(score) == size(other),
            Comparing::SameCategory => score.tier() == other.tier(),
        }
    }

    /// The first tie-break that parts two plays of one category.
    fn tie_break(&self, play: &Play, other: &Play) -> Option<Reason> {
        let keys = |play| {
            let mut keys = ArrayVec::<_, 8>::new();
            self.tie_keys(play, |by, at, key| keys.push((by, at, key)));
            keys
        };
        let ((by, at, _), (_, other_at, _)) = keys(play)
            .into_iter()
            .zip(keys(other))
            .find(|(a, b)| a.2 != b.2)?;
        let kicker =
            by == TieBreak::Ranks && at >= self.category(play)?.sets.iter().sum::<usize>().max(1);
        Some(Reason::TieBreak {
            by,
            card: play.cards[at],
            against: other.cards[other_at],
            kicker,
        })
    }
}

impl Table {
    /// Ranks the hands. It fails only where suits that were not typed would decide.
    pub fn showdown(&self, rules: &Rules) -> Result<Showdown, HandError> {
        // Mixed suits rule out a flush, unless one card of a suit is all that it takes.
        let one_card_flushes = Suit::ALL
            .iter()
            .any(|&suit| self.board.iter().filter(|card| card.suit() == suit).count() >= 4);
        if one_card_flushes && rules.from_hole.is_none() && self.bare.contains(&true) {
            return Err(HandError::SuitsNeeded);
        }
        let plays: Vec<Play> = self
            .hands
            .iter()
            .map(|hand| rules.best(hand, &self.board))
            .collect();
        let mut order: Vec<usize> = (0..plays.len()).collect();
        order.sort_by_key(|&hand| Reverse(plays[hand].score));
        let playable = || {
            order
                .iter()
                .copied()
                .filter(|&hand| plays[hand].score != Score::UNPLAYABLE)
        };
        let leaders: Vec<usize> = playable()
            .filter(|&hand| {
                !plays
                    .iter()
                    .any(|other| rules.beats(other.score, plays[hand].score))
            })
            .collect();
        let Some(&first) = leaders.first() else {
            return Ok(Showdown {
                plays,
                order,
                winners: Vec::new(),
                reason: Reason::NonePlayable,
            });
        };
        let best = &plays[first];
        if leaders.iter().any(|&hand| plays[hand].score != best.score) {
            return Ok(Showdown {
                plays,
                order,
                winners: Vec::new(),
                reason: Reason::Incomparable(leaders.into_iter().collect()),
            });
        }
        let hangs_on_suits = |hand: usize| {
            (self.bare[first] || self.bare[hand] || self.bare_board)
                && plays[hand].score.tier() == best.score.tier()
                && rules
                    .category(best)
                    .is_some_and(|category| category.ties_by_suit())
                && matches!(
                    rules.tie_break(best, &plays[hand]),
                    None | Some(Reason::TieBreak {
                        by: TieBreak::Suit,
                        ..
                    })
                )
        };
        if playable().skip(1).any(hangs_on_suits) {
            return Err(HandError::SuitsNeeded);
        }
        let reason = match playable().nth(1) {
            None => Reason::Unopposed,
            Some(next) if plays[next].score.tier() == best.score.tier() => {
                rules.tie_break(best, &plays[next]).unwrap_or(Reason::Tie)
            }
            Some(next) if rules.compares(best.score, plays[next].score) => Reason::Category(next),
            Some(next) => Reason::Bomb(next),
        };
        Ok(Showdown {
            plays,
            order,
            winners: leaders,
            reason,
        })
    }
}
