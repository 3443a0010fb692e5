//! Points for right answers.

use super::turn::{Player, Turn};
use super::{Record, Scorer, Solve};
use crate::core::twenty_four::Expr;

/// How many rounds that nobody else tried can score for a player in a day.
pub const LONE_ROUNDS_PER_DAY: i64 = 10;

/// A right answer that has come now, at the round's worth to the player.
pub fn solve(turn: &Turn<'_>, player: &mut Player, index: usize, solution: Option<&Expr>) -> Solve {
    let round = &turn.game.rounds[index];
    Solve {
        at: turn.now,
        time: (turn.now - round.opened.unwrap_or(turn.now)).max(0),
        points: round.worth(player.part.round(index).hints),
        capped: false,
        expression: solution.map(Expr::to_string),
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
    turn.records.push(Record::Solve {
        player: player.id,
        points: solve.points,
        time: solve.time,
    });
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

/// Scores a right answer in a channel. Anybody can start such a game, so rounds with no rival score only so often.
pub fn score_in_channel(
    turn: &mut Turn<'_>,
    player: &mut Player,
    index: usize,
    solution: Option<&Expr>,
) {
    let mut solve = solve(turn, player, index, solution);
    let is_lone = turn.round(index).counts.tried == 1 && !turn.game.is_solo;
    if is_lone {
        match player.part.round(index).solves.first() {
            Some(earlier) => solve.capped = earlier.capped,
            None if player.lone_rounds >= LONE_ROUNDS_PER_DAY => solve.capped = true,
            None => turn.records.push(Record::LoneRound { player: player.id }),
        }
    }
    if solve.capped {
        solve.points = 0;
    }
    rank(turn, player, index, &solve);
    credit(turn, player, index, solve, solution);
}
