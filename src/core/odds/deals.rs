//! The ways to give each player a holding from their range.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::core::cards::{CardSet, Suit};
use crate::core::hands::MAX_HANDS;

pub(super) type Deal = ArrayVec<CardSet, MAX_HANDS>;

/// Why a walk over the deals ended early.
pub(super) enum Stop {
    Asked,
    OutOfSteps,
}

/// Visits every deal in which no two holdings share a card, trying at most `steps` holdings on the way.
pub(super) fn each_deal(
    ranges: &[Vec<CardSet>],
    mut steps: u64,
    mut visit: impl FnMut(&Deal) -> bool,
) -> ControlFlow<Stop> {
    // Narrow ranges first, so that a clash shows at once.
    let mut seats: Vec<usize> = (0..ranges.len()).collect();
    seats.sort_by_key(|&seat| ranges[seat].len());
    let mut deal = ranges.iter().map(|_| CardSet::EMPTY).collect();
    walk(
        ranges,
        &seats,
        CardSet::EMPTY,
        &mut deal,
        &mut steps,
        &mut visit,
    )
}

fn walk(
    ranges: &[Vec<CardSet>],
    seats: &[usize],
    taken: CardSet,
    deal: &mut Deal,
    steps: &mut u64,
    visit: &mut impl FnMut(&Deal) -> bool,
) -> ControlFlow<Stop> {
    let Some((&seat, later)) = seats.split_first() else {
        return if visit(deal) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Stop::Asked)
        };
    };
    let Some(left) = steps.checked_sub(ranges[seat].len() as u64) else {
        return ControlFlow::Break(Stop::OutOfSteps);
    };
    *steps = left;
    for &holding in ranges[seat]
        .iter()
        .filter(|&&holding| (holding & taken).is_empty())
    {
        deal[seat] = holding;
        walk(ranges, later, taken | holding, deal, steps, visit)?;
    }
    ControlFlow::Continue(())
}

/// Deals that differ only by swapping suits have the same odds, so one stands for them all.
pub(super) struct Classes {
    /// What sets each suit apart besides the holdings. Suits can be swapped only where this is the same.
    suit_marks: [u32; 4],
    found: FxHashMap<[(u32, [u16; MAX_HANDS]); 4], usize>,
    /// A deal of each class, and how many deals the class has.
    pub weighted: Vec<(Deal, i64)>,
}

impl Classes {
    pub fn new(board: CardSet, stock: CardSet, suits_differ: bool) -> Self {
        let mark = |suit: Suit| match suits_differ {
            true => suit as u32,
            false => u32::from(board.ranks_in(suit)) << 16 | u32::from(stock.ranks_in(suit)),
        };
        Self {
            suit_marks: Suit::ALL.map(mark),
            found: FxHashMap::default(),
            weighted: Vec::new(),
        }
    }

    pub fn add(&mut self, deal: &Deal) {
        let mut key = Suit::ALL.map(|suit| {
            let mut held = [0; MAX_HANDS];
            held.iter_mut()
                .zip(deal)
                .for_each(|(ranks, holding)| *ranks = holding.ranks_in(suit));
            (self.suit_marks[suit as usize], held)
        });
        key.sort_unstable();
        let index = *self.found.entry(key).or_insert(self.weighted.len());
        if index == self.weighted.len() {
            self.weighted.push((deal.clone(), 0));
        }
        self.weighted[index].1 += 1;
    }
}
