//! One walk over the boards: by their ranks alone, or for the flushes of one suit.

use std::ops::RangeInclusive;

use super::records::{Counter, Records, Strength, padded};
use super::remainder::{Remainder, Ways};
use super::shapes::{Shape, Shapes};
use crate::core::cards::{Card, CardSet, RankKey, Suit, choose};
use crate::core::hands::{Evaluator, FIVE};
use crate::core::odds::draw::{SuitDraw, piles};
use crate::core::odds::threads::Turn;
use crate::core::odds::{Combo, Spot};

/// Two own cards and a board.
const SEVEN: usize = FIVE + 2;
/// A column that holds one of the board's cards is as strong now as before, and beyond any row, so
/// that its records do not change.
const NOT_DEALT: Strength<i16> = Strength {
    now: i16::MAX,
    before: i16::MAX,
};

/// The work of setting up a pass, and each of its records.
const SETUP_COST: f64 = 10_000.0;
const RECORD_COST: f64 = 2.0;
/// The work of a remainder, for each column.
const REMAINDER_COST: f64 = 12.0;
/// The work of one board for each column, for each row, and for each record that it may change.
const COLUMN_COST: f64 = 2.5;
const ROW_COST: f64 = 9.0;
const CORRECTION_COST: f64 = 0.17;

#[derive(Clone)]
pub(super) struct Pass {
    /// The suits that its records hold for. The pass over ranks has `None` alone.
    pub suits: Vec<Option<Suit>>,
    pub rows: Shapes,
    pub columns: Shapes,
    /// Whether the rows and the columns are the same shapes. A row with no flush then need not be
    /// counted, since the rows with one have its records the other way round.
    is_mirrored: bool,
    /// The board so far: its ranks in the suit, and the key of all of it.
    shown: SuitDraw,
    to_come: usize,
    /// The stock's cards in the suit, and its others.
    suited: Vec<Card>,
    offsuit: CardSet,
}

/// Which records can change on boards with some number of cards in the suit.
struct Reach {
    /// These first rows have a flush, so all their records can.
    flush_rows: usize,
    /// The other rows' records can change only against these first columns.
    flush_columns: usize,
    /// The rows and the columns that have any such record.
    rows: usize,
    columns: usize,
}

/// What a thread keeps from one board to the next.
struct Scratch<'a> {
    evaluator: &'a Evaluator,
    counter: Counter,
    ways: Ways,
    columns: Strength<Vec<i16>>,
}

impl Pass {
    /// Where the two ranges have most shapes in common, it is cheaper to give both all of them.
    pub fn new(spot: &Spot<'_>, suits: &[Option<Suit>], rows: &[Combo], columns: &[Combo]) -> Self {
        let apart = Self::of_shapes(
            spot,
            suits,
            Shapes::new(rows, suits),
            Shapes::new(columns, suits),
        );
        let both = Shapes::new(rows.iter().chain(columns), suits);
        let mirrored = Self {
            is_mirrored: true,
            ..Self::of_shapes(spot, suits, both.clone(), both)
        };
        std::cmp::min_by_key(apart, mirrored, Self::cost)
    }

    fn of_shapes(spot: &Spot<'_>, suits: &[Option<Suit>], rows: Shapes, columns: Shapes) -> Self {
        let suit = suits[0];
        let is_suited = |card: &Card| Some(card.suit()) == suit;
        let suited: Vec<Card> = spot.stock.iter().filter(is_suited).collect();
        Self {
            suits: suits.to_vec(),
            rows,
            columns,
            is_mirrored: false,
            shown: SuitDraw {
                ranks: suit.map_or(0, |suit| CardSet::of(&spot.board).ranks_in(suit)),
                key: RankKey::of(&spot.board),
            },
            to_come: FIVE - spot.board.len(),
            offsuit: spot.stock - CardSet::of(&suited),
            suited,
        }
    }

    pub fn cost(&self) -> u64 {
        let width = padded(self.columns.list.len()) as f64;
        let ranks = piles(self.offsuit).len();
        let mut cost = SETUP_COST + self.rows.list.len() as f64 * width * RECORD_COST;
        for drawn in self.suited_draws() {
            let reach = self.reach(drawn);
            let others = self.to_come - drawn;
            let remainders = choose((ranks + others).saturating_sub(1), others) as f64;
            cost += remainders * width * REMAINDER_COST;
            let mut each_remainder = choose(self.suited.len(), drawn) as f64
                * (reach.columns as f64 * COLUMN_COST + reach.rows as f64);
            for (row, shape) in self.rows.list[..reach.rows].iter().enumerate() {
                let draws = choose(self.suited.len() - shape.suited_count, drawn) as f64;
                each_remainder += draws * (ROW_COST + reach.width(row) as f64 * CORRECTION_COST);
            }
            cost += remainders * each_remainder;
        }
        cost as u64
    }

    pub fn count(&self, evaluator: &Evaluator, turn: Turn) -> Records {
        let width = padded(self.columns.list.len());
        let mut scratch = Scratch {
            evaluator,
            counter: Counter::new(self.rows.list.len(), width),
            ways: Ways::new(&self.columns),
            columns: Strength {
                now: vec![NOT_DEALT.now; width],
                before: vec![NOT_DEALT.before; width],
            },
        };
        let mut boards = 0;
        for drawn in self.suited_draws() {
            let reach = self.reach(drawn);
            for remainder in Remainder::all(self.offsuit, self.to_come - drawn) {
                scratch.ways.forget();
                self.shown.extend(&self.suited, drawn, &mut |mut board| {
                    board.key = board.key + remainder.key;
                    if turn.takes(boards) {
                        self.count_board(board, &remainder, &reach, &mut scratch);
                    }
                    boards += 1;
                });
            }
        }
        let mut records = scratch.counter.finish();
        if self.is_mirrored {
            for (row, shape) in self.rows.list.iter().enumerate() {
                for column in 0..self.columns.with_suited(shape.suited_count + 1) {
                    records.mirror(row, column);
                }
            }
        }
        records
    }

    /// How many of the first rows and columns can make a flush. A record of two other shapes is empty.
    pub fn flush_shapes(&self) -> (usize, usize) {
        let reach = self.reach(self.to_come);
        (reach.flush_rows, reach.flush_columns)
    }

    fn is_for_flushes(&self) -> bool {
        self.suits[0].is_some()
    }

    /// How many cards of the suit the boards of this pass draw. A flush needs three on the board.
    fn suited_draws(&self) -> RangeInclusive<usize> {
        if self.is_for_flushes() {
            3_usize.saturating_sub(self.shown.ranks.count_ones() as usize)..=self.to_come
        } else {
            0..=0
        }
    }

    fn reach(&self, drawn: usize) -> Reach {
        let on_board = self.shown.ranks.count_ones() as usize + drawn;
        let needed = if self.is_for_flushes() {
            FIVE - on_board
        } else {
            0
        };
        let flush_rows = self.rows.with_suited(needed);
        let flush_columns = self.columns.with_suited(needed);
        Reach {
            flush_rows,
            flush_columns,
            rows: if self.is_mirrored || flush_columns == 0 {
                flush_rows
            } else {
                self.rows.list.len()
            },
            columns: match flush_rows {
                0 => flush_columns,
                _ => self.columns.list.len(),
            },
        }
    }

    /// Counts the boards that have these cards of the suit, and the remainder's ranks in any other.
    fn count_board(
        &self,
        board: SuitDraw,
        remainder: &Remainder,
        reach: &Reach,
        scratch: &mut Scratch<'_>,
    ) {
        scratch.counter.reserve(remainder.most_ways);
        let scored = padded(reach.columns).min(self.columns.list.len());
        let Strength { now, before } = &mut scratch.columns;
        for ((shape, now), before) in self.columns.list[..scored].iter().zip(now).zip(before) {
            let strength = self.strength(scratch.evaluator, shape, board);
            let is_dealt = shape.suited & board.ranks == 0;
            *now = if is_dealt {
                strength.now
            } else {
                NOT_DEALT.now
            };
            *before = if is_dealt {
                strength.before
            } else {
                NOT_DEALT.before
            };
        }
        for (row, shape) in self.rows.list[..reach.rows].iter().enumerate() {
            if shape.suited & board.ranks == 0 {
                let own = self.strength(scratch.evaluator, shape, board);
                let ways = &scratch.ways.beside(remainder, shape)[..reach.width(row)];
                scratch.counter.correct(row, own, &scratch.columns, ways);
            }
        }
    }

    /// The pass over ranks finds the records empty, as if all shapes had tied.
    #[inline]
    fn strength(&self, evaluator: &Evaluator, shape: &Shape, board: SuitDraw) -> Strength<i16> {
        let offsuit = evaluator.offsuit(shape.key + board.key, SEVEN) as i16;
        let flush = evaluator.flush(shape.suited | board.ranks) as i16;
        Strength {
            now: offsuit.max(flush),
            before: if self.is_for_flushes() { offsuit } else { 0 },
        }
    }
}

impl Reach {
    /// How many columns a row is held against.
    fn width(&self, row: usize) -> usize {
        padded(if row < self.flush_rows {
            self.columns
        } else {
            self.flush_columns
        })
    }
}
