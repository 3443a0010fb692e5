use std::collections::{BTreeMap, BTreeSet};

use num_rational::Ratio;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use suanpai::core::Budget;
use suanpai::core::twenty_four::*;

use crate::seeded;

type Exact = Ratio<i128>;

fn puzzle(numbers: &str, target: u32) -> Puzzle {
    Puzzle::new(&parse_numbers(numbers).unwrap(), target).unwrap()
}

pub fn classic() -> impl Iterator<Item = Puzzle> {
    let hands =
        (0..13_u32.pow(4)).map(|code| [0, 1, 2, 3].map(|at| code / 13_u32.pow(at) % 13 + 1));
    hands
        .filter(|hand| hand.is_sorted())
        .map(|hand| Puzzle::new(&hand, 24).unwrap())
}

/// Every expression of every shape and order, with its value.
fn every_expression(numbers: &[u32]) -> Vec<(Exact, String)> {
    if let [number] = numbers {
        return vec![(Exact::from(i128::from(*number)), number.to_string())];
    }
    let mut all = Vec::new();
    for mask in 1..(1 << numbers.len()) - 1 {
        let side = |bit| {
            (0..numbers.len())
                .filter(|at| mask >> at & 1 == bit)
                .map(|at| numbers[at])
                .collect::<Vec<_>>()
        };
        let rights = every_expression(&side(0));
        for (a, left) in every_expression(&side(1)) {
            for (b, right) in &rights {
                let quotient = (*b != Exact::from(0)).then(|| (a / b, '/'));
                let steps = [(a + b, '+'), (a - b, '-'), (a * b, '*')]
                    .into_iter()
                    .chain(quotient);
                all.extend(steps.map(|(value, op)| (value, format!("({left}{op}{right})"))));
            }
        }
    }
    all
}

fn agrees_with_the_reference(numbers: &[u32], pick: usize) {
    let all = every_expression(numbers);
    let whole: Vec<u32> = all
        .iter()
        .filter(|(value, _)| value.is_integer())
        .filter_map(|(value, _)| u32::try_from(*value.numer()).ok())
        .collect();
    // Mostly a target that can be made, and now and then the one beside it.
    let target =
        (whole[pick % whole.len()] + u32::from(pick.is_multiple_of(4))).min(Puzzle::MAX_TARGET);
    let puzzle = Puzzle::new(numbers, target).unwrap();
    let exact_target = Exact::from(i128::from(target));
    let hits = all.iter().filter(|(value, _)| *value == exact_target);
    let expected: BTreeSet<Form> = hits
        .map(|(_, text)| puzzle.check(text).unwrap().form())
        .collect();
    for found in [puzzle.solutions(), puzzle.analyse().solutions] {
        assert_eq!(found.len(), expected.len(), "{puzzle} → {target}");
        for text in found.iter().flat_map(|expr| [expr.to_string(), expr.rpn()]) {
            assert!(
                expected.contains(&puzzle.check(&text).unwrap().form()),
                "{text}"
            );
        }
    }
    assert_eq!(
        puzzle
            .first_solution()
            .map(|expr| puzzle.check(&expr.to_string()).is_ok()),
        (!expected.is_empty()).then_some(true)
    );
    let nearest = all
        .iter()
        .map(|&(value, _)| ((value - exact_target).max(exact_target - value), value))
        .min()
        .unwrap()
        .1;
    assert_eq!(
        puzzle.nearest().value().unwrap().to_string(),
        nearest.to_string()
    );
}

fn number() -> impl Strategy<Value = u32> {
    prop_oneof![3 => 0..=4_u32, 3 => 1..=13_u32, 1 => 0..=100_u32]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn up_to_four_numbers_agree_with_the_reference(numbers in prop::collection::vec(number(), 2..=4), pick: usize) {
        agrees_with_the_reference(&numbers, pick);
    }

    /// Six numbers are too many for the reference, so the target comes from one random expression.
    #[test]
    fn six_numbers_that_can_make_a_target_are_solved(numbers in [number(), number(), number(), number(), number(), number()], steps: [(u8, u8); 5]) {
        let mut values: Vec<Exact> = numbers.iter().map(|&number| i128::from(number).into()).collect();
        for (at, op) in steps {
            let a = values.remove(usize::from(at) % values.len());
            let b = values.remove(usize::from(at / 8) % values.len());
            values.push([a + b, a - b, a * b, if b == 0.into() { a * b } else { a / b }][usize::from(op % 4)]);
        }
        if let Some(puzzle) = u32::try_from(*values[0].numer()).ok().filter(|_| values[0].is_integer()).and_then(|target| Puzzle::new(&numbers, target).ok()) {
            prop_assert!(puzzle.check(&puzzle.first_solution().unwrap().to_string()).is_ok());
            prop_assert_eq!(puzzle.solutions().len(), puzzle.analyse().solutions.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn five_numbers_agree_with_the_reference(numbers in prop::collection::vec(number(), 5), pick: usize) {
        agrees_with_the_reference(&numbers, pick);
    }
}

#[test]
fn the_classic_game_has_its_known_counts() {
    let counts: Vec<usize> = classic().map(|puzzle| puzzle.solutions().len()).collect();
    assert_eq!(
        (
            counts.len(),
            counts.iter().filter(|&&count| count > 0).count(),
            counts.iter().sum()
        ),
        (1820, 1362, 3017)
    );
}

#[test]
fn hands_that_need_fractions_or_every_tree_shape_are_solved() {
    for (numbers, target) in [
        ("3 3 8 8", 24),
        ("1 4 5 6", 24),
        ("1 8 12 12", 24),
        ("1 5 5 5", 24),
        ("1 1 1 11 13", 24),
        ("1 1 5 8", 10),
        ("25 50 75 100 3 6", 952),
    ] {
        assert!(
            puzzle(numbers, target).first_solution().is_some(),
            "{numbers}"
        );
    }
    assert_eq!(
        puzzle("3 3 8 8", 24).analyse().solutions[0].rpn(),
        "8 3 8 3 / - /"
    );
}

#[test]
fn the_largest_values_do_not_overflow() {
    for (numbers, target) in [
        ("100 100 100 100 100 100", 9999),
        ("100 99 98 97 96 95", 9973),
        ("100 99 98 97 96 95", 0),
    ] {
        let puzzle = puzzle(numbers, target);
        assert_eq!(
            puzzle.nearest().value() == Some((target as u16).into()),
            !puzzle.analyse().solutions.is_empty()
        );
    }
}

#[test]
fn solutions_are_the_same_or_apart_as_the_rules_say() {
    let cases = [
        (24, "20-(1-5)", "20+5-1", true),
        (24, "(7-3)*(9-3)", "(3-7)*(3-9)", true),
        (24, "30+(1-3)*3", "30-(3-1)*3", true),
        (24, "(2*1+4)*4", "(2+4)*4/1", true),
        (24, "3*8*(5-4)", "3/(5-4)*8", true),
        (24, "(3+0)*8", "3*8-0", true),
        (24, "4*6+7-7", "4*7*6/7", true),
        (24, "4*6+1-1", "4*6*1*1", true),
        (10, "10+2+3-5", "10*(5-3)/2", true),
        (10, "10+2*3-6", "10+2-6/3", true),
        (10, "10+1+2-3", "10*(3-2)*1", true),
        (0, "0*(3+7)", "0/7/3", true),
        (0, "(3-3)*1*2", "(1+2-3)*3", true),
        (24, "(2+2)*6", "2*2*6", false),
        (24, "(4-2)*12", "4/2*12", false),
        (24, "7*7-5*5", "(7+5)*(7-5)", false),
        (10, "10+2+3-5", "10*(2*3-5)", false),
        (10, "10+2+2-4", "10+2*2-4", false),
    ];
    for (target, a, b, same) in cases {
        let puzzle = Puzzle::new(
            &Answer::parse(a).unwrap().numbers().collect::<Vec<_>>(),
            target,
        )
        .unwrap();
        assert_eq!(
            puzzle.check(a).unwrap().form() == puzzle.check(b).unwrap().form(),
            same,
            "{a} and {b}"
        );
    }
}

#[test]
fn infix_has_only_the_brackets_that_it_needs() {
    let cases = [
        ("1+(2+3)", "1 + 2 + 3"),
        ("9-(2+3)", "9 − (2 + 3)"),
        ("2*(9/3)", "2 × 9 ÷ 3"),
        ("12/(2*3)", "12 ÷ (2 × 3)"),
        ("((2*3))+100", "2 × 3 + 100"),
        ("2*-(1-5)", "2 × (−(1 − 5))"),
    ];
    for (typed, shown) in cases {
        let numbers: Vec<u32> = Answer::parse(typed).unwrap().numbers().collect();
        let expr =
            (0..200).find_map(|target| Puzzle::new(&numbers, target).unwrap().check(typed).ok());
        assert_eq!(expr.unwrap().to_string(), shown);
    }
}

#[test]
fn difficulty_puts_well_known_hands_in_order() {
    let levels = ["1 1 3 8", "1 2 3 4", "3 3 8 8", "1 3 4 6", "1 1 1 1"]
        .map(|numbers| puzzle(numbers, 24).analyse().level());
    assert_eq!(
        levels,
        [
            Some(Level::Easy),
            Some(Level::Easy),
            Some(Level::Expert),
            Some(Level::Expert),
            None
        ]
    );
}

#[test]
fn a_hint_leads_to_the_easiest_solution() {
    let hint = Hint::towards(&puzzle("1 5 5 5", 24).analyse().solutions[0]).unwrap();
    assert_eq!(
        (hint.last, hint.side.to_string(), hint.other.to_string()),
        (Op::Mul, "5".into(), "24/5".into())
    );
}

#[test]
fn every_level_is_dealt_for_every_size_with_no_hand_twice() {
    for cards in Dealer::CARDS {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let hands = Dealer {
                cards,
                level: Some(level),
                ..Dealer::default()
            }
            .deal(5, Budget::default(), &mut SmallRng::seed_from_u64(1))
            .unwrap();
            assert_eq!(
                hands
                    .iter()
                    .map(|hand| hand.puzzle.to_string())
                    .collect::<BTreeSet<_>>()
                    .len(),
                5
            );
            assert!(hands.iter().all(|hand| hand.puzzle.numbers().len() == cards
                && hand.puzzle.analyse().level() == Some(level)));
        }
    }
}

#[test]
fn dealing_is_fair_among_the_hands_that_fit() {
    let dealer = Dealer {
        solutions: 10..=30,
        ..Dealer::default()
    };
    let rng = &mut SmallRng::seed_from_u64(2);
    let fitting = classic()
        .filter(|puzzle| puzzle.solutions().len() >= 10)
        .count();
    let mut counts = BTreeMap::new();
    for _ in 0..fitting * 60 {
        *counts
            .entry(
                dealer.deal(1, Budget::default(), rng).unwrap()[0]
                    .puzzle
                    .to_string(),
            )
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == fitting && counts.values().all(|count| (35..90).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let deal = |cards, target, work| {
        Dealer {
            cards,
            target,
            ..Dealer::default()
        }
        .deal(
            1,
            Budget { work, threads: 1 },
            &mut SmallRng::seed_from_u64(3),
        )
    };
    assert_eq!(deal(4, 9973, 1_000_000_000), Err(DealError::TooFew(0)));
    assert_eq!(deal(6, 9973, 1_000_000), Err(DealError::TooRare(0)));
    assert_eq!(deal(7, 24, 1_000_000), Err(DealError::Cards(7)));
    assert_eq!(
        deal(4, 10_000, 1_000_000),
        Err(PuzzleError::Target(10_000).into())
    );
}
