//! Saving a game, with everything that its events brought about, in one transaction.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::to_string as to_json;

use super::games::scope_key;
use super::{
    Identity, Post, Result, Saved, Statement, Store, Stored, names, records, schedule, sql,
};
use crate::games::calendar::Calendar;
use crate::games::{Game, Lock, Part, Record};
use crate::ids::{DAY, GameId, HOUR, Millis, RequestId, UserId};

/// The version of the JSON in `games.state` and `parts.state`.
pub(super) const FORMAT: i64 = 2;
/// How long an ended game stays, for late answers and old buttons.
pub(super) const KEPT: Millis = HOUR;
/// How long it stays if it has results.
const RESULTS_KEPT: Millis = 90 * DAY;

/// What some events have done to a game.
#[derive(Default)]
pub struct Change {
    /// The version that they started from; `None` for a new game.
    pub old_version: Option<i64>,
    pub old_locks: BTreeSet<Lock>,
    /// The parts that they changed, with `None` for one that they took away.
    pub parts: BTreeMap<UserId, Option<Part>>,
    pub posts: Vec<Post>,
    pub records: Vec<Record>,
    /// The requests that caused them, each of which must count only once.
    pub causes: Vec<RequestId>,
    /// Who their players are now.
    pub identities: BTreeMap<UserId, Identity>,
    /// What others whom they name are called.
    pub names: BTreeMap<UserId, String>,
    /// The id that the game has on the schedule, where it must still be.
    pub scheduled_as: Option<GameId>,
}

impl Change {
    /// No change yet to a stored game.
    pub fn to(stored: &Stored) -> Self {
        Self {
            old_version: Some(stored.version),
            old_locks: stored.game.locks(),
            ..Self::default()
        }
    }
}

impl Store {
    /// `calendar` says which day, week and month the scores count for.
    pub async fn save(
        &self,
        stored: &Stored,
        change: Change,
        calendar: &Calendar,
    ) -> Result<Saved> {
        for lock in stored.game.locks().difference(&change.old_locks) {
            self.remembered.add(lock.clone());
        }
        let mut statements: Vec<Statement> = change.causes.iter().copied().map(handling).collect();
        if let Some(id) = change.scheduled_as {
            statements.extend(schedule::removal(stored.game.venue, id));
        }
        // Names come before the parts, which take their players' teams from them.
        for (&player, name) in &change.names {
            statements.extend(names::remember(stored.game.venue, player, name.clone()));
        }
        for (&player, identity) in &change.identities {
            statements.extend(names::identify(stored.game.venue, player, identity.clone()));
        }
        statements.extend(game_statements(stored, &change)?);
        statements.extend(records::statements(&stored.game, &change.records, calendar));
        for post in &change.posts {
            statements.push(post.insert()?);
        }
        self.database.commit(statements).await
    }
}

/// Undoes its transaction if the request has been handled before.
pub(super) fn handling(request: RequestId) -> Statement {
    let text = "INSERT INTO handled (id) VALUES ($1) ON CONFLICT DO NOTHING";
    sql!(text, request).must_touch(Saved::Repeat)
}

/// The statements that write a game, its parts and its locks.
pub(super) fn game_statements(stored: &Stored, change: &Change) -> Result<Vec<Statement>> {
    let game = &stored.game;
    let mut statements = vec![write_game(stored, change.old_version)?.must_touch(Saved::Conflict)];
    for (&player, part) in &change.parts {
        statements.push(match part {
            Some(part) => write_part(game, player, part)?,
            None => part_removal(game.id, player),
        });
    }
    let locks = game.locks();
    for lock in change.old_locks.difference(&locks) {
        let text = "DELETE FROM locks WHERE game = $1 AND numbers = $2";
        statements.push(sql!(text, game.id, lock.to_string()));
    }
    for lock in locks.difference(&change.old_locks) {
        let text = "INSERT INTO locks (game, numbers, server, is_public) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING";
        statements.push(sql!(
            text,
            game.id,
            lock.to_string(),
            game.venue,
            !game.is_private()
        ));
    }
    Ok(statements)
}

/// The statements that remove a game and all that belongs to it.
pub(super) fn removal(game: GameId) -> Vec<Statement> {
    vec![
        sql!("DELETE FROM games WHERE id = $1", game),
        sql!("DELETE FROM parts WHERE game = $1", game),
        sql!("DELETE FROM locks WHERE game = $1", game),
        sql!("DELETE FROM outbox WHERE source = $1", game),
    ]
}

fn part_removal(game: GameId, player: UserId) -> Statement {
    sql!(
        "DELETE FROM parts WHERE game = $1 AND player = $2",
        game,
        player
    )
}

fn write_game(stored: &Stored, old_version: Option<i64>) -> Result<Statement> {
    let Stored { game, version } = stored;
    let ended = game.ending.map_or(0, |_| game.id.0);
    let results = game.results_time();
    let due = match game.ending {
        Some(ending) if results.is_some() => ending.at + RESULTS_KEPT,
        Some(ending) => ending.at + KEPT,
        None => game.due().unwrap_or(Millis::MAX),
    };
    let state = to_json(game)?;
    let Some(old_version) = old_version else {
        let text = "INSERT INTO games (id, server, scope, ended, version, due, state, format)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
        let scope = scope_key(game.scope);
        return Ok(sql!(
            text, game.id, game.venue, scope, ended, *version, due, state, FORMAT
        ));
    };
    let text = "UPDATE games SET ended = $2, version = $3, due = $4, state = $5, results = $7
        WHERE id = $1 AND version = $6";
    Ok(sql!(
        text,
        game.id,
        ended,
        *version,
        due,
        state,
        old_version,
        results
    ))
}

pub(super) fn write_part(game: &Game, player: UserId, part: &Part) -> Result<Statement> {
    let text = "INSERT INTO parts (game, player, server, seen, points, solves, millis, state, team)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, (SELECT team FROM names WHERE player = $2 AND server = $3))
        ON CONFLICT (game, player)
        DO UPDATE SET seen = $4, points = $5, solves = $6, millis = $7, state = $8, team = excluded.team";
    let total = part.standing(player);
    Ok(sql!(
        text,
        game.id,
        player,
        game.venue,
        part.seen,
        total.points,
        total.solves,
        total.millis,
        to_json(part)?
    ))
}
