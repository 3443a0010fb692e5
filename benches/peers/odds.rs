//! The jobs of poker odds.
//!
//! Each side starts from the same text and ends with every starting hand's equity, as `/odds` does.
//! Nothing but the evaluators' tables is kept from one call to the next. In particular, no job
//! prepares the table of pre-flop odds that a long-running program may keep.

use std::hint::black_box;
use std::sync::Arc;

use pokers::{HandRange, exact_equity, get_card_mask};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use suanpai::core::Budget;
use suanpai::core::cards::{Card, CardSet, TypedCards, parse_cards};
use suanpai::core::hands::Rules;
use suanpai::core::odds::{Cell, Spot, parse_range, parse_ranges};

use crate::{Job, race, rng};

pub const JOBS: &[Job] = &[
    ("odds2", |name| against_peer(name, &hands(2, 40))),
    ("odds3", |name| against_peer(name, &hands(3, 40))),
    ("odds6", |name| against_peer(name, &hands(6, 40))),
    ("range-turn", |name| {
        against_peer(name, &ranges(&[15.0, 30.0], 4, 40))
    }),
    ("range-flop", |name| {
        against_peer(name, &ranges(&[15.0, 30.0], 3, 12))
    }),
    ("range-flop-random", |name| {
        against_peer(name, &random_hands(6))
    }),
    ("range-preflop", before_the_flop),
    ("range3-flop", |name| {
        against_peer(name, &ranges(&[10.0, 15.0, 30.0], 3, 1))
    }),
];

/// The two sides add in different orders.
const TOLERANCE: f64 = 1e-9;

/// What a user types.
struct Question {
    players: Vec<String>,
    board: String,
}

fn poker() -> Rules {
    Rules::built_in("poker").expect("built in")
}

fn dealt(size: usize, rng: &mut SmallRng) -> Vec<String> {
    let mut deck: Vec<Card> = CardSet::DECK.iter().collect();
    let (cards, _) = deck.partial_shuffle(rng, size);
    cards.iter().map(Card::to_string).collect()
}

/// Known hands before the flop.
fn hands(players: usize, count: usize) -> Vec<Question> {
    let rng = &mut rng();
    let question = |_| Question {
        players: dealt(2 * players, rng)
            .chunks(2)
            .map(<[_]>::concat)
            .collect(),
        board: String::new(),
    };
    (0..count).map(question).collect()
}

/// Ranges within a point of these percentages, written out because the peer reads no percentage.
fn ranges(percentages: &[f64], board: usize, count: usize) -> Vec<Question> {
    let poker = poker();
    let rng = &mut rng();
    let mut questions = Vec::new();
    for _ in 0..count {
        let mut players = Vec::new();
        for percentage in percentages {
            let text = format!("{:.1}%", percentage + rng.random_range(-1.0..1.0));
            let grid = parse_range(&text, &poker).expect("a percentage").grid();
            let cells = Cell::all().filter(|cell| grid[cell.row][cell.column] > 0.0);
            let names: Vec<String> = cells.map(|cell| cell.to_string()).collect();
            players.push(names.join(","));
        }
        let board = dealt(board, rng).concat();
        questions.push(Question { players, board });
    }
    questions
}

/// `random` against `random` on flops.
fn random_hands(count: usize) -> Vec<Question> {
    let rng = &mut rng();
    let question = |_| Question {
        players: vec!["random".to_owned(); 2],
        board: dealt(3, rng).concat(),
    };
    (0..count).map(question).collect()
}

fn against_peer(name: &str, questions: &[Question]) {
    check(questions);
    time(name, questions, questions, questions.len());
}

/// The peer takes minutes for two ranges before the flop, so 100 of its heads-up jobs stand in for
/// each. The two sides are held against each other on narrow ranges.
fn before_the_flop(name: &str) {
    let narrow = Question {
        players: vec!["QQ+,AKs".to_owned(), "JJ,AQs,76s".to_owned()],
        board: String::new(),
    };
    check(&[narrow]);
    let count = 3;
    time(
        name,
        &ranges(&[15.0, 30.0], 0, count),
        &hands(2, 100 * count),
        count,
    );
}

fn check(questions: &[Question]) {
    let poker = poker();
    for question in questions {
        for (ours, peer) in ours(&poker, question).into_iter().zip(peer(question)) {
            assert!(
                (ours - peer).abs() < TOLERANCE,
                "{ours} is not {peer} for {:?} on {}",
                question.players,
                question.board
            );
        }
    }
}

fn time(name: &str, for_us: &[Question], for_peer: &[Question], items: usize) {
    let poker = poker();
    let our_side = || {
        for question in for_us {
            black_box(ours(&poker, question));
        }
    };
    let peer_side = || {
        for question in for_peer {
            black_box(peer(question));
        }
    };
    race(name, items, Box::new(our_side), vec![Box::new(peer_side)]);
}

fn ours(poker: &Rules, question: &Question) -> Vec<f64> {
    let ranges = parse_ranges(&question.players.join(" vs "), poker).expect("ranges");
    let Ok(TypedCards::Suited(board)) = parse_cards(&question.board) else {
        panic!("{} is no board", question.board);
    };
    let spot = Spot::new(poker, ranges, &board, &[]).expect("a legal spot");
    black_box(spot.work());
    let odds = black_box(spot.odds(Budget::default(), &mut rng())).expect("odds");
    assert!(odds.margin.is_none(), "the odds are not exact");
    odds.players.iter().map(|player| player.equity).collect()
}

fn peer(question: &Question) -> Vec<f64> {
    let ranges = HandRange::from_strings(question.players.clone());
    let board = get_card_mask(&question.board);
    let results = exact_equity(&ranges, board, 0, 1, Arc::default(), |_| {});
    results.expect("a legal spot").equities
}
