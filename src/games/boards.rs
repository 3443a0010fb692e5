//! What a server keeps of its players.

use clap::ValueEnum;

use super::{Id, Millis};

/// A ranking by `score`, then by `detail`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Board {
    // Points, then rounds won.
    #[default]
    Points,
    // Dailies solved, then their total time, negated.
    Daily,
    // Rating gained, then duels won.
    Duels,
    // Rounds scored with nobody else trying.
    #[value(skip)]
    Lone,
    // 1, then the time, negated, for one daily by its number.
    #[value(skip)]
    OneDaily,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    /// From 1. Players who are level share a place.
    pub place: i64,
    pub player: Id,
    pub score: i64,
    pub detail: i64,
}

#[derive(Debug, Default)]
pub struct Stats {
    pub points: Option<Entry>,
    pub dailies: i64,
    pub duels_won: i64,
    pub rating: Option<i64>,
    pub solves: i64,
    pub best: Option<Millis>,
    pub median: Option<Millis>,
    pub streak: i64,
    pub best_streak: i64,
}
