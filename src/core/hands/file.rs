//! Reading a rule file, and refusing a wrong one.

use std::collections::BTreeMap;

use include_dir::include_dir;
use serde::Deserialize;
use toml::Table;

use super::checks::{check_category, check_names, check_sizes};
use super::rules::{Run, five};
use super::{Category, Comparing, FIVE, Names, Rules, Score};
use crate::core::cards::{Rank, Suit};
use crate::core::game_file::{BuiltIn, RuleError, invalid, malformed, require};

static BUILT_IN: BuiltIn = BuiltIn(include_dir!("$CARGO_MANIFEST_DIR/config/rules"));

/// A score has room for this many categories, and this many runs.
const MAX_LISTED: usize = 250;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct RuleFile {
    name: Option<Names>,
    ranks: String,
    suits: Option<String>,
    #[serde(default)]
    pub runs: Vec<String>,
    #[serde(default = "five")]
    pub fewest: usize,
    #[serde(default = "five")]
    most: usize,
    #[serde(default)]
    pub dealt: usize,
    #[serde(default)]
    pub hole: Vec<usize>,
    pub from_hole: Option<usize>,
    #[serde(default)]
    pub compare: Comparing,
    order: Vec<String>,
    category: BTreeMap<String, Category>,
}

impl RuleFile {
    /// The most cards in a hand. Where a fixed number of own cards play, only `hole` limits it.
    pub fn most(&self) -> usize {
        match self.hole.iter().max() {
            Some(hole) if self.from_hole.is_some() => hole.saturating_add(FIVE),
            _ => self.most,
        }
    }
}

impl Rules {
    /// The ids of the rule sets that come with the crate.
    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN.ids()
    }

    /// One of the rule sets that come with the crate.
    pub fn built_in(id: &str) -> Option<Self> {
        Some(Self::parse(id, BUILT_IN.text(id)?).expect("the built-in rule files are tested"))
    }

    /// Reads the text of a rule file.
    pub fn parse(id: &str, text: &str) -> Result<Self, RuleError> {
        Self::read(id, BUILT_IN.resolve(text)?)
    }

    /// Reads all the keys of a file, those of its base included.
    pub(super) fn read(id: &str, mut keys: Table) -> Result<Self, RuleError> {
        let low_keys = keys.remove("low");
        let mut rules = Self::from_keys(id, keys.clone())?;
        if let Some(low_keys) = low_keys {
            rules.low = Some(Box::new(rules.read_low(keys.clone(), low_keys.clone())?));
            keys.insert("low".to_owned(), low_keys);
        }
        if rules.dealt.is_some() {
            rules.keys = Some(keys);
        }
        Ok(rules)
    }

    /// Reads the keys of one ranking, under which the highest hand wins.
    pub(super) fn from_keys(id: &str, keys: Table) -> Result<Self, RuleError> {
        let file: RuleFile = keys.try_into().map_err(malformed)?;
        let ranks = letters("ranks", &file.ranks, Rank::from_letter)?;
        require(ranks.len() >= FIVE, "ranks", "must have five ranks or more")?;
        let suits = letters(
            "suits",
            file.suits.as_deref().unwrap_or("cdhs"),
            Suit::from_letter,
        )?;
        let suits: [Suit; 4] = suits
            .try_into()
            .map_err(|_| invalid("suits", "must have each of c, d, h and s"))?;
        if let Some(name) = &file.name {
            check_names("name", name)?;
        }
        check_sizes(&file)?;
        let mut rank_order = [0; Rank::COUNT];
        for (position, rank) in (0..).zip(&ranks) {
            rank_order[rank.index()] = position;
        }
        let mut suit_order = [0; 4];
        for (position, suit) in (0..).zip(suits) {
            suit_order[suit as usize] = position;
        }
        let named_by_id = || Names {
            by_language: [("en".to_owned(), id.to_owned())].into(),
        };
        Ok(Self {
            id: id.to_owned(),
            name: file.name.clone().unwrap_or_else(named_by_id),
            runs: runs(&file.runs, &ranks)?,
            categories: categories(&file)?,
            ranks,
            suits,
            rank_order,
            suit_order,
            sizes: file.fewest..=file.most(),
            dealt: (file.dealt > 0).then_some(file.dealt),
            keys: None,
            has_house: false,
            hole: file.hole,
            from_hole: file.from_hole,
            comparing: file.compare,
            lowest_wins: false,
            qualifier: Score::UNPLAYABLE,
            low: None,
            censuses: Default::default(),
            evaluator: Default::default(),
            preflop_table: Default::default(),
        })
    }
}

fn runs(listed: &[String], deck: &[Rank]) -> Result<Vec<Run>, RuleError> {
    require(
        listed.len() <= MAX_LISTED,
        "runs",
        "must list 250 runs at most",
    )?;
    let mut runs: Vec<Run> = Vec::new();
    for text in listed {
        let run = read_run(text, deck)?;
        let is_new = runs.iter().all(|earlier| earlier.mask != run.mask);
        require(is_new, "runs", format!("has {text:?} twice"))?;
        runs.push(run);
    }
    Ok(runs)
}

/// Reads a run such as `23456`, or `23456:2` where the leading card is not the last.
fn read_run(text: &str, deck: &[Rank]) -> Result<Run, RuleError> {
    let (cards, lead) = text.split_once(':').unwrap_or((text, ""));
    let ranks = letters("runs", cards, Rank::from_letter)?;
    require(
        ranks.len() == FIVE && ranks.iter().all(|rank| deck.contains(rank)),
        "runs",
        format!("has {text:?}, which is not five of the deck's ranks"),
    )?;
    let lead = letters("runs", lead, Rank::from_letter)?
        .pop()
        .unwrap_or(ranks[FIVE - 1]);
    require(
        ranks.contains(&lead),
        "runs",
        format!("has {text:?}, which is led by a card that it lacks"),
    )?;
    Ok(Run {
        mask: ranks.iter().map(|rank| 1 << rank.index()).sum(),
        ranks: ranks.into_iter().collect(),
        lead,
    })
}

fn categories(file: &RuleFile) -> Result<Vec<Category>, RuleError> {
    require(
        (1..=MAX_LISTED).contains(&file.order.len()),
        "order",
        "must list 1 to 250 categories",
    )?;
    let mut categories: Vec<Category> = Vec::new();
    for id in &file.order {
        require(
            categories.iter().all(|earlier| earlier.id != *id),
            "order",
            format!("has {id:?} twice"),
        )?;
        let Some(mut category) = file.category.get(id).cloned() else {
            return Err(invalid(
                "order",
                format!("has {id:?}, but there is no [category.{id}]"),
            ));
        };
        category.id = id.clone();
        category.sets.sort_unstable_by(|a, b| b.cmp(a));
        check_category(&category, file)?;
        categories.push(category);
    }
    Ok(categories)
}

/// Reads ranks or suits that are written a letter each, with or without spaces. None may repeat.
pub(super) fn letters<T: PartialEq>(
    key: &str,
    text: &str,
    read: fn(char) -> Option<T>,
) -> Result<Vec<T>, RuleError> {
    let mut items = Vec::new();
    let spelled = text.replace("10", "T");
    for letter in spelled.chars().filter(|letter| !letter.is_whitespace()) {
        let item = read(letter)
            .ok_or_else(|| invalid(key, format!("has {letter:?}, which means nothing there")))?;
        require(
            !items.contains(&item),
            key,
            format!("has {letter:?} twice in {text:?}"),
        )?;
        items.push(item);
    }
    Ok(items)
}
