//! Whatever ranges are accepted have equities that add up to one, and readings that are offered
//! can be typed.

#![no_main]

use std::sync::LazyLock;

use rand::SeedableRng;
use suanpai::core::hands::Rules;
use suanpai::core::odds::{OddsError, Spot, parse_ranges};
use suanpai::core::{Budget, MAX_TEXT};

static RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    ["poker", "shortdeck", "omaha"]
        .into_iter()
        .filter_map(Rules::built_in)
        .collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in RULES.iter() {
        if let Err(OddsError::Unparted {
            as_players,
            as_one_range,
        }) = parse_ranges(text, rules)
            && as_players.len() <= MAX_TEXT
        {
            assert!(parse_ranges(&as_players, rules).unwrap().len() > 1);
            assert_eq!(parse_ranges(&as_one_range, rules).unwrap().len(), 1);
        }
        let Ok(spot) =
            parse_ranges(text, rules).and_then(|ranges| Spot::new(rules, ranges, &[], &[]))
        else {
            continue;
        };
        if let Ok(odds) = spot.odds(
            Budget {
                work: 600_000,
                threads: 1,
            },
            &mut rand::rngs::SmallRng::seed_from_u64(0),
        ) {
            assert!(
                (odds.players.iter().map(|player| player.equity).sum::<f64>() - 1.0).abs() < 1e-9
            );
        }
    }
});
