use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use suanpai::core::cards::{Card, parse_cards, parse_hands};
use suanpai::core::hands::*;

use crate::{cards, choices};

fn rules(id: &str) -> Rules {
    Rules::built_in(id).unwrap()
}

/// Scores every hand of a size, and returns the counts in the order of the categories, unplayable
/// last.
fn count(rules: &Rules, size: usize) -> Vec<u64> {
    let mut counts = vec![0; rules.categories().len() + 1];
    let mut scores = BTreeMap::new();
    choices(
        &rules.deck().iter().collect::<Vec<_>>(),
        size,
        &mut Vec::new(),
        &mut |hand| {
            let play = rules.best(hand, &[]);
            scores.entry(play.score).or_insert((play, 0)).1 += 1;
        },
    );
    let playable: Vec<_> = scores
        .values()
        .filter(|(play, _)| rules.category(play).is_some())
        .collect();
    for (play, hands) in scores.values() {
        let place = rules.category(play).and_then(|own| {
            rules
                .categories()
                .iter()
                .position(|category| category.id == own.id)
        });
        counts[place.unwrap_or(rules.categories().len())] += hands;
    }
    // The shortcut behind ranks and shares must agree with this full count.
    assert_eq!(rules.ranks_of_size(size), playable.len());
    for (below, (play, _)) in playable.iter().enumerate().step_by(playable.len() / 40 + 1) {
        let beaten = playable
            .iter()
            .filter(|(other, _)| rules.beats(play.score, other.score))
            .map(|(_, hands)| hands)
            .sum();
        assert_eq!(
            (rules.rank(play), rules.share(play).beaten),
            (Some(playable.len() - below), beaten)
        );
    }
    counts
}

#[test]
fn poker_has_its_known_counts() {
    let poker = rules("poker");
    assert_eq!(
        count(&poker, 5),
        [
            40, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540, 0
        ]
    );
    assert_eq!(poker.ranks_of_size(5), 7462);
}

// With r runs among n ranks there are 4r straight flushes, 1020r straights and 4(C(n,5) − r)
// flushes.

#[test]
fn simple_has_nine_runs_and_no_pairs() {
    let named = [4 * 9, 13 * 48, 13 * 4 * 12 * 6, 4 * (1287 - 9), 1020 * 9];
    assert_eq!(
        count(&rules("simple"), 5),
        [&named[..], &[2_598_960 - named.iter().sum::<u64>(), 0]].concat()
    );
}

#[test]
fn short_deck_has_six_runs_among_nine_ranks() {
    let expected = [
        4 * 6,
        9 * 32,
        4 * (126 - 6),
        9 * 4 * 8 * 6,
        1020 * 6,
        9 * 4 * 28 * 16,
        36 * 36 * 28,
        9 * 6 * 56 * 64,
        1020 * (126 - 6),
        0,
    ];
    assert_eq!(count(&rules("shortdeck"), 5), expected);
}

#[test]
fn big_two_in_hong_kong_has_its_counts() {
    let rules = rules("bigtwo-hk");
    assert_eq!(
        count(&rules, 5),
        [40, 624, 3744, 5108, 10_200, 0, 0, 0, 2_598_960 - 19_716]
    );
    assert_eq!(count(&rules, 4)[8], 270_725);
    assert_eq!(count(&rules, 3)[5..], [13 * 4, 0, 0, 22_100 - 52]);
    assert_eq!(count(&rules, 2)[6..], [13 * 6, 0, 1326 - 78]);
    assert_eq!(count(&rules, 1)[7..], [52, 0]);
    assert_eq!(
        [1, 2, 3, 5].map(|size| rules.ranks_of_size(size)),
        [52, 13 * 3, 13 * 2, 40 + 13 + 13 + 5108 + 40]
    );
}

#[test]
fn big_two_in_taiwan_has_no_flushes_or_triples() {
    let rules = rules("bigtwo-tw");
    assert_eq!(
        count(&rules, 5),
        [40, 624, 3744, 10_200, 0, 0, 2_598_960 - 14_608]
    );
    assert_eq!(count(&rules, 3)[6], 22_100);
}

#[test]
fn omaha_takes_exactly_two_of_a_players_cards() {
    let omaha = rules("omaha");
    let poker = rules("poker");
    let rng = &mut SmallRng::seed_from_u64(4);
    for _ in 0..300 {
        let Table { hands, board, .. } = Table::deal(&omaha, 1, true, rng).unwrap();
        let mut best = Score::UNPLAYABLE;
        choices(&hands[0], 2, &mut Vec::new(), &mut |two| {
            choices(&board, 3, &mut two.to_vec(), &mut |five| {
                best = best.max(poker.best(five, &[]).score)
            })
        });
        assert_eq!(omaha.best(&hands[0], &board).score, best);
    }
    // Any three more spades make a flush.
    let own = cards("2s7sJsKs");
    let mut flushes = 0;
    let spades: Vec<Card> = cards("3s4s5s6s8s9sTsQsAs");
    choices(&spades, 3, &mut cards("2h7d"), &mut |board| {
        flushes += u32::from(
            omaha
                .category(&omaha.best(&own, board))
                .unwrap()
                .id
                .ends_with("flush"),
        )
    });
    assert_eq!(flushes, 84);
}

#[test]
#[ignore = "it ranks 133,784,560 hands: run it with --release"]
fn seven_card_poker_has_its_known_counts() {
    let poker = rules("poker");
    let evaluator = poker.evaluator().unwrap();
    let mut counts = vec![0_u64; 7463];
    choices(
        &poker.deck().iter().collect::<Vec<_>>(),
        7,
        &mut Vec::new(),
        &mut |hand| {
            counts[7463 - usize::from(evaluator.strength::<7>(hand.try_into().unwrap()))] += 1;
        },
    );
    let last_ranks = [0, 10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462];
    let by_category: Vec<u64> = last_ranks
        .windows(2)
        .map(|ends| counts[ends[0] + 1..=ends[1]].iter().sum())
        .collect();
    assert_eq!(
        by_category,
        [
            41_584, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800,
            23_294_460
        ]
    );
    assert_eq!(counts.iter().filter(|&&hands| hands > 0).count(), 4824);
}

#[test]
fn the_tables_agree_with_the_interpreter() {
    let odd = Rules::parse(
        "odd",
        "based-on = 'poker'\norder = ['pair', 'straight', 'flush', 'high_card']",
    )
    .unwrap();
    for rules in [rules("poker"), rules("shortdeck"), odd] {
        let mut deck = rules.deck().iter().collect::<Vec<_>>();
        let rng = &mut SmallRng::seed_from_u64(5);
        let hands: Vec<[Card; 7]> = (0..10_000)
            .map(|_| deck.partial_shuffle(rng, 7).0.try_into().unwrap())
            .collect();
        let evaluator = rules.evaluator().unwrap();
        for hand in &hands {
            assert_eq!(
                rules.ranks_of_size(5) + 1 - usize::from(evaluator.strength(hand)),
                rules.rank(&rules.best(hand, &[])).unwrap()
            );
        }
    }
}

fn showdown(rules: &Rules, hands: &str, board: &str) -> Result<Showdown, HandError> {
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
    assert!(matches!(
        error("poker", "AsKs vs AsQd", "2c7d9h"),
        HandError::Shared(_)
    ));
    assert!(matches!(
        error("poker", "AA vs AA", "A 7 9"),
        HandError::Cards(_)
    ));
    assert!(matches!(
        error("shortdeck", "5s6d7c8h9s", ""),
        HandError::NotInDeck(_)
    ));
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
fn the_share_on_a_board_counts_every_holding() {
    for (id, own, board) in [
        ("poker", "AsKs", "2c7d9h"),
        ("poker", "9s9d", "2h7h9hTsJs"),
        ("omaha", "AsAhKsKh", "7d6c2s"),
    ] {
        let rules = rules(id);
        let own = cards(own);
        let board = cards(board);
        let unseen: Vec<Card> = rules
            .deck()
            .iter()
            .filter(|card| !own.contains(card) && !board.contains(card))
            .collect();
        let score = rules.best(&own, &board).score;
        let mut share = Share::default();
        choices(&unseen, own.len(), &mut Vec::new(), &mut |other| {
            share = Share {
                beaten: share.beaten + u64::from(rules.best(other, &board).score < score),
                total: share.total + 1,
            };
        });
        assert_eq!(rules.share_on_board(&own, &board), share);
    }
}

/// The worked example of the manual, which reorders the categories, drops one and adds one.
pub fn house_rules() -> Rules {
    let page = include_str!("../../docs/rule-files.md");
    Rules::parse(
        "house",
        page.split("```toml")
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap(),
    )
    .unwrap()
}

#[test]
fn the_manuals_example_works() {
    let house = house_rules();
    assert_eq!(
        showdown(&house, "2h5d9hJdKh vs AsAdAc8h3s", "")
            .unwrap()
            .winners,
        [0]
    );
    assert_eq!(
        showdown(&house, "5s6d7c8h9s vs 2h5h9hJhKh", "")
            .unwrap()
            .winners,
        [0]
    );
    assert_eq!(
        house
            .category(&house.best(&cards("AsAd8c8h3s"), &[]))
            .unwrap()
            .id,
        "pair"
    );
    // One colour: 2·C(26,5) hands, less the 2·(10·2⁵) runs and the 5,108 flushes that come before
    // it.
    assert_eq!(count(&house, 5)[5], 2 * 65_780 - 2 * 10 * 32 - 5108);
}

#[test]
fn a_wrong_rule_file_is_refused_with_its_key() {
    let cases = [
        ("order = ['flush', 'nope']", "`order` has \"nope\""),
        ("ranks = '23456789TJQKX'", "`ranks` has 'X'"),
        ("runs = ['2345']", "`runs` has \"2345\""),
        ("suits = 'cdh'", "`suits`"),
        ("most = 8", "`most`"),
        ("oder = []", "unknown field `oder`"),
        ("[category.pair]\nsets = [5]", "`category.pair.sets`"),
        ("[category.pair]\nties = ['run']", "`category.pair.ties`"),
        ("[category.pair]\nsame = 'rank'", "category.pair.same"),
        (
            "order = ['x']\n[category.x]\nname = { fr = 'X' }",
            "`category.x.name`",
        ),
        ("order = [", "line 2"),
    ];
    for (text, expected) in cases {
        let error = Rules::parse("wrong", &format!("based-on = 'poker'\n{text}"))
            .unwrap_err()
            .to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
    assert!(
        Rules::parse("wrong", "based-on = 'bridge'")
            .unwrap_err()
            .to_string()
            .contains("`based-on`")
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
