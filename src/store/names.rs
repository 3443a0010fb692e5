//! What players are called in each server, as last seen.

use super::{Result, Statement, Store, sql};
use crate::ids::{UserId, Venue};

pub(super) fn remember(venue: Venue, player: UserId, name: String) -> Statement {
    let text = "INSERT INTO names (player, server, name) VALUES ($1, $2, $3)
        ON CONFLICT (player, server) DO UPDATE SET name = $3 WHERE names.name <> $3";
    sql!(text, player, venue, name)
}

impl Store {
    pub async fn name(&self, venue: Venue, player: UserId) -> Result<Option<String>> {
        let text = "SELECT name FROM names WHERE player = $1 AND server = $2";
        self.database.value(sql!(text, player, venue)).await
    }

    /// Notes the name of somebody who has played in the venue. Nothing is stored of anyone else.
    pub async fn refresh_name(&self, venue: Venue, player: UserId, name: &str) -> Result<()> {
        let is_outdated = match self.name(venue, player).await? {
            Some(stored) => stored != name,
            None => {
                let text =
                    "SELECT player FROM scores WHERE player = $1 AND server + 0 = $2 LIMIT 1";
                self.database.finds(sql!(text, player, venue)).await?
            }
        };
        if is_outdated {
            self.write(remember(venue, player, name.to_owned())).await?;
        }
        Ok(())
    }
}
