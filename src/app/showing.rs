//! The moment in which a puzzle appears. Players see it a little before Discord's answer lets its game know.

use std::sync::Arc;

use super::{App, Place, Request, Source};
use crate::error::Result;
use crate::games::{Event, Prompt, Rejection, Scope};
use crate::ids::{GameId, MessageId, Millis};
use crate::store::{Candidate, Stored};

impl App {
    /// It is held from before a prompt is first sent until its game has been told, and moves wait for it.
    pub async fn begin_showing(&self, game: GameId) -> Place<'_, GameId> {
        self.showings.wait(game).await
    }

    /// Tells a game when it was shown and in which message, so that its round opens and can be withdrawn.
    /// Returns whether that left anything to post.
    pub async fn note_shown(
        self: &Arc<Self>,
        game: GameId,
        prompt: Prompt,
        message: Option<MessageId>,
        at: Millis,
    ) -> Result<bool> {
        let posted = Event::Posted { prompt, message };
        Ok(self.advance(game, posted, at).await?.has_posts)
    }
}

impl Request {
    /// The game as it stands once any puzzle that is being sent has appeared, or has failed to.
    pub async fn once_shown(&self, stored: Stored) -> Result<Stored> {
        if !stored.game.awaits_showing() {
            return Ok(stored);
        }
        let id = stored.game.id;
        drop(self.app.showings.wait(id).await);
        let stored = self.store().await?.game(id).await?;
        Ok(stored.ok_or(Rejection::TooLate)?)
    }

    /// Opens a round whose button stands on a public message. A crash or a lost answer from Discord can leave it unopened.
    pub async fn shown_by_source(&self, stored: Stored, round: usize) -> Result<Stored> {
        let Some(Source::Public(message)) = self.source else {
            return Ok(stored);
        };
        let waiting = stored.game.rounds.get(round);
        let waiting = waiting.filter(|round| round.is_live() && !round.is_shown);
        let Some(live_since) = waiting.and_then(|round| round.opened) else {
            return Ok(stored);
        };
        let posted = Event::Posted {
            prompt: Prompt::Puzzle(round),
            message: Some(message),
        };
        // A deferred reply has the id of its placeholder, which is older than its puzzle.
        let at = message.moment().max(live_since);
        let applied = self.app.advance(stored.game.id, posted, at).await?;
        Ok(Arc::unwrap_or_clone(applied.stored))
    }

    /// Each scope's open game, and the one that it has just ended.
    pub async fn recent_games(&self, scopes: &[Scope]) -> Result<Vec<Candidate>> {
        let store = self.store().await?;
        let recent = store.recent_games(self.venue, scopes, self.player, self.now());
        let mut candidates = Vec::new();
        for Candidate { stored, seen } in recent.await? {
            let stored = self.once_shown(stored).await?;
            candidates.push(Candidate { stored, seen });
        }
        Ok(candidates)
    }
}
