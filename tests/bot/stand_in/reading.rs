//! What people read in the bot's messages.

use std::sync::LazyLock;

use serde_json::Value;
use suanpai::core::twenty_four::{Puzzle, Rules, Variant, parse_numbers};
use suanpai::ids::GameId;

use super::Message;

impl Message {
    pub fn text(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.text().contains(words),
            "{words:?} is not in {:?}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn says_privately(&self, words: &str) -> &Self {
        assert!(self.private, "this is public: {:?}", self.text());
        self.says(words)
    }

    #[track_caller]
    pub fn says_publicly(&self, words: &str) -> &Self {
        assert!(!self.private, "this is private: {:?}", self.text());
        self.says(words)
    }

    pub fn buttons(&self) -> Vec<&Value> {
        self.body["components"]
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row["components"].as_array().unwrap())
            .collect()
    }

    /// The game that its buttons belong to.
    pub fn game(&self) -> GameId {
        let id = self.buttons()[0]["custom_id"].as_str().unwrap();
        GameId(id.split(':').nth(1).unwrap().parse().unwrap())
    }

    /// The puzzle in the first code span, under the variant that the message names.
    #[track_caller]
    pub fn puzzle(&self) -> Puzzle {
        static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
            Variant::built_in_ids()
                .filter_map(Variant::built_in)
                .collect()
        });

        let text = self.text();
        let numbers = text
            .split('`')
            .nth(1)
            .and_then(|span| parse_numbers(span).ok());
        let numbers = numbers.unwrap_or_else(|| panic!("no puzzle in {text:?}"));
        let after_arrow = text.split_once("→ ").map_or("24", |(_, rest)| rest);
        let target = after_arrow
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap();
        let is_named =
            |variant: &&Variant| text.contains(&format!("· {}", variant.name().get("en")));
        let rules = VARIANTS
            .iter()
            .find(is_named)
            .map_or(Rules::CLASSIC, Variant::rules);
        Puzzle::with_rules(&numbers, target, rules).unwrap()
    }

    #[track_caller]
    pub fn right(&self) -> String {
        self.puzzle()
            .first_solution()
            .map_or_else(|| "no solution".to_owned(), |expr| expr.to_string())
    }

    /// It uses the puzzle's numbers, and is negative.
    pub fn wrong(&self) -> String {
        format!("-{}", self.puzzle().to_string().replace(' ', "-"))
    }
}
