//! Working out a game's results. Those of a crowd are kept for a moment, since it all asks at once.

use std::sync::Arc;

use super::{Cost, Memo, Request};
use crate::error::Result;
use crate::games::Game;
use crate::games::results::Results;
use crate::ids::{GameId, Millis, SECOND};
use crate::store::{ParticipantRow, Stored};

/// Fewer players than this are read in about a millisecond.
const CROWD: usize = 200;
/// Names can change with no change to the game.
const FRESH: Millis = 30 * SECOND;

/// Only a few crowds are in memory at a time.
pub(super) type LatestResults = Memo<GameId, Kept, 4>;

#[derive(Clone)]
pub(super) struct Kept {
    version: i64,
    at: Millis,
    results: Arc<Results>,
}

impl Cost {
    /// The cost of going through everybody who has played a game.
    pub fn of_results(game: &Game) -> Self {
        if game.players < CROWD {
            Self::Trivial
        } else {
            Self::Quick
        }
    }
}

impl Request {
    pub async fn results(&self, stored: &Stored) -> Result<Arc<Results>> {
        if stored.game.players < CROWD {
            return self.work_out_results(stored).await;
        }
        // Whoever waits here finds the results of the one before.
        let _reading = self.begin_bulk_read().await;
        let latest = &self.app.latest_results;
        if let Some(kept) = latest.get(&stored.game.id)
            && kept.version == stored.version
            && self.now() - kept.at < FRESH
        {
            return Ok(kept.results);
        }
        let kept = Kept {
            version: stored.version,
            at: self.now(),
            results: self.work_out_results(stored).await?,
        };
        Ok(latest.keep(stored.game.id, kept).results)
    }

    async fn work_out_results(&self, stored: &Stored) -> Result<Arc<Results>> {
        let rows = self.store().await?.participants(stored).await?;
        let game = stored.game.clone();
        let job = move |_| {
            let participants = rows.into_iter().map(ParticipantRow::read).collect();
            Ok(Arc::new(Results::of(&game, participants)))
        };
        self.compute(Cost::of_results(&stored.game), job).await
    }
}
