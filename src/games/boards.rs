//! Rankings: of a server's players, and of those in one game.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::call::Choice;
use crate::ids::{Millis, RoleId, UserId};

/// A ranking by each entry's `score`, then by its `detail`. Its name is stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Board {
    /// Points, then rounds won.
    #[default]
    Points,
    /// Dailies solved, then their total time, negated.
    Daily,
    /// Rating gained, then duels won.
    Duels,
    /// The points of each team's players together. It is worked out when it is asked for.
    Teams,
    /// The day's points that count against the cap.
    Capped,
    /// The points below zero of those who have deleted their data.
    Owed,
    /// One day's daily. Every score is 1, and the detail is the time, negated.
    #[strum(serialize = "one daily")]
    OneDaily,
}

impl Choice for Board {
    fn is_offered(self) -> bool {
        !matches!(self, Self::Capped | Self::Owed | Self::OneDaily)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// From 1. Players who are level share a place.
    pub place: i64,
    pub player: UserId,
    pub score: i64,
    pub detail: i64,
}

impl Entry {
    /// What it is ranked by. The greater is the better.
    pub fn place_key(&self) -> (i64, i64) {
        (self.score, self.detail)
    }
}

/// An entry with what a spreadsheet shows of its player.
#[derive(Clone, Debug)]
pub struct NamedEntry {
    pub entry: Entry,
    pub name: Option<String>,
    pub team: Option<RoleId>,
}

#[derive(Debug)]
pub struct Stats {
    pub points: Option<Entry>,
    pub dailies: i64,
    pub duels: Option<super::modes::duel::Career>,
    pub solves: i64,
    pub best: Option<Millis>,
    pub median: Option<Millis>,
    /// For easy, medium, hard and expert puzzles.
    pub by_level: [Option<Times>; 4],
    pub streak: i64,
    pub best_streak: i64,
}

/// The best and the median of some solves.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    pub best: Millis,
    pub median: Millis,
}

impl Times {
    pub fn of(mut times: Vec<Millis>) -> Option<Self> {
        times.sort_unstable();
        let best = *times.first()?;
        let median = times[times.len() / 2].midpoint(times[(times.len() - 1) / 2]);
        Some(Self { best, median })
    }
}

/// A player's total in one game.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Standing {
    pub player: UserId,
    pub points: i64,
    pub solves: i64,
    pub millis: Millis,
}

/// The best players of a game: by points, then by right answers, then by time.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub best: Vec<Standing>,
    /// How many more had a right answer.
    pub others: usize,
}
