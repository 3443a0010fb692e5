//! Hosts' games that wait for their time.

use serde::Deserialize;

use super::{Hosted, Partition, Post, Result, Saved, Statement, Store, hosts, sql};
use crate::games::{Game, Notice};
use crate::ids::{GameId, Millis, RequestId, UserId, Venue};

/// A game that has been dealt, but has yet to begin.
pub struct Scheduled {
    pub game: Game,
    pub due: Millis,
}

#[derive(Deserialize)]
struct ScheduleRow {
    id: GameId,
    server: Venue,
    due: Millis,
    state: String,
}

const SCHEDULE: &str = "SELECT id, server, due, state FROM schedule";

/// The statements that take a game off the schedule. It is a repeat unless the game is still there.
pub(super) fn removal(venue: Venue, game: GameId) -> Vec<Statement> {
    let text = "DELETE FROM schedule WHERE id = $1 AND server = $2";
    vec![
        sql!(text, game, venue).must_touch(Saved::Repeat),
        hosts::removal(venue, Hosted::Scheduled(game)),
    ]
}

impl Store {
    /// It is over the limit if the venue has `most` games waiting.
    pub async fn schedule(
        &self,
        Scheduled { game, due }: &Scheduled,
        host: UserId,
        most: usize,
    ) -> Result<Saved> {
        let text = "INSERT INTO schedule (id, server, due, state) SELECT $1, $2, $3, $4
            WHERE (SELECT COUNT(*) FROM schedule WHERE server = $2) < $5";
        let state = serde_json::to_string(game)?;
        let statements = vec![
            super::save::handling(RequestId(game.id.0)),
            super::servers::enlist(game.venue),
            // The server's row is held, so that two transactions cannot both count the same games.
            sql!(
                "UPDATE servers SET settings = settings WHERE server = $1",
                game.venue
            ),
            sql!(text, game.id, game.venue, *due, state, most as i64).must_touch(Saved::OverLimit),
            hosts::noting(game.venue, Hosted::Scheduled(game.id), host),
        ];
        self.database.commit(statements).await
    }

    /// The soonest first.
    pub async fn scheduled_in(&self, venue: Venue) -> Result<Vec<Scheduled>> {
        let text = format!("{SCHEDULE} WHERE server = $1 ORDER BY due");
        self.scheduled(sql!(text, venue)).await
    }

    /// The venues that have a game to begin.
    pub async fn venues_with_games_due(
        &self,
        partition: &Partition,
        now: Millis,
    ) -> Result<Vec<Venue>> {
        let here = partition.condition();
        let text =
            format!("SELECT DISTINCT server FROM schedule WHERE due <= $1 AND {here} LIMIT 500");
        self.database.column(sql!(text, now)).await
    }

    pub async fn put_off(&self, game: GameId, due: Millis) -> Result<()> {
        let text = "UPDATE schedule SET due = $2 WHERE id = $1";
        self.write(sql!(text, game, due)).await
    }

    /// Says whether the game was still waiting.
    pub async fn unschedule(&self, venue: Venue, game: GameId) -> Result<bool> {
        Ok(self.database.commit(removal(venue, game)).await? == Saved::Done)
    }

    /// Cancels a game whose time has long passed, and queues the news for its host.
    pub async fn cancel_missed(
        &self,
        Scheduled { game, due }: &Scheduled,
        now: Millis,
    ) -> Result<()> {
        let notice = Notice::Missed {
            host: self.host_of(game.venue, Hosted::Scheduled(game.id)).await?,
            mode: game.setup.mode,
            due: *due,
            language: game.language.clone(),
        };
        let post = Post::alone(RequestId(game.id.0), game.venue, game.channel, notice, now);
        let mut statements = removal(game.venue, game.id);
        statements.push(post.insert()?);
        self.write_all(statements).await
    }

    async fn scheduled(&self, query: Statement) -> Result<Vec<Scheduled>> {
        let mut scheduled = Vec::new();
        for row in self.database.all::<ScheduleRow>(query).await? {
            if let Ok(game) = serde_json::from_str(&row.state) {
                scheduled.push(Scheduled { game, due: row.due });
            } else {
                let origin = format!("scheduled game {}", row.id);
                let removals = removal(row.server, row.id);
                Box::pin(self.set_aside(origin, row.server, row.state, removals)).await?;
            }
        }
        Ok(scheduled)
    }
}
