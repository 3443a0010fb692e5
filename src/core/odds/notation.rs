//! The shorthand for sets of starting hands: `AKs`, `QQ+`, `76s+`, `77-TT` and their like.
//!
//! Wherever `deck` appears, it is the rule set's ranks from low to high.

use crate::core::cards::{Card, CardSet, Rank, Suit, Token};

/// One piece of shorthand, and the starting hands that it stands for.
pub(super) struct Term {
    /// The term in its usual spelling.
    pub label: String,
    hands: Vec<StartingHand>,
}

impl Term {
    /// Reads all of `tokens` as one term.
    pub fn read(tokens: &[Token], deck: &[Rank]) -> Option<Self> {
        let (first, rest) = StartingHand::read(tokens, deck)?;
        match rest {
            [] => Some(Self {
                label: first.label(),
                hands: vec![first],
            }),
            [Token::Other('+')] => Some(Self {
                label: first.label() + "+",
                hands: first.and_better(deck)?,
            }),
            [Token::Other('-' | '–' | '~'), rest @ ..] => {
                let (last, []) = StartingHand::read(rest, deck)? else {
                    return None;
                };
                Some(Self {
                    label: format!("{}-{}", first.label(), last.label()),
                    hands: first.span_to(last, deck)?,
                })
            }
            _ => None,
        }
    }

    /// Every two cards that the term stands for. A pair's holdings each come twice.
    pub fn holdings(&self) -> Vec<CardSet> {
        let mut holdings = Vec::new();
        for hand in &self.hands {
            for high_suit in Suit::ALL {
                for low_suit in Suit::ALL {
                    let high = Card::new(hand.high, high_suit);
                    let low = Card::new(hand.low, low_suit);
                    if high != low && hand.suits.allow(high_suit, low_suit) {
                        holdings.push(CardSet::of(&[high, low]));
                    }
                }
            }
        }
        holdings
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Suits {
    Suited,
    Offsuit,
    Any,
}

impl Suits {
    fn allow(self, one: Suit, other: Suit) -> bool {
        match self {
            Self::Suited => one == other,
            Self::Offsuit => one != other,
            Self::Any => true,
        }
    }
}

/// Two ranks, and what their suits may be.
#[derive(Clone, Copy)]
struct StartingHand {
    high: Rank,
    low: Rank,
    suits: Suits,
}

impl StartingHand {
    /// Reads a starting hand from the front of `tokens`, and returns the tokens after it too.
    fn read<'a>(tokens: &'a [Token], deck: &[Rank]) -> Option<(Self, &'a [Token])> {
        let (mut ranks, rest) = match tokens {
            [Token::Rank(one), Token::Rank(other), rest @ ..] => ([*one, *other], rest),
            [mark, Token::Rank(rank), rest @ ..] if mark.is_pair_mark() => ([*rank; 2], rest),
            _ => return None,
        };
        ranks.sort_by_key(|&rank| (height(rank, deck), rank));
        let [low, high] = ranks;
        let (suits, rest) = match rest {
            [Token::SuitLetter(Suit::Spades), rest @ ..] if high != low => (Suits::Suited, rest),
            [Token::Other('o'), rest @ ..] if high != low => (Suits::Offsuit, rest),
            _ => (Suits::Any, rest),
        };
        Some((Self { high, low, suits }, rest))
    }

    fn label(self) -> String {
        let suits = match self.suits {
            Suits::Suited => "s",
            Suits::Offsuit => "o",
            Suits::Any => "",
        };
        format!("{}{}{suits}", self.high.letter(), self.low.letter())
    }

    /// How far the high rank is above the low one: 0 for a pair, and 1 for connectors.
    fn distance(self, deck: &[Rank]) -> Option<isize> {
        Some(height(self.high, deck)? - height(self.low, deck)?)
    }

    /// The hands of a `+`. Pairs and connectors climb to the top of the deck, and any other hand
    /// keeps its top card while its kicker climbs.
    fn and_better(self, deck: &[Rank]) -> Option<Vec<Self>> {
        if self.distance(deck)? <= 1 {
            self.slide_to(*deck.last()?, deck)
        } else {
            self.kickers_to(self.high, deck)
        }
    }

    /// The hands from this one to `last`, or `None` if the two are not of one series.
    fn span_to(self, last: Self, deck: &[Rank]) -> Option<Vec<Self>> {
        let has_pair = self.high == self.low || last.high == last.low;
        if self.suits != last.suits {
            None
        } else if self.distance(deck)? == last.distance(deck)? {
            self.slide_to(last.high, deck)
        } else if self.high == last.high && !has_pair {
            self.kickers_to(last.low, deck)
        } else {
            None
        }
    }

    /// Moves both ranks together, until the high one is `last_high`.
    fn slide_to(self, last_high: Rank, deck: &[Rank]) -> Option<Vec<Self>> {
        let distance = self.distance(deck)?;
        let mut hands = Vec::new();
        for high in ranks_between(self.high, last_high, deck)? {
            if let Ok(low_height) = usize::try_from(height(high, deck)? - distance) {
                let low = deck[low_height];
                hands.push(Self { high, low, ..self });
            }
        }
        Some(hands)
    }

    /// Moves the low rank alone, until it is `last_low`. It never makes a pair.
    fn kickers_to(self, last_low: Rank, deck: &[Rank]) -> Option<Vec<Self>> {
        let hands = ranks_between(self.low, last_low, deck)?
            .filter(|&low| low != self.high)
            .map(|low| Self { low, ..self });
        Some(hands.collect())
    }
}

/// How many of the deck's ranks are below this one.
///
/// The ranks that a short deck leaves out at the bottom count on downward, so that `22+` and `54s+`
/// keep their meaning there. Any other rank that the deck lacks has no height.
fn height(rank: Rank, deck: &[Rank]) -> Option<isize> {
    if let Some(position) = deck.iter().position(|&own| own == rank) {
        return Some(position as isize);
    }
    let lowest = *deck.iter().min()?;
    (rank < lowest).then(|| rank.index() as isize - lowest.index() as isize)
}

/// The deck's ranks from one to another, both included, whichever of the two is higher.
fn ranks_between(one: Rank, other: Rank, deck: &[Rank]) -> Option<impl Iterator<Item = Rank>> {
    let one = height(one, deck)?;
    let other = height(other, deck)?;
    let heights = one.min(other).max(0)..=one.max(other);
    Some(heights.map(|height| deck[height as usize]))
}
