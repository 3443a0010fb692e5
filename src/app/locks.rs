//! Keeping the bot from giving away a puzzle that is in play.

use super::Request;
use super::request::LOOKUP_TIMEOUT;
use crate::core::twenty_four::Puzzle;
use crate::error::{Error, Result};
use crate::games::{Locks, Secrecy};
use crate::store::{Store, StoreError};

impl Request {
    pub async fn locks(&self) -> Result<Locks> {
        if self.is_terminal() {
            return Ok(Locks::default());
        }
        Ok(self.store().await?.locks(self.venue, self.player).await?)
    }

    /// How much a lookup of this puzzle would give away, which must be asked before it is answered.
    /// The terminal locks nothing.
    pub async fn secrecy_of(&self, puzzle: &Puzzle) -> Result<Secrecy> {
        let Some(store) = self.app.opened_store().filter(|_| !self.is_terminal()) else {
            return Ok(Secrecy::None);
        };
        match tokio::time::timeout(LOOKUP_TIMEOUT, self.stored_secrecy(store, puzzle)).await {
            Ok(Ok(secrecy)) => Ok(secrecy),
            _ if store.may_be_locked(puzzle) => Err(Error::MayBeLocked),
            _ => Ok(Secrecy::None),
        }
    }

    /// A large bot has most hands in play somewhere, so a puzzle is locked only for those who have played in its server.
    /// Anybody else is answered, and can then no longer score it.
    async fn stored_secrecy(&self, store: &Store, puzzle: &Puzzle) -> Result<Secrecy, StoreError> {
        let locks = store.locks(self.venue, self.player).await?;
        let secrecy = locks.secrecy_of(puzzle);
        if secrecy != Secrecy::Locked {
            store.note_lookup(puzzle, self.player, self.now()).await?;
        }
        Ok(secrecy)
    }
}
