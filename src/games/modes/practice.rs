//! Practice: puzzle after puzzle in private, for best times and no points. An hour's pause ends it.

use serde::{Deserialize, Serialize};

use super::{Audience, ModeRules, Profile, check_starter, race};
use crate::core::twenty_four::Expr;
use crate::games::turn::{Player, Turn};
use crate::games::{
    ClosingReason, EndingReason, Game, Move, Notice, OpenRound, Record, Rejection, Response, Solve,
    scoring,
};
use crate::ids::{HOUR, SECOND};

pub const PROFILE: Profile = Profile {
    audience: Audience::Player,
    is_ranked: false,
    default_rounds: 20,
    default_seconds: HOUR / SECOND,
    ..race::PROFILE
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice;

impl ModeRules for Practice {
    fn check_move(&self, game: &Game, made: &Move) -> Result<(), Rejection> {
        check_starter(game, made)
    }

    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        open: OpenRound,
        solution: Option<&Expr>,
    ) -> Response {
        let round = open.index();
        let solve = Solve {
            points: 0,
            ..scoring::solve(turn, player, open, solution)
        };
        scoring::keep(turn, player, round, &solve);
        if player.part.round(round).hints == 0 {
            turn.records.push(Record::Practice {
                player: player.id,
                time: solve.time,
            });
        }
        scoring::credit(turn, player, round, solve, solution);
        Response::News(turn.move_on(round, ClosingReason::Won))
    }

    fn time_out(&mut self, turn: &mut Turn<'_>) -> Notice {
        turn.end(EndingReason::PlayedOut)
    }
}
