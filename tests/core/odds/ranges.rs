//! What a range tells of itself: its text, its size and its grid.

use std::assert_matches;

use proptest::prelude::*;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use suanpai::core::cards::CardSet;
use suanpai::core::hands::{HandError, Rules};
use suanpai::core::odds::*;

use super::poker;
use crate::cards;

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn the_compact_text_reads_as_the_range(deck in 0..3_usize, seed: u64) {
        let rules = match deck {
            0 => poker(),
            1 => Rules::built_in("shortdeck").unwrap(),
            _ => Rules::parse("two-high", "based-on = 'poker'\nranks = '3456789TJQKA2'").unwrap(),
        };
        let rng = &mut SmallRng::seed_from_u64(seed);
        let weights = [0.0, 0.0, 1.0, 1.0, 1.0, 0.3, 1e-9];
        let grid: Grid<f64> = [[(); 13]; 13].map(|row| row.map(|()| *weights.choose(rng).unwrap()));
        let mut combos = Range::Random.holdings(rules.deck());
        for combo in &mut combos {
            let cell = Cell::of(combo.cards).unwrap();
            combo.weight = if rng.random_bool(0.01) { rng.random() } else { grid[cell.row][cell.column] };
        }
        let range = Range::weighted(String::new(), combos);
        let text = range.compact(&rules);
        let read = parse_range(&text, &rules).unwrap();
        prop_assert_eq!(read.holdings(CardSet::DECK), range.holdings(CardSet::DECK));
        prop_assert_eq!((read.label(), read.reading()), (text.as_str(), None));
    }
}

#[test]
fn short_forms_are_spelled_out_and_plain_ones_are_not() {
    let poker = poker();
    for (text, reading) in [
        ("JTs+", Some("AKs,KQs,QJs,JTs")),
        ("QQ-", Some("QQ-22")),
        ("Ax", Some("A2s+,A2o+")),
        ("TT+,QQ:0", Some("KK+,JJ-TT")),
        ("AA,KK,QQ,JJ", Some("JJ+")),
        ("AKs,QQ+", None),
        ("AK", None),
        ("KhAh", None),
        ("77-TT:0.5", None),
        ("any", None),
    ] {
        assert_eq!(
            parse_range(text, &poker).unwrap().reading(),
            reading,
            "{text}"
        );
    }
}

#[test]
fn a_spot_keeps_the_reading_from_before_the_board() {
    let poker = poker();
    let ranges = parse_ranges("Axs vs KK", &poker).unwrap();
    let spot = Spot::new(&poker, ranges, &cards("Ah7d2c"), &[]).unwrap();
    assert_eq!(spot.ranges()[0].reading(), Some("A2s+"));
    assert_eq!(spot.ranges()[0].combinations(), 34.0);
}

#[test]
fn the_grid_leaves_out_what_is_blocked() {
    let poker = poker();
    let range = parse_range("KK,AKs:0.5,72o", &poker).unwrap();
    let left = range
        .beside(&poker, &cards("Kh7d3c"), &cards("2c"))
        .unwrap();
    let mut expected = Grid::<f32>::default();
    expected[1][1] = 0.5;
    expected[0][1] = 0.375;
    expected[12][7] = 7.0 / 12.0;
    assert_eq!(left.grid(), expected);
    assert_eq!(left.combinations(), 11.5);
    assert_eq!(Range::Random.grid(), [[1.0; 13]; 13]);
}

#[test]
fn one_range_is_checked_against_its_board_and_rules() {
    let left = |id, text, board| {
        let rules = Rules::built_in(id).unwrap();
        let range = parse_range(text, &rules)?.beside(&rules, &cards(board), &[])?;
        Ok::<_, OddsError>(range.combinations())
    };
    assert_eq!(left("poker", "any", "Kh7d3c"), Ok(1176.0));
    assert_eq!(left("shortdeck", "any", ""), Ok(630.0));
    assert_eq!(left("poker", "AsKs AhKh", ""), Ok(2.0));
    assert_eq!(left("poker", "KK", "KhKdKc"), Err(OddsError::Blocked(0)));
    assert_eq!(left("omaha", "any", ""), Err(OddsError::HandsOnly));
    assert_eq!(
        left("poker", "AA", "Kh7d"),
        Err(HandError::BoardSize(2).into())
    );
    assert_eq!(
        left("poker", "AsKh", "Kh7d3c"),
        Err(HandError::Shared(cards("Kh")[0]).into())
    );
    assert_matches!(
        left("poker", "AsKsQs", ""),
        Err(OddsError::Hand(HandError::Size { .. }))
    );
    assert_matches!(left("poker", " ", ""), Err(OddsError::EmptyRange(_)));
    assert!(
        matches!(left("poker", "AA vs KK", ""), Err(OddsError::SecondRange(place)) if place.index == 6)
    );
}
