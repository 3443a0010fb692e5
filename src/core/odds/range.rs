//! Ranges as poker players write them.

use super::OddsError;
use super::notation::Term;
use crate::core::cards::{
    Card, CardSet, CardsError, Token, TypedCards, Word, cards_of, hands_by_words, is_unparted,
    split_hands, words,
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
/// `A2s-A5s` or `random`, joined by commas. With no `vs`, words that are each a whole hand are
/// players.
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
    if let Some(players) = players_by_words(&words, rules) {
        return Ok(players);
    }
    split_hands(&words)
        .into_iter()
        .map(|words| range_of(words, rules))
        .collect::<Result<_, _>>()
        .map_err(|error| both_readings(&words, rules).unwrap_or(error))
}

/// Reads `AcAs Kh4d` as two players. With a comma, it is one player who holds either.
fn players_by_words(words: &[Word], rules: &Rules) -> Option<Vec<Range>> {
    if words.iter().any(is_comma) {
        return None;
    }
    // Omaha's hands are read by poker's rules too, before it is known which of them is meant.
    let is_whole = |hand: &TypedCards| rules.hole().contains(&hand.len()) || hand.len() >= 4;
    let known = |hand: &TypedCards| match hand {
        TypedCards::Suited(cards) => Some(Range::hand(cards)),
        TypedCards::Bare(_) => None,
    };
    hands_by_words(words, is_whole)?.iter().map(known).collect()
}

/// The error for a text such as `AA KK`, if nothing but spaces parts its ranges.
fn both_readings(words: &[Word], rules: &Rules) -> Option<OddsError> {
    if !is_unparted(words) {
        return None;
    }
    let mut labels = Vec::new();
    for piece in split_at_spaces(words) {
        labels.push(match range_of(&piece, rules).ok()? {
            Range::Random => "random".to_owned(),
            Range::OneOf { label, holdings } if holdings.first()?.len() == 2 => label,
            Range::OneOf { .. } => return None,
        });
    }
    (labels.len() > 1).then(|| OddsError::Unparted {
        as_players: labels.join(" vs "),
        as_one_range: labels.join(","),
    })
}

/// Parts words at the gaps that have no comma in them.
fn split_at_spaces(words: &[Word]) -> Vec<Vec<Word>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    for run in words.chunk_by(|one, next| one.token.is_gap() == next.token.is_gap()) {
        if run[0].token.is_gap() && !run.iter().any(is_comma) {
            pieces.push(std::mem::take(&mut piece));
        } else {
            piece.extend(run);
        }
    }
    pieces.push(piece);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn is_comma(word: &Word) -> bool {
    word.token == Token::Comma
}

/// Reads the words of one player's range.
fn range_of(words: &[Word], rules: &Rules) -> Result<Range, OddsError> {
    // Commas may part the cards of one hand, as in `Ah,Kd`. One card is left for later, since `14s`
    // alone is the ace and the four, suited.
    if let Ok(TypedCards::Suited(cards)) = cards_of(words)
        && cards.len() != 1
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
