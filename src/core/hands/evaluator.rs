//! Lookup tables that cache the interpreter, for rule sets where only ranks and flushes count.

use super::ranks::{in_mixed_suits, in_suit, rank_multisets};
use super::{FIVE, Rules};
use crate::core::cards::{Card, CardSet, HandKey, Rank, RankKey, Suit, combinations};

const MOST_CARDS: usize = 7;

/// Ranks hands by table. A strength is 0 for an unplayable hand, and grows by one with each better
/// rank.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let poker = Rules::built_in("poker").unwrap();
/// let royal = ["As", "Ks", "Qs", "Js", "Ts", "2d", "2c"].map(|card| card.parse().unwrap());
/// assert_eq!(poker.evaluator().unwrap().strength(&royal), 7462);
/// ```
#[derive(Debug)]
pub struct Evaluator {
    /// The position of each low half of a [`RankKey`] among those with as many cards.
    low_offsets: Lookup,
    /// The strengths without a flush, for five, six and seven cards.
    by_size: [SizeTable; 3],
    /// The strength of each set of ranks in one suit. It is 0 for fewer than five.
    flushes: Lookup<{ 1 << Rank::COUNT }>,
}

#[derive(Debug)]
struct SizeTable {
    /// Where in `strengths` the hands with each high half of a [`RankKey`] begin.
    starts: Lookup,
    strengths: Lookup,
}

/// A table that is as large as its index can be, so that a lookup needs no bounds check.
type Lookup<const SIZE: usize = { 1 << u16::BITS }> = Box<[u16; SIZE]>;

fn zeroed<const SIZE: usize>() -> Lookup<SIZE> {
    vec![0; SIZE].try_into().expect("the length is SIZE")
}

impl Rules {
    /// The tables, built on first use. `None` if suits matter for more than a flush.
    pub fn evaluator(&self) -> Option<&Evaluator> {
        self.evaluator
            .get_or_init(|| (!self.heeds_suits()).then(|| Evaluator::build(self)))
            .as_ref()
    }
}

impl Evaluator {
    /// The strength of the best five of five, six or seven different cards.
    #[inline]
    pub fn strength<const N: usize>(&self, cards: &[Card; N]) -> u16 {
        const { assert!(N >= FIVE && N <= MOST_CARDS) };
        let key = HandKey::of(cards);
        let offsuit = self.offsuit(key.ranks(), N);
        if key.has_flush() {
            self.with_flush(cards, key, offsuit)
        } else {
            offsuit
        }
    }

    /// This is kept out of line, so that the common case need not keep the cards in registers.
    #[cold]
    #[inline(never)]
    fn with_flush<const N: usize>(&self, cards: &[Card; N], key: HandKey, offsuit: u16) -> u16 {
        // Five cards of a suit fit every category that their ranks alone would, so the flush never
        // scores less.
        offsuit.max(self.flush(CardSet::of(cards).ranks_in(key.flush_suit())))
    }

    /// The strength of `size` cards with these ranks and no flush.
    #[inline]
    pub(crate) fn offsuit(&self, ranks: RankKey, size: usize) -> u16 {
        self.by_size[size - FIVE].strengths[self.index(ranks, size)]
    }

    /// The strength of these ranks in one suit.
    #[inline]
    pub(crate) fn flush(&self, ranks: u16) -> u16 {
        self.flushes[usize::from(ranks) % (1 << Rank::COUNT)]
    }

    /// A number for each multiset of `size` ranks, with no gaps: under 6,175 for five, and under
    /// 49,205 for seven.
    #[inline]
    pub(crate) fn index(&self, ranks: RankKey, size: usize) -> usize {
        self.by_size[size - FIVE].starts[ranks.high()]
            .wrapping_add(self.low_offsets[ranks.low()])
            .into()
    }

    fn build(rules: &Rules) -> Self {
        let mut evaluator = Self {
            low_offsets: zeroed(),
            by_size: std::array::from_fn(|_| SizeTable {
                starts: zeroed(),
                strengths: zeroed(),
            }),
            flushes: zeroed(),
        };
        evaluator.number_multisets();
        evaluator.score_five_cards(rules);
        for size in FIVE + 1..=MOST_CARDS {
            evaluator.score_more_cards(&rules.ranks, size);
        }
        evaluator
    }

    /// Fills in the hands of five cards, by asking the interpreter.
    fn score_five_cards(&mut self, rules: &Rules) {
        let census = rules.census(FIVE);
        let playable = rules.ranks_of_size(FIVE);
        let strength =
            |cards: &[Card]| (playable - census.count_above(rules.play(cards).score)) as u16;
        rank_multisets(&rules.ranks, FIVE, |ranks| {
            let index = self.index(RankKey::of_ranks(ranks), FIVE);
            self.by_size[0].strengths[index] = strength(&in_mixed_suits(ranks));
        });
        combinations(&rules.ranks, FIVE, |ranks| {
            self.flushes[usize::from(mask_of(ranks))] = strength(&in_suit(ranks, Suit::Spades));
        });
    }

    /// Fills in the hands of `size` cards. Each is as strong as its best hand of one card fewer.
    fn score_more_cards(&mut self, deck: &[Rank], size: usize) {
        rank_multisets(deck, size, |ranks| {
            let key = RankKey::of_ranks(ranks);
            let without = |&rank: &Rank| self.offsuit(key - RankKey::of_ranks(&[rank]), size - 1);
            let strength = ranks.iter().map(without).fold(0, u16::max);
            let index = self.index(key, size);
            self.by_size[size - FIVE].strengths[index] = strength;
        });
        combinations(deck, size, |ranks| {
            let mask = mask_of(ranks);
            let without = |&rank: &Rank| self.flush(mask ^ mask_of(&[rank]));
            self.flushes[usize::from(mask)] = ranks.iter().map(without).fold(0, u16::max);
        });
    }

    /// Fills in the tables behind [`Self::index`].
    fn number_multisets(&mut self) {
        let ranks: Vec<Rank> = Rank::all().collect();
        let (low, high) = ranks.split_at(RankKey::LOW_RANKS);
        let mut low_counts = [0; MOST_CARDS + 1];
        for (size, count) in low_counts.iter_mut().enumerate() {
            rank_multisets(low, size, |ranks| {
                self.low_offsets[RankKey::of_ranks(ranks).low()] = *count;
                *count += 1;
            });
        }
        for (size, table) in (FIVE..).zip(&mut self.by_size) {
            let mut start = 0;
            for high_size in 0..=size {
                rank_multisets(high, high_size, |ranks| {
                    table.starts[RankKey::of_ranks(ranks).high()] = start;
                    start += low_counts[size - high_size];
                });
            }
        }
    }
}

/// A bit for each of these ranks, which must all differ.
fn mask_of(ranks: &[Rank]) -> u16 {
    ranks.iter().map(|rank| 1 << rank.index()).sum()
}
