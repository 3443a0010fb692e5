//! Known figures, outs, refusals, and the estimate of work.

use std::assert_matches;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use suanpai::core::Budget;
use suanpai::core::cards::CardSet;
use suanpai::core::hands::{HandError, Rules};
use suanpai::core::odds::*;

use super::{odds, poker};
use crate::cards;

#[test]
fn well_known_spots_have_their_known_equity() {
    for (hands, equity) in [
        ("AsKs vs QhQd", 0.462_145),
        ("AsAh", 0.852_037),
        ("AJo+ vs 22", 0.477_017),
        ("AK vs 77-TT", 0.451_058),
        ("AhAd vs 76s+", 0.796_521),
        ("KsKd vs QJo:0.25,AA", 0.408_486),
        ("15% vs top 20%", 0.532_288),
    ] {
        for threads in [1, 3] {
            let found = odds(
                &poker(),
                hands,
                "",
                Budget {
                    threads,
                    ..Budget::default()
                },
            )
            .unwrap();
            assert!(
                found.margin.is_none() && (found.players[0].equity - equity).abs() < 1e-6,
                "{hands}: {found:?}"
            );
        }
    }
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let error = |id, hands, board| {
        odds(
            &Rules::built_in(id).unwrap(),
            hands,
            board,
            Budget::default(),
        )
        .unwrap_err()
    };
    assert_eq!(error("poker", "AA vs AA vs AA", ""), OddsError::Impossible);
    assert_eq!(error("poker", "KK vs AA", "AsAhAd"), OddsError::Blocked(1));
    assert_eq!(error("shortdeck", "22 vs AA", ""), OddsError::Blocked(0));
    assert_eq!(error("omaha", "AA vs KK", ""), OddsError::HandsOnly);
    assert_eq!(
        error("simple", "AsKs vs QhQd", ""),
        HandError::BoardUnwanted.into()
    );
    assert_matches!(
        error("poker", "AsKs vs AsQd", ""),
        OddsError::Hand(HandError::Shared(_))
    );
    assert_matches!(
        error("poker", "AsKsQs vs 22", ""),
        OddsError::Hand(HandError::Size { found: 3, .. })
    );
    assert!(
        matches!(error("poker", "22 vs AKs-Q2o", ""), OddsError::BadRange(place) if place.index == 6)
    );
}

#[test]
fn outs_are_the_cards_that_take_the_lead() {
    let poker = poker();
    let outs = |hands, board| {
        Spot::new(
            &poker,
            parse_ranges(hands, &poker).unwrap(),
            &cards(board),
            &[],
        )
        .unwrap()
        .outs()
    };
    let flush_draw = outs("AsKs vs QhQd", "2s7s9h").unwrap();
    assert_eq!(
        (flush_draw[0].to_lead.len(), &flush_draw[1]),
        (15, &Outs::default())
    );
    assert_eq!(
        CardSet::of(&outs("As2d vs Ah3d", "AdKc9h4s").unwrap()[0].to_lead),
        CardSet::of(&cards("2s2h2c"))
    );
    assert_eq!(outs("AsKs vs QQ", "2s7s9h"), None);
}

#[test]
fn a_shared_spot_moves_to_another_thread() {
    let rules = Arc::new(poker());
    let ranges = parse_ranges("AsKs vs QhQd", &rules).unwrap();
    let spot = Spot::shared(rules, ranges, &[], &[]).unwrap();
    let worker =
        std::thread::spawn(move || spot.odds(Budget::default(), &mut SmallRng::seed_from_u64(7)));
    let found = worker.join().unwrap().unwrap();
    assert!((found.players[0].equity - 0.462_145).abs() < 1e-6);
}

#[test]
fn the_estimate_of_work_is_enough_for_exact_odds() {
    let poker = poker();
    let work = |hands: &str, board: &str| {
        let ranges = parse_ranges(hands, &poker).unwrap();
        Spot::new(&poker, ranges, &cards(board), &[])
            .unwrap()
            .work()
    };
    assert!((200_000..1_000_000).contains(&work("AsKs vs QhQd", "")));
    assert!(work("AsKs vs QhQd", "2s7s9h") < 20_000);
    assert!(work("22+,A2+ vs random vs random", "") > Budget::default().work);
    assert_eq!(work(&["random"; 10].join(" vs "), ""), u64::MAX);
    for (hands, board) in [
        ("AsKs vs QhQd", ""),
        ("AK vs QQ+", ""),
        ("AsKs", "2s7s9h"),
        ("22+ vs A2+ vs KQ", "2s7s9hTdJc"),
    ] {
        let budget = Budget {
            work: work(hands, board),
            threads: 1,
        };
        let found = odds(&poker, hands, board, budget).unwrap();
        assert_eq!(found.margin, None, "{hands}");
    }
}

#[test]
fn a_card_that_brings_a_share_of_a_split_pot_is_an_out() {
    let hilo = Rules::built_in("omaha-hilo").unwrap();
    let ranges = parse_ranges("As2dJhTc vs KsKcQdQh", &hilo).unwrap();
    let spot = Spot::new(&hilo, ranges, &cards("4d7sKh9c"), &[]).unwrap();
    let outs = &spot.outs().unwrap()[0];
    // An eight makes the straight and the low, and a queen the straight alone.
    assert_eq!(
        CardSet::of(&outs.to_lead),
        CardSet::of(&cards("8c8d8h8sQcQs"))
    );
    assert_eq!(
        CardSet::of(&outs.to_tie),
        CardSet::of(&cards("3c3d3h3s5c5d5h5s6c6d6h6s"))
    );
}
