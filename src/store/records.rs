//! Writing scores. Totals are kept as answers come in, so reading them does not depend on how many there were.

use std::collections::BTreeMap;

use clap::ValueEnum;

use super::{Saved, Statement, sql};
use crate::games::calendar::{Calendar, Period};
use crate::games::{Board, Game, Id, LONE_ROUNDS_PER_DAY, Record, Setup};

pub(super) fn board_key(board: Board) -> &'static str {
    match board {
        Board::Points => "points",
        Board::Daily => "daily",
        Board::Duels => "duels",
        Board::Lone => "lone",
        Board::OneDaily => "one daily",
    }
}

/// Times are compared only between puzzles of one kind.
pub(super) fn practice_kind(
    Setup {
        cards,
        target,
        difficulty,
        ..
    }: &Setup,
) -> String {
    let difficulty = difficulty.and_then(|difficulty| difficulty.to_possible_value());
    format!(
        "{cards} cards, target {target}, {}",
        difficulty.as_ref().map_or("any", |value| value.get_name())
    )
}

pub(super) fn statements(game: &Game, records: &[Record], calendar: &Calendar) -> Vec<Statement> {
    let (server, mut statements) = (game.server, Vec::new());
    // In a fixed order, so that two transactions never wait for each other's rows.
    let mut gains = BTreeMap::<(Id, Board), (i64, i64)>::new();
    let mut gain = |player, board, score, detail| {
        let total = gains.entry((player, board)).or_default();
        *total = (total.0 + score, total.1 + detail);
    };
    for record in records {
        match *record {
            Record::Win { player } => gain(player, Board::Points, 0, 1),
            Record::DuelResult { player, shift, won } => {
                gain(player, Board::Duels, shift, won.into())
            }
            Record::Solve {
                player,
                points,
                time,
            } => {
                gain(player, Board::Points, points, 0);
                let totals = "INSERT INTO players VALUES ($1, $2, 1, $3, 0, 0, 0) ON CONFLICT (player, server)
                              DO UPDATE SET solves = players.solves + 1,
                              best_millis = CASE WHEN $3 < players.best_millis THEN $3 ELSE players.best_millis END";
                statements.push(sql!(
                    "INSERT INTO solves VALUES ($1, $2, $3, $4)",
                    server,
                    player,
                    calendar.now,
                    time
                ));
                statements.push(sql!(totals, player, server, time));
            }
            Record::Daily { player, day, time } => {
                gain(player, Board::Daily, 1, -time);
                let result = "INSERT INTO scores VALUES ($1, $2, $3, $4, 1, $5)";
                let streak = "UPDATE players SET streak = CASE WHEN last_daily = $3 - 1 THEN streak + 1 ELSE 1 END,
                              last_daily = $3 WHERE player = $1 AND server = $2";
                let best = "UPDATE players SET best_streak = streak
                            WHERE player = $1 AND server = $2 AND streak > best_streak";
                statements.extend([
                    sql!(
                        result,
                        server,
                        board_key(Board::OneDaily),
                        day.number.to_string(),
                        player,
                        -time
                    ),
                    sql!(streak, player, server, day.number),
                    sql!(best, player, server),
                ]);
            }
            // Another game may just have taken the player's last lone round of the day.
            Record::LoneRound { player } => {
                let text =
                    "INSERT INTO scores VALUES ($1, $2, $3, $4, 1, 0) ON CONFLICT (server, board, period, player)
                            DO UPDATE SET score = scores.score + 1 WHERE scores.score < $5";
                let (board, today) = (board_key(Board::Lone), calendar.key(Period::Day));
                statements.push(
                    sql!(text, server, board, today, player, LONE_ROUNDS_PER_DAY)
                        .must_touch(Saved::Conflict),
                );
            }
            Record::Practice { player, time } => {
                let text =
                    "INSERT INTO practice_bests VALUES ($1, $2, $3) ON CONFLICT (player, kind)
                            DO UPDATE SET millis = $3 WHERE $3 < practice_bests.millis";
                statements.push(sql!(text, player, practice_kind(&game.setup), time));
            }
            Record::RatedDuel { players: [a, b] } => {
                let text = "INSERT INTO rated_duels VALUES ($1, $2, $3, $4, 1)
                            ON CONFLICT (server, day, low_player, high_player) DO UPDATE SET duels = rated_duels.duels + 1";
                statements.push(sql!(
                    text,
                    server,
                    calendar.key(Period::Day),
                    a.min(b),
                    a.max(b)
                ));
            }
        }
    }
    statements.extend(gains.into_iter().map(|((player, board), (score, detail))| {
        let text = "INSERT INTO scores VALUES
                    ($1, $2, $6, $3, $4, $5), ($1, $2, $7, $3, $4, $5), ($1, $2, $8, $3, $4, $5), ($1, $2, $9, $3, $4, $5)
                    ON CONFLICT (server, board, period, player)
                    DO UPDATE SET score = scores.score + $4, detail = scores.detail + $5";
        let [day, week, month, all] =
            [Period::Day, Period::Week, Period::Month, Period::All].map(|period| calendar.key(period));
        sql!(text, server, board_key(board), player, score, detail, day, week, month, all)
    }));
    statements
}
