//! The Markdown that replies use: `###` headings, `-#` small print, bold, code spans, spoilers, mentions and timestamps.

use std::fmt::Display;

use crate::core::Place;
use crate::core::cards::Card;
use crate::games::{Id, Millis};

/// The most characters of a user's text that are shown back.
const ECHO: usize = 48;

pub fn heading(text: impl AsRef<str>) -> String {
    format!("### {}", text.as_ref())
}

pub fn small(text: impl AsRef<str>) -> String {
    format!("-# {}", text.as_ref())
}

pub fn player(id: Id) -> String {
    if id == Id::NONE {
        "?".to_owned()
    } else {
        format!("<@{id}>")
    }
}

pub fn channel(id: Id) -> String {
    format!("<#{id}>")
}

pub fn role(id: Id) -> String {
    format!("<@&{id}>")
}

/// A time that each reader's Discord keeps up to date: "in 2 minutes".
pub fn relative(moment: Millis) -> String {
    format!("<t:{}:R>", moment / 1000)
}

pub fn cards(cards: &[Card]) -> String {
    cards
        .iter()
        .map(|card| format!("{card:#}"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A medal for the first three places, and a number for the rest.
pub fn place(place: i64) -> String {
    ["🥇", "🥈", "🥉"]
        .get(place as usize - 1)
        .map_or_else(|| format!("**{place}.**"), |&medal| medal.to_owned())
}

pub fn equation(expression: impl Display, value: impl Display) -> String {
    format!("**{expression} = {value}**")
}

/// A gain or a loss.
pub fn signed(change: i64) -> String {
    format!("{change:+}").replace('-', "−")
}

/// A share as a percentage, which is 0% or 100% only when it is exactly that.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        ..=0.0 => "0%".to_owned(),
        ..0.005 => "<0.01%".to_owned(),
        ..99.995 => format!("{:.2}%", share * 100.0),
        ..99.999_999_999 => ">99.99%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// A user's text in a code span, where it can neither ping nor format.
pub fn quote(text: &str) -> String {
    let tame = |c: char| match c {
        '`' => '\'',
        // Controls would break the line or steer a terminal, and direction overrides would reverse what follows.
        _ if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') => {
            ' '
        }
        _ => c,
    };
    let shown: String = text
        .chars()
        .take(ECHO)
        .map(tame)
        .chain(text.chars().nth(ECHO).map(|_| '…'))
        .collect();
    format!("`{}`", if shown.trim().is_empty() { " " } else { &shown })
}

/// The text around a place, with that character marked.
pub fn point(text: &str, place: Place) -> String {
    let start = place.index.saturating_sub(ECHO / 2);
    let before = (start > 0)
        .then_some('…')
        .into_iter()
        .chain(text.chars().take(place.index).skip(start));
    quote(
        &before
            .chain(['›', place.found, '‹'])
            .chain(text.chars().skip(place.index + 1))
            .collect::<String>(),
    )
}

/// A host's own text, such as a name from a rule file, as plain text.
pub fn escape(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            "\\*_~`|<>[]@"
                .contains(c)
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}
