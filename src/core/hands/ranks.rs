//! Hands by their ranks alone, and the ways to give them suits.

use arrayvec::ArrayVec;

use super::FIVE;
use crate::core::cards::{Card, Rank, Suit};

/// Visits each multiset of `size` ranks that one deck can hold. Equal ranks stand together.
pub(super) fn rank_multisets(ranks: &[Rank], size: usize, mut visit: impl FnMut(&[Rank])) {
    fn extend(
        ranks: &[Rank],
        size: usize,
        held: &mut ArrayVec<Rank, 7>,
        visit: &mut impl FnMut(&[Rank]),
    ) {
        if held.len() == size {
            visit(held);
            return;
        }
        for (index, &rank) in ranks.iter().enumerate() {
            let has_all_four = held.len() >= 4 && held[held.len() - 4] == rank;
            if !has_all_four {
                held.push(rank);
                extend(&ranks[index..], size, held, visit);
                held.pop();
            }
        }
    }
    extend(ranks, size, &mut ArrayVec::new(), &mut visit);
}

/// Visits each hand that has these ranks, of which equal ones stand together.
pub(super) fn suitings(ranks: &[Rank], mut visit: impl FnMut(&[Card])) {
    fn extend(ranks: &[Rank], held: &mut ArrayVec<Card, FIVE>, visit: &mut impl FnMut(&[Card])) {
        let Some(&rank) = ranks.get(held.len()) else {
            visit(held);
            return;
        };
        // The cards of one rank take their suits in order, so that no hand comes twice.
        let first_suit = match held.last() {
            Some(last) if last.rank() == rank => last.suit() as usize + 1,
            _ => 0,
        };
        for &suit in &Suit::ALL[first_suit..] {
            held.push(Card::new(rank, suit));
            extend(ranks, held, visit);
            held.pop();
        }
    }
    extend(ranks, &mut ArrayVec::new(), &mut visit);
}

pub(super) fn in_mixed_suits(ranks: &[Rank]) -> ArrayVec<Card, FIVE> {
    ranks
        .iter()
        .zip(Suit::ALL.into_iter().cycle())
        .map(|(&rank, suit)| Card::new(rank, suit))
        .collect()
}

pub(super) fn in_suit(ranks: &[Rank], suit: Suit) -> ArrayVec<Card, FIVE> {
    ranks.iter().map(|&rank| Card::new(rank, suit)).collect()
}
