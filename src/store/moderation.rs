//! Hosts' sanctions, each saved together with its line of the log.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::records::Gains;
use super::{Result, Saved, Statement, Store, names, sql};
use crate::call::Choice;
use crate::games::Board;
use crate::games::calendar::Calendar;
use crate::games::moderation::{self, Logged, Sanction};
use crate::ids::{Millis, RequestId, UserId, Venue};

#[derive(Deserialize)]
struct LogRow {
    id: RequestId,
    host: Option<UserId>,
    player: UserId,
    action: String,
}

impl Store {
    pub async fn is_banned(&self, venue: Venue, player: UserId) -> Result<bool> {
        Ok(self.traced_uses(moderation::banned(venue, player)).await? > 0)
    }

    /// `names` are those of the host and the player, for the log to show.
    pub async fn moderate(
        &self,
        venue: Venue,
        logged: Logged,
        names: BTreeMap<UserId, String>,
        calendar: &Calendar,
    ) -> Result<Saved> {
        let player = logged.player;
        let text =
            "INSERT INTO moderation (id, server, host, player, action) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT DO NOTHING";
        let action = serde_json::to_string(&logged.sanction)?;
        let line = sql!(text, logged.id, venue, logged.host, player, action);
        let mut statements = vec![line.must_touch(Saved::Repeat)];
        for (player, name) in names {
            statements.extend(names::remember(venue, player, name));
        }
        let ban = moderation::banned(venue, player);
        match logged.sanction {
            Sanction::Adjust(points) => {
                let mut gains = Gains::default();
                gains.add(player, Board::Points, points, 0);
                statements.extend(gains.statements(venue, calendar));
            }
            Sanction::Void => statements.extend(self.voiding(venue, player, calendar.now).await?),
            Sanction::Ban => statements.push(super::privacy::trace(ban, venue, 1, Millis::MAX)),
            Sanction::Unban => {
                statements.push(sql!("DELETE FROM traces WHERE pseudonym = $1", ban))
            }
        }
        self.database.commit(statements).await
    }

    /// What they have used of the day's allowances stays, so that it is no fresh start.
    async fn voiding(&self, venue: Venue, player: UserId, now: Millis) -> Result<Vec<Statement>> {
        let mut statements = Vec::from_iter(self.daily_trace(venue, player, now).await?);
        statements.extend(self.uncrowning(player, Some(venue), now).await?);
        let scores = "DELETE FROM scores WHERE player = $1 AND server + 0 = $2 AND board <> $3";
        statements.push(sql!(scores, player, venue, Board::Capped.name()));
        for table in ["players", "solves", "champions"] {
            let text = format!("DELETE FROM {table} WHERE player = $1 AND server = $2");
            statements.push(sql!(text, player, venue));
        }
        Ok(statements)
    }

    pub async fn count_logged(&self, venue: Venue) -> Result<i64> {
        let text = "SELECT COUNT(*) AS count FROM moderation WHERE server = $1";
        self.count(sql!(text, venue)).await
    }

    /// The latest first.
    pub async fn log(&self, venue: Venue, skip: i64, count: i64) -> Result<Vec<Logged>> {
        let text = "SELECT id, host, player, action FROM moderation WHERE server = $1
            ORDER BY id DESC LIMIT $2 OFFSET $3";
        let mut log = Vec::new();
        for row in self
            .database
            .all::<LogRow>(sql!(text, venue, count, skip))
            .await?
        {
            log.push(Logged {
                id: row.id,
                host: row.host,
                player: row.player,
                sanction: serde_json::from_str(&row.action)?,
            });
        }
        Ok(log)
    }
}
