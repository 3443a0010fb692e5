//! Cards as people type them.

use super::hyphens::without_hyphens;
use super::{
    Card, CardSet, Rank, Suit, Token, Word, check_versus, is_unparted, split_hands, words,
};
use crate::core::typed::{Place, fold};

/// Why some text is not cards.
///
/// ```
/// use suanpai::core::cards::{CardsError, parse_cards};
/// assert_eq!(parse_cards("As Kd A♠"), Err(CardsError::Duplicate("As".parse().unwrap())));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    /// The text is over [`MAX_TEXT`](crate::core::MAX_TEXT) characters.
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
    /// A `vs` has no hand on one of its sides.
    #[error("{0} lacks a hand on one side")]
    MissingHand(Place),
    /// `11`, `12` or `13` among other digits, or `14` after its suit, is one card or two.
    #[error("the digits from {0} could be one card or two")]
    Ambiguous(Place),
    /// A card is there twice.
    #[error("{0} is there twice")]
    Duplicate(Card),
    /// A rank is there more than four times.
    #[error("there are only four cards of rank {}", .0.label())]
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

    /// The cards. Bare ranks get suits as mixed as can be, among themselves and with `beside`, and
    /// none of `taken`.
    pub fn cards(&self, beside: CardSet, taken: CardSet) -> Result<Vec<Card>, CardsError> {
        let ranks = match self {
            Self::Suited(cards) => return Ok(cards.clone()),
            Self::Bare(ranks) => ranks,
        };
        let mut held = beside;
        let mut cards = Vec::new();
        for &rank in ranks {
            let card = Suit::ALL
                .into_iter()
                .rev()
                .map(|suit| Card::new(rank, suit))
                .filter(|&card| !(held | taken).contains(card))
                .min_by_key(|card| held.ranks_in(card.suit()).count_ones())
                .ok_or(CardsError::FifthOfRank(rank))?;
            held.insert(card);
            cards.push(card);
        }
        Ok(cards)
    }
}

/// Reads one hand or board. `对K` and `一對K` are a pair with no suits.
///
/// ```
/// use suanpai::core::cards::parse_cards;
/// assert_eq!(parse_cards("黑桃AKQJ10")?, parse_cards("A♠️ ks,♠Q J:spades: １０Ｓ")?);
/// # Ok::<(), suanpai::core::cards::CardsError>(())
/// ```
pub fn parse_cards(text: &str) -> Result<TypedCards, CardsError> {
    let mut words = words(text)?;
    for word in &mut words {
        if word.token == Token::Label {
            word.token = Token::Space;
        }
    }
    cards_of(&words)
}

/// Reads hands that are parted by `vs`, `|`, `;` or `对`, or else each in its brackets. With none
/// of those, words that are each a whole hand are the hands.
///
/// ```
/// use suanpai::core::cards::parse_hands;
/// assert_eq!(parse_hands("[Ah Kd] [Qs Qc]")?, parse_hands("AhKd vs. QsQc")?);
/// assert_eq!(parse_hands("AhKd QsQc")?, parse_hands("AhKd vs. QsQc")?);
/// # Ok::<(), suanpai::core::cards::CardsError>(())
/// ```
pub fn parse_hands(text: &str) -> Result<Vec<TypedCards>, CardsError> {
    let words = words(text)?;
    let is_whole = |hand: &TypedCards| match hand {
        TypedCards::Suited(cards) => matches!(cards.len(), 2 | 4..=7),
        // Fewer ranks with no suits may be a range, or the numbers of a puzzle.
        TypedCards::Bare(ranks) => ranks.len() == 5,
    };
    if let Some(hands) = hands_by_words(&words, is_whole) {
        return Ok(hands);
    }
    check_versus(&words)?;
    split_hands(&words).into_iter().map(cards_of).collect()
}

/// The hands of a text with no `vs`, if each word or quotation is a whole hand of the same size.
pub(crate) fn hands_by_words(
    words: &[Word],
    is_whole: impl Fn(&TypedCards) -> bool,
) -> Option<Vec<TypedCards>> {
    if !is_unparted(words) {
        return None;
    }
    let has_quotes = words.iter().any(|word| word.token == Token::Quote);
    let parts_hands =
        |word: &Word| word.token == Token::Quote || !has_quotes && word.token.is_gap();
    let mut hands = Vec::new();
    for piece in words.split(parts_hands) {
        let hand = cards_of(piece).ok()?;
        if !hand.is_empty() {
            hands.push(hand);
        }
    }
    let size = hands.get(1)?.len();
    let are_whole = hands
        .iter()
        .all(|hand| is_whole(hand) && hand.len() == size);
    are_whole.then_some(hands)
}

/// Reads the words of one hand.
pub(crate) fn cards_of(words: &[Word]) -> Result<TypedCards, CardsError> {
    if let Some(rank) = pair_of(words) {
        return Ok(TypedCards::Bare(vec![rank, rank]));
    }
    let words = without_hyphens(words);
    let belongs = |token: Token| {
        token.is_gap()
            || matches!(
                token,
                Token::Rank(_) | Token::SuitLetter(_) | Token::SuitSign(_)
            )
    };
    if let Some(stray) = words.iter().find(|word| !belongs(word.token)) {
        return Err(CardsError::Stray(stray.place));
    }
    let mut reader = HandReader::default();
    for group in words.split(|word| word.token.is_gap()) {
        if !reader.read_letters_first(group) {
            reader.read_group(group)?;
        }
    }
    reader.finish()
}

/// The rank of a hand that is written as a pair, such as `对K`.
fn pair_of(words: &[Word]) -> Option<Rank> {
    let mut tokens = words
        .iter()
        .map(|word| word.token)
        .filter(|token| !token.is_gap());
    match [tokens.next(), tokens.next(), tokens.next()] {
        [Some(mark), Some(Token::Rank(rank)), None] if mark.is_pair_mark() => Some(rank),
        _ => None,
    }
}

/// Whether the digits `14` begin at `index`, with no other rank on either side.
pub(super) fn is_fourteen(group: &[Word], index: usize) -> bool {
    let is_digit = |index: usize, digit: u8| {
        group.get(index).is_some_and(|word| {
            fold(word.place.found).to_digit(10) == Some(digit.into())
                && Some(word.token) == Rank::from_number(digit.into()).map(Token::Rank)
        })
    };
    let is_rank =
        |word: Option<&Word>| word.is_some_and(|word| matches!(word.token, Token::Rank(_)));
    is_digit(index, 1)
        && is_digit(index + 1, 4)
        && !is_rank(group[..index].last())
        && !is_rank(group.get(index + 2))
}

/// Matches ranks with their suits, which may stand before or after them.
#[derive(Default)]
struct HandReader {
    cards: Vec<PartialCard>,
    /// A suit that comes first holds for the ranks after it, until another is named.
    leading_suit: Option<Suit>,
    /// Where the leading suit was typed, for as long as no rank has taken it.
    unused_suit: Option<Place>,
}

/// A rank whose suit may be yet to come.
struct PartialCard {
    rank: Rank,
    suit: Option<Suit>,
    place: Place,
}

impl HandReader {
    /// Reads a group such as `HA` or `SASK`, and returns whether it is one.
    fn read_letters_first(&mut self, mut group: &[Word]) -> bool {
        // In `A sK s` the first letter belongs to the rank before it.
        let is_suit_awaited = self.cards.last().is_some_and(|card| card.suit.is_none());
        if is_suit_awaited || group.is_empty() {
            return false;
        }
        let mut cards = Vec::new();
        while let [letter, first, ..] = group
            && let (Token::SuitLetter(suit), Token::Rank(rank)) = (letter.token, first.token)
        {
            cards.push(PartialCard {
                rank,
                suit: Some(suit),
                place: first.place,
            });
            let length = if is_fourteen(group, 1) { 3 } else { 2 };
            group = &group[length..];
        }
        if group.is_empty() {
            self.cards.extend(cards);
            self.leading_suit = None;
        }
        group.is_empty()
    }

    /// Reads ranks and suits that have no gap between them.
    fn read_group(&mut self, group: &[Word]) -> Result<(), CardsError> {
        let token_at = |index: usize| group.get(index).map(|word| word.token);
        // In `A♠K♥` each sign follows its rank, and in `♠A♥K` it leads.
        let signs_follow = matches!(token_at(0), Some(Token::Rank(_)))
            && matches!(token_at(group.len() - 1), Some(Token::SuitSign(_)));
        let is_following_suit = |index: usize| match token_at(index) {
            Some(Token::SuitLetter(_)) => true,
            Some(Token::SuitSign(_)) => signs_follow,
            _ => false,
        };
        let mut words = group.iter().enumerate();
        while let Some((index, &Word { token, place })) = words.next() {
            let mut suit_comes_next = is_following_suit(index + 1);
            if is_fourteen(group, index) {
                // `14s` is the ace, but `♠14` may as well be the ace and the four.
                if self.unused_suit.is_some() {
                    return Err(CardsError::Ambiguous(place));
                }
                if self.leading_suit.is_none() && is_following_suit(index + 2) {
                    words.next();
                    suit_comes_next = true;
                }
            }
            let can_follow = index > 0 || group.len() == 1;
            // A suit cannot reach back to a rank over another suit.
            let is_awaited =
                |card: &&mut PartialCard| card.suit.is_none() && self.unused_suit.is_none();
            let suitless = self.cards.last_mut().filter(is_awaited);
            match (token, suitless) {
                (Token::Rank(rank), _) => self.add_rank(rank, place, suit_comes_next),
                (Token::SuitLetter(suit), Some(card)) => card.suit = Some(suit),
                (Token::SuitSign(suit), Some(card)) if can_follow => card.suit = Some(suit),
                (Token::SuitSign(suit), _) if self.unused_suit.is_none() => {
                    self.leading_suit = Some(suit);
                    self.unused_suit = Some(place);
                }
                _ => return Err(CardsError::MissingRank(self.unused_suit.unwrap_or(place))),
            }
        }
        Ok(())
    }

    fn add_rank(&mut self, rank: Rank, place: Place, suit_comes_next: bool) {
        if suit_comes_next {
            self.leading_suit = None;
        } else if self.leading_suit.is_some() {
            self.unused_suit = None;
        }
        let suit = self.leading_suit;
        self.cards.push(PartialCard { rank, suit, place });
    }

    fn finish(self) -> Result<TypedCards, CardsError> {
        if let Some(place) = self.unused_suit {
            return Err(CardsError::MissingRank(place));
        }
        if !self.cards.is_empty() && self.cards.iter().all(|card| card.suit.is_none()) {
            let ranks = self.cards.iter().map(|card| card.rank).collect();
            return Ok(TypedCards::Bare(ranks));
        }
        let mut seen = CardSet::EMPTY;
        let mut cards = Vec::new();
        for PartialCard { rank, suit, place } in self.cards {
            let card = Card::new(rank, suit.ok_or(CardsError::MissingSuit(place))?);
            if !seen.insert(card) {
                return Err(CardsError::Duplicate(card));
            }
            cards.push(card);
        }
        Ok(TypedCards::Suited(cards))
    }
}
