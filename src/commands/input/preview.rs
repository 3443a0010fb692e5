//! Autocomplete: names to pick from, or how the text typed so far is being read.

use std::sync::LazyLock;

use crate::app::App;
use crate::commands::shared::lookup;
use crate::core::cards::{TypedCards, split_board};
use crate::core::odds::{Range, parse_ranges};
use crate::core::twenty_four::parse_numbers;
use crate::error::{Error, Result};
use crate::views::{Language, errors, markup};

/// Discord's limits on suggestions, and on the characters of one.
pub const MOST_SUGGESTIONS: usize = 25;
const LONGEST: usize = 100;

/// The options that have suggestions.
pub const OPTIONS: [&str; 6] = ["numbers", "cards", "hands", "board", "dead", "zone"];

static ZONES: LazyLock<Vec<String>> = LazyLock::new(|| {
    jiff::tz::db()
        .available()
        .map(|name| name.to_string())
        .collect()
});

/// Labels and values for an option as typed so far.
pub fn suggestions(
    app: &App,
    language: Language,
    command: &str,
    option: &str,
    typed: &str,
) -> Vec<(String, String)> {
    match option {
        "zone" => matching(ZONES.iter().map(String::as_str), typed),
        "rules" => matching(app.config.rules.iter().map(|rules| rules.id()), typed),
        _ if typed.trim().is_empty() || typed.chars().count() > LONGEST => Vec::new(),
        _ => {
            let label = reading(app, command, option, typed)
                .unwrap_or_else(|error| errors::message(language, &error).replace('`', ""));
            vec![(
                label
                    .lines()
                    .next()
                    .unwrap_or(typed)
                    .chars()
                    .take(LONGEST)
                    .collect(),
                typed.to_owned(),
            )]
        }
    }
}

fn matching<'a>(names: impl Iterator<Item = &'a str>, typed: &str) -> Vec<(String, String)> {
    let wanted = typed.trim().to_lowercase().replace(' ', "_");
    let found = names
        .filter(|name| name.to_lowercase().contains(&wanted))
        .take(MOST_SUGGESTIONS);
    found
        .map(|name| (name.to_owned(), name.to_owned()))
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
        return Ok(format!(
            "{} Board {}",
            reading(app, command, option, hands)?,
            shown(&lookup::cards(board)?)
        ));
    }
    Ok(match (command, option) {
        (_, "numbers") => {
            let numbers =
                parse_numbers(typed).map_err(|error| Error::Numbers(typed.to_owned(), error))?;
            numbers
                .iter()
                .map(u32::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        }
        (_, "hands") if lookup::hands(typed).is_err() => {
            let rules = app
                .config
                .rules
                .iter()
                .find(|rules| rules.hole() == [2] && rules.deck().len() == 52)
                .unwrap_or(&app.config.rules[0]);
            let label = |range| {
                if let Range::OneOf { label, .. } = range {
                    label
                } else {
                    "random".to_owned()
                }
            };
            let ranges = parse_ranges(typed, rules)
                .map_err(|error| Error::Odds(rules.clone(), typed.to_owned(), error))?;
            ranges
                .into_iter()
                .map(label)
                .collect::<Vec<_>>()
                .join(" vs ")
        }
        ("odds", "hands") if typed.contains([',', '，']) => typed.to_owned(),
        (_, "hands") => lookup::hands(typed)?
            .iter()
            .map(shown)
            .collect::<Vec<_>>()
            .join(" vs "),
        _ => shown(&lookup::cards(typed)?),
    })
}
