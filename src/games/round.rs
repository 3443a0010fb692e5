//! One puzzle of a game.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::near::Nearest;
use super::{Profile, Pseudonym, Setup, Solve};
use crate::core::twenty_four::{Dealt, Expr, Level, Puzzle};
use crate::ids::{MessageId, Millis, UserId};

/// A puzzle with its easiest solutions, which are worked out by the time it opens and serve for hints and results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub dealt: Dealt,
    /// Easiest first. One that a player finds in public is taken out.
    pub solutions: Vec<String>,
    /// Whether all that is known yet is that it can be solved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_pending: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub hand: Hand,
    /// When it went live, and once it is shown, when that was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opened: Option<Millis>,
    /// Whether the players have seen it. Until then it has no deadline, and cannot be played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_shown: bool,
    /// The messages that show it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub messages: Vec<MessageId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closing: Option<Closing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: Counts,
    /// The right answers that the channel is told of, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scorers: Vec<Scorer>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nearest: Option<Nearest>,
    /// Those who began it and then deleted their data, for as long as it is open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeits: BTreeSet<Pseudonym>,
}

/// How many players have done each thing in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub tried: usize,
    pub hinted: usize,
    pub solved: usize,
    pub out: usize,
    pub skip_votes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closing {
    pub reason: ClosingReason,
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClosingReason {
    /// Its one right answer has come.
    Won,
    AllFound,
    TimedOut,
    Skipped,
    /// Everyone who could play it made a false claim of "no solution".
    Misjudged,
    /// The game was ended early.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scorer {
    /// `None` once they have deleted their data.
    pub player: Option<UserId>,
    pub solve: Solve,
}

/// Most rounds of a game have yet to open, and every move reads and writes them all.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Hand {
    /// `solutions` are all of the puzzle's, easiest first.
    pub fn new(dealt: Dealt, solutions: &[Expr], profile: &Profile) -> Self {
        let kept = solutions.iter().take(profile.solutions_kept);
        Self {
            dealt,
            solutions: kept.map(Expr::to_string).collect(),
            is_pending: false,
        }
    }

    pub fn pending(puzzle: Puzzle) -> Self {
        let dealt = Dealt {
            puzzle,
            level: None,
            solutions: 1,
        };
        Self {
            dealt,
            solutions: Vec::new(),
            is_pending: true,
        }
    }

    pub fn analysed(puzzle: Puzzle, profile: &Profile) -> Self {
        let analysis = puzzle.analyse();
        let dealt = Dealt {
            puzzle,
            level: analysis.level(),
            solutions: analysis.solutions.len(),
        };
        Self::new(dealt, &analysis.solutions, profile)
    }

    /// Takes out the solution that is the same as `found`.
    pub fn strike_out(&mut self, found: &Expr) {
        let puzzle = &self.dealt.puzzle;
        let same = |kept: &String| is_same_solution(puzzle, kept, found);
        if let Some(index) = self.solutions.iter().position(same) {
            self.solutions.remove(index);
        }
    }
}

/// Solutions are stored as text, so that a better canonical form applies to open games too.
fn is_same_solution(puzzle: &Puzzle, stored: &str, other: &Expr) -> bool {
    puzzle
        .check(stored)
        .is_ok_and(|expr| expr.form() == other.form())
}

impl Round {
    pub fn new(hand: Hand) -> Self {
        Self {
            hand,
            opened: None,
            is_shown: false,
            messages: Vec::new(),
            closing: None,
            counts: Counts::default(),
            scorers: Vec::new(),
            nearest: None,
            forfeits: BTreeSet::new(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.hand.dealt.puzzle
    }

    /// Whether its turn has come and is not over, be its puzzle posted yet or not.
    pub fn is_live(&self) -> bool {
        self.opened.is_some() && self.closing.is_none()
    }

    /// When its puzzle first appeared.
    pub fn shown(&self) -> Option<Millis> {
        self.opened.filter(|_| self.is_shown)
    }

    pub fn was_played(&self) -> bool {
        self.counts.tried > 0 || self.counts.hinted > 0
    }

    pub fn closed_as(&self, reason: ClosingReason) -> bool {
        self.closing.is_some_and(|closing| closing.reason == reason)
    }

    /// How many of its solutions the channel has been shown.
    pub fn solutions_found(&self) -> usize {
        let solves = self.scorers.iter().map(|scorer| &scorer.solve);
        solves.filter(|solve| solve.is_exact()).count()
    }

    pub(super) fn deadline(&self, setup: &Setup) -> Option<Millis> {
        Some(self.shown()? + setup.round_time())
    }

    /// What a right answer is worth after so many hints. Seeing that there is no solution counts as hard.
    pub fn worth(&self, hints: u8) -> i64 {
        let points = match self.hand.dealt.level {
            Some(Level::Easy) => 2,
            Some(Level::Medium) => 4,
            Some(Level::Hard) | None => 6,
            Some(Level::Expert) => 10,
        };
        points >> hints
    }

    /// Who has found this solution before.
    pub(super) fn finder_of(&self, solution: &Expr) -> Option<&Scorer> {
        self.scorers.iter().find(|scorer| {
            let expression = scorer.solve.expression.as_deref();
            expression.is_some_and(|text| is_same_solution(self.puzzle(), text, solution))
        })
    }

    /// Whose win counts on the boards: the winner's, unless they were at the day's cap before the round.
    pub(super) fn ranked_winner(&self) -> Option<UserId> {
        let winner = self.winner()?;
        let first = self
            .scorers
            .iter()
            .find(|scorer| scorer.player == Some(winner))?;
        let was_at_cap = first
            .solve
            .capping
            .is_some_and(|capping| capping.counted == 0);
        (!was_at_cap).then_some(winner)
    }

    /// Whoever has the most right answers, and had that many first.
    fn winner(&self) -> Option<UserId> {
        let mut counts = BTreeMap::new();
        let mut most = 0;
        let mut winner = None;
        for player in self.scorers.iter().filter_map(|scorer| scorer.player) {
            let count = counts.entry(player).or_insert(0);
            *count += 1;
            if *count > most {
                most = *count;
                winner = Some(player);
            }
        }
        winner
    }
}
