use std::sync::Arc;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use suanpai::core::Budget;
use suanpai::core::cards::{Card, CardSet};
use suanpai::core::hands::{HandError, Rules};
use suanpai::core::odds::*;

use crate::{cards, choices};

fn poker() -> Rules {
    Rules::built_in("poker").unwrap()
}

fn odds(rules: &Rules, hands: &str, board: &str, budget: Budget) -> Result<Odds, OddsError> {
    Spot::new(rules, parse_ranges(hands, rules)?, &cards(board), &[])?
        .odds(budget, &mut SmallRng::seed_from_u64(7))
}

/// Every deal and every board, one at a time, by the interpreter.
fn brute_force(
    rules: &Rules,
    ranges: &[Vec<CardSet>],
    board: &[Card],
    dead: &[Card],
) -> Vec<Chances> {
    let mut deals = vec![(
        CardSet::of(board) | CardSet::of(dead),
        Vec::<Vec<Card>>::new(),
    )];
    for range in ranges {
        let extend = |(taken, hands): &(CardSet, Vec<Vec<Card>>)| {
            let free = range
                .iter()
                .filter(|&&holding| (holding & *taken).is_empty());
            free.map(|&holding| {
                (
                    *taken | holding,
                    [&hands[..], &[holding.iter().collect()]].concat(),
                )
            })
            .collect::<Vec<_>>()
        };
        deals = deals.iter().flat_map(extend).collect();
    }
    let mut sums = vec![Chances::default(); ranges.len()];
    let mut total = 0.0;
    for (taken, hands) in deals {
        choices(
            &(rules.deck() - taken).iter().collect::<Vec<_>>(),
            5 - board.len(),
            &mut board.to_vec(),
            &mut |board| {
                let scores: Vec<_> = hands
                    .iter()
                    .map(|hand| rules.best(hand, board).score)
                    .collect();
                let winners: Vec<usize> = (0..hands.len())
                    .filter(|&seat| Some(&scores[seat]) == scores.iter().max())
                    .collect();
                for &seat in &winners {
                    sums[seat].equity += 1.0 / winners.len() as f64;
                    if winners.len() == 1 {
                        sums[seat].win += 1.0;
                    } else {
                        sums[seat].tie += 1.0;
                    }
                }
                total += 1.0;
            },
        );
    }
    sums.iter()
        .map(|sum| Chances {
            equity: sum.equity / total,
            win: sum.win / total,
            tie: sum.tie / total,
        })
        .collect()
}

fn assert_close(found: &[Chances], expected: &[Chances], margin: f64) {
    let figures = |players: &[Chances]| {
        players
            .iter()
            .flat_map(|own| [own.equity, own.win, own.tie])
            .collect::<Vec<_>>()
    };
    assert!(
        figures(found)
            .iter()
            .zip(figures(expected))
            .all(|(a, b)| (a - b).abs() <= margin),
        "{found:?} is not {expected:?}"
    );
}

fn rule_sets() -> &'static [Rules] {
    static SETS: std::sync::LazyLock<Vec<Rules>> = std::sync::LazyLock::new(|| {
        let flushless = Rules::parse(
            "odd",
            "based-on = 'poker'\norder = ['two_pair', 'straight', 'pair']",
        )
        .unwrap();
        let built_in = ["poker", "shortdeck", "omaha"].map(|id| Rules::built_in(id).unwrap());
        built_in
            .into_iter()
            .chain([flushless, crate::rules::house_rules()])
            .collect()
    });
    &SETS
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    /// Dead cards thin the deck to a few boards, so that even a spot before the flop can be walked.
    /// Half the time they take out other suits first, so that flushes abound.
    #[test]
    fn exact_odds_equal_brute_force(set in 0..5_usize, players in 2..5_usize, shown in prop::sample::select(vec![0, 3, 4, 5]), seed: u64) {
        let rules = &rule_sets()[set];
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut deck = rules.deck().iter().collect::<Vec<_>>();
        let hole = rules.hole()[seed as usize % rules.hole().len()];
        deck.shuffle(rng);
        deck.sort_by_key(|card| seed & 2 == 0 && card.suit().is_red());
        let (live, dead) = deck.split_at_mut(players * hole + 12);
        live.shuffle(rng);
        let (board, rest) = live.split_at(shown);
        // Overlapping holdings, so that card removal matters.
        let holdings = |seat: usize| (0..3).map(|shift| CardSet::of(&rest[seat * hole + shift..][..hole])).collect::<Vec<_>>();
        let ranges: Vec<_> = (0..players).map(holdings).collect();
        let named = ranges.iter().map(|holdings| Range::OneOf { label: String::new(), holdings: holdings.clone() }).collect();
        let found = Spot::new(rules, named, board, dead).unwrap().odds(Budget::default(), rng).unwrap();
        prop_assert!(found.margin.is_none());
        assert_close(&found.players, &brute_force(rules, &ranges, board, dead), 1e-9);
    }
}

#[test]
fn well_known_spots_have_their_known_equity() {
    for (hands, equity) in [
        ("AsKs vs QhQd", 0.462_145),
        ("AsAh", 0.852_037),
        ("AJo+ vs 22", 0.477_017),
        ("AK vs 77-TT", 0.451_058),
        ("AhAd vs 76s+", 0.796_521),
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
fn sampling_has_no_bias_where_ranges_clash() {
    for (hands, board) in [
        ("AA,KK vs AK,AA vs AQs,KQs", ""),
        ("AK,QQ vs AQ vs random", "Ah7d2c"),
    ] {
        let exact = odds(
            &poker(),
            hands,
            board,
            Budget {
                work: u64::MAX >> 8,
                threads: 2,
            },
        )
        .unwrap();
        let poker = poker();
        let rng = &mut SmallRng::seed_from_u64(8);
        let spot = Spot::new(
            &poker,
            parse_ranges(hands, &poker).unwrap(),
            &cards(board),
            &[],
        )
        .unwrap();
        let runs: Vec<Odds> = (0..100)
            .map(|_| {
                spot.odds(
                    Budget {
                        work: 1_000_000,
                        threads: 2,
                    },
                    rng,
                )
                .unwrap()
            })
            .collect();
        let mean = |seat: usize, figure: fn(&Chances) -> f64| {
            runs.iter()
                .map(|run| figure(&run.players[seat]))
                .sum::<f64>()
                / 100.0
        };
        let means = (0..3).map(|seat| Chances {
            equity: mean(seat, |own| own.equity),
            win: mean(seat, |own| own.win),
            tie: mean(seat, |own| own.tie),
        });
        assert!(exact.margin.is_none());
        // The mean of a hundred runs has a tenth of their margin.
        assert_close(
            &means.collect::<Vec<_>>(),
            &exact.players,
            0.15 * runs[0].margin.unwrap(),
        );
    }
}

#[test]
fn ten_random_hands_are_sampled_evenly() {
    let found = odds(
        &poker(),
        &["random"; 10].join(" vs "),
        "",
        Budget {
            work: 40_000_000,
            threads: 2,
        },
    )
    .unwrap();
    assert!(
        found
            .players
            .iter()
            .all(|player| (player.equity - 0.1).abs() < found.margin.unwrap())
    );
}

#[test]
fn ranges_have_their_combinations() {
    let cases = [
        ("QQ+", 18),
        ("AKs", 4),
        ("AK", 16),
        ("ajo+", 36),
        ("22", 6),
        ("77-TT", 24),
        ("TT - 77", 24),
        ("A2s-A5s", 16),
        ("54s-87s", 16),
        ("AsKs", 1),
        ("Ah,Kd", 1),
        ("QQ+，AKs, AsKs, KA", 34),
        ("AsKs,AhKh", 2),
        ("1010+", 30),
    ];
    for (text, count) in cases {
        assert!(
            matches!(&parse_ranges(text, &poker()).unwrap()[..], [Range::OneOf { holdings, .. }] if holdings.len() == count),
            "{text}"
        );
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
    assert!(matches!(
        error("poker", "AsKs vs AsQd", ""),
        OddsError::Hand(HandError::Shared(_))
    ));
    assert!(matches!(
        error("poker", "AsKsQs vs 22", ""),
        OddsError::Hand(HandError::Size { found: 3, .. })
    ));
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

fn holdings(rules: &Rules, text: &str) -> Vec<Vec<CardSet>> {
    let holdings_of = |range| match range {
        Range::OneOf { holdings, .. } => holdings,
        Range::Random => panic!("{text}"),
    };
    let ranges = parse_ranges(text, rules).unwrap();
    ranges.into_iter().map(holdings_of).collect()
}

#[test]
fn shorthand_follows_the_order_of_the_deck() {
    let poker = poker();
    let short = Rules::built_in("shortdeck").unwrap();
    let two_high = Rules::parse("house", "based-on = 'poker'\nranks = '3456789TJQKA2'").unwrap();
    let spanish = "based-on = 'poker'\nranks = '234567JQKA'\nruns = ['23456']";
    let spanish = Rules::parse("house", spanish).unwrap();
    for (rules, text, expected) in [
        (&poker, "76s+", "76s,87s,98s,T9s,JTs,QJs,KQs,AKs"),
        (&poker, "JQo+", "QJo,KQo,AKo"),
        (&poker, "KQ+", "KQ,AK"),
        (&poker, "AKs+", "AKs"),
        (&poker, "75s+", "75s,76s"),
        (&poker, "KTs+", "KTs,KJs,KQs"),
        (&poker, "A2s+", "A2s-AKs"),
        (&poker, "对K vs 一對A", "KK vs AA"),
        (&poker, "对Q+对AKs,对2", "QQ+ vs AKs,22"),
        (&poker, "对7-对9", "77,88,99"),
        (&short, "54s+", "76s-AKs"),
        (&short, "65s+", "76s-AKs"),
        (&short, "54-98", "76,87,98"),
        (&short, "22+", "66-AA"),
        (&short, "A6s+", "A6s-AKs"),
        (&two_high, "KQs+", "KQs,AKs,2As"),
        (&spanish, "76s+", "76s,J7s,QJs,KQs,AKs"),
    ] {
        assert_eq!(holdings(rules, text), holdings(rules, expected), "{text}");
    }
    assert!(parse_ranges("98s+", &spanish).is_err());
    for text in ["对K 对A", "AK 对Q", "AK对Q", "对Ks", "AA-AK"] {
        assert!(parse_ranges(text, &poker).is_err(), "{text}");
    }
}

#[test]
fn whole_hands_need_no_vs() {
    let poker = poker();
    let omaha = Rules::built_in("omaha").unwrap();
    for (rules, text, expected) in [
        (&poker, "AdAh 7c2d", "AdAh vs 7c2d"),
        (&poker, "AdAhKdKh 7c6c5s4s", "AdAhKdKh vs 7c6c5s4s"),
        (&poker, "{ QQ } { 76s }", "QQ vs 76s"),
        (&poker, "AdAh, 7c2d", "AdAh,7c2d"),
        (&poker, "A K", "AK"),
        (&poker, "14s", "A4s"),
        (&omaha, "AdAh 7c2d", "AdAh7c2d"),
    ] {
        assert_eq!(holdings(rules, text), holdings(rules, expected), "{text}");
    }
    assert_eq!(holdings(&poker, "AdAh, 7c2d").len(), 1);
}

#[test]
fn ranges_parted_by_spaces_get_both_readings() {
    let poker = poker();
    for (text, players, one_range) in [
        ("qq jj", "QQ vs JJ", "QQ,JJ"),
        (
            "AsKs 22+ random",
            "AsKs vs 22+ vs random",
            "AsKs,22+,random",
        ),
        ("QQ+, AKs  77-TT", "QQ+,AKs vs 77-TT", "QQ+,AKs,77-TT"),
    ] {
        let expected = OddsError::Unparted {
            as_players: players.to_owned(),
            as_one_range: one_range.to_owned(),
        };
        assert_eq!(parse_ranges(text, &poker), Err(expected));
        assert!(parse_ranges(players, &poker).unwrap().len() > 1);
        assert_eq!(parse_ranges(one_range, &poker).unwrap().len(), 1);
    }
    assert!(matches!(
        parse_ranges("QQ Ks", &poker),
        Err(OddsError::BadRange(_))
    ));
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
    assert!(work("22+,A2+ vs random", "") > Budget::default().work);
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
