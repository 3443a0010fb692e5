//! Points for right answers.

use serde::{Deserialize, Serialize};

use super::turn::{Player, Turn};
use super::{Difficulty, OpenRound, Record, Scorer, Solve};
use crate::core::twenty_four::Expr;

/// The board points that a player can still get today from games that members start.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub cap: i64,
    pub left: i64,
}

/// What the day's cap did to a right answer. In its own game, that still has all its points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capping {
    pub cap: i64,
    /// The points that reached the boards. With none, a win does not count there either.
    pub counted: i64,
}

/// A right answer that has come now, at the round's worth to the player.
pub fn solve(
    turn: &Turn<'_>,
    player: &mut Player,
    round: OpenRound,
    solution: Option<&Expr>,
) -> Solve {
    let hints = player.part.round(round.index()).hints;
    Solve {
        at: turn.now,
        time: turn.now - round.shown(),
        points: turn.game.rounds[round.index()].worth(hints),
        capping: None,
        expression: solution.map(Expr::to_string),
        near_value: None,
    }
}

/// Keeps a solve in the player's part.
pub fn keep(turn: &mut Turn<'_>, player: &mut Player, index: usize, solve: &Solve) {
    let own = player.part.round(index);
    if !own.has_solved() {
        turn.round(index).counts.solved += 1;
    }
    own.solves.push(solve.clone());
}

/// Keeps a solve, and puts it on the server's boards.
pub fn rank(turn: &mut Turn<'_>, player: &mut Player, index: usize, solve: &Solve) {
    keep(turn, player, index, solve);
    let level = turn.round(index).hand.dealt.level;
    turn.records.push(Record::Solve {
        player: player.id,
        points: board_points(solve),
        time: solve.time,
        difficulty: level.map_or(Difficulty::Wild, Difficulty::from),
    });
}

fn board_points(solve: &Solve) -> i64 {
    let capped = solve.capping.map(|capping| capping.counted);
    capped.unwrap_or(solve.points)
}

/// Names the player among a round's scorers. Their solution no longer counts among those still to show.
pub fn credit(
    turn: &mut Turn<'_>,
    player: &Player,
    index: usize,
    solve: Solve,
    solution: Option<&Expr>,
) {
    let round = turn.round(index);
    if let Some(solution) = solution {
        round.hand.strike_out(solution);
    }
    let player = Some(player.id);
    round.scorers.push(Scorer { player, solve });
}

/// Scores a right answer in a channel.
pub fn score_in_channel(
    turn: &mut Turn<'_>,
    player: &mut Player,
    round: OpenRound,
    solution: Option<&Expr>,
) {
    let index = round.index();
    let mut solve = solve(turn, player, round, solution);
    keep_to_cap(turn, player, &mut solve);
    rank(turn, player, index, &solve);
    credit(turn, player, index, solve, solution);
}

/// Scores the near answer that wins a round. It solved nothing, so it is no part of anybody's times.
pub fn score_near(turn: &mut Turn<'_>, player: &mut Player, index: usize, mut solve: Solve) {
    keep_to_cap(turn, player, &mut solve);
    player.part.round(index).solves.push(solve.clone());
    turn.records.push(Record::Points {
        player: player.id,
        points: board_points(&solve),
    });
    credit(turn, player, index, solve, None);
}

/// Anybody can start a game in a channel, so the boards take only so much of them in a day.
fn keep_to_cap(turn: &mut Turn<'_>, player: &Player, solve: &mut Solve) {
    if let Some(Allowance { cap, left }) = player.allowance {
        let counted = solve.points.min(left);
        if left == 0 || counted < solve.points {
            solve.capping = Some(Capping { cap, counted });
        }
        if counted > 0 {
            turn.records.push(Record::Capped {
                player: player.id,
                points: counted,
                cap,
            });
        }
    }
}
