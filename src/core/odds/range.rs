//! Ranges as poker players write them.

use super::OddsError;
use crate::core::cards::{
    Card, CardSet, CardsError, Rank, Suit, Token, TypedCards, Word, cards_of, split_hands, words,
};
use crate::core::hands::Rules;
use crate::core::typed::{MAX_TEXT, Typed};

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

/// Reads a hand or a range for each player: `AsKs`, `QQ+`, `AKs`, `AJo+`, `77-TT`, `A2s-A5s` or `random`, joined by
/// commas.
///
/// ```
/// use suanpai::core::hands::Rules;
/// use suanpai::core::odds::{Range, parse_ranges};
/// let ranges = parse_ranges("QQ+,AKs vs random", &Rules::built_in("poker").unwrap())?;
/// assert!(matches!(&ranges[..], [Range::OneOf { holdings, .. }, Range::Random] if holdings.len() == 22));
/// # Ok::<(), suanpai::core::odds::OddsError>(())
/// ```
pub fn parse_ranges(text: &str, rules: &Rules) -> Result<Vec<Range>, OddsError> {
    let words = words(&Typed::new(text, MAX_TEXT).ok_or(CardsError::TooLong)?)?;
    split_hands(&words)
        .map(|words| range(words, rules))
        .collect()
}

fn range(words: &[Word], rules: &Rules) -> Result<Range, OddsError> {
    let as_one_hand = cards_of(words);
    let has_commas = words.iter().any(|word| word.0 == Token::Comma);
    match &as_one_hand {
        Ok(TypedCards::Suited(cards)) if !has_commas || rules.hole().contains(&cards.len()) => {
            return Ok(Range::hand(cards));
        }
        _ => {}
    }
    let (mut labels, mut holdings) = (Vec::new(), Vec::new());
    for item in words.split(|word| word.0 == Token::Comma) {
        let is_filler = |word: &&Word| matches!(word.0, Token::Space | Token::Open | Token::Close);
        let tokens: Vec<Token> = item
            .iter()
            .filter(|word| !is_filler(word))
            .map(|word| word.0)
            .collect();
        let Some(&(_, place)) = item.iter().find(|word| !is_filler(word)) else {
            continue;
        };
        if tokens == [Token::Random] {
            return Ok(Range::Random);
        }
        match (classes(&tokens, rules.ranks()), cards_of(item)) {
            (Some(_), _) if rules.hole() != [2] => return Err(OddsError::HandsOnly),
            (Some((label, classes)), _) => {
                labels.push(label);
                holdings.extend(classes.into_iter().flat_map(Class::holdings));
            }
            (None, Ok(TypedCards::Suited(cards))) => {
                labels.push(cards.iter().map(Card::to_string).collect());
                holdings.push(CardSet::of(&cards));
            }
            (None, Ok(TypedCards::Bare(_))) if rules.hole() != [2] => {
                return Err(OddsError::HandsOnly);
            }
            (None, Err(error @ CardsError::Duplicate(_))) => return Err(error.into()),
            (None, Err(CardsError::Stray(at))) if !"+-o–＋－O".contains(at.found) => {
                return Err(CardsError::Stray(at).into());
            }
            (None, _) => return Err(OddsError::BadRange(place)),
        }
    }
    holdings.sort_unstable();
    holdings.dedup();
    Ok(Range::OneOf {
        label: labels.join(","),
        holdings,
    })
}

/// Two ranks, suited, offsuit or either.
#[derive(Clone, Copy, PartialEq)]
struct Class {
    high: Rank,
    low: Rank,
    suited: Option<bool>,
}

impl Class {
    /// Reads a class from the front of `tokens`.
    fn read<'a>(tokens: &'a [Token], order: &[Rank]) -> Option<(Self, &'a [Token])> {
        let [Token::Rank(a), Token::Rank(b), rest @ ..] = tokens else {
            return None;
        };
        let (high, low) = if place(*a, order) >= place(*b, order) {
            (*a, *b)
        } else {
            (*b, *a)
        };
        let (suited, rest) = match rest {
            [Token::SuitLetter(Suit::Spades), rest @ ..] if a != b => (Some(true), rest),
            [Token::Other('o'), rest @ ..] if a != b => (Some(false), rest),
            _ => (None, rest),
        };
        Some((Self { high, low, suited }, rest))
    }

    fn label(self) -> String {
        let suits = self
            .suited
            .map_or("", |suited| if suited { "s" } else { "o" });
        format!("{}{}{suits}", self.high.letter(), self.low.letter())
    }

    fn holdings(self) -> impl Iterator<Item = CardSet> {
        let suits = Suit::ALL
            .into_iter()
            .flat_map(|a| Suit::ALL.map(|b| (a, b)));
        suits
            .filter(move |(a, b)| self.suited.is_none_or(|suited| suited == (a == b)))
            .map(move |(a, b)| CardSet::of(&[Card::new(self.high, a), Card::new(self.low, b)]))
            .filter(|holding| holding.len() == 2)
    }
}

/// A rank's place in the deck's order. Those that the deck lacks come below all, in their usual order.
fn place(rank: Rank, order: &[Rank]) -> usize {
    order
        .iter()
        .position(|&own| own == rank)
        .map_or(rank.index(), |place| place + Rank::COUNT)
}

/// The spelling and the classes of `AK`, `QQ+`, `AJo+`, `77-TT`, `A2s-A5s` or `54s-98s`.
fn classes(tokens: &[Token], order: &[Rank]) -> Option<(String, Vec<Class>)> {
    let (first, rest) = Class::read(tokens, order)?;
    let between = |a: Rank, b: Rank| {
        let (a, b) = (place(a, order), place(b, order));
        order
            .iter()
            .copied()
            .filter(move |&rank| (a.min(b)..=a.max(b)).contains(&place(rank, order)))
    };
    let pairs = |to: Rank| {
        between(first.low, to)
            .map(|rank| Class {
                high: rank,
                low: rank,
                ..first
            })
            .collect()
    };
    let kickers = |to: Rank| {
        between(first.low, to)
            .filter(|&low| low != first.high)
            .map(|low| Class { low, ..first })
            .collect()
    };
    let is_pair = |class: Class| class.high == class.low;
    match rest {
        [] => Some((first.label(), vec![first])),
        [Token::Other('+')] => Some((
            first.label() + "+",
            if is_pair(first) {
                pairs(*order.last()?)
            } else {
                kickers(first.high)
            },
        )),
        [Token::Other('-' | '–' | '~'), rest @ ..] => {
            let (last, []) = Class::read(rest, order)? else {
                return None;
            };
            let gap = |class: Class| place(class.high, order) - place(class.low, order);
            let classes = match () {
                () if first.suited != last.suited || is_pair(first) != is_pair(last) => {
                    return None;
                }
                () if is_pair(first) => pairs(last.low),
                () if first.high == last.high => kickers(last.low),
                () if gap(first) == gap(last) => {
                    let both = between(first.high, last.high).zip(between(first.low, last.low));
                    both.map(|(high, low)| Class { high, low, ..first })
                        .collect()
                }
                () => return None,
            };
            Some((format!("{}-{}", first.label(), last.label()), classes))
        }
        _ => None,
    }
}
