//! The rounds that can be played. A round is live once its puzzle is to be posted, but open only once that has been shown.

use super::Game;
use crate::core::twenty_four::Puzzle;
use crate::ids::Millis;

/// A round whose puzzle the players can see.
///
/// Only this file makes one, and all that judges, hints at, scores or skips a round takes one. So no move can reach a
/// puzzle that still waits for its post.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenRound {
    index: usize,
    shown: Millis,
}

impl OpenRound {
    pub fn index(self) -> usize {
        self.index
    }

    /// When its puzzle first appeared, which is when its clock started.
    pub fn shown(self) -> Millis {
        self.shown
    }
}

impl Game {
    /// `now` is when the player acted, so a move that was sent before the post finds nothing, however late it arrives.
    pub fn open_round(&self, index: usize, now: Millis) -> Option<OpenRound> {
        let round = self.rounds.get(index).filter(|round| round.is_live())?;
        let shown = round.shown().filter(|&shown| shown <= now)?;
        Some(OpenRound { index, shown })
    }

    pub fn open_rounds(&self, now: Millis) -> impl Iterator<Item = OpenRound> {
        (0..self.rounds.len()).filter_map(move |index| self.open_round(index, now))
    }

    /// The open round, if there is just one.
    pub fn only_open_round(&self, now: Millis) -> Option<OpenRound> {
        let mut open = self.open_rounds(now);
        open.next().filter(|_| open.next().is_none())
    }

    pub fn puzzle(&self, round: OpenRound) -> &Puzzle {
        self.rounds[round.index].puzzle()
    }

    /// Whether a puzzle has yet to appear, or to be known to have appeared.
    pub fn awaits_showing(&self) -> bool {
        self.live_rounds().any(|index| !self.rounds[index].is_shown)
    }
}
