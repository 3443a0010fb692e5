//! Which round a move is about, and whether its player may still play that.

use super::{Attempt, ClosingReason, Game, Move, MoveKind, OpenRound, Part, Rejection};
use crate::ids::{Millis, RequestId, UserId};

impl Game {
    /// The round that a player could answer now: the one that is named, or else the first that they have not finished.
    pub fn round_for(
        &self,
        request: RequestId,
        player: UserId,
        part: &Part,
        named: Option<usize>,
    ) -> Result<OpenRound, Rejection> {
        // Whoever may answer may also ask for a hint.
        let made = Move {
            request,
            player,
            round: named,
            kind: MoveKind::Hint,
        };
        self.mode.rules().check_move(self, &made)?;
        self.round_to_solve(player, part, named, request.moment())
    }

    /// What to tell somebody who is still at a round that is over.
    pub fn rejection_of_late(&self, index: usize, now: Millis) -> Rejection {
        let won = self
            .rounds
            .get(index)
            .filter(|round| round.closed_as(ClosingReason::Won));
        let first = won.and_then(|round| round.scorers.first());
        match first.and_then(|first| first.player.zip(Some(first.solve.at))) {
            Some((winner, at)) => Rejection::Beaten {
                winner,
                by: now - at,
            },
            None => Rejection::TooLate,
        }
    }

    /// The open round that the player has chosen or else comes to first, of those that they have yet to finish.
    /// If they have finished all, it is one of those.
    pub(super) fn first_unfinished(&self, part: &Part, now: Millis) -> Option<OpenRound> {
        self.open_rounds(now).min_by_key(|round| {
            let index = round.index();
            (part.has_finished(index), part.chosen != Some(index))
        })
    }

    /// Refuses an answer that names no round, if it could be held against a puzzle that it was not meant for.
    pub(super) fn check_aim(
        &self,
        part: &Part,
        attempt: &Attempt,
        now: Millis,
    ) -> Result<(), Rejection> {
        let unfinished = self
            .open_rounds(now)
            .filter(|round| !part.has_finished(round.index()));
        if self.is_solo || unfinished.count() < 2 {
            return Ok(());
        }
        let has_chosen = self.first_unfinished(part, now).map(OpenRound::index) == part.chosen;
        match attempt {
            // One that has a puzzle's numbers would have named its round.
            Attempt::Expression(_) => Err(Rejection::FitsNoPuzzle),
            Attempt::NoSolution if self.setup.is_wild() && !has_chosen => {
                Err(Rejection::WhichPuzzle)
            }
            Attempt::NoSolution => Ok(()),
        }
    }

    /// The round that a move is about, if it is open.
    pub(super) fn round_meant(
        &self,
        part: &Part,
        named: Option<usize>,
        now: Millis,
    ) -> Result<OpenRound, Rejection> {
        if self.is_inviting() {
            return Err(Rejection::NotStarted);
        }
        let Some(index) = named else {
            return self.first_unfinished(part, now).ok_or(if self.is_open() {
                Rejection::Paused
            } else {
                Rejection::TooLate
            });
        };
        if let Some(round) = self.open_round(index, now) {
            Ok(round)
        } else if self.rounds.get(index).is_some_and(|round| round.is_live()) {
            Err(Rejection::Paused)
        } else if part.rounds.get(&index).is_some_and(|own| own.has_solved()) {
            Err(Rejection::AlreadySolved)
        } else {
            Err(self.rejection_of_late(index, now))
        }
    }

    /// The round that an answer or a hint is about, if the player may still solve it.
    pub(super) fn round_to_solve(
        &self,
        player: UserId,
        part: &Part,
        named: Option<usize>,
        now: Millis,
    ) -> Result<OpenRound, Rejection> {
        let round = self.round_meant(part, named, now)?;
        let index = round.index();
        let forfeits = &self.rounds[index].forfeits;
        if !forfeits.is_empty() && forfeits.contains(&self.pseudonym(index, player)) {
            return Err(Rejection::Forfeited);
        }
        match part.rounds.get(&index) {
            Some(own) if own.is_out => Err(Rejection::Out),
            Some(own) if own.has_solved() && !self.mode.rules().takes_more_solutions() => {
                Err(Rejection::AlreadySolved)
            }
            _ => Ok(round),
        }
    }
}
