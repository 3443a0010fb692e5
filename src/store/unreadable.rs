//! Setting aside a stored value that cannot be read, so that one bad row stops nothing else.

use super::games::GameRow;
use super::{Result, Statement, Store, save, sql};
use crate::ids::Venue;

impl Store {
    /// Keeps `contents` for the host to look into, and runs the statements that take it out of use.
    pub(super) async fn set_aside(
        &self,
        origin: String,
        venue: Venue,
        contents: String,
        mut removals: Vec<Statement>,
    ) -> Result<()> {
        tracing::error!("{origin} cannot be read, and is moved to the table `unreadable`");
        let text = "INSERT INTO unreadable (origin, server, contents) VALUES ($1, $2, $3)";
        removals.push(sql!(text, origin, venue, contents));
        self.write_all(removals).await
    }

    pub(super) async fn set_game_aside(&self, row: GameRow) -> Result<()> {
        let origin = format!("game {}", row.id);
        self.set_aside(origin, row.server, row.state, save::removal(row.id))
            .await
    }
}
