//! Where a hand stands among all the others.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{Category, FIVE, Play, Rules, Score};
use crate::core::cards::{Card, CardSet, Rank, RankKey, Suit, choose, combinations};

/// How many of a number of hands a hand beats.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let poker = Rules::built_in("poker").unwrap();
/// let royal = ["As", "Ks", "Qs", "Js", "Ts"].map(|card| card.parse().unwrap());
/// let share = poker.share(&poker.best(&royal, &[]));
/// assert_eq!((share.beaten, share.total), (2_598_956, 2_598_960));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// The hands that it beats.
    pub beaten: u64,
    /// All the hands.
    pub total: u64,
}

impl Share {
    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        self.beaten as f64 / self.total.max(1) as f64
    }
}

/// Every score that hands of one size can have, best first, and how many hands have it.
#[derive(Debug)]
pub(super) struct Census(Vec<(Score, u64)>);

impl Rules {
    /// A play's place among the different plays of its size, 1 being the best; `None` if it is unplayable.
    ///
    /// ```
    /// use suanpai::core::hands::Rules;
    /// let poker = Rules::built_in("poker").unwrap();
    /// let worst = poker.best(&["7s", "5d", "4c", "3h", "2s"].map(|card| card.parse().unwrap()), &[]);
    /// assert_eq!(poker.rank(&worst), Some(7462));
    /// ```
    pub fn rank(&self, play: &Play) -> Option<usize> {
        self.category(play)?;
        Some(self.census(play.cards.len()).place(play.score) + 1)
    }

    /// How many different playable hands of this size, 1 to 5, there are.
    pub fn ranks_of_size(&self, size: usize) -> usize {
        self.census(size).place(Score::UNPLAYABLE)
    }

    /// How many of the playable hands of its size a play beats.
    pub fn share(&self, play: &Play) -> Share {
        let playable = self
            .census(play.cards.len())
            .0
            .iter()
            .filter(|class| class.0 != Score::UNPLAYABLE);
        playable.fold(Share::default(), |share, &(other, hands)| Share {
            beaten: share.beaten
                + if self.beats(play.score, other) {
                    hands
                } else {
                    0
                },
            total: share.total + hands,
        })
    }

    /// How many of the holdings that an opponent could have on this board a player's own cards beat.
    pub fn share_on_board(&self, own: &[Card], board: &[Card]) -> Share {
        let score = self.best(own, board).score;
        let unseen: Vec<Card> = (self.deck() - CardSet::of(own) - CardSet::of(board))
            .iter()
            .collect();
        let held = if self.hole.contains(&own.len()) {
            own.len()
        } else {
            self.hole.first().copied().unwrap_or(0)
        };
        let mut beaten = 0;
        if self.from_hole.is_some() {
            // A holding loses when every pair in it loses, so only the pairs need scoring.
            let mut loses_with = [CardSet::EMPTY; 64];
            combinations(&unseen, 2, |pair| {
                if self.best(pair, board).score < score {
                    loses_with[pair[0].code()].insert(pair[1]);
                }
            });
            beaten = count_cliques(CardSet::of(&unseen), held, &loses_with);
        } else {
            // Holdings that differ only in suits that can make no flush score the same.
            let may_flush =
                |suit| board.iter().filter(|card| card.suit() == suit).count() + held >= FIVE;
            let (matters, mut loses) = (
                Suit::ALL.map(|suit| self.heeds_suits() || may_flush(suit)),
                FxHashMap::default(),
            );
            combinations(&unseen, held, |other| {
                let suited: CardSet = other
                    .iter()
                    .copied()
                    .filter(|card| matters[card.suit() as usize])
                    .collect();
                let kind = loses.entry((RankKey::of(other), suited));
                beaten += u64::from(*kind.or_insert_with(|| self.best(other, board).score < score));
            });
        }
        Share {
            beaten,
            total: choose(unseen.len(), held),
        }
    }

    pub(super) fn census(&self, size: usize) -> &Census {
        self.censuses[size - 1].get_or_init(|| Census::take(self, size))
    }
}

fn count_cliques(among: CardSet, size: usize, later_neighbours: &[CardSet; 64]) -> u64 {
    match size {
        1 => among.len() as u64,
        _ => among
            .iter()
            .map(|card| {
                count_cliques(
                    among & later_neighbours[card.code()],
                    size - 1,
                    later_neighbours,
                )
            })
            .sum(),
    }
}

impl Census {
    /// Suits seldom matter, so one hand of mixed suits mostly stands for all with its ranks.
    fn take(rules: &Rules, size: usize) -> Self {
        let mut classes = FxHashMap::<Score, u64>::default();
        let mut count =
            |example: Play, hands: u64| *classes.entry(example.score).or_default() += hands;
        let (heeds_colour, heeds_suits) = (rules.heeds_colour(), rules.heeds_suits());
        rank_multisets(&rules.ranks, size, &mut ArrayVec::new(), &mut |ranks| {
            let mixed = rules.play(&in_mixed_suits(ranks));
            if heeds_colour
                || size == 1
                || rules.category(&mixed).is_some_and(Category::ties_by_suit)
            {
                return suitings(ranks, &mut ArrayVec::new(), &mut |cards| {
                    count(rules.play(cards), 1)
                });
            }
            let mut hands: u64 = ranks
                .chunk_by(PartialEq::eq)
                .map(|set| choose(4, set.len()))
                .product();
            if hands == 4_u64.pow(size as u32) {
                hands -= 4;
                let suits = if heeds_suits {
                    &Suit::ALL[..]
                } else {
                    &Suit::ALL[..1]
                };
                for &suit in suits {
                    count(rules.play(&in_suit(ranks, suit)), 4 / suits.len() as u64);
                }
            }
            count(mixed, hands);
        });
        let mut classes: Vec<_> = classes.into_iter().collect();
        classes.sort_unstable_by_key(|class| std::cmp::Reverse(class.0));
        Self(classes)
    }

    /// How many classes are better.
    pub fn place(&self, score: Score) -> usize {
        self.0.partition_point(|class| class.0 > score)
    }
}

/// Visits each multiset of `size` ranks that one deck can hold. Equal ranks stand together.
pub(super) fn rank_multisets(
    ranks: &[Rank],
    size: usize,
    held: &mut ArrayVec<Rank, 7>,
    visit: &mut impl FnMut(&[Rank]),
) {
    if held.len() == size {
        return visit(held);
    }
    for (index, &rank) in ranks.iter().enumerate() {
        if held.len() < 4 || held[held.len() - 4] != rank {
            held.push(rank);
            rank_multisets(&ranks[index..], size, held, visit);
            held.pop();
        }
    }
}

pub(super) fn in_mixed_suits(ranks: &[Rank]) -> ArrayVec<Card, FIVE> {
    ranks
        .iter()
        .zip(Suit::ALL.into_iter().cycle())
        .map(|(&rank, suit)| Card::new(rank, suit))
        .collect()
}

pub(super) fn in_suit(ranks: &[Rank], suit: Suit) -> ArrayVec<Card, FIVE> {
    ranks.iter().map(|&rank| Card::new(rank, suit)).collect()
}

/// Visits each hand that has these ranks.
fn suitings(ranks: &[Rank], held: &mut ArrayVec<Card, FIVE>, visit: &mut impl FnMut(&[Card])) {
    let Some(&rank) = ranks.get(held.len()) else {
        return visit(held);
    };
    let first = held
        .last()
        .filter(|last| last.rank() == rank)
        .map_or(0, |last| last.suit() as usize + 1);
    for &suit in &Suit::ALL[first..] {
        held.push(Card::new(rank, suit));
        suitings(ranks, held, visit);
        held.pop();
    }
}
