//! "Find them all": each distinct solution scores once, for its first finder.

use serde::{Deserialize, Serialize};

use super::{ModeRules, Profile, race};
use crate::core::twenty_four::Expr;
use crate::games::turn::{Player, Turn};
use crate::games::{ClosingReason, Notice, OpenRound, Response, scoring};

const MOST_SOLUTIONS: usize = 30;

pub const PROFILE: Profile = Profile {
    default_rounds: 1,
    default_seconds: 300,
    solutions: 4..=MOST_SOLUTIONS,
    solutions_kept: MOST_SOLUTIONS,
    ..race::PROFILE
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct All;

impl ModeRules for All {
    fn takes_more_solutions(&self) -> bool {
        true
    }

    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        open: OpenRound,
        solution: Option<&Expr>,
    ) -> Response {
        let round = open.index();
        let earlier = solution.and_then(|solution| turn.game.rounds[round].finder_of(solution));
        if let Some(finder) = earlier {
            return Response::Repeat(finder.clone());
        }
        scoring::score_in_channel(turn, player, open, solution);
        if turn.round(round).hand.solutions.is_empty() {
            return Response::News(turn.move_on(round, ClosingReason::AllFound));
        }
        let solve = turn.round(round).scorers.len() - 1;
        Response::News(Notice::Found { round, solve })
    }
}
