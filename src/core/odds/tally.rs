/// A bit for each player who wins or ties.
pub(super) type Winners = u16;

/// One player's chances, each from 0 to 1.
///
/// ```
/// use suanpai::core::{Budget, hands::Rules, odds::{Spot, parse_ranges}};
/// let poker = Rules::built_in("poker").unwrap();
/// let ranges = parse_ranges("AsKs vs QhQd", &poker).unwrap();
/// let spot = Spot::new(&poker, ranges, &[], &[]).unwrap();
/// let chances = spot.odds(Budget::default(), &mut rand::rng()).unwrap().players[0];
/// assert!((chances.win + chances.tie / 2.0 - chances.equity).abs() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Chances {
    /// The share of the pot that the player can expect.
    pub equity: f64,
    /// The chance of winning alone.
    pub win: f64,
    /// The chance of splitting the pot.
    pub tie: f64,
}

/// How many outcomes each set of players wins. Whole numbers keep it exact in any order of adding.
#[derive(Clone)]
pub(super) struct Tally(Vec<i64>);

impl Tally {
    pub fn new(players: usize) -> Self {
        Self(vec![0; 1 << players])
    }

    #[inline]
    pub fn add(&mut self, winners: Winners, outcomes: i64) {
        self.0[usize::from(winners)] += outcomes;
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(own, more)| *own += more);
        self
    }

    pub fn total(&self) -> i64 {
        self.0.iter().sum()
    }

    pub fn chances(&self) -> Vec<Chances> {
        let total = self.total() as f64;
        let mut players = vec![Chances::default(); self.0.len().trailing_zeros() as usize];
        for (winners, &outcomes) in self
            .0
            .iter()
            .enumerate()
            .filter(|&(_, &outcomes)| outcomes != 0)
        {
            let (chance, ways) = (outcomes as f64 / total, winners.count_ones());
            for (_, player) in players
                .iter_mut()
                .enumerate()
                .filter(|(seat, _)| winners >> seat & 1 == 1)
            {
                player.equity += chance / f64::from(ways);
                *(if ways == 1 {
                    &mut player.win
                } else {
                    &mut player.tie
                }) += chance;
            }
        }
        players
    }
}

/// The greatest strength, and all who have it.
#[inline]
pub(super) fn leaders<T: Ord + Copy + Default>(strengths: impl Iterator<Item = T>) -> (T, Winners) {
    strengths
        .enumerate()
        .fold((T::default(), 0), |(best, winners), (seat, strength)| {
            let kept = if strength > best { 0 } else { winners };
            (
                best.max(strength),
                kept | Winners::from(strength >= best) << seat,
            )
        })
}
