//! Cards as people type them.

use super::lexer::LABELS;
use super::{Card, CardSet, Rank, Suit, Token, Word, words};
use crate::core::typed::{MAX_TEXT, Place, Typed};

/// Why some text is not cards.
///
/// ```
/// use suanpai::core::cards::{CardsError, parse_cards};
/// assert_eq!(parse_cards("As Kd A♠"), Err(CardsError::Duplicate("As".parse().unwrap())));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    /// The text is over [`MAX_TEXT`] characters.
    #[error("the text is too long")]
    TooLong,
    /// A character fits nowhere.
    #[error("{0} fits nowhere")]
    Stray(Place),
    /// A rank has no suit, though others in its hand do.
    #[error("{0} has no suit")]
    MissingSuit(Place),
    /// A suit has no rank.
    #[error("{0} has no rank")]
    MissingRank(Place),
    /// `11`, `12` or `13` among other digits is one card or two.
    #[error("the digits from {0} could be one card or two")]
    Ambiguous(Place),
    /// A card is there twice.
    #[error("{0} is there twice")]
    Duplicate(Card),
    /// A rank is there more than four times.
    #[error("there are only four of {0:?}")]
    FifthOfRank(Rank),
    /// One card with its suit was wanted.
    #[error("not one card")]
    NotOneCard,
}

/// The cards of one hand, which may have been typed with no suits.
///
/// ```
/// use suanpai::core::cards::{TypedCards, parse_cards};
/// assert!(matches!(parse_cards("33344"), Ok(TypedCards::Bare(ranks)) if ranks.len() == 5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedCards {
    /// Whole cards, all different.
    Suited(Vec<Card>),
    /// Ranks alone.
    Bare(Vec<Rank>),
}

impl Default for TypedCards {
    fn default() -> Self {
        Self::Suited(Vec::new())
    }
}

impl TypedCards {
    /// How many cards there are.
    pub fn len(&self) -> usize {
        match self {
            Self::Suited(cards) => cards.len(),
            Self::Bare(ranks) => ranks.len(),
        }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the suits were left out.
    pub fn is_bare(&self) -> bool {
        matches!(self, Self::Bare(_))
    }

    /// The cards. Bare ranks get suits as mixed as can be, among themselves and with `beside`, and none of `taken`.
    pub fn cards(&self, beside: CardSet, taken: CardSet) -> Result<Vec<Card>, CardsError> {
        let ranks = match self {
            Self::Suited(cards) => return Ok(cards.clone()),
            Self::Bare(ranks) => ranks,
        };
        let mut held = beside;
        let mut pick = |&rank: &Rank| {
            let free = Suit::ALL
                .map(|suit| Card::new(rank, suit))
                .into_iter()
                .rev();
            let card = free.filter(|&card| !(held | taken).contains(card));
            let card = card.min_by_key(|card| held.ranks_in(card.suit()).count_ones());
            card.inspect(|&card| _ = held.insert(card))
                .ok_or(CardsError::FifthOfRank(rank))
        };
        ranks.iter().map(&mut pick).collect()
    }
}

/// Reads one hand or board.
///
/// ```
/// use suanpai::core::cards::parse_cards;
/// assert_eq!(parse_cards("黑桃AKQJ10")?, parse_cards("A♠️ ks,♠Q J:spades: １０Ｓ")?);
/// # Ok::<(), suanpai::core::cards::CardsError>(())
/// ```
pub fn parse_cards(text: &str) -> Result<TypedCards, CardsError> {
    let mut words = words(&Typed::new(text, MAX_TEXT).ok_or(CardsError::TooLong)?)?;
    words
        .iter_mut()
        .filter(|word| word.0 == Token::Label)
        .for_each(|word| word.0 = Token::Space);
    cards_of(&words)
}

/// Parts hands from a board that was pasted after them under its label.
///
/// ```
/// use suanpai::core::cards::split_board;
/// assert_eq!(split_board("[Ah Kd] [Qs Qc] Board [2c 7d 9h]"), ("[Ah Kd] [Qs Qc] ", "Board [2c 7d 9h]"));
/// ```
pub fn split_board(text: &str) -> (&str, &str) {
    let lower = text.to_ascii_lowercase();
    text.split_at(
        LABELS
            .iter()
            .filter_map(|label| lower.find(label))
            .min()
            .unwrap_or(text.len()),
    )
}

/// Reads hands that are parted by `vs`, `|`, `;` or `对`, or else each in its brackets.
///
/// ```
/// use suanpai::core::cards::parse_hands;
/// assert_eq!(parse_hands("[Ah Kd] [Qs Qc]")?, parse_hands("AhKd vs. QsQc")?);
/// # Ok::<(), suanpai::core::cards::CardsError>(())
/// ```
pub fn parse_hands(text: &str) -> Result<Vec<TypedCards>, CardsError> {
    let words = words(&Typed::new(text, MAX_TEXT).ok_or(CardsError::TooLong)?)?;
    split_hands(&words).map(cards_of).collect()
}

pub(crate) fn split_hands(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    let has_versus = words.iter().any(|word| word.0 == Token::Versus);
    let parts = move |word: &Word| {
        word.0 == Token::Versus || !has_versus && matches!(word.0, Token::Open | Token::Close)
    };
    words.split(parts).filter(|hand| !hand.iter().all(is_gap))
}

fn is_gap(word: &Word) -> bool {
    matches!(
        word.0,
        Token::Space | Token::Comma | Token::Open | Token::Close
    )
}

pub(crate) fn cards_of(words: &[Word]) -> Result<TypedCards, CardsError> {
    let is_foreign = |word: &&Word| {
        matches!(
            word.0,
            Token::Versus | Token::Label | Token::Random | Token::Other(_)
        )
    };
    if let Some(&(_, place)) = words.iter().find(is_foreign) {
        return Err(CardsError::Stray(place));
    }
    let mut cards: Vec<(Rank, Option<Suit>, Place)> = Vec::new();
    // A suit that comes first holds for the ranks after it, until another is named.
    let mut leading: Option<Suit> = None;
    let mut unused_suit = None;
    for run in words.split(is_gap) {
        let suits_follow = matches!(run, [(Token::Rank(_), _), .., (Token::SuitSign(_), _)]);
        for (index, &(token, place)) in run.iter().enumerate() {
            let suit_comes_next = match run.get(index + 1) {
                Some((Token::SuitLetter(_), _)) => true,
                Some((Token::SuitSign(_), _)) => suits_follow,
                _ => false,
            };
            let waiting = cards
                .last_mut()
                .map(|card| &mut card.1)
                .filter(|suit| suit.is_none());
            match (token, waiting) {
                (Token::Rank(rank), _) => {
                    leading = leading.filter(|_| !suit_comes_next);
                    unused_suit = unused_suit.filter(|_| suit_comes_next);
                    cards.push((rank, leading, place));
                }
                (Token::SuitLetter(suit), Some(waiting)) => *waiting = Some(suit),
                (Token::SuitSign(suit), Some(waiting)) if index > 0 || run.len() == 1 => {
                    *waiting = Some(suit)
                }
                (Token::SuitSign(suit), _) if unused_suit.is_none() => {
                    (leading, unused_suit) = (Some(suit), Some(place))
                }
                _ => return Err(CardsError::MissingRank(unused_suit.unwrap_or(place))),
            }
        }
    }
    if let Some(place) = unused_suit {
        return Err(CardsError::MissingRank(place));
    }
    if !cards.is_empty() && cards.iter().all(|card| card.1.is_none()) {
        return Ok(TypedCards::Bare(cards.iter().map(|card| card.0).collect()));
    }
    let mut seen = CardSet::EMPTY;
    let whole = cards.into_iter().map(|(rank, suit, place)| {
        let card = Card::new(rank, suit.ok_or(CardsError::MissingSuit(place))?);
        if seen.insert(card) {
            Ok(card)
        } else {
            Err(CardsError::Duplicate(card))
        }
    });
    whole.collect::<Result<_, _>>().map(TypedCards::Suited)
}
