//! Applying an event to a stored game: load, apply, save, and start over if another process was quicker.

use super::{App, Request};
use crate::error::{Error, Result};
use crate::games::{Deed, Event, Game, Id, Millis, Rejection, Said, Transition};
use crate::store::{Change, STORE_TIMEOUT, Saved, StoreError};

/// How long posts wait for the reply that should come before them. Normally they are sent as soon as it is.
pub const REPLY_HEAD_START: Millis = 3000;

impl Request {
    pub async fn apply(&self, game: &Game, round: Option<usize>, deed: Deed) -> Result<(Game, Transition)> {
        // The round is fixed now, so that an answer which loses a race is too late, and not held against the next puzzle.
        let event = Event::Act { player: self.player, round: round.or_else(|| game.round_for(self.player)), deed };
        self.app.advance_for(Some(self), game.id, &event, self.now()).await
    }
}

impl App {
    /// For an event that nobody awaits a reply to. Returns the game as it then is.
    pub async fn advance(&self, id: Id, event: &Event, now: Millis) -> Result<Game> {
        Ok(self.advance_for(None, id, event, now).await?.0)
    }

    async fn advance_for(
        &self,
        cause: Option<&Request>,
        id: Id,
        event: &Event,
        now: Millis,
    ) -> Result<(Game, Transition)> {
        let in_turn = async {
            let _turn = self.turn(id).await;
            loop {
                if let Some(advanced) = self.try_to_advance(cause, id, event, now).await? {
                    return Ok(advanced);
                }
            }
        };
        tokio::time::timeout(STORE_TIMEOUT, Box::pin(in_turn)).await.map_err(|_| StoreError::Hung)?
    }

    /// `None` if the game has moved on, and the event is still to be applied.
    async fn try_to_advance(
        &self,
        cause: Option<&Request>,
        id: Id,
        event: &Event,
        now: Millis,
    ) -> Result<Option<(Game, Transition)>> {
        let store = self.store().await?;
        let before = store.game(id).await?.ok_or(Rejection::TooLate(None))?;
        let mut game = before.game.clone();
        // The sweep may not have come round yet, and then the deadline goes first.
        let is_overdue = cause.is_some() && game.deadline().is_some_and(|deadline| deadline <= now);
        let (event, cause) = if is_overdue { (&Event::Tick, None) } else { (event, cause) };
        let mut transition = match (game.apply(event, now), cause) {
            (Err(_), Some(cause)) if store.was_handled(cause.id).await? => return Err(Error::Repeat),
            (outcome, _) => outcome?,
        };
        if game == before.game && transition.posts.is_empty() {
            return Ok(Some((game, transition)));
        }
        if let Some(Said::Notice(news)) = &transition.said
            && cause.is_some_and(|cause| cause.is_away_from(&game))
        {
            transition.posts.insert(0, news.clone());
        }
        let change = Change {
            before: Some(&before),
            after: &game,
            posts: &transition.posts,
            posts_due: if cause.is_some() { self.now() + REPLY_HEAD_START } else { 0 },
            records: &transition.records,
            cause: cause.map(|cause| cause.id),
            calendar: &store.settings(game.server).await?.calendar(now),
        };
        match store.save(change).await? {
            Saved::Done => Ok((!is_overdue).then_some((game, transition))),
            Saved::Repeat => Err(Error::Repeat),
            // The day's last lone round went to another game meanwhile, and so this event cannot stand.
            Saved::Conflict if store.game(id).await?.is_some_and(|now| now.version == before.version) => {
                Err(Error::Busy)
            }
            Saved::Conflict => Ok(None),
        }
    }
}
