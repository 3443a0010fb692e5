//! Seating, dealing, and who wins.

use std::assert_matches;
use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use suanpai::core::cards::{parse_cards, parse_hands};
use suanpai::core::hands::*;

use crate::rules::rules;

pub fn showdown(rules: &Rules, hands: &str, board: &str) -> Result<Showdown, HandError> {
    Table::seat(rules, &parse_hands(hands)?, &parse_cards(board)?)?.showdown(rules)
}

#[test]
fn showdowns_are_settled_by_each_rule_set() {
    let cases: [(&str, &str, &str, &[usize]); 26] = [
        ("poker", "As2d3c4h5s vs 2h3d4c5d6s", "", &[1]),
        ("poker", "7s5c vs 7h3c", "4d8s4h7d8c", &[0]),
        ("poker", "4c2h vs AsKs", "9c9d9h4s4d", &[0, 1]),
        ("poker", "8h8d vs AhKh vs 2h2d", "3h4h5h6h7h", &[0]),
        ("poker", "33344 vs 22255", "", &[0]),
        ("poker", "AK vs QsQc", "2h 7h 9h Jd", &[1]),
        ("simple", "3s3h3c3d5s vs KsKhKcKd5h", "", &[0, 1]),
        ("simple", "AsAhAc9d5s vs 2s4h6c8dTh", "", &[1]),
        ("simple", "ThJdQhKdAs vs As2d3c4h5s", "", &[1]),
        ("simple", "Ks9d5h4c2s vs KhQdJh9c2d", "", &[0, 1]),
        ("omaha", "AhQsQdJc vs 7h6h8s8d", "2h5h9hKh3c", &[1]),
        ("shortdeck", "6h7h9hJhKh vs AsAdAcKsKd", "", &[0]),
        ("shortdeck", "As6d7c8h9s vs 6s7d8c9hTs", "", &[1]),
        (
            "bigtwo-hk",
            "As2d3c4h5s vs 2h3d4c5d6s vs TsJsQsKsAh",
            "",
            &[0],
        ),
        ("bigtwo-hk", "2d3s4s5s6s vs 2c3d4d5d6d", "", &[1]),
        ("bigtwo-hk", "2d3d5d7d9d vs AsKsQsJs9s", "", &[0]),
        ("bigtwo-hk", "9s9d vs 9h9c", "", &[0]),
        ("bigtwo-hk", "2s vs 3s3h", "", &[]),
        ("bigtwo-hk", "2s2h vs 3s3h3d3c4h", "", &[]),
        ("bigtwo-hk", "3s4h vs 3d", "", &[1]),
        ("bigtwo-tw", "As2d3c4h5s vs 3h4d5c6d7s", "", &[1]),
        ("bigtwo-tw", "As2s3s4s5c vs Ac2c3c4c5d", "", &[1]),
        ("bigtwo-tw", "2c vs 2d", "", &[1]),
        ("bigtwo-tw", "3s4d5c6h7s vs 9s9d9cKhKs", "", &[]),
        ("bigtwo-tw", "2s2h vs 3s3h3d3c4h vs 5s6d7c8h9s", "", &[1]),
        ("bigtwo-tw", "JsQdKcAh2s vs 3s3h3d", "", &[]),
    ];
    for (id, hands, board, winners) in cases {
        assert_eq!(
            showdown(&rules(id), hands, board).unwrap().winners,
            winners,
            "{id}: {hands}"
        );
    }
}

#[test]
fn the_deciding_card_is_found() {
    let reason = |hands, board| showdown(&rules("poker"), hands, board).unwrap().reason;
    let [king, queen, nine, eight] = ["Kc", "Qc", "9s", "8s"].map(|card| card.parse().unwrap());
    assert_eq!(
        reason("7sKc vs 7hQc", "4d9s4h7d2c"),
        Reason::TieBreak {
            by: TieBreak::Ranks,
            card: king,
            against: queen,
            kicker: true
        }
    );
    assert_eq!(
        reason("9s9h vs 8s8h", "AdAcKh3d2c"),
        Reason::TieBreak {
            by: TieBreak::Ranks,
            card: nine,
            against: eight,
            kicker: false
        }
    );
    assert_eq!(reason("9s9h vs 8s7h", "AdJcKh3d2c"), Reason::Category(1));
}

#[test]
fn illegal_tables_are_refused() {
    let error = |id, hands, board| showdown(&rules(id), hands, board).unwrap_err();
    assert_matches!(
        error("poker", "AsKs vs AsQd", "2c7d9h"),
        HandError::Shared(_)
    );
    assert_matches!(error("poker", "AA vs AA", "A 7 9"), HandError::Cards(_));
    assert_matches!(
        error("shortdeck", "5s6d7c8h9s", ""),
        HandError::NotInDeck(_)
    );
    assert_eq!(
        error("simple", "9sTsJsQs", ""),
        HandError::Size {
            hand: 0,
            found: 4,
            fewest: 5,
            most: 5
        }
    );
    assert_eq!(error("poker", "AsKs", "2c7d"), HandError::BoardSize(2));
    assert_eq!(error("simple", "AsKs", "2c7d9h"), HandError::BoardUnwanted);
    assert_eq!(error("omaha", "AsKsQsJsTs", ""), HandError::BoardNeeded);
    assert_eq!(
        error("poker", "AK vs AK", "2s7s9sTs3d"),
        HandError::SuitsNeeded
    );
    assert_eq!(error("bigtwo-tw", "33 vs 3s3h", ""), HandError::SuitsNeeded);
    assert_eq!(
        error("bigtwo-hk", &["3s"; 11].join("|"), ""),
        HandError::Count(11)
    );
    assert_eq!(
        Table::deal(&rules("shortdeck"), 8, false, &mut rand::rng()).unwrap_err(),
        HandError::DeckTooSmall(7)
    );
}

#[test]
fn a_deal_comes_from_one_deck() {
    let table = Table::deal(&rules("omaha"), 10, true, &mut SmallRng::seed_from_u64(6)).unwrap();
    assert_eq!(
        table
            .hands
            .iter()
            .flatten()
            .chain(&table.board)
            .collect::<BTreeSet<_>>()
            .len(),
        45
    );
}

#[test]
fn poker_never_takes_four_own_cards_beside_a_board() {
    let seat = |id: &str, hands: &str| {
        let rules = Rules::built_in(id).unwrap();
        let board = parse_cards("9c6cKs").unwrap();
        Table::seat(&rules, &parse_hands(hands).unwrap(), &board)
    };
    for id in ["poker", "shortdeck"] {
        let refusal = HandError::Size {
            hand: 1,
            found: 4,
            fewest: 2,
            most: 3,
        };
        assert_eq!(seat(id, "AhAd vs ThKdJdJh").unwrap_err(), refusal);
        assert!(seat(id, "AhAd vs ThKdJd").is_ok());
    }
    assert!(seat("omaha", "9h4sQh6s vs ThKdJdJh").is_ok());
}
