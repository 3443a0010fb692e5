//! Win, tie and equity for hands and ranges.
//!
//! ```
//! use suanpai::core::odds::{Spot, parse_ranges};
//! use suanpai::core::{Budget, hands::Rules};
//!
//! let poker = Rules::built_in("poker").unwrap();
//! let spot = Spot::new(&poker, parse_ranges("AsKs vs QhQd", &poker)?, &[], &[])?;
//! let odds = spot.odds(Budget::default(), &mut rand::rng())?;
//! assert_eq!(odds.margin, None);
//! assert_eq!(format!("{:.4}", odds.players[0].equity), "0.4621");
//! # Ok::<(), suanpai::core::odds::OddsError>(())
//! ```

mod boards;
mod by_deal;
mod deals;
mod draw;
mod error;
mod exact;
mod figures;
mod grid;
mod heads_up;
mod judge;
mod notation;
mod outs;
mod picker;
mod pot;
mod range;
mod sample;
mod spot;
mod tally;
mod threads;
mod three_way;

pub use error::OddsError;
pub use figures::{Chances, Halves, Odds};
pub use grid::{Cell, Grid};
pub(crate) use heads_up::PreflopTable;
pub use notation::{parse_range, parse_ranges};
pub use outs::Outs;
pub use range::{Combo, Range};
pub use spot::Spot;

pub use super::cards::MAX_RANGE_TEXT;
