//! Giving players their data, and forgetting players and servers.

use serde_json::{Map, Value, json};
use sqlx::AssertSqlSafe;

use super::backup::{TABLES, row_to_json};
use super::{Result, Store, from_json, sql, to_json};
use crate::games::{Game, Id, Millis};

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const GRACE: Millis = 30 * 24 * 3_600_000;

impl Store {
    /// Everything stored about a player, by table.
    pub async fn export_player(&self, player: Id) -> Result<Value> {
        let mut export = Map::new();
        // A lock would give away the numbers of a puzzle, and says nothing that its game does not.
        for table in TABLES {
            let Some(condition) = table.about_player.filter(|_| table.name != "locks") else { continue };
            let rows = sql!(AssertSqlSafe(format!("SELECT * FROM {} WHERE {condition}", table.name)), player.0);
            export.insert(
                table.name.to_owned(),
                rows.fetch_all(&self.pool).await?.iter().map(row_to_json).collect::<Result<Vec<_>>>()?.into(),
            );
        }
        let games = self.games_naming(player).await?.into_iter().map(|(game, _)| {
            let rounds = game.rounds.iter().filter(|round| round.opened.is_some()).map(|round| {
                let solves: Vec<_> = round.solves.iter().filter(|solve| solve.player == player).collect();
                json!({ "tried": round.tried.contains(&player), "hints": round.hints_of(player), "solves": solves })
            });
            json!({ "server": game.server.to_string(), "mode": game.setup.mode, "started": game.starter == player, "rounds": rounds.collect::<Vec<_>>() })
        });
        export.insert("games".to_owned(), games.collect());
        Ok(export.into())
    }

    /// Deletes a player's rows and own games, and takes their name out of the games that they share with others.
    pub async fn forget_player(&self, player: Id) -> Result<()> {
        'again: loop {
            let games = self.games_naming(player).await?;
            let mut writer = self.write().await?;
            for (mut game, version) in games {
                let statement = if game.forget(player) {
                    sql!(
                        "UPDATE games SET state = $3, version = $2 + 1 WHERE id = $1 AND version = $2",
                        game.id.0,
                        version,
                        to_json(&game)?
                    )
                } else {
                    sql!("DELETE FROM locks WHERE game = $1", game.id.0).execute(&mut *writer).await?;
                    sql!("DELETE FROM outbox WHERE source = $1", game.id.0).execute(&mut *writer).await?;
                    sql!("DELETE FROM games WHERE id = $1 AND version = $2", game.id.0, version)
                };
                if statement.execute(&mut *writer).await?.rows_affected() == 0 {
                    continue 'again;
                }
            }
            for table in TABLES {
                if let Some(condition) = table.about_player {
                    sql!(AssertSqlSafe(format!("DELETE FROM {} WHERE {condition}", table.name)), player.0)
                        .execute(&mut *writer)
                        .await?;
                }
            }
            return writer.commit().await;
        }
    }

    /// Deletes the data of servers that removed the bot 30 days ago.
    pub async fn forget_removed_servers(&self, now: Millis) -> Result<()> {
        if sql!("SELECT 1 FROM servers WHERE removed <= $1 LIMIT 1", now - GRACE)
            .fetch_optional(&self.pool)
            .await?
            .is_none()
        {
            return Ok(());
        }
        let mut writer = self.write().await?;
        for table in TABLES {
            if table.has_server {
                let text = format!(
                    "DELETE FROM {} WHERE server IN (SELECT server FROM servers WHERE removed <= $1)",
                    table.name
                );
                sql!(AssertSqlSafe(text), now - GRACE).execute(&mut *writer).await?;
            }
        }
        writer.commit().await
    }

    async fn games_naming(&self, player: Id) -> Result<Vec<(Game, i64)>> {
        let rows = sql!(<(String, i64)> "SELECT state, version FROM games WHERE state LIKE $1", format!("%{player}%"));
        let games = rows
            .fetch_all(&self.pool)
            .await?
            .into_iter()
            .map(|(state, version)| Ok((from_json::<Game>(&state)?, version)));
        games.filter(|row| !matches!(row, Ok((game, _)) if !game.players().contains(&player))).collect()
    }
}
