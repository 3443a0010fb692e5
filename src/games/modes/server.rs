//! A server game: puzzles that are all open at once, in every channel, for up to a week.
//!
//! Answers are private. Everyone who solves a puzzle scores, and the first of them wins its round.

use serde::{Deserialize, Serialize};

use super::{Audience, ModeRules, Profile, check_host, race, stop_if_confirmed};
use crate::core::twenty_four::Expr;
use crate::games::turn::{Player, Turn};
use crate::games::{
    Authority, ClosingReason, EndingReason, Game, Move, Notice, OpenRound, Rejection, Response,
    scoring,
};
use crate::ids::{DAY, Millis, RoleId, SECOND};

/// No round of any game lasts longer.
pub const LONGEST: Millis = 7 * DAY;

pub const PROFILE: Profile = Profile {
    audience: Audience::Server,
    is_hosted: true,
    rounds: 1..=10,
    seconds: 10..=LONGEST / SECOND,
    default_rounds: 1,
    default_seconds: DAY / SECOND,
    // A hint and the result both use the easiest.
    solutions_kept: 1,
    ..race::PROFILE
};

/// More puzzles than this share one message, or they would flood the channel and the last would come late.
const MOST_MESSAGES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Server {
    /// The role that a weekly event notifies.
    pub role: Option<RoleId>,
    /// When a weekly event ends, however late it began.
    pub ends: Option<Millis>,
}

impl Server {
    fn is_weekly(&self) -> bool {
        self.ends.is_some()
    }
}

impl ModeRules for Server {
    fn begin(&mut self, turn: &mut Turn<'_>) -> Vec<Notice> {
        let rounds = 0..turn.game.rounds.len();
        let puzzles: Vec<Notice> = rounds.map(|round| turn.open(round)).collect();
        if puzzles.len() > MOST_MESSAGES && !turn.game.is_solo {
            return vec![Notice::PuzzleList];
        }
        puzzles
    }

    fn check_move(&self, _: &Game, made: &Move) -> Result<(), Rejection> {
        check_host(made)
    }

    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        open: OpenRound,
        solution: Option<&Expr>,
    ) -> Response {
        let round = open.index();
        let solve = scoring::solve(turn, player, open, solution);
        scoring::rank(turn, player, round, &solve);
        let place = turn.round(round).counts.solved;
        if place == 1 {
            // The solution stays secret, so the easiest is still there to hint at and to show.
            scoring::credit(turn, player, round, solve.clone(), None);
        }
        Response::Solved {
            player: player.id,
            place,
            solve,
        }
    }

    fn false_claim(&mut self, turn: &mut Turn<'_>, round: OpenRound) -> Response {
        if turn.game.is_solo {
            close(turn, round, ClosingReason::Misjudged)
        } else {
            Response::FalseClaim
        }
    }

    fn skip(
        &mut self,
        turn: &mut Turn<'_>,
        _: &mut Player,
        round: OpenRound,
        authority: Authority,
    ) -> Result<Response, Rejection> {
        if !authority.is_confirmed {
            return Ok(Response::ConfirmSkip { round });
        }
        Ok(close(turn, round, ClosingReason::Skipped))
    }

    fn stop(
        &mut self,
        turn: &mut Turn<'_>,
        _: &mut Player,
        authority: Authority,
    ) -> Result<Response, Rejection> {
        Ok(stop_if_confirmed(turn, authority))
    }

    fn gives_way(&self) -> bool {
        self.is_weekly()
    }

    /// All the puzzles end together, by the first one's clock.
    fn deadline(&self, game: &Game) -> Option<Millis> {
        self.ends
            .or_else(|| game.rounds.first()?.deadline(&game.setup))
    }

    fn time_out(&mut self, turn: &mut Turn<'_>) -> Notice {
        turn.end(EndingReason::PlayedOut)
    }
}

/// Closes one puzzle early. The game goes on while any other is open.
fn close(turn: &mut Turn<'_>, open: OpenRound, reason: ClosingReason) -> Response {
    let round = open.index();
    turn.close(round, reason);
    if turn.game.live_rounds().next().is_none() {
        return Response::News(turn.end_after(round, EndingReason::PlayedOut));
    }
    Response::News(Notice::Closed {
        rounds: vec![round],
        last: false,
    })
}
