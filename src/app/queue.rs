//! Each game's queue of events. One task works through it, so that the events which wait together share a commit.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use tokio::sync::oneshot;

use super::batch::{Applied, Mover, Waiting};
use super::{App, Request, lock};
use crate::error::{Error, Result};
use crate::games::{Event, Move, MoveKind};
use crate::ids::{GameId, Millis};
use crate::store::Stored;

/// The most moves that may wait for one game. It leaves room for other games among the requests under way.
pub const MOST_WAITING: usize = 1500;
/// The most events that share a commit, which bounds how long the first of them waits.
const BATCH: usize = 128;

/// A game has a queue only while a task is working through it.
#[derive(Default)]
pub(super) struct Queues(Mutex<HashMap<GameId, VecDeque<Waiting>>>);

impl Request {
    /// Makes a move in a game that has just been read.
    pub async fn apply(
        &self,
        stored: Stored,
        round: Option<usize>,
        kind: MoveKind,
    ) -> Result<Applied> {
        let game = &stored.game;
        let made = Move {
            request: self.id,
            player: self.player,
            // The round is fixed now, so that an answer which loses a race is too late, and not held against the next puzzle.
            round: round.or_else(|| Some(game.only_open_round(self.now())?.index())),
            kind,
        };
        // Only what others see needs a name. The daily has its board and its recap.
        let identity = if game.profile().is_ranked {
            self.identity().await?
        } else {
            None
        };
        let mover = Mover {
            request: self.id,
            route: self.news_route(game),
            source: self.source,
            identity,
            version_read: stored.version,
        };
        let event = Event::Move(made);
        let outcome = self
            .app
            .enqueue(game.id, event, self.now(), Some((mover, stored)));
        match outcome.await {
            // A second copy of a move that won the round would be told that it is too late.
            Err(Error::Rejected(_)) if self.store().await?.was_handled(self.id).await? => {
                Err(Error::Repeat)
            }
            outcome => outcome,
        }
    }
}

impl App {
    /// Applies an event that is no player's move.
    pub async fn advance(
        self: &Arc<Self>,
        game: GameId,
        event: Event,
        now: Millis,
    ) -> Result<Applied> {
        self.enqueue(game, event, now, None).await
    }

    /// It is no `async fn`, so that a waiting move holds no copy of the game.
    fn enqueue(
        self: &Arc<Self>,
        game: GameId,
        event: Event,
        now: Millis,
        made_by: Option<(Mover, Stored)>,
    ) -> impl Future<Output = Result<Applied>> + use<> {
        let (mover, read) = made_by.unzip();
        let (done, outcome) = oneshot::channel();
        let waiting = Waiting {
            event,
            now,
            mover,
            done,
        };
        match lock(&self.queues.0).entry(game) {
            Entry::Occupied(queue)
                if queue.get().len() >= MOST_WAITING && waiting.mover.is_some() =>
            {
                waiting.finish(Err(Error::Busy));
            }
            Entry::Occupied(mut queue) => queue.get_mut().push_back(waiting),
            Entry::Vacant(queue) => {
                queue.insert(VecDeque::from([waiting]));
                tokio::spawn(self.clone().work_through(game, read.map(Arc::new)));
            }
        }
        outcome.map(|outcome| outcome.unwrap_or(Err(Error::Bug)))
    }

    /// `known` is the game as it was last read or saved, which spares reading it again.
    async fn work_through(self: Arc<Self>, game: GameId, mut known: Option<Arc<Stored>>) {
        while let Some(batch) = self.next_batch(game) {
            let applied = AssertUnwindSafe(self.apply_batch(game, known.take(), batch));
            match applied.catch_unwind().await {
                Ok(saved) => known = saved,
                Err(_) => tracing::error!(%game, "an event panicked"),
            }
        }
    }

    fn next_batch(&self, game: GameId) -> Option<Vec<Waiting>> {
        let mut queues = lock(&self.queues.0);
        let queue = queues.get_mut(&game)?;
        if queue.is_empty() {
            queues.remove(&game);
            return None;
        }
        Some(queue.drain(..queue.len().min(BATCH)).collect())
    }
}
