use super::{Json, Post, Result, Saved, Statement, Store, Territory, records, sql, to_json};
use crate::games::calendar::Calendar;
use crate::games::{Game, Id, Locks, Millis, Notice, Record, Scope};

/// How long an ended game stays, for late answers and old buttons.
const KEPT: Millis = 3_600_000;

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

impl<'a> Change<'a> {
    /// A new game, with nothing else.
    pub fn new(after: &'a Game, calendar: &'a Calendar) -> Self {
        Self {
            before: None,
            after,
            posts: &[],
            posts_due: 0,
            records: &[],
            cause: None,
            calendar,
        }
    }
}

fn scope_key(scope: Scope) -> String {
    match scope {
        Scope::Channel(channel) => format!("channel {channel}"),
        Scope::Server => "server".to_owned(),
        Scope::Player(mode, player) => format!("{} {player}", mode.name()),
    }
}

pub(super) fn stored((Json(game), version): (Json<Game>, i64)) -> Stored {
    Stored { game, version }
}

/// The statements that turn a game's `old` locks into `new` ones.
pub(super) fn relock(game: &Game, old: &Locks, new: &Locks) -> Vec<Statement> {
    let unlock =
        "DELETE FROM locks WHERE numbers = $1 AND player = $2 AND server = $3 AND game = $4";
    let lock = "INSERT INTO locks VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    let each = |text: &'static str| {
        move |(numbers, player): (&str, Id)| sql!(text, numbers, player, game.server, game.id)
    };
    old.beyond(new)
        .map(each(unlock))
        .chain(new.beyond(old).map(each(lock)))
        .collect()
}

/// Plain lookups, joined. With `IN`, SQLite would read every game that a scope keeps, or build a table for each.
fn latest_games(server: Id, scopes: &[Scope]) -> Statement {
    let query = |slot| {
        let games = format!("FROM games WHERE server = $1 AND scope = ${slot}");
        let latest = format!("SELECT MAX(ended) {games} AND ended > 0");
        format!(
            "SELECT state {games} AND ended = 0 UNION ALL SELECT state {games} AND ended = ({latest})"
        )
    };
    let text = (2..scopes.len() + 2)
        .map(query)
        .collect::<Vec<_>>()
        .join(" UNION ALL ");
    Statement::new(
        text,
        [server.into()]
            .into_iter()
            .chain(scopes.iter().map(|&scope| scope_key(scope).into()))
            .collect(),
    )
}

fn overdue(territory: &Territory, now: Millis) -> Statement {
    let here = territory.condition();
    sql!(
        format!(
            "SELECT id FROM games WHERE due <= $1 AND ended = 0 AND {here} ORDER BY due LIMIT 500"
        ),
        now
    )
}

impl Store {
    pub async fn game(&self, id: Id) -> Result<Option<Stored>> {
        Ok(self
            .database
            .first(sql!("SELECT state, version FROM games WHERE id = $1", id))
            .await?
            .map(stored))
    }

    /// For each scope in turn, its open game and then the latest that ended.
    pub async fn games_in(&self, server: Id, scopes: &[Scope]) -> Result<Vec<Game>> {
        let found = self.database.column(latest_games(server, scopes)).await?;
        let mut games: Vec<Game> = found.into_iter().map(|Json(game)| game).collect();
        games.sort_by_key(|game| {
            (
                scopes.iter().position(|&scope| scope == game.scope()),
                !game.is_open(),
            )
        });
        Ok(games)
    }

    pub async fn open_game(&self, server: Id, scope: Scope) -> Result<Option<Game>> {
        let text = "SELECT state FROM games WHERE server = $1 AND scope = $2 AND ended = 0";
        Ok(self
            .database
            .value(sql!(text, server, scope_key(scope)))
            .await?
            .map(|Json(game)| game))
    }

    /// Open games whose deadline has passed, the longest overdue first.
    pub async fn overdue_games(&self, territory: &Territory, now: Millis) -> Result<Vec<Id>> {
        self.database.column(overdue(territory, now)).await
    }

    /// Whether these numbers are those of a puzzle that is open for this player, or in this server.
    pub async fn is_locked(&self, numbers: String, server: Id, player: Id) -> Result<bool> {
        let text = "SELECT game FROM locks WHERE numbers = $1 AND player = $2
                    UNION ALL SELECT game FROM locks WHERE numbers = $1 AND player = 0 AND server = $3 LIMIT 1";
        Ok(self
            .database
            .value::<Id>(sql!(text, numbers, player, server))
            .await?
            .is_some())
    }

    /// Saves a game with its locks, its scores and its posts, in one transaction.
    pub async fn save(&self, change: Change<'_>) -> Result<Saved> {
        let Change {
            before,
            after: game,
            posts,
            posts_due,
            records,
            cause,
            calendar,
        } = change;
        let (ended, due) = match game.ending {
            Some((_, at)) => (game.id.0, at + KEPT),
            None => (0, game.deadline().unwrap_or(Millis::MAX)),
        };
        let (version, state) = (
            before.map_or(0, |before| before.version + 1),
            to_json(game)?,
        );
        let note = |cause: Id| {
            sql!(
                "INSERT INTO handled VALUES ($1) ON CONFLICT DO NOTHING",
                cause
            )
            .must_touch(Saved::Repeat)
        };
        let mut statements = Vec::from_iter(cause.map(note));
        let insert = "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
        let update = "UPDATE games SET ended = $2, version = $3, due = $4, state = $5 WHERE id = $1 AND version = $3 - 1";
        let write = match before {
            None => sql!(
                insert,
                game.id,
                game.server,
                scope_key(game.scope()),
                ended,
                version,
                due,
                state
            ),
            Some(_) => sql!(update, game.id, ended, version, due, state),
        };
        statements.push(write.must_touch(Saved::Conflict));
        statements.extend(relock(
            game,
            &before.map(|before| before.game.locks()).unwrap_or_default(),
            &game.locks(),
        ));
        statements.extend(records::statements(game, records, calendar));
        for (place, notice) in (1..).zip(posts) {
            statements.push(
                Post::of(
                    game,
                    version,
                    place,
                    notice.clone(),
                    calendar.now,
                    posts_due,
                )
                .insert()?,
            );
        }
        self.database.commit(statements).await
    }

    pub async fn was_handled(&self, cause: Id) -> Result<bool> {
        Ok(self
            .database
            .value::<Id>(sql!("SELECT id FROM handled WHERE id = $1", cause))
            .await?
            .is_some())
    }

    /// Forgets ended games that have nothing left to post, and interactions too old to come again.
    pub async fn tidy(&self, now: Millis) -> Result<()> {
        let games = "DELETE FROM games WHERE due <= $1 AND ended <> 0 AND id NOT IN (SELECT source FROM outbox)";
        self.write(sql!(games, now)).await?;
        self.write(sql!(
            "DELETE FROM handled WHERE id < $1",
            Id::at(now - KEPT, 0)
        ))
        .await
    }
}

#[tokio::test]
async fn the_queries_of_every_move_pass_over_ended_games() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!(
        "sqlite://{}",
        folder.path().join("bot.db").display()
    ))
    .await
    .unwrap();
    for (query, search) in [
        (
            latest_games(Id::TERMINAL, &[Scope::Server, Scope::Channel(Id::TERMINAL)]),
            "scope=? AND ended=?",
        ),
        (overdue(&Territory::Terminal, 0), "games_open_due"),
        (
            overdue(
                &Territory::Shards {
                    own: 0..=0,
                    total: 1,
                },
                0,
            ),
            "games_open_due",
        ),
    ] {
        let plan: Vec<(i64, i64, i64, String)> =
            store.database.all(query.explained()).await.unwrap();
        // A covering index gives a `MAX` in one step.
        let reads: Vec<_> = plan
            .iter()
            .filter(|step| step.3.contains("games") && !step.3.contains("COVERING"))
            .collect();
        assert!(
            !reads.is_empty() && reads.iter().all(|step| step.3.contains(search)),
            "{plan:?}"
        );
    }
}
