//! Giving players their data, and forgetting them.

use serde_json::{Map, Value, json};

use super::database::Row;
use super::tables::{TABLES, Table};
use super::{Result, Saved, Statement, Store, bookkeeping, duels, save, sql};
use crate::call::Choice;
use crate::games::{Game, ModeState, Pseudonym};
use crate::ids::{GameId, Millis, RoleId, UserId, Venue};

pub(super) fn games_of(player: UserId) -> Statement {
    sql!("SELECT game FROM parts WHERE player = $1", player)
}

/// Keeps a count of what was used up under a pseudonym, until it no longer matters.
pub(super) fn trace(pseudonym: Pseudonym, venue: Venue, uses: i64, expires: Millis) -> Statement {
    let text = "INSERT INTO traces (pseudonym, server, uses, expires) VALUES ($1, $2, $3, $4)
        ON CONFLICT (pseudonym) DO UPDATE SET uses = traces.uses + $3";
    sql!(text, pseudonym, venue, uses, expires)
}

/// Each table that has rows about a player, with `verb` applied to those rows.
fn about(player: UserId, verb: &str) -> impl Iterator<Item = (&'static Table, Statement)> {
    TABLES.iter().filter_map(move |table| {
        let text = format!("{verb} FROM {} WHERE {}", table.name, table.about_player?);
        Some((table, sql!(text, player)))
    })
}

fn knockout(game: &Game, player: UserId) -> Option<Value> {
    let ModeState::Knockout(knockout) = &game.mode else {
        return None;
    };
    let bracket = &knockout.bracket;
    let seed = bracket.seed_of(player);
    let matches = bracket.stages.iter().flat_map(|stage| &stage.matches);
    let seats = matches.flatten().filter(|seat| Some(seat.seed) == seed);
    Some(json!({
        "rating": knockout.rating_of(player),
        "seed": seed.map(|seed| seed + 1),
        "rounds_won": seats.map(|seat| seat.rounds_won).collect::<Value>(),
    }))
}

impl Store {
    /// The games that a player has a part in.
    pub async fn games_of(&self, player: UserId) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for id in self.database.column::<GameId>(games_of(player)).await? {
            if let Some(stored) = self.game(id).await? {
                games.push(stored.game);
            }
        }
        Ok(games)
    }

    /// Everything stored about a player, by table.
    pub async fn export_player(&self, player: UserId) -> Result<Value> {
        // Parts are given with their games, and a value that was set aside may name other players too.
        let is_plain = |table: &Table| !matches!(table.name, "parts" | "unreadable");
        let (tables, queries): (Vec<_>, Vec<_>) = about(player, "SELECT *")
            .filter(|(table, _)| is_plain(table))
            .unzip();
        let mut rows = vec![Vec::new(); tables.len()];
        let take = |index: usize, row: Row<'_>| {
            rows[index].push(Value::Object(tables[index].to_json(row)));
            Ok(())
        };
        self.database.read(&queries, take).await?;
        let mut export = Map::new();
        for (table, rows) in tables.iter().zip(rows) {
            export.insert(table.name.to_owned(), rows.into());
        }
        export.insert(
            "moderation_as_host".to_owned(),
            self.moderation_by(player).await?,
        );
        let mut games = Vec::new();
        for game in self.games_of(player).await? {
            games.push(self.export_game(&game, player).await?);
        }
        export.insert("games".to_owned(), games.into());
        Ok(export.into())
    }

    /// What a host did and when, but not to whom.
    async fn moderation_by(&self, host: UserId) -> Result<Value> {
        let query = sql!(
            "SELECT id, server, action FROM moderation WHERE host = $1",
            host
        );
        let table = TABLES.iter().find(|table| table.name == "moderation");
        let mut rows = Vec::new();
        let take = |_, row: Row<'_>| {
            rows.extend(table.map(|table| Value::Object(table.to_json(row))));
            Ok(())
        };
        self.database.read(&[query], take).await?;
        Ok(rows.into())
    }

    async fn export_game(&self, game: &Game, player: UserId) -> Result<Value> {
        let mut part = self.part(game, player).await?.unwrap_or_default();
        let rounds: Vec<Value> = (0..game.rounds.len())
            .filter(|&round| game.rounds[round].opened.is_some())
            .map(|round| json!(part.round(round)))
            .collect();
        let text = "SELECT team FROM parts WHERE game = $1 AND player = $2 AND team IS NOT NULL";
        let team: Option<RoleId> = self.database.value(sql!(text, game.id, player)).await?;
        Ok(json!({
            "server": i64::from(game.venue).to_string(),
            "team": team.map(|team| team.to_string()),
            "channel": game.channel.to_string(),
            "mode": game.setup.mode.name(),
            "started": game.starter == Some(player),
            "last_seen": part.seen.map(|request| request.moment()),
            "voted_to_stop": part.voted_to_stop,
            "chosen_round": part.chosen,
            "rounds": rounds,
            "duel": duels::export(game, player),
            "knockout": knockout(game, player),
        }))
    }

    /// Deletes a player's rows, and their own games. It is a conflict if they still have a part in any other.
    pub async fn forget_player(
        &self,
        player: UserId,
        own_games: &[GameId],
        now: Millis,
    ) -> Result<Saved> {
        let mut statements = self.duel_traces(player, now).await?;
        let venues = "SELECT server FROM players WHERE player = $1 UNION SELECT server FROM parts WHERE player = $1";
        for venue in self.database.column(sql!(venues, player)).await? {
            statements.extend(self.daily_trace(venue, player, now).await?);
        }
        statements.extend(self.uncrowning(player, None, now).await?);
        statements.extend(self.keeping_debts(player).await?);
        // A host's lines stay in the log, or deleting their data would cover their tracks.
        statements.push(sql!(
            "UPDATE moderation SET host = NULL WHERE host = $1",
            player
        ));
        for &game in own_games {
            statements.extend(save::removal(game));
        }
        let has_left_all =
            "UPDATE bookkeeping SET value = value WHERE name = 'deletions' AND NOT EXISTS
            (SELECT 1 FROM parts JOIN games ON games.id = parts.game WHERE parts.player = $1)";
        statements.push(sql!(has_left_all, player).must_touch(Saved::Conflict));
        statements.extend(about(player, "DELETE").map(|(_, statement)| statement));
        statements.push(bookkeeping::note_deletion());
        let saved = self.database.commit(statements).await?;
        if let Some(sqlite) = self.database.as_sqlite()
            && let Err(error) = sqlite.truncate_log().await
        {
            tracing::debug!("the log is left for the next scrub: {error}");
        }
        Ok(saved)
    }

    pub(super) async fn traced_uses(&self, pseudonym: Pseudonym) -> Result<i64> {
        let query = sql!("SELECT uses FROM traces WHERE pseudonym = $1", pseudonym);
        Ok(self.database.value(query).await?.unwrap_or(0))
    }
}
