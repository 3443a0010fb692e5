//! Forgetting a player.

use std::sync::Arc;

use super::App;
use crate::error::{Error, Result};
use crate::games::Event;
use crate::ids::{Millis, UserId};

impl App {
    /// The player leaves the games that they share, by each one's own rules, and all else of theirs is deleted.
    pub async fn forget_player(self: &Arc<Self>, player: UserId, now: Millis) -> Result<()> {
        let store = self.store().await?;
        let mut own_games = Vec::new();
        for game in store.games_of(player).await? {
            if game.is_private() {
                own_games.push(game.id);
                continue;
            }
            match self.advance(game.id, Event::Leave(player), now).await {
                // A rejection means that the game has just been pruned.
                Ok(_) | Err(Error::Rejected(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(store.forget_player(player, &own_games, now).await?)
    }
}
