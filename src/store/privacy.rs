//! Giving players their data, and forgetting players and servers.

use serde_json::{Map, Value, json};

use super::games::{relock, stored};
use super::tables::TABLES;
use super::{Result, Saved, Statement, Store, Stored, sql, to_json};
use crate::games::{Id, Locks, Millis};

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const GRACE: Millis = 30 * 24 * 3_600_000;
/// How many games are searched for a player's name before other work gets a turn.
const GAMES_AT_A_TIME: i64 = 500;

/// For each table that has rows about a player, its name and a statement on those rows.
fn about(player: Id, verb: &str) -> impl Iterator<Item = (&'static str, Statement)> {
    TABLES.iter().filter_map(move |table| {
        Some((table.name, sql!(format!("{verb} FROM {} WHERE {}", table.name, table.about_player?), player)))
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
        let mut export: Map<_, _> =
            tables.into_iter().map(str::to_owned).zip(rows.into_iter().map(Value::Array)).collect();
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
        loop {
            let mut statements = Vec::new();
            for Stored { mut game, version } in self.games_naming(player).await? {
                let locks = game.locks();
                if game.forget(player) {
                    let text = "UPDATE games SET state = $3, version = $2 + 1 WHERE id = $1 AND version = $2";
                    statements.push(sql!(text, game.id, version, to_json(&game)?).or(Saved::Conflict));
                    statements.extend(relock(&game, &locks, &game.locks()));
                } else {
                    let text = "DELETE FROM games WHERE id = $1 AND version = $2";
                    statements.push(sql!(text, game.id, version).or(Saved::Conflict));
                    statements.extend(relock(&game, &locks, &Locks::default()));
                    statements.push(sql!("DELETE FROM outbox WHERE source = $1", game.id));
                }
            }
            statements.extend(about(player, "DELETE").map(|(_, statement)| statement));
            if self.database.commit(statements).await? == Saved::Done {
                return Ok(());
            }
        }
    }

    /// Deletes the data of servers that removed the bot 30 days ago.
    pub async fn forget_removed_servers(&self, now: Millis) -> Result<()> {
        let removed = "SELECT server FROM servers WHERE removed <= $1";
        if self.database.value::<Id>(sql!(removed, now - GRACE)).await?.is_none() {
            return Ok(());
        }
        let delete = |name| sql!(format!("DELETE FROM {name} WHERE server IN ({removed})"), now - GRACE);
        let tables = TABLES.iter().filter(|table| table.has_server);
        self.database.commit(tables.map(|table| delete(table.name)).collect::<Vec<_>>()).await.map(drop)
    }

    /// No index has games by player, since every answer would pay for it. Only open and recent games are there to search.
    async fn games_naming(&self, player: Id) -> Result<Vec<Stored>> {
        let (mut games, mut after) = (Vec::new(), Id::NONE);
        let next = "SELECT MAX(id) FROM (SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2) AS part";
        let search = "SELECT state, version FROM games WHERE id > $1 AND id <= $2 AND state LIKE $3";
        while let Some(Some(last)) = self.database.value::<Option<Id>>(sql!(next, after, GAMES_AT_A_TIME)).await? {
            let found = self.database.all(sql!(search, after, last, format!("%{player}%"))).await?;
            games.extend(found.into_iter().map(stored).filter(|found| found.game.players().contains(&player)));
            after = last;
            tokio::task::yield_now().await;
        }
        Ok(games)
    }
}
