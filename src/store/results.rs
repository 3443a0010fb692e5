//! Hosts' games after their end, which are kept with their parts for their results.

use serde::Deserialize;

use super::{Result, Store, Stored, sql};
use crate::games::Game;
use crate::games::results::Participant;
use crate::ids::{GameId, Millis, RoleId, UserId, Venue};

#[derive(Deserialize)]
pub struct ParticipantRow {
    player: UserId,
    state: String,
    name: Option<String>,
    team: Option<RoleId>,
}

impl ParticipantRow {
    /// Reading thousands takes a while, so it is left to the caller's worker.
    pub fn read(self) -> Participant {
        Participant {
            player: self.player,
            name: self.name,
            team: self.team,
            // A damaged part costs its player their score, and nobody else theirs.
            part: serde_json::from_str(&self.state).unwrap_or_default(),
        }
    }
}

impl Store {
    /// The last game with results, or the last before a given one. Their ids order those that ended together.
    pub async fn latest_results(
        &self,
        venue: Venue,
        before: Option<&Game>,
    ) -> Result<Option<GameId>> {
        let ended = before.and_then(Game::results_time).unwrap_or(Millis::MAX);
        let id = before.map_or(GameId(i64::MAX), |game| game.id);
        let text =
            "SELECT id FROM games WHERE server = $1 AND results <= $2 AND (results < $2 OR id < $3)
            ORDER BY results DESC, id DESC LIMIT 1";
        self.database.value(sql!(text, venue, ended, id)).await
    }

    pub async fn participants(&self, stored: &Stored) -> Result<Vec<ParticipantRow>> {
        let text = "SELECT parts.player, state, name, parts.team FROM parts
            LEFT JOIN names ON names.player = parts.player AND names.server = parts.server WHERE game = $1";
        self.database.scan(sql!(text, stored.game.id)).await
    }
}
