use super::outbox::enqueue;
use super::{Result, Store, Territory, from_json, in_territory, scores, sql, to_json};
use crate::games::calendar::Calendar;
use crate::games::{Game, Id, Millis, Notice, Record, Scope};

/// How long an ended game stays, for late answers and old buttons.
const KEPT: Millis = 3_600_000;
/// The most notices that one change can post, with room to spare.
const POSTS_PER_VERSION: i64 = 1000;

/// A game as it was read.
#[derive(Clone, Debug)]
pub struct Stored {
    pub game: Game,
    pub version: i64,
}

/// One step of a game, to be saved whole or not at all.
pub struct Change<'a> {
    /// `None` for a new game.
    pub before: Option<&'a Stored>,
    pub after: &'a Game,
    pub posts: &'a [Notice],
    /// When the posts may go out by themselves, if nobody has sent them by then.
    pub posts_due: Millis,
    pub records: &'a [Record],
    /// The interaction or message that caused it.
    pub cause: Option<Id>,
    pub calendar: &'a Calendar,
}

#[derive(Debug, PartialEq)]
pub enum Saved {
    Done,
    /// Somebody else changed the game, or took its scope, first.
    Conflict,
    /// Its cause has been handled before.
    Repeat,
}

fn scope_key(scope: Scope) -> String {
    match scope {
        Scope::Channel(channel) => format!("channel {channel}"),
        Scope::Server => "server".to_owned(),
        Scope::Daily(player) => format!("daily {player}"),
        Scope::Practice(player) => format!("practice {player}"),
    }
}

fn stored((state, version): (String, i64)) -> Result<Stored> {
    Ok(Stored { game: from_json(&state)?, version })
}

impl Store {
    pub async fn game(&self, id: Id) -> Result<Option<Stored>> {
        let row = sql!(<(String, i64)> "SELECT state, version FROM games WHERE id = $1", id.0);
        row.fetch_optional(&self.pool).await?.map(stored).transpose()
    }

    /// For each scope in turn, its open game and then the latest that ended.
    pub async fn games_in(&self, server: Id, scopes: [Scope; 4]) -> Result<Vec<Stored>> {
        let [a, b, c, d] = scopes.map(scope_key);
        let rows = sql!(<(String, i64)>
            "SELECT state, version FROM games AS game WHERE server = $1 AND scope IN ($2, $3, $4, $5)
             AND ended IN (0, (SELECT MAX(ended) FROM games WHERE server = $1 AND scope = game.scope))",
            server.0, a, b, c, d,
        );
        let mut games = rows.fetch_all(&self.pool).await?.into_iter().map(stored).collect::<Result<Vec<_>>>()?;
        games.sort_by_key(|Stored { game, .. }| {
            (scopes.iter().position(|&scope| scope == game.scope()), !game.is_open())
        });
        Ok(games)
    }

    pub async fn open_game(&self, server: Id, scope: Scope) -> Result<Option<Stored>> {
        let row = sql!(<(String, i64)>
            "SELECT state, version FROM games WHERE server = $1 AND scope = $2 AND ended = 0", server.0, scope_key(scope));
        row.fetch_optional(&self.pool).await?.map(stored).transpose()
    }

    /// Open games whose deadline has passed, the longest overdue first.
    pub async fn overdue_games(&self, territory: &Territory, now: Millis) -> Result<Vec<Id>> {
        let [a, b, c, d] = territory.parameters();
        let text = in_territory!("SELECT id FROM games WHERE", "AND due <= $5 AND ended = 0 ORDER BY due LIMIT 500");
        Ok(sql!(<(i64,)> text, a, b, c, d, now).fetch_all(&self.pool).await?.into_iter().map(|row| Id(row.0)).collect())
    }

    /// Whether these numbers are those of a puzzle that is open for this player, or in this server.
    pub async fn is_locked(&self, numbers: String, server: Id, player: Id) -> Result<bool> {
        let row = sql!(
            "SELECT 1 FROM locks WHERE numbers = $1 AND (player = $2 OR player = 0 AND server = $3) LIMIT 1",
            numbers,
            player.0,
            server.0,
        );
        Ok(row.fetch_optional(&self.pool).await?.is_some())
    }

    /// Saves a game with its locks, its scores and its posts, in one transaction.
    pub async fn save(&self, change: Change<'_>) -> Result<Saved> {
        let game = change.after;
        let (ended, due) = match game.ending {
            Some((_, at)) => (game.id.0, at + KEPT),
            None => (0, game.deadline().unwrap_or(Millis::MAX)),
        };
        let (version, state) = (change.before.map_or(0, |before| before.version + 1), to_json(game)?);
        let mut writer = self.write().await?;
        if let Some(cause) = change.cause {
            let noted =
                sql!("INSERT INTO handled VALUES ($1) ON CONFLICT DO NOTHING", cause.0).execute(&mut *writer).await?;
            if noted.rows_affected() == 0 {
                return Ok(Saved::Repeat);
            }
        }
        let statement = match change.before {
            None => sql!(
                "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
                game.id.0,
                game.server.0,
                scope_key(game.scope()),
                ended,
                version,
                due,
                state,
            ),
            Some(_) => sql!(
                "UPDATE games SET ended = $2, version = $3, due = $4, state = $5 WHERE id = $1 AND version = $3 - 1",
                game.id.0,
                ended,
                version,
                due,
                state,
            ),
        };
        if statement.execute(&mut *writer).await?.rows_affected() == 0 {
            return Ok(Saved::Conflict);
        }
        let (old, new) = (change.before.map(|before| before.game.locks()).unwrap_or_default(), game.locks());
        let unlock = "DELETE FROM locks WHERE numbers = $1 AND player = $2 AND server = $3 AND game = $4";
        let lock = "INSERT INTO locks VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        for (text, locks) in [(unlock, &old - &new), (lock, &new - &old)] {
            for (numbers, player) in locks {
                sql!(text, numbers, player.0, game.server.0, game.id.0).execute(&mut *writer).await?;
            }
        }
        if !scores::record(&mut writer, game, change.records, change.calendar).await? {
            return Ok(Saved::Conflict);
        }
        for (sequence, notice) in (version * POSTS_PER_VERSION + 1..).zip(change.posts) {
            enqueue(
                &mut writer,
                [game.id, game.server, game.channel],
                sequence,
                notice,
                change.calendar.now,
                change.posts_due,
            )
            .await?;
        }
        writer.commit().await?;
        Ok(Saved::Done)
    }

    /// Queues a notice ahead of the posts of the game's latest change.
    pub async fn post_first(&self, Stored { game, version }: &Stored, notice: &Notice, now: Millis) -> Result<()> {
        let mut writer = self.write().await?;
        enqueue(&mut writer, [game.id, game.server, game.channel], version * POSTS_PER_VERSION, notice, now, now)
            .await?;
        writer.commit().await
    }

    pub async fn was_handled(&self, cause: Id) -> Result<bool> {
        Ok(sql!("SELECT 1 FROM handled WHERE id = $1", cause.0).fetch_optional(&self.pool).await?.is_some())
    }

    /// Forgets ended games that have nothing left to post, and interactions too old to come again.
    pub async fn tidy(&self, now: Millis) -> Result<()> {
        let games = "DELETE FROM games WHERE due <= $1 AND ended <> 0 AND id NOT IN (SELECT source FROM outbox)";
        self.write_one(sql!(games, now)).await?;
        self.write_one(sql!("DELETE FROM handled WHERE id < $1", Id::at(now - KEPT, 0).0)).await?;
        Ok(())
    }
}
