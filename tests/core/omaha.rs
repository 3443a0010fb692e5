//! Omaha and its low, held against a reference that knows nothing of rule files.

use std::assert_matches;
use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use suanpai::core::cards::{Card, parse_cards, parse_hands};
use suanpai::core::hands::{HandError, Rules, Score, Table};

use crate::counts::count;
use crate::rules::{from_manual, rules};
use crate::showdowns::showdown;
use crate::{cards, choices};

/// A category, counted from the bottom, and the ranks that break its ties.
type High = (usize, Vec<usize>);

fn high_of_five(five: &[Card]) -> High {
    let mut ranks: Vec<usize> = five.iter().map(|card| card.rank().index() + 2).collect();
    let held = ranks.clone();
    let copies = |rank: usize| held.iter().filter(|&&other| other == rank).count();
    ranks.sort_by_key(|&rank| Reverse((copies(rank), rank)));
    if ranks == [14, 5, 4, 3, 2] {
        ranks = vec![5, 4, 3, 2, 1];
    }
    let is_straight = ranks.windows(2).all(|two| two[0] == two[1] + 1);
    let is_flush = five.iter().all(|card| card.suit() == five[0].suit());
    let category = match (copies(ranks[0]), copies(ranks[3])) {
        _ if is_straight && is_flush => 8,
        (4, _) => 7,
        (3, 2) => 6,
        _ if is_flush => 5,
        _ if is_straight => 4,
        (3, _) => 3,
        (2, 2) => 2,
        (2, _) => 1,
        _ => 0,
    };
    (category, ranks)
}

/// Five different values of eight or less, from the highest down. The ace is 1.
fn low_of_five(five: &[Card]) -> Option<Vec<usize>> {
    let value = |card: &Card| (card.rank().index() + 1) % 13 + 1;
    let mut values: Vec<usize> = five.iter().map(value).collect();
    values.sort_by_key(|&value| Reverse(value));
    values.dedup();
    (values.len() == 5 && values[0] <= 8).then_some(values)
}

fn legal_fives(own: &[Card], board: &[Card]) -> Vec<Vec<Card>> {
    let mut fives = Vec::new();
    choices(own, 2, &mut Vec::new(), &mut |two| {
        choices(board, 3, &mut two.to_vec(), &mut |five| {
            fives.push(five.to_vec())
        })
    });
    fives
}

fn high(own: &[Card], board: &[Card]) -> High {
    let fives = legal_fives(own, board);
    fives.iter().map(|five| high_of_five(five)).max().unwrap()
}

fn low(own: &[Card], board: &[Card]) -> Option<Vec<usize>> {
    let fives = legal_fives(own, board);
    fives.iter().filter_map(|five| low_of_five(five)).min()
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
fn categories_are_counted_as_by_the_reference() {
    let omaha = rules("omaha");
    let mut counts = [0; 9];
    let mut expected = [0; 9];
    // Every holding from these cards, on boards that between them allow every category.
    let pool = cards("As Ah 2s 3s 3d 6s 7h 7c 8s 9d Td Jc Qh Kc");
    for board in ["4s5s7sKdKh", "4d5hJs", "2c2d2h9s", "4c8d9hJdQs"] {
        let board = cards(board);
        for size in 4..=6 {
            choices(&pool, size, &mut Vec::new(), &mut |own| {
                let id = &omaha.category(&omaha.best(own, &board)).unwrap().id;
                let mut from_bottom = omaha.categories().iter().rev();
                counts[from_bottom.position(|other| other.id == *id).unwrap()] += 1;
                expected[high(own, &board).0] += 1;
            });
        }
    }
    assert_eq!(counts, expected);
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn both_halves_go_to_the_references_winners() {
    let hilo = rules("omaha-hilo");
    let mut deck: Vec<Card> = hilo.deck().iter().collect();
    let rng = &mut SmallRng::seed_from_u64(8);
    let mut shared_lows = 0;
    for deal in 0..900 {
        deck.shuffle(rng);
        let (board, rest) = deck.split_at(3 + deal / 3 % 3);
        let hands: Vec<&[Card]> = rest.chunks(4 + deal % 3).take(4).collect();
        let table = Table {
            hands: hands.iter().map(|hand| hand.to_vec()).collect(),
            board: board.to_vec(),
            bare: vec![false; 4],
            bare_board: false,
            separate_decks: false,
        };
        let showdown = table.showdown(&hilo).unwrap();
        let highs: Vec<High> = hands.iter().map(|own| high(own, board)).collect();
        let lows: Vec<_> = hands.iter().map(|own| low(own, board)).collect();
        let best_high = highs.iter().max();
        let best_low = lows.iter().flatten().min();
        for (seat, own) in hands.iter().enumerate() {
            let wins_high = Some(&highs[seat]) == best_high;
            let wins_low = best_low.is_some() && lows[seat].as_ref() == best_low;
            assert_eq!(showdown.winners.contains(&seat), wins_high, "{table:?}");
            assert_eq!(showdown.low_winners.contains(&seat), wins_low, "{table:?}");
            for play in [&showdown.low_plays[seat], &hilo.best_low(own, board)] {
                let played = play.as_ref().map(|play| low_of_five(&play.cards).unwrap());
                assert_eq!(played, lows[seat], "{table:?}");
            }
        }
        shared_lows += usize::from(showdown.low_winners.len() > 1);
    }
    assert!(shared_lows > 10);
}

#[test]
fn there_are_56_lows_of_eight_or_better() {
    let hilo = rules("omaha-hilo");
    let low = hilo.low().unwrap();
    assert_eq!(count(low, 5), [56 * 1024, 2_598_960 - 56 * 1024]);
    assert_eq!(low.rank(&low.best(&cards("As2s3s4s5s"), &[])), Some(1));
    assert_eq!(low.rank(&low.best(&cards("8s7h6s5d4s"), &[])), Some(56));
    let strength = |text| {
        low.evaluator()
            .unwrap()
            .strength::<7>(&cards(text).try_into().unwrap())
    };
    assert_eq!(strength("As2s3s4s5sKsKd"), 56);
    assert_eq!(strength("As2s3s4s9sKs4d"), 0);
}

#[test]
fn a_game_without_a_low_has_no_low_winners() {
    let omaha = rules("omaha");
    let showdown = showdown(&omaha, "As2dKhKc vs Ah3cQsQd", "2s5s8hKdTc").unwrap();
    assert!(omaha.low().is_none() && showdown.low_winners.is_empty());
    assert_matches!(showdown.low_plays[..], [None, None]);
}

#[test]
fn straights_flushes_and_aces_spoil_a_deuce_to_seven_low() {
    let split = from_manual("split", 1);
    let low_winners = |hands| showdown(&split, hands, "").unwrap().low_winners;
    assert_eq!(low_winners("7s5d4c3h2s vs 7h6d4d3c2h"), [0]);
    assert_eq!(low_winners("6s5d4c3h2s vs 9h8d7d6c4h"), [1]);
    assert_eq!(low_winners("7s5s4s3s2s vs 9h8d7d6c4h"), [1]);
    assert!(low_winners("As5d4c3h2s vs Th5c4d3c2h").is_empty());
    // The tables take a flush to be no worse than its ranks, so they must not serve here.
    assert!(split.low().unwrap().evaluator().is_none());
}

#[test]
fn a_low_without_a_qualifier_takes_pairs() {
    let text = "based-on = 'poker'\n[low]\norder = ['two_pair', 'pair', 'high_card']";
    let split = Rules::parse("split", text).unwrap();
    let low_winners = |hands| showdown(&split, hands, "").unwrap().low_winners;
    assert_eq!(low_winners("2s2d3c4h5s vs AhKdQdJc9h"), [1]);
    assert_eq!(low_winners("2s2d3c3h5s vs KhKdQdJc9h vs QsQhAdKcJh"), [2]);
}

#[test]
fn a_slow_low_makes_the_game_slow() {
    let text = "based-on = 'poker'\n[low.category.flush]\nsame = 'colour'";
    assert!(Rules::parse("split", text).unwrap().is_slow());
    assert!(!rules("omaha-hilo").is_slow());
}

#[test]
fn the_share_of_six_cards_counts_every_holding_in_both_halves() {
    // A small deck keeps the holdings few enough to try them all.
    let text = "based-on = 'omaha-hilo'\nranks = '23456A'\nruns = ['A2345', '23456']\nlow.ranks = 'A23456'\nlow.qualifier = '65432'";
    let hilo = Rules::parse("small", text).unwrap();
    let own = cards("As2d5h5c6s6d");
    let board = cards("3s4s5d");
    let mut unseen: Vec<Card> = hilo.deck().iter().collect();
    unseen.retain(|card| !own.contains(card) && !board.contains(card));
    let own_high = high(&own, &board);
    let own_low = low(&own, &board).unwrap();
    let mut beaten = [0; 2];
    choices(&unseen, 6, &mut Vec::new(), &mut |other| {
        beaten[0] += u64::from(high(other, &board) < own_high);
        beaten[1] += u64::from(low(other, &board).is_none_or(|low| low > own_low));
    });
    for (half, beaten) in [&hilo, hilo.low().unwrap()].into_iter().zip(beaten) {
        let share = half.share_on_board(&own, &board);
        assert_eq!((share.beaten, share.total), (beaten, 5005));
    }
}

#[test]
fn omaha_seats_six_cards_but_not_seven() {
    let board = parse_cards("Ts9s7d4h4c").unwrap();
    for id in ["omaha", "omaha-hilo"] {
        let seat = |hands| Table::seat(&rules(id), &parse_hands(hands).unwrap(), &board);
        let table = seat("AsKsQsJs2d3d vs 7h7c8h8c2c2h").unwrap();
        assert_eq!(table.showdown(&rules(id)).unwrap().winners, [1]);
        let refusal = seat("AsKsQsJs2d3d5d").unwrap_err();
        assert_matches!(refusal, HandError::Size { most: 6, .. });
    }
    let six = Rules::parse("six", "based-on = 'omaha-hilo'\nhole = [6]").unwrap();
    let rng = &mut SmallRng::seed_from_u64(6);
    assert_eq!(Table::deal(&six, 7, true, rng).unwrap().hands[6].len(), 6);
    let refusal = Table::deal(&six, 8, true, rng).unwrap_err();
    assert_eq!(refusal, HandError::DeckTooSmall(7));
}
