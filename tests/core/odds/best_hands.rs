//! The order of starting hands behind a percentage.

use std::assert_matches;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use suanpai::core::Budget;
use suanpai::core::hands::Rules;
use suanpai::core::odds::*;

use super::poker;

const ORDER: &str = include_str!("../../../src/core/odds/notation/best_hands.txt");

/// Each starting hand's equity against three random hands, best first, and the margin of those.
fn ranking(runs: usize, budget: Budget) -> (Vec<(String, f64)>, f64) {
    const PLAYERS: usize = 4;
    let poker = poker();
    let spot = Spot::new(&poker, vec![Range::Random; PLAYERS], &[], &[]).unwrap();
    let rng = &mut SmallRng::seed_from_u64(24);
    let mut ranking: Vec<_> = Cell::all().map(|cell| (cell.to_string(), 0.0)).collect();
    let mut margin = 0.0;
    let grids = (runs * PLAYERS) as f64;
    for _ in 0..runs {
        let odds = spot.odds(budget, rng).unwrap();
        margin = odds.grid_margin.unwrap() / grids.sqrt();
        for grid in &odds.grids {
            for ((_, mean), equity) in ranking.iter_mut().zip(grid.unwrap().as_flattened()) {
                *mean += f64::from(equity.unwrap()) / grids;
            }
        }
    }
    ranking.sort_by(|one, other| other.1.total_cmp(&one.1));
    (ranking, margin)
}

/// Checks that no hand is listed after one that it beats by more than sampling can explain.
fn assert_order_holds(ranking: &[(String, f64)], margin: f64) {
    let mut unlisted = ranking.to_vec();
    for hand in ORDER.split_whitespace() {
        let position = unlisted.iter().position(|(name, _)| name == hand).unwrap();
        let (best, best_equity) = &unlisted[0];
        assert!(
            best_equity - unlisted[position].1 < 2.0 * margin,
            "{best} beats {hand}"
        );
        unlisted.remove(position);
    }
    assert_eq!(unlisted, []);
}

#[test]
fn the_order_agrees_with_a_quick_sample() {
    let (ranking, margin) = ranking(
        1,
        Budget {
            work: 200_000_000,
            threads: 2,
        },
    );
    assert_order_holds(&ranking, margin);
}

/// Prints the text of `best_hands.txt`, and checks the file. `SUANPAI_ORDER_RUNS` asks for more
/// runs of two million deals each.
#[test]
#[ignore = "takes half a minute in a release build"]
fn the_order_is_worked_out_anew() {
    let runs = std::env::var("SUANPAI_ORDER_RUNS").map_or(100, |runs| runs.parse().unwrap());
    let (ranking, margin) = ranking(
        runs,
        Budget {
            threads: 2,
            ..Budget::default()
        },
    );
    for line in ranking.chunks(13) {
        let names: Vec<&str> = line.iter().map(|(name, _)| name.as_str()).collect();
        println!("{}", names.join(" "));
    }
    assert_order_holds(&ranking, margin);
}

#[test]
fn a_percentage_is_the_fewest_best_hands_that_reach_it() {
    let poker = poker();
    for (text, combinations) in [
        ("5%", 70.0),
        ("top 10%", 136.0),
        ("前15%", 200.0),
        ("TOP２０％", 270.0),
        ("0.1%", 6.0),
        ("0.46 %", 12.0),
        ("99.9%", 1326.0),
        ("100%", 1326.0),
        ("5%:0.5,AA", 38.0),
        ("top 5% 22", 76.0),
    ] {
        assert_eq!(
            parse_range(text, &poker).unwrap().combinations(),
            combinations,
            "{text}"
        );
    }
    let range = parse_range("top 15%", &poker).unwrap();
    assert_eq!(range.label(), "15%");
    assert_eq!(
        range.reading(),
        Some("77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo")
    );
}

#[test]
fn a_percentage_needs_the_deck_that_was_ranked() {
    let read = |text, id| parse_range(text, &Rules::built_in(id).unwrap());
    assert!(
        matches!(read("AA,15%", "shortdeck"), Err(OddsError::PercentageNeedsFullDeck(place)) if place.index == 3)
    );
    assert_matches!(read("101%", "poker"), Err(OddsError::BadPercentage(_)));
    assert_matches!(read("0%", "poker"), Err(OddsError::EmptyRange(_)));
    assert_eq!(read("15%", "omaha"), Err(OddsError::HandsOnly));
    for id in ["poker", "shortdeck", "omaha"] {
        assert_eq!(read("100%", id), Ok(Range::Random));
    }
}
