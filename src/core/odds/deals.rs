//! The ways to give each player a holding from their range.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::core::cards::{CardSet, Suit};
use crate::core::hands::MAX_HANDS;

/// A holding for each seat.
pub(super) type Deal = ArrayVec<CardSet, MAX_HANDS>;

/// Why a walk over the deals ended early.
pub(super) enum Stop {
    /// The visitor returned `false`.
    Asked,
    OutOfSteps,
}

/// Visits every deal in which no two holdings share a card, for as long as `visit` returns `true`.
/// It tries at most `steps` holdings on the way.
pub(super) fn each_deal(
    ranges: &[Vec<CardSet>],
    steps: u64,
    visit: impl FnMut(&Deal) -> bool,
) -> ControlFlow<Stop> {
    // Narrow ranges go first, so that a clash shows at once.
    let mut seats: Vec<usize> = (0..ranges.len()).collect();
    seats.sort_by_key(|&seat| ranges[seat].len());
    let mut walk = Walk {
        ranges,
        deal: ranges.iter().map(|_| CardSet::EMPTY).collect(),
        steps_left: steps,
        visit,
    };
    walk.fill(&seats, CardSet::EMPTY)
}

struct Walk<'a, Visit> {
    ranges: &'a [Vec<CardSet>],
    deal: Deal,
    steps_left: u64,
    visit: Visit,
}

impl<Visit: FnMut(&Deal) -> bool> Walk<'_, Visit> {
    /// Tries every way to fill these seats with none of the `taken` cards.
    fn fill(&mut self, seats: &[usize], taken: CardSet) -> ControlFlow<Stop> {
        let Some((&seat, later_seats)) = seats.split_first() else {
            return if (self.visit)(&self.deal) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(Stop::Asked)
            };
        };
        let holdings = &self.ranges[seat];
        let Some(steps_left) = self.steps_left.checked_sub(holdings.len() as u64) else {
            return ControlFlow::Break(Stop::OutOfSteps);
        };
        self.steps_left = steps_left;
        for &holding in holdings {
            if (holding & taken).is_empty() {
                self.deal[seat] = holding;
                self.fill(later_seats, taken | holding)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Sorts deals into classes. Deals that differ only by swapping suits have the same odds, so one
/// of them can stand for all.
pub(super) struct Classes {
    /// What sets each suit apart besides the holdings. Only suits with one mark can be swapped.
    suit_marks: [u32; 4],
    /// The index in `list` of each class, by its suits in sorted order.
    indices: FxHashMap<[SuitProfile; 4], usize>,
    pub list: Vec<Class>,
}

/// One deal, and how many deals it stands for.
pub(super) struct Class {
    pub deal: Deal,
    pub weight: i64,
}

/// All that a deal has to do with one suit.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct SuitProfile {
    mark: u32,
    /// The ranks that each seat holds in the suit.
    held: [u16; MAX_HANDS],
}

impl Classes {
    /// With `suits_differ`, the rules tell suits apart, so none can be swapped.
    pub fn new(board: CardSet, stock: CardSet, suits_differ: bool) -> Self {
        let mark = |suit: Suit| {
            if suits_differ {
                suit as u32
            } else {
                u32::from(board.ranks_in(suit)) << 16 | u32::from(stock.ranks_in(suit))
            }
        };
        Self {
            suit_marks: Suit::ALL.map(mark),
            indices: FxHashMap::default(),
            list: Vec::new(),
        }
    }

    pub fn add(&mut self, deal: &Deal) {
        let mut profiles = Suit::ALL.map(|suit| self.profile(deal, suit));
        profiles.sort_unstable();
        let index = *self.indices.entry(profiles).or_insert(self.list.len());
        if index == self.list.len() {
            self.list.push(Class {
                deal: deal.clone(),
                weight: 0,
            });
        }
        self.list[index].weight += 1;
    }

    fn profile(&self, deal: &Deal, suit: Suit) -> SuitProfile {
        let mut held = [0; MAX_HANDS];
        for (ranks, holding) in held.iter_mut().zip(deal) {
            *ranks = holding.ranks_in(suit);
        }
        SuitProfile {
            mark: self.suit_marks[suit as usize],
            held,
        }
    }
}
