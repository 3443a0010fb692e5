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
mod deals;
mod draw;
mod error;
mod exact;
mod judge;
mod notation;
mod outs;
mod range;
mod sample;
mod spot;
mod tally;

pub use error::OddsError;
pub use outs::Outs;
pub use range::{Range, parse_ranges};
pub use spot::{Odds, Spot};
pub use tally::Chances;
