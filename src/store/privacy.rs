//! Giving players their data, and forgetting players and servers.

use serde_json::{Map, Value, json};

use super::games::{relock, stored};
use super::tables::TABLES;
use super::{Result, Saved, Statement, Store, Stored, sql, to_json};
use crate::games::{Id, Locks, Millis};

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const GRACE: Millis = 30 * 24 * 3_600_000;

/// For each table that has rows about a player, its name and a statement on those rows.
fn about(player: Id, verb: &str) -> impl Iterator<Item = (&'static str, Statement)> {
    TABLES.iter().filter_map(move |table| {
        Some((
            table.name,
            sql!(
                format!("{verb} FROM {} WHERE {}", table.name, table.about_player?),
                player
            ),
        ))
    })
}

impl Store {
    /// Everything stored about a player, by table.
    pub async fn export_player(&self, player: Id) -> Result<Value> {
        let (tables, queries): (Vec<_>, Vec<_>) = about(player, "SELECT *").unzip();
        let mut rows = vec![Vec::new(); tables.len()];
        let read = self.database.read(&queries, |table, row| {
            rows[table].push(Value::from_iter(row));
            Ok(())
        });
        read.await?;
        let mut export: Map<_, _> = tables
            .into_iter()
            .map(str::to_owned)
            .zip(rows.into_iter().map(Value::Array))
            .collect();
        let games = self.games_naming(player).await?.into_iter().map(|Stored { game, .. }| {
            let rounds = game.rounds.iter().filter(|round| round.opened.is_some()).map(|round| {
                let solves: Vec<_> = round.solves.iter().filter(|solve| solve.player == player).collect();
                json!({ "tried": round.tried.contains(&player), "hints": round.hints_of(player), "solves": solves })
            });
            let (server, rounds) = (game.server.to_string(), rounds.collect::<Value>());
            json!({ "server": server, "mode": game.setup.mode, "started": game.starter == player, "rounds": rounds })
        });
        export.insert("games".to_owned(), games.collect());
        Ok(export.into())
    }

    /// Deletes a player's rows and own games, and takes their name out of the games that they share with others.
    pub async fn forget_player(&self, player: Id) -> Result<()> {
        for found in self.games_naming(player).await? {
            let (id, mut latest) = (found.game.id, Some(found));
            while let Some(stored) = latest
                && self.database.commit(forget_in(stored, player)?).await? == Saved::Conflict
            {
                latest = self.game(id).await?;
            }
        }
        self.database
            .commit(
                about(player, "DELETE")
                    .map(|(_, statement)| statement)
                    .collect::<Vec<_>>(),
            )
            .await
            .map(drop)
    }

    /// Deletes the data of servers that removed the bot 30 days ago.
    pub async fn forget_removed_servers(&self, now: Millis) -> Result<()> {
        let removed = "SELECT server FROM servers WHERE removed <= $1";
        if self
            .database
            .scan::<(Id,)>(sql!(removed, now - GRACE))
            .await?
            .is_empty()
        {
            return Ok(());
        }
        let delete = |name| {
            sql!(
                format!("DELETE FROM {name} WHERE server IN ({removed})"),
                now - GRACE
            )
        };
        let tables = TABLES.iter().filter(|table| table.has_server);
        self.database
            .commit(tables.map(|table| delete(table.name)).collect::<Vec<_>>())
            .await
            .map(drop)
    }

    /// No index has games by player, since every answer would pay for it. Only open and recent games are there to search.
    async fn games_naming(&self, player: Id) -> Result<Vec<Stored>> {
        let search = sql!(
            "SELECT state, version FROM games WHERE state LIKE $1",
            format!("%{player}%")
        );
        let found = self.database.scan(search).await?.into_iter().map(stored);
        Ok(found
            .filter(|found| found.game.players().contains(&player))
            .collect())
    }
}

fn forget_in(Stored { mut game, version }: Stored, player: Id) -> Result<Vec<Statement>> {
    let (locks, mut statements) = (game.locks(), Vec::new());
    if game.forget(player) {
        let text = "UPDATE games SET state = $3, version = $2 + 1 WHERE id = $1 AND version = $2";
        statements.push(sql!(text, game.id, version, to_json(&game)?).must_touch(Saved::Conflict));
        statements.extend(relock(&game, &locks, &game.locks()));
    } else {
        let text = "DELETE FROM games WHERE id = $1 AND version = $2";
        statements.push(sql!(text, game.id, version).must_touch(Saved::Conflict));
        statements.extend(relock(&game, &locks, &Locks::default()));
        statements.push(sql!("DELETE FROM outbox WHERE source = $1", game.id));
    }
    Ok(statements)
}
