//! Keys that add up: the sum of some cards' keys tells their ranks, and whether five share a suit.

use std::ops::{Add, Sub};

use super::{Card, Rank, Suit};

const SUIT_SHIFT: usize = 32;
/// Starting each suit's four-bit counter at three makes its top bit say "five or more".
const SUIT_COUNTERS: u64 = 0x3333 << SUIT_SHIFT;
const FLUSH_BITS: u64 = 0x8888 << SUIT_SHIFT;

/// A multiset of ranks, as a digit in base five for each. It is in two halves, so that each can index a small table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct RankKey(u32);

impl RankKey {
    pub const LOW_RANKS: usize = 7;
    pub const LOW_BITS: u32 = 17;
    pub const HIGH_BITS: u32 = 14;

    pub fn of(cards: &[Card]) -> Self {
        Self(cards.iter().map(|card| card.key() as u32).sum())
    }

    pub fn of_ranks(ranks: &[Rank]) -> Self {
        Self(ranks.iter().map(|&rank| Card::new(rank, Suit::Clubs).key() as u32).sum())
    }

    /// The ranks of up to seven cards, and the suit that five or more of them have.
    #[inline]
    pub fn with_flush(cards: &[Card]) -> (Self, Option<Suit>) {
        let key = cards.iter().fold(SUIT_COUNTERS, |key, card| key.wrapping_add(card.key()));
        let flush = key & FLUSH_BITS;
        (Self(key as u32), (flush != 0).then(|| Suit::ALL[(flush.trailing_zeros() / 4 % 4) as usize]))
    }

    pub fn low(self) -> usize {
        (self.0 % (1 << Self::LOW_BITS)) as usize
    }

    pub fn high(self) -> usize {
        ((self.0 >> Self::LOW_BITS) % (1 << Self::HIGH_BITS)) as usize
    }
}

/// The key of one card, in 48 bits.
pub(super) const fn card_key(rank: usize, suit: usize) -> u64 {
    let digit = match rank.checked_sub(RankKey::LOW_RANKS) {
        None => 5_u64.pow(rank as u32),
        Some(high) => 5_u64.pow(high as u32) << RankKey::LOW_BITS,
    };
    digit | 1 << (SUIT_SHIFT + 4 * suit)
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
