//! Reading boards and statistics.

use super::records::{board_key, practice_kind};
use super::{Result, Store, sql};
use crate::games::calendar::{Calendar, Day, Period};
use crate::games::{Board, Entry, Id, Millis, START_RATING, Setup, Stats};

/// The median is of this many of the latest solves.
const RECENT_SOLVES: i64 = 50;

/// A score and its detail.
type Total = (i64, i64);

impl Store {
    /// Up to `count` entries, after the first `skip`.
    pub async fn entries(
        &self,
        server: Id,
        board: Board,
        period: &str,
        skip: i64,
        count: i64,
    ) -> Result<Vec<Entry>> {
        let text = "SELECT player, score, detail FROM scores WHERE server = $1 AND board = $2 AND period = $3
                    ORDER BY score DESC, detail DESC, player LIMIT $4 OFFSET $5";
        let rows = self
            .database
            .scan(sql!(text, server, board_key(board), period, count, skip))
            .await?;
        let mut entries: Vec<Entry> = Vec::new();
        for (position, (player, score, detail)) in (skip + 1..).zip(rows) {
            let place = match entries.last() {
                Some(above) if (above.score, above.detail) == (score, detail) => above.place,
                None if skip > 0 => {
                    self.count_above(server, board, period, (score, detail))
                        .await?
                        + 1
                }
                _ => position,
            };
            entries.push(Entry {
                place,
                player,
                score,
                detail,
            });
        }
        Ok(entries)
    }

    pub async fn entry(
        &self,
        server: Id,
        board: Board,
        period: &str,
        player: Id,
    ) -> Result<Option<Entry>> {
        let Some((score, detail)) = self.total(server, board, period, player).await? else {
            return Ok(None);
        };
        let place = self
            .count_above(server, board, period, (score, detail))
            .await?
            + 1;
        Ok(Some(Entry {
            place,
            player,
            score,
            detail,
        }))
    }

    pub async fn count_entries(&self, server: Id, board: Board, period: &str) -> Result<i64> {
        self.count_above(server, board, period, (i64::MIN, i64::MIN))
            .await
    }

    async fn count_above(
        &self,
        server: Id,
        board: Board,
        period: &str,
        (score, detail): Total,
    ) -> Result<i64> {
        let text = "SELECT COUNT(*) FROM scores WHERE server = $1 AND board = $2 AND period = $3
                    AND (score, detail) > ($4, $5)";
        let counted = self
            .database
            .scan(sql!(text, server, board_key(board), period, score, detail))
            .await?;
        Ok(counted.first().map_or(0, |&(count,)| count))
    }

    async fn total(
        &self,
        server: Id,
        board: Board,
        period: &str,
        player: Id,
    ) -> Result<Option<Total>> {
        let text = "SELECT score, detail FROM scores WHERE server = $1 AND board = $2 AND period = $3 AND player = $4";
        self.database
            .first(sql!(text, server, board_key(board), period, player))
            .await
    }

    pub async fn lone_rounds(&self, server: Id, player: Id, calendar: &Calendar) -> Result<i64> {
        Ok(self
            .total(server, Board::Lone, &calendar.key(Period::Day), player)
            .await?
            .unwrap_or_default()
            .0)
    }

    pub async fn rating(&self, server: Id, player: Id) -> Result<i64> {
        Ok(START_RATING
            + self
                .total(server, Board::Duels, "all", player)
                .await?
                .unwrap_or_default()
                .0)
    }

    pub async fn rated_duels(
        &self,
        server: Id,
        [a, b]: [Id; 2],
        calendar: &Calendar,
    ) -> Result<i64> {
        let text = "SELECT duels FROM rated_duels WHERE server = $1 AND day = $2 AND low_player = $3 AND high_player = $4";
        Ok(self
            .database
            .value(sql!(
                text,
                server,
                calendar.key(Period::Day),
                a.min(b),
                a.max(b)
            ))
            .await?
            .unwrap_or(0))
    }

    pub async fn practice_best(&self, player: Id, setup: &Setup) -> Result<Option<Millis>> {
        let text = "SELECT millis FROM practice_bests WHERE player = $1 AND kind = $2";
        self.database
            .value(sql!(text, player, practice_kind(setup)))
            .await
    }

    /// A streak is alive while the player has solved `today` or the day before.
    pub async fn stats(&self, server: Id, player: Id, today: Day) -> Result<Stats> {
        let text = "SELECT solves, best_millis, streak, best_streak, last_daily FROM players
                    WHERE player = $1 AND server = $2";
        let own: Option<(i64, Millis, i64, i64, i64)> =
            self.database.first(sql!(text, player, server)).await?;
        let (solves, best, streak, best_streak, last_daily) = own.unwrap_or_default();
        let text = "SELECT millis FROM solves WHERE player = $1 AND server = $2 ORDER BY moment DESC LIMIT $3";
        let mut times: Vec<Millis> = self
            .database
            .column(sql!(text, player, server, RECENT_SOLVES))
            .await?;
        times.sort_unstable();
        let duels = self.total(server, Board::Duels, "all", player).await?;
        Ok(Stats {
            points: self.entry(server, Board::Points, "all", player).await?,
            dailies: self
                .total(server, Board::Daily, "all", player)
                .await?
                .unwrap_or_default()
                .0,
            duels_won: duels.unwrap_or_default().1,
            rating: duels.map(|(gained, _)| START_RATING + gained),
            solves,
            best: own.map(|_| best),
            median: times
                .get(times.len() / 2)
                .map(|upper| upper.midpoint(times[(times.len() - 1) / 2])),
            streak: if last_daily >= today.number - 1 {
                streak
            } else {
                0
            },
            best_streak,
        })
    }
}
