//! What players are called in each server, and their teams, as last seen.

use super::{Result, Statement, Store, debts, sql};
use crate::ids::{RoleId, UserId, Venue};

#[derive(Clone, PartialEq, serde::Deserialize)]
pub struct Identity {
    pub name: String,
    pub team: Option<RoleId>,
}

/// Deleting a player's data deletes their name, so noting one is also where a player comes back.
fn noting(venue: Venue, player: UserId, write: Statement) -> Vec<Statement> {
    let mut statements = vec![write];
    statements.extend(debts::collection(venue, player));
    statements
}

pub(super) fn remember(venue: Venue, player: UserId, name: String) -> Vec<Statement> {
    let text = "INSERT INTO names (player, server, name) VALUES ($1, $2, $3)
        ON CONFLICT (player, server) DO UPDATE SET name = $3 WHERE names.name <> $3";
    noting(venue, player, sql!(text, player, venue, name))
}

pub(super) fn identify(venue: Venue, player: UserId, identity: Identity) -> Vec<Statement> {
    let text = "INSERT INTO names (player, server, name, team) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player, server) DO UPDATE SET name = $3, team = $4";
    let write = sql!(text, player, venue, identity.name, identity.team);
    noting(venue, player, write)
}

impl Store {
    pub async fn identity(&self, venue: Venue, player: UserId) -> Result<Option<Identity>> {
        let text = "SELECT name, team FROM names WHERE player = $1 AND server = $2";
        self.database.first(sql!(text, player, venue)).await
    }

    /// Notes the name and the team of somebody who has played in the venue. Nothing is stored of anyone else.
    pub async fn refresh_identity(
        &self,
        venue: Venue,
        player: UserId,
        identity: Identity,
    ) -> Result<()> {
        let is_outdated = match self.identity(venue, player).await? {
            Some(stored) => stored != identity,
            None => {
                let text =
                    "SELECT player FROM scores WHERE player = $1 AND server + 0 = $2 LIMIT 1";
                self.database.finds(sql!(text, player, venue)).await?
            }
        };
        if is_outdated {
            self.write_all(identify(venue, player, identity)).await?;
        }
        Ok(())
    }
}
