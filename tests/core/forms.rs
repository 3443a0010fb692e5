//! The canonical form, held to the manual's rules for distinct solutions.

use std::collections::{BTreeSet, HashMap};

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use suanpai::core::twenty_four::{Answer, Form, Puzzle};

use crate::flatten::{cancels_in_several_ways, divides_part_by_itself};
use crate::rewrite::Tree;
use crate::solver::classic;

fn form(puzzle: &Puzzle, tree: &Tree) -> Form {
    puzzle.check(&tree.to_string()).unwrap().form()
}

fn with_target(puzzle: &Puzzle, target: u32) -> Puzzle {
    let numbers: Vec<u32> = puzzle.numbers().iter().map(|&own| own.into()).collect();
    Puzzle::new(&numbers, target).unwrap()
}

/// Walks from each solution by random rules of the manual. No step may change the form, and every
/// form on the way must be listed.
fn rules_keep_the_form(puzzle: &Puzzle, steps: usize, rng: &mut SmallRng) {
    let solutions = puzzle.solutions();
    let listed: BTreeSet<Form> = solutions.iter().map(|expr| expr.form()).collect();
    for solution in solutions {
        let mut tree = Tree::from_rpn(&solution.rpn());
        for _ in 0..steps {
            let mut by_rule = tree.rewrites().to_vec();
            by_rule.retain(|trees| !trees.is_empty());
            let Some(next) = by_rule.choose(rng).and_then(|trees| trees.choose(rng)) else {
                break;
            };
            let next_form = form(puzzle, next);
            assert!(listed.contains(&next_form), "{next} is not listed");
            assert!(
                next_form == form(puzzle, &tree)
                    || cancels_in_several_ways(&tree)
                    || cancels_in_several_ways(next),
                "{tree} and {next} are apart"
            );
            tree = next.clone();
        }
    }
}

/// Gives each tree the number of its class. The rules lead from a tree to all the others of its
/// class.
fn classes(trees: &[Tree]) -> Vec<usize> {
    let index_of: HashMap<String, usize> = trees.iter().map(Tree::to_string).zip(0..).collect();
    let mut parents: Vec<usize> = (0..trees.len()).collect();
    let root = |parents: &[usize], mut index: usize| {
        while parents[index] != index {
            index = parents[index];
        }
        index
    };
    for (index, tree) in trees.iter().enumerate() {
        for next in tree.rewrites().iter().flatten() {
            let own = root(&parents, index);
            let other = root(&parents, index_of[&next.to_string()]);
            parents[own.max(other)] = own.min(other);
        }
    }
    (0..trees.len())
        .map(|index| root(&parents, index))
        .collect()
}

/// Two solutions may share a form only if the manual's rules lead from one to the other.
fn only_rules_join_forms(puzzle: &Puzzle) {
    let mut trees = Tree::all(puzzle.numbers());
    trees.retain(|tree| tree.value == i64::from(puzzle.target()).into());
    trees.sort_by_cached_key(Tree::to_string);
    trees.dedup_by_key(|tree| tree.to_string());
    let mut first_with_form = HashMap::new();
    for (tree, class) in trees.iter().zip(classes(&trees)) {
        let (first, first_class) = *first_with_form
            .entry(form(puzzle, tree))
            .or_insert((tree, class));
        assert!(
            class == first_class || divides_part_by_itself(tree),
            "{tree} and {first} are one"
        );
    }
}

fn random_puzzle(count: usize, target: u32, rng: &mut SmallRng) -> Puzzle {
    // Small numbers cancel most often.
    let largest = *[4, 7, 13].choose(rng).unwrap();
    let numbers: Vec<u32> = (0..count).map(|_| rng.random_range(0..=largest)).collect();
    Puzzle::new(&numbers, target).unwrap()
}

#[test]
fn the_rules_keep_the_form_of_every_classic_hand() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for puzzle in classic() {
        for target in [1, rng.random_range(0..=13)] {
            rules_keep_the_form(&with_target(&puzzle, target), 5, rng);
        }
    }
}

#[test]
fn the_rules_keep_the_form_for_every_small_target() {
    let rng = &mut SmallRng::seed_from_u64(2);
    for target in 0..=13 {
        for (count, puzzles) in [(3, 20), (4, 40), (5, 12), (6, 1)] {
            for _ in 0..puzzles {
                rules_keep_the_form(&random_puzzle(count, target, rng), 10, rng);
            }
        }
    }
}

/// The target 0 is left out, as all its ways to multiply or divide a zero are one solution.
#[test]
fn solutions_that_no_rule_joins_stay_apart() {
    let rng = &mut SmallRng::seed_from_u64(3);
    let hands: Vec<Puzzle> = classic().collect();
    for target in (1..=13).chain([1; 7]) {
        for hand in hands.sample(rng, 3) {
            only_rules_join_forms(&with_target(hand, target));
        }
    }
    only_rules_join_forms(&Puzzle::new(&[1, 1, 2, 2], 1).unwrap());
}

#[test]
#[ignore = "it takes every classic hand to every small target: run it with --release"]
fn the_form_is_held_to_the_rules_everywhere() {
    let rng = &mut SmallRng::seed_from_u64(4);
    for hand in classic() {
        for target in 0..=13 {
            let puzzle = with_target(&hand, target);
            rules_keep_the_form(&puzzle, 30, rng);
            if target > 0 {
                only_rules_join_forms(&puzzle);
            }
        }
    }
}

#[test]
fn a_core_that_equals_one_trades_places_with_an_idle_part() {
    let puzzle = Puzzle::new(&[12, 13, 13, 13], 1).unwrap();
    assert_eq!(puzzle.solutions().len(), 5);
    assert_eq!(puzzle.analyse().solutions.len(), 5);
}

#[test]
fn hard_cases_are_the_same_or_apart_as_the_manual_says() {
    for (target, one, other, are_same) in [
        (1, "13-12+13-13", "(13-12)*13/13", true),
        (1, "1+2+3-5", "1*(5-3)/2", true),
        (1, "3-2*(7-6)", "7-6*(3-2)", true),
        (1, "5/5+7-7", "7/7+5-5", true),
        (1, "5-4+(3-3)*1", "1+(3-3)*5*4", true),
        (1, "(4+9)/(4+9)", "(9-4)/(9-4)", true),
        (1, "1/(7*(1-6/7))", "1*7*(1-6/7)", true),
        (8, "8+1-7/7", "8*1*7/7", true),
        (9, "9+2*3-2*3", "9*(2*3)/(2*3)", true),
        (9, "9+(3-2)-(3-2)", "9*(3-2)/(3-2)", true),
        (2, "2+6*(2-5+3)", "2-6*(2-5+3)", true),
        (1, "(5-3)/2", "5/(2+3)", false),
        (1, "(2-1)*(4-3)", "1*(2+3-4)", false),
        (1, "1/2+1/2", "2*(1-1/2)", false),
        (1, "7/7+2+2-4", "7/7+2*2-4", false),
        (1, "5-4+(3-3)*6", "6-5+(3-3)*4", false),
        (6, "(5+1)*(5-4)", "5+1*(5-4)", false),
    ] {
        let numbers: Vec<u32> = Answer::parse(one).unwrap().numbers().collect();
        let puzzle = Puzzle::new(&numbers, target).unwrap();
        let form = |text| puzzle.check(text).unwrap().form();
        assert_eq!(form(one) == form(other), are_same, "{one} and {other}");
    }
}
