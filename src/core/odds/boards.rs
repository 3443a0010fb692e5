//! Exact outcomes of known hands over every board.
//!
//! Boards are not walked one by one. There are at most 6,175 multisets of five ranks: each is judged as if nobody had a
//! flush, and weighed by how many boards have it. A second pass moves the boards on which a flush changes the winner.

use arrayvec::ArrayVec;

use super::judge::{self, Holding};
use super::tally::{Tally, Winners, leaders};
use crate::core::cards::{Card, CardSet, Rank, RankKey, Suit, choose, combinations};
use crate::core::hands::{Evaluator, FIVE, MAX_HANDS, Rules};

/// 6,175, rounded up so that an index can be masked rather than checked.
const MULTISETS: usize = 1 << 13;
/// Ways to choose `k` of `n` cards of one rank, as `CHOOSE[n][k]`.
const CHOOSE: [[i32; 5]; 5] = [
    [1, 0, 0, 0, 0],
    [1, 1, 0, 0, 0],
    [1, 2, 1, 0, 0],
    [1, 3, 3, 1, 0],
    [1, 4, 6, 4, 1],
];

/// Counts boards for one deal after another.
pub(super) struct Boards<'a> {
    rules: &'a Rules,
    board: &'a [Card],
    /// The deck, less the board and the dead cards.
    stock: CardSet,
    /// By the evaluator's index of each multiset.
    outcomes: Box<[Outcome; MULTISETS]>,
    /// The indices that the present deal has filled in.
    filled: Vec<u16>,
    pub tally: Tally,
}

/// The best strength without a flush, who has it, and on how many boards that stands.
#[derive(Clone, Copy, Default)]
struct Outcome {
    strength: u16,
    winners: Winners,
    boards: i32,
}

impl<'a> Boards<'a> {
    pub fn new(rules: &'a Rules, board: &'a [Card], stock: CardSet, players: usize) -> Self {
        Self {
            rules,
            board,
            stock,
            outcomes: Box::new([Outcome::default(); MULTISETS]),
            filled: Vec::new(),
            tally: Tally::new(players),
        }
    }

    /// The work of one call to `count`.
    pub fn cost(rules: &Rules, board: usize, unseen: usize, players: usize, hole: usize) -> u64 {
        let (to_come, judging) = (FIVE - board, judge::cost(rules, hole) * players as u64);
        if rules.heeds_suits() {
            return choose(unseen, to_come) * judging;
        }
        let multisets = choose(rules.ranks().len() + to_come - 1, to_come);
        // The pass over flushes is most of the work for a multiset before the flop, and little of it after.
        200 + 50 * players as u64 + multisets * (judging + if board == 0 { 36 } else { 12 })
    }

    /// Tallies every board for these hands, `weight` times over.
    pub fn count(&mut self, hands: &[CardSet], weight: i64) {
        let unseen = hands.iter().fold(self.stock, |unseen, &hand| unseen - hand);
        let Some(evaluator) = self.rules.evaluator() else {
            return self.count_one_by_one(hands, unseen, weight);
        };
        let holdings: ArrayVec<Holding<'_>, MAX_HANDS> = hands
            .iter()
            .map(|&hand| Holding::new(self.rules, evaluator, hand))
            .collect();
        let mut each = [RankKey::default(); FIVE];
        each.iter_mut()
            .zip(self.board)
            .for_each(|(key, &card)| *key = RankKey::of(&[card]));
        let start = Draw {
            each,
            filled: self.board.len(),
            key: RankKey::of(self.board),
            ways: 1,
        };
        start.complete(&piles(unseen), &mut |draw| {
            let (strength, winners) = leaders(
                holdings
                    .iter()
                    .map(|holding| holding.offsuit(draw.key, || draw.each)),
            );
            let index = evaluator.index(draw.key, FIVE) % MULTISETS;
            self.outcomes[index] = Outcome {
                strength,
                winners,
                boards: draw.ways,
            };
            self.filled.push(index as u16);
        });
        for suit in Suit::ALL {
            self.move_flushes(evaluator, &holdings, unseen, suit, start, weight);
        }
        for outcome in self
            .filled
            .drain(..)
            .map(|index| self.outcomes[usize::from(index)])
        {
            self.tally
                .add(outcome.winners, i64::from(outcome.boards) * weight);
        }
    }

    /// A board has three or more of at most one suit, so no board is moved twice.
    fn move_flushes(
        &mut self,
        evaluator: &Evaluator,
        holdings: &[Holding<'_>],
        unseen: CardSet,
        suit: Suit,
        start: Draw,
        weight: i64,
    ) {
        let shown = CardSet::of(self.board).ranks_in(suit);
        let needed = holdings
            .iter()
            .map(|holding| holding.flush_needs(suit))
            .fold(FIVE + 1, usize::min);
        let to_come = FIVE - self.board.len();
        let fewest = needed.saturating_sub(shown.count_ones() as usize);
        if fewest > to_come {
            return;
        }
        let suited: ArrayVec<Card, { Rank::COUNT }> =
            unseen.iter().filter(|card| card.suit() == suit).collect();
        let others = piles(unseen - CardSet::of(&suited));
        for drawn in fewest..=to_come {
            // The rest of the board, from the other suits: two cards at most, in 91 multisets.
            let mut rests = ArrayVec::<(RankKey, i32), 91>::new();
            Draw {
                filled: start.filled + drawn,
                ..start
            }
            .complete(&others, &mut |rest| rests.push((rest.key, rest.ways)));
            draw_suited(
                &suited,
                drawn,
                (shown, RankKey::default()),
                &mut |(ranks, key)| {
                    let (flush, flush_winners) =
                        leaders(holdings.iter().map(|holding| holding.flush(suit, ranks)));
                    let (outcomes, mut moved) = (&mut *self.outcomes, 0);
                    for &(rest, ways) in &rests {
                        let outcome = &mut outcomes[evaluator.index(key + rest, FIVE) % MULTISETS];
                        if flush > outcome.strength {
                            outcome.boards -= ways;
                            moved += ways;
                        } else if flush == outcome.strength {
                            outcome.boards -= ways;
                            self.tally
                                .add(flush_winners | outcome.winners, i64::from(ways) * weight);
                        }
                    }
                    self.tally.add(flush_winners, i64::from(moved) * weight);
                },
            );
        }
    }

    fn count_one_by_one(&mut self, hands: &[CardSet], unseen: CardSet, weight: i64) {
        combinations(
            &unseen.iter().collect::<Vec<_>>(),
            FIVE - self.board.len(),
            |drawn| {
                let board: ArrayVec<Card, FIVE> = self.board.iter().chain(drawn).copied().collect();
                self.tally
                    .add(judge::interpreted(self.rules, hands, &board), weight);
            },
        );
    }
}

/// Some cards of one suit: a bit for each rank, and their key.
type Suited = (u16, RankKey);

/// Visits `so_far` with each choice of `count` more cards, adding them up as it goes.
#[inline]
fn draw_suited(cards: &[Card], count: usize, so_far: Suited, visit: &mut impl FnMut(Suited)) {
    let with = |&card: &Card| {
        (
            so_far.0 | 1 << card.rank().index(),
            so_far.1 + RankKey::of(&[card]),
        )
    };
    match count {
        0 => visit(so_far),
        1 => cards.iter().map(with).for_each(visit),
        _ => (count - 1..cards.len())
            .for_each(|last| draw_suited(&cards[..last], count - 1, with(&cards[last]), visit)),
    }
}

/// The cards of one rank that are left: its key, and how many.
type Pile = (RankKey, usize);

fn piles(cards: CardSet) -> ArrayVec<Pile, { Rank::COUNT }> {
    let count = |rank| {
        Suit::ALL
            .into_iter()
            .filter(|&suit| cards.contains(Card::new(rank, suit)))
            .count()
    };
    Rank::all()
        .map(|rank| (RankKey::of_ranks(&[rank]), count(rank)))
        .filter(|pile| pile.1 > 0)
        .collect()
}

/// The ranks of a board so far, and the number of ways to draw them.
#[derive(Clone, Copy)]
struct Draw {
    each: [RankKey; FIVE],
    filled: usize,
    key: RankKey,
    ways: i32,
}

impl Draw {
    /// Visits each multiset of ranks that fills the board from these piles.
    #[inline]
    fn complete(self, piles: &[Pile], visit: &mut impl FnMut(&Self)) {
        match FIVE - self.filled {
            0 => visit(&self),
            // Most draws are of the last card, so that has a loop of its own.
            1 => piles
                .iter()
                .for_each(|&(rank, left)| visit(&self.with(rank, self.ways * left as i32))),
            room => {
                for (index, &(rank, left)) in piles.iter().enumerate() {
                    let mut next = self;
                    for ways in &CHOOSE[left][1..=left.min(room)] {
                        next = next.with(rank, self.ways * ways);
                        if next.filled == FIVE {
                            visit(&next)
                        } else {
                            next.complete(&piles[index + 1..], visit)
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn with(mut self, rank: RankKey, ways: i32) -> Self {
        self.each[self.filled] = rank;
        Self {
            filled: self.filled + 1,
            key: self.key + rank,
            ways,
            ..self
        }
    }
}
