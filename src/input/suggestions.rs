//! Autocomplete: names to pick from, or how the text typed so far is being read.
//!
//! After an edit or a paste, Discord sends a suggestion's label in place of its value. So a label always means just what
//! was typed, and text that cannot be read, or whose reading is too long, gets no suggestion.

use std::sync::Arc;

use crate::call::Call;
use crate::commands::Declaration;
use crate::config::Config;
use crate::core::cards::TypedCards;
use crate::core::hands::Rules;
use crate::core::odds::{Range, parse_range, parse_ranges};
use crate::games::zones::{self, Named};
use crate::lookup::dispute::{Dispute, Sides};
use crate::lookup::named_game::{self, NamedGame};
use crate::options::{Content, Kind, RulesName};
use crate::views::{Language, Text, text};
use crate::{lookup, variants};

/// Discord's limit on suggestions, and on choices.
pub const MOST_SUGGESTIONS: usize = 25;
/// Discord's limit on the characters of one.
const LONGEST: usize = 100;

pub struct Suggestion {
    pub label: String,
    pub value: String,
}

pub fn has_suggestions(content: Content) -> bool {
    !matches!(
        content,
        Content::Expression | Content::History | Content::Other
    )
}

/// What to offer for an option as typed so far. `call` has the command, and its other options.
pub fn suggest(config: &Config, call: Call, option: &str, typed: &str) -> Vec<Suggestion> {
    let options = Declaration::find(&call.command)
        .map(Declaration::options)
        .unwrap_or_default();
    let declared = options.into_iter().find(|declared| declared.name == option);
    let Some(Kind::Text(content)) = declared.map(|declared| declared.kind) else {
        return Vec::new();
    };
    match content {
        Content::Zone => zones::matching(typed)
            .take(MOST_SUGGESTIONS)
            .map(zone)
            .collect(),
        Content::Rules => matching(config.rule_sets.iter().map(|rules| rules.id()), typed),
        Content::Variant => matching(config.variants.iter().map(|variant| variant.id()), typed),
        Content::Topic => matching(config.topics().map(|(id, _)| id), typed),
        _ if typed.trim().is_empty() || typed.chars().count() > LONGEST => Vec::new(),
        _ => {
            let label = reading(config, call, content, typed);
            let label = label.filter(|label| (1..=LONGEST).contains(&label.chars().count()));
            let value = typed.to_owned();
            Vec::from_iter(label.map(|label| Suggestion { label, value }))
        }
    }
}

fn zone(Named { name, zone }: Named) -> Suggestion {
    let label = if name == zone {
        name
    } else {
        format!("{name} · {zone}")
    };
    Suggestion { label, value: zone }
}

fn matching<'a>(names: impl Iterator<Item = &'a str>, typed: &str) -> Vec<Suggestion> {
    let wanted = typed.trim().to_lowercase().replace(' ', "_");
    let found = names.filter(|name| name.to_lowercase().contains(&wanted));
    let suggestion = |name: &str| Suggestion {
        label: name.to_owned(),
        value: name.to_owned(),
    };
    found.take(MOST_SUGGESTIONS).map(suggestion).collect()
}

/// The text as the command's own reader understands it.
fn reading(config: &Config, mut call: Call, content: Content, typed: &str) -> Option<String> {
    if content == Content::Numbers {
        return numbers(config, call, typed);
    }
    let named_rules = match call.take("rules") {
        Some(name) => Some(config.rules_named(&name.to_string())?),
        None => None,
    };
    if content == Content::Hands {
        return dispute(config, named_rules, typed);
    }
    let rules = named_rules.unwrap_or_else(|| lookup::rules_for_ranges(config).clone());
    let (text, board) = lookup::hands_and_board(typed, None).ok()?;
    let own = match content {
        Content::Ranges => ranges(&parse_ranges(text, &rules).ok()?),
        Content::OneRange => parse_range(text, &rules).ok()?.label().to_owned(),
        _ => shown(&lookup::cards(text).ok()?),
    };
    Some(with_board(own, &board))
}

fn dispute(config: &Config, named_rules: Option<Arc<Rules>>, typed: &str) -> Option<String> {
    let named_game = named_game::split_off(typed, config).filter(|_| named_rules.is_none());
    let (game, rules, question) = match named_game {
        Some((game, question)) => {
            let (name, rules) = name_and_rules(config, game)?;
            (format!("{name}: "), rules, question)
        }
        None => {
            let usual = || lookup::rules_for_ranges(config).clone();
            (String::new(), named_rules.unwrap_or_else(usual), typed)
        }
    };
    let Dispute { sides, board, .. } = Dispute::read(question, None, &rules, config).ok()?;
    let sides = match sides {
        Sides::Hands(hands) => Text::join(hands.iter().map(shown), " vs ").to_string(),
        Sides::Ranges(read) => ranges(&read),
        Sides::Categories(_) => return Some(typed.to_owned()),
    };
    Some(with_board(format!("{game}{sides}"), &board))
}

/// A name that is read as the same game, and rules by which to read its cards.
fn name_and_rules(config: &Config, game: NamedGame) -> Option<(String, Arc<Rules>)> {
    let english = Language::default();
    match game {
        NamedGame::Rules(RulesName(id)) => {
            let rules = config.rules_named(&id)?;
            Some((english.name(rules.name()), rules))
        }
        NamedGame::BigTwo => {
            let RulesName(id) = lookup::usual_big_two(english);
            Some(("Big Two".to_owned(), config.rules_named(&id)?))
        }
    }
}

fn numbers(config: &Config, mut call: Call, typed: &str) -> Option<String> {
    let variant = match call.take("variant") {
        Some(name) => config.variant_named(&name.to_string())?,
        None => config.classic().clone(),
    };
    let (numbers, target) = variants::read_numbers(&variant, typed).ok()?;
    let numbers = Text::join(numbers.iter().map(u32::to_string), " ");
    Some(match target {
        Some(target) => format!("{numbers} → {target}"),
        None => numbers.to_string(),
    })
}

fn ranges(ranges: &[Range]) -> String {
    Text::join(ranges.iter().map(Range::label), " vs ").to_string()
}

fn with_board(own: String, board: &TypedCards) -> String {
    match board {
        _ if board.is_empty() => own,
        _ if own.is_empty() => format!("Board {}", shown(board)),
        _ => format!("{own} Board {}", shown(board)),
    }
}

fn shown(cards: &TypedCards) -> String {
    match cards {
        TypedCards::Suited(cards) => text::cards(cards).to_string(),
        TypedCards::Bare(_) => lookup::spelled(cards),
    }
}
