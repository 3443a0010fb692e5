//! Reading boards and statistics.

use std::borrow::Cow;

use serde::Deserialize;
use strum::VariantArray;

use super::{Result, Statement, Store, sql};
use crate::call::Choice;
use crate::games::calendar::{ALL_TIME, Day, Period, season_key};
use crate::games::results::TeamTotal;
use crate::games::{
    Allowance, Board, Difficulty, Entry, NamedEntry, ServerSettings, Setup, Stats, Times,
};
use crate::ids::{Millis, RoleId, UserId, Venue};

/// The median is of this many of the latest solves.
pub(super) const RECENT_SOLVES: i64 = 50;

/// One board of one venue, for one period.
#[derive(Clone, Debug)]
pub struct Ranking {
    pub venue: Venue,
    pub board: Board,
    /// A [`Calendar::key`](crate::games::calendar::Calendar::key), or a daily's number.
    pub period: String,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub(super) struct Total {
    pub score: i64,
    pub detail: i64,
}

#[derive(Deserialize)]
struct ScoreRow {
    player: UserId,
    score: i64,
    detail: i64,
    #[serde(default)]
    name: Option<String>,
    #[serde(default)]
    team: Option<RoleId>,
}

#[derive(Deserialize)]
struct SolveRow {
    millis: Millis,
    difficulty: String,
}

#[derive(Default, Deserialize)]
struct PlayerRow {
    solves: i64,
    best_millis: Option<Millis>,
    streak: i64,
    best_streak: i64,
    last_daily: i64,
}

const IN_RANKING: &str = "FROM scores WHERE server = $1 AND board = $2 AND period = $3";
const WITH_NAMES: &str =
    "FROM scores LEFT JOIN names ON names.player = scores.player AND names.server = scores.server
    WHERE scores.server = $1 AND board = $2 AND period = $3";

impl Ranking {
    pub fn of_daily(venue: Venue, day: Day) -> Self {
        Self {
            venue,
            board: Board::OneDaily,
            period: day.number.to_string(),
        }
    }

    pub fn of_season(venue: Venue, number: i64) -> Self {
        Self {
            venue,
            board: Board::Points,
            period: season_key(number),
        }
    }

    fn all_time(venue: Venue, board: Board) -> Self {
        Self {
            venue,
            board,
            period: ALL_TIME.to_owned(),
        }
    }

    /// A query whose `$1` to `$3` are this ranking, and whose further values are `numbers`.
    fn query(&self, text: impl Into<Cow<'static, str>>, numbers: &[i64]) -> Statement {
        let mut values = vec![
            self.venue.into(),
            self.board.name().into(),
            self.period.clone().into(),
        ];
        values.extend(numbers.iter().map(|&number| number.into()));
        Statement::new(text, values)
    }
}

impl Store {
    /// Up to `count` entries, after the first `skip`.
    pub async fn entries(&self, ranking: &Ranking, skip: i64, count: i64) -> Result<Vec<Entry>> {
        let text = format!(
            "SELECT player, score, detail {IN_RANKING} ORDER BY score DESC, detail DESC, player LIMIT $4 OFFSET $5"
        );
        let rows: Vec<ScoreRow> = self
            .database
            .scan(ranking.query(text, &[count, skip]))
            .await?;
        let first_place = match rows.first() {
            Some(first) if skip > 0 => self.place(ranking, first.total()).await?,
            _ => 1,
        };
        let entries = placed(rows, skip, first_place);
        Ok(entries.into_iter().map(|named| named.entry).collect())
    }

    /// A board from its top, with up to `count` entries.
    pub async fn named_entries(&self, ranking: &Ranking, count: i64) -> Result<Vec<NamedEntry>> {
        let text = format!(
            "SELECT scores.player, score, detail, name, team {WITH_NAMES} ORDER BY score DESC, detail DESC, scores.player LIMIT $4"
        );
        let rows = self.database.scan(ranking.query(text, &[count])).await?;
        Ok(placed(rows, 0, 1))
    }

    /// The points of a period by team, the best first. A player's all go to the team that they were last seen in.
    pub async fn team_totals(
        &self,
        ranking: &Ranking,
        settings: &ServerSettings,
    ) -> Result<Vec<TeamTotal>> {
        let text = format!(
            "SELECT team, CAST(SUM(score) AS BIGINT) AS points, COUNT(*) AS players {WITH_NAMES}
            AND team IS NOT NULL GROUP BY team ORDER BY points DESC, team"
        );
        let points = Ranking {
            board: Board::Points,
            ..ranking.clone()
        };
        let mut totals: Vec<TeamTotal> = self.database.scan(points.query(text, &[])).await?;
        totals.retain(|total| settings.team(total.team).is_some());
        Ok(totals)
    }

    pub async fn entry(&self, ranking: &Ranking, player: UserId) -> Result<Option<Entry>> {
        let Some(total) = self.total(ranking, player).await? else {
            return Ok(None);
        };
        Ok(Some(Entry {
            place: self.place(ranking, total).await?,
            player,
            score: total.score,
            detail: total.detail,
        }))
    }

    pub async fn count_entries(&self, ranking: &Ranking) -> Result<i64> {
        let text = format!("SELECT COUNT(*) AS count {IN_RANKING}");
        self.count(ranking.query(text, &[])).await
    }

    async fn place(&self, ranking: &Ranking, total: Total) -> Result<i64> {
        let text = format!("SELECT COUNT(*) AS count {IN_RANKING} AND (score, detail) > ($4, $5)");
        let above = self.count(ranking.query(text, &[total.score, total.detail]));
        Ok(above.await? + 1)
    }

    /// The result of a query that counts many rows as `count`.
    pub(super) async fn count(&self, query: Statement) -> Result<i64> {
        #[derive(Deserialize)]
        struct Counted {
            count: i64,
        }

        let counted: Vec<Counted> = self.database.scan(query).await?;
        Ok(counted.first().map_or(0, |counted| counted.count))
    }

    pub(super) async fn total(&self, ranking: &Ranking, player: UserId) -> Result<Option<Total>> {
        // The sum makes it start from the player's few rows. PostgreSQL might otherwise read the whole board for them.
        let text = "SELECT score, detail FROM scores
            WHERE player = $4 AND server + 0 = $1 AND board = $2 AND period = $3";
        self.database.first(ranking.query(text, &[player.0])).await
    }

    pub(super) async fn all_time_total(
        &self,
        venue: Venue,
        board: Board,
        player: UserId,
    ) -> Result<Option<Total>> {
        self.total(&Ranking::all_time(venue, board), player).await
    }

    /// What is left of the player's cap for the day. `None` if the venue has no cap.
    pub async fn allowance(
        &self,
        venue: Venue,
        settings: &ServerSettings,
        player: UserId,
        now: Millis,
    ) -> Result<Option<Allowance>> {
        let Some(cap) = settings.daily_cap() else {
            return Ok(None);
        };
        let today = Ranking {
            venue,
            board: Board::Capped,
            period: settings.calendar(now).key(Period::Day),
        };
        let used = self.total(&today, player).await?.unwrap_or_default().score;
        let left = (cap - used).max(0);
        Ok(Some(Allowance { cap, left }))
    }

    pub async fn practice_best(&self, player: UserId, setup: &Setup) -> Result<Option<Millis>> {
        let text = "SELECT millis FROM practice_bests WHERE player = $1 AND kind = $2";
        self.database
            .value(sql!(text, player, setup.kind_of_puzzle()))
            .await
    }

    /// A streak is alive while the player has solved `today` or the day before.
    pub async fn streak(&self, venue: Venue, player: UserId, today: Day) -> Result<i64> {
        Ok(self.player_row(venue, player).await?.streak_on(today))
    }

    pub async fn stats(&self, venue: Venue, player: UserId, today: Day) -> Result<Stats> {
        let own = self.player_row(venue, player).await?;
        let text = "SELECT millis, difficulty FROM solves WHERE player = $1 AND server = $2
            ORDER BY moment DESC LIMIT $3";
        // Older versions kept every solve, with no difficulty.
        let most = RECENT_SOLVES * (Difficulty::VARIANTS.len() as i64 + 1);
        let solves: Vec<SolveRow> = self.database.all(sql!(text, player, venue, most)).await?;
        let times_at = |level| {
            let name = Difficulty::from(level).name();
            recent_times(solves.iter().filter(|solve| solve.difficulty == name))
        };
        let dailies = self.all_time_total(venue, Board::Daily, player).await?;
        Ok(Stats {
            points: self
                .entry(&Ranking::all_time(venue, Board::Points), player)
                .await?,
            dailies: dailies.unwrap_or_default().score,
            duels: self.career(venue, player).await?,
            solves: own.solves,
            best: own.best_millis,
            median: recent_times(solves.iter()).map(|times| times.median),
            by_level: Difficulty::LEVELS.map(times_at),
            streak: own.streak_on(today),
            best_streak: own.best_streak,
        })
    }

    async fn player_row(&self, venue: Venue, player: UserId) -> Result<PlayerRow> {
        let text = "SELECT solves, best_millis, streak, best_streak, last_daily FROM players
            WHERE player = $1 AND server = $2";
        Ok(self
            .database
            .first(sql!(text, player, venue))
            .await?
            .unwrap_or_default())
    }
}

impl ScoreRow {
    fn total(&self) -> Total {
        Total {
            score: self.score,
            detail: self.detail,
        }
    }
}

/// Gives places to rows that follow `skipped` others. The first may share its place with some of those.
fn placed(rows: Vec<ScoreRow>, skipped: i64, first_place: i64) -> Vec<NamedEntry> {
    let mut entries = Vec::with_capacity(rows.len());
    let mut place = first_place;
    let mut above = None;
    for (position, row) in (skipped + 1..).zip(rows) {
        if above.is_some_and(|above| above != row.total()) {
            place = position;
        }
        above = Some(row.total());
        let entry = Entry {
            place,
            player: row.player,
            score: row.score,
            detail: row.detail,
        };
        entries.push(NamedEntry {
            entry,
            name: row.name,
            team: row.team,
        });
    }
    entries
}

impl PlayerRow {
    fn streak_on(&self, today: Day) -> i64 {
        if self.last_daily >= today.number - 1 {
            self.streak
        } else {
            0
        }
    }
}

/// `solves` are the latest first.
fn recent_times<'a>(solves: impl Iterator<Item = &'a SolveRow>) -> Option<Times> {
    let recent = solves.take(RECENT_SOLVES as usize);
    Times::of(recent.map(|solve| solve.millis).collect())
}
