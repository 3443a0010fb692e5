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
pub(super) struct Tally {
    /// The number of outcomes for each value of [`Winners`].
    outcomes: Vec<i64>,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        Self {
            outcomes: vec![0; 1 << players],
        }
    }

    #[inline]
    pub fn add(&mut self, winners: Winners, outcomes: i64) {
        self.outcomes[usize::from(winners)] += outcomes;
    }

    /// Runs `share` once on each thread, the caller's being the first, and adds up the tallies.
    pub fn in_parallel(threads: usize, share: impl Fn(usize) -> Self + Sync) -> Self {
        std::thread::scope(|scope| {
            let share = &share;
            let workers: Vec<_> = (1..threads)
                .map(|thread| scope.spawn(move || share(thread)))
                .collect();
            let mut tally = share(0);
            for worker in workers {
                match worker.join() {
                    Ok(part) => tally.merge(part),
                    Err(panic) => std::panic::resume_unwind(panic),
                }
            }
            tally
        })
    }

    fn merge(&mut self, other: Self) {
        for (own, more) in self.outcomes.iter_mut().zip(other.outcomes) {
            *own += more;
        }
    }

    pub fn total(&self) -> i64 {
        self.outcomes.iter().sum()
    }

    pub fn chances(&self) -> Vec<Chances> {
        let total = self.total() as f64;
        let mut players = vec![Chances::default(); self.outcomes.len().ilog2() as usize];
        for (winners, &outcomes) in self.outcomes.iter().enumerate() {
            if outcomes == 0 {
                continue;
            }
            let chance = outcomes as f64 / total;
            let shares = winners.count_ones();
            for (seat, player) in players.iter_mut().enumerate() {
                if winners >> seat & 1 == 0 {
                    continue;
                }
                player.equity += chance / f64::from(shares);
                if shares == 1 {
                    player.win += chance;
                } else {
                    player.tie += chance;
                }
            }
        }
        players
    }
}

/// The greatest strength at a table, and all who have it.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead<T> {
    pub strength: T,
    pub winners: Winners,
}

impl<T: Ord + Copy + Default> Lead<T> {
    /// Finds the lead among the players' strengths, which come in the order of their seats.
    #[inline]
    pub fn of(strengths: impl Iterator<Item = T>) -> Self {
        let mut lead = Self::default();
        for (seat, strength) in strengths.enumerate() {
            // This is written without branches, because who leads is too random to predict.
            let kept = if strength > lead.strength {
                0
            } else {
                lead.winners
            };
            lead.winners = kept | Winners::from(strength >= lead.strength) << seat;
            lead.strength = lead.strength.max(strength);
        }
        lead
    }
}
