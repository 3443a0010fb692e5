//! Taking a player out of their games, and forgetting them.

use std::sync::Arc;

use super::App;
use crate::error::{Error, Result};
use crate::games::Event;
use crate::ids::{GameId, Millis, UserId, Venue};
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
                } else {
                    self.tell(game.id, Event::Leave(player), now).await?;
                }
            }
            if store.forget_player(player, &own_games, now).await? == Saved::Done {
                return Ok(());
            }
        }
        Err(Error::Busy)
    }

    /// Applies an event to each game that a player shares in one venue.
    pub async fn tell_games_of(
        self: &Arc<Self>,
        venue: Venue,
        player: UserId,
        event: Event,
        now: Millis,
    ) -> Result<()> {
        for game in self.store().await?.games_of(player).await? {
            if game.venue == venue && !game.is_private() {
                self.tell(game.id, event.clone(), now).await?;
            }
        }
        Ok(())
    }

    async fn tell(self: &Arc<Self>, game: GameId, event: Event, now: Millis) -> Result<()> {
        match self.advance(game, event, now).await {
            // A rejection means that the game has just been pruned.
            Ok(_) | Err(Error::Rejected(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
