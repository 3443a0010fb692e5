use std::ops::Deref;
use std::sync::Arc;

use rand::Rng;

use super::{Chances, OddsError, Range};
use crate::core::Budget;
use crate::core::cards::{Card, CardSet};
use crate::core::hands::{FIVE, HandError, MAX_HANDS, Rules};

/// The chances of each player.
///
/// ```
/// use suanpai::core::{Budget, hands::Rules, odds::{Spot, parse_ranges}};
/// let poker = Rules::built_in("poker").unwrap();
/// let ranges = parse_ranges("AsKs vs QhQd", &poker).unwrap();
/// let spot = Spot::new(&poker, ranges, &[], &[]).unwrap();
/// let odds = spot.odds(Budget::default(), &mut rand::rng()).unwrap();
/// assert_eq!((format!("{:.4}", odds.players[0].equity), odds.margin), ("0.4621".to_owned(), None));
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    /// In the order of the ranges.
    pub players: Vec<Chances>,
    /// For sampled odds, the half-width of a 95% confidence interval that holds for every figure.
    /// `None` if exact.
    pub margin: Option<f64>,
}

/// Ranges, a board and dead cards that are legal under a rule set.
///
/// ```
/// use suanpai::core::{hands::Rules, odds::{Range, Spot, parse_ranges}};
/// let poker = Rules::built_in("poker").unwrap();
/// let ranges = parse_ranges("AsKs", &poker).unwrap();
/// let spot = Spot::new(&poker, ranges, &[], &[]).unwrap();
/// assert_eq!(spot.ranges()[1], Range::Random);
/// ```
#[derive(Clone, Debug)]
pub struct Spot<'a> {
    pub(super) rules: RulesRef<'a>,
    pub(super) ranges: Vec<Range>,
    pub(super) board: Vec<Card>,
    /// The deck, less the board and the dead cards.
    pub(super) stock: CardSet,
    /// How many cards a random hand has.
    pub(super) hole: usize,
}

/// The rules of a spot, which it either borrows or keeps alive.
#[derive(Clone, Debug)]
pub(super) enum RulesRef<'a> {
    Borrowed(&'a Rules),
    Shared(Arc<Rules>),
}

impl Deref for RulesRef<'_> {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        match self {
            Self::Borrowed(rules) => rules,
            Self::Shared(rules) => rules,
        }
    }
}

impl Spot<'static> {
    /// Like [`Spot::new`], but the spot borrows nothing, so it can move to another thread.
    pub fn shared(
        rules: Arc<Rules>,
        ranges: Vec<Range>,
        board: &[Card],
        dead: &[Card],
    ) -> Result<Self, OddsError> {
        Self::build(RulesRef::Shared(rules), ranges, board, dead)
    }
}

impl<'a> Spot<'a> {
    /// Drops the holdings that known cards block. One range alone gets a random opponent.
    pub fn new(
        rules: &'a Rules,
        ranges: Vec<Range>,
        board: &[Card],
        dead: &[Card],
    ) -> Result<Self, OddsError> {
        Self::build(RulesRef::Borrowed(rules), ranges, board, dead)
    }

    fn build(
        rules: RulesRef<'a>,
        mut ranges: Vec<Range>,
        board: &[Card],
        dead: &[Card],
    ) -> Result<Self, OddsError> {
        if !(1..=MAX_HANDS).contains(&ranges.len()) {
            return Err(HandError::Count(ranges.len()).into());
        }
        rules.check_board(FIVE)?;
        rules.check_board(board.len())?;
        if ranges.len() == 1 {
            ranges.push(Range::Random);
        }
        let known = known_cards(&rules, &ranges, board, dead)?;
        let free = rules.deck() - known;
        let mut sizes = Vec::new();
        for (seat, range) in ranges.iter_mut().enumerate() {
            let Range::OneOf { holdings, .. } = range else {
                continue;
            };
            check_sizes(&rules, seat, holdings)?;
            // A lone holding is among the known cards itself, so it must not be dropped.
            if holdings.len() > 1 {
                holdings.retain(|&holding| (holding - free).is_empty());
            }
            let first = holdings.first().ok_or(OddsError::Blocked(seat))?;
            sizes.push(first.len());
        }
        let smallest_hole = *rules.hole_sizes().start();
        let hole = sizes.iter().copied().max().unwrap_or(smallest_hole);
        let stock = rules.deck() - CardSet::of(board) - CardSet::of(dead);
        let spare = (stock.len() + board.len()).saturating_sub(FIVE);
        let random_hands = ranges.len() - sizes.len();
        if sizes.iter().sum::<usize>() + random_hands * hole > spare {
            return Err(HandError::DeckTooSmall(spare / hole).into());
        }
        Ok(Self {
            rules,
            ranges,
            board: board.to_vec(),
            stock,
            hole,
        })
    }

    /// Each player's range, less what is blocked.
    pub fn ranges(&self) -> &[Range] {
        &self.ranges
    }

    /// Exact if that fits the budget, and otherwise sampled.
    pub fn odds(&self, budget: Budget, rng: &mut impl Rng) -> Result<Odds, OddsError> {
        match self.count(budget)? {
            Some(tally) => Ok(Odds {
                players: tally.chances(),
                margin: None,
            }),
            None => self.sample(budget, rng.next_u64()),
        }
    }

    /// The stock, less the cards of the hands that are known.
    pub(super) fn unseen(&self) -> CardSet {
        let known = self.ranges.iter().filter_map(Range::known);
        known.fold(self.stock, |unseen, hand| unseen - hand)
    }
}

/// Gathers the board, the dead cards and the known hands. Each card must be in the deck, and in
/// one place only.
fn known_cards(
    rules: &Rules,
    ranges: &[Range],
    board: &[Card],
    dead: &[Card],
) -> Result<CardSet, HandError> {
    let held: Vec<Card> = ranges
        .iter()
        .filter_map(Range::known)
        .flat_map(CardSet::iter)
        .collect();
    let mut known = CardSet::EMPTY;
    for cards in [board, dead, &held] {
        rules.check_deck(cards)?;
        for &card in cards {
            if !known.insert(card) {
                return Err(HandError::Shared(card));
            }
        }
    }
    Ok(known)
}

/// Checks that a seat's holdings are all of one size, and that the rules deal that many cards.
fn check_sizes(rules: &Rules, seat: usize, holdings: &[CardSet]) -> Result<(), HandError> {
    for holding in holdings {
        let size = holding.len();
        if size != holdings[0].len() || !rules.hole().contains(&size) {
            return Err(HandError::size(seat, size, rules.hole_sizes()));
        }
    }
    Ok(())
}
