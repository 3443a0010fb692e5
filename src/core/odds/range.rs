//! Ranges as poker players write them.

use super::OddsError;
use super::notation::Term;
use crate::core::cards::{
    Card, CardSet, CardsError, Token, TypedCards, Word, cards_of, split_hands, words,
};
use crate::core::hands::Rules;

/// These characters belong to the notation of ranges, so none of them is reported as a stray.
const RANGE_SIGNS: &str = "+-o–＋－O";

/// What a player may hold.
///
/// ```
/// use suanpai::core::{hands::Rules, odds::{Range, parse_ranges}};
/// let ranges = parse_ranges("QQ+,AKs vs random", &Rules::built_in("poker").unwrap()).unwrap();
/// assert!(matches!(&ranges[..], [Range::OneOf { holdings, .. }, Range::Random] if holdings.len() == 22));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Range {
    /// Any cards.
    Random,
    /// One of these holdings, each as likely as the next.
    OneOf {
        /// The range in its usual spelling.
        label: String,
        /// The holdings, all different.
        holdings: Vec<CardSet>,
    },
}

impl Range {
    /// Exactly these cards.
    pub fn hand(cards: &[Card]) -> Self {
        Self::OneOf {
            label: cards.iter().map(Card::to_string).collect(),
            holdings: vec![CardSet::of(cards)],
        }
    }

    /// The cards, if there is only one holding.
    pub fn known(&self) -> Option<CardSet> {
        match self {
            Self::OneOf { holdings, .. } if holdings.len() == 1 => Some(holdings[0]),
            _ => None,
        }
    }
}

/// Reads a hand or a range for each player: `AsKs`, `QQ+`, `AKs`, `AJo+`, `76s+`, `77-TT`,
/// `A2s-A5s` or `random`, joined by commas.
///
/// ```
/// use suanpai::core::hands::Rules;
/// use suanpai::core::odds::{Range, parse_ranges};
/// let ranges = parse_ranges("QQ+,AKs vs random", &Rules::built_in("poker").unwrap())?;
/// assert!(matches!(&ranges[..], [Range::OneOf { holdings, .. }, Range::Random] if holdings.len() == 22));
/// # Ok::<(), suanpai::core::odds::OddsError>(())
/// ```
pub fn parse_ranges(text: &str, rules: &Rules) -> Result<Vec<Range>, OddsError> {
    let words = words(text)?;
    split_hands(&words)
        .into_iter()
        .map(|words| range_of(words, rules))
        .collect()
}

/// Reads the words of one player's range.
fn range_of(words: &[Word], rules: &Rules) -> Result<Range, OddsError> {
    let is_comma = |word: &Word| word.token == Token::Comma;
    // Commas may part the cards of one hand, as in `Ah,Kd`.
    if let Ok(TypedCards::Suited(cards)) = cards_of(words)
        && (!words.iter().any(is_comma) || rules.hole().contains(&cards.len()))
    {
        return Ok(Range::hand(&cards));
    }
    let mut labels = Vec::new();
    let mut holdings = Vec::new();
    for item in words.split(is_comma) {
        match item_of(item, rules)? {
            None => {}
            Some(Range::Random) => return Ok(Range::Random),
            Some(Range::OneOf {
                label,
                holdings: more,
            }) => {
                labels.push(label);
                holdings.extend(more);
            }
        }
    }
    holdings.sort_unstable();
    holdings.dedup();
    Ok(Range::OneOf {
        label: labels.join(","),
        holdings,
    })
}

/// Reads what stands between two commas, or returns `None` if that is blank.
fn item_of(words: &[Word], rules: &Rules) -> Result<Option<Range>, OddsError> {
    let Some(first) = words.iter().find(|word| !word.token.is_gap()) else {
        return Ok(None);
    };
    let tokens: Vec<Token> = words
        .iter()
        .map(|word| word.token)
        .filter(|token| !token.is_gap())
        .collect();
    if tokens == [Token::Random] {
        return Ok(Some(Range::Random));
    }
    let takes_ranges = rules.hole() == [2];
    if let Some(term) = Term::read(&tokens, rules.ranks()) {
        if !takes_ranges {
            return Err(OddsError::HandsOnly);
        }
        return Ok(Some(Range::OneOf {
            holdings: term.holdings(),
            label: term.label,
        }));
    }
    match cards_of(words) {
        Ok(TypedCards::Suited(cards)) => Ok(Some(Range::hand(&cards))),
        Ok(TypedCards::Bare(_)) if !takes_ranges => Err(OddsError::HandsOnly),
        Err(error @ CardsError::Duplicate(_)) => Err(error.into()),
        Err(error @ CardsError::Stray(place)) if !RANGE_SIGNS.contains(place.found) => {
            Err(error.into())
        }
        _ => Err(OddsError::BadRange(first.place)),
    }
}
