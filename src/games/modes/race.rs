//! A race in one channel: the first right answer wins the round.

use serde::{Deserialize, Serialize};

use super::{Audience, ModeRules, Profile};
use crate::core::twenty_four::Expr;
use crate::games::turn::{Player, Turn};
use crate::games::{ClosingReason, OpenRound, Response, scoring};

pub const PROFILE: Profile = Profile {
    audience: Audience::Channel,
    is_ranked: true,
    is_hosted: false,
    rounds: 1..=20,
    seconds: 10..=600,
    default_rounds: 5,
    default_seconds: 120,
    solutions: 1..=usize::MAX,
    // A result shows one solution and three others.
    solutions_kept: 4,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race;

impl ModeRules for Race {
    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        solution: Option<&Expr>,
    ) -> Response {
        scoring::score_in_channel(turn, player, round, solution);
        Response::News(turn.move_on(round.index(), ClosingReason::Won))
    }
}
