use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use super::{Id, Millis};
use crate::core::twenty_four::{Dealt, Form, Level};

/// One puzzle of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub dealt: Dealt,
    pub opened: Option<Millis>,
    /// Whether the players have seen it. Until then it has no deadline.
    pub shown: bool,
    /// The messages that carry its buttons.
    pub messages: Vec<Id>,
    pub closed: Option<Millis>,
    pub skipped: bool,
    pub tried: BTreeSet<Id>,
    /// Those whose false claim of "no solution" ended their round.
    pub out: BTreeSet<Id>,
    pub hints: BTreeMap<Id, u8>,
    pub skip_votes: BTreeSet<Id>,
    /// In the order in which they came.
    pub solves: Vec<Solve>,
}

/// A server's puzzle for one day.
#[derive(Clone, Debug)]
pub struct Daily {
    pub day: Day,
    pub hand: Dealt,
}

/// A right answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub player: Id,
    pub at: Millis,
    pub time: Millis,
    pub points: i64,
    /// Whether the day's limit on lone rounds took the points.
    pub capped: bool,
    /// In our own spelling, with its form; `None` for a true claim of "no solution".
    pub solution: Option<(String, Form)>,
}

impl Round {
    pub const MAX_HINTS: u8 = 2;

    pub fn new(dealt: Dealt) -> Self {
        Self {
            dealt,
            opened: None,
            shown: false,
            messages: Vec::new(),
            closed: None,
            skipped: false,
            tried: BTreeSet::new(),
            out: BTreeSet::new(),
            hints: BTreeMap::new(),
            skip_votes: BTreeSet::new(),
            solves: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.opened.is_some() && self.closed.is_none()
    }

    pub fn solve_by(&self, player: Id) -> Option<&Solve> {
        self.solves.iter().find(|solve| solve.player == player)
    }

    pub fn hints_of(&self, player: Id) -> u8 {
        self.hints.get(&player).copied().unwrap_or(0)
    }

    /// What a right answer is worth to this player. Seeing that there is no solution counts as hard.
    pub fn worth(&self, player: Id) -> i64 {
        let points = match self.dealt.level {
            Some(Level::Easy) => 2,
            Some(Level::Medium) => 4,
            Some(Level::Hard) | None => 6,
            Some(Level::Expert) => 10,
        };
        points >> self.hints_of(player)
    }

    /// Whoever has the most right answers, and had that many first.
    pub fn winner(&self) -> Option<Id> {
        let (mut counts, mut most, mut winner) = (BTreeMap::new(), 0, None);
        for solve in &self.solves {
            let count = counts.entry(solve.player).or_insert(0);
            *count += 1;
            if *count > most {
                (most, winner) = (*count, Some(solve.player));
            }
        }
        winner
    }
}
