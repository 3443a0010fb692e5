use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use serde::Deserialize;

use super::census::Census;
use super::{Evaluator, FIVE, Score};
use crate::core::cards::{Card, CardSet, Rank, Suit};
use crate::core::odds::PreflopTable;

/// A rule set, read from a TOML file.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let rules = Rules::parse("wild-wheel", "based-on = 'poker'\nruns = ['23456', 'A2345']")?;
/// assert_eq!(rules.runs().collect::<Vec<_>>(), ["23456", "A2345"]);
/// # Ok::<(), suanpai::core::hands::RuleError>(())
/// ```
#[derive(Debug)]
pub struct Rules {
    pub(super) id: String,
    pub(super) name: Names,
    pub(super) ranks: Vec<Rank>,
    pub(super) suits: [Suit; 4],
    /// Each rank's position in `ranks`, by the rank's index.
    pub(super) rank_order: [u8; Rank::COUNT],
    /// Each suit's position in `suits`.
    pub(super) suit_order: [u8; 4],
    pub(super) runs: Vec<Run>,
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) dealt: Option<usize>,
    /// The keys that a shedding game was read from, which a house's differences are laid over.
    pub(super) keys: Option<toml::Table>,
    pub(super) has_house: bool,
    pub(super) hole: Vec<usize>,
    pub(super) from_hole: Option<usize>,
    pub(super) comparing: Comparing,
    pub(super) categories: Vec<Category>,
    /// Whether these are a low's rules, which turn every comparison round.
    pub(super) lowest_wins: bool,
    /// The least score that is playable.
    pub(super) qualifier: Score,
    pub(super) low: Option<Box<Rules>>,
    /// The census of each size of hand from one card to five, taken on first use.
    pub(super) censuses: [OnceLock<Census>; FIVE],
    pub(super) evaluator: OnceLock<Option<Evaluator>>,
    /// Only [`Rules::prepare_preflop_odds`] fills this.
    pub(crate) preflop_table: OnceLock<PreflopTable>,
}

/// Five ranks that make a straight.
#[derive(Debug)]
pub(super) struct Run {
    /// The ranks, in the order in which they are shown.
    pub ranks: ArrayVec<Rank, FIVE>,
    /// A bit for each rank's index.
    pub mask: u16,
    /// The rank of the card that breaks ties.
    pub lead: Rank,
}

/// A name in each language, by language tag. English is always there.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let simple = Rules::built_in("simple").unwrap();
/// let name = &simple.categories()[1].name;
/// assert_eq!([name.get("zh-TW"), name.get("fr")], ["鐵支", "Four of a kind"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(transparent)]
pub struct Names {
    pub(super) by_language: BTreeMap<String, String>,
}

impl Names {
    /// The name in this language, or else in English.
    pub fn get(&self, language: &str) -> &str {
        self.by_language
            .get(language)
            .or_else(|| self.by_language.get("en"))
            .map_or("", String::as_str)
    }
}

/// Which hands can be held against each other.
///
/// ```
/// use suanpai::core::hands::{Comparing, Rules};
/// assert_eq!(Rules::built_in("bigtwo-hk").unwrap().comparing(), Comparing::SameSize);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Comparing {
    /// Any two.
    #[default]
    Any,
    /// Those with as many cards.
    SameSize,
    /// Those of one category.
    SameCategory,
}

/// What all the cards of a hand must share.
///
/// ```
/// use suanpai::core::hands::{Rules, Same};
/// let poker = Rules::built_in("poker").unwrap();
/// assert_eq!(poker.categories()[0].same, Some(Same::Suit));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Same {
    /// One suit.
    Suit,
    /// All red, or all black.
    #[serde(alias = "color")]
    Colour,
}

/// A way to order two hands of one category.
///
/// ```
/// use suanpai::core::hands::{Rules, TieBreak};
/// let big_two = Rules::built_in("bigtwo-hk").unwrap();
/// assert_eq!(big_two.categories()[0].ties, [TieBreak::Run, TieBreak::Suit]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    /// The run's place in the rule set's list.
    Run,
    /// The rank of the leading card.
    Rank,
    /// The rank of each card in turn: the sets, then the kickers.
    Ranks,
    /// The suit of the leading card.
    Suit,
}

/// A kind of hand: its pattern, its tie-breaks and its names.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let poker = Rules::built_in("poker").unwrap();
/// let full_house = &poker.categories()[2];
/// assert_eq!((full_house.id.as_str(), &full_house.sets[..]), ("full_house", &[3, 2][..]));
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Category {
    /// Its key in the file.
    #[serde(skip)]
    pub id: String,
    /// What it is called.
    pub name: Names,
    /// What it is called when it has the highest run.
    pub top_name: Option<Names>,
    /// What else players call it, in any language. These are read, but never shown.
    #[serde(default)]
    pub other_names: Vec<String>,
    /// How many cards it has.
    #[serde(default = "five")]
    pub size: usize,
    /// The least sizes of its sets of one rank, largest first.
    #[serde(default)]
    pub sets: Vec<usize>,
    /// Whether its ranks are one of the runs.
    #[serde(default)]
    pub run: bool,
    /// What its cards share.
    pub same: Option<Same>,
    /// Its tie-breaks, in order.
    #[serde(default)]
    pub ties: Vec<TieBreak>,
    /// Whether it beats all lower categories, even where they would not compare.
    #[serde(default)]
    pub bomb: bool,
}

pub(super) fn five() -> usize {
    FIVE
}

impl Category {
    /// Its sets of two cards or more, largest first.
    pub(super) fn matched_sets(&self) -> &[usize] {
        &self.sets[..self.sets.partition_point(|&set| set > 1)]
    }

    /// Whether it is five cards of one suit, and asks for nothing else.
    pub(super) fn is_flush(&self) -> bool {
        self.size == FIVE
            && self.same == Some(Same::Suit)
            && !self.run
            && self.matched_sets().is_empty()
    }

    pub(super) fn ties_by_suit(&self) -> bool {
        self.ties.contains(&TieBreak::Suit)
    }
}

impl Rules {
    /// The name that selects it: its file's stem.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What it is called.
    pub fn name(&self) -> &Names {
        &self.name
    }

    /// The ranks in the deck, low to high.
    pub fn ranks(&self) -> &[Rank] {
        &self.ranks
    }

    /// The suits, low to high.
    pub fn suits(&self) -> [Suit; 4] {
        self.suits
    }

    /// The runs, low to high, each as its ranks' letters.
    pub fn runs(&self) -> impl Iterator<Item = String> {
        self.runs
            .iter()
            .map(|run| run.ranks.iter().map(|rank| rank.letter()).collect())
    }

    /// The runs, low to high, each as a bit for each of its ranks' indexes.
    pub(crate) fn run_masks(&self) -> impl Iterator<Item = u16> {
        self.runs.iter().map(|run| run.mask)
    }

    /// Whether these are the rules of a low.
    pub(crate) fn lowest_wins(&self) -> bool {
        self.lowest_wins
    }

    /// The categories, best first.
    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// How many cards a hand may have, a board's included.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        self.sizes.clone()
    }

    /// How many cards a player is dealt when there is a board. Empty if the game has no board.
    pub fn hole(&self) -> &[usize] {
        &self.hole
    }

    /// How many of a player's own cards a hand must use, if that is fixed.
    pub fn from_hole(&self) -> Option<usize> {
        self.from_hole
    }

    /// Which hands can be held against each other.
    pub fn comparing(&self) -> Comparing {
        self.comparing
    }

    /// The cards that are played with.
    pub fn deck(&self) -> CardSet {
        self.ranks
            .iter()
            .flat_map(|&rank| Suit::ALL.map(|suit| Card::new(rank, suit)))
            .collect()
    }

    /// Whether the first call that ranks a hand has to score every hand there is, which takes a few
    /// tenths of a second.
    pub fn is_slow(&self) -> bool {
        self.heeds_colour()
            || self.low().is_some_and(Self::is_slow)
            || self.categories.iter().any(|category| {
                category.ties_by_suit()
                    && category.size == FIVE
                    && !category.run
                    && category.same.is_none()
            })
    }

    pub(super) fn heeds_colour(&self) -> bool {
        self.categories
            .iter()
            .any(|category| category.same == Some(Same::Colour))
    }

    /// Whether suits matter for anything but a flush that makes a hand better.
    pub(crate) fn heeds_suits(&self) -> bool {
        let is_flush = |category: &Category| category.same.is_some();
        let flush_spoils_hand = self.lowest_wins && self.categories.iter().any(is_flush);
        flush_spoils_hand
            || self.heeds_colour()
            || self.categories.iter().any(Category::ties_by_suit)
    }
}
