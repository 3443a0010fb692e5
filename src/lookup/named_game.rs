//! The game that a question names: `flush or straight in short deck?`, or `在大老二裡，葫蘆和順子哪個大`.

use std::cmp::Reverse;

use super::question::{PUNCTUATION, after_any, before_any, without_question_mark};
use crate::config::Config;
use crate::options::RulesName;
use crate::views::Language;

const BEFORE_NAME: &[&str] = &["in ", "在", "玩"];
const AFTER_NAME: &[&str] = &["裡面", "里面", "裡", "里", "中", "的"];
/// These leave open whose Big Two is meant.
const BIG_TWO: [&str; 2] = ["big two", "big 2"];
/// What else people call the built-in rule sets, and their ids.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("鋤大d", "bigtwo-hk"),
    ("锄大d", "bigtwo-hk"),
    ("hold'em", "poker"),
    ("holdem", "poker"),
    ("德州撲克", "poker"),
    ("德州扑克", "poker"),
];

#[derive(Clone)]
pub enum NamedGame {
    Rules(RulesName),
    BigTwo,
}

/// The game that a question begins or ends with, and the rest of the question.
pub fn split_off<'a>(text: &'a str, config: &Config) -> Option<(NamedGame, &'a str)> {
    let text = text.trim();
    let opened = after_any(text, BEFORE_NAME).unwrap_or(text);
    let unasked = without_question_mark(text);
    let rest_after = |name: &str| {
        let rest = after_any(opened, &[name])?;
        Some(after_any(rest, AFTER_NAME).unwrap_or(rest))
    };
    let rest_before = |name: &str| before_any(before_any(unasked, &[name])?, &[" in "]);
    names(config).into_iter().find_map(|(name, game)| {
        let rest = rest_after(&name).or_else(|| rest_before(&name))?;
        Some((game, rest.trim_matches(PUNCTUATION)))
    })
}

/// Every name of a game, the longest first, so that Omaha hi-lo is not taken for Omaha.
fn names(config: &Config) -> Vec<(String, NamedGame)> {
    let mut names = Vec::from(BIG_TWO.map(|name| (name.to_owned(), NamedGame::BigTwo)));
    for (name, id) in OTHER_NAMES {
        names.push((name.to_owned(), NamedGame::Rules(RulesName(id.to_owned()))));
    }
    for rules in &config.rule_sets {
        let game = NamedGame::Rules(RulesName(rules.id().to_owned()));
        for language in Language::all() {
            let name = language.name(rules.name());
            // People say 大老二 for 大老二（台灣）.
            if let Some((short, _)) = name.split_once('（') {
                names.push((short.to_owned(), game.clone()));
            }
            names.push((name.to_string(), game.clone()));
        }
    }
    names.sort_by_key(|(name, _)| Reverse(name.len()));
    names
}
