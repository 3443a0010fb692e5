//! Odds and ranges.

mod best_hands;
mod brute_force;
mod exact;
mod notation;
mod preflop;
mod ranges;
mod sampled;
mod spots;
mod weights;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use suanpai::core::Budget;
use suanpai::core::hands::Rules;
use suanpai::core::odds::{Odds, OddsError, Spot, parse_ranges};

use crate::cards;

pub fn poker() -> Rules {
    Rules::built_in("poker").unwrap()
}

fn odds(rules: &Rules, hands: &str, board: &str, budget: Budget) -> Result<Odds, OddsError> {
    Spot::new(rules, parse_ranges(hands, rules)?, &cards(board), &[])?
        .odds(budget, &mut SmallRng::seed_from_u64(7))
}
