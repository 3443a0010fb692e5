//! A variant's rules in words, and what another variant would allow.

use std::collections::BTreeSet;

use super::picture::Pieces;
use super::text::{Span, body, heading, small};
use super::{Language, Line, Text, say};
use crate::call::{Call, Value};
use crate::core::twenty_four::{Look, Op, Puzzle, Rules, Unary, Variant};

const LETTERS: [&str; 4] = ["A", "J", "Q", "K"];

/// `+ − × ÷`, which Chinese has a word for.
pub fn operators(language: Language, rules: Rules) -> Text {
    let signs = signs(rules);
    if signs == self::signs(Rules::CLASSIC) {
        say!(language, "operators-basic")
    } else {
        say!(language, "operators-listed", signs = signs.join(" "))
    }
}

fn signs(rules: Rules) -> Vec<&'static str> {
    let binary = rules.operators().map(Op::symbol);
    let unary = rules.unary_operators().map(Unary::symbol);
    binary.chain(unary).collect()
}

/// "Make 24 with + − × ÷, each number once."
pub fn task(language: Language, puzzle: &Puzzle) -> Text {
    task_under(language, puzzle.rules(), puzzle.target().to_string())
}

/// The same for puzzles that each have their own target.
pub fn task_of_list(language: Language, rules: Rules) -> Text {
    task_under(language, rules, say!(language, "each-target").to_string())
}

fn task_under(language: Language, rules: Rules, target: String) -> Text {
    let id = if rules.allows_leftovers() {
        "task-with-leftovers"
    } else {
        "task"
    };
    let operators = operators(language, rules);
    say!(language, id, target = target, operators = operators)
}

/// All that a player needs to know of a variant.
pub fn rules(language: Language, variant: &Variant) -> Vec<Line> {
    let (lowest, highest) = variant.targets().into_inner();
    let task = task_under(language, variant.rules(), stretch(lowest, highest));
    let deck = deck(language, variant.deck());
    let dealt = say!(
        language,
        "variant-deals",
        count = variant.dealt(),
        deck = deck
    );
    let mut lines = vec![
        heading(language.name(variant.name())),
        body(task),
        body(dealt),
    ];
    lines.extend(notes(language, variant.rules(), variant.closest_within()));
    let play = Call::new("24").with("variant", typed(language, variant));
    let command = Span::Command(play, language);
    lines.push(small(say!(language, "variant-play", command = command)));
    lines
}

fn stretch(lowest: u32, highest: u32) -> String {
    if lowest == highest {
        lowest.to_string()
    } else {
        format!("{lowest}–{highest}")
    }
}

/// The values that a deck has, with neighbours as one stretch: `1–10, 25 and 50`.
fn deck(language: Language, deck: &[u8]) -> Text {
    let values: BTreeSet<u32> = deck.iter().copied().map(u32::from).collect();
    let values = Vec::from_iter(values);
    let stretches = values.chunk_by(|value, next| value + 1 == *next);
    language.list(stretches.map(|own| stretch(own[0], own[own.len() - 1])))
}

fn typed(language: Language, variant: &Variant) -> Value {
    Value::Text(language.id_or_name(variant.id(), variant.name()))
}

/// What else a player who knows the classic game must be told.
pub fn notes(language: Language, rules: Rules, closest_within: Option<u32>) -> Vec<Line> {
    let mut notes = Vec::new();
    if rules.letter_values() != Rules::CLASSIC.letter_values() {
        let pairs = LETTERS.into_iter().zip(rules.letter_values());
        let values = pairs.map(|(letter, value)| format!("{letter} = {value}"));
        notes.push(Text::join(values, " · "));
    }
    if !rules.allows_fractions() && rules.operators().any(|op| op == Op::Div) {
        notes.push(say!(language, "rule-exact-division"));
    }
    if let Some(within) = closest_within {
        notes.push(say!(language, "rule-closest", within = within));
    }
    notes.into_iter().map(small).collect()
}

pub fn pieces(look: Look, rules: Rules) -> Pieces {
    match look {
        Look::Cards => Pieces::Cards {
            letters: rules.letter_values(),
        },
        Look::Digits => Pieces::Digits,
        Look::Tiles => Pieces::Tiles,
    }
}

/// Under an answer that used an operator which its own rules lack.
pub fn allows_operator(language: Language, variant: &Variant) -> Line {
    let play = Call::new("24").with("variant", typed(language, variant));
    small(say!(
        language,
        "variant-allows",
        variant = language.name(variant.name()),
        command = Span::Command(play, language)
    ))
}

/// Under numbers that have no solution by their own rules.
pub fn has_solution(language: Language, variant: &Variant, puzzle: &Puzzle) -> Line {
    let mut solve = Call::new("solve").with("numbers", Value::text(puzzle.to_string()));
    let target = u32::from(puzzle.target());
    if variant.targets() != (target..=target) {
        solve = solve.with("target", Value::Integer(target.into()));
    }
    let solve = solve.with("variant", typed(language, variant));
    small(say!(
        language,
        "variant-solves",
        variant = language.name(variant.name()),
        command = Span::Command(solve, language)
    ))
}
