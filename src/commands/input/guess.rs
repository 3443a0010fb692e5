//! "Solve or rank this", on a message that was written for people.

use super::Invocation;
use crate::core::cards::{TypedCards, parse_cards, parse_hands, split_board};
use crate::core::twenty_four::{Puzzle, parse_numbers};

const MOST_WORDS: usize = 60;
const LONGEST_STRETCH: usize = 300;

impl Invocation {
    /// The lookup that a message most likely wants: the longest stretch of its words that reads as hands or as numbers.
    pub fn guess(text: &str) -> Self {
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
            let (command, option) = match parse_hands(split_board(&stretch).0)
                .unwrap_or_default()
                .as_slice()
            {
                hands @ [_, _, ..] if hands.iter().all(|hand| hand.len() == hands[0].len()) => {
                    ("compare", "hands")
                }
                [TypedCards::Suited(cards)] if cards.len() + board >= 5 => ("hand", "cards"),
                _ if parse_numbers(&stretch)
                    .is_ok_and(|numbers| numbers.len() > 3 && Puzzle::new(&numbers, 0).is_ok()) =>
                {
                    ("24", "numbers")
                }
                _ => return None,
            };
            Some(Self::of(command, option, &stretch))
        };
        // With nothing found, the error of `/hand` says what was expected.
        stretches
            .find_map(lookup)
            .unwrap_or_else(|| Self::of("hand", "cards", text))
    }

    fn of(command: &str, option: &str, value: &str) -> Self {
        Self {
            path: vec![command.to_owned()],
            options: vec![(option.to_owned(), value.to_owned())],
        }
    }
}
