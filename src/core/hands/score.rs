//! The one interpreter of rule sets.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{Category, FIVE, Rules, Same, TieBreak};
use crate::core::cards::{Card, Rank, combinations};

/// A hand's strength under one rule set: the greater is the better, where the two compare at all.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let poker = Rules::built_in("poker").unwrap();
/// let score = |cards: [&str; 5]| poker.best(&cards.map(|card| card.parse().unwrap()), &[]).score;
/// assert!(score(["2s", "3h", "4d", "5c", "6s"]) > score(["As", "2h", "3d", "4c", "5s"]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(u64);

impl Score {
    /// The score of cards that fit no category.
    pub const UNPLAYABLE: Self = Self(0);
    /// Below the category there is a byte for the run, and half a byte for each other key.
    const CATEGORY_SHIFT: u32 = 40;

    /// Its category, counted from 1 at the bottom; 0 if it has none.
    pub(super) fn tier(self) -> usize {
        (self.0 >> Self::CATEGORY_SHIFT) as usize
    }
}

/// The cards that a hand plays, and what they amount to.
///
/// ```
/// use suanpai::core::hands::Rules;
/// let poker = Rules::built_in("poker").unwrap();
/// let cards = ["2c", "Ks", "9d", "2d", "Kh", "Kd"].map(|card| card.parse().unwrap());
/// let play = poker.best(&cards, &[]);
/// assert_eq!(poker.category(&play).unwrap().id, "full_house");
/// assert_eq!(format!("{:?}", play.cards), "[Ks, Kh, Kd, 2d, 2c]");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Play {
    /// Its strength.
    pub score: Score,
    /// Sets first, then kickers from high to low; a run in its own order.
    pub cards: ArrayVec<Card, FIVE>,
    pub(super) run: Option<usize>,
    lead: usize,
}

impl Play {
    /// The card whose rank and suit speak for the hand.
    pub fn lead(&self) -> Card {
        self.cards[self.lead]
    }
}

impl Rules {
    /// The category of a play; `None` if it is unplayable.
    pub fn category(&self, play: &Play) -> Option<&Category> {
        self.category_of(play.score)
    }

    pub(super) fn category_of(&self, score: Score) -> Option<&Category> {
        self.categories.get(self.categories.len() - score.tier())
    }

    /// Whether a play is the highest of the runs.
    pub fn is_top_run(&self, play: &Play) -> bool {
        play.run.is_some_and(|run| run + 1 == self.runs.len())
    }

    /// The best play from a player's own cards and a board. The cards must differ; [`Table`](super::Table) checks that.
    pub fn best(&self, own: &[Card], board: &[Card]) -> Play {
        let mut best = Play::default();
        let mut offer = |cards: &[Card]| {
            let play = self.play(cards);
            if play.score > best.score || best.cards.is_empty() {
                best = play;
            }
        };
        if let Some(used) = self.from_hole.filter(|_| !board.is_empty()) {
            combinations(own, used, |own| {
                combinations(board, FIVE - used, |board| {
                    offer(
                        &own.iter()
                            .chain(board)
                            .copied()
                            .collect::<ArrayVec<_, FIVE>>(),
                    )
                });
            });
        } else {
            let all: ArrayVec<Card, { 2 * FIVE }> = own.iter().chain(board).copied().collect();
            combinations(&all, all.len().min(FIVE), offer);
        }
        best
    }

    /// Scores exactly these cards, five at most.
    pub(crate) fn play(&self, cards: &[Card]) -> Play {
        let mut sorted: ArrayVec<Card, FIVE> = cards.iter().copied().collect();
        sorted.sort_unstable_by_key(|&card| Reverse((self.rank_of(card), self.suit_of(card))));
        let mut counts = [0_u8; Rank::COUNT];
        let (mut ranks, mut suits, mut largest_set) = (0_u16, 0_u8, 0);
        for card in cards {
            counts[card.rank().index()] += 1;
            largest_set = counts[card.rank().index()].max(largest_set);
            ranks |= 1 << card.rank().index();
            suits |= 1 << card.suit() as u8;
        }
        let run = if largest_set == 1 {
            self.runs.iter().position(|run| run.mask == ranks)
        } else {
            None
        };
        for (index, category) in self.categories.iter().enumerate() {
            let shares = match category.same {
                None => true,
                Some(Same::Suit) => suits.is_power_of_two(),
                Some(Same::Colour) => cards
                    .iter()
                    .all(|card| card.suit().is_red() == cards[0].suit().is_red()),
            };
            let may_have_sets = category
                .sets
                .first()
                .is_none_or(|&set| set <= largest_set.into());
            if category.size != cards.len()
                || !shares
                || !may_have_sets
                || category.run && run.is_none()
            {
                continue;
            }
            let Some(cards) = with_sets_first(&sorted, &category.sets, counts) else {
                continue;
            };
            let score = Score(((self.categories.len() - index) as u64) << Score::CATEGORY_SHIFT);
            let mut play = Play {
                score,
                cards,
                run: run.filter(|_| category.run),
                lead: 0,
            };
            if let Some(run) = play.run.map(|run| &self.runs[run]) {
                let place = |rank| run.ranks.iter().position(|&own| own == rank);
                play.cards.sort_unstable_by_key(|card| place(card.rank()));
                play.lead = place(run.lead).unwrap_or_default();
            }
            let mut keys = 0;
            self.tie_keys(&play, |tie, _, key| {
                keys = keys << if tie == TieBreak::Run { 8 } else { 4 } | u64::from(key)
            });
            play.score.0 |= keys;
            return play;
        }
        Play {
            cards: sorted,
            ..Play::default()
        }
    }

    /// Shows `visit` each key that orders a play within its category, with the position of the card that it comes from.
    pub(super) fn tie_keys(&self, play: &Play, mut visit: impl FnMut(TieBreak, usize, u8)) {
        for &tie in self
            .category(play)
            .map_or(&[][..], |category| &category.ties)
        {
            match tie {
                TieBreak::Run => visit(tie, play.lead, play.run.unwrap_or_default() as u8),
                TieBreak::Rank => visit(tie, play.lead, self.rank_of(play.lead())),
                TieBreak::Suit => visit(tie, play.lead, self.suit_of(play.lead())),
                TieBreak::Ranks => play
                    .cards
                    .iter()
                    .enumerate()
                    .for_each(|(at, &card)| visit(tie, at, self.rank_of(card))),
            }
        }
    }

    fn rank_of(&self, card: Card) -> u8 {
        self.rank_order[card.rank().index()]
    }

    fn suit_of(&self, card: Card) -> u8 {
        self.suit_order[card.suit() as usize]
    }
}

/// Moves the highest cards that make these sets, each of a rank of its own, to the front.
fn with_sets_first(
    sorted: &[Card],
    sets: &[usize],
    mut counts: [u8; Rank::COUNT],
) -> Option<ArrayVec<Card, FIVE>> {
    let mut cards: ArrayVec<Card, FIVE> = sorted.iter().copied().collect();
    let mut placed = 0;
    for &set in sets {
        let start = (placed..cards.len())
            .find(|&at| usize::from(counts[cards[at].rank().index()]) >= set)?;
        counts[cards[start].rank().index()] = 0;
        for offset in 0..set {
            for at in (placed + offset..start + offset).rev() {
                cards.swap(at, at + 1);
            }
        }
        placed += set;
    }
    Some(cards)
}
