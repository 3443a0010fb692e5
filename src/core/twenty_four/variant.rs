use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::numbers::{Pieces, read_numbers};
use super::{NumbersError, Rules};
use crate::core::hands::Names;

/// A game of the 24 family, as a file describes it.
///
/// ```
/// use suanpai::core::twenty_four::{Puzzle, Variant};
/// let make10 = Variant::built_in("make10").unwrap();
/// let digits = make10.parse_numbers("1158")?;
/// let puzzle = Puzzle::with_rules(&digits, *make10.targets().start(), make10.rules())?;
/// assert_eq!(puzzle.solutions()[0].to_string(), "8 ÷ (1 − 1 ÷ 5)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Variant {
    pub(super) id: String,
    pub(super) name: Names,
    pub(super) look: Look,
    pub(super) deck: Vec<u8>,
    pub(super) dealt: usize,
    pub(super) most_dealt: usize,
    pub(super) targets: RangeInclusive<u32>,
    pub(super) rules: Rules,
    pub(super) closest_within: Option<u32>,
}

/// How a variant's numbers are shown.
///
/// ```
/// use suanpai::core::twenty_four::{Look, Variant};
/// assert_eq!(Variant::built_in("countdown").unwrap().look(), Look::Tiles);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// Playing cards.
    #[default]
    Cards,
    /// Digits in a row, as on a ticket.
    Digits,
    /// Numbered tiles.
    Tiles,
}

impl Variant {
    /// Four cards, and the target 24.
    pub fn classic() -> Self {
        Self::built_in("classic").expect("the classic game is built in")
    }

    /// The name of its file, without `.toml`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name in each language.
    pub fn name(&self) -> &Names {
        &self.name
    }

    /// How its numbers are shown.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Every piece's value, in ascending order.
    pub fn deck(&self) -> &[u8] {
        &self.deck
    }

    /// How many pieces a hand has.
    pub fn dealt(&self) -> usize {
        self.dealt
    }

    /// The most pieces that a hand can be asked to have, by its rules and the size of its deck.
    pub fn most_dealt(&self) -> usize {
        self.most_dealt
    }

    /// The targets that a hand's is drawn from. Most variants have just one.
    pub fn targets(&self) -> RangeInclusive<u32> {
        self.targets.clone()
    }

    /// What an answer may do.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How far from the target the closest answer may be and still win, if it can win at all.
    pub fn closest_within(&self) -> Option<u32> {
        self.closest_within
    }

    /// Reads numbers as [`parse_numbers`](super::parse_numbers) does, but letters have this
    /// variant's values, and a run such as `2024` is parted into one of its hands. So is `20 24`,
    /// where the pieces are digits.
    pub fn parse_numbers(&self, text: &str) -> Result<Vec<u32>, NumbersError> {
        let pieces = Pieces {
            deck: &self.deck,
            dealt: self.dealt,
            look: self.look,
            rules: self.rules,
        };
        read_numbers(text, pieces)
    }
}
