//! Forgetting a player.

use std::sync::Arc;

use super::App;
use crate::error::{Error, Result};
use crate::games::Event;
use crate::ids::{Millis, UserId};
use crate::store::Saved;

/// A player can be drawn into a game while they are being forgotten, but hardly this often.
const TRIES: usize = 5;

impl App {
    /// The player leaves the games that they share, by each one's own rules, and all else of theirs is deleted.
    pub async fn forget_player(self: &Arc<Self>, player: UserId, now: Millis) -> Result<()> {
        let store = self.store().await?;
        for _ in 0..TRIES {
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
            if store.forget_player(player, &own_games, now).await? == Saved::Done {
                return Ok(());
            }
        }
        Err(Error::Busy)
    }
}
