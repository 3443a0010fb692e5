//! Boards and statistics. Totals are kept as answers come in, so reading them does not depend on how many there were.

use std::collections::BTreeMap;

use clap::ValueEnum;
use sqlx::AnyConnection;

use super::{Result, Store, sql};
use crate::games::calendar::{Calendar, Day, Period};
use crate::games::{Game, Id, Millis, Record, SOLO_ROUNDS_PER_DAY, START_RATING, Setup};

/// The median is of this many of the latest solves.
const RECENT_SOLVES: i64 = 50;

/// A ranking by `score`, then by `detail`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Board {
    // Points, then rounds won.
    #[default]
    Points,
    // Dailies solved, then their total time, negated.
    Daily,
    // Rating gained, then duels won.
    Duels,
    // Rounds scored with nobody else trying.
    #[value(skip)]
    Lone,
    // 1, then the time, negated, for one daily by its number.
    #[value(skip)]
    OneDaily,
}

impl Board {
    fn key(self) -> &'static str {
        ["points", "daily", "duels", "lone", "one daily"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    /// From 1. Players who are level share a place.
    pub place: i64,
    pub player: Id,
    pub score: i64,
    pub detail: i64,
}

#[derive(Debug, Default)]
pub struct Stats {
    pub points: Option<Entry>,
    pub dailies: i64,
    pub duels_won: i64,
    pub rating: Option<i64>,
    pub solves: i64,
    pub best: Option<Millis>,
    pub median: Option<Millis>,
    pub streak: i64,
    pub best_streak: i64,
}

/// Times are compared only between puzzles of one kind.
fn practice_kind(setup: &Setup) -> String {
    let difficulty = setup.difficulty.and_then(|difficulty| difficulty.to_possible_value());
    format!(
        "{} cards, target {}, {}",
        setup.cards,
        setup.target,
        difficulty.as_ref().map_or("any", |value| value.get_name())
    )
}

/// Says whether the records stand. They do not if another game has just taken the player's last lone round of the day.
pub(super) async fn record(
    connection: &mut AnyConnection,
    game: &Game,
    records: &[Record],
    calendar: &Calendar,
) -> Result<bool> {
    let server = game.server.0;
    // In a fixed order, so that two transactions never wait for each other's rows.
    let mut gains = BTreeMap::<(Id, Board), (i64, i64)>::new();
    let mut gain = |player, board, score, detail| {
        let total = gains.entry((player, board)).or_default();
        *total = (total.0 + score, total.1 + detail);
    };
    for record in records {
        match *record {
            Record::Win { player } => gain(player, Board::Points, 0, 1),
            Record::DuelResult { player, shift, won } => gain(player, Board::Duels, shift, won.into()),
            Record::Solve { player, points, time } => {
                gain(player, Board::Points, points, 0);
                sql!("INSERT INTO solves VALUES ($1, $2, $3, $4)", server, player.0, calendar.now, time)
                    .execute(&mut *connection)
                    .await?;
                sql!(
                    "INSERT INTO players VALUES ($1, $2, 1, $3, 0, 0, 0) ON CONFLICT (player, server) DO UPDATE SET
                     solves = players.solves + 1,
                     best_millis = CASE WHEN $3 < players.best_millis THEN $3 ELSE players.best_millis END",
                    player.0,
                    server,
                    time,
                )
                .execute(&mut *connection)
                .await?;
            }
            Record::Daily { player, day, time } => {
                gain(player, Board::Daily, 1, -time);
                let text = "INSERT INTO scores VALUES ($1, $2, $3, $4, 1, $5)";
                sql!(text, server, Board::OneDaily.key(), day.number.to_string(), player.0, -time)
                    .execute(&mut *connection)
                    .await?;
                let streak = "UPDATE players SET streak = CASE WHEN last_daily = $3 - 1 THEN streak + 1 ELSE 1 END, last_daily = $3
                              WHERE player = $1 AND server = $2";
                sql!(streak, player.0, server, day.number).execute(&mut *connection).await?;
                let best = "UPDATE players SET best_streak = streak WHERE player = $1 AND server = $2 AND streak > best_streak";
                sql!(best, player.0, server).execute(&mut *connection).await?;
            }
            Record::LoneRound { player } => {
                let counted = sql!(
                    "INSERT INTO scores VALUES ($1, $2, $3, $4, 1, 0) ON CONFLICT (server, board, period, player)
                     DO UPDATE SET score = scores.score + 1 WHERE scores.score < $5",
                    server,
                    Board::Lone.key(),
                    calendar.key(Period::Day),
                    player.0,
                    SOLO_ROUNDS_PER_DAY,
                );
                if counted.execute(&mut *connection).await?.rows_affected() == 0 {
                    return Ok(false);
                }
            }
            Record::Practice { player, time } => {
                let text = "INSERT INTO practice_bests VALUES ($1, $2, $3) ON CONFLICT (player, kind)
                            DO UPDATE SET millis = $3 WHERE $3 < practice_bests.millis";
                sql!(text, player.0, practice_kind(&game.setup), time).execute(&mut *connection).await?;
            }
            Record::RatedDuel { players: [a, b] } => {
                let text = "INSERT INTO rated_duels VALUES ($1, $2, $3, $4, 1) ON CONFLICT (server, day, low_player, high_player)
                            DO UPDATE SET duels = rated_duels.duels + 1";
                sql!(text, server, calendar.key(Period::Day), a.min(b).0, a.max(b).0).execute(&mut *connection).await?;
            }
        }
    }
    for ((player, board), (score, detail)) in gains {
        let [day, week, month, all] =
            [Period::Day, Period::Week, Period::Month, Period::All].map(|period| calendar.key(period));
        sql!(
            "INSERT INTO scores VALUES ($1, $2, $6, $3, $4, $5), ($1, $2, $7, $3, $4, $5), ($1, $2, $8, $3, $4, $5), ($1, $2, $9, $3, $4, $5)
             ON CONFLICT (server, board, period, player) DO UPDATE SET score = scores.score + $4, detail = scores.detail + $5",
            server, board.key(), player.0, score, detail, day, week, month, all,
        )
        .execute(&mut *connection)
        .await?;
    }
    Ok(true)
}

impl Store {
    /// Up to `count` entries, after the first `skip`.
    pub async fn entries(&self, server: Id, board: Board, period: &str, skip: i64, count: i64) -> Result<Vec<Entry>> {
        let rows = sql!(<(i64, i64, i64)>
            "SELECT player, score, detail FROM scores WHERE server = $1 AND board = $2 AND period = $3
             ORDER BY score DESC, detail DESC, player LIMIT $4 OFFSET $5",
            server.0, board.key(), period, count, skip,
        );
        let mut entries: Vec<Entry> = Vec::new();
        for (position, (player, score, detail)) in (skip + 1..).zip(rows.fetch_all(&self.pool).await?) {
            let place = match entries.last() {
                Some(above) if (above.score, above.detail) == (score, detail) => above.place,
                None if skip > 0 => self.place(server, board, period, (score, detail)).await?,
                _ => position,
            };
            entries.push(Entry { place, player: Id(player), score, detail });
        }
        Ok(entries)
    }

    pub async fn entry(&self, server: Id, board: Board, period: &str, player: Id) -> Result<Option<Entry>> {
        let Some((score, detail)) = self.total(server, board, period, player).await? else { return Ok(None) };
        Ok(Some(Entry { place: self.place(server, board, period, (score, detail)).await?, player, score, detail }))
    }

    pub async fn count_entries(&self, server: Id, board: Board, period: &str) -> Result<i64> {
        self.place(server, board, period, (i64::MIN, i64::MIN)).await.map(|place| place - 1)
    }

    async fn place(&self, server: Id, board: Board, period: &str, (score, detail): (i64, i64)) -> Result<i64> {
        let above = sql!(<(i64,)>
            "SELECT COUNT(*) FROM scores WHERE server = $1 AND board = $2 AND period = $3 AND score >= $4 AND (score > $4 OR detail > $5)",
            server.0, board.key(), period, score, detail,
        );
        Ok(above.fetch_one(&self.pool).await?.0 + 1)
    }

    async fn total(&self, server: Id, board: Board, period: &str, player: Id) -> Result<Option<(i64, i64)>> {
        let text = "SELECT score, detail FROM scores WHERE server = $1 AND board = $2 AND period = $3 AND player = $4";
        Ok(sql!(<(i64, i64)> text, server.0, board.key(), period, player.0).fetch_optional(&self.pool).await?)
    }

    pub async fn lone_rounds(&self, server: Id, player: Id, calendar: &Calendar) -> Result<i64> {
        Ok(self.total(server, Board::Lone, &calendar.key(Period::Day), player).await?.unwrap_or_default().0)
    }

    pub async fn rating(&self, server: Id, player: Id) -> Result<i64> {
        Ok(START_RATING + self.total(server, Board::Duels, "all", player).await?.unwrap_or_default().0)
    }

    pub async fn rated_duels(&self, server: Id, [a, b]: [Id; 2], calendar: &Calendar) -> Result<i64> {
        let text =
            "SELECT duels FROM rated_duels WHERE server = $1 AND day = $2 AND low_player = $3 AND high_player = $4";
        let row = sql!(<(i64,)> text, server.0, calendar.key(Period::Day), a.min(b).0, a.max(b).0);
        Ok(row.fetch_optional(&self.pool).await?.unwrap_or_default().0)
    }

    pub async fn practice_best(&self, player: Id, setup: &Setup) -> Result<Option<Millis>> {
        let row = sql!(<(i64,)> "SELECT millis FROM practice_bests WHERE player = $1 AND kind = $2", player.0, practice_kind(setup));
        Ok(row.fetch_optional(&self.pool).await?.map(|row| row.0))
    }

    /// A streak is alive while the player has solved `today` or the day before.
    pub async fn stats(&self, server: Id, player: Id, today: Day) -> Result<Stats> {
        let text = "SELECT solves, best_millis, streak, best_streak, last_daily FROM players WHERE player = $1 AND server = $2";
        let own = sql!(<(i64, i64, i64, i64, i64)> text, player.0, server.0).fetch_optional(&self.pool).await?;
        let (solves, best, streak, best_streak, last_daily) = own.unwrap_or_default();
        let text = "SELECT millis FROM solves WHERE player = $1 AND server = $2 ORDER BY moment DESC LIMIT $3";
        let mut times = sql!(<(i64,)> text, player.0, server.0, RECENT_SOLVES).fetch_all(&self.pool).await?;
        times.sort_unstable();
        let duels = self.total(server, Board::Duels, "all", player).await?;
        Ok(Stats {
            points: self.entry(server, Board::Points, "all", player).await?,
            dailies: self.total(server, Board::Daily, "all", player).await?.unwrap_or_default().0,
            duels_won: duels.unwrap_or_default().1,
            rating: duels.map(|(gained, _)| START_RATING + gained),
            solves,
            best: own.map(|_| best),
            median: times.get(times.len() / 2).map(|upper| (upper.0 + times[(times.len() - 1) / 2].0) / 2),
            streak: if last_daily >= today.number - 1 { streak } else { 0 },
            best_streak,
        })
    }
}
