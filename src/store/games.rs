//! Reading games and their players' parts.

use serde::Deserialize;

use super::save::{KEPT, write_part};
use super::{Partition, Result, Statement, Store, sql};
use crate::call::Choice;
use crate::games::{Game, JUST_ENDED, Part, Scope, Standing, Standings};
use crate::ids::{GameId, Millis, RequestId, UserId, Venue};

/// A game as it was read.
#[derive(Clone, Debug)]
pub struct Stored {
    pub game: Game,
    /// It goes up with every change to the game or to a part of it.
    pub version: i64,
}

/// A game that a player's move may be meant for.
#[derive(Debug)]
pub struct Candidate {
    pub stored: Stored,
    /// The latest request that showed it to that player.
    pub seen: Option<RequestId>,
}

#[derive(Deserialize)]
pub(super) struct GameRow {
    pub id: GameId,
    pub server: Venue,
    pub version: i64,
    pub state: String,
    #[serde(default)]
    seen: Option<RequestId>,
}

/// With `ended = 0`, a database might look for a scope's game in the index of all open games.
const IS_OPEN: &str = "ended < 1";
/// How many players a game's results list.
const STANDINGS_SHOWN: i64 = 10;

pub(super) fn scope_key(scope: Scope) -> String {
    match scope {
        Scope::Channel(channel) => format!("channel {channel}"),
        Scope::Server => "server".to_owned(),
        Scope::Player(mode, player) => format!("{} {player}", mode.name()),
    }
}

/// Plain lookups, joined. With `IN`, SQLite would read every game that a scope keeps, or build a table for each.
fn recent_games(venue: Venue, scopes: &[Scope], player: UserId, now: Millis) -> Statement {
    const COLUMNS: &str = "id, server, version, state,
        (SELECT seen FROM parts WHERE parts.game = games.id AND parts.player = $2) AS seen";
    let mut values = vec![venue.into(), player.into(), (now - JUST_ENDED).into()];
    let mut lookups = Vec::new();
    for &scope in scopes {
        values.push(scope_key(scope).into());
        let in_scope = format!("FROM games WHERE server = $1 AND scope = ${}", values.len());
        let latest = format!("SELECT MAX(ended) {in_scope} AND ended > 0");
        lookups.push(format!("SELECT {COLUMNS} {in_scope} AND {IS_OPEN}"));
        lookups.push(format!(
            "SELECT {COLUMNS} {in_scope} AND ended = ({latest}) AND COALESCE(results, due - {KEPT}) > $3"
        ));
    }
    Statement::new(lookups.join(" UNION ALL "), values)
}

fn overdue(partition: &Partition, now: Millis) -> Statement {
    let here = partition.condition();
    let text = format!(
        "SELECT id FROM games WHERE due <= $1 AND ended = 0 AND {here} ORDER BY due LIMIT 500"
    );
    sql!(text, now)
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Stored>> {
        let text = "SELECT id, server, version, state FROM games WHERE id = $1";
        self.one_game(sql!(text, id)).await
    }

    pub async fn open_game(&self, venue: Venue, scope: Scope) -> Result<Option<Stored>> {
        let text = format!(
            "SELECT id, server, version, state FROM games WHERE server = $1 AND scope = $2 AND {IS_OPEN}"
        );
        self.one_game(sql!(text, venue, scope_key(scope))).await
    }

    /// A venue's open games that play one round after another in public.
    pub async fn games_in_channels(&self, venue: Venue) -> Result<Vec<Game>> {
        let text = format!(
            "SELECT id, server, version, state FROM games WHERE server = $1 AND scope LIKE 'channel %' AND {IS_OPEN}"
        );
        let mut games = Vec::new();
        for row in self.database.scan(sql!(text, venue)).await? {
            games.extend(self.read_game(row).await?.map(|stored| stored.game));
        }
        Ok(games)
    }

    /// Each scope's open game, and the one that it has just ended.
    pub async fn recent_games(
        &self,
        venue: Venue,
        scopes: &[Scope],
        player: UserId,
        now: Millis,
    ) -> Result<Vec<Candidate>> {
        let query = recent_games(venue, scopes, player, now);
        let mut candidates = Vec::new();
        for row in self.database.all::<GameRow>(query).await? {
            let seen = row.seen;
            if let Some(stored) = self.read_game(row).await? {
                candidates.push(Candidate { stored, seen });
            }
        }
        Ok(candidates)
    }

    async fn one_game(&self, query: Statement) -> Result<Option<Stored>> {
        match self.database.first(query).await? {
            Some(row) => self.read_game(row).await,
            None => Ok(None),
        }
    }

    /// A game that cannot be read is set aside, so that it holds up nothing.
    async fn read_game(&self, row: GameRow) -> Result<Option<Stored>> {
        let Ok(game) = serde_json::from_str(&row.state) else {
            Box::pin(self.set_game_aside(row)).await?;
            return Ok(None);
        };
        let version = row.version;
        Ok(Some(Stored { game, version }))
    }

    pub async fn part(&self, game: &Game, player: UserId) -> Result<Option<Part>> {
        let text = "SELECT state FROM parts WHERE game = $1 AND player = $2";
        let Some(state) = self
            .database
            .value::<String>(sql!(text, game.id, player))
            .await?
        else {
            return Ok(None);
        };
        let Ok(part) = serde_json::from_str(&state) else {
            let origin = format!("a player's part in game {}", game.id);
            // The id goes with it, so that deleting the player's data finds it.
            let contents = format!("{player}: {state}");
            let stand_in = Part::lost_in(game);
            let replacement = vec![write_part(game, player, &stand_in)?];
            Box::pin(self.set_aside(origin, game.venue, contents, replacement)).await?;
            return Ok(Some(stand_in));
        };
        Ok(Some(part))
    }

    pub async fn standings(&self, game: GameId) -> Result<Standings> {
        const SOLVERS: &str = "FROM parts WHERE game = $1 AND (solves > 0 OR points > 0)";
        let text = format!(
            "SELECT player, points, solves, millis {SOLVERS}
             ORDER BY points DESC, solves DESC, millis, player LIMIT {STANDINGS_SHOWN}"
        );
        let best: Vec<Standing> = self.database.scan(sql!(text, game)).await?;
        let mut others = 0;
        if best.len() as i64 == STANDINGS_SHOWN {
            let count = sql!(format!("SELECT COUNT(*) AS count {SOLVERS}"), game);
            others = (self.count(count).await? - STANDINGS_SHOWN).max(0) as usize;
        }
        Ok(Standings { best, others })
    }

    /// Open games whose tick is due, the longest overdue first.
    pub async fn overdue_games(&self, partition: &Partition, now: Millis) -> Result<Vec<GameId>> {
        self.database.column(overdue(partition, now)).await
    }

    pub async fn was_handled(&self, request: RequestId) -> Result<bool> {
        let query = sql!("SELECT id FROM handled WHERE id = $1", request);
        self.database.finds(query).await
    }
}

#[cfg(test)]
#[tokio::test]
async fn the_queries_of_every_move_read_only_their_own_rows() {
    use super::{DatabaseUrl, Opening};

    #[derive(Debug, Deserialize)]
    struct Step {
        detail: String,
    }

    let folder = tempfile::tempdir().unwrap();
    let url = DatabaseUrl::Sqlite(folder.path().join("bot.db"));
    let store = Store::open(&url, Opening::Shared).await.unwrap();
    let player = UserId(7);
    let recent = || recent_games(Venue::Terminal, &[Scope::Server], player, 0);
    let locks = || super::locks::locks_for(Venue::Terminal, player);
    let puzzle = crate::core::twenty_four::Puzzle::new(&[3, 3, 8, 8], 24).unwrap();
    let shards = Partition::Shards {
        own: 0..=0,
        total: 1,
    };
    for (query, table, search) in [
        (recent(), "games", "scope=? AND ended"),
        (recent(), "parts", "game=? AND player=?"),
        (locks(), "locks", "SEARCH"),
        (locks(), "names", "player=?"),
        (locks(), "dailies", "server=?"),
        (locks(), "parts", "parts_player"),
        (
            super::lookups::in_play(&puzzle),
            "locks",
            "USING INDEX locks_",
        ),
        (super::privacy::games_of(player), "parts", "parts_player"),
        (overdue(&Partition::Terminal, 0), "games", "games_open_due"),
        (overdue(&shards, 0), "games", "games_open_due"),
    ] {
        let plan: Vec<Step> = store.database.all(query.explained()).await.unwrap();
        // An index that covers the query gives a `MAX` in one step.
        let is_read =
            |step: &&Step| step.detail.contains(table) && !step.detail.contains("ended>?");
        let reads: Vec<_> = plan.iter().filter(is_read).collect();
        assert!(!reads.is_empty(), "{plan:?}");
        assert!(
            reads.iter().all(|step| step.detail.contains(search)),
            "{plan:?}"
        );
    }
}
