//! Reading text before there is a command: for autocomplete, and for "Solve or rank this".

use super::{App, Invocation, lookup};
use crate::core::cards::{TypedCards, parse_cards, parse_hands, split_board};
use crate::core::odds::{Range, parse_ranges};
use crate::core::twenty_four::{Puzzle, parse_numbers};
use crate::error::{Error, Result};
use crate::views::{Language, errors, markup};

/// Discord's limits on suggestions, and on the characters of one.
pub const MOST_SUGGESTIONS: usize = 25;
const LONGEST: usize = 100;

/// The options that have suggestions.
pub const OPTIONS: [&str; 6] = ["numbers", "cards", "hands", "board", "dead", "zone"];

/// Labels and values for an option as typed so far.
pub fn suggestions(app: &App, language: Language, command: &str, option: &str, typed: &str) -> Vec<(String, String)> {
    let wanted = typed.trim().to_lowercase().replace(' ', "_");
    let names: Vec<String> = match option {
        "zone" => jiff::tz::db().available().map(|name| name.to_string()).collect(),
        "rules" => app.config.rules.iter().map(|rules| rules.id().to_owned()).collect(),
        _ if wanted.is_empty() || typed.chars().count() > LONGEST => return Vec::new(),
        _ => {
            let label = reading(app, command, option, typed)
                .unwrap_or_else(|error| errors::message(language, &error).replace('`', ""));
            return vec![(label.lines().next().unwrap_or(typed).chars().take(LONGEST).collect(), typed.to_owned())];
        }
    };
    names
        .into_iter()
        .filter(|name| name.to_lowercase().contains(&wanted))
        .take(MOST_SUGGESTIONS)
        .map(|name| (name.clone(), name))
        .collect()
}

/// The text as it was understood. It can itself be read back, since Discord sends the label if the user edits on.
fn reading(app: &App, command: &str, option: &str, typed: &str) -> Result<String> {
    let shown = |cards: &TypedCards| match cards {
        TypedCards::Suited(cards) => markup::cards(cards),
        TypedCards::Bare(_) => lookup::spelled(cards),
    };
    if let (hands, board) = split_board(typed)
        && !board.is_empty()
        && !hands.trim().is_empty()
    {
        return Ok(format!("{} Board {}", reading(app, command, option, hands)?, shown(&lookup::cards(board)?)));
    }
    Ok(match (command, option) {
        (_, "numbers") => {
            let numbers = parse_numbers(typed).map_err(|error| Error::Numbers(typed.to_owned(), error))?;
            numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
        }
        (_, "hands") if lookup::hands(typed).is_err() => {
            let rules = app
                .config
                .rules
                .iter()
                .find(|rules| rules.hole() == [2] && rules.deck().len() == 52)
                .unwrap_or(&app.config.rules[0]);
            let label = |range| if let Range::OneOf { label, .. } = range { label } else { "random".to_owned() };
            let ranges =
                parse_ranges(typed, rules).map_err(|error| Error::Odds(rules.clone(), typed.to_owned(), error))?;
            ranges.into_iter().map(label).collect::<Vec<_>>().join(" vs ")
        }
        ("odds", "hands") if typed.contains([',', '，']) => typed.to_owned(),
        (_, "hands") => lookup::hands(typed)?.iter().map(shown).collect::<Vec<_>>().join(" vs "),
        _ => shown(&lookup::cards(typed)?),
    })
}

/// The lookup that a message most likely wants: the longest stretch of its words that reads as hands or as numbers.
pub fn guess(text: &str) -> Invocation {
    const MOST_WORDS: usize = 60;
    const LONGEST_STRETCH: usize = 300;
    let words: Vec<&str> = text
        .split([' ', '\n', '?', '？', '!', '！', '。', '：'])
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .collect();
    let mut stretches = (1..=words.len())
        .rev()
        .flat_map(|length| words.windows(length))
        .map(|stretch| stretch.join(" "))
        .filter(|stretch| stretch.len() <= LONGEST_STRETCH);
    let lookup = |stretch: String| {
        let board = parse_cards(split_board(&stretch).1).ok()?.len();
        let (command, option) = match parse_hands(split_board(&stretch).0).unwrap_or_default().as_slice() {
            hands @ [_, _, ..] if hands.iter().all(|hand| hand.len() == hands[0].len()) => ("compare", "hands"),
            [TypedCards::Suited(cards)] if cards.len() + board >= 5 => ("hand", "cards"),
            _ if parse_numbers(&stretch).is_ok_and(|numbers| numbers.len() > 3 && Puzzle::new(&numbers, 0).is_ok()) => {
                ("24", "numbers")
            }
            _ => return None,
        };
        Some(Invocation::of(command, option, &stretch))
    };
    // With nothing found, the error of `/hand` says what was expected.
    stretches.find_map(lookup).unwrap_or_else(|| Invocation::of("hand", "cards", text))
}
