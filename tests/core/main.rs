//! The core, held against known counts and against slow, obvious references.

mod answers;
mod cards;
mod categories;
mod counts;
mod flatten;
mod forms;
mod histories;
mod history_samples;
mod house;
mod misreads;
mod odds;
mod omaha;
mod own_variants;
mod rewrite;
mod rules;
mod shedding;
mod showdowns;
mod solver;
mod study;
mod variant_answers;
mod variant_files;
mod variants;
mod working;

use proptest::test_runner::{Config, RngSeed};
use suanpai::core::cards::{Card, TypedCards, parse_cards};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..Config::default()
    }
}

fn cards(text: &str) -> Vec<Card> {
    match parse_cards(text).unwrap() {
        TypedCards::Suited(cards) => cards,
        bare => panic!("{bare:?}"),
    }
}

/// Visits every choice of `size` of the items.
fn choices<T: Copy>(items: &[T], size: usize, chosen: &mut Vec<T>, visit: &mut impl FnMut(&[T])) {
    if size == 0 {
        return visit(chosen);
    }
    for (index, &item) in items.iter().enumerate() {
        chosen.push(item);
        choices(&items[index + 1..], size - 1, chosen, visit);
        chosen.pop();
    }
}
