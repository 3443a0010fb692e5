use std::ops::{ControlFlow, Deref};
use std::sync::Arc;

use rand::Rng;

use super::boards::Boards;
use super::deals::{Classes, Deal, Stop, each_deal};
use super::tally::Tally;
use super::{Chances, Range, judge};
use crate::core::cards::{Card, CardSet, CardsError, choose, combinations};
use crate::core::hands::{FIVE, HandError, MAX_HANDS, Rules};
use crate::core::{Budget, Place};

/// Enough samples for a margin of 0.07 points.
const SAMPLES: u64 = 2_000_000;
/// With fewer, the margin would be over three points.
const FEWEST_SAMPLES: i64 = 1000;
/// The work of trying a holding, and of sorting a deal into its class.
const STEP_COST: u64 = 2;
const CLASSING_COST: u64 = 150;
/// The work of setting up a count, whatever its size.
const SETUP_COST: u64 = 10_000;
/// A count walks the deals this many times at most.
const WALKS: u64 = 4;
/// Classes cost memory, and pay only where a deal is slow to count.
const MOST_CLASSES: u64 = 60_000;
/// Less work than this is not worth starting threads for.
const THREAD_WORTHY: u64 = 5_000_000;

/// Why odds cannot be given. Players are counted from 0.
///
/// ```
/// use suanpai::core::{hands::Rules, odds::{OddsError, parse_ranges}};
/// assert_eq!(parse_ranges("QQ+ vs random", &Rules::built_in("omaha").unwrap()), Err(OddsError::HandsOnly));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// The cards break a rule.
    #[error(transparent)]
    Hand(#[from] HandError),
    /// Some text is neither a hand nor a range.
    #[error("{0} begins no hand or range")]
    BadRange(Place),
    /// These rules take whole hands and `random`, not ranges.
    #[error("these rules take hands, not ranges")]
    HandsOnly,
    /// The known cards leave nothing of a player's range.
    #[error("nothing is left of range {0}")]
    Blocked(usize),
    /// The ranges cannot be dealt together.
    #[error("the ranges cannot be dealt together")]
    Impossible,
    /// The ranges clash so often that too few deals turn up within the budget.
    #[error("the ranges clash too often")]
    Tangled,
}

impl From<CardsError> for OddsError {
    fn from(error: CardsError) -> Self {
        Self::Hand(error.into())
    }
}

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
    /// For sampled odds, the half-width of a 95% confidence interval that holds for every figure. `None` if exact.
    pub margin: Option<f64>,
}

/// The next cards that would help a player who is not in the lead alone.
///
/// ```
/// use suanpai::core::{hands::Rules, odds::{Spot, parse_ranges}};
/// let poker = Rules::built_in("poker").unwrap();
/// let flop = ["2s", "7s", "9h"].map(|card| card.parse().unwrap());
/// let ranges = parse_ranges("AsKs vs QhQd", &poker).unwrap();
/// let spot = Spot::new(&poker, ranges, &flop, &[]).unwrap();
/// // Nine spades, three aces and three kings.
/// assert_eq!(spot.outs().unwrap()[0].to_lead.len(), 15);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outs {
    /// Those that put the player ahead.
    pub to_lead: Vec<Card>,
    /// Those that bring a player who is behind level with the lead.
    pub to_tie: Vec<Card>,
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
        let held: Vec<Card> = ranges
            .iter()
            .filter_map(Range::known)
            .flat_map(CardSet::iter)
            .collect();
        let mut known = CardSet::EMPTY;
        for cards in [board, dead, &held] {
            rules.check_deck(cards)?;
            cards.iter().try_for_each(|&card| {
                if known.insert(card) {
                    Ok(())
                } else {
                    Err(HandError::Shared(card))
                }
            })?;
        }
        let (fewest, most) = rules.hole_sizes();
        let (free, mut sizes) = (rules.deck() - known, Vec::new());
        for (hand, range) in ranges.iter_mut().enumerate() {
            let Range::OneOf { holdings, .. } = range else {
                continue;
            };
            let size = holdings.first().map_or(fewest, |first| first.len());
            let is_odd = |&found: &usize| found != size || !rules.hole().contains(&found);
            if let Some(found) = holdings.iter().map(|holding| holding.len()).find(is_odd) {
                return Err(HandError::Size {
                    hand,
                    found,
                    fewest,
                    most,
                }
                .into());
            }
            if holdings.len() > 1 {
                holdings.retain(|&holding| (holding - free).is_empty());
            }
            if holdings.is_empty() {
                return Err(OddsError::Blocked(hand));
            }
            sizes.push(size);
        }
        let hole = sizes.iter().copied().max().unwrap_or(fewest);
        let stock = rules.deck() - CardSet::of(board) - CardSet::of(dead);
        let spare = (stock.len() + board.len()).saturating_sub(FIVE);
        if sizes.iter().sum::<usize>() + (ranges.len() - sizes.len()) * hole > spare {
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

    /// An upper estimate of the work of exact [`odds`](Self::odds), in the units of a [`Budget`].
    ///
    /// It takes next to no time, because it ignores that ranges clash and that suits can be
    /// swapped. It leaves out the tables that a rule set builds once, on its first use.
    pub fn work(&self) -> u64 {
        let players = self.ranges.len();
        let unseen = self.stock.len().saturating_sub(players * self.hole);
        let counting = Boards::cost(&self.rules, self.board.len(), unseen, players, self.hole);
        let finding = CLASSING_COST + WALKS * STEP_COST * players as u64;
        let mut work = counting + finding;
        for range in &self.ranges {
            work = work.saturating_mul(match range {
                Range::Random => choose(self.stock.len(), self.hole),
                Range::OneOf { holdings, .. } => holdings.len() as u64,
            });
        }
        work.saturating_add(SETUP_COST)
    }

    /// Exact if that fits the budget, and otherwise sampled.
    pub fn odds(&self, budget: Budget, rng: &mut impl Rng) -> Result<Odds, OddsError> {
        if let Some(tally) = self.count(budget)? {
            return Ok(Odds {
                players: tally.chances(),
                margin: None,
            });
        }
        let (seed, threads) = (rng.next_u64(), budget.threads.max(1));
        let share = |thread: usize| {
            self.sample(
                SAMPLES / threads as u64,
                budget.work / 2,
                seed ^ thread as u64,
            )
        };
        let tally = in_parallel(threads, share);
        if tally.total() < FEWEST_SAMPLES {
            return Err(OddsError::Tangled);
        }
        // A share of the pot lies between 0 and 1, so its standard deviation is at most a half.
        Ok(Odds {
            players: tally.chances(),
            margin: Some(1.96 * 0.5 / (tally.total() as f64).sqrt()),
        })
    }

    /// Each player's outs, if every hand is known and the board is a flop or a turn.
    pub fn outs(&self) -> Option<Vec<Outs>> {
        let hands: Vec<CardSet> = self
            .ranges
            .iter()
            .map(Range::known)
            .collect::<Option<_>>()?;
        (3..FIVE).contains(&self.board.len()).then_some(())?;
        let now = judge::interpreted(&self.rules, &hands, &self.board);
        let mut outs = vec![Outs::default(); hands.len()];
        for card in hands
            .iter()
            .fold(self.stock, |unseen, &hand| unseen - hand)
            .iter()
        {
            let then =
                judge::interpreted(&self.rules, &hands, &[&self.board[..], &[card]].concat());
            for (seat, outs) in outs.iter_mut().enumerate() {
                match 1 << seat {
                    alone if then == alone && now != alone => outs.to_lead.push(card),
                    alone if then & alone != 0 && now & alone == 0 => outs.to_tie.push(card),
                    _ => {}
                }
            }
        }
        Some(outs)
    }

    /// The exact tally, or `None` if it would cost too much.
    fn count(&self, budget: Budget) -> Result<Option<Tally>, OddsError> {
        let players = self.ranges.len();
        let unseen = self.stock.len().saturating_sub(players * self.hole);
        let each = Boards::cost(&self.rules, self.board.len(), unseen, players, self.hole);
        let affordable = budget.work * budget.threads.max(1) as u64 / each;
        let steps = budget.work / 4 / STEP_COST;
        let named: Vec<_> = self
            .ranges
            .iter()
            .filter_map(|range| self.holdings(range, 0))
            .collect();
        match each_deal(&named, steps, |_| false) {
            ControlFlow::Continue(()) => return Err(OddsError::Impossible),
            ControlFlow::Break(Stop::OutOfSteps) => return Ok(None),
            ControlFlow::Break(Stop::Asked) => {}
        }
        // Swapping suits saves a factor of 24 at best.
        let most_deals = affordable.max((affordable * 24).min(budget.work / 4 / CLASSING_COST));
        let ranges: Option<Vec<_>> = self
            .ranges
            .iter()
            .map(|range| self.holdings(range, most_deals))
            .collect();
        let Some(ranges) = ranges else {
            return Ok(None);
        };
        let mut deals = 0;
        if each_deal(&ranges, steps, |_| {
            deals += 1;
            deals <= most_deals
        })
        .is_break()
        {
            return Ok(None);
        }
        let threads = |deals: u64| {
            if deals * each < THREAD_WORTHY {
                1
            } else {
                budget.threads.clamp(1, deals as usize)
            }
        };
        let boards = || Boards::new(&self.rules, &self.board, self.stock, players);
        let mut classes = Classes::new(
            CardSet::of(&self.board),
            self.stock,
            self.rules.heeds_suits(),
        );
        let classing = |deal: &Deal| {
            classes.add(deal);
            classes.weighted.len() as u64 <= affordable.min(MOST_CLASSES)
        };
        if each > 4 * CLASSING_COST && each_deal(&ranges, steps, classing).is_continue() {
            let threads = threads(classes.weighted.len() as u64);
            return Ok(Some(in_parallel(threads, |thread| {
                let mut boards = boards();
                classes
                    .weighted
                    .iter()
                    .skip(thread)
                    .step_by(threads)
                    .for_each(|(deal, weight)| boards.count(deal, *weight));
                boards.tally
            })));
        }
        let threads = threads(deals);
        Ok((deals <= affordable).then(|| {
            in_parallel(threads, |thread| {
                let (mut boards, mut turns) = (boards(), (0..threads).cycle());
                let _ = each_deal(&ranges, steps, |deal| {
                    if turns.next() == Some(thread) {
                        boards.count(deal, 1);
                    }
                    true
                });
                boards.tally
            })
        }))
    }

    /// The holdings of a range; `None` for a random hand that has more than `most`.
    fn holdings(&self, range: &Range, most: u64) -> Option<Vec<CardSet>> {
        if let Range::OneOf { holdings, .. } = range {
            return Some(holdings.clone());
        }
        let free: Vec<Card> = self
            .ranges
            .iter()
            .filter_map(Range::known)
            .fold(self.stock, |free, hand| free - hand)
            .iter()
            .collect();
        (choose(free.len(), self.hole) <= most).then(|| {
            let mut holdings = Vec::new();
            combinations(&free, self.hole, |cards| holdings.push(CardSet::of(cards)));
            holdings
        })
    }
}

/// Runs `share` once for each thread, the caller's being the first, and adds up the tallies.
fn in_parallel(threads: usize, share: impl Fn(usize) -> Tally + Sync) -> Tally {
    std::thread::scope(|scope| {
        let share = &share;
        let others: Vec<_> = (1..threads)
            .map(|thread| scope.spawn(move || share(thread)))
            .collect();
        let joined = others.into_iter().map(|other| {
            other
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        joined.fold(share(0), Tally::merged)
    })
}
