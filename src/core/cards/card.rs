use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::key::card_key;
use super::{CardsError, TypedCards, parse_cards};

/// Two to ace. Which rank beats which is up to a rule set.
///
/// ```
/// use suanpai::core::cards::Rank;
/// assert_eq!(Rank::from_letter('T').map(Rank::label), Some("10"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// How many ranks there are.
    pub const COUNT: usize = 13;
    const LETTERS: &[u8; Self::COUNT] = b"23456789TJQKA";

    /// Every rank, from two to ace.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The rank written `2` to `9`, `T`, `J`, `Q`, `K` or `A`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter.to_ascii_uppercase())
    }

    /// The rank counted 1 (the ace) to 13 (the king).
    pub fn from_number(number: u32) -> Option<Self> {
        (1..=13)
            .contains(&number)
            .then(|| Self((number as u8 + 11) % 13))
    }

    /// 0 for the two, up to 12 for the ace.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// One character: `T` for the ten.
    pub fn letter(self) -> char {
        Self::LETTERS[self.index()].into()
    }

    /// As printed on a card: `10` for the ten.
    pub fn label(self) -> &'static str {
        [
            "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A",
        ][self.index()]
    }
}

/// One of the four suits.
///
/// ```
/// use suanpai::core::cards::{Card, Suit};
/// let card: Card = "红心Q".parse().unwrap();
/// assert!(card.suit() == Suit::Hearts && card.suit().is_red());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit written `c`, `d`, `h` or `s`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|suit| suit.letter() == letter.to_ascii_lowercase())
    }

    /// `c`, `d`, `h` or `s`.
    pub fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }

    /// ♣, ♦, ♥ or ♠.
    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// Whether it is diamonds or hearts.
    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}

/// A playing card. It displays as `Td`, or with `{:#}` as `10♦`.
///
/// ```
/// use suanpai::core::cards::Card;
/// let card: Card = "♦10".parse()?;
/// assert_eq!(format!("{card} {card:#}"), "Td 10♦");
/// # Ok::<(), suanpai::core::cards::CardsError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u64);

/// A card holds its code in its top byte, and below that the key that evaluators add up.
const CODE_SHIFT: u32 = 56;

/// The card of each code. The three spare codes of each suit are never looked up.
static BY_CODE: [Card; 64] = {
    let mut cards = [Card(0); 64];
    let mut code = 0;
    while code < cards.len() {
        let key = card_key(code % 16 % Rank::COUNT, code / 16);
        cards[code] = Card((code as u64) << CODE_SHIFT | key);
        code += 1;
    }
    cards
};

impl Card {
    /// The card of a rank and a suit.
    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self::from_code(16 * suit as usize + rank.index())
    }

    /// Its rank.
    pub fn rank(self) -> Rank {
        Rank(self.code() as u8 % 16)
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[self.code() / 16]
    }

    /// Sixteen times the suit, plus the rank.
    pub(crate) fn code(self) -> usize {
        (self.0 >> CODE_SHIFT) as usize % 64
    }

    pub(super) fn from_code(code: usize) -> Self {
        BY_CODE[code % 64]
    }

    pub(super) fn key(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{}{}", self.rank().label(), self.suit().symbol())
        } else {
            write!(f, "{}{}", self.rank().letter(), self.suit().letter())
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Card {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        match parse_cards(text)? {
            TypedCards::Suited(cards) if cards.len() == 1 => Ok(cards[0]),
            _ => Err(CardsError::NotOneCard),
        }
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
