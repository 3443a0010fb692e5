//! Exact odds of two ranges of two-card holdings, on any street.
//!
//! Holdings are never scored on boards. A first pass counts the boards on which each two ranks beat
//! each other two, as if nobody had a flush. A pass for each suit then counts what its flushes
//! change, for which only the ranks matter and which of them are in the suit. The record of two
//! holdings is the sum of one entry from each pass. So neither weights nor dead cards need to treat
//! the suits alike.

mod pass;
mod preflop;
mod records;
mod remainder;
mod shapes;

use pass::Pass;
pub(crate) use preflop::PreflopTable;
use records::{Record, Records};

use super::pot::Takings;
use super::tally::Tally;
use super::threads::in_parallel;
use super::{Combo, Spot};
use crate::core::cards::{CardSet, Suit, choose};
use crate::core::hands::{Evaluator, FIVE};

/// The work of adding up the record of two holdings.
const PAIR_COST: u64 = 5;
/// The work of finding a holding's shapes, and of tallying it.
const HOLDING_COST: u64 = 200;

/// A count of two ranges that is ready to run.
pub(super) struct HeadsUp<'a> {
    /// The narrower range. Columns are worked through many at a time, so the wider one is those.
    rows: Side<'a>,
    columns: Side<'a>,
    passes: Passes<'a>,
    /// How many boards can follow one deal.
    boards: f64,
}

enum Passes<'a> {
    /// They have just the shapes of the two ranges, and are yet to be counted.
    Planned(Vec<Pass>),
    /// They have every shape, and come from a [`PreflopTable`].
    Kept(&'a [Counted]),
}

/// A pass, and the records that it came to.
struct Counted {
    pass: Pass,
    records: Records,
}

struct Side<'a> {
    seat: usize,
    combos: &'a [Combo],
}

/// A holding's deals, each weighed by the opposing holding.
#[derive(Clone, Copy, Default)]
struct Sums {
    deals: f64,
    wins: f64,
    losses: f64,
}

/// Where a pass's records for one suit are found.
struct Lookup<'a> {
    pass: &'a Pass,
    records: &'a Records,
    suit: Option<Suit>,
    /// The column of each holding of the wider range.
    columns: Vec<usize>,
    /// How many of the first rows can make a flush.
    flush_rows: usize,
    /// The holdings that can. Only they have a record against the other rows.
    flush_holdings: Vec<usize>,
}

impl<'a> HeadsUp<'a> {
    pub fn new(spot: &'a Spot<'_>, ranges: &'a [Vec<Combo>; 2]) -> Self {
        let side = |seat: usize| Side {
            seat,
            combos: &ranges[seat],
        };
        let narrower = usize::from(ranges[1].len() < ranges[0].len());
        let rows = side(narrower);
        let columns = side(1 - narrower);
        let passes = match spot.preflop_table() {
            Some(table) => Passes::Kept(table.passes()),
            None => Passes::Planned(plan_passes(spot, rows.combos, columns.combos)),
        };
        Self {
            rows,
            columns,
            passes,
            boards: choose(spot.stock.len() - 4, FIVE - spot.board.len()) as f64,
        }
    }

    pub fn cost(&self) -> u64 {
        let rows = self.rows.combos.len() as u64;
        let columns = self.columns.combos.len() as u64;
        let passes: u64 = match &self.passes {
            Passes::Planned(passes) => passes.iter().map(Pass::cost).sum(),
            Passes::Kept(_) => 0,
        };
        passes + rows * columns * PAIR_COST + (rows + columns) * HOLDING_COST
    }

    pub fn tally(&self, evaluator: &Evaluator, threads: usize) -> Tally {
        match &self.passes {
            Passes::Planned(passes) => {
                self.add_up(&Counted::all(passes.clone(), evaluator, threads))
            }
            Passes::Kept(kept) => self.add_up(kept),
        }
    }

    fn add_up(&self, passes: &[Counted]) -> Tally {
        let lookups = self.lookups(passes);
        let mut tally = Tally::new(2);
        let mut line = vec![Record::default(); self.columns.combos.len()];
        let mut column_sums = vec![Sums::default(); line.len()];
        for row in self.rows.combos {
            line.fill(Record::default());
            for lookup in &lookups {
                lookup.add_to(&mut line, row.cards);
            }
            let row_sums = self.weigh(row, &line, &mut column_sums);
            self.credit(&mut tally, self.rows.seat, row, row_sums);
        }
        for (column, sums) in self.columns.combos.iter().zip(column_sums) {
            self.credit(&mut tally, self.columns.seat, column, sums);
        }
        tally
    }

    fn lookups<'b>(&self, passes: &'b [Counted]) -> Vec<Lookup<'b>> {
        let mut lookups = Vec::new();
        for Counted { pass, records } in passes {
            for &suit in &pass.suits {
                let column = |combo: &Combo| pass.columns.position(combo.cards, suit);
                let columns: Vec<usize> = self.columns.combos.iter().map(column).collect();
                let (flush_rows, flush_columns) = pass.flush_shapes();
                let may_flush = |&holding: &usize| columns[holding] < flush_columns;
                lookups.push(Lookup {
                    pass,
                    records,
                    suit,
                    flush_rows,
                    flush_holdings: (0..columns.len()).filter(may_flush).collect(),
                    columns,
                });
            }
        }
        lookups
    }

    /// Sums one row's records for itself, and adds them to the sums of each column.
    fn weigh(&self, row: &Combo, line: &[Record], column_sums: &mut [Sums]) -> Sums {
        let mut row_sums = Sums::default();
        for ((column, record), sums) in self.columns.combos.iter().zip(line).zip(column_sums) {
            if !(row.cards & column.cards).is_empty() {
                continue;
            }
            let wins = f64::from(record.wins);
            let losses = f64::from(record.losses);
            row_sums.deals += column.weight;
            row_sums.wins += column.weight * wins;
            row_sums.losses += column.weight * losses;
            sums.deals += row.weight;
            sums.wins += row.weight * losses;
            sums.losses += row.weight * wins;
        }
        row_sums
    }

    fn credit(&self, tally: &mut Tally, seat: usize, combo: &Combo, sums: Sums) {
        let pots = sums.deals * self.boards;
        let tie = pots - sums.wins - sums.losses;
        let takings = Takings {
            equity: sums.wins + tie / 2.0,
            low: 0.0,
            win: sums.wins,
            tie,
        };
        tally.add(
            seat,
            combo.cards,
            pots * combo.weight,
            takings * combo.weight,
        );
    }
}

impl Counted {
    fn all(passes: Vec<Pass>, evaluator: &Evaluator, threads: usize) -> Vec<Self> {
        let count = |pass: Pass| {
            let records = in_parallel(threads, |turn| pass.count(evaluator, turn), Records::merge);
            Self { pass, records }
        };
        passes.into_iter().map(count).collect()
    }
}

impl Lookup<'_> {
    fn add_to(&self, line: &mut [Record], holding: CardSet) {
        let row = self.pass.rows.position(holding, self.suit);
        let records = self.records.row(row);
        if row < self.flush_rows {
            for (record, &column) in line.iter_mut().zip(&self.columns) {
                *record += records[column];
            }
        } else {
            for &holding in &self.flush_holdings {
                line[holding] += records[self.columns[holding]];
            }
        }
    }
}

fn plan_passes(spot: &Spot<'_>, rows: &[Combo], columns: &[Combo]) -> Vec<Pass> {
    let plan = |suits: &Vec<Option<Suit>>| Pass::new(spot, suits, rows, columns);
    suits_of_passes(spot).iter().map(plan).collect()
}

/// The suits that each pass serves: none for the first, and then those that can make a flush. Suits
/// that the board and the dead cards treat alike share a pass.
fn suits_of_passes(spot: &Spot<'_>) -> Vec<Vec<Option<Suit>>> {
    let board = CardSet::of(&spot.board);
    let mark = |suit: Suit| (board.ranks_in(suit), spot.stock.ranks_in(suit));
    let mut passes = vec![vec![None]];
    for suit in Suit::ALL {
        let offsuit_shown = spot.board.iter().filter(|card| card.suit() != suit).count();
        if offsuit_shown > 2 {
            continue;
        }
        let is_alike = |suits: &&mut Vec<Option<Suit>>| suits[0].map(mark) == Some(mark(suit));
        match passes.iter_mut().find(is_alike) {
            Some(suits) => suits.push(Some(suit)),
            None => passes.push(vec![Some(suit)]),
        }
    }
    passes
}
