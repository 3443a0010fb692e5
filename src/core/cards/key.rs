//! Keys that add up: the sum of some cards' keys tells their ranks, and whether five share a suit.

use std::ops::{Add, Sub};

use super::{Card, Rank, Suit};

/// Each weight is one more than the most that seven cards of the lower ranks add up to, so no two
/// multisets of ranks have the same sum.
const RANK_WEIGHTS: [u64; RankKey::LOW_RANKS] = [1, 5, 24, 112, 521, 2421, 11_248];

const SUIT_SHIFT: usize = 32;
const SUIT_BITS: usize = 6;
/// A card adds seven to its suit's counter. Four cards then make 28 and five make 35, so the
/// counter's top bit says "five or more".
const SUIT_WEIGHT: u64 = 7;
const FLUSH_BITS: u64 = 0o40_40_40_40 << SUIT_SHIFT;

/// A multiset of up to seven ranks. It is in two halves of 16 bits, so that each can index a small
/// table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RankKey(u32);

impl RankKey {
    pub const LOW_RANKS: usize = 7;

    pub fn of(cards: &[Card]) -> Self {
        Self(cards.iter().map(|card| card.key() as u32).sum())
    }

    pub fn of_ranks(ranks: &[Rank]) -> Self {
        let key = |&rank: &Rank| Card::new(rank, Suit::Clubs).key() as u32;
        Self(ranks.iter().map(key).sum())
    }

    pub fn low(self) -> usize {
        usize::from(self.0 as u16)
    }

    pub fn high(self) -> usize {
        (self.0 >> u16::BITS) as usize
    }
}

/// The ranks of up to seven cards, and a counter for each suit.
#[derive(Clone, Copy)]
pub(crate) struct HandKey(u64);

impl HandKey {
    #[inline]
    pub fn of(cards: &[Card]) -> Self {
        Self(
            cards
                .iter()
                .map(|card| card.key())
                .fold(0, u64::wrapping_add),
        )
    }

    #[inline]
    pub fn ranks(self) -> RankKey {
        RankKey(self.0 as u32)
    }

    #[inline]
    pub fn has_flush(self) -> bool {
        self.0 & FLUSH_BITS != 0
    }

    /// The suit of the flush. The result means nothing if there is no flush.
    #[inline]
    pub fn flush_suit(self) -> Suit {
        Suit::ALL[((self.0 & FLUSH_BITS) >> SUIT_SHIFT).trailing_zeros() as usize / SUIT_BITS % 4]
    }
}

/// The key of one card, in 56 bits.
pub(super) const fn card_key(rank: usize, suit: usize) -> u64 {
    let half = rank / RankKey::LOW_RANKS;
    let rank_part = RANK_WEIGHTS[rank % RankKey::LOW_RANKS] << (half * u16::BITS as usize);
    let suit_part = SUIT_WEIGHT << (SUIT_SHIFT + SUIT_BITS * suit);
    rank_part | suit_part
}

impl Add for RankKey {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for RankKey {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
