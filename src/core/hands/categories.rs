//! Categories without cards: finding one by name, comparing two, and showing a hand of one.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::ranks::rank_multisets;
use super::{Category, FIVE, Play, Rules, Score};
use crate::core::cards::{Card, CardSet, Rank, Suit};
use crate::core::typed::fold;

/// The ranks that examples take, in turn. The first few are far apart, so that they make no run.
const EXAMPLE_RANKS: &str = "9K47JAQ86T532";

/// The suits that an example's cards take in turn: mixed, one colour, and one suit. No category
/// can tell other ways to give suits from these.
const EXAMPLE_SUITS: [&[Suit]; 3] = [
    &[Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds],
    &[Suit::Hearts, Suit::Diamonds],
    &[Suit::Spades],
];

impl Rules {
    /// The position in [`categories`](Self::categories) of the one with this id, name, top name or
    /// other name, in any language. Case, spaces, hyphens, a plural and a leading "a" are ignored.
    ///
    /// ```
    /// use suanpai::core::hands::Rules;
    /// let hong_kong = Rules::built_in("bigtwo-hk").unwrap();
    /// assert_eq!(hong_kong.category_named("a Full-House"), Some(2));
    /// assert_eq!(hong_kong.category_named("夫佬"), Some(2));
    /// ```
    pub fn category_named(&self, name: &str) -> Option<usize> {
        let spellings = spellings(name);
        let is_meant = |name: &String| spellings.contains(&squeezed(name));
        let by_own_name = self.categories.iter().position(|category| {
            let top_names = category
                .top_name
                .iter()
                .flat_map(|names| names.by_language.values());
            let mut names = category.name.by_language.values().chain(top_names);
            is_meant(&category.id) || names.any(is_meant)
        });
        // A file's own name for a category wins over another name that came from its base.
        by_own_name.or_else(|| {
            self.categories
                .iter()
                .position(|category| category.other_names.iter().any(is_meant))
        })
    }

    /// How plays of one category stand against those of another, both by their positions in
    /// [`categories`](Self::categories). `Greater` means that the first wins, and `Equal` that they
    /// are one category. It is `None` if neither can be played on the other.
    pub fn compare_categories(&self, category: usize, other: usize) -> Option<Ordering> {
        let score = self.least_score(category)?;
        let other_score = self.least_score(other)?;
        let compares = score == other_score
            || self.beats(score, other_score)
            || self.beats(other_score, score);
        compares.then(|| score.cmp(&other_score))
    }

    /// The categories above a play's own that can be played on it, best first.
    ///
    /// ```
    /// use suanpai::core::hands::Rules;
    /// let taiwan = Rules::built_in("bigtwo-tw").unwrap();
    /// let best_single = taiwan.best(&["2s".parse().unwrap()], &[]);
    /// let bombs = taiwan.categories_that_beat(&best_single);
    /// assert_eq!([&bombs[0].id, &bombs[1].id], ["straight_flush", "four_of_a_kind"]);
    /// ```
    pub fn categories_that_beat(&self, play: &Play) -> Vec<&Category> {
        let own = self.category_index(play.score);
        let mut stronger = Vec::new();
        for (index, category) in self.categories.iter().enumerate().take(own) {
            let beats = self.compare_categories(index, own) == Some(Ordering::Greater);
            if beats && self.example(index).is_some() {
                stronger.push(category);
            }
        }
        stronger
    }

    fn least_score(&self, index: usize) -> Option<Score> {
        let count = self.categories.len();
        (index < count).then(|| Score::of_tier(count - index))
    }

    /// A typical play of the category at this position in [`categories`](Self::categories), the same
    /// every time. It is `None` if no cards make one, as when a higher category takes them all.
    ///
    /// ```
    /// use suanpai::core::hands::Rules;
    /// let full_house = Rules::built_in("poker").unwrap().example(2).unwrap();
    /// assert_eq!(format!("{:?}", full_house.cards), "[9s, 9h, 9c, Ks, Kd]");
    /// ```
    pub fn example(&self, index: usize) -> Option<Play> {
        let category = self.categories.get(index)?;
        let mut example = self.example_with(&self.typical_ranks(category), index);
        if example.is_none() {
            rank_multisets(&self.ranks, category.size, |ranks| {
                if example.is_none() {
                    example = self.example_with(ranks, index);
                }
            });
        }
        example
    }

    /// The middle run, or the category's sets with kickers that match nothing.
    fn typical_ranks(&self, category: &Category) -> ArrayVec<Rank, FIVE> {
        if category.run {
            return self.runs[self.runs.len() / 2].ranks.clone();
        }
        let sets = category.sets.iter().copied().chain(std::iter::repeat(1));
        EXAMPLE_RANKS
            .chars()
            .filter_map(Rank::from_letter)
            .filter(|rank| self.ranks.contains(rank))
            .zip(sets)
            .flat_map(|(rank, set)| std::iter::repeat_n(rank, set))
            .take(category.size)
            .collect()
    }

    /// A play of the category at `index` that has these ranks, if some suits make one.
    fn example_with(&self, ranks: &[Rank], index: usize) -> Option<Play> {
        EXAMPLE_SUITS.into_iter().find_map(|suits| {
            let cards: ArrayVec<Card, FIVE> = ranks
                .iter()
                .zip(suits.iter().cycle())
                .map(|(&rank, &suit)| Card::new(rank, suit))
                .collect();
            let all_differ = CardSet::of(&cards).len() == cards.len();
            let play = self.play(&cards);
            (all_differ && self.category_index(play.score) == index).then_some(play)
        })
    }
}

/// The squeezed names that a typed name may stand for.
fn spellings(typed: &str) -> Vec<String> {
    let folded: String = typed.chars().map(fold).collect();
    let whole = folded.trim();
    let mut spellings = Vec::new();
    for article in ["", "a ", "an ", "the "] {
        let Some(name) = whole.strip_prefix(article).map(squeezed) else {
            continue;
        };
        for plural in ["", "s", "es"] {
            if let Some(singular) = name.strip_suffix(plural).filter(|stem| !stem.is_empty()) {
                spellings.push(singular.to_owned());
            }
        }
    }
    spellings
}

/// A name in lower case, without what parts its words.
fn squeezed(name: &str) -> String {
    name.chars()
        .map(fold)
        .filter(|c| !matches!(c, ' ' | '-' | '_' | '‐' | '‑' | '–'))
        .flat_map(char::to_lowercase)
        .collect()
}
